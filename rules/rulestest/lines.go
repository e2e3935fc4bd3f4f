package rulestest

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"eidolon/rules"
)

// Lines tests one list of a game, with entries typed on one line.
type Lines struct {
	System *rules.System
	Head   string // YAML for the rest of the character
	Key    string // of the list
	// Entries returns the decoded list, each entry as its parts with "|" between them.
	Entries func(rules.Character) []string
}

// Read returns the line's entries and its problems of spelling, as Found lists them.
func (l Lines) Read(t testing.TB, line string) (entries []string, codes string) {
	t.Helper()
	quoted, err := json.Marshal(line)
	if err != nil {
		t.Fatal(err)
	}
	return l.ReadYAML(t, string(quoted))
}

// ReadYAML is Read for an entry in YAML's own spelling.
func (l Lines) ReadYAML(t testing.TB, entry string) (entries []string, codes string) {
	t.Helper()
	e := Decode(t, l.System, "a.yaml", fmt.Sprintf("name: A\n%s\n%s:\n- %s\n", l.Head, l.Key, entry), rules.Options{})
	spelling := &rules.Decoded{}
	for _, p := range e.Problems {
		if strings.HasPrefix(p.Path, l.Key+".") && !strings.HasPrefix(p.Code, "memory-") {
			spelling.Problems = append(spelling.Problems, p)
		}
	}
	return l.Entries(e.Character), Found(spelling)
}

// Expect checks each line. What is wanted is an error's code, or the entry, then any warning after " ! ".
func (l Lines) Expect(t *testing.T, wanted map[string]string) {
	t.Helper()
	for line, want := range wanted {
		entries, got := l.Read(t, line)
		if got == "" || strings.HasSuffix(got, "?") {
			got = strings.TrimSuffix(strings.Join(entries, " // ")+" ! "+got, " ! ")
		}
		if got != want {
			t.Errorf("%q\ngot  %s\nwant %s", line, got, want)
		}
	}
}

// Joins checks that two valid lines, joined by any separator, give both entries or an error.
// A line is a name in one of the spellings, which have %s for it. A join for which
// ambiguous holds may get a warning instead.
func (l Lines) Joins(t *testing.T, names, spellings []string, ambiguous func(first, between, second string) bool) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			if err := f.Value.Set(value); err != nil {
				t.Fatal(err)
			}
		}
	}
	line := rapid.Custom(func(r *rapid.T) string {
		return fmt.Sprintf(rapid.SampledFrom(spellings).Draw(r, "spelling"), rapid.SampledFrom(names).Draw(r, "name"))
	})
	separator := rapid.SampledFrom([]string{
		"", " ", ",", ", ", ";", "; ", ". ", " and ", ", and ", " or ", " then ", "/", " / ", "&", " & ", "+", " + ",
		" - ", " – ", " | ", " • ", "\n", "\t", "、", "，",
	})
	rapid.Check(t, func(r *rapid.T) {
		first, between, second := line.Draw(r, "first"), separator.Draw(r, "separator"), line.Draw(r, "second")
		last, _ := utf8.DecodeLastRuneInString(first)
		next, _ := utf8.DecodeRuneInString(second)
		if between == "" && unicode.IsLower(last) && unicode.IsLower(next) {
			r.Skip("two words have become one")
		}
		var want []string
		for _, alone := range []string{first, second} {
			entries, codes := l.Read(t, alone)
			if codes != "" || len(entries) != 1 {
				r.Fatalf("%q alone gives %q and %s", alone, entries, codes)
			}
			want = append(want, entries...)
		}
		got, codes := l.Read(t, first+between+second)
		refused := strings.Count(codes, "?") < len(strings.Fields(codes))
		warned := codes != "" && ambiguous != nil && ambiguous(first, between, second)
		if !refused && !warned && fmt.Sprint(got) != fmt.Sprint(want) {
			r.Fatalf("%q gives %q and %q", first+between+second, got, codes)
		}
	})
}
