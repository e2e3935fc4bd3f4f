package trials

import (
	"slices"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/trials"
)

const (
	headHeight = 23 // above each list
	footerGap  = 8
)

// The lines of the sets, the Trials and the Bonuses.
var (
	leastLines = [3]int{4, 3, 2}
	usualLines = [3]int{8, 9, 4}
)

var (
	oddsColumns = []sheet.Column{
		{Head: "Pool", W: 31, Align: layout.Centre}, {Key: "target", Head: "Target", W: 28, Align: layout.Centre},
		{Head: ordinals[0], W: 28, Align: layout.Centre}, {Head: ordinals[1], W: 28, Align: layout.Centre},
		{Head: ordinals[2], W: 28, Align: layout.Centre},
	}
	trialColumns      = append([]sheet.Column{{W: 124}, {Head: "Sets to roll"}}, oddsColumns...)
	blankTrialColumns = append([]sheet.Column{
		{Key: "name", W: 124}, {Key: "ability", Head: "Ability", W: 60}, {Key: "skills", Head: "Skills"},
		{Key: "knowledges", Head: "Knowledges", W: 100},
	}, oddsColumns[0], oddsColumns[1], sheet.Column{Head: "Chance", W: 34, Align: layout.Centre})
	bonusColumns = []sheet.Column{
		{Key: "name", W: 124}, {Key: "dice", Head: "Dice", W: 34, Align: layout.Centre},
		{Key: "ability", Head: "Ability", W: 60}, {Key: "when", Head: "When"},
	}
	blankBonusColumns = slices.Insert(slices.Clone(bonusColumns), 3,
		sheet.Column{Key: "always", Head: "Always on", W: 36, Align: layout.Centre},
		sheet.Column{Key: "trial", Head: "If spell-like, its Trial", W: 100})
)

func (w writer) front() {
	footerTop := w.Foot - sheet.FooterHeight(8)
	top := w.banners() - 4
	total := int((footerTop - footerGap - top - 3*headHeight) / sheet.Pitch)
	head := (footerTop - footerGap - top - float64(total)*sheet.Pitch) / 3

	wide := layout.Rect{W: w.W}
	trialBox := sheet.TextBox{Title: "Trials", Path: "trials", Rect: wide, Pitch: sheet.Pitch, Columns: trialColumns}
	bonuses := sheet.TextBox{Title: "Bonuses", Path: "bonuses", Rect: wide, Pitch: sheet.Pitch, Columns: bonusColumns}
	trialRows, bonusRows, hint := w.trialRows(), w.bonusRows(), "the ones you often face"
	if w.Blank() {
		trialBox.Columns, hint = blankTrialColumns, "odds are on the back"
		bonuses.Columns = blankBonusColumns
	}
	needs := func(rows []sheet.Row, density sheet.Density) []int {
		return []int{
			max(leastLines[0], w.setsNeed()),
			max(leastLines[1], w.Needs(&trialBox, rows, density, sheet.Pitch, total)),
			max(leastLines[2], w.Needs(&bonuses, bonusRows, density, sheet.Pitch, total)),
		}
	}
	// The spells are repeated beside the boxes that they use, if there is room.
	all := slices.Concat(trialRows, w.spellRows())
	lines := needs(all, sheet.Densities[0])
	if sheet.Sum(lines) > total {
		lines = needs(all, sheet.Densities[3])
	}
	switch {
	case sheet.Sum(lines) > total:
		lines = needs(trialRows, sheet.Densities[0])
		if sheet.Sum(lines) > total {
			w.tight = sheet.Sum(needs(trialRows, sheet.Densest())) > total
			lines = share(needs(trialRows, sheet.Densest()), total)
		}
	case len(w.spells) > 0:
		trialRows, hint = all, "and spells, added up"
	}
	spread(lines, total)

	w.sets(top+head, lines[0])
	trialBox.Rect = sheet.Ruled(0, top+2*head+float64(lines[0])*sheet.Pitch, w.W, lines[1])
	bonuses.Rect = sheet.Ruled(0, trialBox.Bottom()+head, w.W, lines[2])
	w.boxArt(trialBox, hint, func(d *layout.Drawing, t *sheet.TextBox) {
		if w.Blank() {
			return
		}
		x := t.Column(len(t.Columns) - trials.OddsTrials).X
		d.PutCentre((x+t.Right())/2, t.Y-12, sheet.Label("Chance on each Trial"))
		d.Ink(.9, down(x, t.Y, t.Bottom()))
	})
	w.WriteRows(trialBox, trialRows)
	w.boxArt(bonuses, bonusHint, nil)
	w.WriteRows(bonuses, bonusRows)
	w.frontFooter(footerTop)
}

