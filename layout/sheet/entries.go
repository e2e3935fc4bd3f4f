package sheet

import (
	"unicode/utf8"

	"eidolon/fonts"
	"eidolon/layout"
)

// drawEntries puts fitted entries on the page.
func (s *Sheet) drawEntries(t *TextBox, f fitted) []layout.Rect {
	if !f.Ruled() && t.Pitch > 0 {
		s.hideRules(t, f)
	}
	firsts := make([]layout.Rect, len(f.entries))
	for i, e := range f.entries {
		firsts[i] = layout.Rect{X: t.X, Y: t.Y + e.top, W: t.W, H: f.pitch}
		for c, cell := range e.cells {
			r, align := t.inset(c)
			if align == layout.Left && len(cell.lines) == 1 && cell.rest.Empty() && readsFromRight(cell.lines[0]) {
				align = layout.Right // as it would be if it wrapped
			}
			for k, line := range cell.lines {
				if k == len(cell.lines)-1 && !cell.rest.Empty() && align == layout.Centre {
					align = layout.Left // a marker ends this line
				}
				x := r.X + r.W*float64(align)/2
				if k > 0 && align == layout.Left {
					x += f.hang
				}
				s.PutAligned(align, x, t.Y+f.baseline(e.top, k), line...)
			}
		}
	}
	return firsts
}

// readsFromRight reports whether a line's first and last spans start with right-to-left letters.
func readsFromRight(line layout.Para) bool {
	starts := func(s layout.Span) bool {
		first, _ := utf8.DecodeRuneInString(s.Text)
		_, rightToLeft := fonts.Direction(first)
		return rightToLeft
	}
	for len(line) > 1 && line[len(line)-1].Text == "" {
		line = line[:len(line)-1]
	}
	return len(line) > 0 && starts(line[0]) && starts(line[len(line)-1])
}

// hideRules hides the rules that close-set text would cross, and parts its entries.
func (s *Sheet) hideRules(t *TextBox, f fitted) {
	var hidden, between []layout.Path
	for c := range max(1, len(t.Columns)) {
		r := t.Column(c)
		r.X, r.W = r.X+.4, r.W-.8 // spare the lines between columns
		for line := 1; line < t.Lines() && float64(line)*t.Pitch < f.height+t.Pitch/3; line++ {
			hidden = append(hidden, layout.Oblong(r.X, t.Y+float64(line)*t.Pitch-.6, r.W, 1.2))
		}
	}
	for i, e := range f.entries {
		if i > 0 && len(t.Columns) > 1 {
			between = append(between, layout.Across(t.X+1, t.Right()-1, t.Y+e.top-entryGap/2+.3))
		}
	}
	s.Erase(hidden...)
	s.Dotted(between...)
}
