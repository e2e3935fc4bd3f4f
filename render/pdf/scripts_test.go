package pdf

import (
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/truetype"
	"eidolon/layout"
	"eidolon/render/internal/testpage"
)

func TestEveryScriptCanBeFound(t *testing.T) {
	file := saved(t, testpage.World(), testpage.World())
	for _, r := range readers {
		text := r.text(t, file)
		for _, want := range testpage.WorldTexts {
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
	page := testpage.World()
	file := saved(t, page)
	for _, r := range readers {
		drawn := r.look(t, file)
		for _, text := range page.AllTexts() {
			strip := func(x, w float64) float64 { return drawn.ink(layout.Rect{X: x, Y: text.Y - 14, W: w, H: 18}) }
			end := text.X + text.Width(page.Shaper)
			if strip(text.X, 5) == 0 || strip(end-12, 12) == 0 || strip(0, text.X-2) != 0 || strip(end+2, 200) != 0 {
				t.Errorf("%s does not draw %q from %.0f to %.0f", r.name, text.Text, text.X, end)
			}
		}
	}
}

func TestShapedLettersAreHeldOnceAndOnlyIfUsed(t *testing.T) {
	if bytes.Contains(pdfOf(t, testpage.European()), []byte("OtherScripts")) {
		t.Error("a European sheet holds the font for other scripts")
	}
	font := func(pdf []byte) []byte { return regexp.MustCompile(`/Length \d+/Length1 \d+`).Find(pdf) }
	one, many := font(pdfOf(t, testpage.World())), font(pdfOf(t, testpage.World(), testpage.World(), testpage.World()))
	if one == nil || !bytes.Equal(one, many) {
		t.Errorf("the font is %s for one page and %s for three", one, many)
	}
}

func TestTooManyLetterShapesAreRefused(t *testing.T) {
	doc := New(layout.A4, "")
	doc.Add(Encode(layout.A4, testpage.World()))
	doc.shaped.glyphs = make([]fonts.Glyph, truetype.MaxGlyphs+1)
	var out bytes.Buffer
	if err := doc.Write(&out); err == nil || !strings.Contains(err.Error(), "fewer sheets") || out.Len() > 0 {
		t.Errorf("got %v and %d bytes", err, out.Len())
	}
}

func BenchmarkPage(b *testing.B) {
	for name, page := range map[string]*layout.Page{"European": testpage.European(), "World": testpage.World()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				doc := New(layout.Letter, "")
				doc.Add(Encode(layout.Letter, page))
				_ = doc.Write(io.Discard)
			}
		})
	}
}
