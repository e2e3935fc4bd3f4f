package svg

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/render/internal/testpage"
)

// An element is a tag of an SVG with the text directly inside it.
type element struct {
	name, text string
	attributes map[string]string
}

func elementsOf(t *testing.T, page *layout.Page) []element {
	t.Helper()
	var all []element
	inText := false
	markup, err := Render(layout.Letter, page)
	if err != nil {
		t.Fatal(err)
	}
	for decoder := xml.NewDecoder(bytes.NewReader(markup)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return all
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{name: token.Name.Local, attributes: map[string]string{}}
			for _, a := range token.Attr {
				e.attributes[a.Name.Local] = a.Value
			}
			all, inText = append(all, e), e.name == "text"
		case xml.EndElement:
			inText = false
		case xml.CharData:
			if inText {
				all[len(all)-1].text += string(token)
			}
		}
	}
}

func TestSVGHasEveryTextInItsFace(t *testing.T) {
	page := testpage.European()
	page.Put(0, 500, layout.Serif(10, `</text><script>alert("&amp;")</script> ]]> <!--`))
	want := page.AllTexts()
	got := slices.DeleteFunc(elementsOf(t, page), func(e element) bool { return e.name != "text" })
	if len(got) != len(want) {
		t.Fatalf("%d texts, want %d", len(got), len(want))
	}
	for i, text := range want {
		if got[i].text != text.Text || got[i].attributes["font-family"] != text.Face.Name() {
			t.Errorf("got %v, want %v", got[i], text)
		}
	}
}

func TestSVGPassesAStrictPolicy(t *testing.T) {
	page := testpage.European()
	page.Put(0, 500, layout.Sans(10, `"><style>*{}</style><a id="x" style="y">`))
	for _, e := range elementsOf(t, page) {
		if !slices.Contains([]string{"svg", "rect", "g", "path", "text"}, e.name) {
			t.Errorf("has a <%s>", e.name)
		}
		for _, banned := range []string{"id", "style", "class", "href"} {
			if _, found := e.attributes[banned]; found {
				t.Errorf("<%s> has %s", e.name, banned)
			}
		}
	}
}

func TestSVGKeepsSpacesAndDropsControlCharacters(t *testing.T) {
	for text, want := range map[string]string{" a": " a", "a ": "a ", "a  b": "a  b", " a\x00\x1b\xff": " a"} {
		page := new(layout.Page)
		page.Shaper = testpage.World().Shaper
		page.Put(0, 0, layout.Sans(10, text))
		all := elementsOf(t, page)
		if e := all[len(all)-1]; e.text != want || e.attributes["space"] != "preserve" {
			t.Errorf("%q became %v", text, e)
		}
	}
}

func TestSVGDrawsShapedLettersOverTheirText(t *testing.T) {
	page := new(layout.Page)
	page.Shaper = testpage.World().Shaper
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
	for run := range testpage.World().Shaper.Runs(fonts.Serif, "回ههक्षि", false) {
		for _, letter := range run.Glyphs {
			var got []fonts.Point
			var pen fonts.Point
			steps := regexp.MustCompile(`([mlq ])(-?\d+) ?(-?\d+)`)
			for _, step := range steps.FindAllStringSubmatch(string(relativePath(letter.Outline)), -1) {
				dx, _ := strconv.Atoi(step[2])
				dy, _ := strconv.Atoi(step[3])
				p := fonts.Point{X: pen.X + dx, Y: pen.Y + dy, Control: step[1] == "q"}
				got = append(got, p)
				if !p.Control {
					pen = p
				}
			}
			for _, p := range letter.Outline.Points() {
				p.Last = false
				if !slices.Contains(got, p) {
					t.Fatalf("%c misses %v", letter.Rune, p)
				}
			}
		}
	}
}

func BenchmarkPage(b *testing.B) {
	for name, page := range map[string]*layout.Page{"European": testpage.European(), "World": testpage.World()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Render(layout.Letter, page); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAFontThatCannotBeLoadedIsAnError(t *testing.T) {
	page := new(layout.Page)
	page.Shaper = fonts.NewLibrary(func(string) ([]byte, error) { return nil, io.ErrUnexpectedEOF }).NewShaper()
	page.Put(0, 0, layout.Sans(10, "山田"))
	if _, err := Render(layout.Letter, page); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}
