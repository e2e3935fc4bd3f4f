package trials

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/trials"
)

// boxesOn counts the dice boxes, drawn or set as type.
func boxesOn(laid sheet.Pages) (n int) {
	corners := len(rounded(0, 0, 1, 1, 0))
	for i, page := range laid.Pages {
		for _, text := range page.Texts {
			n += strings.Count(text.Text, "☐")
		}
		for _, stamp := range page.Stamps {
			// A set's art starts with its boxes.
			if shapes := stamp.Art.Shapes; i == 0 && len(shapes) > 0 && len(shapes) <= 2 && shapes[0].Weight == boxWeight {
				n += len(shapes[0].Path) / corners
			}
		}
	}
	return n
}

func manySets(n int, dice trials.Dice) []trials.Set {
	sets := make([]trials.Set, n)
	for i := range sets {
		sets[i] = trials.Set{Name: fmt.Sprint("Set ", i), Dice: dice}
	}
	return sets
}

func TestEveryDieHasABox(t *testing.T) {
	for _, c := range []struct {
		skills, knowledges int
		dice               trials.Dice
		pages              int
	}{
		{0, 0, 0, 2}, {1, 1, 30, 2}, {5, 1, 30, 2}, {3, 3, 11, 2}, {20, 2, 3, 2}, {2, 20, 3, 2}, {14, 14, 10, 2},
		{30, 30, 2, 4}, {9, 9, 30, 4},
	} {
		a := &trials.Adventurer{Skills: manySets(c.skills, c.dice), Knowledges: manySets(c.knowledges, c.dice)}
		a.Abilities.Charm.Dice, a.Abilities.Perception.Dice = c.dice, 1
		want := (c.skills+c.knowledges+1)*int(c.dice) + 1
		for _, o := range []sheet.Options{{Paper: layout.Letter}, {Paper: layout.A4}, {Paper: layout.A4, LargePrint: true}} {
			laid := Game.Lay(a, o)
			if got := boxesOn(laid); got != want || !o.LargePrint && len(laid.Pages) != c.pages {
				t.Errorf("%+v with %+v: %d of %d boxes on %d pages", c, o, got, want, len(laid.Pages))
			}
		}
	}
}

func TestACrowdedFrontFillsItsRoomWithSets(t *testing.T) {
	for _, paper := range layout.Papers {
		most := 0
		for skills := 10; skills <= 60; skills++ {
			a := &trials.Adventurer{Skills: manySets(skills, 2), Knowledges: manySets(4, 3)}
			a.Abilities.Charm.Dice = 12
			a.Trials = slices.Repeat([]trials.Trial{{Name: "Try", Ability: "Charm"}}, 14)
			a.Bonuses = slices.Repeat([]trials.Bonus{{Name: "Luck"}}, 8)
			shown := 0
			for _, text := range Game.Lay(a, sheet.Options{Paper: paper}).Pages[0].Texts {
				if strings.HasPrefix(text.Text, "Set ") {
					shown++
				}
			}
			// Two columns of at least 17 lines, less a heading.
			if shown < most || shown < min(skills+4, 32) {
				t.Errorf("%s: the front has %d of %d sets, and had %d of fewer", paper.Name, shown, skills+4, most)
			}
			most = shown
		}
	}
}

func TestEveryPoolPrintsItsOdds(t *testing.T) {
	for _, n := range []int{1, 6, 8, 40} {
		a := &trials.Adventurer{Knowledges: []trials.Set{{Name: "Fire", Dice: 8}}}
		a.Abilities.Intelligence.Dice = 5
		for range n {
			a.Trials = append(a.Trials, trials.Trial{Name: "Try", Ability: "Intelligence", Target: 17})
			a.Spells = append(a.Spells, trials.Spell{Name: "Flame", Knowledge: "Fire", Target: 50, Effect: "A finger burns."})
		}
		laid := Game.Lay(a, sheet.Options{Paper: layout.Letter})
		var all strings.Builder
		for _, page := range laid.Pages {
			for _, text := range page.Texts {
				all.WriteString(" " + text.Text)
			}
		}
		// 5d6 reach 17 on 60% of rolls, and 13d6 reach 50 on 26%.
		tests, spells := strings.Count(all.String(), " 60%"), strings.Count(all.String(), " 26%")
		if tests < n || spells < n {
			t.Errorf("of %d each, %d Trials and %d spells have odds", n, tests, spells)
		}
		if laid.Continued != (n > 8) {
			t.Errorf("%d of each: continued is %v", n, laid.Continued)
		}
	}
}

func TestTheBlankHasAPlaceForEveryField(t *testing.T) {
	var paths []string
	for _, page := range Game.Lay(nil, sheet.Options{Paper: layout.Letter, Fillable: true}).Pages {
		for _, place := range page.Inputs {
			paths = append(paths, place.Path)
		}
	}
	var want func(f *rules.Field, path string)
	want = func(f *rules.Field, path string) {
		switch {
		case f.Type == rules.RecordField:
			for _, child := range f.Fields {
				want(child, strings.TrimPrefix(path+"."+child.Key, "."))
			}
		case f.Type == rules.ListField && !strings.Contains(path, "."):
			want(f.Item, path+".2")
		case path != "large_print" && !f.Picture && !slices.Contains(paths, path):
			t.Errorf("no place for %s", path)
		}
	}
	want(Game.Fields(), "")
}
