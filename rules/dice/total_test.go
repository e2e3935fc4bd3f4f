package dice

import (
	"math"
	"testing"
)

func TestAtLeastIsExact(t *testing.T) {
	for _, c := range []struct {
		dice, target int
		want         float64
	}{
		{1, 5, 2. / 6}, {3, 10, 135. / 216}, {4, 15, 575. / 1296}, {5, 10, 7650. / 7776}, {5, 15, 6054. / 7776},
		{5, 20, 2373. / 7776}, {7, 25, .5}, {9, 50, 715. / 10077696}, {8, 50, 0}, {5, 5, 1}, {0, 5, 0},
	} {
		if got := float64(AtLeast(c.dice, c.target)); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("%d dice reach %d with chance %v, want %v", c.dice, c.target, got, c.want)
		}
	}
}

func TestPercentKeeps0And100ForCertainty(t *testing.T) {
	for _, c := range []struct {
		dice, target int
		want         string
	}{{5, 5, "100"}, {4, 5, ">99"}, {100, 101, ">99"}, {3, 10, "63"}, {9, 50, "<1"}, {100, 600, "<1"}, {8, 50, "0"}} {
		if got := AtLeast(c.dice, c.target).Percent(); got != c.want {
			t.Errorf("%d dice against %d print %q, want %q", c.dice, c.target, got, c.want)
		}
	}
}
