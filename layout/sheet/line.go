package sheet

import (
	"math"
	"strings"

	"eidolon/layout"
)

// A Line is room for one short value, at least Pitch high, with its rule (if it
// has one) along the bottom.
type Line struct {
	Title string // names it on a continuation page; lines with one title hold one text
	Path  string // in a form
	layout.Rect
	Align layout.Align
}

// TallLine is the height at which a Line holds two lines clear of its rules.
const TallLine = 1.2 * Pitch

const linePad = 2

// OneLine reports whether a Line this wide holds a text without wrapping it.
func (s *Sheet) OneLine(p layout.Para, width float64) bool {
	width -= 2 * linePad
	fits := p.Width(s.Shaper) <= width || p.AtMost(LeastSize).Width(s.Shaper) <= width
	return fits && !strings.Contains(p.String(), "\n")
}

// twoLines wraps a text, and evens out the lines if the second is a stub.
func (s *Sheet) twoLines(p layout.Para, width float64) (lines []layout.Para, rest layout.Para) {
	lines, rest = layout.Measure{Shaper: s.Shaper, Width: width, Lines: 2, Last: markerWidth}.Fill(p)
	if len(lines) != 2 || !rest.Empty() || lines[1].Width(s.Shaper) > lines[0].Width(s.Shaper)/2 {
		return lines, rest
	}
	// A narrower first line splits no word, since the second is as wide as ever.
	first := max(0, width-.65*p.Width(s.Shaper))
	even, left := layout.Measure{Shaper: s.Shaper, Width: width, Lines: 2, First: first}.Fill(p)
	if left.Empty() && !even[0].Empty() {
		return even, nil
	}
	return lines, rest
}

// Line writes a value: as it is, or smaller, or on two close lines, or as much
// of it as fits with the rest continued.
func (s *Sheet) Line(l Line, text ...layout.Span) {
	const pad, lift = linePad, 3.6
	p, width := layout.Para(text), l.W-2*pad
	if p.Empty() {
		s.AddInput(layout.Input{Path: l.Path, Rect: l.Rect, Size: min(text[0].Size, 12), Align: l.Align})
		return
	}
	x := l.X + pad + width*float64(l.Align)/2
	size := min(p.Size(), math.Floor(2*p.Size()*width/p.Width(s.Shaper))/2)
	if size >= LeastSize && !strings.Contains(p.String(), "\n") && p.AtMost(size).Width(s.Shaper) <= width {
		s.PutAligned(l.Align, x, l.Bottom()-lift, p.AtMost(size)...)
		return
	}
	// A text that every page repeats is wrapped and continued only once.
	at := s.overflowTitled(l.Title)
	var lines []layout.Para
	if at >= 0 {
		lines = s.overflows[at].shown
	} else {
		var rest layout.Para
		lines, rest = s.twoLines(p.AtMost(LeastSize), width)
		if !rest.Empty() {
			at = s.overflow(l.Title, continuing(rest))
			s.overflows[at].shown = lines
		}
	}
	if l.H < TallLine {
		s.crowding += len(Densities)
	}
	leading := min(l.H/2-.6, 8.6)
	y := l.Y + (l.H+leading)/2 + 2.2 // the two are centred between the rules
	for i, line := range lines {
		s.PutAligned(l.Align, x, y-float64(len(lines)-1-i)*leading, line...)
	}
	if at >= 0 {
		s.mark(at, l.Right()-pad, y, "")
	}
}
