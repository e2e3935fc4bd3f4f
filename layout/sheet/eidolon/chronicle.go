package eidolon

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
)

// The chronicle is a strip under the notes, with its title at the left.
const (
	chronicleGap    = 3
	chronicleTitleW = 54
	leastSlotsHigh  = 3
)

// arrange shares out the lines under the house. A chronicle takes those that the notes can spare, and
// those of the slots that are more than one raise of Conscience away.
func (w writer) arrange(lines int) arrangement {
	g := w.ghost
	switch {
	case w.Fillable:
		return arrangement{slots: slotsHigh, notes: lines, chronicle: 1}
	case len(g.Chronicle) == 0:
		return arrangement{slots: slotsHigh, notes: lines}
	}
	slots := min(max(leastSlotsHigh, (max(g.Conscience+1, len(g.Investments))+1)/2), slotsHigh)
	lines += slotsHigh - slots
	notes := sheet.TextBox{Rect: layout.Rect{W: w.halfWidth()}, Pitch: sheet.Pitch}
	interactions, strip := notes, w.chronicleBox(0, 0)
	interactions.Columns = interactionColumns
	runOn := w.ListRows(&strip, sheet.Chronicle(g.Chronicle))
	var needs []int
	for _, density := range sheet.Densities {
		need := func(t *sheet.TextBox, rows []sheet.Row) int {
			return max(1, w.Needs(t, rows, density, sheet.Pitch, lines))
		}
		needs = []int{
			max(need(&notes, sheet.Rows(looseNotes(g).Entries...)), need(&interactions, interactionRows(g))),
			need(&strip, runOn),
		}
		if sheet.Sum(needs) <= lines {
			needs[0] = max(needs[0], min(extraLines, lines-max(needs[1], min(len(g.Chronicle), 2))))
			break
		}
	}
	given := min(needs[0], sheet.Share(needs, lines)[0])
	return arrangement{slots: slots, notes: given, chronicle: lines - given}
}

func (w writer) chronicleBox(foot float64, lines int) sheet.TextBox {
	rect := sheet.Ruled(chronicleTitleW, foot-float64(lines)*sheet.Pitch, w.W-chronicleTitleW, lines)
	return sheet.TextBox{Title: "Chronicle", Rect: rect, Pitch: sheet.Pitch}
}

// chronicle draws the strip. On a form it has a field for the forgotten Memories too.
func (w writer) chronicle(foot float64, lines int) {
	t := w.chronicleBox(foot, lines)
	if !w.Fillable {
		w.strip(t)
		w.WriteRows(t, w.ListRows(&t, sheet.Chronicle(w.ghost.Chronicle)))
		return
	}
	t.W = w.halfWidth() - chronicleTitleW
	forgotten := t
	forgotten.Title, forgotten.Path = forgottenTitle, "forgotten"
	t.X, t.Path = w.W-t.W, "chronicle"
	for _, t := range []sheet.TextBox{forgotten, t} {
		w.strip(t)
		w.Write(t, nil)
	}
}

func (w writer) strip(t sheet.TextBox) {
	x, y := t.X-chronicleTitleW, t.Y
	t.X, t.Y = chronicleTitleW, 0
	w.ArtAt(x, y, t.Title+" strip", func(d *layout.Drawing) {
		d.Put(0, sheet.Pitch-3, sheet.Title(t.Title))
		t.Rule(d)
	}, t.Lines())
}
