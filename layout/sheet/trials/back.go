package trials

import (
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/dice"
	"eidolon/rules/trials"
)

const (
	noteLines     = 3
	notesHeadingH = 17
	pageSlots     = 3 // spells to a page of the book
)

func (w writer) back() {
	footerTop := w.Foot - sheet.FooterHeight(10)
	lists := backLists(w.adventurer)
	r := sheet.Ruled(0, footerTop-footerGap-noteLines*sheet.Pitch, w.W, noteLines)
	b := newBook(w.W, r.Y-notesHeadingH, pageSlots)
	// Long notes take the foot of a book that does not need it.
	if !w.ListsFit(r, lists...) {
		more := float64(int(b.slot/sheet.Pitch)) * sheet.Pitch
		if small := newBook(w.W, r.Y-notesHeadingH-more, pageSlots-1); w.fitSpells(small).whole == len(w.spells) {
			b, r.Y, r.H = small, r.Y-more, r.H+more
		}
	}
	w.Art("back", func(d *layout.Drawing) {
		b.art(d)
		topics, x := trials.Reference()[4:], w.W-oddsWidth
		w.Footer(d, footerTop, []float64{0, .6 * x, x}, topics[0], topics[1], rules.Topic{Title: "Odds with fresh dice"})
		oddsTable(d, x, footerTop)
	}, int(r.H))
	w.spellbook(b)
	w.WriteLists(r, lists...)
}

// backLists stand under the spellbook.
func backLists(a *trials.Adventurer) []sheet.List {
	gear := sheet.List{Title: "Gear", Path: "gear", Key: ".", Joint: "; "}
	for _, item := range a.Gear {
		gear.Entries = append(gear.Entries, sheet.Text(item))
	}
	return []sheet.List{gear, sheet.NoteList(a.Notes), sheet.Chronicle(a.Chronicle)}
}

// The odds table.
const (
	oddsWidth = 332
	oddsPitch = 16.2
	leastPool = 2
	mostPool  = 20
)

// The table leaves out the lost dice that a set of all sixes rolls again.
const oddsTableHint = "chance of each Target; when tired, look up the dice left for a lower bound"

var oddsTargets = []int{10, 15, 20, 25, 30, 40, 50, 60}

func oddsTable(d *layout.Drawing, left, top float64) {
	bold := func(text string) layout.Span { return layout.SansBold(sheet.FooterSize, text) }
	right, y := left+oddsWidth, top+sheet.FooterFirst+1
	x := func(pool int) float64 { return right - (float64(mostPool-pool)+.5)*oddsPitch }
	d.PutRight(right, top+11.5, sheet.Hint("% "+oddsTableHint))
	d.Put(left, y, bold("Dice"))
	var totals [mostPool + 1]dice.Totals
	for pool := leastPool; pool <= mostPool; pool++ {
		d.PutCentre(x(pool), y, bold(strconv.Itoa(pool)))
		totals[pool] = dice.Roll(pool)
	}
	d.Ink(.35, across(left, right, y+2.8))
	for row, target := range oddsTargets {
		y := y + 1.8 + float64(row+1)*8.7
		d.Put(left, y, bold(strconv.Itoa(target)+"+"))
		if row%2 == 1 && row < len(oddsTargets)-1 {
			d.Dots(.45, 2, across(left, right, y+1.9))
		}
		for pool := leastPool; pool <= mostPool; pool++ {
			chance := totals[pool].AtLeast(target)
			figure := layout.Sans(sheet.FooterSize, chance.Percent())
			switch {
			case chance == 0:
				figure.Text = "–"
			case chance > .2 && chance < .8: // what is neither hopeless nor safe stands out
				figure = bold(figure.Text)
			}
			d.PutCentre(x(pool), y, figure)
		}
	}
}
