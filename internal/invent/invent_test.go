package invent

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/rules/eidolon"
	"eidolon/rules/ephemera"
	"eidolon/rules/trials"
)

func seatsOf(system *rules.System, n int) []Seat { return slices.Repeat([]Seat{{System: system}}, n) }

func invented(t testing.TB, seed any, seats []Seat, seated ...Seated) []*rules.Decoded {
	t.Helper()
	cast, err := Characters(fmt.Sprint(seed), seats, seated)
	if err != nil {
		t.Fatal(err)
	}
	return cast
}

func nameOf(e *rules.Decoded) string { return e.Character.Base().Name }

func lifeOf(e *rules.Decoded) string {
	concept := e.Character.Base().Concept
	if e.System == eidolon.System {
		concept, _, _ = strings.Cut(concept, ", ")
	}
	return concept
}

func repeats(texts []string) (repeated []string) {
	seen := map[string]bool{}
	for _, text := range texts {
		if seen[text] {
			repeated = append(repeated, text)
		}
		seen[text] = true
	}
	return repeated
}

func TestNothingRepeatsAmong48(t *testing.T) {
	for _, system := range games.Systems() {
		for seed := range 20 {
			var texts []string
			for _, e := range invented(t, seed, seatsOf(system, 48)) {
				texts = append(texts, nameOf(e), lifeOf(e))
				switch c := e.Character.(type) {
				case *eidolon.Ghost:
					texts = append(texts, mapped(c.Memories, func(m eidolon.Memory) string { return m.Text })...)
				case *ephemera.Being:
					texts = append(texts, mapped(c.Influences, func(x ephemera.Influence) string { return x.Name })...)
				}
			}
			if repeated := repeats(texts); repeated != nil {
				t.Fatalf("%s, seed %d, repeats %q", system.Name, seed, repeated)
			}
		}
	}
}

func TestNoNameRepeatsInTheLargestRun(t *testing.T) {
	for _, system := range games.Systems() {
		names := mapped(invented(t, 1, seatsOf(system, rules.MaxCharacters)), nameOf)
		if repeated := repeats(names); repeated != nil {
			t.Errorf("%s repeats %q", system.Name, repeated[0])
		}
		for _, name := range names[:500] {
			if strings.ContainsAny(name, "0123456789") {
				t.Errorf("%q is among the first 500: its life needs more names", name)
			}
		}
	}
}

func TestEachTableHasASpread(t *testing.T) {
	// For each of a character's traits, the fewest different ones at a table of six.
	for system, fewest := range map[string][]int{"eidolon": {6, 6}, "trials": {3}, "ephemera": {6, 6}} {
		game, _ := games.Named(system)
		r, _ := recipeOf(game.System)
		for seed := range 20 {
			for table := range slices.Chunk(invented(t, seed, seatsOf(game.System, 48)), 6) {
				for i, want := range fewest {
					traits := mapped(table, func(e *rules.Decoded) string { return r.traits(e.Character)[i] })
					if len(traits)-len(repeats(traits)) < want {
						t.Errorf("%s, seed %d: a table has %q", system, seed, traits)
					}
				}
			}
		}
	}
}

func TestLateComersDifferFromThoseSeated(t *testing.T) {
	for seed := range 20 {
		seats := seatsOf(eidolon.System, 48)
		for i := range seats {
			seats[i].Table = fmt.Sprint(i % 8)
		}
		cast := invented(t, seed, seats[:24])
		var seated []Seated
		for i, e := range cast {
			seated = append(seated, Seated{e, seats[i].Table})
		}
		var texts []string
		for i, e := range append(cast, invented(t, seed, seats[24:], seated...)...) {
			texts = append(texts, nameOf(e), lifeOf(e))
			for _, trait := range ghostTraits(e.Character) {
				texts = append(texts, trait+" at table "+seats[i].Table)
			}
		}
		if repeated := repeats(texts); repeated != nil {
			t.Fatalf("seed %d repeats %q", seed, repeated)
		}
	}
}

func TestSeatsWithNoTableGoInRunsOfFourToSix(t *testing.T) {
	for n := 8; n < 60; n++ {
		sizes := map[string]int{}
		for _, s := range withTables(seatsOf(eidolon.System, n)) {
			sizes[s.Table]++
		}
		if all := slices.Sorted(maps.Values(sizes)); all[0] < 4 || all[len(all)-1] > 6 {
			t.Errorf("%d seats go in runs of %v", n, all)
		}
	}
}

func TestANameSuitsItsSeatsPronouns(t *testing.T) {
	v := newInventor(files, "")
	seats := slices.Repeat([]Seat{{System: eidolon.System, Base: rules.Common{Pronouns: "She/they"}}}, 30)
	cast, err := v.characters(seats, nil)
	if err != nil {
		t.Fatal(err)
	}
	keys := map[string]string{}
	for _, l := range v.games[eidolon.System].lives {
		for _, n := range l.names() {
			keys[n.whole] = n.key
		}
	}
	for _, e := range cast {
		if base := e.Character.Base(); base.Pronouns != "She/they" || keys[base.Name] != "she" {
			t.Errorf("%s has the pronouns %s", base.Name, base.Pronouns)
		}
	}
}

func TestEveryRollIsLikelierToPassThanNot(t *testing.T) {
	for _, e := range invented(t, 5, seatsOf(trials.System, 500)) {
		a := e.Character.(*trials.Adventurer)
		usual, spells := a.Pools()
		for _, pool := range spells {
			if pool.Dice() != 16 {
				t.Fatalf("%s casts with %d dice", a.Concept, pool.Dice())
			}
		}
		for _, pool := range append(usual, spells...) {
			if mean := int(pool.Dice()) * 7 / 2; mean < pool.Target {
				t.Fatalf("%s rolls %d dice against %d", a.Concept, pool.Dice(), pool.Target)
			}
		}
	}
}

// The figures pin the generator and the order of its draws, on every system that runs the tests.
func TestASeedAlwaysDealsTheSame(t *testing.T) {
	v := newInventor(files, "7")
	var lines []*line
	for i := range 9 {
		lines = append(lines, &line{number: i, parts: []string{fmt.Sprint(i)}})
	}
	got := fmt.Sprint(v.texts(lines, 4), v.texts(lines, 4), v.ratings(&eidolon.Ghost{Conscience: 4}))
	if want := "[0 1 3 4] [2 5 6 8] [4 1 2 3]"; got != want {
		t.Errorf("dealt %s, want %s", got, want)
	}
	for _, system := range games.Systems() {
		run := func(seed int) string {
			return strings.Join(mapped(invented(t, seed, seatsOf(system, 60)), written), "")
		}
		if first := run(1); first != run(1) || first == run(2) {
			t.Errorf("%s: the seed does not decide the characters", system.Name)
		}
	}
}

func BenchmarkInvent500(b *testing.B) {
	for _, system := range games.Systems() {
		b.Run(system.Name, func(b *testing.B) {
			for b.Loop() {
				invented(b, 1, seatsOf(system, 500))
			}
		})
	}
}
