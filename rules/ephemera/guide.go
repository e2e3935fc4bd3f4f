package ephemera

import (
	"fmt"

	"eidolon/rules"
)

// This file has the being that the newcomer's guide follows, and what happens to it.

// GuideBeing is a new being, made by the guide's steps.
func GuideBeing() *Being {
	return &Being{
		Common: rules.Common{Name: "The Lamplighter", Concept: "Still walks its round, long after the gas was cut off"},
		Kind:   "Ghost", Rank: 3, Willpower: new(1),
		Influences: []Influence{
			{"Lamps", "Medium", "Lights and snuffs them. Resonates on its old round."},
			{"Fog", "Medium", "Calls it up from the river."},
		},
		Aspirations: []string{"See a lost child home", "Light the whole street again"},
		Conditions:  []Condition{{"Punctual", "Earns a Beat when it leaves a friend to start its round."}},
		Bans:        []string{"Never passes an unlit lamp"},
		Banes:       []string{"Neon"},
	}
}

// An Action is a worked example of counting Successes.
type Action struct {
	Story     string
	Sum       string // how the Successes come about, with bold words between asterisks
	Successes int
}

// GuideActions are what the GuideBeing does with its first Influence.
func GuideActions() []Action {
	b := GuideBeing()
	x := b.Influences[0]
	free, closed := b.Successes(x, false), b.Successes(x, true)
	sum := func(format string, changes ...any) string {
		return fmt.Sprintf("%s %d"+format, append([]any{x.Name, free.Related}, changes...)...)
	}
	return []Action{
		{"Lights every lamp on its old round", sum(", *+%d* as it resonates", ResonanceBonus), free.Resonant},
		{"Warms a frozen lock", sum(", *−%d* tangential, *+%d* Willpower", TangentPenalty, WillpowerBonus),
			free.Tangential + WillpowerBonus},
		{"Snuffs a lantern in a Closed crypt", sum(", *−%d* for the Closed area", ClosedPenalty), closed.Related},
		{"Picks a pocket", "No Influence applies", 0},
	}
}

// GuideHaunting follows the GuideBeing as mortals starve it, and as it recovers.
func GuideHaunting() []Scene {
	return playScenes(GuideBeing().NormalCapacity(), []Scene{
		{Area: Closed, Story: "Mortals wall it in the crypt"},
		{Area: Closed, Story: "They keep watch all night"},
		{Area: Closed, Story: "It gropes for a way out"},
		{Area: Unlocked, Story: "It slips into a candlelit inn"},
		{Area: Open, Story: "It finds a lantern parade"},
	})
}
