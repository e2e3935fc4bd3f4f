package layout

import (
	"slices"

	"eidolon/fonts"
)

// A Drawing is line art with text on top of it, each painted in order.
type Drawing struct {
	Shapes []Shape
	Texts  []Text
	// Shaper measures the texts, shapes them for a renderer, and keeps any font's
	// failure. It is nil in shared art, which has only the product's own words.
	Shaper *fonts.Shaper
}

// A Fill is the colour inside a shape. Sheets are black line art: white only
// hides what lies behind.
type Fill uint8

// The fills.
const (
	Hollow Fill = iota
	Black
	White
)

// A Shape is a path, filled and then outlined in black with round joins.
type Shape struct {
	Path   Path
	Fill   Fill
	Weight float64 // of the outline; 0 for none
	Dots   float64 // if not 0, the outline is round dots this far apart
}

// Text is one line in one style and direction, with its left end at X on the
// baseline Y.
type Text struct {
	Span
	X, Y  float64
	White bool
}

// Align says which point of a text its x stands for.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// start is where something this wide begins if it is aligned on x.
func (a Align) start(x, width float64) float64 { return x - width*float64(a)/2 }

// Paint adds the paths as one shape.
func (d *Drawing) Paint(weight float64, fill Fill, paths ...Path) {
	d.add(Shape{Weight: weight, Fill: fill}, paths)
}

// Ink outlines the paths.
func (d *Drawing) Ink(weight float64, paths ...Path) { d.Paint(weight, Hollow, paths...) }

// Solid fills the paths with black.
func (d *Drawing) Solid(paths ...Path) { d.Paint(0, Black, paths...) }

// Erase fills the paths with white.
func (d *Drawing) Erase(paths ...Path) { d.Paint(0, White, paths...) }

// Dotted draws the paths as lines to write on.
func (d *Drawing) Dotted(paths ...Path) { d.Dots(.65, 2.5, paths...) }

// Dots draws the paths as dots of a size, pitch apart.
func (d *Drawing) Dots(size, pitch float64, paths ...Path) {
	d.add(Shape{Weight: size, Dots: pitch}, paths)
}

func (d *Drawing) add(s Shape, paths []Path) {
	s.Path = Join(paths...)
	if len(s.Path) > 0 {
		d.Shapes = append(d.Shapes, s)
	}
}

// Put sets spans one after another from x, and returns where they end.
func (d *Drawing) Put(x, y float64, spans ...Span) float64 {
	x, last := d.put(x, y, spans)
	return x + last.Width(d.Shaper)
}

// PutLine is Put with no result, and so need not measure the line's last span.
func (d *Drawing) PutLine(x, y float64, line Para) { d.put(x, y, line) }

// put returns the rightmost span, and where it starts.
func (d *Drawing) put(x, y float64, spans []Span) (float64, Span) {
	line, first := Para(spans).resolved(), len(d.Texts)
	for _, span := range line {
		d.Texts = append(d.Texts, Text{Span: span, Y: y})
	}
	// The texts stay in reading order, which is the order that a search follows.
	texts := d.Texts[first:]
	var last Span
	for i := range line.leftToRight() {
		x += last.Width(d.Shaper)
		texts[i].X, last = x, line[i]
	}
	d.Texts = d.Texts[:first+len(slices.DeleteFunc(texts, func(t Text) bool { return t.Text == "" }))]
	return x, last
}

// PutAligned sets spans on one line, aligned on x.
func (d *Drawing) PutAligned(a Align, x, y float64, spans ...Span) {
	if a != Left {
		if slices.ContainsFunc(spans, Span.isGap) {
			spans = slices.DeleteFunc(slices.Clone(spans), Span.isGap)
		}
		x = a.start(x, Para(spans).Width(d.Shaper))
	}
	d.PutLine(x, y, spans)
}

// PutCentre centres spans on x.
func (d *Drawing) PutCentre(x, y float64, spans ...Span) { d.PutAligned(Centre, x, y, spans...) }

// PutRight ends spans at x.
func (d *Drawing) PutRight(x, y float64, spans ...Span) { d.PutAligned(Right, x, y, spans...) }

// PutWhite centres white text on x, over something solid.
func (d *Drawing) PutWhite(x, y float64, span Span) {
	first := len(d.Texts)
	d.PutCentre(x, y, span)
	for i := first; i < len(d.Texts); i++ {
		d.Texts[i].White = true
	}
}
