// Package rostertest is what the tests of CSV files and of workbooks share.
package rostertest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

// A sailor shows that headings need nothing but a game's declaration.
type sailor struct {
	rules.Common
	Knacks struct {
		Wits  knack `key:"wits,required"`
		Brawn knack `key:"brawn"`
	} `key:"knacks,required"`
	Shanties []struct {
		Name   string   `key:"name,required"`
		Rating int      `key:"rating"`
		Voices []string `key:"voices" item:"Voice"`
	} `key:"shanties" item:"Shanty"`
	Omens []string     `key:"omens,long" item:"Omen"`
	Notes []rules.Note `key:"notes" item:"Note"`
}

type knack struct {
	Dice   int    `key:"dice,required,short"`
	Traits string `key:"traits"`
}

func (*sailor) Check(rules.Checker)       {}
func (s *sailor) Normal() rules.Character { return s }
func (*sailor) Derived() any              { return nil }
func (*sailor) Totals() map[string]string { return nil }

// Options know Eidolon and a made-up game, Tides.
var Options = format.Options{Systems: []*rules.System{
	eidolon.System, {Name: "tides", Title: "Tides", Noun: "sailor", New: func() rules.Character { return new(sailor) }},
}}

// An Outcome is what a roster gives, in forms that are short to write.
type Outcome struct {
	Characters []string // those that may print, as JSON with no quotes
	Problems   []string // "code at place", without the games' warnings
	All        string   // everything that could reach the user
	Notes      []string
}

// Read reads a file in one of the formats, and decodes its characters.
func Read(formats format.Formats, options format.Options, name string, data []byte) (o Outcome) {
	result := formats.Read(name, data, options)
	problems := result.Problems
	for _, v := range result.Characters {
		if v.Unreadable {
			continue
		}
		entry := rules.Decode(v, Options.Systems, rules.Options{})
		isWarning := func(p rules.Problem) bool { return p.Severity == rules.Warning }
		problems = append(problems, slices.DeleteFunc(entry.Problems, isWarning)...)
		long, _ := json.Marshal(entry.Expanded()[1:])
		o.All += string(long)
		if !v.HasErrors && !entry.Problems.Failed() {
			o.Characters = append(o.Characters, strings.ReplaceAll(string(long[1:len(long)-1]), `"`, ""))
		}
	}
	problems.Sort()
	for _, p := range problems {
		o.Problems = append(o.Problems, strings.TrimSuffix(p.Code+" at "+p.Where, " at "))
		o.All += fmt.Sprintln(p.Character, p.Quote, p.Message, p.Hint)
	}
	o.Notes = result.Notes
	o.All += fmt.Sprint(result.Notes)
	return o
}

// A Case gives a roster's right result. It may never show "secret".
type Case struct {
	Name, Text string
	Characters []string
	Problems   []string
	Says       string
}

// Check compares an outcome with the case.
func (c Case) Check(t *testing.T, o Outcome) {
	t.Helper()
	if !slices.Equal(o.Characters, c.Characters) {
		t.Errorf("%s: got  %q\nwant %q", c.Name, o.Characters, c.Characters)
	}
	if !slices.Equal(o.Problems, c.Problems) {
		t.Errorf("%s: got  %q\nwant %q\n%.2000s", c.Name, o.Problems, c.Problems, o.All)
	}
	if !strings.Contains(o.All, c.Says) || strings.Contains(o.All, "secret") {
		t.Errorf("%s: want %q and no secret in %.2000s", c.Name, c.Says, o.All)
	}
}

// Formulas is a ghost whose text a spreadsheet would run or change.
func Formulas() []*rules.Decoded {
	ghost := &rules.Value{Kind: rules.Map}
	ghost.Add("name", "=1+1")
	ghost.Add("player", "@Robin")
	ghost.Add("concept", "-2 and sinking")
	ghost.Add("table", "07")
	ghost.Add("conscience", "1")
	ghost.Add("memories", "+the gate (Love) 10; sight 4, hear 6")
	ghost.Add("investments", "Bell (size 2, rating 1)")
	return []*rules.Decoded{rules.Decode(ghost, Options.Systems, rules.Options{})}
}
