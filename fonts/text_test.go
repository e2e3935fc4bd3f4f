package fonts

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"eidolon/fonts/fontfiles"
)

var world = []string{
	"山田 花子", "ひらがな、カタカナー。", "김민준", "ليلى حداد", "مُحَمَّد ١٢٣؟", "می\u200cخواهم", "שָׁלוֹם (שרה)",
	"प्रिया शर्मा।", "สมชาย น้ำผึ้ง", "👻 ※ ≥ ♪ → ✓ ★", "👨\u200d👩\u200d👧 👍🏽 🇯🇵 ❤️ 1️⃣", "Ọ̀ṣun x̣ Ɓello", "Արամ ნინო",
}

func newShaper() *Shaper { return NewLibrary(fontfiles.Read).NewShaper() }

var shaper = newShaper()

func sourceOf(t *testing.T, shaper *Shaper, f Face, grapheme string) *source {
	t.Helper()
	s, err := shaper.library.sourceFor(f, grapheme)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func glyphsOf(shaper *Shaper, f Face, text string, rightToLeft bool) []Glyph {
	var letters []Glyph
	for run := range shaper.Runs(f, text, rightToLeft) {
		for _, letter := range run.Glyphs {
			letters = append(letters, *letter)
		}
	}
	return letters
}

func TestEveryFacePrintsEveryScript(t *testing.T) {
	for _, text := range world {
		if r, missing := shaper.Missing(text); missing {
			t.Errorf("%s: %U is missing", text, r)
		}
		for _, f := range Faces {
			for _, rightToLeft := range []bool{false, true} {
				got, width := "", 0
				for run := range shaper.Runs(f, text, rightToLeft) {
					got, width = got+run.Text, width+run.Width
				}
				if got != text || math.Abs(float64(width)/Em-shaper.Width(f, text)) > .01 {
					t.Errorf("%s sets %q, %v wide, as %q, %v wide", f.Name(), text, shaper.Width(f, text), got, width)
				}
			}
		}
	}
}

func TestMissing(t *testing.T) {
	for text, want := range map[string]rune{
		"two\nlines": 0, "Zoë\n山田": 0, "Edda 𓀀 𓀁": 0x13000, "山\t田": '\t', "a\x1b": 0x1B, "a\u0085": 0x85,
		"logo \uF8FF": 0xF8FF, "lost \uFFFD": 0xFFFD, "bad \xff": 0xFFFD, "a\U0001E8D0": 0x1E8D0, "ᚠ": 'ᚠ',
		"سب𓀀a": 0x13000, "ש𓀀של": 0x13000,
	} {
		if r, missing := shaper.Missing(text); r != want || missing != (want != 0) {
			t.Errorf("Missing(%q) = %U, %v; want %U", text, r, missing, want)
		}
	}
}

// The glyphs are those that HarfBuzz 6's hb-shape gives. go-text misshapes some
// builds of these fonts without a word, so a new build must pass this.
func TestShapingMatchesHarfBuzz(t *testing.T) {
	for text, want := range map[string][]int{
		"ليلى":            {717, 1492, 667},
		"حداد":            {214, 46, 215, 417},
		"مُحَمَّد":        {215, 1161, 773, 291, 419, 235, 771},
		"لا":              {704},
		"می\u200cخواهم":   {770, 481, 46, 1468, 645, 3, 1494, 771},
		"بـــب":           {101, 606, 606, 606, 102},
		"प्रिया":          {607, 274, 51, 66},
		"क्षत्रिय":        {179, 607, 269, 51},
		"น้ำ":             {71, 59, 49, 86},
		"👨\u200d👩\u200d👧": {1483},
	} {
		parts, _ := shaper.library.parts(Serif, text, false)
		if len(parts) != 1 {
			t.Errorf("%s is shaped in %d parts", text, len(parts))
			continue
		}
		var got []int
		for _, glyph := range parts[0].source.shape([]rune(text), false).Info {
			got = append(got, int(glyph.Glyph))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has glyphs %v, want %v", text, got, want)
		}
	}
}

func TestGraphemesKeepJoinedEmojiWhole(t *testing.T) {
	want := []string{"a", "👻", "👨\u200d👩\u200d👧", "👩🏽\u200d🚀", "🇯🇵", "🇰🇷", "ọ̀", "\xff", "ه\u200d"}
	if got := Graphemes(strings.Join(want, "")); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestBracketsTurnRoundRightToLeft(t *testing.T) {
	for _, pair := range []string{"()", "[]", "«»", "<>"} {
		open, closing := glyphsOf(shaper, Sans, pair, true)[0], []rune(pair)[1]
		want := shaper.library.glyphs(sourceOf(t, shaper, Sans, string(closing)), []rune{closing}, false, false)[0]
		if open.Outline != want.Outline || open.Rune == closing {
			t.Errorf("the first of %s is not drawn as the second", pair)
		}
	}
}

func TestAMarkWithNoComposedFormSitsOnItsLetter(t *testing.T) {
	if marked, bare := shaper.Width(Serif, "ọ̀"), shaper.Width(Serif, "ọ"); marked != bare {
		t.Errorf("the mark changes the width from %v to %v", bare, marked)
	}
	for _, text := range []string{"ọ̀", "o" + strings.Repeat("\u0301", 100)} {
		top := 0
		for _, letter := range glyphsOf(shaper, Serif, text, false) {
			for _, p := range letter.Outline.Points() {
				top = max(top, p.Y)
			}
		}
		if top < 600 || top > 1400 {
			t.Errorf("%.9q reaches %d", text, top)
		}
	}
}

// area is roughly the ink of the letters.
func area(letters []Glyph) float64 {
	sum := 0
	for _, letter := range letters {
		points, first := letter.Outline.Points(), 0
		for i, p := range points {
			next := i + 1
			if p.Last {
				next, first = first, next
			}
			sum += p.X*points[next].Y - p.Y*points[next].X
		}
	}
	return math.Abs(float64(sum)) / 2
}

func TestBoldHasMoreInk(t *testing.T) {
	for _, text := range []string{"山田", "김민준", "ليلى", "שרה", "प्रिया", "สมชาย", "✓", "Արամ"} {
		regular, bold := area(glyphsOf(shaper, Serif, text, false)), area(glyphsOf(shaper, SerifBold, text, false))
		if bold < 1.25*regular {
			t.Errorf("%s has %.0f in bold and %.0f in regular", text, bold, regular)
		}
	}
}

func TestFontsOpenOnlyWhenNeeded(t *testing.T) {
	opened := 0
	shaper := NewLibrary(func(path string) ([]byte, error) {
		opened++
		return fontfiles.Read(path)
	}).NewShaper()
	for _, c := range []struct {
		text   string
		opened int
	}{{"Zoë “Łucja”\nNguyễn Ελένη Фёдор", 0}, {"ليلى، حداد", 1}, {"山田、ひー", 2}, {"👻", 3}} {
		shaper.Missing(c.text)
		shaper.Width(Serif, c.text)
		if opened != c.opened {
			t.Errorf("%d fonts are open after %s, want %d", opened, c.text, c.opened)
		}
	}
}

func TestPlainTextAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { shaper.Width(Serif, "Zoë Łucja"); shaper.Missing("Zoë Łucja") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestManyGoroutinesShapeAlike(t *testing.T) {
	text := strings.Join(world, " ")
	want := glyphsOf(shaper, SerifBold, text, false)
	shaper := newShaper()
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if !slices.Equal(glyphsOf(shaper, SerifBold, text, false), want) {
				t.Error("the letters differ")
			}
		})
	}
	group.Wait()
}

