package ephemera

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

const (
	influencesTop = usesBottom + 28
	topEntries    = 3 // Influences, Aspirations and Conditions, at the top Rank
	firstFigure   = 3 // the column of an Influence's first count of Successes
)

var influenceColumns = []sheet.Column{
	{W: 98},
	{Head: "What it can do"},
	{Head: "Level", W: 42, Align: layout.Centre},
	{Head: "Tangential", W: 35, Align: layout.Centre}, {Head: "Related", W: 29, Align: layout.Centre},
	{Head: "Resonant", W: 32, Align: layout.Centre},
	{Head: "Tangential", W: 35, Align: layout.Centre}, {Head: "Related", W: 29, Align: layout.Centre},
	{Head: "Resonant", W: 32, Align: layout.Centre},
}

func (w writer) front() {
	footerTop := w.Foot - sheet.FooterHeight(8)
	const kindTop, kindW, kindPitch, mothGap = usesTop + 14, 93, 15, 5
	kind := sheet.TextBox{Title: "Kind", Path: "kind", Pitch: kindPitch}
	kind.Rect = layout.Rect{X: w.W - kindW, Y: kindTop, W: kindW, H: 2 * kindPitch}
	influences := sheet.TextBox{
		Title: "Influences", Flush: true, Rect: sheet.Ruled(0, influencesTop, w.W, 2*topEntries), Pitch: sheet.Pitch,
		Columns: influenceColumns,
	}
	m := newMoth(w.W, influences.Bottom()+mothGap, footerTop-mothGap)
	w.Art("front", func(d *layout.Drawing) {
		sheet.Heading(d, kind.X, usesTop+12, "Kind", "ghost, spirit, angel…")
		kind.Rule(d)
		influencesArt(d, &influences)
		m.art(d)
		w.Footer(d, footerTop, []float64{0, .25 * w.W, .507 * w.W, .764 * w.W}, ephemera.Playing()...)
	})
	if w.HasPortrait() {
		w.Art("chain", m.chain)
		w.PutPortrait(m.pendant())
	}
	b := w.being
	w.uses()
	w.Write(kind, sheet.Text(b.Kind))
	if w.Blank() {
		w.addEntryInputs(&influences, m)
	}
	w.influences(influences)
	w.bulleted(m.aspirations, texts(b.Aspirations))
	w.bulleted(m.conditions, conditionParas(b))
	w.bulleted(m.bans, texts(b.Bans))
	w.bulleted(m.banes, texts(b.Banes))
}

func influencesArt(d *layout.Drawing, t *sheet.TextBox) {
	d.Put(0, t.Y-4, sheet.Title("Influences"))
	t.Frame(d)
	for i, title := range []string{"Automatic Successes", "In a Closed area"} {
		middle := t.Column(firstFigure + 3*i + 1)
		d.PutCentre(middle.X+middle.W/2-1.5, t.Y-13, layout.SerifBold(9.5, title))
		d.Ink(.8, down(t.Column(firstFigure+3*i).X, t.Y-20, t.Bottom()))
	}
}

func (w writer) influences(t sheet.TextBox) {
	rows := make([]sheet.Row, len(w.being.Influences))
	for i, x := range w.being.Influences {
		cells := []layout.Para{{layout.SerifBold(10.5, x.Name)}, sheet.Text(x.Text), {layout.Sans(9, string(x.Level))}}
		if x.Level != "" {
			for _, closed := range []bool{false, true} {
				s := w.being.Successes(x, closed)
				cells = append(cells, layout.Para{layout.Sans(10, strconv.Itoa(s.Tangential))},
					layout.Para{layout.SansBold(11, strconv.Itoa(s.Related))}, layout.Para{layout.Sans(10, strconv.Itoa(s.Resonant))})
			}
		}
		rows[i] = sheet.Row{Cells: cells, Whole: func() layout.Para {
			return layout.JoinParas(" ", influencePara(x), layout.Para{layout.Sans(9, successWords(w.being, x))})
		}}
	}
	w.WriteRows(t, rows)
	if len(rows) > 0 && w.being.Powerless() {
		w.PutRight(t.Column(firstFigure).X-4, t.Y-13, layout.SansBold(sheet.LeastSize, powerlessWords(w.being)))
	}
}

