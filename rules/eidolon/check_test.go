package eidolon_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/eidolon"
	"eidolon/rules/rulestest"
)

func decode(t *testing.T, text string, options rules.Options) *rules.Decoded {
	t.Helper()
	return rulestest.Decode(t, eidolon.System, "ghost.yaml", "name: Edda\n"+text, options)
}

func ghost(conscience int, ratings ...int) string {
	text := fmt.Sprintf("conscience: %d\nmemories:\n", conscience)
	for _, rating := range ratings {
		text += fmt.Sprintf("- the quay (Joy) %d\n", rating)
	}
	return text
}

func TestRulesAtTheirBoundaries(t *testing.T) {
	legal := ghost(2, 5, 5)
	sensed := func(senses string) string { return ghost(2, 5) + "- the mill (Fear) 5; " + senses }
	for _, c := range []struct{ text, want, strict, house string }{
		{ghost(1, 10), "", "", ""},
		{ghost(5, 6, 1, 1, 1, 1), "", "", ""},
		{ghost(10, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1), "", "", ""},
		{ghost(5, 7, 1, 1, 1), "memory-count? memory-cap", "memory-count memory-cap", "memory-count? memory-cap?"},
		{ghost(2, 6, 5), "memory-points", "memory-points", "memory-points?"},
		{ghost(2, 4, 5), "memory-points-unspent?", "memory-points-unspent", "memory-points-unspent?"},
		{ghost(0), "conscience-zero?", "conscience-zero", "conscience-zero?"},
		{ghost(11, 10), "out-of-range", "out-of-range", "out-of-range"},
		{ghost(-1, 10), "out-of-range", "out-of-range", "out-of-range"},
		{ghost(1, 11), "out-of-range", "out-of-range", "out-of-range"},
		{ghost(2, 11, 1), "out-of-range", "out-of-range", "out-of-range"},
		{legal + "investments:\n- a (size 2, rating 6)", "out-of-range", "out-of-range", "out-of-range"},
		{ghost(2, 9, 0), "out-of-range", "out-of-range", "out-of-range"},
		{sensed("sight 2, taste 3"), "", "", ""},
		{sensed("sight 3, taste 3"), "sense-points", "sense-points", "sense-points?"},
		{sensed("sight 4"), "sense-points-unspent?", "sense-points-unspent", "sense-points-unspent?"},
		{sensed("sight 11"), "out-of-range", "out-of-range", "out-of-range"},
		{legal + "shade: 0\naether: 0", "", "", ""},
		{legal + "shade: 11\naether: -1", "out-of-range out-of-range", "out-of-range out-of-range",
			"out-of-range out-of-range"},
		{legal + "investments:\n- a (size 5, rating 5, 10000 ft)\n- b (size 1, rating 1)", "", "", ""},
		{legal + "investments:\n" + strings.Repeat("- a (size 1, rating 1)\n", 3), "investment-count", "investment-count",
			"investment-count?"},
		{legal + "investments:\n- a (size 2, rating 3)", "investment-size", "investment-size", "investment-size?"},
		{legal + "investments:\n- a (size 6, rating 3)", "out-of-range", "out-of-range", "out-of-range"},
		{legal + "investments:\n- a (size 2, rating 1, 15 ft)", "investment-range", "investment-range", "investment-range"},
		{legal + "investments:\n- a (size 2, rating 1, 10010 ft)", "out-of-range", "out-of-range", "out-of-range"},
		{legal + "interactions:\n- a (+1)\n- b (+3)\n- c", "", "", ""},
		{legal + "interactions:\n- a (+0)\n- b (+4)", "interaction-bonus interaction-bonus",
			"interaction-bonus interaction-bonus", "interaction-bonus? interaction-bonus?"},
	} {
		for options, want := range map[[2]bool]string{{}: c.want, {true, false}: c.strict, {false, true}: c.house} {
			e := decode(t, c.text, rules.Options{Strict: options[0], HouseRules: options[1]})
			if got := rulestest.Found(e); got != want {
				t.Errorf("strict, house rules %v:\n%s\ngives %q, want %q", options, c.text, got, want)
			}
			if waived := options[1] && c.house != c.want; e.HouseRules != waived {
				t.Errorf("strict, house rules %v:\n%s\nis stamped: %v", options, c.text, e.HouseRules)
			}
		}
	}
}

func TestHouseRulesHoldUnderStrict(t *testing.T) {
	if got := rulestest.Found(decode(t, ghost(2, 6, 5),
		rules.Options{Strict: true, HouseRules: true})); got != "memory-points?" {
		t.Errorf("got %q", got)
	}
}

func TestPlayIsAllowedForUnlessStrict(t *testing.T) {
	const lost, told = "forgotten:\n- the mill (Fear) 9; sight 1\n", "chronicle: Held the gate\n"
	invested := func(n int) string { return "investments:\n" + strings.Repeat("- a (size 1, rating 1)\n", n) }
	for _, c := range []struct{ text, want, strict string }{
		{ghost(3, 4, 3) + lost, "", "memory-points-unspent memory-count"},
		{ghost(3, 4, 3) + told, "", "memory-points-unspent memory-count"},
		{ghost(1, 4, 3) + told, "memory-count?", "memory-points-unspent memory-count"},
		{ghost(2, 6, 5) + lost, "memory-points", "memory-points"},
		{ghost(3, 9) + told, "memory-cap", "memory-points-unspent memory-count memory-cap"},
		{ghost(1, 10) + lost + invested(2), "investment-count?", "investment-count"},
		{ghost(1, 10) + lost + invested(3), "investment-count", "investment-count"},
		{ghost(1, 10) + told + invested(2), "investment-count", "investment-count"},
		{ghost(1, 10) + "forgotten: the mill (Fear) 11", "out-of-range", "out-of-range"},
	} {
		for strict, want := range map[bool]string{false: c.want, true: c.strict} {
			if e := decode(t, c.text, rules.Options{Strict: strict}); rulestest.Found(e) != want || e.HouseRules {
				t.Errorf("strict %v:\n%s\ngives %q, want %q", strict, c.text, rulestest.Found(e), want)
			}
		}
	}
}

func TestHintsSayWhatARaiseGives(t *testing.T) {
	for text, want := range map[string]string{
		ghost(3, 5, 5):    "take 1 point from the others",
		ghost(3, 5, 5, 1): "grants no points",
		ghost(2, 10):      "must come down",
	} {
		says := func(p rules.Problem) bool { return strings.Contains(p.Hint, want) }
		if !slices.ContainsFunc(decode(t, text, rules.Options{}).Problems, says) {
			t.Errorf("%s: no hint has %q", text, want)
		}
	}
}

func TestForgottenMemoriesGiveNoDice(t *testing.T) {
	g := sound(t, ghost(1, 4)+"forgotten: the mill (Fear) 6")
	if got := fmt.Sprint(g.Points(), g.BestMemories()); got != "4 [0 4 0 0 0 0]" {
		t.Errorf("got %s", got)
	}
}

func TestAShadeThatWasNotUnderstoodPinsNothing(t *testing.T) {
	if e := decode(t, ghost(1, 10)+"shade: dim", rules.Options{}); e.Pinned() != e {
		t.Errorf("got %v", e.Pinned().Expanded())
	}
}
