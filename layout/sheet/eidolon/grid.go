package eidolon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

const (
	shades    = eidolon.MaxShade + 1
	gridLines = 29 // three for a Shade on a blank, and one each for 0 and 10
	gridTop   = bandBottom + 28
	shadeW    = 32
	gridPad   = 2 // on the right, for the frame
)

// The lists that every Shade's row has.
const (
	powers = iota
	memories
	notes
)

var (
	listTitles    = [...]string{"Powers", "Memories", "Notes"}
	powerColumns  = []sheet.Column{{Key: "name"}}
	noteColumns   = []sheet.Column{{Key: "text"}}
	memoryColumns = func() []sheet.Column {
		columns := []sheet.Column{
			{Key: "text"},
			{Key: "resonance", Head: "Resonance", W: 42, Align: layout.Centre},
			{Key: "rating", Head: "Rating", W: 23, Align: layout.Centre},
		}
		for _, sense := range eidolon.SenseNames {
			columns = append(columns, sheet.Column{
				Key: "senses." + strings.ToLower(sense), Head: sense, W: 19, Align: layout.Centre,
			})
		}
		return columns
	}()
)

const firstSense = 3 // among memoryColumns

// A grid is the eleven Shade rows.
type grid struct {
	writer
	bottom, pitch float64
	lists         [3]sheet.TextBox // as high as the whole grid
}

func (w writer) newGrid(bottom float64) *grid {
	g := &grid{writer: w, bottom: bottom, pitch: (bottom - gridTop) / gridLines}
	const powersShare, notesStart = .195, .852 // of the width
	edges := [...]float64{shadeW, shadeW + powersShare*w.W, notesStart * w.W, w.W - gridPad}
	for i, columns := range [...][]sheet.Column{powerColumns, memoryColumns, noteColumns} {
		g.lists[i] = sheet.TextBox{
			Pitch: g.pitch, Columns: columns, Hang: i == memories,
			Rect: layout.Rect{X: edges[i], Y: gridTop, W: edges[i+1] - edges[i], H: bottom - gridTop},
		}
	}
	if w.Fillable {
		g.formLists()
	}
	return g
}

func (g *grid) art(d *layout.Drawing) {
	const y = gridTop - 13.5
	m := &g.lists[memories]
	d.PutCentre(shadeW/2, y+9.5, sheet.Hint("Shade"))
	d.Put(shadeW+3.5, y, sheet.Title("Powers"))
	if !g.Fillable {
		d.Put(shadeW+3.5, y+9.5, sheet.Hint("what each Shade lets you do"))
	}
	d.Put(m.X+3.5, y, sheet.Title("Memories"))
	d.Put(m.X+3.5, y+9.5, layout.Serif(9, "I remember…"))
	d.PutRight(m.Column(1).X-4, y+9.5, sheet.Hint("ten points in all"))
	d.PutCentre((m.Column(firstSense).X+m.Right())/2, y, sheet.Title("Senses"))
	m.Heads(d)
	d.Put(m.Right()+3.5, y, sheet.Title("Notes"))
	if g.Fillable {
		cobweb(d, g.W-4.5, bandBottom, 16)
	} else {
		cobweb(d, g.W-4.5, bandBottom, 22)
		d.Ink(.3, down(g.W-4.5, bandBottom, gridTop))
		spider(d, g.W-35, bandBottom, 16)
	}

	rule := func(x float64) path { return down(x, gridTop, g.bottom) }
	d.Ink(.5, rule(shadeW), rule(m.X), rule(m.Column(firstSense).X), rule(m.Right()))
	for i := range m.Columns {
		if i > 0 && i != firstSense {
			d.Dotted(rule(m.Column(i).X))
		}
	}
	d.Ink(.9, across(0, g.W, g.bottom))
}

// fill sizes the rows to the ghost, and writes in them.
func (g *grid) fill() {
	entries, forgotten := g.entries(), g.forgottenRows()
	needs, density := g.needs(&entries, forgotten)
	lines := g.shareLines(needs)
	y, line := float64(gridTop), 0
	var tops [shades + 1]float64
	for shade, n := range lines[:shades] {
		g.ArtAt(0, y, "shade row", func(d *layout.Drawing) { g.rowArt(d, shade, n) }, shade, n, int(g.standing(shade)))
		for i, t := range g.lists {
			if rows := entries[shade][i]; len(rows) > 0 {
				t.Y, t.H, t.Density = y, float64(n)*g.pitch, density
				t.Title = listTitles[i] + " of Shade " + strconv.Itoa(shade)
				g.WriteRows(t, rows)
			}
		}
		if g.Fillable {
			g.addRowInputs(shade, line, n)
		}
		y, line = y+float64(n)*g.pitch, line+n
		tops[shade], tops[shade+1] = y-float64(n)*g.pitch, y
		// This label yields to a note.
		if shade%eidolon.MaxShade == 0 && len(entries[shade][notes]) == 0 && !g.Fillable {
			g.ArtAt(0, y-g.pitch/2, "transcendent", func(d *layout.Drawing) { d.PutRight(g.W-8, 2.3, sheet.Hint(transcendent)) })
		}
	}
	if len(forgotten) > 0 {
		g.forgotten(forgotten, lines[shades], density)
	}
	if shade, known := g.centre(); known {
		low, high := eidolon.Access(shade)
		n := sheet.Sum(lines[low : high+1])
		g.ArtAt(0, tops[low], "access frame", func(d *layout.Drawing) { g.frame(d, float64(n)*g.pitch) }, n)
	}
}

