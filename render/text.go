package render

import (
	"math"
	"slices"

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
		o.show(t.Span)
	}
	o.op("ET\n")
}

// moveText starts a line. The size goes in the text matrix, since naming a font
// again takes fifty bytes.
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

// show writes a span, changing to another cut of its face where a letter needs it.
func (o *ops) show(span layout.Span) {
	open := false
	for _, r := range span.Text {
		cut, code, ok := span.Face.Locate(r)
		if !ok {
			continue // the checks refuse such letters; only a preview gets here
		}
		if o.font == nil || o.font.cut != cut {
			if open {
				o.op(")Tj")
			}
			open = false
			o.setFont(cutFont(cut))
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
	o.op("\n")
}

func (o *ops) setFont(f *font) {
	o.font = f
	if !slices.Contains(o.fonts, f) {
		o.fonts = append(o.fonts, f)
	}
	o.op(f.resource)
	o.op(" 1 Tf")
}
