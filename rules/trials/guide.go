package trials

import "eidolon/rules"

// This file has the adventurer that the newcomer's guide follows, and her fight.

// GuideAdventurer is a new adventurer, made by the guide's steps. Her first Trial is the climb of Example.
func GuideAdventurer() *Adventurer {
	return &Adventurer{
		Common: rules.Common{Name: "Bryn Alder", Concept: "A goatherd who has never once been lost"},
		Abilities: Abilities{
			Intelligence: Ability{3, "slow but sure"}, Charm: Ability{2, "blunt, and kind"},
			Athletics: Ability{4, "wiry and sure-footed"}, Perception: Ability{3, "smells rain coming"},
		},
		Skills:     []Set{{"Climbing", 3}, {"Staff", 2}, {"Tracking", 2}},
		Knowledges: []Set{{"Mountains", 1}, {"Herbs", 2}},
		Trials: []Trial{
			{Name: "Climb a cliff", Ability: "Athletics", Skills: []string{"Climbing"}, Knowledges: []string{"Mountains"},
				Target: 25},
			{Name: "Fight", Ability: "Athletics", Skills: []string{"Staff"}},
			{Name: "Follow a trail", Ability: "Perception", Skills: []string{"Tracking"}, Target: 15},
		},
		Bonuses: []Bonus{{Name: "A good rope", Dice: 1, Ability: "Athletics", When: "A friend holds the other end"}},
	}
}

// A Fighter is one side of a worked example of combat.
type Fighter struct {
	Name string
	Pool Pool
	Round
}

// GuideCombat plays one Trial between the GuideAdventurer and a bandit.
func GuideCombat() [2]Fighter {
	pools, _ := GuideAdventurer().Pools()
	bandit := Pool{Parts: []Part{{Set: Set{"Athletics", 3}}, {Set: Set{"Knife", 2}}}}
	roll := inTurn(5, 3, 4, 2, 6, 3, 6, 4, 1, 5, 2)
	return [2]Fighter{{"Bryn", pools[1], pools[1].Play(1, roll)[0]}, {"The bandit", bandit, bandit.Play(1, roll)[0]}}
}
