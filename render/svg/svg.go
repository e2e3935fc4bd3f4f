// Package svg draws laid-out pages as SVG, for previews. It knows no game.
package svg

import (
	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/render/internal/cache"
	"eidolon/render/internal/decimal"
)

// Render draws a page for a web page to hold inline. It has no id, style or
// script, so any number of them pass a strict content security policy. The web
// page must serve each face under its Name, with kerning and ligatures off.
func Render(paper layout.Paper, page *layout.Page) []byte {
	stamps, size := make([][]byte, len(page.Stamps)), 16<<10
	for i, stamp := range page.Stamps {
		stamps[i] = svgArt(stamp.Art)
		size += len(stamps[i])
	}
	s := writer{buf: make([]byte, 0, size), steps: map[fonts.Outline][]byte{}}
	s.raw(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="`)
	s.numbers(-layout.Margin, -layout.Margin, paper.Width, paper.Height)
	s.raw(`" stroke-linejoin="round" text-rendering="geometricPrecision"><rect fill="#fff"`)
	s.attribute("x", -layout.Margin)
	s.attribute("y", -layout.Margin)
	s.attribute("width", paper.Width)
	s.attribute("height", paper.Height)
	s.raw("/>\n")
	for i, stamp := range page.Stamps {
		s.raw(`<g transform="translate(`)
		s.numbers(stamp.X, stamp.Y)
		s.raw(`)">`)
		s.buf = append(s.buf, stamps[i]...)
		s.raw("</g>\n")
	}
	s.drawing(&page.Drawing)
	s.raw("</svg>\n")
	return s.buf
}

var svgArts cache.Map[*layout.Drawing, []byte]

func svgArt(d *layout.Drawing) []byte {
	return svgArts.Get(d, func() []byte {
		s := writer{steps: map[fonts.Outline][]byte{}}
		s.drawing(d)
		return s.buf
	})
}

// A writer builds markup.
type writer struct {
	buf   []byte
	steps map[fonts.Outline][]byte // of the shaped letters drawn so far
}

func (s *writer) raw(markup string) { s.buf = append(s.buf, markup...) }

func (s *writer) numbers(values ...float64) {
	for i, v := range values {
		if i > 0 {
			s.raw(" ")
		}
		s.buf = decimal.Append(s.buf, v)
	}
}

func (s *writer) attribute(name string, values ...float64) {
	s.raw(" ")
	s.raw(name)
	s.raw(`="`)
	s.numbers(values...)
	s.raw(`"`)
}

func (s *writer) drawing(d *layout.Drawing) {
	for i := range d.Shapes {
		s.shape(&d.Shapes[i])
	}
	for i := range d.Texts {
		s.text(&d.Texts[i])
	}
}

var (
	svgFills = [...]string{layout.Hollow: ` fill="none"`, layout.Black: "", layout.White: ` fill="#fff"`}
	svgSteps = [...]string{layout.Move: "M", layout.Line: "L", layout.Curve: "C", layout.Close: "Z"}
)

func (s *writer) shape(shape *layout.Shape) {
	s.raw("<path")
	s.raw(svgFills[shape.Fill])
	if shape.Weight != 0 {
		s.raw(` stroke="#000"`)
		s.attribute("stroke-width", shape.Weight)
	}
	if shape.Dots != 0 {
		s.raw(` stroke-linecap="round"`)
		s.attribute("stroke-dasharray", 0, shape.Dots)
	}
	p := shape.Path
	s.raw(` d="`)
	for i := range p {
		s.raw(svgSteps[p[i].Op])
		for j := range p[i].Points() {
			at := p[i].Point(j)
			if j > 0 {
				s.raw(" ")
			}
			s.numbers(at.X, at.Y)
		}
	}
	s.raw("\"/>\n")
}
