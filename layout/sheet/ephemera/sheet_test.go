package ephemera

import (
	"slices"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

func TestBlankHasAPlaceForEveryField(t *testing.T) {
	var want []string
	var add func(f *rules.Field, path string)
	add = func(f *rules.Field, path string) {
		switch f.Type {
		case rules.ListField:
			for i := range topEntries {
				add(f.Item, rules.Path(path, i))
			}
		case rules.RecordField:
			for _, child := range f.Fields {
				add(child, strings.TrimPrefix(path+"."+child.Key, "."))
			}
		default:
			want = append(want, path)
		}
	}
	add(Game.Fields(), "")
	for _, paper := range layout.Papers {
		placed := []string{"large_print", "portrait"} // a form has neither
		for _, page := range Game.Lay(nil, sheet.Options{Paper: paper, Fillable: true}).Pages {
			for i, p := range page.Inputs {
				placed = append(placed, p.Path)
				for _, q := range page.Inputs[:i] {
					if min(p.Right(), q.Right())-max(p.X, q.X) > .1 && min(p.Bottom(), q.Bottom())-max(p.Y, q.Y) > .1 {
						t.Errorf("%s lies over %s on %s", p.Path, q.Path, paper.Name)
					}
				}
			}
		}
		for _, path := range want {
			if !slices.Contains(placed, path) {
				t.Errorf("%s has no place on %s", path, paper.Name)
			}
		}
	}
}

func TestTheFullestLegalBeingTakesTwoPages(t *testing.T) {
	words := func(letters int) string { return strings.Repeat("a cold draught in the hall ", 10)[:letters] }
	three := func(letters int) []string { return slices.Repeat([]string{words(letters)}, 3) }
	b := &ephemera.Being{
		Kind: words(40), Rank: ephemera.TopRow, Aspirations: three(120), Bans: three(80), Banes: three(80),
		Influences: slices.Repeat([]ephemera.Influence{{Name: words(30), Level: "High", Text: words(160)}}, 3),
		Conditions: slices.Repeat([]ephemera.Condition{{Name: words(14), Text: words(125)}}, 3),
		Notes:      slices.Repeat([]rules.Note{{Text: words(130)}}, 5),
	}
	for _, paper := range layout.Papers {
		if Game.Lay(b, sheet.Options{Paper: paper}).Continued {
			t.Errorf("it is continued on %s", paper.Name)
		}
	}
}
