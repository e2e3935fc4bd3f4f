package trials

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/trials"
)

// A set has a box for each die, in fives, and so many to a row.
const (
	rowBoxes  = 10
	boxPitch  = 11
	boxWeight = .8
	boxGap    = 2 // between two boxes, and again between two fives
)

func number(n trials.Dice) string { return strconv.Itoa(int(n)) }

func boxRows(n trials.Dice) int { return max(1, (int(n)+rowBoxes-1)/rowBoxes) }

func boxX(i, pitch int) float64 { return float64(i%rowBoxes*pitch + i%rowBoxes/5*boxGap) }

func boxesWidth(n trials.Dice, pitch int) float64 {
	return boxX(min(max(int(n), 1), rowBoxes)-1, pitch) + float64(pitch-boxGap)
}

// boxes draws a set's dice from their top left corner.
func boxes(d *layout.Drawing, x, y float64, n trials.Dice, pitch, leading int) {
	side := float64(pitch - boxGap)
	d.Ink(boxWeight, each(0, int(n), func(i float64) path {
		return rounded(x+boxX(int(i), pitch), y+float64(int(i)/rowBoxes*leading), side, side, side/6)
	}))
}

// spareBoxes are a row of faint ones to ink in, from their top left corner.
func spareBoxes(d *layout.Drawing, x, y float64) {
	const side = boxPitch - boxGap - 1
	d.Dots(.5, side/5., each(0, rowBoxes, func(i float64) path {
		return oblong(x+.5+boxX(int(i), boxPitch), y+.5, side, side)
	}))
}

var setColumns = []sheet.Column{{Key: "name"}, {Key: "dice", Head: "Dice", W: 27, Align: layout.Centre}, {W: 135}}

func (w writer) setsWidth() float64 { return (w.W - 14) / 2 }

// nameWidth is the room for a set's name, as a Line.
func (w writer) nameWidth() float64 { return w.setsWidth() - setColumns[1].W - setColumns[2].W - 2.5 }

// wraps reports whether a set's name takes a second line.
func (w writer) wraps(s trials.Set) bool {
	return !w.tight && !w.OneLine(sheet.Text(s.Name), w.nameWidth())
}

// setHeight is the lines that a set's name and boxes take.
func (w writer) setHeight(s trials.Set) int {
	if w.wraps(s) {
		return max(2, boxRows(s.Dice))
	}
	return boxRows(s.Dice)
}

// setLines is how many lines the sets take.
func (w writer) setLines(sets []trials.Set) (lines int) {
	for _, s := range sets {
		lines += w.setHeight(s)
	}
	return lines
}

// fitting is how many of the sets fit in so many lines.
func (w writer) fitting(sets []trials.Set, lines int) int {
	for i, s := range sets {
		lines -= w.setHeight(s)
		if lines < 0 {
			return i
		}
	}
	return len(sets)
}

// headLines is the room, in lines, for a heading in the middle of a column.
const headLines = 2

// setsNeed is the least height, in lines, of the two columns of sets. The longer
// list may run on into the other's column.
func (w writer) setsNeed() int {
	skills, knowledges := w.setLines(w.adventurer.Skills), w.setLines(w.adventurer.Knowledges)
	longest := max(skills, knowledges)
	if longest <= usualLines[0] {
		return longest
	}
	lines := min(longest, (skills+max(knowledges, 1)+headLines+1)/2)
	for ; lines < longest; lines++ {
		if _, all := w.runOn(lines); all {
			break
		}
	}
	return lines
}

// runOn is how many lines the longer list takes under the shorter one, in
// columns so high, and whether that is the whole of what its own cannot hold.
func (w writer) runOn(lines int) (taken int, all bool) {
	longer, shorter := w.adventurer.Skills, w.adventurer.Knowledges
	if w.setLines(shorter) > w.setLines(longer) {
		longer, shorter = shorter, longer
	}
	rest := longer[w.fitting(longer, lines):]
	n := w.fitting(rest, lines-headLines-max(w.setLines(shorter), 1))
	return w.setLines(rest[:n]), n == len(rest)
}