func TestOnlyOwnLettersArePlain(t *testing.T) {
	for _, r := range slices.Concat(subsetLetters[:]...) {
		if !mayBeOwn(r) || !mayStartOwn(string(r)[0]) {
			t.Errorf("%U is in a cut, but would be shaped", r)
		}
	}
}

func TestAWordIsShapedOnceForAllFacesOfAWeight(t *testing.T) {
	for _, text := range []string{"ليلى", "שרה", "प्रिया", "สมชาย", "山"} {
		shaper := newShaper()
		checked := shaper.shaped(Sans, piece{text: text}, false).runs
		drawn := shaper.shaped(Serif, piece{text: text}, isRightToLeft(text)).runs
		if &checked[0] != &drawn[0] {
			t.Errorf("%s is shaped twice", text)
		}
	}
}

func isRightToLeft(text string) bool { return strings.ContainsFunc(text, IsRightToLeft) }

func TestWordsShareTheirGlyphs(t *testing.T) {
	a, b := shapedWhole(Serif, "שלום", true).runs[0], shapedWhole(Serif, "שלוש", true).runs[0]
	if a.Glyphs[0] != b.Glyphs[0] {
		t.Error("each word has an outline of its own for the same letter")
	}
}

func TestEveryFontHasItsLicence(t *testing.T) {
	licences, _ := os.ReadDir("licences")
	for _, folder := range []string{"faces", "fallback"} {
		entries, _ := fontfiles.FS.ReadDir(folder)
		for _, entry := range entries {
			name := strings.Replace(entry.Name(), "wqy-microhei", "WenQuanYiMicroHei", 1)
			if !slices.ContainsFunc(licences, func(l os.DirEntry) bool {
				family, _, _ := strings.Cut(l.Name(), "-")
				return strings.HasPrefix(name, family)
			}) {
				t.Errorf("%s has no licence", entry.Name())
			}
		}
	}
}

// Every word is new, and is checked, measured and drawn as on a sheet.
func BenchmarkNewWords(b *testing.B) {
	for name, first := range map[string]rune{"Arabic": 'ب', "Hebrew": 'א', "Hindi": 'क', "Thai": 'ก', "Chinese": '一'} {
		random, letters := rand.New(rand.NewPCG(1, 2)), make([]rune, 20_000)
		for i := range letters {
			letters[i] = first + random.Int32N(18)
			if i%7 == 6 {
				letters[i] = ' '
			}
		}
		text := string(letters)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				shaper := newShaper()
				shaper.Missing(text)
				shaper.Width(Serif, text)
				glyphsOf(shaper, Serif, text, isRightToLeft(text))
			}
		})
	}
}
