package eidolon

import "eidolon/rules"

// This file has the ghost that the newcomer's guide follows, and his rolls.

// GuideGhost is a new ghost, made by the guide's steps.
func GuideGhost() *Ghost {
	return &Ghost{
		Common:     rules.Common{Name: "Tobias Wren", Concept: "A night porter, still waiting for the last train"},
		Conscience: 3, Aether: new(40),
		Memories: []Memory{
			{Text: "her scarf at the window", Resonance: "Love", Rating: 5,
				Senses: &Senses{Sight: new(3), Hear: new(2)}},
			{Text: "the signal that I left at green", Resonance: "Fear", Rating: 3,
				Senses: &Senses{Smell: new(2), Touch: new(1)}},
			{Text: "the stationmaster’s lie", Resonance: "Anger", Rating: 2, Shade: new(2),
				Senses: &Senses{Touch: new(1), Taste: new(1)}},
		},
		Powers:       []Power{{Name: "Stop a clock"}},
		Investments:  []Investment{{Name: "The station bell", Size: 2, Rating: 2, Range: 10}},
		Interactions: []Interaction{{Name: "A lamp flickers", Bonus: new(1)}},
		Haunt: Haunt{
			Name: "Marsh End Halt", Foundation: "Sleepers, laid on sand.", Walls: "Timetables, all out of date.",
			Door: "Opens to anyone with a ticket.", Roof: "Glass, black with soot.",
			Rooms: []Room{{"Waiting room", "The fire is always laid."}, {"Lost property", "One red glove."}},
		},
	}
}

// A Roll is a worked example of dice against a target.
type Roll struct {
	Faces               []int
	Total, Target, Pays int
}

func newRoll(dice, target, pays int, faces ...int) Roll {
	r := Roll{Faces: faces[:dice], Target: target, Pays: pays}
	for _, face := range r.Faces {
		r.Total += face
	}
	return r
}

// Succeeds reports whether the total reaches the target.
func (r Roll) Succeeds() bool { return r.Total >= r.Target }

// GuideFacts is how many facts the GuideGhost's player tries to state.
const GuideFacts = 2

// GuideRolls are the GuideGhost's search, with his first Memory and his Interaction, and then a Control roll.
func GuideRolls() (check, control Roll) {
	g := GuideGhost()
	dice := *g.Memories[0].Senses.Sight + *g.Interactions[0].Bonus
	return newRoll(dice, CheckTarget, MemoryPrice+InteractionPrice, 4, 2, 5, 1),
		newRoll(g.Conscience, GuideFacts*FactTarget, 0, 3, 4, 2)
}

// GuideConflict plays a round in the Resonance of the GuideGhost's second Memory: he, the opposition, and
// a friend with no Memory that matches.
func GuideConflict() []Contender {
	g := GuideGhost()
	return play([]Contender{
		{Name: "Tobias", Memory: g.Memories[1].Rating, Investment: g.Investments[0].Rating},
		{Name: "The Hound", Memory: 4, Opposition: true},
		{Name: "The Widow", Bonus: 3, Investment: 1},
	}, 6, 4, 2, 5, 1, 3, 5, 2, 4, 5, 3)
}
