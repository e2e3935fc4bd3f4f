package rules_test

import (
	"strings"
	"testing"

	"eidolon/rules"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{
		"4": 4, "+4": 4, "04": 4, "4.0": 4, "4,00": 4, "−4": -4, "４２": 42, "𝟒𝟐": 42, "④": 4,
		strings.Repeat("9", 30): rules.MaxNumber + 1,
	} {
		if got, mistake := rules.ParseNumber("N", text); got != want || mistake != nil {
			t.Errorf("%s is %d, %v", text, got, mistake)
		}
	}
	for _, text := range []string{
		"", "four", "4.5", "1,000", "1.000", "4 2", "4²", "²4", "⁴²", "4₂", "4②", "4½", "⒈0", "4⑩",
	} {
		if got, mistake := rules.ParseNumber("N", text); mistake == nil {
			t.Errorf("%q is read as %d", text, got)
		}
	}
}

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		" a \t b\u00a0c ":       "a b c",
		"Zoe\u0308\u200b":       "Zoë",
		"a\r\n\r\nb\n":          "a\n\nb",
		"Edda\uFFFC Moss\uFFFC": "Edda Moss",
		"\uF0B7\tCall the fog":  "• Call the fog",
		"می\u200cروم":           "می\u200cروم",
	} {
		if got := rules.Clean(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestTooLongCountsLettersOfAnySize(t *testing.T) {
	for _, letter := range []string{"a", "é", "山", "👻"} {
		most := strings.Repeat(letter, rules.MaxLetters)
		if rules.TooLong(most) || !rules.TooLong(most+"a") {
			t.Errorf("the limit is wrong for %s", letter)
		}
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{"Jyo": "Joy", "saddness": "Sadness", "Hope": "", "x": ""} {
		if got, _ := rules.Nearest(typed, []string{"Joy", "Sadness"}); got != want {
			t.Errorf("%s is nearest %q, want %q", typed, got, want)
		}
	}
}

func TestFirstFew(t *testing.T) {
	things := []string{"a", "b", "c", "d"}
	if got := rules.FirstFew(things, 2) + "; " + rules.FirstFew(things, 4); got != "a, b and 2 more; a, b, c and d" {
		t.Error(got)
	}
}

// Clean has a short cut for text that needs nothing done. A carriage return rules it out.
func TestCleanShortCutChangesNothing(t *testing.T) {
	befores := []string{"", "e", "\u0627", "\u1100", "\uAC00", "\u304B", "\u0915", "\u05D1\u05BC", "a\n", "a "}
	for r := range rune(0x10000) {
		for _, before := range befores {
			text := before + string(r) + "x"
			if quick, whole := rules.Clean(text), rules.Clean(text+"\r"); quick != whole {
				t.Fatalf("%+q gives %+q, want %+q", text, quick, whole)
			}
		}
	}
}
