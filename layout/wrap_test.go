package layout

import (
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
)

var shaper = fonts.NewLibrary(fontfiles.Read).NewShaper()

func textsOf(lines []Para) []string {
	var texts []string
	for _, line := range lines {
		texts = append(texts, line.String())
	}
	return texts
}

func TestWrapBreaksWhereEachScriptAllows(t *testing.T) {
	for _, c := range []struct{ text, room, want string }{
		{"the last ferry leaving", "the last ferry l", "the last ferry|leaving"},
		{"one\ntwo\n\nthree", "one two three", "one|two||three"},
		{"a half-remembered name", "remembered name", "a half-|remembered name"},
		{"a mmmmmmmmmm b", "mmmmm", "a|mmmmm|mmmmm|b"},
		{"一二三四五六七", "一二三", "一二三|四五六|七"},
		{"一二三。四「五」", "一二三", "一二|三。四|「五」"},
		{"김민준 이서연", "김민준 이서", "김민준|이서연"},
		{"ฉันจำได้ว่าเรือข้ามฟาก", "ฉันจำได้ว่าเรื", "ฉันจำได้ว่า|เรือข้ามฟาก"},
		{"שרה כהן לוי", "שרה כהן ל", "שרה כהן|לוי"},
		{"👨\u200d👩\u200d👧👍🏽🇯🇵", "i", "👨\u200d👩\u200d👧|👍🏽|🇯🇵"},
		{"هەڵوەشاندنەوەیکارەکان", "هەڵوەشاندنەوەیکارەکا", "هەڵوەشاندنەوەیکارەکا|ن"},
		{"क्षत्रि", "i", "क्ष|त्रि"},
	} {
		lines := Wrap(shaper, Para{Serif(10, c.text)}, Serif(10, c.room).Width(shaper))
		if got := strings.Join(textsOf(lines), "|"); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestFillReturnsTheRestInItsStyles(t *testing.T) {
	word := Sans(10, "aaa").Width(shaper)
	p := Para{Sans(10, "aaa aaa aaa aaa "), SansBold(10, "aaa")}
	lines, rest := Measure{Shaper: shaper, Width: 2.5 * word, Lines: 2, Last: word}.Fill(p)
	if !slices.Equal(textsOf(lines), []string{"aaa aaa", "aaa"}) ||
		!slices.Equal(rest, Para{Sans(10, "aaa "), SansBold(10, "aaa")}) {
		t.Errorf("got %q, then %v", textsOf(lines), rest)
	}
}

func TestThaiNamesOutsideTheDictionaryKeepTheirVowels(t *testing.T) {
	const text = "ณัฐฐิญาเกษมไพโรจน์แก้วกัลยาณ์"
	for _, at := range thaiBreaks(shaper, text) {
		if !mayStartThaiWord(text, at) {
			t.Errorf("a break after %s", text[:at])
		}
	}
}

func TestThaiWithNoDictionaryIsAnErrorThatLeavesNoTrace(t *testing.T) {
	const text = "เรือข้ามฟากฉันจำได้ว่า"
	offline := fonts.NewLibrary(func(string) ([]byte, error) { return nil, fs.ErrNotExist }).NewShaper()
	appendLineBreaks(nil, offline, text)
	if offline.Err() == nil {
		t.Error("there is no error")
	}
	if breaks := appendLineBreaks(nil, shaper, text); len(breaks) < 2 {
		t.Errorf("with the dictionary, it breaks only at %v", breaks)
	}
}

var vocabulary = strings.Fields(`the ferry half-remembered Zoë Łucja Nguyễn Ελένη Фёдор Ọ̀ṣun
	1923 3.5% ( ) [a] “so” , — !
	山田花子 最後のフェリー。 「母」 김민준 ليلى حداد مُحَمَّد ١٢٣ «الضباب» שרה שָׁלוֹם (בת
	प्रिया क्षत्रिय สมชาย เรือข้ามฟาก น้ำ 👻 👍🏽 🇯🇵 ✓ ※` +
	" می\u200cخواهم 👨\u200d👩\u200d👧")

func randomPara(random *rand.Rand) Para {
	var p Para
	for range 1 + random.IntN(4) {
		text := ""
		for range random.IntN(12) {
			text += strings.Repeat(vocabulary[random.IntN(len(vocabulary))], 1+random.IntN(20)/19*random.IntN(30))
			text += []string{" ", " ", " ", " ", " ", "", "", "\n"}[random.IntN(8)]
		}
		p = append(p, Style{fonts.Faces[random.IntN(4)], float64(7 + random.IntN(10))}.span(text))
	}
	return p
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	random := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		p := randomPara(random)
		m := Measure{
			Shaper: shaper, Width: 70 + 300*random.Float64(), Lines: random.IntN(4),
			Hang: 15 * random.Float64(), First: 20 * random.Float64(), Last: 20 * random.Float64(),
		}
		printed := ""
		for rest, boxes := p, 0; !rest.Empty(); boxes++ {
			var lines []Para
			lines, rest = m.Fill(rest)
			if m.Lines > 0 && len(lines) > m.Lines {
				t.Fatalf("%d lines in %+v", len(lines), m)
			}
			for i, line := range lines {
				room := m.Width - m.Hang
				if i == 0 {
					room = m.Width - m.First
				}
				if i == len(lines)-1 && !rest.Empty() {
					room -= m.Last
				}
				checkLine(t, line, room)
				printed += line.String()
			}
			if boxes == 5 {
				m.Lines = 0 // a word may be waiting for a line with nothing taken from it
			}
		}
		if squeeze(printed) != squeeze(p.String()) {
			t.Fatalf("%q became %q in %+v", p.String(), printed, m)
		}
	}
}

// checkLine puts a line down, and wants it within its room with no text over another.
func checkLine(t *testing.T, line Para, room float64) {
	t.Helper()
	d := Drawing{Shaper: shaper}
	if end := d.Put(0, 0, line...); end > room+1e-4 {
		t.Fatalf("%q is %v wide, with room for %v", line.String(), end, room)
	}
	if first, _ := utf8.DecodeRuneInString(line.String()); unicode.IsMark(first) || first == '\u200d' {
		t.Fatalf("%q starts in the middle of a letter", line.String())
	}
	end := 0.0
	for _, text := range fromLeft(d.Texts) {
		if text.X < end-1e-4 {
			t.Fatalf("%q overprints in %q", text.Text, line.String())
		}
		end = text.X + text.Width(shaper)
	}
}

// The texts are as long as a value may be.
func BenchmarkWrap(b *testing.B) {
	for name, phrase := range map[string]string{
		"English": "the last ferry leaving ", "OneWord": "m", "Chinese": "一二三四五六七八九十",
		"Arabic": "أتذكر آخر عبّارة غادرت الميناء ", "OneArabicWord": "ب", "Thai": "ฉันจำได้ว่าเรือข้ามฟาก",
		"TwoDirections": "א a ",
	} {
		p := Para{Serif(10, strings.Repeat(phrase, 20000/utf8.RuneCountInString(phrase)))}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Wrap(shaper, p, 300)
			}
		})
	}
}

func TestALongWordFillsEachLine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, alphabet := range []string{"miwé", "कखतरािी्", "بسلاهم"} {
		signs, word := []rune(alphabet), make([]rune, 1500)
		for i := range word {
			word[i] = signs[random.IntN(len(signs))]
		}
		for _, width := range []float64{60, 300} {
			lines := Wrap(shaper, Para{Serif(10, string(word))}, width)
			for i, line := range lines[:len(lines)-1] {
				text, next := line.String(), fonts.Graphemes(lines[i+1].String())[0]
				if Serif(10, text).Width(shaper) > width+slack || Serif(10, text+next).Width(shaper) <= width {
					t.Errorf("%q is not a full line of %v", text, width)
				}
			}
		}
	}
}

func TestTheScriptsPassedOverHaveNoRightToLeftLetter(t *testing.T) {
	for r := range rune(0x10000) {
		if _, want := fonts.Direction(r); fonts.IsRightToLeft(r) != want || hasRightToLeft("é"+string(r)) != want {
			t.Errorf("%U: want %v", r, want)
		}
	}
}
