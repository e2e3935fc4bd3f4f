package trials

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/dice"
	"eidolon/rules/trials"
)

const (
	boxesHint = "cross off each 1; the star is Karma"
	oddsHint  = "odds on the 1st, 2nd and 3rd Trial"
	bonusHint = "in the odds if always on"
)

// outline is the sheet for large print.
func outline(c rules.Character) []sheet.Section {
	if c == nil {
		lists := sheet.ListSections(true, backLists(new(trials.Adventurer))...)
		return slices.Concat(blankOutline(), lists, []sheet.Section{oddsSection()})
	}
	a := sheet.As[trials.Adventurer](c)
	abilities := sheet.Section{Title: "Abilities", Hint: boxesHint}
	for i, ability := range a.Abilities.All() {
		add(&abilities, setPara(trials.Set{Name: trials.AbilityNames[i], Dice: ability.Dice}), sheet.Text(ability.Traits))
	}
	skills, knowledges := sheet.Section{Title: "Skills"}, sheet.Section{Title: "Knowledges"}
	for _, s := range a.Skills {
		add(&skills, setPara(s))
	}
	for _, s := range a.Knowledges {
		add(&knowledges, setPara(s))
	}
	usual := sheet.Section{Title: "Usual Trials", Hint: oddsHint}
	spells := sheet.Section{Title: "Spellbook", Hint: oddsHint}
	trialPools, spellPools := a.PoolOdds()
	for i, pool := range trialPools {
		add(&usual, named(a.Trials[i].Name), rolls(pool), named(pool.String()))
	}
	for i, pool := range spellPools {
		s := a.Spells[i]
		add(&spells, named(s.Name), rolls(pool), named(pool.String()), casting(s), sheet.Text(s.Effect))
	}
	bonuses := sheet.Section{Title: "Bonuses", Hint: bonusHint}
	for _, b := range a.Bonuses {
		add(&bonuses, bonusPara(b))
	}
	sections := []sheet.Section{abilities}
	for _, s := range []sheet.Section{skills, knowledges, usual, spells, bonuses} {
		s.Items = append(s.Items, sheet.Item{Rules: 1})
		sections = append(sections, s)
	}
	return append(append(sections, sheet.ListSections(false, backLists(a)...)...), oddsSection())
}

// add adds an entry, with its details indented under it.
func add(s *sheet.Section, entry layout.Para, details ...layout.Para) {
	s.Items = append(s.Items, sheet.Item{Text: entry})
	for _, p := range details {
		if !p.Empty() {
			s.Items = append(s.Items, sheet.Item{Text: p, Indent: true})
		}
	}
}

func blankOutline() []sheet.Section {
	tall := func(text string) sheet.Item {
		item := sheet.Textf("%s", strings.ReplaceAll(text, "_", sheet.Gap))
		item.Tall = true
		return item
	}
	under := func(label string) sheet.Item { return sheet.LabelledItem(label, "").Indented() }
	numbered := func(title, hint string, n int, parts ...sheet.Item) sheet.Section {
		s := sheet.Section{Title: title, Hint: hint}
		for i := range n {
			s.Items = append(append(s.Items, sheet.LabelledItem(strconv.Itoa(i+1), "")), parts...)
		}
		return s
	}
	set := "_ d6  " + boxText(rowBoxes)
	abilities := sheet.Section{Title: "Abilities", Hint: boxesHint}
	for _, name := range trials.AbilityNames {
		abilities.Items = append(abilities.Items, tall("*"+name+"* "+set), under("Traits"))
	}
	pool := tall("Pool _ d6 against Target _").Indented()
	return []sheet.Section{
		sheet.TopicSection(trials.StartingDice()),
		abilities,
		numbered("Skills", "", 6, tall(set).Indented()),
		numbered("Knowledges", "", 4, tall(set).Indented()),
		numbered("Usual Trials", "", 4, under("Sets to roll"), pool),
		numbered("Spellbook", "", 4, under("Knowledge"), under("Ability and Skills"), pool,
			tall("Casting time ___  Upkeep ___").Indented(), under("Effect")),
		numbered("Bonuses", bonusHint, 3, tall("Dice _  Ability ___  Always on ☐").Indented(),
			under("If spell-like, its Trial"), under("When")),
	}
}

// oddsSection has a row for each pool. Large print gives only the Targets that are in doubt.
func oddsSection() sheet.Section {
	t := &sheet.ReferenceTable{Columns: []string{"Dice"}}
	for _, target := range oddsTargets {
		t.Columns = append(t.Columns, fmt.Sprintf("%d+", target))
	}
	for pool := leastPool; pool <= mostPool; pool++ {
		row := []string{trials.Dice(pool).String()}
		for _, target := range oddsTargets {
			row = append(row, dice.AtLeast(pool, target).Percent()+"%")
		}
		t.Rows = append(t.Rows, row)
	}
	t.Line = func(cells []string) sheet.Item { return t.OddsLine(cells, "0%", "<1%", ">99%", "100%") }
	return sheet.Section{Title: "Odds with fresh dice", Hint: "the " + oddsTableHint, Table: t}
}
