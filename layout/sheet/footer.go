package sheet

import (
	"eidolon/layout"
	"eidolon/rules"
)

// A footer's measurements, down from its rail.
const (
	FooterSize    = 7
	FooterLeading = 8
	FooterFirst   = 21 // baseline of the first line
)

// FooterHeight is the room that a footer of so many lines takes.
func FooterHeight(lines int) float64 { return FooterFirst + FooterLeading*float64(lines-1) + 2 }

// Footer draws topics side by side under an iron rail at y, each from its x. A
// topic with no lines leaves its column to the caller.
func (s *Sheet) Footer(d *layout.Drawing, y float64, xs []float64, topics ...rules.Topic) {
	const between = 5.5
	d.Ink(.9, layout.Across(3, s.W-3, y))
	d.Solid(layout.Lozenge(3, y, 3, 1.8), layout.Lozenge(s.W-3, y, 3, 1.8))
	for i, x := range xs {
		right := s.W
		if i+1 < len(xs) {
			right = xs[i+1] - between - 3
		}
		if i > 0 {
			d.Ink(.35, layout.Down(x-between, y, s.Foot))
			d.Solid(layout.Lozenge(x-between, y, 1.8, 3))
		}
		d.Put(x, y+11.5, layout.SerifBold(9.5, topics[i].Title))
		Explain(d, x, y+FooterFirst, right-x, FooterSize, topics[i].Lines...)
	}
}

// Explain sets lines of a Topic from the baseline y, and returns the baseline
// after them. More than two are a list, and hang.
func Explain(d *layout.Drawing, x, y, width, size float64, lines ...string) float64 {
	hang := 0.0
	if len(lines) > 2 {
		hang = .75 * size
	}
	for _, text := range lines {
		m := layout.Measure{Shaper: d.Shaper, Width: width, Hang: hang}
		if text[0] == ' ' {
			m.First = hang
		}
		wrapped, _ := m.Fill(Prose(size, text))
		for i, line := range wrapped {
			if i == 0 {
				d.Put(x+m.First, y, line...)
			} else {
				d.Put(x+hang, y, line...)
			}
			y += size * FooterLeading / FooterSize
		}
	}
	return y
}
