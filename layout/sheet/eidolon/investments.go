package eidolon

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

var slotColumns = []sheet.Column{
	{W: 16, Align: layout.Centre},
	{Key: "name"},
	{Key: "size", Head: "Size", W: 23, Align: layout.Centre},
	{Key: "rating", Head: "Rating", W: 25, Align: layout.Centre},
	{Key: "range", Head: "Range", W: 35, Align: layout.Centre},
	{Head: "Æ cost", W: 34, Align: layout.Centre},
}

// slot is a cell of the ith Investment's line.
func slot(slots *[2]sheet.TextBox, i, column int) layout.Rect {
	high := slots[0].Lines()
	r := slots[i/high].Column(column)
	r.H = slots[0].Pitch
	r.Y += float64(i%high) * r.H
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
	for i := range 2 * slots[0].Lines() {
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
	all, count := w.ghost.Investments, 2*slots[0].Lines()
	shown := all[:min(len(all), count)]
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
		for i := open; i < count; i++ {
			r := centred(slot(slots, i, 1))
			d.PutRight(r.Right()-12.5, r.Bottom()-top-5, sheet.Hint("needs Conscience "+strconv.Itoa(i+1)))
			padlock(d, r.Right()-7, r.Bottom()-top-4.5)
		}
	}, open, int(slots[0].Pitch), count)
	if len(shown) > w.ghost.Conscience {
		w.markExtra(slots, len(shown))
	}
}

// markExtra puts a padlock for the number of each filled slot that the Conscience no longer has, and says why.
func (w writer) markExtra(slots *[2]sheet.TextBox, filled int) {
	for i := w.ghost.Conscience; i < filled; i++ {
		r := centred(slot(slots, i, 0))
		w.ArtAt(r.X, r.Y, "extra slot", func(d *layout.Drawing) {
			d.Erase(oblong(1, 2.5, r.W-2, r.H-4))
			padlock(d, 7.5, r.H-4.5)
		})
	}
	if filled == len(w.ghost.Investments) { // or else a marker stands there
		const x = 75
		padlock(&w.Drawing, x, slots[0].Y-4)
		w.Put(x+5, slots[0].Y-4, sheet.Label(tooMany(w.ghost)))
	}
}

func tooMany(g *eidolon.Ghost) string { return fmt.Sprintf("%d over Conscience", g.ExtraInvestments()) }

// investmentPara words an Investment in full.
func investmentPara(v eidolon.Investment) layout.Para {
	return layout.Para{
		layout.SerifBold(9, v.Name+": "),
		layout.Sans(9, fmt.Sprintf("Size %d, adds %s, range %s, costs %d Æther", v.Size, rules.Count(v.Rating, "die"),
			v.Range, v.Cost())),
	}
}
