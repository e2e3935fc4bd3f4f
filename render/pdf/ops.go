package pdf

import (
	"math"

	"eidolon/layout"
	"eidolon/render/internal/decimal"
)

// A layout point x, y is written as x + bleed, top − y. That keeps all art
// clear of the axes, where a PDF form would clip it.
const (
	bleed = 30
	top   = 800
)

// grain is the steps to a point in which shapes are written: 720 to the inch,
// finer than a printer's dots. Whole numbers make the art a third smaller.
const grain = 10

// ops builds a PDF content stream. Page streams are not compressed, because
// fpdf would do that one page after another at several times the cost of all
// the rest, so every operator is written as briefly as it can be.
type ops struct {
	buf   []byte
	fonts []*font // those used, in order
	slots []slot  // of the shaped letters
	state
}

// state is what the operators so far have set.
type state struct {
	weight, dots float64
	white        bool
	font         *font        // nil before any text
	size         float64      // of the text matrix
	pen          layout.Point // start of the current line of text
}

func (o *ops) op(s string) { o.buf = append(o.buf, s...) }

// num writes numbers to a hundredth, each followed by a space.
func (o *ops) num(values ...float64) {
	for _, v := range values {
		o.buf = append(decimal.Append(o.buf, v), ' ')
	}
}

func (o *ops) drawing(d *layout.Drawing) {
	if len(d.Shapes) > 0 {
		o.op("q .1 0 0 .1 0 0 cm 1 j 0 J ")
		for i := range d.Shapes {
			o.shape(&d.Shapes[i])
		}
		o.op("Q\n")
		o.state = state{}
	}
	o.texts(d.Texts)
}

func (o *ops) setWhite(white bool) {
	if white == o.white {
		return
	}
	if o.white = white; white {
		o.op("1 g ")
	} else {
		o.op("0 g ")
	}
}

func (o *ops) shape(s *layout.Shape) {
	if s.Weight != 0 && s.Weight != o.weight {
		o.weight = s.Weight
		o.num(s.Weight * grain)
		o.op("w ")
	}
	if s.Weight != 0 && s.Dots != o.dots {
		// A dot is a dash of no length with a round cap.
		if o.dots = s.Dots; s.Dots == 0 {
			o.op("0 J[]0 d ")
		} else {
			o.op("1 J[0 ")
			o.num(s.Dots * grain)
			o.op("]0 d ")
		}
	}
	if s.Fill != layout.Hollow {
		o.setWhite(s.Fill == layout.White)
	}
	o.path(s.Path)
	switch {
	case s.Fill == layout.Hollow:
		o.op("S\n")
	case s.Weight == 0:
		o.op("f\n")
	default:
		o.op("B\n")
	}
}

var stepOps = [...]string{layout.Move: "m ", layout.Line: "l ", layout.Curve: "c ", layout.Close: "h "}

func (o *ops) path(p layout.Path) {
	for i := range p {
		for j := range p[i].Points() {
			at := p[i].Point(j)
			o.num(math.Round((at.X+bleed)*grain), math.Round((top-at.Y)*grain))
		}
		o.op(stepOps[p[i].Op])
	}
}
