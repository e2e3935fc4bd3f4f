package invent

import (
	"slices"

	"eidolon/rules"
	"eidolon/rules/trials"
)

func adventurerRecipe() recipe {
	ability := part{name: "Ability", choices: trials.AbilityNames}
	keys := []key{
		{"skills", 1, texts("best", "second", "third", "fourth", "fifth")},
		{"knowledges", 1, texts("best", "second", "third")},
		{"trial", 2, []part{{name: "name"}, ability, {name: "Skills and Knowledges"}}},
		{"fight", 1, []part{{name: "name"}, ability, {name: "Skills and Knowledges"}}},
		{"spell", 0, []part{{name: "name"}, {name: "effect", optional: true}, {name: "upkeep", optional: true}}},
		{"bonus", 1, []part{{name: "name"}, ability, {name: "when"}}},
		{"gear", 1, texts("things")},
	}
	for _, name := range trials.AbilityNames {
		keys = append(keys, key{name, 1, texts("traits")})
	}
	cost := func(l *life, t table) int {
		ranked := l.abilities()
		return 2*min(t[ranked[0]], t[ranked[1]]) + min(t[ranked[0]], 1)
	}
	return recipe{keys: keys, cost: cost, build: (*inventor).adventurer, traits: adventurerTraits}
}

// adventurerTraits is the best Ability.
func adventurerTraits(c rules.Character) []string {
	all := c.(*trials.Adventurer).Abilities.All()
	best := slices.MaxFunc(all[:], func(a, b trials.Ability) int { return int(a.Dice - b.Dice) })
	return []string{trials.AbilityNames[slices.Index(all[:], best)]}
}

// abilities are in the order written, which is from best to worst.
func (l *life) abilities() []string {
	return slices.SortedFunc(slices.Values(trials.AbilityNames), func(a, b string) int {
		return l.lines[a][0].number - l.lines[b][0].number
	})
}

// adventurer gives everyone the dice of trials.StartingDice: the game has no budget, but a table should be fair.
func (v *inventor) adventurer(l *life, t table, notes []string) rules.Character {
	ranked := l.abilities()
	if t[ranked[1]] < t[ranked[0]] {
		ranked[0], ranked[1] = ranked[1], ranked[0]
	}
	dice := []trials.Dice{5, 3, 2, 2}
	if l.lines["spell"] == nil && v.IntN(2) == 0 { // a caster needs the fifth die
		dice = []trials.Dice{4, 3, 3, 2}
	}
	ability := func(name string) trials.Ability {
		return trials.Ability{Dice: dice[slices.Index(ranked, name)], Traits: v.one(l.lines[name]).text()}
	}
	a := &trials.Adventurer{
		Abilities: trials.Abilities{
			Intelligence: ability("Intelligence"), Charm: ability("Charm"),
			Athletics: ability("Athletics"), Perception: ability("Perception"),
		},
		Gear: split(v.one(l.lines["gear"]).text(), ";"), Notes: plainNotes(notes),
	}
	skills, knowledges := []trials.Dice{3, 3, 2, 1, 1}, []trials.Dice{3, 2, 1}
	switch {
	case l.lines["spell"] != nil:
		skills, knowledges = []trials.Dice{3, 3, 1, 1, 1}, []trials.Dice{3, 1, 1}
		a.Skills = []trials.Set{{Name: "Spellcraft", Dice: 2}}
	case v.IntN(2) == 0:
		skills, knowledges = []trials.Dice{3, 3, 2, 2, 1}, []trials.Dice{3, 1, 1}
	}
	a.Skills = slices.Insert(sets(v.one(l.lines["skills"]), skills), 2, a.Skills...)
	a.Knowledges = sets(v.one(l.lines["knowledges"]), knowledges)
	for _, x := range append(v.deal(l.lines["trial"], 3), v.one(l.lines["fight"])) {
		a.Trials = append(a.Trials, trial(a, x))
	}
	pools, _ := a.Pools()
	for i := range len(a.Trials) - 1 { // a fight has no Target
		// A die averages 3.5, so these are passed more often than not. They are rounded to fives.
		a.Trials[i].Target = (int(pools[i].Dice())*v.between(29, 32) + 20) / 50 * 5
	}
	for i, x := range v.deal(l.lines["spell"], 3) {
		a.Spells = append(a.Spells, spell(a, x, trials.AbilityName(ranked[0]), i))
	}
	for i, x := range v.deal(l.lines["bonus"], 2) {
		a.Bonuses = append(a.Bonuses, trials.Bonus{
			Name: x.text(), Dice: trials.Dice(2 - i), Ability: trials.AbilityName(x.parts[1]), When: x.parts[2],
		})
	}
	return a
}

func sets(names *line, dice []trials.Dice) []trials.Set {
	sets := make([]trials.Set, len(dice))
	for i, name := range names.parts {
		sets[i] = trials.Set{Name: name, Dice: dice[i]}
	}
	return sets
}

func trial(a *trials.Adventurer, x *line) trials.Trial {
	t := trials.Trial{Name: x.text(), Ability: trials.AbilityName(x.parts[1])}
	for _, name := range split(x.parts[2], ",") {
		if slices.ContainsFunc(a.Knowledges, func(s trials.Set) bool { return s.Name == name }) {
			t.Knowledges = append(t.Knowledges, name)
		} else {
			t.Skills = append(t.Skills, name)
		}
	}
	return t
}

// spell rolls the best Ability, the best Knowledge and three Skills: 16 dice. Each
// after the first is slower and harder, unless it is one of the game's own.
func spell(a *trials.Adventurer, x *line, best trials.AbilityName, index int) trials.Spell {
	s := trials.Spell{
		Name: x.text(), Effect: x.parts[1], Upkeep: x.parts[2], Knowledge: a.Knowledges[0].Name,
		Target: trials.SpellTarget + 2*index, CastingTime: rules.Count(1+index, "round"),
	}
	for _, own := range trials.Spells() {
		if own.Name == s.Name {
			s = own
		}
	}
	s.Ability, s.Skills = best, mapped(a.Skills[:3], func(set trials.Set) string { return set.Name })
	return s
}
