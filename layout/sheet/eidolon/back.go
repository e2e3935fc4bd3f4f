package eidolon

import (
	"fmt"
	"slices"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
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

var (
	slotColumns = []sheet.Column{
		{W: 16, Align: layout.Centre},
		{Key: "name"},
		{Key: "size", Head: "Size", W: 23, Align: layout.Centre},
		{Key: "rating", Head: "Rating", W: 25, Align: layout.Centre},
		{Key: "range", Head: "Range", W: 35, Align: layout.Centre},
		{Head: "Æ cost", W: 34, Align: layout.Centre},
	}
	interactionColumns = []sheet.Column{{Key: "name"}, {Key: "bonus", Head: "Dice", W: 34, Align: layout.Centre}}
)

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
	w.DrawBest(arrangements, func(i int) { w.haunt(footerTop-footerGap, extraLines+i%(mostGiven+1), i > mostGiven) })
}

func (w writer) halfWidth() float64 { return (w.W - columnGap) / 2 }

// haunt lays out the house, and under it the lists, which end at bottom.
func (w writer) haunt(bottom float64, lines int, tallSlots bool) {
	half := w.halfWidth()
	list := func(title, path string, x, bottom float64, lines int, columns []sheet.Column) sheet.TextBox {
		rect := sheet.Ruled(x, bottom-float64(lines)*sheet.Pitch, half, lines)
		return sheet.TextBox{Title: title, Path: path, Rect: rect, Pitch: sheet.Pitch, Columns: columns}
	}
	interactions := list("Interactions", "interactions", 0, bottom, lines, interactionColumns)
	notes := list("Notes", "notes", w.W-half, bottom, lines, nil)
	notes.First = gridLines // after those of the Shade rows
	slots := [2]sheet.TextBox{
		list("Investments", "investments", 0, notes.Y-notesHeadingH, slotsHigh, slotColumns),
		list("Investments", "investments", w.W-half, notes.Y-notesHeadingH, slotsHigh, slotColumns),
	}
	slots[1].First = slotsHigh
	for i := 0; tallSlots && i < len(slots); i++ {
		t := &slots[i]
		t.Pitch, t.H, t.Y = sheet.TallLine, slotsHigh*sheet.TallLine, t.Bottom()-slotsHigh*sheet.TallLine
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
	}, lines, int(slots[0].Pitch))

	g := w.ghost
	w.Write(h.roof, sheet.Text(g.Haunt.Roof))
	w.Write(h.walls, sheet.Text(g.Haunt.Walls))
	w.rooms(h)
	w.Write(h.door, sheet.Text(g.Haunt.Door))
	w.Write(h.foundation, sheet.Text(g.Haunt.Foundation))
	w.investments(&slots)

	var rows []sheet.Row
	for _, x := range g.Interactions {
		rows = append(rows, sheet.Row{Cells: []layout.Para{sheet.Text(x.Name), bonus(x)}})
	}
	w.WriteRows(interactions, rows)
	w.WriteRows(notes, sheet.Rows(looseNotes(g)...))
}

func bonus(x eidolon.Interaction) layout.Para {
	if x.Bonus == nil {
		return nil
	}
	return layout.Para{layout.SansBold(10, fmt.Sprintf("%+d", *x.Bonus))}
}

// looseNotes are those that belong to no Shade.
func looseNotes(g *eidolon.Ghost) (paras []layout.Para) {
	for _, n := range g.Notes {
		if n.Shade == nil {
			paras = append(paras, sheet.Text(n.Text))
		}
	}
	return paras
}

// slot is a cell of the ith Investment's line.
func slot(slots *[2]sheet.TextBox, i, column int) layout.Rect {
	r := slots[i/slotsHigh].Column(column)
	r.H = slots[0].Pitch
	r.Y += float64(i%slotsHigh) * r.H
	return r
}

func nameRoom(cell layout.Rect) layout.Rect {
	cell.X, cell.W = cell.X+1.5, cell.W-2.5
	return cell
}

// centred is the middle of a slot's cell, for a single line of type.
func centred(cell layout.Rect) layout.Rect {
	cell.Y, cell.H = cell.Y+(cell.H-sheet.Pitch)/2-.5, sheet.Pitch
	return cell
}

func slotsArt(d *layout.Drawing, slots *[2]sheet.TextBox) {
	sheet.Heading(d, 0, slots[0].Y-4, "Investments", "")
	d.Put(slots[1].X, slots[1].Y-4, sheet.Hint("one slot for each point of Conscience"))
	for _, t := range slots {
		t.Frame(d)
	}
	for i := range 2 * slotsHigh {
		r := centred(slot(slots, i, 0))
		d.PutCentre(r.X+7.5, r.Bottom()-4.5, layout.Sans(8, strconv.Itoa(i+1)))
	}
}

func (w writer) investments(slots *[2]sheet.TextBox) {
	if w.Blank() {
		w.WriteRows(slots[0], nil)
		w.WriteRows(slots[1], nil)
		return
	}
	all := w.ghost.Investments
	shown := all[:min(len(all), 2*slotsHigh)]
	for i, v := range shown {
		name := nameRoom(slot(slots, i, 1))
		if w.OneLine(sheet.Text(v.Name), name.W) {
			name = centred(name)
		}
		w.Line(sheet.Line{Title: "Investment " + strconv.Itoa(i+1), Rect: name}, sheet.Text(v.Name)...)
		for c, figure := range []layout.Span{
			layout.Sans(9, dashed(int(v.Size))), layout.SansBold(10, "+"+strconv.Itoa(v.Rating)),
			layout.Sans(9, v.Range.String()), layout.Sans(9, strconv.Itoa(v.Cost())),
		} {
			w.Line(sheet.Line{Rect: centred(slot(slots, i, c+2)), Align: layout.Centre}, figure)
		}
	}
	var more []layout.Para
	for _, v := range all[len(shown):] {
		more = append(more, investmentPara(v))
	}
	w.Continue("Investments", slot(slots, 0, 1).Right()-4, slots[0].Y-4, more...)

	// The slots that this Conscience cannot fill are locked.
	top, open := slots[0].Y, max(w.ghost.Conscience, len(shown))
	w.ArtAt(0, top, "locks", func(d *layout.Drawing) {
		for i := open; i < 2*slotsHigh; i++ {
			r := centred(slot(slots, i, 1))
			d.PutRight(r.Right()-12.5, r.Bottom()-top-5, sheet.Hint("needs Conscience "+strconv.Itoa(i+1)))
			padlock(d, r.Right()-7, r.Bottom()-top-4.5)
		}
	}, open, int(slots[0].Pitch))
}

// investmentPara words an Investment in full.
func investmentPara(v eidolon.Investment) layout.Para {
	return layout.Para{
		layout.SerifBold(9, v.Name+": "),
		layout.Sans(9, fmt.Sprintf("Size %d, adds %s, range %s, costs %d Æther", v.Size, rules.Count(v.Rating, "die"),
			v.Range, v.Cost())),
	}
}
