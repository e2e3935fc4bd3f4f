package dice

import (
	"math"
	"testing"
)

func TestTiredSetsMatchKnownFigures(t *testing.T) {
	for rolled, want := range []float64{.673456, .261538, .090390} {
		if got := Tired([]int{5, 3, 2, 2, 3}, rolled).AtLeast(50); math.Abs(float64(got)-want) > 5e-7 {
			t.Errorf("after %d Trials: %v, want %v", rolled, got, want)
		}
	}
	for _, c := range []struct {
		sets           []int
		rolled, target int
		want           float64
	}{
		{[]int{5, 3, 2, 2, 1}, 0, 50, .259984},
		{[]int{5, 4}, 0, 50, 715. / 10077696},
		// A lone die that is out stays out: an empty set is not all sixes.
		{[]int{1}, 1, 1, 5. / 6},
		{[]int{1}, 2, 6, 25. / 36 / 6},
		// Both dice roll sixes, or the one that is left does and then the lost one.
		{[]int{2}, 1, 12, (25. + 10) / 36 / 36},
		{[]int{30, 30, 30, 10}, 0, 600, math.Pow(6, -100)},
	} {
		if got := float64(Tired(c.sets, c.rolled).AtLeast(c.target)); math.Abs(got/c.want-1) > 2e-6 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestOnlyCertaintyIsNoughtOrAHundred(t *testing.T) {
	hundred := []int{30, 30, 30, 10}
	for _, c := range []struct {
		sets           []int
		rolled, target int
		want           string
	}{
		{[]int{5, 3}, 0, 49, "0"}, {[]int{5, 3}, 2, 48, "<1"}, {[]int{5, 3}, 2, 49, "0"},
		{hundred, 0, 100, "100"}, {hundred, 0, 101, ">99"}, {hundred, 2, 600, "<1"}, {hundred, 2, 601, "0"},
		{hundred, 1, 1, ">99"}, // every die may be out
		{nil, 0, 1, "0"},
	} {
		if got := Tired(c.sets, c.rolled).AtLeast(c.target).Percent(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestTiredChancesAddUpToOne(t *testing.T) {
	for n := range 31 {
		for rolled := range 3 {
			sum := 0.0
			for _, p := range Tired([]int{n}, rolled) {
				sum += p
			}
			if math.Abs(sum-1) > 1e-12 {
				t.Errorf("%d dice after %d Trials: %v", n, rolled, sum)
			}
		}
	}
}

func BenchmarkTiredHundredDice(b *testing.B) {
	for b.Loop() {
		Tired([]int{30, 20, 10, 10, 10, 5, 5, 4, 3, 2, 1}, 2)
	}
}
