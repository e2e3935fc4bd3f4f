package render

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/layout"
)

var world = []string{
	"Edda 山田 花子", "ひらがな、カタカナー。", "김민준", "ليلى حداد", "مُحَمَّد", "می\u200cخواهم", "שרה כהן",
	"प्रिया शर्मा", "สมชาย น้ำผึ้ง", "👻※≥♪→✓", "👨\u200d👩\u200d👧 👍🏽", "Ọ̀ṣun Adébáyọ̀",
}

// worldPage has each text on the page in regular, and then on a stamp in bold.
func worldPage() *layout.Page {
	page, art := new(layout.Page), new(layout.Drawing)
	for i, text := range world {
		page.Put(20, float64(30+60*i), layout.Serif(14, text))
		art.Put(0, float64(60*i), layout.SansBold(14, text))
	}
	page.Stamp(art, 20, 60)
	return page
}

func TestEveryScriptCanBeFound(t *testing.T) {
	file := saved(t, worldPage(), worldPage())
	for _, r := range readers {
		text := r.text(t, file)
		for _, want := range world {
			n := strings.Count(text, want)
			if letters := []rune(want); r.name == "MuPDF" && n == 0 {
				// MuPDF 1.21, which Debian has, leaves right-to-left text as it stands.
				if _, rightToLeft := fonts.Direction(letters[0]); rightToLeft {
					slices.Reverse(letters)
					n = strings.Count(text, string(letters))
				}
			}
			if n != 4 {
				t.Errorf("%s finds %q %d times, want 4", r.name, want, n)
			}
		}
	}
}

func TestEveryScriptIsDrawnInItsPlace(t *testing.T) {
	page := worldPage()
	file := saved(t, page)
	for _, r := range readers {
		drawn := r.look(t, file)
		for _, text := range page.AllTexts() {
			strip := func(x, w float64) float64 { return drawn.ink(layout.Rect{X: x, Y: text.Y - 14, W: w, H: 18}) }
			end := text.X + text.Width()
			if strip(text.X, 5) == 0 || strip(end-12, 12) == 0 || strip(0, text.X-2) != 0 || strip(end+2, 200) != 0 {
				t.Errorf("%s does not draw %q from %.0f to %.0f", r.name, text.Text, text.X, end)
			}
		}
	}
}

func TestShapedLettersAreHeldOnceAndOnlyIfUsed(t *testing.T) {
	if bytes.Contains(pdfOf(t, samplePage()), []byte("OtherScripts")) {
		t.Error("a European sheet holds the font for other scripts")
	}
	font := func(pdf []byte) []byte { return regexp.MustCompile(`/Length \d+/Length1 \d+`).Find(pdf) }
	one, many := font(pdfOf(t, worldPage())), font(pdfOf(t, worldPage(), worldPage(), worldPage()))
	if one == nil || !bytes.Equal(one, many) {
		t.Errorf("the font is %s for one page and %s for three", one, many)
	}
}

func TestTooManyLetterShapesAreRefused(t *testing.T) {
	doc := NewPDF(layout.A4, "")
	doc.Add(Encode(layout.A4, worldPage()))
	doc.letters.list = make([]fonts.Letter, mostLetters+1)
	var out bytes.Buffer
	if err := doc.Write(&out); err == nil || !strings.Contains(err.Error(), "fewer sheets") || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
}

func TestSVGDrawsShapedLettersOverTheirText(t *testing.T) {
	page := new(layout.Page)
	page.Put(10, 20, layout.Serif(10, "Edda 山田<b>"))
	page.Put(10, 40, layout.Serif(10, "<שרה> כהן"))
	var got []string
	for _, e := range elementsOf(t, page) {
		if e.name == "path" && len(e.attributes["d"]) > 100 {
			got = append(got, "outlines")
		} else if e.name == "text" {
			got = append(got, fmt.Sprintf("%q%s", e.text, e.attributes["opacity"]))
		}
	}
	if want := `"Edda " outlines "山田"0 "<b>" outlines "<שרה> כהן"0`; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAnOutlinesStepsVisitItsPoints(t *testing.T) {
	for run := range fonts.Serif.Runs("回ههक्षि", false) {
		for _, letter := range run.Letters {
			var got []fonts.Point
			var pen fonts.Point
			for _, step := range regexp.MustCompile(`([mlq ])(-?\d+) ?(-?\d+)`).FindAllStringSubmatch(string(relativePath(letter.Outline)), -1) {
				dx, _ := strconv.Atoi(step[2])
				dy, _ := strconv.Atoi(step[3])
				p := fonts.Point{X: pen.X + dx, Y: pen.Y + dy, Control: step[1] == "q"}
				if got = append(got, p); !p.Control {
					pen = p
				}
			}
			for _, p := range letter.Outline.Points() {
				if p.Last = false; !slices.Contains(got, p) {
					t.Fatalf("%c misses %v", letter.Rune, p)
				}
			}
		}
	}
}

func BenchmarkPage(b *testing.B) {
	for name, page := range map[string]*layout.Page{"European": samplePage(), "World": worldPage()} {
		b.Run(name+"/PDF", func(b *testing.B) {
			for b.Loop() {
				doc := NewPDF(layout.Letter, "")
				doc.Add(Encode(layout.Letter, page))
				_ = doc.Write(io.Discard)
			}
		})
		b.Run(name+"/SVG", func(b *testing.B) {
			for b.Loop() {
				SVG(layout.Letter, page)
			}
		})
	}
}
