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

// Line writes a value: as it is, or smaller, or on two close lines, or as much
// of it as fits with the rest continued.
func (s *Sheet) Line(l Line, text ...layout.Span) {
	const pad, lift = 2, 3.6
	p, width := layout.Para(text), l.W-2*pad
	if p.Empty() {
		s.Place(layout.Place{Path: l.Path, Rect: l.Rect, Size: min(text[0].Size, 12), Align: l.Align})
		return
	}
	x := l.X + pad + width*float64(l.Align)/2
	size := min(p.Size(), math.Floor(2*p.Size()*width/p.Width())/2)
	if size >= LeastSize && !strings.Contains(p.String(), "\n") && p.AtMost(size).Width() <= width {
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
		if lines, rest = (layout.Measure{Width: width, Lines: 2, Last: markerWidth}).Fill(p.AtMost(LeastSize)); !rest.Empty() {
			at = s.overflow(l.Title, continuing(rest))
			s.overflows[at].shown = lines
		}
	}
	y := l.Bottom() - 2
	for i, line := range lines {
		s.PutAligned(l.Align, x, y-float64(len(lines)-1-i)*7.9, line...)
	}
	if at >= 0 {
		s.mark(at, l.Right()-pad, y, "")
	}
}
