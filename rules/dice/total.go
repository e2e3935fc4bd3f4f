// Package dice works out exact odds for six-sided dice.
package dice

import (
	"math"
	"strconv"
)

// Sides is the number of faces on a die.
const Sides = 6

// A Chance is a probability. It is 0 only for what cannot happen and 1 only for
// what must, however near the arithmetic comes.
type Chance float64

// Possible makes the Chance of something that may or may not happen.
func Possible(p float64) Chance {
	return Chance(min(max(p, math.SmallestNonzeroFloat64), math.Nextafter(1, 0)))
}

// Percent is the chance in whole per cent. It says "0" and "100" only for what
// is certain, and "<1" and ">99" for what only rounds there.
func (c Chance) Percent() string {
	// The nudge rounds exact halves up, whichever way the sum's last bit fell.
	percent := int(math.Round(float64(c)*100 + 1e-9))
	switch {
	case percent == 0 && c > 0:
		return "<1"
	case percent == 100 && c < 1:
		return ">99"
	}
	return strconv.Itoa(percent)
}

// Totals is the chance of each total, by the total.
type Totals []float64

// Roll gives the totals of n dice.
func Roll(n int) Totals {
	totals := Totals{1}
	for range n {
		next := make(Totals, len(totals)+Sides)
		for total, p := range totals {
			for face := 1; face <= Sides; face++ {
				next[total+face] += p / Sides
			}
		}
		totals = next
	}
	return totals
}

// AtLeast is the chance that n dice total target or more.
func AtLeast(n, target int) Chance {
	switch {
	case target <= n:
		return 1
	case target > n*Sides:
		return 0
	}
	sum := 0.0
	for _, p := range Roll(n)[target:] {
		sum += p
	}
	return Possible(sum)
}
