package pdf

import (
	"math"
	"slices"

	"eidolon/fonts"
	"eidolon/layout"
)

func (c *content) texts(texts []layout.Text) {
	if len(texts) == 0 {
		return
	}
	c.op("BT ")
	for i := range texts {
		t := &texts[i]
		c.setWhite(t.White)
		c.moveText(t.X+originX, originY-t.Y, t.Size)
		c.show(t)
	}
	c.op("ET\n")
}

// moveText starts a line. The size goes in the text matrix, so that the steps
// between lines are short numbers.
func (c *content) moveText(x, y, size float64) {
	if size != c.size {
		c.size, c.pen = size, layout.Point{X: roundTo(x, 10), Y: roundTo(y, 10)}
		c.num(size, 0, 0, size, c.pen.X, c.pen.Y)
		c.op("Tm")
		return
	}
	dx, dy := roundTo((x-c.pen.X)/size, 100), roundTo((y-c.pen.Y)/size, 100)
	c.pen.X, c.pen.Y = c.pen.X+dx*size, c.pen.Y+dy*size
	c.num(dx, dy)
	c.op("Td")
}

func roundTo(v, parts float64) float64 { return math.Round(v*parts) / parts }

// show writes letters as they stand on the page, from the left, which is the order
// that PDF readers expect. They turn right-to-left text round.
func (c *content) show(t *layout.Text) {
	first := len(c.glyphs)
	for run := range c.shaper.Runs(t.Face, t.Text, t.RightToLeft()) {
		if run.Glyphs == nil {
			c.showPlain(t.Face, run.Text)
			continue
		}
		c.showShaped(run.Glyphs)
	}
	if t.RightToLeft() {
		slices.Reverse(c.glyphs[first:])
	}
	c.op("\n")
}

// showShaped leaves a slot for each glyph's code.
func (c *content) showShaped(glyphs []*fonts.Glyph) {
	c.setFont(shapedResource)
	c.op("<")
	c.codes = append(c.codes, codeSlot{int32(len(c.buf)), int32(len(glyphs))})
	c.glyphs = append(c.glyphs, glyphs...)
	c.buf = append(c.buf, make([]byte, 4*len(glyphs))...)
	c.op(">Tj")
}

// showPlain changes to another subset of the face where a letter needs it.
func (c *content) showPlain(face fonts.Face, text string) {
	open, inFace := false, c.font != "" && c.font != shapedResource && c.subset.Face == face
	for _, r := range text {
		subset, code, _ := face.Locate(r)
		if !inFace || c.subset != subset && r != ' ' { // every subset has the space
			if open {
				c.op(")Tj")
			}
			open, inFace = false, true
			c.setSubset(subset)
		}
		if !open {
			c.op("(")
			open = true
		}
		if code == '(' || code == ')' || code == '\\' {
			c.op(`\`)
		}
		c.buf = append(c.buf, code)
	}
	if open {
		c.op(")Tj")
	}
}

func (c *content) setSubset(s fonts.Subset) {
	i := slices.IndexFunc(c.fonts, func(f *subsetFont) bool { return f.Subset == s })
	if i < 0 {
		i, c.fonts = len(c.fonts), append(c.fonts, fontOf(s))
	}
	c.subset = s
	c.setFont(c.fonts[i].resource)
}

func (c *content) setFont(resource string) {
	if c.font != resource {
		c.font = resource
		c.op(resource)
		c.op(" 1 Tf")
	}
}