// influencePara is an Influence's name, Level and text.
func influencePara(x ephemera.Influence) layout.Para {
	return sheet.Named(sheet.TextSize, fmt.Sprintf("%s (%s)", x.Name, cmp.Or(x.Level, "no Level")), x.Text)
}

// powerlessWords says why a being's Successes are all 0.
func powerlessWords(b *ephemera.Being) string {
	if b.EffectiveCapacity() == ephemera.Dormant {
		return "No Successes while Dormant: it cannot act."
	}
	return "No Successes while Starved, except for Willpower."
}

func successWords(b *ephemera.Being, x ephemera.Influence) string {
	switch {
	case x.Level == "":
		return ""
	case b.Powerless():
		return powerlessWords(b)
	}
	s, closed := b.Successes(x, false), b.Successes(x, true)
	return fmt.Sprintf("Successes: %d tangential, %d related, %d resonant; in a Closed area %d, %d, %d.",
		s.Tangential, s.Related, s.Resonant, closed.Tangential, closed.Related, closed.Resonant)
}

func texts(list []string) []layout.Para {
	paras := make([]layout.Para, len(list))
	for i, text := range list {
		paras[i] = sheet.Text(text)
	}
	return paras
}

// conditionParas sets "Restless: it paces" alike whether or not the name was given apart.
func conditionParas(b *ephemera.Being) []layout.Para {
	paras := make([]layout.Para, len(b.Conditions))
	for i, c := range b.Conditions {
		if c.Text == "" {
			c.Name, c.Text, _ = strings.Cut(c.Name, ": ")
		}
		paras[i] = sheet.Named(sheet.TextSize, c.Name, c.Text)
	}
	return paras
}

// bulleted fills a wing, and marks where each entry starts.
func (w writer) bulleted(t sheet.TextBox, entries []layout.Para) {
	var bullets []path
	for _, first := range w.WriteRows(t, sheet.Rows(entries...)) {
		bullets = append(bullets, bullet(first))
	}
	w.Solid(bullets...)
}

// addEntryInputs gives a form two lines for each of the entries that the top Rank
// has, so that a long one is not taken for two.
func (w writer) addEntryInputs(influences *sheet.TextBox, m *moth) {
	input := func(t *sheet.TextBox, column, line, lines int, path string) {
		r := t.Column(column)
		r.Y, r.H = t.Y+float64(line)*t.Pitch, float64(lines)*t.Pitch
		r.X, r.W = r.X+1, r.W-2
		if lines > 1 {
			w.Write(sheet.TextBox{Path: path, Rect: r, Pitch: t.Pitch}, nil)
		} else {
			w.AddInput(layout.Input{Path: path, Rect: r, Size: 9, Align: t.Columns[column].Align})
		}
	}
	for i := range topEntries {
		input(influences, 0, 2*i, 2, rules.Path("influences", i, "name"))
		input(influences, 1, 2*i, 2, rules.Path("influences", i, "text"))
		input(influences, 2, 2*i, 1, rules.Path("influences", i, "level"))
	}
	for i := range topEntries {
		input(&m.aspirations, 0, 2*i, 2, rules.Path("aspirations", i))
	}
	for i := range topEntries {
		input(&m.conditions, 0, 2*i, 1, rules.Path("conditions", i, "name"))
		input(&m.conditions, 0, 2*i+1, 1, rules.Path("conditions", i, "text"))
	}
	w.Art("entries", func(d *layout.Drawing) {
		d.Ink(.6, each(1, topEntries, func(i float64) path { return across(0, w.W, influences.Y+2*i*influences.Pitch) }))
		for _, t := range []sheet.TextBox{m.aspirations, m.conditions} {
			d.Solid(each(0, topEntries, func(i float64) path {
				return bullet(layout.Rect{X: t.X, Y: t.Y + 2*i*t.Pitch, H: t.Pitch})
			}))
		}
	})
}

// bullet stands before a line.
func bullet(line layout.Rect) path {
	return lozenge(line.X-3, line.Bottom()-min(.44*line.H, 7), 1.7, 2.1)
}
