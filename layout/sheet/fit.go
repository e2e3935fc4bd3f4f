package sheet

import (
	"math"
	"slices"

	"eidolon/fonts"
	"eidolon/layout"
)

// A Density is one way to set the text of a TextBox.
type Density struct {
	Size    float64 // at most
	Leading float64 // 0 to write on the box's rules
}

// Ruled reports whether the text sits on the rules.
func (s Density) Ruled() bool { return s.Leading == 0 }

// Densities are tried in order, from the roomiest to the densest.
var Densities = []Density{{math.Inf(1), 0}, {8.5, 0}, {10, 11.5}, {9, 10.5}, {8.5, 9.8}, {LeastSize, 9.2}}

// Densest is the last of the Densities.
func Densest() Density { return Densities[len(Densities)-1] }

const (
	entryGap = 2.6 // between close-set entries
	topGap   = 1.2 // and above the first
	slack    = .01 // for rounding
)

// fitted holds a box's entries, wrapped in one density. Its ys are from the
// box's top.
type fitted struct {
	Density
	shaper  *fonts.Shaper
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

func (s *Sheet) newFitted(t *TextBox, density Density, rows int) fitted {
	f := fitted{Density: density, shaper: s.Shaper, pitch: t.Pitch, entries: make([]entry, 0, rows)}
	if !density.Ruled() {
		f.pitch = density.Leading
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

// linesLeft is how many lines another entry could have in a box this high.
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
func (t *TextBox) wrap(row Row, f *fitted, lines int) (e entry, whole bool) {
	e, whole = entry{lines: 1, cells: make([]cell, len(row.Cells))}, true
	for i, p := range row.Cells {
		r, _ := t.inset(i)
		c := &e.cells[i]
		m := layout.Measure{Shaper: f.shaper, Width: r.W, Lines: lines, Hang: f.hang, Last: t.markerWidth()}
		c.lines, c.rest = m.Fill(p.AtMost(f.Size))
		e.lines, whole = max(e.lines, len(c.lines)), whole && c.rest.Empty()
	}
	return e, whole
}

// fit wraps all the rows, unless they need more than height.
func (s *Sheet) fit(t *TextBox, rows []Row, density Density, height float64) (fitted, bool) {
	if density.Ruled() && t.Pitch == 0 {
		return fitted{}, false
	}
	f := s.newFitted(t, density, len(rows))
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

// Needs is how many units of height the rows take in a density, or most + 1 if
// that is more than most. It is for boxes that share their room.
func (s *Sheet) Needs(t *TextBox, rows []Row, density Density, unit float64, most int) int {
	f, ok := s.fit(t, rows, density, float64(most)*unit)
	if !ok {
		return most + 1
	}
	return int(math.Ceil((f.height - slack) / unit))
}

// Roomiest is the index in Densities of the first, from the box's own on, that
// holds the rows, or else of the last.
func (s *Sheet) Roomiest(t *TextBox, rows []Row) int {
	for i := t.Density; i < len(Densities)-1; i++ {
		if _, ok := s.fit(t, rows, Densities[i], t.H); ok {
			return i
		}
	}
	return len(Densities) - 1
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
