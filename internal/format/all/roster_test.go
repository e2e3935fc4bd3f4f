package all_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"eidolon/internal/format/all"
	"eidolon/internal/format/roster"
	"eidolon/internal/format/roster/rostertest"
	"eidolon/internal/format/workbook"
	"eidolon/internal/format/yaml"
	"eidolon/rules"
	"eidolon/samples"
)

func TestRostersReadBackWhateverTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	// A CSV file cannot hold the sign of a damaged letter.
	pieces := slices.DeleteFunc(slices.Clone(awkward), func(s string) bool { return s == "\uFFFD" })
	for range 150 {
		ghosts := []*rules.Decoded{awkwardGhost(t, random, pieces), awkwardGhost(t, random, pieces)}
		wantEqual(t, readBack(t, "a.csv", roster.Write(ghosts)), ghosts)
		wantEqual(t, readBack(t, "a.xlsx", workbook.Write(ghosts)), ghosts)
	}
}

func TestEverySampleReadsBackFromOneRoster(t *testing.T) {
	var all []*rules.Decoded
	for _, name := range samples.Names() {
		for _, e := range readBack(t, name, samples.Read(name)) {
			one := []*rules.Decoded{e}
			wantEqual(t, readBack(t, "a.yaml", yaml.Write(e.Expanded())), one)
			wantEqual(t, readBack(t, "a.csv", roster.Write(one)), one)
			all = append(all, e)
		}
	}
	wantEqual(t, readBack(t, "a.csv", roster.Write(all)), all)
	wantEqual(t, readBack(t, "a.xlsx", workbook.Write(all)), all)
}

func TestFormatByNameAndContent(t *testing.T) {
	type rosterCase rostertest.Case
	type list = []string
	const edda = "name:Edda,conscience:1"
	const text = "Name\tConscience\r\nEdda\t1\r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	book := string(workbook.Write(readBack(t, "a.tsv", []byte(text))))
	const office = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
	for _, c := range []rosterCase{
		{"Unicode text.txt", utf16, list{edda}, nil, ""},
		{"A.TSV", text, list{edda}, nil, ""},
		{"renamed.xlsx", text, list{edda}, nil, ""},
		{"-", text, list{edda}, nil, ""},
		{"-", book, list{edda}, nil, ""},
		{"renamed.csv", book, list{edda}, nil, ""},
		{"-", "# name, conscience, shade\nname: Edda\nconscience: 1", list{edda}, nil, ""},
		{"ghost.txt", "{name: Edda, conscience: 1}", list{edda}, nil, ""},
		{"old.xls", office, nil, list{"syntax"}, "old format"},
		{"locked.xlsx", office + "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00", nil,
			list{"syntax"}, "password"},
		{"a.ods", book, nil, list{"syntax"}, "(.xlsx)"},
		{"a.numbers", book, nil, list{"syntax"}, "(.xlsx)"},
		{"a.docx", book, nil, list{"syntax"}, "word processor"},
		{"cut.xlsx", book[:len(book)/2], nil, list{"syntax"}, "damaged"},
	} {
		rostertest.Case(c).Check(t, rostertest.Read(all.Formats, rostertest.Options, c.Name, []byte(c.Text)))
	}
}

// BenchmarkRoster reads 5,000 ghosts with a column for each value.
func BenchmarkRoster(b *testing.B) {
	sample, err := os.ReadFile("../../../samples/roster.csv")
	if err != nil {
		b.Fatal(err)
	}
	var ghosts []*rules.Decoded
	for _, v := range all.Formats.Read("a.csv", sample, rostertest.Options).Characters {
		ghosts = append(ghosts, rules.Decode(v, rostertest.Options.Systems, rules.Options{}))
	}
	ghosts = slices.Repeat(ghosts, 500)[:5000]
	for name, data := range map[string][]byte{"a.csv": roster.Write(ghosts), "a.xlsx": workbook.Write(ghosts)} {
		b.Run(name[2:], func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if r := all.Formats.Read(name, data, rostertest.Options); len(r.Characters) != len(ghosts) {
					b.Fatal(r.Problems)
				}
			}
		})
	}
}
