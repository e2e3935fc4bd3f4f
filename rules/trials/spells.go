package trials

import (
	"slices"
	"strconv"
	"strings"

	"eidolon/rules"
)

// Spells are the five that the post gives, with their effects in our words.
func Spells() []Spell {
	const upkeep = "1d6 a turn"
	simplest := func(name, knowledge, upkeep, effect string) Spell {
		return Spell{
			Name: name, Knowledge: knowledge, Target: SpellTarget, CastingTime: "1 round", Upkeep: upkeep, Effect: effect,
		}
	}
	return []Spell{
		simplest("Flame", "Fire", upkeep, "One finger burns like a candle and takes no harm."),
		simplest("Mend", "Weaving", upkeep, "Your touch knits torn cloth, leather, wood or other once-living stuff, "+
			"one material to a casting. Beat the Target by more, or cast again, for a finer join."),
		simplest("Blow", "Air Magic", upkeep, "Aim a gust from finger or lips, gentle enough to float a feather "+
			"or strong enough to snuff a candle 10 feet off."),
		simplest("Dig", "Earth Magic", upkeep,
			"Each turn, soil or stone under your hand gives way to a hole 4 inches wide and 4 deep."),
		simplest("Flash", "Light", "", "The open hand blazes for an instant, and may stun a foe at close quarters."),
	}
}

// Suggestions lets the post's spells be named alone.
func (Spell) Suggestions() (suggestions []rules.Suggestion) {
	for _, s := range Spells() {
		suggestions = append(suggestions, rules.Suggestion{Text: s.Name, Values: map[string]string{
			"knowledge": s.Knowledge, "target": strconv.Itoa(s.Target), "casting_time": s.CastingTime,
			"upkeep": s.Upkeep, "effect": s.Effect,
		}})
	}
	return suggestions
}

// Split takes "Mend, Dig and Flash" apart, if it names only the post's spells.
func (Spell) Split(line string) []string {
	names := strings.FieldsFunc(strings.ReplaceAll(line, " and ", ","), func(r rune) bool {
		return r == ',' || r == ';' || r == '\n'
	})
	spells := Spells()
	for _, name := range names {
		if !slices.ContainsFunc(spells, func(s Spell) bool { return rules.Fold(s.Name) == rules.Fold(name) }) {
			return []string{line}
		}
	}
	if len(names) == 0 {
		return []string{line}
	}
	return names
}
