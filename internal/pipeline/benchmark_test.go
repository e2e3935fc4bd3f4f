package pipeline

import (
	"fmt"
	"io"
	"regexp"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format/all"
	"eidolon/internal/format/yaml"
	"eidolon/layout"
	"eidolon/layout/sheet/games"
	"eidolon/samples"
)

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
