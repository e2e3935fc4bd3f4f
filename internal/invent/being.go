package invent

import (
	"fmt"
	"strings"

	"eidolon/rules"
	"eidolon/rules/ephemera"
)

func beingRecipe() recipe {
	keys := []key{
		{"kind", 1, texts("text")},
		{"influence", 3, texts("name", "text")},
		{"aspiration", 3, texts("text")},
		{"condition", 2, texts("name", "text")},
		{"ban", 1, texts("text")},
		{"bane", 1, texts("text")},
		{"locus", 1, texts("name")},
	}
	cost := func(l *life, t table) int {
		cost := t[kindTrait(l.lines["kind"][0].text())]
		for _, x := range l.lines["influence"] {
			cost += 8 * t[strings.ToLower(x.text())]
		}
		return cost
	}
	return recipe{keys: keys, cost: cost, build: (*inventor).being, traits: beingTraits}
}

// kindTrait is the same for "Spirit" and "River spirit".
func kindTrait(kind string) string {
	return "Kind " + strings.ToLower(kind[strings.LastIndexByte(kind, ' ')+1:])
}

// A standing is a Rank, with one of its options for Influences.
type standing struct {
	rank int
	ephemera.Option
}

func (s standing) trait() string { return fmt.Sprint("Rank ", s.rank, s.Count) }

// beingTraits are the kind, the standing and each Influence.
func beingTraits(c rules.Character) []string {
	b := c.(*ephemera.Being)
	traits := mapped(b.Influences, func(x ephemera.Influence) string { return strings.ToLower(x.Name) })
	return append(traits, kindTrait(b.Kind), standing{b.Rank, ephemera.Option{Count: len(b.Influences)}}.trait())
}

func (v *inventor) being(l *life, t table, notes []string) rules.Character {
	// A being below Rank 3 has one use of a power, and one above Rank 4 would outshine its table.
	var standings []standing
	for rank := 3; rank <= 4; rank++ {
		for _, option := range ephemera.Ranks[rank].Options {
			standings = append(standings, standing{rank, option})
		}
	}
	s := least(v, standings, func(s standing) int { return t[s.trait()] })
	b := &ephemera.Being{
		Kind: v.one(l.lines["kind"]).text(), Rank: s.rank, Willpower: new(2 + 2*(4-s.rank)),
		Aspirations: mapped(v.dealFirst(l.lines["aspiration"], s.Level.Number()), (*line).text),
		Bans:        v.texts(l.lines["ban"], 2), Banes: v.texts(l.lines["bane"], 2), Notes: plainNotes(notes),
	}
	rating := v.between(2, 3)
	b.Loci = []ephemera.Locus{{Name: v.one(l.lines["locus"]).text(), Rating: rating, Packets: &rating}}
	for _, x := range v.dealFirst(l.lines["influence"], s.Count) {
		b.Influences = append(b.Influences, ephemera.Influence{Name: x.text(), Level: s.Level, Text: x.parts[1]})
	}
	for _, x := range v.deal(l.lines["condition"], ephemera.Ranks[s.rank].Conditions) {
		b.Conditions = append(b.Conditions, ephemera.Condition{Name: x.text(), Text: x.parts[1]})
	}
	return b
}
