package fonts

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func sameGlyph(a, b *Glyph) bool { return *a == *b }

func TestSyllablesAreShapedAsInTheirPhrase(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{
		"ก", "ป", "ฤ", "ๅ", "ญู", "น้ำ", "ที่", "เ", "ไ", "า", "ฐุ", "山", "の", "か\u3099", "ー", "。", "김", "！",
	}
	for range 2000 {
		text := ""
		for range 6 {
			text += pieces[random.IntN(len(pieces))]
		}
		var got, want []*Glyph
		for run := range shaper.Runs(Serif, text, false) {
			got = append(got, run.Glyphs...)
		}
		for _, run := range shaper.word(Serif, text, false).runs {
			want = append(want, run.Glyphs...)
		}
		if !slices.EqualFunc(got, want, sameGlyph) {
			t.Fatalf("%+q changes when it is shaped in syllables", text)
		}
	}
}

func TestTheSheetsSignsAreDejaVus(t *testing.T) {
	l := shaper.library
	if err := l.open(&l.symbols); err != nil {
		t.Fatal(err)
	}
	for _, r := range sheetSigns {
		got, want := shaper.word(Sans, string(r), false).runs[0].Glyphs, l.glyphs(&l.symbols, []rune{r}, false, false)
		if sourceOf(t, shaper, Sans, string(r)) != &l.signs || !slices.EqualFunc(got, want, sameGlyph) {
			t.Errorf("%c differs, or comes from a whole file", r)
		}
	}
}
