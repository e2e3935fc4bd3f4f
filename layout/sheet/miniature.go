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

// flatten is a page's stamps and its own drawing, as one.
func flatten(page *layout.Page) *layout.Drawing {
	flat := &layout.Drawing{Texts: page.AllTexts()}
	for _, stamp := range page.Stamps {
		for _, shape := range stamp.Art.Shapes {
			shape.Path = slices.Clone(shape.Path).At(stamp.X, stamp.Y)
			flat.Shapes = append(flat.Shapes, shape)
		}
	}
	flat.Shapes = append(flat.Shapes, page.Shapes...)
	return flat
}

// cutText removes the first text under a sheet's masthead that is just these words, and returns
// its middle. If there is none, that is the origin.
func cutText(d *layout.Drawing, words string) layout.Point {
	i := slices.IndexFunc(d.Texts, func(t layout.Text) bool { return t.Text == words && t.Y > Top })
	if i < 0 {
		return layout.Point{}
	}
	t := d.Texts[i]
	d.Texts = slices.Delete(d.Texts, i, i+1)
	return layout.Point{X: t.X + t.Width(nil)/2, Y: t.Y - .3*t.Size}
}
