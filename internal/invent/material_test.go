package invent

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format"
	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/layout"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

func written(e *rules.Decoded) string { return string(yaml.Write(e.Expanded())) }

// Each life is used twelve times over three seeds, which deals every line in several companies.
func TestEveryLineIsUsedAndPassesStrictOnOneLeaf(t *testing.T) {
	library := fonts.NewLibrary(fontfiles.Read)
	checks := pipeline.CheckOptions{Fonts: library, Formats: format.Formats{yaml.Format}, Strict: true}
	base := rules.Common{
		Slot: "Saturday afternoon", Table: "12", Seat: "F", GM: "Imogen Achterberg", Player: "Alexandra Featherstonehaugh",
	}
	for _, system := range games.Systems() {
		dealt := map[string]bool{} // by the mistake to report if not
		for _, seed := range []string{"1", "2", "3"} {
			v := newInventor(files, seed)
			if err := v.load(system); err != nil {
				t.Fatal(err)
			}
			m := v.games[system].material
			seats := seatsOf(system, 4*len(m.lives))
			for i := range seats {
				seats[i].Base = base
			}
			cast, _ := v.characters(seats, nil)
			for _, e := range cast {
				l := m.lifeOf(e.Character)
				result, err := pipeline.Check(t.Context(), []pipeline.Input{pipeline.Bytes("c.yaml", []byte(written(e)))}, checks)
				if err != nil {
					t.Fatal(err)
				}
				for _, p := range result.Problems {
					t.Fatal(l.errorf("this life gives %s: %s", p.Path, p.Message))
				}
				for _, paper := range []layout.Paper{layout.Letter, layout.A4} {
					printing := pipeline.PrintOptions{Fonts: library, Paper: paper, Event: "The Midwinter Games Weekend 2027"}
					if laid := printing.Lay(printing.Parts(result.Tables())[0]); len(laid.Pages) != 2 || laid.Continued {
						t.Error(l.errorf("this life overflows one leaf of %s; shorten its longest lines", paper.Name))
					}
				}
			}
			for _, x := range m.dealable() {
				mistake := x.errorf("this line was never dealt").Error()
				dealt[mistake] = dealt[mistake] || x.uses > 0
			}
		}
		for mistake, ok := range dealt {
			if !ok {
				t.Error(mistake)
			}
		}
	}
}

// dealable are all lines but those of names.
func (m *material) dealable() []*line {
	lines := m.ties
	for _, l := range m.lives {
		for key, some := range l.lines {
			if !slices.Contains([]string{"called", "she", "he", "they", "it"}, key) {
				lines = append(lines, some...)
			}
		}
	}
	return lines
}

func TestNoTwoLivesShareANameOrAnOpening(t *testing.T) {
	library, owners := fonts.NewLibrary(fontfiles.Read), map[string]*life{}
	v := newInventor(files, "")
	for _, system := range games.Systems() {
		if err := v.load(system); err != nil {
			t.Fatal(err)
		}
		for _, l := range v.games[system].lives {
			for _, n := range l.names() {
				if other := owners[n.whole]; other != nil {
					t.Error(l.errorf("%q is also a name at %s:%d", n.whole, other.file, other.number))
				}
				if mistake, _ := pipeline.CheckEvent(n.whole, library); mistake != nil {
					t.Error(l.errorf("%q cannot be printed", n.whole))
				}
				owners[n.whole] = l
			}
			for _, other := range v.games[system].lives {
				if other != l && strings.HasPrefix(l.text(), other.text()) {
					t.Error(l.errorf("this life starts like the one at %s:%d", other.file, other.number))
				}
			}
		}
	}
}

func TestAMistakeInTheMaterialIsExplained(t *testing.T) {
	keys := []key{{"room", 1, []part{{name: "name"}, {name: "Sense", choices: senseWords, list: true}}}}
	const good = "\uFEFF# A comment\r\nlife: A baker\nshe: Ada\ncalled: _ Finch\nnote: a\nnote: b\n\n" +
		"room: Loft | hear, taste\r\n"
	for _, c := range []struct{ old, typed, want string }{
		{"", "", ""},
		{"room:", "rom:", `a.txt:8: "rom" is not a key`},
		{" | hear, taste", "", `a.txt:8: write this line as "room: name | Sense"`},
		{"taste", "taste | more", `a.txt:8: write this line as`},
		{"taste", "tast", `a.txt:8: "tast" is no Sense; choose sight,`},
		{"note: b", "", `a.txt:2: this life has 1 of the 2 "note" lines`},
		{"life: A baker", "", `a.txt:3: this line needs a "life" line above it`},
		{"she: Ada", "", `a.txt:2: this life needs given names`},
		{"_ Finch", "Finch", `a.txt:2: "Ada" and "Finch" make no name`},
	} {
		text := strings.Replace(good, c.old, c.typed, 1)
		_, err := readMaterial(fstest.MapFS{"game/a.txt": {Data: []byte(text)}}, "game", keys)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q for %q: got %v, want %s", c.typed, c.old, err, c.want)
		}
	}
}