// frontFooter ends with how to read the odds or, since a blank has none, how to start.
func (w writer) frontFooter(top float64) {
	name := "front footer"
	if w.Blank() {
		name = "blank footer"
	}
	w.Art(name, func(d *layout.Drawing) {
		topics := trials.Reference()[:4]
		if w.Blank() {
			topics[3] = trials.StartingDice()
		}
		w.Footer(d, top, []float64{0, .255 * w.W, .49 * w.W, .76 * w.W}, topics...)
	})
}

// share divides too few lines. The sets come first, since their boxes are in
// use on every roll.
func share(needs []int, total int) []int {
	sets := min(needs[0], total-leastLines[1]-leastLines[2])
	return append([]int{sets}, sheet.Share(needs[1:], total-sets)...)
}

// spread gives each spare line to the list that is furthest below its usual size.
func spread(lines []int, total int) {
	for spare := total - sheet.Sum(lines); spare > 0; spare-- {
		least := 0
		for i := range lines {
			if lines[i]*usualLines[least] < lines[least]*usualLines[i] {
				least = i
			}
		}
		lines[least]++
	}
}

// boxArt draws a list's heading and rules, and whatever more it has.
func (w writer) boxArt(t sheet.TextBox, hint string, more func(d *layout.Drawing, t *sheet.TextBox)) {
	x, y := t.X, t.Y-headHeight
	t.X, t.Y = 0, headHeight
	w.ArtAt(x, y, t.Title+hint, func(d *layout.Drawing) {
		sheet.Heading(d, 0, t.Y-4, t.Title, hint)
		t.Frame(d)
		if more != nil {
			more(d, &t)
		}
	}, t.Lines(), len(t.Columns))
}

func (w writer) trialRows() []sheet.Row {
	rows := make([]sheet.Row, len(w.trials))
	for i, pool := range w.trials {
		name := w.adventurer.Trials[i].Name
		rows[i] = poolRow(named(name), pool)
		rows[i].Whole = func() layout.Para { return trialPara(name, pool) }
	}
	return rows
}

func (w writer) spellRows() []sheet.Row {
	rows := make([]sheet.Row, len(w.spells))
	for i, pool := range w.spells {
		rows[i] = poolRow(append(named(w.adventurer.Spells[i].Name), layout.Sans(sheet.LeastSize, "  spell")), pool)
	}
	return rows
}

func poolRow(name layout.Para, pool trials.PoolOdds) sheet.Row {
	target := "–"
	if pool.Target > 0 {
		target = strconv.Itoa(pool.Target)
	}
	cells := []layout.Para{name, rolls(pool), {layout.SansBold(9.5, pool.Dice().String())}, {layout.SansBold(9.5, target)}}
	for _, o := range pool.Odds {
		figure := layout.Sans(9, pool.Figure(o))
		if pool.Target == 0 {
			figure = layout.Sans(sheet.LeastSize, "av. "+figure.Text)
		}
		cells = append(cells, layout.Para{figure})
	}
	return sheet.Row{Cells: cells}
}

func (w writer) bonusRows() []sheet.Row {
	rows := make([]sheet.Row, len(w.adventurer.Bonuses))
	for i, b := range w.adventurer.Bonuses {
		ability := string(b.Ability)
		if ability == "" && b.Dice > 0 {
			ability = "any"
		}
		rows[i] = sheet.Row{
			Cells: []layout.Para{named(b.Name), bonusDice(b), {layout.Sans(figureSize, ability)}, bonusWhen(b)},
			Whole: func() layout.Para { return bonusPara(b) },
		}
	}
	return rows
}
