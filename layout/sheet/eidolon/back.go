package eidolon

import (
	"fmt"
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

const (
	extraLines = 3 // for Interactions and notes, at least
	mostGiven  = 2 // the house can give them this many more
	slotsHigh  = eidolon.MaxConscience / 2

	footerGap, columnGap         = 7, 12
	notesHeadingH, slotsHeadingH = 16, 19
)

const interactionGrades = "+1 hard to spot, +2 anyone notices, +3 undeniable or painful"

var interactionColumns = []sheet.Column{{Key: "name"}, {Key: "bonus", Head: "Dice", W: 34, Align: layout.Centre}}

func (w writer) back() {
	footerTop := w.Foot - sheet.FooterHeight(6)
	w.Art("back footer", func(d *layout.Drawing) { w.backFooter(d, footerTop) })
	if n := w.ghost.Conscience; n > 0 {
		w.Art("odds column", func(d *layout.Drawing) { d.Ink(.7, oblong(w.oddsX(n)-7.4, footerTop+16, 14.8, 46.5)) }, n)
	}
	room := sheet.TextBox{Rect: layout.Rect{W: w.halfWidth()}, Columns: slotColumns}
	long := slices.ContainsFunc(w.ghost.Investments, func(v eidolon.Investment) bool {
		return !w.OneLine(sheet.Text(v.Name), nameRoom(room.Column(1)).W)
	})
	arrangements := mostGiven + 1
	if long {
		arrangements += mostGiven // taller slots take one of the lines that the house can give
	}
	w.DrawBest(arrangements, func(i int) {
		a := w.arrange(extraLines + i%(mostGiven+1))
		a.tallSlots = i > mostGiven
		w.haunt(footerTop-footerGap, a)
	})
}

func (w writer) halfWidth() float64 { return (w.W - columnGap) / 2 }

// An arrangement is the lines that each part under the house has.
type arrangement struct {
	slots     int // in each of two columns
	notes     int // and the Interactions
	chronicle int
	tallSlots bool
}

// haunt lays out the house, and under it the lists, which end at foot.
func (w writer) haunt(foot float64, a arrangement) {
	half, lines, bottom := w.halfWidth(), a.notes, foot
	if a.chronicle > 0 {
		bottom -= float64(a.chronicle)*sheet.Pitch + chronicleGap
	}
	list := func(title, path string, x, bottom float64, lines int, columns []sheet.Column) sheet.TextBox {
		rect := sheet.Ruled(x, bottom-float64(lines)*sheet.Pitch, half, lines)
		return sheet.TextBox{Title: title, Path: path, Rect: rect, Pitch: sheet.Pitch, Columns: columns}
	}
	interactions := list("Interactions", "interactions", 0, bottom, lines, interactionColumns)
	notes := list("Notes", "notes", w.W-half, bottom, lines, nil)
	notes.First = gridLines // after those of the Shade rows
	slots := [2]sheet.TextBox{
		list("Investments", "investments", 0, notes.Y-notesHeadingH, a.slots, slotColumns),
		list("Investments", "investments", w.W-half, notes.Y-notesHeadingH, a.slots, slotColumns),
	}
	slots[1].First = a.slots
	for i := 0; a.tallSlots && i < len(slots); i++ {
		t := &slots[i]
		high := float64(a.slots) * sheet.TallLine
		t.Pitch, t.H, t.Y = sheet.TallLine, high, t.Bottom()-high
	}
	h := newHouse(w.W, slots[0].Y-slotsHeadingH)
	w.Art("back", func(d *layout.Drawing) {
		h.art(d)
		slotsArt(d, &slots)
		sheet.Heading(d, 0, notes.Y-2, "Interactions", interactionGrades)
		d.PutCentre(half-17, notes.Y-2, sheet.Hint("Dice"))
		d.Put(notes.X, notes.Y-2, sheet.Title("Notes"))
		interactions.Rule(d)
		notes.Rule(d)
	}, lines, int(slots[0].Pitch), a.slots, a.chronicle)

	g := w.ghost
	w.Write(h.roof, sheet.Text(g.Haunt.Roof))
	w.Write(h.walls, sheet.Text(g.Haunt.Walls))
	w.rooms(h)
	w.Write(h.door, sheet.Text(g.Haunt.Door))
	w.Write(h.foundation, sheet.Text(g.Haunt.Foundation))
	w.investments(&slots)

	w.WriteRows(interactions, interactionRows(g))
	w.WriteRows(notes, sheet.Rows(looseNotes(g).Entries...))
	if a.chronicle > 0 {
		w.chronicle(foot, a.chronicle)
	}
}

func interactionRows(g *eidolon.Ghost) (rows []sheet.Row) {
	for _, x := range g.Interactions {
		rows = append(rows, sheet.Row{Cells: []layout.Para{sheet.Text(x.Name), bonus(x)}})
	}
	return rows
}

func bonus(x eidolon.Interaction) layout.Para {
	if x.Bonus == nil {
		return nil
	}
	return layout.Para{layout.SansBold(10, fmt.Sprintf("%+d", *x.Bonus))}
}

// looseNotes are those that belong to no Shade.
func looseNotes(g *eidolon.Ghost) sheet.List {
	list := sheet.NoteList(nil)
	for _, n := range g.Notes {
		if n.Shade == nil {
			list.Entries = append(list.Entries, sheet.Text(n.Text))
		}
	}
	return list
}
