package ephemera_test

import (
	"fmt"
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/ephemera"
	"eidolon/rules/rulestest"
)

var influenceLines = rulestest.Lines{
	System: ephemera.System, Head: "rank: 6", Key: "influences",
	Entries: func(c rules.Character) (entries []string) {
		for _, x := range c.(*ephemera.Being).Influences {
			entries = append(entries, fmt.Sprintf("%s|%s|%s", x.Name, x.Level, x.Text))
		}
		return entries
	},
}

func TestLevelsLeftOverInAnInfluence(t *testing.T) {
	influenceLines.Expect(t, map[string]string{
		"High places (Low)":                        "High places|Low|",
		"Sky-high winds: Low":                      "Sky-high winds|Low|",
		"Doors Low, Rain (High)":                   "Doors Low, Rain|High| ! stray-figures?",
		"Catch-22 (Low)":                           "Catch-22|Low|",
		"Cats (Low) jumps sky-high":                "Cats|Low|jumps sky-high",
		"Tides (High): floods a cellar (low cost)": "Tides|High|floods a cellar (low cost)",
		"Tides (High): floods the Thames (Low)":    "Tides|High|floods the Thames (Low) ! stray-figures?",
		"Tides, high and low (Medium)":             "Tides, high and low|Medium| ! stray-figures?",
		"Ledgers (Low), Doors (High), Rain (High)": "stray-figures",
		"Ledgers: Low, Doors: High":                "stray-figures",
		"Ledgers (Low): knows debts; Doors (High)": "stray-figures",
		"Ledgers (Low): sums doors (High): opens":  "stray-figures",
	})
}

func TestJoinedLinesGiveTwoEntriesOrAnError(t *testing.T) {
	influenceLines.Joins(t,
		[]string{"Ledgers", "cold iron", "Will-o'-the-wisps", "Cats (big)", "Room 12", "山"},
		[]string{"%s (Low)", "%s(high).", "%s (2)", "%s: High", "%s - Medium", "%s, Low", "%s (Med): knows debts"},
		// A description may name costs, and a name may be "Tides, high and low".
		func(first, between, second string) bool {
			described := strings.HasSuffix(first, "debts") || strings.ContainsAny(between, "-–") && second[0] == 'c'
			unbracketed := strings.HasSuffix(first, "- Medium") || strings.HasSuffix(first, ", Low")
			return described || unbracketed && strings.Contains(second, ")")
		})
}
