package sheet

import (
	"slices"
	"strings"

	"eidolon/fonts"
	"eidolon/layout"
)

// finestLine is the thinnest line that a press holds.
const finestLine = .25

// Place copies art on to d, scaled, with its origin at x, y. Text that would fall
// under GuideSize becomes a bar for each word.
func Place(d, art *layout.Drawing, x, y, scale float64) {
	for _, shape := range art.Shapes {
		shape.Path = slices.Clone(shape.Path).Scale(scale, scale).At(x, y)
		shape.Dots *= scale
		if shape.Weight > 0 {
			shape.Weight = max(shape.Weight*scale, finestLine)
		}
		d.Shapes = append(d.Shapes, shape)
	}
	for _, t := range art.Texts {
		t.X, t.Y, t.Size = x+t.X*scale, y+t.Y*scale, t.Size*scale
		switch {
		case t.Size >= GuideSize:
			d.Texts = append(d.Texts, t)
		case t.White:
			d.Erase(bars(t))
		default:
			d.Solid(bars(t))
		}
	}
}

// bars stand for a text's words, about as dark as its letters would be.
func bars(t layout.Text) (path layout.Path) {
	height := .17 * t.Size
	if t.Face != fonts.Sans && t.Face != fonts.Serif {
		height = .32 * t.Size
	}
	width := func(text string) float64 { return layout.Span{Style: t.Style, Text: text}.Width(nil) }
	x := t.X
	for word := range strings.SplitAfterSeq(t.Text, " ") {
		if w := width(strings.TrimSpace(word)); w > 0 {
			path = append(path, layout.Oblong(x, t.Y-.28*t.Size-height/2, w, height)...)
		}
		x += width(word)
	}
	return path
}

// A miniature is a small picture of one side of a sheet.
type miniature struct {
	page  *layout.Page
	x, y  float64 // of the page's origin
	scale float64
}

func (m miniature) draw(d *layout.Drawing) {
	for _, stamp := range m.page.Stamps {
		Place(d, stamp.Art, m.x+stamp.X*m.scale, m.y+stamp.Y*m.scale, m.scale)
	}
	Place(d, &m.page.Drawing, m.x, m.y, m.scale)
}

// find gives the middle of the first text with just these words.
func (m miniature) find(words string) (at layout.Point, found bool) {
	for _, t := range m.page.AllTexts() {
		if t.Text == words {
			return layout.Point{X: m.x + (t.X+t.Width(nil)/2)*m.scale, Y: m.y + (t.Y-.3*t.Size)*m.scale}, true
		}
	}
	return at, false
}
