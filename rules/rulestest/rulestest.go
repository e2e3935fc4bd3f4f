// Package rulestest holds what the tests of every game's rules share.
package rulestest

import (
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/rules"
)

// Decode checks the first character of a file, which must itself be readable.
func Decode(t testing.TB, system *rules.System, name, text string, options rules.Options) *rules.Decoded {
	t.Helper()
	systems := []*rules.System{system}
	result := all.Formats.Read(name, []byte(text), format.Options{Systems: systems})
	if len(result.Problems) > 0 {
		t.Fatal(result.Problems)
	}
	return rules.Decode(result.Characters[0], systems, options)
}

// Found lists the problems' codes, warnings with a question mark.
func Found(e *rules.Decoded) string {
	codes := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		codes[i] = p.Code
		if p.Severity == rules.Warning {
			codes[i] += "?"
		}
	}
	return strings.Join(codes, " ")
}

// PrintsOrSaysWhy fails the test if an input holds a character back with no error.
func PrintsOrSaysWhy(t *testing.T, name string, data []byte, options format.Options) {
	t.Helper()
	result := all.Formats.Read(name, data, options)
	heldBack := len(result.Characters) == 0
	for _, v := range result.Characters {
		heldBack = heldBack || v.HasErrors || v.Unreadable
		rules.Decode(v, options.Systems, rules.Options{})
	}
	if heldBack && !result.Problems.Failed() {
		t.Error("a character is held back with no error")
	}
}

// HasEveryRemedy fails the test if a front end lacks words for a remedy.
func HasEveryRemedy(t *testing.T, wording *rules.Wording) {
	t.Helper()
	for remedy := rules.NoRemedy + 1; remedy < rules.RemedyCount; remedy++ {
		if wording.Remedies[remedy] == "" {
			t.Errorf("remedy %d has no words", remedy)
		}
	}
}
