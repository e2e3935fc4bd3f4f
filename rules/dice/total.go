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
		totals = totals.plus(die)
	}
	return totals
}

var die = Totals{0, 1. / Sides, 1. / Sides, 1. / Sides, 1. / Sides, 1. / Sides, 1. / Sides}

// plus gives the totals of two independent rolls added together.
func (t Totals) plus(other Totals) Totals {
	sum := make(Totals, len(t)+len(other)-1)
	for total, p := range other {
		sum.add(total, p, t)
	}
	return sum
}

// add mixes in, with chance p, other totals raised by so much.
func (t Totals) add(raised int, p float64, other Totals) {
	if p == 0 {
		return
	}
	t = t[raised:][:len(other)]
	for total, q := range other {
		t[total] += p * q
	}
}

// AtLeast is the chance of target or more.
func (t Totals) AtLeast(target int) Chance {
	var under, over float64
	for total, p := range t {
		if total < target {
			under += p
		} else {
			over += p
		}
	}
	switch {
	case under == 0:
		return 1
	case over == 0:
		return 0
	}
	return Possible(over)
}

// Mean is the average total.
func (t Totals) Mean() float64 {
	mean := 0.0
	for total, p := range t {
		mean += float64(total) * p
	}
	return mean
}

// AtLeast is the chance that n dice total target or more.
func AtLeast(n, target int) Chance { return Roll(n).AtLeast(target) }
