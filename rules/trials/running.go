package trials

import (
	"fmt"
	"slices"

	"eidolon/rules"
	"eidolon/rules/dice"
)

// A Throw is one set's part in one Trial.
type Throw struct {
	Faces   []int
	Rallied []int // lost dice, rolled because the Faces are all sixes
	Karma   bool
	Ones    int // dice that are out from now on
}

// A Round is one Trial of an encounter.
type Round struct {
	Throws []Throw // one for each set
	Total  int
}

// Play rolls the pool so many times in one encounter, taking each face from roll.
func (p Pool) Play(trials int, roll func() int) []Round {
	rounds, lost := make([]Round, trials), make([]int, len(p.Parts))
	for r := range rounds {
		round := &rounds[r]
		throw := func(n int) []int {
			faces := make([]int, n)
			for i := range faces {
				faces[i] = roll()
				round.Total += faces[i]
			}
			return faces
		}
		for i, part := range p.Parts {
			t := Throw{Faces: throw(int(part.Dice) - lost[i])}
			if len(t.Faces) > 0 && slices.Min(t.Faces) == dice.Sides {
				t.Rallied, t.Karma = throw(lost[i]), lost[i] == 0
			}
			for _, face := range t.Faces {
				if face == 1 {
					t.Ones++
				}
			}
			lost[i] += t.Ones
			round.Throws = append(round.Throws, t)
		}
	}
	return rounds
}

// Example plays three Trials of a climb, with Fatigue, a rally and Karma.
func Example() (Pool, []Round) {
	pool := Pool{Target: 25, Parts: []Part{
		{Set: Set{"Athletics", 4}}, {Set: Set{"Climbing", 3}}, {Set: Set{"Mountains", 1}},
	}}
	return pool, pool.Play(OddsTrials, inTurn(5, 4, 3, 1, 5, 2, 1, 6, 4, 2, 1, 6, 6, 3, 4, 5, 2, 4, 3, 2))
}

// inTurn is a die that shows these faces, one after another.
func inTurn(faces ...int) (roll func() int) {
	return func() (face int) {
		face, faces = faces[0], faces[1:]
		return face
	}
}

// FairTarget is the highest Target that fresh dice reach with at least this chance.
func FairTarget(pool int, chance dice.Chance) int {
	totals, target := dice.Roll(pool), pool
	// The nudge keeps an exact half from failing by its last bit.
	for totals.AtLeast(target+1) >= chance-1e-9 {
		target++
	}
	return target
}

// Running guides the game master.
func Running() rules.Topic {
	return rules.Topic{Title: "Running Trials", Lines: []string{
		"*Say when an encounter ends*, since only then do dice return.",
		fmt.Sprintf("*Length is difficulty.* Each Trial costs about one die in %d, so a Target that is even at first is "+
			"a long shot by the third.", dice.Sides),
		"*In combat,* the higher total wins, and a tie is a draw.",
		"*Let Skills stack.* Ask how each one helps, and then allow it.",
		"*Fit Karma to the set* that earned it. Small sets earn it most often.",
		"*Hand out Bonuses* as treasure, each with its condition.",
		"*Threaten a caster's Skills:* a gag, a rope or a stolen focus each takes a whole set from the pool.",
		"*Give foes sets too*, and let them tire.",
	}}
}
