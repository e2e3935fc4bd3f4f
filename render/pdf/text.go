package pdf

import (
	"math"
	"slices"

	"eidolon/fonts"
	"eidolon/layout"
)

func (o *ops) texts(texts []layout.Text) {
	if len(texts) == 0 {
		return
	}
	o.op("BT ")
	for i := range texts {
		t := &texts[i]
		o.setWhite(t.White)
		o.moveText(t.X+bleed, top-t.Y, t.Size)
		o.show(t)
	}
	o.op("ET\n")
}

// moveText starts a line. The size goes in the text matrix, so that the steps
// between lines are short numbers.
func (o *ops) moveText(x, y, size float64) {
	if size != o.size {
		o.size, o.pen = size, layout.Point{X: roundTo(x, 10), Y: roundTo(y, 10)}
		o.num(size, 0, 0, size, o.pen.X, o.pen.Y)
		o.op("Tm")
		return
	}
	dx, dy := roundTo((x-o.pen.X)/size, 100), roundTo((y-o.pen.Y)/size, 100)
	o.pen.X, o.pen.Y = o.pen.X+dx*size, o.pen.Y+dy*size
	o.num(dx, dy)
	o.op("Td")
}

func roundTo(v, parts float64) float64 { return math.Round(v*parts) / parts }

func (o *ops) show(t *layout.Text) {
	if t.RightToLeft() {
		o.showBackwards(t)
	} else {
		for run := range t.Face.Runs(t.Text, false) {
			if run.Letters == nil {
				o.showPlain(t.Face, run.Text)
				continue
			}
			o.codes(run.Letters)
			o.op("Tj")
		}
	}
	o.op("\n")
}

// showBackwards writes letters as they stand on the page, from the left, which
// is the order that PDF readers expect and turn round.
func (o *ops) showBackwards(t *layout.Text) {
	var letters []*fonts.Letter
	for run := range t.Face.Runs(t.Text, true) {
		letters = append(letters, run.Letters...)
	}
	slices.Reverse(letters)
	o.codes(letters)
	o.op("Tj")
}

// codes leaves a slot for each shaped letter.
func (o *ops) codes(letters []*fonts.Letter) {
	o.useFont(&shapedFont)
	o.op("<")
	for _, letter := range letters {
		o.slots = append(o.slots, slot{len(o.buf), letter})
		o.op("0000")
	}
	o.op(">")
}

// showPlain changes to another cut of the face where a letter needs it.
func (o *ops) showPlain(face fonts.Face, text string) {
	open := false
	for _, r := range text {
		cut, code, _ := face.Locate(r)
		inCut := o.font != nil && o.font != &shapedFont && o.font.cut.Face == face
		if !inCut || o.font.cut != cut && r != ' ' { // every cut has the space
			if open {
				o.op(")Tj")
			}
			open = false
			o.useFont(cutFont(cut))
		}
		if !open {
			o.op("(")
			open = true
		}
		if code == '(' || code == ')' || code == '\\' {
			o.op(`\`)
		}
		o.buf = append(o.buf, code)
	}
	if open {
		o.op(")Tj")
	}
}

func (o *ops) useFont(f *font) {
	if o.font == f {
		return
	}
	o.font = f
	if f != &shapedFont && !slices.Contains(o.fonts, f) {
		o.fonts = append(o.fonts, f)
	}
	o.op(f.resource)
	o.op(" 1 Tf")
}
