package fonts

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func sameGlyph(a, b *Glyph) bool { return *a == *b }

// shapedWhole shapes text in one go, as if it were a single piece.
func shapedWhole(f Face, text string, rightToLeft bool) *shapedPiece {
	return shaper.shaped(f, piece{text: text}, rightToLeft)
}

// checkPieces compares a word's glyphs with those of the word shaped whole.
func checkPieces(t *testing.T, word string) {
	t.Helper()
	if _, missing := shaper.Missing(word); missing != (shapedWhole(Sans, word, false).missing != nil) {
		t.Errorf("%+q is printable only whole, or only in pieces", word)
	} else if _, inLong := shaper.Missing(strings.Repeat("a ", 512) + word); inLong != missing {
		t.Errorf("%+q is printable only in a long text, or only in a short one", word)
	} else if missing {
		return
	}
	for _, f := range []Face{Serif, SerifBold} {
		var got, want []*Glyph
		for run := range shaper.Runs(f, word, isRightToLeft(word)) {
			got = append(got, run.Glyphs...)
		}
		whole := shapedWhole(f, word, isRightToLeft(word))
		for _, run := range whole.runs {
			want = append(want, run.Glyphs...)
		}
		if !slices.EqualFunc(got, want, sameGlyph) || shaper.sumWidths(f, word) != shapedWhole(f, word, false).width {
			t.Errorf("in %s, %+q changes when it is shaped in pieces", f.Name(), word)
		}
	}
}

// between lists the runes of ranges, each given as its first and last.
func between(ranges ...rune) (runes []rune) {
	for pair := range slices.Chunk(ranges, 2) {
		for r := pair[0]; r <= pair[1]; r++ {
			runes = append(runes, r)
		}
	}
	return runes
}

var wordCount = flag.Int("words", 1500, "random words to try for each alphabet")

// Each alphabet is runes that the fonts have rules for, or a script's block. Arabic's leaves out the
// signs that go before a number, since a whole word loses the join of the letter after one.
func TestPiecesAreShapedAsInTheirWord(t *testing.T) {
	alphabets := [][]rune{
		between(0x621, 0x64A), between(0x621, 0x652), between(0x606, 0x6DC, 0x6DE, 0x6FF),
		[]rune("األلللحىمهہدرزءـبکڵَّٰ\u200c\u200d،"),
		between(0x5D0, 0x5EA), between(0x5B0, 0x5BC, 0x5D0, 0x5EA), between(0x591, 0x5F4),
		between(0x904, 0x94D), between(0x900, 0x97F), []rune("कषरतदझइअ््््िीुेंँ़॒॑ॆ\u200c\u200d।"),
		between(0xE01, 0xE5B), []rune("กปฤๅญฐนูุ้ำี่เไา"), between(0x531, 0x58A), between(0x10A0, 0x10FF),
		between(' '+1, 0x52F, 0x1E00, 0x2BFF), []rune("山のか\u3099ー。김！a1“ọ\u0300👍🏽👩\u200d🚀🇯🇵❤\ufe0f\u20e3"),
		[]rune("山a1.“ọ👍ببرשאक्ािกี"),
	}
	for i, alphabet := range alphabets {
		random := rand.New(rand.NewPCG(1, uint64(i)))
		for range *wordCount {
			word := make([]rune, 2+random.IntN(6))
			for i := range word {
				word[i] = alphabet[random.IntN(len(alphabet))]
			}
			checkPieces(t, string(word))
		}
	}
	for _, word := range []string{"اللّٰه", "عبداللّٰه", "واللّٰہ", "لىم", "بلحى", "لاه", "بلاه", "رَا"} {
		checkPieces(t, word)
	}
}

func TestALetterUnderHundredsOfMarksIsDrawnOrNamed(t *testing.T) {
	for _, word := range []string{"سم", "של", "कम"} {
		for _, marks := range []string{"\u064E", "\u05B8", "\u0902"} {
			text, drawn := word+strings.Repeat(marks, 3000)+"\u200ca", ""
			for run := range shaper.Runs(Serif, text, false) {
				drawn += run.Text
			}
			if r, missing := shaper.Missing(text); missing == (drawn == text) || missing && !strings.ContainsRune(text, r) {
				t.Errorf("%s with %+q: %U is said to be missing, and %d bytes are drawn", word, marks, r, len(drawn))
			}
		}
	}
}

func TestAnAddedFontKeepsJoiningWordsWhole(t *testing.T) {
	var got []string
	for _, p := range pieces("ليلى שרה प्रिया 山田", true) {
		got = append(got, p.text)
	}
	if want := []string{"ليلى", " ", "שרה", " ", "प्रिया", " ", "山", "田"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheSheetsSignsAreDejaVus(t *testing.T) {
	l := shaper.library
	if err := l.open(&l.symbols); err != nil {
		t.Fatal(err)
	}
	for _, r := range sheetSigns {
		got, want := shapedWhole(Sans, string(r), false).runs[0].Glyphs, l.glyphs(&l.symbols, []rune{r}, false, false)
		if sourceOf(t, shaper, Sans, string(r)) != &l.signs || !slices.EqualFunc(got, want, sameGlyph) {
			t.Errorf("%c differs, or comes from a whole file", r)
		}
	}
}
