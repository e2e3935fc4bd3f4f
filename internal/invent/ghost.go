package invent

import (
	"fmt"
	"slices"
	"strconv"

	"eidolon/rules"
	"eidolon/rules/eidolon"
)

var senseWords = []string{"sight", "smell", "touch", "hear", "taste"}

func ghostRecipe() recipe {
	memory := []part{{name: "Sense", choices: senseWords, list: true}, {name: "Memory"}}
	keys := []key{
		{"death", 1, append([]part{{name: "how"}, {name: "Resonance", choices: eidolon.Resonances}}, memory...)},
		{"power", 3, texts("name", "text")},
		{"investment", 2, []part{{name: "name"}, {name: "Size", choices: eidolon.Size(0).Choices()}}},
		{"interaction", 2, []part{{name: "bonus", choices: []string{"1", "2", "3"}}, {name: "text"}}},
		{"room", 3, texts("name", "text")},
	}
	for _, name := range []string{"haunt", "foundation", "walls", "door", "roof"} {
		keys = append(keys, key{name, 1, texts("text")})
	}
	for _, resonance := range eidolon.Resonances {
		keys = append(keys, key{resonance, 1, memory})
	}
	return recipe{keys: keys, build: (*inventor).ghost, traits: ghostTraits}
}

func conscienceTrait(conscience int) string { return fmt.Sprint("Conscience ", conscience) }

// ghostTraits are the Conscience, and the Resonance of the strongest Memory.
func ghostTraits(c rules.Character) []string {
	g := c.(*eidolon.Ghost)
	traits := []string{conscienceTrait(g.Conscience)}
	if len(g.Memories) > 0 {
		strongest := slices.MaxFunc(g.Memories, func(a, b eidolon.Memory) int { return a.Rating - b.Rating })
		traits = append(traits, string(strongest.Resonance))
	}
	return traits
}

func (v *inventor) ghost(l *life, t table, notes []string) rules.Character {
	// At Conscience 1 a ghost can be eaten, and above 7 no Memory has the dice for a check.
	conscience := least(v, []int{2, 3, 4, 5, 6, 7}, func(n int) int { return t[conscienceTrait(n)] })
	// From 2 to 8, both neighbouring Shades are in reach.
	shade := min(max(conscience+v.between(-1, 1), 2), 8)
	g := &eidolon.Ghost{Conscience: conscience, Shade: &shade, Aether: new(5 * v.between(8, 12))}
	death := v.one(l.lines["death"])
	g.Concept = l.text() + ", " + death.text()
	g.Memories = v.memories(g, l, t, death)
	for i, x := range v.deal(l.lines["power"], 3) {
		g.Powers = append(g.Powers, eidolon.Power{Name: x.text(), Text: x.parts[1], Shade: new(shade + 1 - i)})
	}
	for _, x := range v.deal(l.lines["investment"], min(conscience, 3)) {
		size := 1 + slices.Index(eidolon.Size(0).Choices(), x.parts[1])
		g.Investments = append(g.Investments, eidolon.Investment{
			Name: x.text(), Size: eidolon.Size(size), Rating: v.between((size+1)/2, min(size, 4)),
			Range: eidolon.Feet(eidolon.RangeStep * v.between(1, 3)),
		})
	}
	for _, x := range v.deal(l.lines["interaction"], 3) {
		bonus, _ := strconv.Atoi(x.text())
		g.Interactions = append(g.Interactions, eidolon.Interaction{Name: x.parts[1], Bonus: &bonus})
	}
	one := func(key string) string { return v.one(l.lines[key]).text() }
	g.Haunt = eidolon.Haunt{
		Name: one("haunt"), Foundation: one("foundation"), Walls: one("walls"), Door: one("door"), Roof: one("roof"),
	}
	for _, x := range v.deal(l.lines["room"], 4) {
		g.Haunt.Rooms = append(g.Haunt.Rooms, eidolon.Room{Name: x.text(), Text: x.parts[1]})
	}
	g.Notes = mapped(notes, func(text string) eidolon.Note { return eidolon.Note{Text: text} })
	return g
}

// memories start with the strongest, whose Resonance the table lacks, and end with the death.
func (v *inventor) memories(g *eidolon.Ghost, l *life, t table, death *line) []eidolon.Memory {
	lead := least(v, eidolon.Resonances, func(r string) int {
		cost := t[r]<<16 + slices.MinFunc(l.lines[r], byUses).uses
		if r == death.parts[1] {
			cost += 1 << 15 // or a ghost of two Memories would have one Resonance
		}
		return cost
	})
	lines := []*line{v.one(l.lines[lead])}
	var others []*line
	for _, r := range eidolon.Resonances {
		others = append(others, l.lines[r]...)
	}
	// A Resonance comes twice only if the ghost has all six.
	held := map[string]int{lead: 1, death.parts[1]: 1}
	for len(lines) < g.Conscience-1 {
		others = slices.DeleteFunc(others, func(x *line) bool { return slices.Contains(lines, x) })
		next := least(v, others, func(x *line) int { return held[x.key]<<16 + x.uses })
		next.uses++
		held[next.key]++
		lines = append(lines, next)
	}
	lines = append(lines, &line{key: death.parts[1], parts: death.parts[2:]})

	memories := make([]eidolon.Memory, len(lines))
	for i, rating := range v.ratings(g) {
		x := lines[i]
		memories[i] = eidolon.Memory{
			Text: "I remember " + x.parts[1], Resonance: eidolon.Resonance(x.key), Rating: rating,
			Shade: new(*g.Shade + [...]int{0, 1, -1}[i%3]), Senses: senses(x.text(), rating),
		}
	}
	// A ghost with Memories to spare must move a Shade to face its death.
	if last := &memories[len(memories)-1]; g.Conscience >= 5 && *g.Shade > 2 {
		last.Shade = new(*g.Shade - 2)
	}
	return memories
}

// ratings share all the points, and the first is higher than any other.
func (v *inventor) ratings(g *eidolon.Ghost) []int {
	ratings := slices.Repeat([]int{1}, g.Conscience)
	ratings[0] = min(eidolon.MemoryCap(g.Conscience), max(4, 8-g.Conscience)+v.IntN(2))
	for left := eidolon.MemoryPoints - ratings[0] - len(ratings[1:]); left > 0; {
		if i := v.between(1, len(ratings)-1); ratings[i]+1 < ratings[0] {
			ratings[i]++
			left--
		}
	}
	return ratings
}

// senses gives the first Sense named the three dice that a check needs, and deals the rest round.
func senses(named string, rating int) *eidolon.Senses {
	s := new(eidolon.Senses)
	fields := [...]**int{&s.Sight, &s.Smell, &s.Touch, &s.Hear, &s.Taste}
	words := split(named, ",")
	for point := range rating {
		field := fields[slices.Index(senseWords, words[max(point-2, 0)%len(words)])]
		if *field == nil {
			*field = new(0)
		}
		**field++
	}
	return s
}
