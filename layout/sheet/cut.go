package sheet

import (
	"fmt"

	"eidolon/layout"
)

// This file deals with a TextBox whose rows do not fit in any density.

// markerLine is the height of a line that holds only a marker.
const markerLine = 6.6

// cut sets as much as fits at the greatest density, and continues the rest.
func (s *Sheet) cut(t *TextBox, rows []Row) []layout.Rect {
	s.crowding += 10 * len(Densities)
	if t.Elsewhere != "" {
		return s.summarise(t, rows)
	}
	f := s.newFitted(t, Densest(), len(rows))
	if len(t.Columns) > 1 && f.linesLeft(t.H-entryGap*float64(len(rows)-1)) >= len(rows) {
		t.shorten(&f, rows)
	} else {
		t.fillUp(&f, rows)
	}
	cutLast := false
	for i := range f.entries {
		title := t.Title
		if len(rows) > 1 {
			title = fmt.Sprintf("%s: entry %d", title, i+1)
		}
		cutLast = s.continueEntry(t, &f, i, title)
	}
	if left := rows[len(f.entries):]; len(left) > 0 {
		if !cutLast {
			f.height = t.H
		}
		s.continueRows(t, left, !cutLast)
	}
	return s.drawEntries(t, f)
}

// summarise runs a summary's entries together, so that no line is wasted, and
// leaves out what still does not fit.
func (s *Sheet) summarise(t *TextBox, rows []Row) []layout.Rect {
	paras := make([]layout.Para, len(rows))
	for i, row := range rows {
		paras[i] = row.Cells[0]
	}
	f := s.newFitted(t, Densest(), 1)
	e, whole := t.wrap(Row{Cells: []layout.Para{layout.JoinParas("      ", paras...)}}, &f, max(1, f.linesLeft(t.H)))
	f.add(e)
	if !whole {
		r, _ := t.inset(0)
		s.PutRight(r.Right(), t.Y+f.baseline(f.entries[0].top, e.lines-1), Label(t.Elsewhere))
	}
	return s.drawEntries(t, f)
}

// markerWidth is the room that the last line of a cut entry leaves.
func (t *TextBox) markerWidth() float64 {
	if t.Elsewhere != "" {
		return Label(t.Elsewhere).Width(nil) + 4
	}
	return markerWidth
}

// shorten keeps the start of every entry, so that all their figures stay together.
func (t *TextBox) shorten(f *fitted, rows []Row) {
	total := f.linesLeft(t.H - entryGap*float64(len(rows)-1))
	needs := make([]int, len(rows))
	for i, row := range rows {
		e, _ := t.wrap(row, f, total)
		needs[i] = e.lines
	}
	for i, lines := range Share(needs, total) {
		e, _ := t.wrap(rows[i], f, lines)
		f.add(e)
	}
}

// fillUp takes entries until the room runs out. It ends in the middle of one,
// or with room for a marker.
func (t *TextBox) fillUp(f *fitted, rows []Row) {
	for _, row := range rows {
		left := f.linesLeft(t.H)
		if left < 1 {
			return
		}
		e, whole := t.wrap(row, f, left)
		if whole && e.lines <= f.linesLeft(t.H-markerLine) {
			f.add(e)
			continue
		}
		if whole {
			left = e.lines - 1
		}
		if left > 1 || left == 1 && (whole || len(f.entries) == 0) {
			e, _ = t.wrap(row, f, left)
			f.add(e)
		}
		return
	}
}

// continueEntry continues the cells of one entry, and reports whether any was cut.
func (s *Sheet) continueEntry(t *TextBox, f *fitted, i int, title string) (cut bool) {
	e := f.entries[i]
	for c, cell := range e.cells {
		if cell.rest.Empty() {
			continue
		}
		cut = true
		r, _ := t.inset(c)
		x, y := r.Right(), t.Y+f.baseline(e.top, len(cell.lines)-1)
		if c > 0 && t.Columns[c].Head != "" {
			s.mark(s.overflow(title+", "+t.Columns[c].Head, continuing(cell.rest)), x, y, "")
		} else {
			s.mark(s.overflow(title, continuing(cell.rest)), x, y, "")
		}
	}
	return cut
}

// continueRows continues whole entries. They need no marker of their own after
// one that was cut.
func (s *Sheet) continueRows(t *TextBox, rows []Row, marked bool) {
	r, _ := t.inset(t.widest())
	x, y := r.Right(), t.Bottom()-2.6
	paras := make([]layout.Para, len(rows))
	for i, row := range rows {
		paras[i] = layout.JoinParas(" · ", row.Cells...)
		if row.Whole != nil {
			paras[i] = row.Whole()
		}
	}
	if marked {
		s.Continue(t.Title, x, y, paras...)
		return
	}
	last := &s.overflows[len(s.overflows)-1]
	last.title, last.paras = t.Title, append(last.paras, paras...)
}

func (t *TextBox) widest() (widest int) {
	for i := range t.Columns {
		if t.Column(i).W > t.Column(widest).W {
			widest = i
		}
	}
	return widest
}
