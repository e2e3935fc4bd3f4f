package pipeline

import (
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format/all"
	"eidolon/internal/format/yaml"
	"eidolon/layout"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

// A script says how to invent its words.
type script struct {
	name        string
	first, last rune     // of the letters
	after       []string // one follows each letter
	maxLetters  int
	space       string
}

var scripts = []script{
	{"Latin", 'a', 'z', []string{""}, 9, " "},
	{"Arabic", 'ا', 'غ', []string{"", "", "ل", "م", "ي"}, 6, " "},
	{"Hebrew", 'א', 'ת', []string{""}, 9, " "},
	{"Devanagari", 'क', 'न', []string{"", "", "ा", "ि", "ी", "े", "ो", "ु", "्र", "ं"}, 4, " "},
	{"Thai", 'ก', 'ฮ', []string{"", "า", "ัน", "ี่", "ุ", "อง"}, 3, ""},
	{"Chinese", '一', '一' + 3500, []string{""}, 3, ""},
	{"Japanese", '一', '一' + 2000, []string{"", "の", "を", "します", "カー"}, 3, ""},
	{"Korean", '가', '가' + 2300, []string{""}, 4, " "},
}

// longestRoster is one character with the most notes, each of the most letters.
func (s script) longestRoster(vocabulary int) string {
	random, words := rand.New(rand.NewPCG(1, 2)), make([]string, vocabulary)
	for i := range words {
		for range 1 + random.IntN(s.maxLetters) {
			words[i] += string(s.first+random.Int32N(s.last-s.first+1)) + s.after[random.IntN(len(s.after))]
		}
	}
	var headings, row strings.Builder
	for n := range rules.MaxEntries {
		var note []rune
		for len(note) < rules.MaxLetters-20 {
			note = append(note, []rune(words[random.IntN(vocabulary)]+s.space)...)
		}
		fmt.Fprintf(&headings, ",Note %d", n+1)
		row.WriteString("," + string(note))
	}
	return "Name,Conscience" + headings.String() + "\nAnn,4" + row.String()
}

func benchmarkPack(b *testing.B, inputs []Input, p PrintOptions) {
	benchmarkPrinting(b, inputs, p, func(p PrintOptions, tables []Table) error {
		_, err := p.Pack(b.Context(), io.Discard, p.Parts(tables))
		return err
	})
}

func benchmarkPrinting(b *testing.B, inputs []Input, p PrintOptions, write func(PrintOptions, []Table) error) {
	p.WriteYAML = yaml.Write
	b.ReportAllocs()
	for b.Loop() {
		p.Fonts, p.Paper = fonts.NewLibrary(fontfiles.Read), layout.Letter
		result, err := Check(b.Context(), inputs, CheckOptions{Fonts: p.Fonts, Formats: all.Formats, HouseRules: true})
		if err != nil || result.Problems.Failed() {
			b.Fatal(err, result)
		}
		if err := write(p, result.Tables()); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkTextAtTheLimit(b *testing.B) {
	for _, vocabulary := range []int{20_000, 1_000_000} {
		for _, s := range scripts {
			b.Run(fmt.Sprintf("%s/%dWords", s.name, vocabulary), func(b *testing.B) {
				benchmarkPack(b, []Input{Bytes("notes.csv", []byte(s.longestRoster(vocabulary)))}, PrintOptions{})
			})
		}
	}
}

func BenchmarkLargePrint(b *testing.B) {
	for _, n := range []int{500, 5000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			inputs := make([]Input, n)
			for i := range inputs {
				seat := fmt.Sprintf("\ntable: %d\nseat: %d\n", 1+i/6, 1+i%6)
				inputs[i] = Bytes(fmt.Sprint(i, ".yaml"), append(samples.Read("ghost.yaml"), seat...))
			}
			benchmarkPack(b, inputs, PrintOptions{LargePrint: true, Covers: true})
		})
	}
}

func BenchmarkKitOf500(b *testing.B) {
	inputs, own := make([]Input, 500), regexp.MustCompile(`(?m)^(name|player):.*`)
	for i := range inputs {
		sample := own.ReplaceAll(samples.Read(games.All[i/6%len(games.All)].Sample), fmt.Append(nil, "$0 ", i))
		seat := fmt.Sprintf("\nslot: %d\ntable: %d\nseat: %d\n", 1+i/252, 1+i%252/6, 1+i%6)
		inputs[i] = Bytes(fmt.Sprint(i, ".yaml"), append(sample, seat...))
	}
	benchmarkPrinting(b, inputs, PrintOptions{Event: "Gloomcon"}, func(p PrintOptions, tables []Table) error {
		_, err := p.Kit(b.Context(), tables)
		return err
	})
}
