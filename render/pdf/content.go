package pdf

import (
	"cmp"
	"math"
	"strconv"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/render/internal/decimal"
)

// A layout point x, y is written as x + originX, originY − y. That keeps all art
// clear of the axes, where a form XObject would clip it.
const (
	originX = 30
	originY = 800
)

// unitsPerPoint is the resolution of shapes: 720 to the inch,
// finer than a printer's dots. Whole numbers make the art a third smaller.
const unitsPerPoint = 10

// content builds a PDF content stream. Page streams are not compressed, because
// fpdf would do that one page after another at several times the cost of all
// the rest, so every operator is written as briefly as it can be.
type content struct {
	buf    []byte
	shaper *fonts.Shaper // of the drawing under way
	err    error         // the first of any shaper
	resources
	state
}

// state is what the operators so far have set.
type state struct {
	weight, dots float64
	white        bool
	font         string       // its resource name; empty before any text
	subset       fonts.Subset // of the font, unless that is the shaped font
	size         float64      // of the text matrix
	pen          layout.Point // start of the current line of text
}

func (c *content) op(s string) { c.buf = append(c.buf, s...) }

// num writes numbers to a hundredth, each followed by a space.
func (c *content) num(values ...float64) {
	for _, v := range values {
		c.buf = append(decimal.Append(c.buf, v), ' ')
	}
}

func (c *content) drawing(d *layout.Drawing) {
	if len(d.Shapes) > 0 {
		c.op("q .1 0 0 .1 0 0 cm 1 j 0 J ")
		for i := range d.Shapes {
			c.shape(&d.Shapes[i])
		}
		c.restore()
	}
	c.shaper = d.Shaper
	c.texts(d.Texts)
	c.err = cmp.Or(c.err, d.Shaper.Err())
}

func (c *content) setWhite(white bool) {
	if white == c.white {
		return
	}
	c.white = white
	if white {
		c.op("1 g ")
	} else {
		c.op("0 g ")
	}
}

func (c *content) shape(s *layout.Shape) {
	if s.Weight != 0 && s.Weight != c.weight {
		c.weight = s.Weight
		c.num(s.Weight * unitsPerPoint)
		c.op("w ")
	}
	if s.Weight != 0 && s.Dots != c.dots {
		// A dot is a dash of no length with a round cap.
		c.dots = s.Dots
		if s.Dots == 0 {
			c.op("0 J[]0 d ")
		} else {
			c.op("1 J[0 ")
			c.num(s.Dots * unitsPerPoint)
			c.op("]0 d ")
		}
	}
	if s.Fill != layout.Hollow {
		c.setWhite(s.Fill == layout.White)
	}
	c.path(s.Path)
	switch {
	case s.Fill == layout.Hollow:
		c.op("S\n")
	case s.Weight == 0:
		c.op("f\n")
	default:
		c.op("B\n")
	}
}

var stepOps = [...]string{layout.Move: "m ", layout.Line: "l ", layout.Curve: "c ", layout.Close: "h "}

func (c *content) coordinate(points float64) {
	c.buf = append(strconv.AppendInt(c.buf, int64(math.Round(points*unitsPerPoint)), 10), ' ')
}

func (c *content) path(p layout.Path) {
	for i := range p {
		for j := range p[i].Points() {
			at := p[i].Point(j)
			c.coordinate(at.X + originX)
			c.coordinate(originY - at.Y)
		}
		c.op(stepOps[p[i].Op])
	}
}
