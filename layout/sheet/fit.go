package sheet

import (
	"math"
	"slices"

	"eidolon/layout"
)

// A Setting is one way to set the text of a Table.
type Setting struct {
	Size    float64 // at most
	Leading float64 // 0 to write on the table's rules
}

// Ruled reports whether the text sits on the rules.
func (s Setting) Ruled() bool { return s.Leading == 0 }

// Settings are tried in order, from the roomiest to the closest.
var Settings = []Setting{{math.Inf(1), 0}, {8.5, 0}, {10, 11.5}, {9, 10.5}, {8.5, 9.8}, {LeastSize, 9.2}}

// Closest is the last of the Settings.
func Closest() Setting { return Settings[len(Settings)-1] }

const (
	entryGap = 2.6 // between close-set entries
	topGap   = 1.2 // and above the first
	slack    = .01 // for rounding
)

// A fitted is a table's entries, wrapped in one setting. Its ys are from the
// table's top.
type fitted struct {
	Setting
	pitch   float64
	hang    float64 // of an entry's later lines, where no gap shows its start
	height  float64
	entries []entry
}

type entry struct {
	top   float64
	lines int
	cells []cell
}

type cell struct {
	lines []layout.Para
	rest  layout.Para
}

func (t *Table) newFitted(setting Setting, rows int) fitted {
	f := fitted{Setting: setting, pitch: t.Pitch, entries: make([]entry, 0, rows)}
	if !setting.Ruled() {
		f.pitch = setting.Leading
	} else if (rows > 1 || t.Hang) && !t.Flush {
		f.hang = 7
	}
	return f
}

// nextTop is where another entry would start.
func (f *fitted) nextTop() float64 {
	switch {
	case f.Ruled():
		return f.height
	case len(f.entries) == 0:
		return topGap
	}
	return f.height + entryGap
}

// linesLeft is how many lines another entry could have in a table this high.
func (f *fitted) linesLeft(height float64) int { return int((height - f.nextTop() + slack) / f.pitch) }

func (f *fitted) add(e entry) {
	e.top = f.nextTop()
	f.entries, f.height = append(f.entries, e), e.top+float64(e.lines)*f.pitch
}

func (f *fitted) baseline(top float64, line int) float64 {
	if f.Ruled() {
		return top + float64(line+1)*f.pitch - 4.3
	}
	return top + (float64(line)+.76)*f.pitch
}

// wrap breaks a row's cells into at most so many lines, and reports whether
// that was enough.
func (t *Table) wrap(row Row, f *fitted, lines int) (e entry, whole bool) {
	e, whole = entry{lines: 1, cells: make([]cell, len(row.Cells))}, true
	for i, p := range row.Cells {
		r, _ := t.inset(i)
		c := &e.cells[i]
		c.lines, c.rest = layout.Measure{Width: r.W, Lines: lines, Hang: f.hang, Last: t.markerWidth()}.Fill(p.AtMost(f.Size))
		e.lines, whole = max(e.lines, len(c.lines)), whole && c.rest.Empty()
	}
	return e, whole
}

// fit wraps all the rows, unless they need more than height.
func (t *Table) fit(rows []Row, setting Setting, height float64) (fitted, bool) {
	if setting.Ruled() && t.Pitch == 0 {
		return fitted{}, false
	}
	f := t.newFitted(setting, len(rows))
	for _, row := range rows {
		left := f.linesLeft(height)
		if left < 1 {
			return f, false
		}
		e, whole := t.wrap(row, &f, left)
		if !whole {
			return f, false
		}
		f.add(e)
	}
	return f, true
}

// Needs is how many units of height the rows take in a setting, or most + 1 if
// that is more than most. It is for tables that share their room.
func (t *Table) Needs(rows []Row, setting Setting, unit float64, most int) int {
	f, ok := t.fit(rows, setting, float64(most)*unit)
	if !ok {
		return most + 1
	}
	return int(math.Ceil((f.height - slack) / unit))
}

// Roomiest is the index in Settings of the first, from the table's own on, that
// holds the rows, or else of the last.
func (t *Table) Roomiest(rows []Row) int {
	for i := t.Setting; i < len(Settings)-1; i++ {
		if _, ok := t.fit(rows, Settings[i], t.H); ok {
			return i
		}
	}
	return len(Settings) - 1
}

// Sum adds up needs.
func Sum(needs []int) int {
	sum := 0
	for _, n := range needs {
		sum += n
	}
	return sum
}

// Share cuts the greatest needs, the last of equals first, until all fit in total.
func Share(needs []int, total int) []int {
	shares := slices.Clone(needs)
	for over := Sum(shares) - total; over > 0; over-- {
		greatest := 0
		for i, n := range shares {
			if n >= shares[greatest] {
				greatest = i
			}
		}
		shares[greatest]--
	}
	return shares
}
