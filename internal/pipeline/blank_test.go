package pipeline

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// valuePaths lists the paths of a declaration's values, with 1 for any entry.
func valuePaths(f *rules.Field, path string) (paths []string) {
	if f.Type == rules.ListField {
		return valuePaths(f.Item, path+".1")
	}
	for _, child := range f.Fields {
		paths = append(paths, valuePaths(child, path+"."+child.Key)...)
	}
	if paths == nil {
		return []string{path[1:]}
	}
	return paths
}

func TestEveryDeclaredValueHasAField(t *testing.T) {
	for _, game := range games.All {
		pages := game.Lay(nil, sheet.Options{Paper: layout.A4, Fillable: true}).Pages
		fields := slices.Concat(formFields(game.System, pages)...)
		for _, path := range valuePaths(game.Fields(), "") {
			if strings.HasPrefix(path, "forgotten.") { // one field takes them all, each on its line
				path = "forgotten"
			}
			// A list of names may have one field for all its entries.
			i := slices.IndexFunc(fields, func(f pdf.Field) bool { return f.Path == path || f.Path+".1" == path })
			declared := game.Fields().At(path)
			if i < 0 && path != "large_print" && !declared.Picture {
				t.Errorf("%s has no field for %s", game.Name, path)
			} else if declared.Type == rules.ChoiceField && !slices.Equal(fields[i].Choices, declared.Choices) {
				t.Errorf("%s offers %v for %s", game.Name, fields[i].Choices, path)
			}
		}
	}
}

func TestFieldsAreOnThePageAndOverNothing(t *testing.T) {
	overlap := func(a, b layout.Rect) bool {
		return min(a.Right(), b.Right())-max(a.X, b.X) > 1 && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > 1
	}
	for _, game := range games.All {
		for _, paper := range layout.Papers {
			for _, page := range game.Lay(nil, sheet.Options{Paper: paper, Fillable: true, Event: "Autumn Moot"}).Pages {
				for i, a := range page.Inputs {
					if a.X < 0 || a.Y < 0 || a.Right() > paper.W()+.1 || a.Bottom() > paper.H() ||
						a.Size < sheet.LeastSize || a.H < a.Size+2 {
						t.Errorf("%s on %s: %+v is too small or outside the margins", game.Name, paper.Name, a)
					}
					for _, b := range page.Inputs[:i] {
						if a.Path == b.Path || overlap(a.Rect, b.Rect) {
							t.Errorf("%s on %s: %s clashes with %s", game.Name, paper.Name, a.Path, b.Path)
						}
					}
					for _, text := range page.AllTexts() {
						height := .65 * text.Size
						if overlap(a.Rect, layout.Rect{X: text.X, Y: text.Y - height, W: text.Width(page.Shaper), H: height}) {
							t.Errorf("%s on %s: %s lies over %q", game.Name, paper.Name, a.Path, text.Text)
						}
					}
				}
			}
		}
	}
}

// A line's Shade is the number that is printed beside its row, and the lines
// come in reading order.
func TestLinesTakeTheShadeOfTheirRow(t *testing.T) {
	for _, choices := range []map[string]int{nil, {"shade": 0}, {"shade": 4}, {"shade": 10}} {
		front := games.All[0].Lay(nil, sheet.Options{Paper: layout.Letter, Fillable: true, BlankChoices: choices}).Pages[0]
		rows, last := map[string][2]float64{}, layout.Input{}
		for _, p := range front.Inputs {
			if p.Implied == "" {
				continue
			}
			if p.Y < last.Y || p.Y == last.Y && p.X < last.X {
				t.Errorf("%s comes after %s", p.Path, last.Path)
			}
			span, ok := rows[p.Implied]
			if !ok {
				span[0] = p.Y
			}
			rows[p.Implied], last = [2]float64{span[0], p.Bottom()}, p
		}
		for n := range 11 {
			span := rows[strconv.Itoa(n)]
			if !slices.ContainsFunc(front.AllTexts(), func(t layout.Text) bool {
				return t.Text == strconv.Itoa(n) && t.X < 30 && span[0] < t.Y && t.Y < span[1]
			}) {
				t.Errorf("the lines of Shade %d are not beside its number", n)
			}
		}
	}
}

func TestBlanksAreKnownForWhatTheyAre(t *testing.T) {
	for _, event := range []string{"", "山"} { // the second needs a font that is added last
		for fillable, want := range map[bool]string{false: "a sheet to print", true: "this form is empty"} {
			var out bytes.Buffer
			options := sheet.Options{Fonts: library, Paper: layout.Letter, Event: event, Fillable: fillable}
			if _, err := Blanks(&out, games.All[0], options, 2); err != nil {
				t.Fatal(err)
			}
			if !pdf.Unchanged(out.Bytes()) {
				t.Errorf("a new blank with event %q and fillable %v counts as changed", event, fillable)
			}
			result := all.Formats.Read("-", out.Bytes(), format.Options{Systems: games.Systems()})
			if !result.Stray || !strings.Contains(result.Problems[0].Message, want) {
				t.Errorf("got %v, want %q", result.Problems, want)
			}
			if cut := all.Formats.Read("-", out.Bytes()[:out.Len()/10], format.Options{}); cut.Stray == fillable {
				t.Errorf("the start of a blank with fillable %v is mistaken", fillable)
			}
			out.WriteString("99 0 obj\n<<>>\nendobj\ntrailer\n<< /Size 100 >>\nstartxref\n9\n%%EOF\n")
			if pdf.Unchanged(out.Bytes()) {
				t.Error("what another program added goes unseen")
			}
		}
	}
}

func BenchmarkFillable(b *testing.B) {
	for b.Loop() {
		if _, err := Blanks(io.Discard, games.All[0], sheet.Options{Paper: layout.Letter, Fillable: true}, 1); err != nil {
			b.Fatal(err)
		}
	}
}