// sets lays out the Skills and the Knowledges side by side.
func (w writer) sets(top float64, lines int) {
	half := w.setsWidth()
	lists := [2]setList{
		{trials.SkillKind, "skills", "all that apply add up", w.adventurer.Skills, 0},
		{trials.KnowledgeKind, "knowledges", "", w.adventurer.Knowledges, 0},
	}
	rest, _ := w.runOn(lines)
	for side, list := range lists {
		x, own := float64(side)*(w.W-half), lines
		switch other := lists[1-side]; {
		case rest > 0 && w.setLines(list.sets) > lines:
			list.sets = list.sets[:w.fitting(list.sets, lines)]
		case rest > 0:
			own -= rest + headLines
			other.first, other.hint = w.fitting(other.sets, lines), "continued"
			w.writeSets(other, sheet.Ruled(x, top+float64(lines-rest)*sheet.Pitch, half, rest))
		}
		w.writeSets(list, sheet.Ruled(x, top, half, own))
	}
}

// A setList is Skills or Knowledges, from the first that is still to print.
type setList struct {
	kind       trials.Kind
	path, hint string
	sets       []trials.Set
	first      int
}

func (w writer) writeSets(list setList, r layout.Rect) {
	t := sheet.TextBox{Title: string(list.kind) + "s", Path: list.path, Rect: r, Pitch: sheet.Pitch, Columns: setColumns}
	sets := list.sets[list.first:]
	shown := w.fitting(sets, t.Lines())
	if shown < len(sets) {
		list.hint = "" // the marker takes its place
	}
	w.boxArt(t, list.hint, func(d *layout.Drawing, t *sheet.TextBox) {
		d.Put(t.Column(2).X+4, t.Y-4, sheet.Hint("A box for each die; cross off 1s"))
		d.PutRight(t.Right(), t.Y-4, sheet.Hint("Karma"))
	})
	w.WriteRows(t, nil)
	// From the Dice column on, a line is the same for every set of one size.
	name, dice, y := t.Column(0), t.Column(1), t.Y
	boxesX, starX := dice.W+4, t.Right()-9-dice.X
	for i, s := range sets[:shown] {
		if title := fmt.Sprintf("%s %d", list.kind, list.first+i+1); w.wraps(s) {
			room := sheet.Ruled(name.X, y, name.W, w.setHeight(s))
			w.WriteRows(sheet.TextBox{Title: title, Rect: room, Pitch: sheet.Pitch, Columns: setColumns[:1], Hang: true},
				sheet.Rows(sheet.Text(s.Name)))
		} else {
			w.Line(sheet.Line{Title: title, Rect: sheet.Ruled(name.X+1.5, y-.5, w.nameWidth(), 1)}, sheet.Text(s.Name)...)
		}
		w.ArtAt(dice.X, y, "set", func(d *layout.Drawing) {
			d.PutCentre(dice.W/2, sheet.Pitch-4.3, layout.SansBold(9.5, s.Dice.String()))
			boxes(d, boxesX, 3.5, s.Dice, boxPitch, sheet.Pitch)
			karmaStar(d, starX, 8.5, 5.8)
		}, int(s.Dice))
		y += float64(w.setHeight(s)) * sheet.Pitch
	}
	if spare := t.Lines() - w.setLines(sets[:shown]); spare > 0 {
		w.ArtAt(dice.X, y, "spare sets", func(d *layout.Drawing) {
			for line := range spare {
				spareBoxes(d, boxesX, float64(line)*sheet.Pitch+3.5)
				karmaStar(d, starX, float64(line)*sheet.Pitch+8.5, 5.8)
			}
		}, spare)
	}
	var more []layout.Para
	for _, s := range sets[shown:] {
		more = append(more, setPara(s))
	}
	w.Continue(t.Title, dice.X, t.Y-4, more...)
}
