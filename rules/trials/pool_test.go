package trials_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"eidolon/rules/trials"
)

func poolOf(target int, sets ...trials.Dice) trials.Pool {
	p := trials.Pool{Target: target}
	for _, n := range sets {
		p.Parts = append(p.Parts, trials.Part{Set: trials.Set{Dice: n}})
	}
	return p
}

// The odds are computed from a formula and Play follows the rules die by die, so
// each checks the other.
func TestOddsMatchASimulation(t *testing.T) {
	const encounters = 40_000
	random := rand.New(rand.NewPCG(2013, 1))
	roll := func() int { return 1 + random.IntN(6) }
	for _, pool := range []trials.Pool{
		poolOf(50, 5, 3, 2, 2, 3), poolOf(7, 2), poolOf(10, 1, 1, 1), poolOf(22, 2, 2, 2), poolOf(90, 30),
	} {
		var wins, sums [trials.OddsTrials]float64
		for range encounters {
			for i, round := range pool.Play(trials.OddsTrials, roll) {
				sums[i] += float64(round.Total)
				if round.Total >= pool.Target {
					wins[i]++
				}
			}
		}
		for i, odds := range pool.WithOdds().Odds {
			p := float64(odds.Chance)
			if got := wins[i] / encounters; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/encounters) {
				t.Errorf("%s, Trial %d: simulated %.4f, computed %.4f", pool.Against(), i+1, got, p)
			}
			if got := sums[i] / encounters; math.Abs(got/odds.Mean-1) > .015 {
				t.Errorf("%s, Trial %d: simulated a mean of %.2f, computed %.2f", pool.Against(), i+1, got, odds.Mean)
			}
		}
	}
}

func TestTotalsLeaveOutBonusesAndLackingKnowledge(t *testing.T) {
	got := decode(t, abilities+`skills: A 3, B 2, C 2
knowledges: Fire Magic 3
bonuses: {name: Blessing, dice: 5}
trials: {name: Fight, ability: charm}
spells:
- {name: Flame, knowledge: Fire, target: 50, skills: "A, B, C"}
- {name: Blow, knowledge: Air, target: 50, skills: A}
`).Character.Totals()
	want := map[string]string{
		"trials.1": "2d6: on average 7, then 6, then 5",
		"spells.1": "15d6 against 50: 67%, then 26%, then 9%",
		"spells.2": "8d6 against 50: 0%, then 0%, then 0%",
	}
	if !maps.Equal(got, want) {
		t.Error(got)
	}
}

func TestOnlyALegalPoolHasOdds(t *testing.T) {
	if len(poolOf(300, 30, 30, 30, 10).WithOdds().Odds) != trials.OddsTrials ||
		poolOf(300, 30, 30, 30, 11).WithOdds().Odds != nil {
		t.Error("the limit is not 100 dice")
	}
}

func TestPlayFollowsOnesAndSixes(t *testing.T) {
	faces := []int{6, 6, 1, 6, 6, 6, 1}
	got := poolOf(1, 2).Play(5, func() (face int) {
		face, faces = faces[0], faces[1:]
		return face
	})
	for i, want := range []trials.Throw{
		{Faces: []int{6, 6}, Rallied: []int{}, Karma: true},
		{Faces: []int{1, 6}, Ones: 1},
		{Faces: []int{6}, Rallied: []int{6}}, // which sets off nothing more
		{Faces: []int{1}, Ones: 1},           // the rallied die did not stay
		{Faces: []int{}},
	} {
		if !reflect.DeepEqual(got[i].Throws[0], want) {
			t.Errorf("Trial %d: %+v", i+1, got[i])
		}
	}
}

func TestTheExampleShowsEachRule(t *testing.T) {
	pool, rounds := trials.Example()
	if !rounds[0].Throws[2].Karma || len(rounds[1].Throws[1].Rallied) != 1 || rounds[1].Total < pool.Target ||
		rounds[2].Total >= pool.Target {
		t.Errorf("%+v", rounds)
	}
}

func TestFairTargets(t *testing.T) {
	// Three dice reach 11 exactly half the time; two reach 4 in 33 of 36 and 5 in 30.
	if even, easy := trials.FairTarget(3, .5), trials.FairTarget(2, .9); even != 11 || easy != 4 {
		t.Error(even, easy)
	}
}
