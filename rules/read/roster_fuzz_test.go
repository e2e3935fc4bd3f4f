package read_test

import (
	"os"
	"slices"
	"testing"

	"eidolon/rules"
	"eidolon/rules/read"
	"eidolon/rules/write"
)

// FuzzRoster takes its text as a CSV file and as a worksheet. Nothing may be
// held back from printing without an error that says why.
func FuzzRoster(f *testing.F) {
	for _, c := range slices.Concat(headingCases, csvCases, sheetCases) {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, data := range [][]byte{[]byte(text), workbook(sharedTexts[:2], sheet("", text))} {
			printsOrSaysWhy(t, "a.csv", data)
		}
	})
}

func printsOrSaysWhy(t *testing.T, name string, data []byte) {
	t.Helper()
	result := read.File(name, data, rosterOptions)
	heldBack := len(result.Characters) == 0
	for _, v := range result.Characters {
		heldBack = heldBack || v.Spoilt || v.Broken
		rules.Decode(v, rosterOptions.Systems, rules.Options{})
	}
	if heldBack && !result.Problems.Failed() {
		t.Error("a character is held back with no error")
	}
}

// BenchmarkRoster reads 5,000 ghosts with a column for each value.
func BenchmarkRoster(b *testing.B) {
	sample, err := os.ReadFile("../../samples/roster.csv")
	if err != nil {
		b.Fatal(err)
	}
	var ghosts []*rules.Entry
	for _, v := range read.File("a.csv", sample, rosterOptions).Characters {
		ghosts = append(ghosts, rules.Decode(v, rosterOptions.Systems, rules.Options{}))
	}
	ghosts = slices.Repeat(ghosts, 500)[:5000]
	for name, data := range map[string][]byte{"a.csv": write.CSV(ghosts), "a.xlsx": write.XLSX(ghosts)} {
		b.Run(name[2:], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if r := read.File(name, data, rosterOptions); len(r.Characters) != len(ghosts) {
					b.Fatal(r.Problems)
				}
			}
		})
	}
}
