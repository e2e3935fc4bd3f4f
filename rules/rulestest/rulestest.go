// Package rulestest holds what the tests of every game's rules share.
package rulestest

import (
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/read"
)

// Decode checks the first character of a file, which must itself be readable.
func Decode(t testing.TB, system *rules.System, name, text string, options rules.Options) *rules.Entry {
	t.Helper()
	systems := []*rules.System{system}
	result := read.File(name, []byte(text), read.Options{Systems: systems})
	if len(result.Problems) > 0 {
		t.Fatal(result.Problems)
	}
	return rules.Decode(result.Characters[0], systems, options)
}

// Found lists the problems' codes, warnings with a question mark.
func Found(e *rules.Entry) string {
	codes := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		if codes[i] = p.Code; p.Severity == rules.Warning {
			codes[i] += "?"
		}
	}
	return strings.Join(codes, " ")
}