const transcendent = "Transcendent"

// centre is the Shade that gets the room, if there is one.
func (g *grid) centre() (shade int, known bool) {
	switch chosen, ok := g.BlankChoices[shadeOption]; {
	case !g.Blank():
		return g.ghost.CurrentShade(), true
	case ok:
		return chosen, true
	}
	return 0, false
}

func (g *grid) entries() (entries [shades][3][]sheet.Row) {
	add := func(shade, list int, row sheet.Row) { entries[shade][list] = append(entries[shade][list], row) }
	for _, p := range g.ghost.Powers {
		add(g.ghost.Row(p.Shade), powers, sheet.Row{Cells: []layout.Para{sheet.Named(9, p.Name, p.Text)}})
	}
	for _, m := range g.ghost.Memories {
		add(g.ghost.Row(m.Shade), memories, memoryRow(m))
	}
	for _, n := range g.ghost.Notes {
		if n.Shade != nil {
			add(*n.Shade, notes, sheet.Row{Cells: []layout.Para{{layout.Serif(9, n.Text)}}})
		}
	}
	return entries
}

func memoryRow(m eidolon.Memory) sheet.Row {
	cells := append(make([]layout.Para, 0, len(memoryColumns)),
		sheet.Text(m.Words()), sheet.Text(string(m.Resonance)), layout.Para{layout.SansBold(11, dashed(m.Rating))})
	if m.Senses.Given() {
		for _, n := range m.Senses.Points() {
			cells = append(cells, layout.Para{layout.Sans(9.5, dashed(n))})
		}
	}
	return sheet.Row{Cells: cells, Whole: func() layout.Para {
		return layout.JoinParas(" ", cells[0], memoryFigures(m))
	}}
}

// memoryFigures words a Memory's dice: "Love 2; Smell 1, Touch 1".
func memoryFigures(m eidolon.Memory) layout.Para {
	var senses []string
	for i, n := range m.Senses.Points() {
		if n > 0 {
			senses = append(senses, fmt.Sprintf("%s %d", eidolon.SenseNames[i], n))
		}
	}
	return layout.JoinParas("; ", layout.Para{layout.SansBold(9, fmt.Sprintf("%s %d", m.Resonance, m.Rating))},
		layout.Para{layout.Sans(9, strings.Join(senses, ", "))})
}

func dashed(n int) string {
	if n == 0 {
		return "–"
	}
	return strconv.Itoa(n)
}

// needs is the lines that each row takes in the roomiest density that holds all,
// and the index of that density. The forgotten Memories' come after the Shades'.
func (g *grid) needs(entries *[shades][3][]sheet.Row, forgotten []sheet.Row) (needs []int, density int) {
	needs = make([]int, shades+1)
	for density = range sheet.Densities {
		for shade, lists := range entries {
			needs[shade] = 1
			for i, rows := range lists {
				if len(rows) > 0 {
					needs[shade] = max(needs[shade], g.Needs(&g.lists[i], rows, sheet.Densities[density], g.pitch, gridLines))
				}
			}
		}
		if len(forgotten) > 0 {
			t := g.forgottenBox()
			needs[shades] = 1 + max(leastForgotten, g.Needs(&t, forgotten, sheet.Densities[density], g.pitch, gridLines))
		}
		if sheet.Sum(needs) <= gridLines {
			return needs, density
		}
	}
	// What still gives dice comes first.
	needs[shades] = min(needs[shades], max(1+leastForgotten, gridLines-sheet.Sum(needs[:shades])))
	return append(sheet.Share(needs[:shades], gridLines-needs[shades]), needs[shades]), density
}

// shareLines gives out the lines that no text needs: a spare one to each
// accessible row, a second to Shades 1 to 9, and the rest nearest the ghost.
func (g *grid) shareLines(lines []int) []int {
	spare := gridLines - sheet.Sum(lines)
	grow := func(rows []int, limit int) {
		for _, shade := range rows {
			if spare > 0 && lines[shade] < limit {
				lines[shade]++
				spare--
			}
		}
	}
	others := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	centre, known := g.centre()
	if !known {
		grow(others, 3)
		grow(others, 3)
		return lines
	}
	slices.SortStableFunc(others, func(a, b int) int { return max(a-centre, centre-a) - max(b-centre, centre-b) })
	var near []int
	for shade, high := eidolon.Access(centre); shade <= high; shade++ {
		near = append(near, shade)
	}
	grow(near, gridLines)
	grow(others, 2)
	for limit := 3; limit <= 5; limit++ {
		grow(near, limit)
	}
	grow(others, 3)
	for spare > 0 {
		grow(near, gridLines)
	}
	return lines
}
