package roster_test

import (
	"slices"
	"testing"

	"eidolon/internal/format/roster/rostertest"
	"eidolon/rules/rulestest"
)

// FuzzRoster takes its text as a CSV file. Nothing may be
// held back from printing without an error that says why.
func FuzzRoster(f *testing.F) {
	for _, c := range slices.Concat(headingCases, csvCases) {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rulestest.PrintsOrSaysWhy(t, "a.csv", []byte(text), rostertest.Options)
	})
}
