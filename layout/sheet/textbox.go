package sheet

import (
	"cmp"
	"math"

	"eidolon/layout"
	"eidolon/rules"
)

// A TextBox is room for a list, one entry under another. Its rules belong in the
// sheet's fixed art: see Rule.
type TextBox struct {
	Title string // names it on a continuation page
	Path  string // of its list in a form
	First int    // the index in that list of its first line
	layout.Rect
	Pitch   float64  // of its rules, the last of which is its bottom edge; 0 if it has none
	Columns []Column // none for a single one of text
	Flush   bool     // something else shows where an entry starts, so its later lines do not hang
	Hang    bool     // even a lone entry's later lines hang, to match its neighbours
	Density int      // the index of the first of Densities to try, to match its neighbours
	// Elsewhere, if set, makes the box a summary. What does not fit is not
	// continued, and these words end it, as in "… more on the back".
	Elsewhere string
}

// A Column is a part of each entry.
type Column struct {
	Key   string  // in a form; "." if the entry is the value itself; "" for none
	Head  string  // printed by TextBox.Heads
	W     float64 // 0 for the one that takes what is left
	Align layout.Align
}

// A Row is one entry of a TextBox.
type Row struct {
	Cells []layout.Para
	// Whole is the entry as one paragraph, should it not fit. If nil, the cells
	// are run together.
	Whole func() layout.Para
}

// Rows makes an entry of each paragraph that has text.
func Rows(paras ...layout.Para) []Row {
	rows := make([]Row, 0, len(paras))
	for i := range paras {
		if !paras[i].Empty() {
			rows = append(rows, Row{Cells: paras[i : i+1]})
		}
	}
	return rows
}

// Ruled is the rectangle of n lines, Pitch apart.
func Ruled(x, y, w float64, n int) layout.Rect {
	return layout.Rect{X: x, Y: y, W: w, H: float64(n) * Pitch}
}

// Lines is the number of the box's rules.
func (t *TextBox) Lines() int {
	if t.Pitch == 0 {
		return 0
	}
	return int(math.Round(t.H / t.Pitch))
}

// Column is the whole height of the ith column.
func (t *TextBox) Column(i int) layout.Rect {
	if len(t.Columns) == 0 {
		return t.Rect
	}
	left := t.W
	for _, c := range t.Columns {
		left -= c.W
	}
	r := t.Rect
	for _, c := range t.Columns[:i] {
		r.X += cmp.Or(c.W, left)
	}
	r.W = cmp.Or(t.Columns[i].W, left)
	return r
}

// inset is the part of a column that text may take, and how it is aligned.
func (t *TextBox) inset(i int) (layout.Rect, layout.Align) {
	r, align, pad := t.Column(i), layout.Left, 1.0
	if len(t.Columns) > 0 {
		align = t.Columns[i].Align
		if align != layout.Centre {
			pad = 3.5
		}
	}
	r.X, r.W = r.X+pad, r.W-2*pad
	return r, align
}

// Rule draws the lines to write on, and those between the columns.
func (t *TextBox) Rule(d *layout.Drawing) {
	d.Dotted(layout.Each(1, t.Lines()+1, func(i float64) layout.Path {
		return layout.Across(t.X+1, t.Right()-1, t.Y+i*t.Pitch)
	}))
	d.Ink(.4, layout.Each(1, len(t.Columns), func(i float64) layout.Path {
		return layout.Down(t.Column(int(i)).X, t.Y, t.Bottom())
	}))
}

// Heads puts the columns' headings above the box.
func (t *TextBox) Heads(d *layout.Drawing) {
	for i, c := range t.Columns {
		r, align := t.inset(i)
		d.PutAligned(align, r.X+r.W*float64(align)/2, t.Y-4, Hint(c.Head))
	}
}

// Frame draws the box's headings and rules, between two solid lines.
func (t *TextBox) Frame(d *layout.Drawing) {
	t.Heads(d)
	t.Rule(d)
	d.Ink(.9, layout.Across(t.X, t.Right(), t.Y), layout.Across(t.X, t.Right(), t.Bottom()))
}

// Write fills a box of one column with one text. A form has one field there.
func (s *Sheet) Write(t TextBox, text layout.Para) {
	s.AddInput(layout.Input{Path: t.Path, Rect: t.Rect, Size: TextSize, Multiline: true})
	t.Path = ""
	s.WriteRows(t, Rows(text))
}

// WriteRows fills a box in the roomiest Density that holds it, and continues what
// even the last does not. It returns where each entry's first line is, leaving
// out those that went whole to a continuation page.
func (s *Sheet) WriteRows(t TextBox, rows []Row) []layout.Rect {
	if s.Blank() && t.Path != "" {
		s.addLineInputs(&t)
	}
	if len(rows) == 0 {
		return nil
	}
	first := 0
	for t.Pitch == 0 && Densities[first].Ruled() {
		first++
	}
	for i := max(first, t.Density); i < len(Densities); i++ {
		if f, ok := s.fit(&t, rows, Densities[i], t.H); ok {
			s.crowding += i - first
			return s.drawEntries(&t, f)
		}
	}
	return s.cut(&t, rows)
}

func (s *Sheet) addLineInputs(t *TextBox) {
	columns := t.Columns
	if len(columns) == 0 {
		columns = []Column{{Key: "text"}}
	}
	for line := range t.Lines() {
		for i, c := range columns {
			r := t.Column(i)
			r.Y, r.H = t.Y+float64(line)*t.Pitch, t.Pitch
			path := rules.Path(t.Path, t.First+line, c.Key)
			if c.Key == "." {
				path = rules.Path(t.Path, t.First+line)
			}
			if c.Key != "" {
				s.AddInput(layout.Input{Path: path, Rect: r, Size: 9, Align: c.Align})
			}
		}
	}
}
