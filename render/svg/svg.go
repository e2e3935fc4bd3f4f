// Package svg draws laid-out pages as SVG, for previews. It knows no game.
package svg

import (
	"cmp"
	"encoding/base64"

	"eidolon/fonts"
	"eidolon/fonts/cache"
	"eidolon/layout"
	"eidolon/render/internal/decimal"
)

// Render draws a page for a web page to hold inline. It has no id, style or
// script, so any number of them pass a strict content security policy. The web
// page must serve each face under its Name, with kerning and ligatures off,
// and allow data: images if the page has pictures.
// An error is the failure of a font that the page needs.
func Render(paper layout.Paper, page *layout.Page) ([]byte, error) {
	size := 16 << 10
	for _, stamp := range page.Stamps {
		size += len(encodeArt(stamp.Art))
	}
	s := writer{buf: make([]byte, 0, size), steps: map[fonts.Outline][]byte{}}
	s.raw(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="`)
	s.numbers(-layout.Margin, -layout.Margin, paper.Width, paper.Height)
	s.raw(`" stroke-linejoin="round" text-rendering="geometricPrecision"><rect fill="#fff"`)
	s.rect(layout.Rect{X: -layout.Margin, Y: -layout.Margin, W: paper.Width, H: paper.Height})
	s.raw("/>\n")
	s.page(page)
	s.raw("</svg>\n")
	return s.buf, s.err
}

func (s *writer) page(page *layout.Page) {
	for _, stamp := range page.Stamps {
		s.startGroup(stamp.X, stamp.Y, layout.Upright)
		s.buf = append(s.buf, encodeArt(stamp.Art)...)
		s.raw("</g>\n")
	}
	for _, p := range page.Pictures {
		s.raw(`<image preserveAspectRatio="none"`)
		s.rect(p.Rect)
		s.raw(` href="data:image/jpeg;base64,`)
		s.buf = base64.StdEncoding.AppendEncode(s.buf, p.JPEG)
		s.raw("\"/>\n")
	}
	for _, inset := range page.Insets {
		s.startGroup(inset.X, inset.Y, inset.Turn)
		s.page(inset.Page)
		s.raw("</g>\n")
	}
	s.drawing(&page.Drawing)
}

func (s *writer) startGroup(x, y float64, turn layout.Turn) {
	s.raw(`<g transform="translate(`)
	s.numbers(x, y)
	if turn != layout.Upright {
		s.raw(")rotate(")
		s.numbers(90 * float64(turn))
	}
	s.raw(`)">`)
}

func (s *writer) rect(r layout.Rect) {
	s.attribute("x", r.X)
	s.attribute("y", r.Y)
	s.attribute("width", r.W)
	s.attribute("height", r.H)
}

var arts cache.Map[*layout.Drawing, []byte]

func encodeArt(d *layout.Drawing) []byte {
	return arts.Once(d, func() []byte {
		s := writer{steps: map[fonts.Outline][]byte{}}
		s.drawing(d)
		return s.buf
	})
}

// A writer builds markup.
type writer struct {
	buf    []byte
	steps  map[fonts.Outline][]byte // of the shaped letters drawn so far
	shaper *fonts.Shaper            // of the drawing under way
	err    error                    // the first of any shaper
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
	s.shaper = d.Shaper
	for i := range d.Texts {
		s.text(&d.Texts[i])
	}
	s.err = cmp.Or(s.err, d.Shaper.Err())
}

var (
	fillAttributes = [...]string{layout.Hollow: ` fill="none"`, layout.Black: "", layout.White: ` fill="#fff"`}
	pathCommands   = [...]string{layout.Move: "M", layout.Line: "L", layout.Curve: "C", layout.Close: "Z"}
)

func (s *writer) shape(shape *layout.Shape) {
	s.raw("<path")
	s.raw(fillAttributes[shape.Fill])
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
		s.raw(pathCommands[p[i].Op])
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
