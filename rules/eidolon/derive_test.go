package eidolon_test

import (
	"slices"
	"testing"

	"eidolon/rules"
	"eidolon/rules/eidolon"
)

func TestMemoryCap(t *testing.T) {
	for conscience, want := range []int{10, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1} {
		if got := eidolon.MemoryCap(conscience); got != want {
			t.Errorf("Conscience %d caps at %d, want %d", conscience, got, want)
		}
	}
}

func TestAccess(t *testing.T) {
	for shade, want := range map[int][2]int{
		0: {0, 1}, 1: {1, 2}, 2: {1, 3}, 4: {3, 5}, 8: {7, 9}, 9: {8, 9}, 10: {9, 10},
	} {
		if low, high := eidolon.Access(shade); [2]int{low, high} != want {
			t.Errorf("Shade %d has %d to %d, want %v", shade, low, high, want)
		}
	}
}

func TestInvestmentCost(t *testing.T) {
	for v, want := range map[eidolon.Investment]int{
		{Rating: 1}: 5, {Rating: 2}: 15, {Rating: 3}: 30, {Rating: 4}: 50, {Rating: 5}: 75,
		{Range: 20}: 15, {Range: 50}: 75, {Range: 100}: 275, {Rating: 3, Range: 50}: 105,
	} {
		if got := v.Cost(); got != want {
			t.Errorf("%+v costs %d, want %d", v, got, want)
		}
	}
}

func TestConflictLosses(t *testing.T) {
	for _, c := range [][2][]int{{{10, 10, 7, 1}, {0, 0, 3, 6}}, {{18, 12, 9}, {0, 6, 3}}, {{21, 7, 7}, {0, 14, 14}}} {
		if got := eidolon.ConflictLosses(c[0]); !slices.Equal(got, c[1]) {
			t.Errorf("%v lose %v, want %v", c[0], got, c[1])
		}
	}
}

func TestConflictExample(t *testing.T) {
	var got [][4]int
	for _, c := range eidolon.ConflictExample() {
		got = append(got, [4]int{len(c.Faces), c.Pays, c.Total, c.Loses})
	}
	if want := [][4]int{{5, 10, 18, 0}, {4, 5, 12, 6}, {3, 5, 12, 6}, {2, 5, 5, 7}}; !slices.Equal(got, want) {
		t.Errorf("dice, pays, total and loses are %v, want %v", got, want)
	}
}

func TestBestMemoriesAreAccessibleOnes(t *testing.T) {
	text := "conscience: 4\nmemories:\n- a (Love) 1\n- b (Love) 2; shade 5\n- c (Love) 4; shade 6\n- d (Fear) 3; shade 2"
	got := decode(t, text, rules.Options{}).Character.(*eidolon.Ghost).BestMemories()
	if want := []int{2, 0, 0, 0, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestIRememberIsLeftToTheHeading(t *testing.T) {
	for text, want := range map[string]string{
		"I remember the quay": "the quay", "i remember… the quay": "the quay", "I remember, too late": "too late",
		"the quay":         "the quay",
		"I remembered her": "I remembered her", "I remember.": "I remember.", "I remember": "I remember",
	} {
		if got := (eidolon.Memory{Text: text}).Words(); got != want {
			t.Errorf("%q prints %q, want %q", text, got, want)
		}
	}
}
