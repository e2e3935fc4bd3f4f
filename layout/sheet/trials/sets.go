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
	rowBoxes = 10
	boxPitch = 11
	boxGap   = 2 // between two boxes, and again between two fives
)

func number(n trials.Dice) string { return strconv.Itoa(int(n)) }

func boxRows(n trials.Dice) int { return max(1, (int(n)+rowBoxes-1)/rowBoxes) }

func boxX(i, pitch int) float64 { return float64(i%rowBoxes*pitch + i%rowBoxes/5*boxGap) }

func boxesWidth(n trials.Dice, pitch int) float64 {
	return boxX(min(max(int(n), 1), rowBoxes)-1, pitch) + float64(pitch-boxGap)
}

func boxPaths(n, pitch, leading int) path {
	side := float64(pitch - boxGap)
	return each(0, n, func(i float64) path {
		return rounded(boxX(int(i), pitch), float64(int(i)/rowBoxes*leading), side, side, side/6)
	})
}

// boxes draws a set's dice from their top left corner.
func (l leaf) boxes(x, y float64, n trials.Dice, pitch, leading int) {
	if n > 0 {
		l.ArtAt(x, y, "boxes", func(d *layout.Drawing) { d.Ink(.8, boxPaths(int(n), pitch, leading)) }, int(n), pitch, leading)
	}
}

// spareBoxes are a row of faint ones, to ink in.
func (l leaf) spareBoxes(x, y float64) {
	l.ArtAt(x, y, "spare boxes", func(d *layout.Drawing) { d.Dots(.5, 1.67, boxPaths(rowBoxes, boxPitch, 0)) })
}

var setColumns = []sheet.Column{{Key: "name"}, {Key: "dice", Head: "Dice", W: 27, Align: layout.Centre}, {W: 135}}

// setLines is how many lines the sets take.
func setLines(sets []trials.Set) (lines int) {
	for _, s := range sets {
		lines += boxRows(s.Dice)
	}
	return lines
}

// fitting is how many of the sets fit in so many lines.
func fitting(sets []trials.Set, lines int) int {
	for i, s := range sets {
		if lines -= boxRows(s.Dice); lines < 0 {
			return i
		}
	}
	return len(sets)
}

// headLines is the room, in lines, for a heading in the middle of a column.
const headLines = 2

// setsNeed is the least height, in lines, of the two columns of sets. The longer
// list may run on into the other's column.
func (l leaf) setsNeed() int {
	skills, knowledges := setLines(l.who.Skills), setLines(l.who.Knowledges)
	longest := max(skills, knowledges)
	if longest <= usualLines[0] {
		return longest
	}
	lines := min(longest, (skills+max(knowledges, 1)+headLines+1)/2)
	for lines < longest && l.runOn(lines) == 0 {
		lines++
	}
	return lines
}

// runOn is how many lines of the other column the longer list takes, if that
// lets both lists fit in columns so high.
func (l leaf) runOn(lines int) int {
	longer, shorter := l.who.Skills, l.who.Knowledges
	if setLines(shorter) > setLines(longer) {
		longer, shorter = shorter, longer
	}
	if rest := setLines(longer[fitting(longer, lines):]); rest+headLines+max(setLines(shorter), 1) <= lines {
		return rest
	}
	return 0
}

// sets lays out the Skills and the Knowledges side by side.
func (l leaf) sets(top float64, lines int) {
	half := (l.W - 14) / 2
	lists := [2]setList{
		{trials.SkillKind, "skills", "all that apply add up", l.who.Skills, 0},
		{trials.KnowledgeKind, "knowledges", "", l.who.Knowledges, 0},
	}
	rest := l.runOn(lines)
	for side, list := range lists {
		x, own := float64(side)*(l.W-half), lines
		switch other := lists[1-side]; {
		case rest > 0 && setLines(list.sets) > lines:
			list.sets = list.sets[:fitting(list.sets, lines)]
		case rest > 0:
			own -= rest + headLines
			other.first, other.hint = fitting(other.sets, lines), "continued"
			l.setTable(other, sheet.Ruled(x, top+float64(lines-rest)*sheet.Pitch, half, rest))
		}
		l.setTable(list, sheet.Ruled(x, top, half, own))
	}
}

// A setList is Skills or Knowledges, from the first that is still to print.
type setList struct {
	kind       trials.Kind
	path, hint string
	sets       []trials.Set
	first      int
}

func (l leaf) setTable(list setList, r layout.Rect) {
	t := sheet.Table{Title: string(list.kind) + "s", Path: list.path, Rect: r, Pitch: sheet.Pitch, Columns: setColumns}
	sets := list.sets[list.first:]
	shown := fitting(sets, t.Lines())
	if shown < len(sets) {
		list.hint = "" // the marker takes its place
	}
	l.tableArt(t, list.hint, func(d *layout.Drawing, t *sheet.Table) {
		d.Put(t.Column(2).X+4, t.Y-4, sheet.Hint("Cross off each die that rolls a 1"))
		d.PutRight(t.Right(), t.Y-4, sheet.Hint("Karma"))
	})
	l.Table(t, nil)
	cell := func(column int, y float64) layout.Rect {
		c := t.Column(column)
		c.Y, c.H = y-.5, sheet.Pitch
		return c
	}
	karma := func(y float64) {
		l.ArtAt(t.Right()-9, y+8, "karma", func(d *layout.Drawing) { karmaStar(d, 0, 0, 5.6) })
	}
	x, y := t.Column(2).X+4, t.Y
	for i, s := range sets[:shown] {
		name := cell(0, y)
		name.X, name.W = name.X+1.5, name.W-2.5
		l.Line(sheet.Line{Title: fmt.Sprintf("%s %d", list.kind, list.first+i+1), Rect: name}, sheet.Text(s.Name)...)
		l.Line(sheet.Line{Rect: cell(1, y), Align: layout.Centre}, layout.SansBold(9.5, s.Dice.String()))
		l.boxes(x, y+3.5, s.Dice, boxPitch, sheet.Pitch)
		karma(y)
		y += float64(boxRows(s.Dice)) * sheet.Pitch
	}
	for ; y < t.Bottom()-1; y += sheet.Pitch {
		l.spareBoxes(x, y+3.5)
		karma(y)
	}
	var more []layout.Para
	for _, s := range sets[shown:] {
		more = append(more, setPara(s))
	}
	if len(more) > 0 {
		l.Continue(t.Title, t.X+sheet.Title(t.Title).Width()+48, t.Y-4, more...)
	}
}
