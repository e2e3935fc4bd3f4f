package ephemera

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

// outline is the sheet for large print. The diagram is in the Reference, in words.
func outline(c rules.Character) []sheet.Section {
	b := sheet.As[ephemera.Being](c)
	list := func(title, hint string, blankLines int, entries []layout.Para) sheet.Section {
		s := sheet.Section{Title: title, Hint: hint}
		for _, p := range entries {
			s.Items = append(s.Items, sheet.Item{Text: p})
		}
		if c != nil {
			blankLines = 1
		}
		s.Items = append(s.Items, sheet.Item{Rules: blankLines})
		return s
	}
	stats, influences := blankStats(), blankInfluences()
	if c != nil {
		stats, influences = statItems(b), influenceItems(b)
	}
	sections := []sheet.Section{{Title: "The Being", Items: stats}, {Title: "Influences", Items: influences}}
	blankLines := [...]int{4, 6, 3, 3}
	for i, entries := range [...][]layout.Para{texts(b.Aspirations), conditionParas(b), texts(b.Bans), texts(b.Banes)} {
		sections = append(sections, list(wingLists[i].title, wingLists[i].hint, blankLines[i], entries))
	}
	sections = append(sections, sheet.ListSections(c == nil, backLists(b)...)...)
	return append(sections, usesSection(), ranksSection(), lociSection(b.Loci))
}

// changing is a value with room to write its next one.
func changing(label, value string) sheet.Item {
	item := sheet.LabelledItem(label, value)
	item.Rules = 1
	return item
}

func statItems(b *ephemera.Being) []sheet.Item {
	rank := strconv.Itoa(b.Rank)
	if b.RankLost > 0 {
		rank += fmt.Sprintf(", less %d lost, so %d for now", b.RankLost, b.CurrentRank())
	}
	glut := "no"
	if b.Glut {
		glut = "yes"
	}
	if b.EffectiveCapacity() != b.CurrentCapacity() {
		glut += ", so it counts as " + string(b.EffectiveCapacity())
	}
	return []sheet.Item{
		sheet.LabelledItem("Kind", b.Kind), changing("Rank", rank),
		changing("Capacity", fmt.Sprintf("%s (normally %s)", b.CurrentCapacity(), b.NormalCapacity())),
		changing("Glut", glut),
		changing("Uses before a refresh", b.Uses().String()), changing("Willpower", willpower(b)),
	}
}

func blankStats() []sheet.Item {
	return []sheet.Item{
		sheet.LabelledItem("Kind", ""), sheet.Gaps("*Rank* in full", "lost"), sheet.LabelledItem("Capacity now", ""),
		sheet.LabelledItem("Normal Capacity", ""),
		sheet.Gaps("*Glut*", "*Willpower*"), sheet.LabelledItem("Uses before a refresh", ""),
	}
}

func influenceItems(b *ephemera.Being) (items []sheet.Item) {
	for _, x := range b.Influences {
		items = append(items, sheet.Item{Text: influencePara(x)}, sheet.Textf("%s", successWords(b, x)).Indented())
	}
	return append(items, sheet.Item{Rules: 1})
}

func blankInfluences() (items []sheet.Item) {
	for n := range topEntries {
		items = append(items, sheet.LabelledItem(strconv.Itoa(n+1), ""), sheet.Item{Rules: 1, Indent: true},
			sheet.Gaps("Level "+sheet.Gap+sheet.Gap+"  Automatic Successes").Indented())
	}
	return items
}

func usesSection() sheet.Section {
	t := &sheet.ReferenceTable{
		Columns: []string{"Capacity", "Uses"},
		Line:    func(c []string) sheet.Item { return sheet.LabelledItem(c[0], c[1]) },
	}
	for _, c := range ephemera.Capacities {
		t.Rows = append(t.Rows, []string{string(c), ephemera.UsesAt(c, false).String()})
	}
	t.Rows = append(t.Rows, []string{capacityWords(ephemera.High, true), ephemera.UsesAt(ephemera.High, true).String()})
	return sheet.Section{Title: "Uses before a refresh", Table: t}
}

func ranksSection() sheet.Section {
	t := &sheet.ReferenceTable{
		Columns: []string{"Rank", "Capacity", "Influences", "Conditions"},
		Line: func(c []string) sheet.Item {
			n, _ := strconv.Atoi(c[3]) // written below
			return sheet.Textf("*Rank %s:* %s Capacity; Influences %s; %s.", c[0], c[1], c[2], rules.Count(n, "Condition"))
		},
	}
	for rank, row := range ephemera.Ranks {
		t.Rows = append(t.Rows, []string{
			strconv.Itoa(rank), string(row.Capacity), row.Influences(), strconv.Itoa(row.Conditions),
		})
	}
	beyond := sheet.Textf("*Ranks %s:* a plot device.", plotDeviceRanks())
	return sheet.Section{Title: "Ranks", Table: t, Items: []sheet.Item{beyond}}
}
