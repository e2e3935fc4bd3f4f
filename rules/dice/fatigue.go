package dice

import (
	"math"
	"sync"
)

// Tired gives the totals of sets of dice that have already been rolled so many
// times. A die that rolled a 1 is out; a set whose remaining dice, if there are
// any, all roll sixes adds a roll of those that are out.
// The result is shared: do not change it.
func Tired(sets []int, rolled int) Totals {
	if len(sets) == 0 {
		return Totals{1}
	}
	key, size := []byte{byte(rolled)}, 0
	for _, n := range sets {
		key, size = append(key, byte(n)), size+n
	}
	if totals, ok := tiredPools.Load(string(key)); ok {
		return totals.(Totals)
	}
	last := len(sets) - 1
	totals := Tired(sets[:last], rolled).plus(tiredSet(sets[last], rolled))
	if size <= usualPool {
		tiredPools.Store(string(key), totals)
	}
	return totals
}

// usualPool is the most dice of a pool that is remembered. Such pools come up
// again and again in a pack, and there are only a few thousand.
const usualPool = 20

var tiredPools sync.Map // of Totals

var tiredSets sync.Map // of Totals, by dice and earlier rolls

// tiredSet sums over the number of dice left. That is binomial, since each die
// has stayed in or not by its own rolls alone: sixes bring none back for good.
func tiredSet(n, rolled int) Totals {
	key := [2]int{n, rolled}
	if totals, ok := tiredSets.Load(key); ok {
		return totals.(Totals)
	}
	rolls := []Totals{{1}}
	for i := range n {
		rolls = append(rolls, rolls[i].plus(die))
	}
	stays := math.Pow(1-1./Sides, float64(rolled))
	totals, ways := make(Totals, n*Sides+1), 1.0
	for left := 0; left <= n; left++ {
		p := ways * math.Pow(stays, float64(left)) * math.Pow(1-stays, float64(n-left))
		ways *= float64(n-left) / float64(left+1)
		if left == 0 {
			totals[0] += p
			continue
		}
		sixes := left * Sides
		totals.add(0, p, rolls[left][:sixes])
		totals.add(sixes, p*rolls[left][sixes], rolls[n-left])
	}
	tiredSets.Store(key, totals)
	return totals
}
