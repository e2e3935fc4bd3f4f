package eidolon

import (
	"fmt"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

// outline is the sheet for large print.
func outline(c rules.Character) []sheet.Section {
	if c == nil {
		lists := sheet.ListSections(true, sheet.NoteList(nil), sheet.Chronicle(nil))
		return append(append(blankOutline(), lists...), pricesSection(), oddsSection())
	}
	g := sheet.As[eidolon.Ghost](c)
	sections := append([]sheet.Section{statSection(g)}, shadeSections(g)...)
	if len(g.Forgotten) > 0 {
		sections = append(sections, forgottenSection(g))
	}
	investments := sheet.Section{
		Title: "Investments", Hint: fmt.Sprintf("%d of %s", len(g.Investments), rules.Count(g.Conscience, "slot")),
	}
	if g.ExtraInvestments() > 0 {
		investments.Hint += "; " + tooMany(g)
	}
	for _, v := range g.Investments {
		investments.Items = append(investments.Items, sheet.Item{Text: investmentPara(v)})
	}
	interactions := sheet.Section{Title: "Interactions", Hint: interactionGrades}
	for _, x := range g.Interactions {
		interactions.Items = append(interactions.Items, sheet.Item{Text: layout.JoinParas(" ", sheet.Text(x.Name), bonus(x))})
	}
	for _, s := range []sheet.Section{investments, interactions, hauntSection(g.Haunt)} {
		s.Items = append(s.Items, sheet.Item{Rules: 1})
		sections = append(sections, s)
	}
	sections = append(sections, sheet.ListSections(false, looseNotes(g), sheet.Chronicle(g.Chronicle))...)
	return append(sections, pricesSection(), oddsSection())
}

func statSection(g *eidolon.Ghost) sheet.Section {
	aether := sheet.LabelledItem("Æther", "")
	if g.Aether != nil {
		aether = sheet.LabelledItem("Æther", strconv.Itoa(*g.Aether))
		aether.Rules = 1
	}
	best := make([]string, len(eidolon.Resonances))
	for i, rating := range g.BestMemories() {
		best[i] = sheet.Unbroken(eidolon.Resonances[i] + " " + strings.Replace(dashed(rating), "–", "none", 1))
	}
	return sheet.Section{Title: "The Ghost", Items: []sheet.Item{
		sheet.Textf("*Shade: %d*, with access to Shades %s", g.CurrentShade(), accessWords(g.CurrentShade())),
		sheet.Textf("*Conscience: %d*, so %s for Control, and Memories rated %d at most",
			g.Conscience, rules.Count(g.Conscience, "die"), eidolon.MemoryCap(g.Conscience)),
		aether,
		sheet.LabelledItem("Best Memory you can access", strings.Join(best, ", ")),
	}}
}

// shadeSections are the rows that can be accessed or have something in them.
func shadeSections(g *eidolon.Ghost) (sections []sheet.Section) {
	var items [shades][]sheet.Item
	add := func(shade int, more ...sheet.Item) { items[shade] = append(items[shade], more...) }
	for _, m := range g.Memories {
		text := layout.Para{layout.SansBold(9, eidolon.Opening+" "), layout.Sans(9, m.Words())}
		if m.Opens() && m.Words() == m.Text {
			text = text[1:] // as in "I remembered"
		}
		add(g.Row(m.Shade), sheet.Item{Text: text}, sheet.Item{Text: memoryFigures(m), Indent: true})
	}
	for _, p := range g.Powers {
		add(g.Row(p.Shade), sheet.LabelledItem("Power",
			layout.JoinParas(" – ", sheet.Text(p.Name), sheet.Text(p.Text)).String()))
	}
	for _, n := range g.Notes {
		if n.Shade != nil {
			add(*n.Shade, sheet.LabelledItem("Note", n.Text))
		}
	}
	low, high := eidolon.Access(g.CurrentShade())
	for shade := range items {
		hint := "out of reach"
		if low <= shade && shade <= high {
			hint = "you have access"
			if shade == g.CurrentShade() {
				hint = "your Shade now"
			}
			add(shade, sheet.Item{Rules: 1})
		}
		if shade%eidolon.MaxShade == 0 {
			hint = transcendent + ", " + hint
		}
		if len(items[shade]) > 0 {
			sections = append(sections, sheet.Section{Title: "Shade " + strconv.Itoa(shade), Hint: hint, Items: items[shade]})
		}
	}
	return sections
}

func hauntSection(h eidolon.Haunt) sheet.Section {
	rooms := sheet.Textf("*Rooms:*")
	rooms.Unfilled = len(h.Rooms) == 0
	s := sheet.Section{Title: "The Haunt", Items: []sheet.Item{
		sheet.LabelledItem("Name", h.Name), sheet.LabelledItem("Roof", h.Roof), sheet.LabelledItem("Walls", h.Walls),
		sheet.LabelledItem("Door", h.Door), sheet.LabelledItem("Foundation", h.Foundation), rooms,
	}}
	for _, r := range h.Rooms {
		s.Items = append(s.Items, sheet.Item{Text: sheet.Named(9, r.Name, r.Text), Indent: true})
	}
	return s
}

func blankOutline() []sheet.Section {
	memories := sheet.Section{Title: "Memories", Hint: "one for each point of Conscience"}
	investments := sheet.Section{Title: "Investments", Hint: "one slot for each point of Conscience"}
	for n := 1; n <= eidolon.MaxConscience; n++ {
		opening := sheet.Textf("*%d. I remember*", n)
		opening.Rules = 1
		memories.Items = append(memories.Items, opening,
			sheet.Gaps("Resonance "+sheet.Gap+sheet.Gap+sheet.Gap+"  Rating", "Shade").Indented(),
			sheet.Gaps(eidolon.SenseNames[:]...).Indented())
		investments.Items = append(investments.Items, sheet.LabelledItem(strconv.Itoa(n), ""),
			sheet.Gaps("Size", "Rating", "Range", "Æther cost").Indented())
	}
	powers := sheet.Section{Title: "Powers and notes", Hint: "Shades 0 and 10 are " + transcendent}
	for shade := range shades {
		powers.Items = append(powers.Items, sheet.LabelledItem("Shade "+strconv.Itoa(shade), ""))
	}
	haunt := hauntSection(eidolon.Haunt{})
	haunt.Items[len(haunt.Items)-1].Rules = 5
	return []sheet.Section{
		{Title: "The Ghost", Items: []sheet.Item{
			sheet.Gaps("*Shade*", "with access to"), sheet.Gaps("*Conscience*", "Memory rating cap"), sheet.Gaps("*Æther*"),
			sheet.Textf("*Best Memory you can access*"), sheet.Gaps(eidolon.Resonances[:3]...).Indented(),
			sheet.Gaps(eidolon.Resonances[3:]...).Indented(),
		}},
		memories, powers, investments,
		{Title: "Interactions", Hint: interactionGrades, Items: []sheet.Item{{Rules: 3}}},
		haunt,
	}
}

func pricesSection() sheet.Section {
	t := &sheet.ReferenceTable{
		Columns: []string{"Rating", "Or range", "In total", "For this step"},
		Line: func(c []string) sheet.Item {
			return sheet.Textf("Rating %s, or range %s: *%s* in total (%s for this step)", c[0], c[1], c[2], c[3])
		},
	}
	f := fmt.Sprintf
	for n := 1; n <= eidolon.MaxRating; n++ {
		t.Rows = append(t.Rows, []string{
			strconv.Itoa(n), f("%d ft", n*eidolon.RangeStep), f("%d Æ", eidolon.StepsPrice(n)), f("%d Æ", n*eidolon.StepPrice),
		})
	}
	return sheet.Section{Title: "Investment prices", Table: t, Items: []sheet.Item{sheet.Textf(rangeNote)}}
}

func oddsSection() sheet.Section {
	t := &sheet.ReferenceTable{Columns: []string{"Dice"}}
	for facts := 1; facts <= eidolon.ControlFacts; facts++ {
		t.Columns = append(t.Columns, strconv.Itoa(facts*eidolon.FactTarget)+"+")
	}
	for dice := 1; dice <= eidolon.MaxConscience; dice++ {
		row := []string{rules.Count(dice, "die")}
		for facts := 1; facts <= eidolon.ControlFacts; facts++ {
			row = append(row, eidolon.ControlOdds(dice, facts).Percent()+"%")
		}
		t.Rows = append(t.Rows, row)
	}
	t.Line = func(cells []string) sheet.Item { return t.OddsLine(cells) }
	return sheet.Section{Title: "Control odds", Hint: "the chance of each total, with d6", Table: t}
}
