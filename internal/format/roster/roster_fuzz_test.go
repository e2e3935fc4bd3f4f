package roster_test

import (
	"os"
	"slices"
	"testing"

	"eidolon/internal/format/all"
	"eidolon/internal/format/roster"
	"eidolon/rules"
	"eidolon/rules/rulestest"
)

// FuzzRoster takes its text as a CSV file and as a worksheet. Nothing may be
// held back from printing without an error that says why.
func FuzzRoster(f *testing.F) {
	for _, c := range slices.Concat(headingCases, csvCases, sheetCases) {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, data := range [][]byte{[]byte(text), workbook(sharedTexts[:2], sheet("", text))} {
			rulestest.PrintsOrSaysWhy(t, "a.csv", data, rosterOptions)
		}
	})
}

// BenchmarkRoster reads 5,000 ghosts with a column for each value.
func BenchmarkRoster(b *testing.B) {
	sample, err := os.ReadFile("../../../samples/roster.csv")
	if err != nil {
		b.Fatal(err)
	}
	var ghosts []*rules.Entry
	for _, v := range all.Formats.Read("a.csv", sample, rosterOptions).Characters {
		ghosts = append(ghosts, rules.Decode(v, rosterOptions.Systems, rules.Options{}))
	}
	ghosts = slices.Repeat(ghosts, 500)[:5000]
	for name, data := range map[string][]byte{"a.csv": roster.WriteCSV(ghosts), "a.xlsx": roster.WriteXLSX(ghosts)} {
		b.Run(name[2:], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if r := all.Formats.Read(name, data, rosterOptions); len(r.Characters) != len(ghosts) {
					b.Fatal(r.Problems)
				}
			}
		})
	}
}
