package sheet

import "eidolon/layout"

// This file fits the event's name into the masthead. It is never continued,
// since that would add two pages to every sheet of the event.

// eventLine is the masthead's line for the event, from left to the margin. For
// a name too long for a Line it has no text, and writeLongEvent must fill it.
func (s *Sheet) eventLine(left float64) (line placedLine, long bool) {
	line = placedLine{MastheadLine{"Event", "", layout.Serif(mastheadSize, s.Event)}, left, s.W, rule2}
	text, width := layout.Para{line.Text}, line.rect().W
	if s.Event == "" || s.OneLine(text, width) {
		return line, false
	}
	if _, rest := s.twoLines(text.AtMost(LeastSize), width-2*linePad); rest.Empty() {
		return line, false
	}
	line.Text.Text = ""
	if left != labelX {
		line.Label = "" // the name takes its room
	}
	return line, true
}

// writeLongEvent sets the name on two lines in the smallest type, and ends it
// with an ellipsis if they are too few.
func (s *Sheet) writeLongEvent(r layout.Rect) {
	const leading, lift = 7.4, 2.6
	dots := Hint("…")
	m := layout.Measure{Shaper: s.Shaper, Width: r.W, Lines: 2, Last: dots.Width(s.Shaper)}
	lines, rest := m.Fill(layout.Para{Hint(s.Event)})
	for i, line := range lines {
		above := len(lines) - 1 - i
		if above == 0 && !rest.Empty() {
			line = append(line, dots)
		}
		s.Put(r.X, r.Bottom()-lift-float64(above)*leading, line...)
	}
}
