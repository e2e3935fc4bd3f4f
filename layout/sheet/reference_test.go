package sheet_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"eidolon/internal/portrait/portraittest"
	"eidolon/layout"
	"eidolon/layout/event"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/rules/rulestest"
	"eidolon/samples"
)

var update = flag.Bool("update", false, "rewrite the reference pages in testdata/pages")

// A reference is a set of pages that is kept in a file.
type reference struct {
	name    string
	options sheet.Options
	lay     func(sheet.Options) sheet.Pages
}

func references(t *testing.T, game *sheet.Game) []reference {
	crowdedYAML, err := os.ReadFile(filepath.Join("testdata", "crowded", game.Name+".yaml"))
	if err != nil {
		t.Fatal(err)
	}
	sample, crowded := decode(t, game, string(samples.Read(game.Sample))), decode(t, game, string(crowdedYAML))
	of := func(c rules.Character) func(sheet.Options) sheet.Pages {
		return func(o sheet.Options) sheet.Pages { return game.Lay(c, o) }
	}
	seated := []sheet.Seated{{Game: game, Character: sample}, {Game: game, Character: crowded}}
	cover := sheet.Seating{Table: "7", Seated: seated}.Cover
	open := &rules.Common{Slot: "Sat 9am", Table: "7", Seat: "B", GM: "Imogen", Player: "Dev"}
	openSeat := func(o sheet.Options) sheet.Pages { return game.LayOpenSeat(open, o) }
	openCover := sheet.Seating{
		Slot: open.Slot, Table: open.Table, GM: open.GM, Seated: []sheet.Seated{seated[0], {Game: game, Open: open}},
	}
	longEvent := strings.Repeat("Midwinter Games ", 13)[:200]
	pictured := decode(t, game, string(samples.Read(game.Sample)))
	pictured.Base().Portrait = portraittest.Prepared(0)
	picturedCover := sheet.Seating{
		Seated: []sheet.Seated{{Game: game, Character: pictured}, {Game: game, Character: sample}},
	}
	front := func(lay func(sheet.Options) sheet.Pages) func(sheet.Options) sheet.Pages {
		return func(o sheet.Options) sheet.Pages { return sheet.Pages{Pages: lay(o).Pages[:1]} }
	}
	blankCover := func(o sheet.Options) sheet.Pages { return game.BlankCover(1, o) }
	all := []reference{
		{"sample", sheet.Options{}, of(sample)},
		{"crowded", sheet.Options{Event: "Midwinter Games", HouseRules: true}, of(crowded)},
		{"blank", sheet.Options{}, of(nil)},
		{"form", sheet.Options{Fillable: true}, of(nil)},
		{"cover", sheet.Options{Event: "Midwinter Games"}, cover},
		{"blank-cover", sheet.Options{}, blankCover},
		{"guide", sheet.Options{Event: "Midwinter Games"}, game.LayGuide},
		{"large-print-blank-cover", sheet.Options{LargePrint: true}, blankCover},
		{"large-print-guide", sheet.Options{LargePrint: true}, game.LayGuide},
		{"large-print", sheet.Options{LargePrint: true}, of(sample)},
		{"large-print-blank", sheet.Options{LargePrint: true}, of(nil)},
		{"large-print-cover", sheet.Options{LargePrint: true}, cover},
		{"open-seat", sheet.Options{Event: "Midwinter Games"}, openSeat},
		{"open-seat-cover", sheet.Options{Event: longEvent}, front(openCover.Cover)},
		{"open-seat-large-print", sheet.Options{LargePrint: true}, front(openSeat)},
		{"portrait", sheet.Options{Event: "Midwinter Games", HouseRules: true}, front(of(pictured))},
		{"portrait-cover", sheet.Options{}, front(picturedCover.Cover)},
		{"portrait-large-print", sheet.Options{LargePrint: true}, front(of(pictured))},
	}
	all = append(all, eventReferences(game)...)
	if game.Name == "eidolon" { // the one game whose sheet play reshapes
		playedYAML, err := os.ReadFile(filepath.Join("testdata", "played.yaml"))
		if err != nil {
			t.Fatal(err)
		}
		played := of(decode(t, game, string(playedYAML)))
		all = append(all, reference{"played", sheet.Options{}, played},
			reference{"large-print-played", sheet.Options{LargePrint: true}, played})
	}
	return all
}

func eventReferences(game *sheet.Game) []reference {
	seats := []event.Seat{
		{Game: game, Slot: "Sat 9am", Table: "7", Seat: "A", Character: "Edda Moss", Player: "Ann", Pronouns: "she/her"},
		{Game: game, Character: strings.Repeat("Long Name ", 9), Player: "Dev", Portrait: portraittest.Prepared(0)},
		{Game: game, Slot: "Sat 9am", Table: "7", Seat: "C"},
	}
	tables := []event.Table{
		{Slot: "Sat 9am", Name: "7", GM: "Imogen", Games: []*sheet.Game{game}},
		{Name: "The Crypt", Games: []*sheet.Game{game}},
	}
	o := sheet.Options{Event: "Midwinter Games"}
	return []reference{
		{"tents", o, func(o sheet.Options) sheet.Pages { return sheet.Pages{Pages: event.Tents(seats, o)} }},
		{"signs", o, func(o sheet.Options) sheet.Pages { return sheet.Pages{Pages: event.Signs(tables, o)} }},
		{"sign-in", o, func(o sheet.Options) sheet.Pages { return sheet.Pages{Pages: event.SignIn(seats, o)} }},
	}
}

func decode(t *testing.T, game *sheet.Game, yaml string) rules.Character {
	t.Helper()
	entry := rulestest.Decode(t, game.System, "test.yaml", yaml, rules.Options{HouseRules: true})
	if entry.Problems.Failed() {
		t.Fatal(entry.Problems)
	}
	return entry.Character
}

func TestReferencePages(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			l := lister{art: map[string][]string{}}
			var digests strings.Builder
			for _, r := range references(t, game) {
				var listing strings.Builder
				r.options.Paper = layout.Letter
				for i, page := range r.lay(r.options).Pages {
					fmt.Fprintf(&listing, "== page %d\n%s", i+1, l.page(page))
				}
				compare(t, game, r.name, listing.String())
				r.options.Paper = layout.A4
				for i, page := range r.lay(r.options).Pages {
					fmt.Fprintf(&digests, "%s page %d: %d texts, %s\n", r.name, i+1, len(page.AllTexts()), digest(page))
				}
			}
			compare(t, game, "a4", digests.String())
			var art strings.Builder
			for _, name := range slices.Sorted(maps.Keys(l.art)) {
				for version, listing := range l.art[name] {
					fmt.Fprintf(&art, "== %s\n%s", artLabel(name, version), listing)
				}
			}
			compare(t, game, "art", art.String())
		})
	}
}

// digest stands for all that is on a page, its art included.
func digest(page *layout.Page) string {
	l := lister{art: map[string][]string{}}
	listing := l.page(page)
	return fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, listing, l.art)))
}

func compare(t *testing.T, game *sheet.Game, name, got string) {
	t.Helper()
	path := filepath.Join("testdata", "pages", game.Name, name+".txt")
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if changes := diff.Diff(path, want, "now", []byte(got)); changes != nil {
		t.Errorf("if this change is meant, run: go test ./layout/sheet -update\n%.3000s", changes)
	}
}
