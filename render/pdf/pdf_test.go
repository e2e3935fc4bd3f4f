package pdf

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"testing"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/render/internal/testpage"
)

func TestFontResourcesExist(t *testing.T) {
	pdf := pdfOf(t, testpage.European())
	used := regexp.MustCompile(`(/[A-Z]\d+) 1 Tf`).FindAllSubmatch(pdf, -1)
	if len(used) < len(fonts.Faces) {
		t.Fatalf("only %d fonts are used", len(used))
	}
	for _, use := range used {
		if !regexp.MustCompile(string(use[1]) + ` \d+ 0 R`).Match(pdf) {
			t.Fatalf("font %s is used but not declared", use[1])
		}
	}
}

func TestTextReadsBack(t *testing.T) {
	file := saved(t, testpage.European())
	for _, r := range readers {
		text := r.text(t, file)
		for _, line := range testpage.EuropeanTexts {
			if n := strings.Count(text, line); n != 4 {
				t.Errorf("%s finds %q %d times, not once in each of four faces", r.name, line, n)
			}
		}
		if !strings.Contains(text, "Eidolon") {
			t.Errorf("%s does not find a stamp's text", r.name)
		}
	}
}

func TestShapesLandWhereTheyArePut(t *testing.T) {
	file := saved(t, testpage.European())
	for _, r := range readers {
		page := r.look(t, file)
		for _, c := range []struct {
			what        string
			at          layout.Rect
			least, most float64
		}{
			{"the frame's top", layout.Rect{X: 5, Y: -.3, W: 500, H: 1}, .9, 1},
			{"the frame's bottom", layout.Rect{X: 5, Y: layout.Letter.H() - .3, W: 500, H: 1}, .9, 1},
			{"the margin", layout.Rect{X: -28, Y: -28, W: 600, H: 26}, 0, 0},
			{"the first stamp", layout.Rect{X: 120, Y: 602, W: 18, H: 18}, 1, 1},
			{"the second stamp", layout.Rect{X: 220, Y: 602, W: 18, H: 18}, 1, 1},
			{"the erased ring", layout.Rect{X: 207, Y: 607, W: 6, H: 6}, 0, 0},
			{"white text", layout.Rect{X: 208, Y: 626, W: 24, H: 10}, .2, .7},
			{"the dots", layout.Rect{X: 300, Y: 619, W: 80, H: 2}, .1, .4},
			{"the solid line after them", layout.Rect{X: 402, Y: 599.7, W: 36, H: 1}, .9, 1},
			{"the white box", layout.Rect{X: 403, Y: 603, W: 34, H: 34}, 0, 0},
			{"black text after white", layout.Rect{X: 10, Y: 52, W: 100, H: 8}, .1, .5},
		} {
			if ink := page.ink(c.at); ink < c.least || ink > c.most {
				t.Errorf("%s: %s has %.2f ink, want %v to %v", r.name, c.what, ink, c.least, c.most)
			}
		}
	}
}

// A reader that cannot match a letter's name to a glyph draws nothing, yet still finds the text.
func TestEveryLetterIsDrawn(t *testing.T) {
	for _, face := range fonts.Faces[:fonts.Gothic] {
		page, cells := new(layout.Page), map[rune]layout.Rect{}
		for r := '!'; r < 0x2300; r++ {
			if _, _, ok := face.Locate(r); ok && r != fonts.NoBreakSpace {
				cell := layout.Rect{X: float64(len(cells)%34) * 16, Y: float64(len(cells)/34) * 20, W: 16, H: 20}
				page.Put(cell.X+3, cell.Y+14, layout.Span{Style: layout.Style{Face: face, Size: 10}, Text: string(r)})
				cells[r] = cell
			}
		}
		file := saved(t, page)
		for _, r := range readers {
			drawn := r.look(t, file)
			for letter, cell := range cells {
				if drawn.ink(cell) == 0 {
					t.Errorf("%s draws nothing for %U in %s", r.name, letter, face.Name())
				}
			}
		}
	}
}

func TestSamePagesGiveSameBytes(t *testing.T) {
	want := pdfOf(t, testpage.European(), testpage.World())
	var group sync.WaitGroup
	for range 20 {
		group.Go(func() {
			if !bytes.Equal(pdfOf(t, testpage.European(), testpage.World()), want) {
				t.Error("the bytes differ")
			}
		})
	}
	group.Wait()
}

func TestArtIsHeldOnce(t *testing.T) {
	one, many := pdfOf(t, testpage.European()), pdfOf(t, testpage.European(), testpage.European(), testpage.European())
	for _, part := range []string{"/Subtype/Form", "/FontFile2"} {
		if a, b := bytes.Count(one, []byte(part)), bytes.Count(many, []byte(part)); a == 0 || a != b {
			t.Errorf("%s: %d for one page, %d for three", part, a, b)
		}
	}
}

func TestTitleAndBookmarksAreUnicode(t *testing.T) {
	file := saved(t, testpage.European())
	if info := run(t, "pdfinfo", file); !strings.Contains(info, "Zoë’s (first) sheet") {
		t.Errorf("no title in\n%s", info)
	}
	if outline := run(t, "qpdf", "--json", "--json-key=outlines", file); !strings.Contains(outline, `Łucja \\ 山田`) {
		t.Errorf("no bookmark in\n%s", outline)
	}
}

func TestALanguageAddsOneSubsetToAFace(t *testing.T) {
	for text, want := range map[string]int{
		"Zoë Åström “Æsir” naïve – größer": 1, "Łucja Dvořáková Țurcanu Győző Işık Þórðarson": 2,
		"Ελένη Παπαδοπούλου": 1, "Ґалина Їжакевич Фёдор": 1,
	} {
		page := new(layout.Page)
		page.Put(0, 20, layout.Serif(10, text))
		if n := bytes.Count(pdfOf(t, page), []byte("/FontFile2")); n != want {
			t.Errorf("%q takes %d fonts, want %d", text, n, want)
		}
	}
}
