package sheet

import (
	"strings"
	"testing"
)

func TestProseKeepsNumbersWithTheirWords(t *testing.T) {
	for text, want := range map[string]string{
		"Pay *5 Æ* for 2 dice, whenever":          "Pay~5~Æ for 2~dice, whenever",
		"Shade 9 has *11 − Conscience* at most.":  "Shade~9 has 11~−~Conscience at~most.",
		" drop 1 Conscience (10 Æ), then nullify": "drop 1~Conscience (10~Æ), then~nullify",
		"the ghost's diary, regardless":           "the ghost’s diary, regardless",
	} {
		if got := strings.ReplaceAll(Prose(TextSize, text).String(), noBreak, "~"); got != want {
			t.Errorf("Prose(%q) = %q, want %q", text, got, want)
		}
	}
}
