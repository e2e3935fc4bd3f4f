package pipeline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format/all"
)

const (
	seatHeadings = "Slot,Table,Seat,GM,Player,System,Name,Conscience,Memory 1\n"
	ghostCells   = ",1,x (Joy) 10\n"
	ghostKeys    = "\nconscience: 1\nmemories: x (Joy) 10\n"
)

// checkEventFiles checks rosters, which start with a heading, and YAML files.
func checkEventFiles(t *testing.T, texts ...string) *CheckResult {
	t.Helper()
	var inputs []Input
	for i, text := range texts {
		name := fmt.Sprint(i, ".csv")
		if strings.HasPrefix(text, "name:") {
			name = fmt.Sprint(i, ".yaml")
		}
		inputs = append(inputs, Bytes(name, []byte(text)))
	}
	result, err := Check(t.Context(), inputs, CheckOptions{Fonts: fonts.NewLibrary(fontfiles.Read), Formats: all.Formats})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// plan is each table with its GM and seats, and then the problems.
func plan(result *CheckResult) string {
	var parts []string
	for _, table := range result.Tables() {
		text := table.FullTitle() + " (" + table.GM + ")"
		for _, s := range table.Seats {
			text += fmt.Sprintf(" %s=%s/%s", s.Seat, cmp.Or(s.Name, s.Game.Name), s.Player)
		}
		parts = append(parts, text)
	}
	for _, p := range result.Problems {
		parts = append(parts, fmt.Sprint(p.Severity, " ", p.Code))
	}
	return strings.Join(parts, "; ")
}

func TestSeating(t *testing.T) {
	for _, c := range []struct{ name, roster, want string }{
		{"slots keep their order, in any spelling",
			"Sat 9am,1,A,,Robin,,Edda" + ghostCells + "Sat 2pm,1,A,Noor,Robin,,Edda" + ghostCells + "SAT 9 AM,1,B,Imogen,Dev",
			"Sat 9am, Table 1 (Imogen) A=Edda/Robin B=eidolon/Dev; Sat 2pm, Table 1 (Noor) A=Edda/Robin"},
		{"a seat's game is its row's, its table's or the default", ",1,A\n,1,B,,,Trials\n,1,C,,,ephemera\n,2,A\n,,,,Dev",
			"Table 1 () A=trials/ B=trials/ C=ephemera/; Table 2 () A=eidolon/; No table () =eidolon/Dev"},
		{"a row for the GM", ",1,,Kit,,trials\n,1,A", "Table 1 (Kit) A=trials/"},
		{"two GMs", "1,1,A,Kit\n1,1,B,KIT\n1,1,C,Noor",
			"Slot 1, Table 1 (Kit and Noor) A=eidolon/ B=eidolon/ C=eidolon/; warning different-gm"},
		{"a player at two tables", "Sat,1,,,Dev\nSat,2,,,dev",
			"Sat, Table 1 () =eidolon/Dev; Sat, Table 2 () =eidolon/dev; warning duplicate-player"},
		{"two players in a seat", ",1,A,,Dev\n,1,A,,Ann", "Table 1 () A=eidolon/Dev; error duplicate-seat"},
		{"a seat twice", ",1,A\n,1,A,,Ann", "Table 1 () A=eidolon/Ann; warning duplicate-seat"},
		{"a slot on one row only", "Sat,1,A\n,1,B", "Sat, Table 1 () A=eidolon/; Table 1 () B=eidolon/; warning no-slot"},
		{"a table of some other game", ",1,A,,,Chess\n,2,A", "Table 2 () A=eidolon/; warning bad-value"},
		{"a player of some other game", ",1,A,,Dev,Chess", "error bad-value"},
		{"rows with no seats", ",1,,,,,Edda" + ghostCells + ",1\n,1", "Table 1 () =Edda/ =eidolon/ =eidolon/"},
	} {
		if got := plan(checkEventFiles(t, seatHeadings+c.roster)); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestACharacterTakesItsSeatInAnyOrder(t *testing.T) {
	for _, c := range []struct{ roster, keys, want string }{
		{seatHeadings + "Sat,1,A,Kit\nSun,1,A,Noor,Dev", "slot: sun\ntable: T1\nseat: a",
			"Sat, Table 1 (Kit) A=eidolon/; Sun, Table 1 (Noor) a=Edda/Dev"},
		{seatHeadings + ",1,A,,Dev", "table: 1\nseat: A\nplayer: Ann", "Table 1 () A=Edda/Ann; warning different-player"},
		{seatHeadings + ",1,A,,,trials", "table: 1\nseat: A", "Table 1 () A=Edda/; warning different-game"},
		{"Player\nAnn\nDev", "player: dev", "No table () =Edda/dev =eidolon/Ann"},
		{"Table,Seat\n1\n1", "table: 1", "Table 1 () =Edda/ =eidolon/"},
	} {
		inputs := []string{c.roster, "name: Edda" + ghostKeys + c.keys}
		for range 2 {
			if got := plan(checkEventFiles(t, inputs...)); got != c.want {
				t.Errorf("%q:\ngot  %s\nwant %s", inputs, got, c.want)
			}
			slices.Reverse(inputs)
		}
	}
}

func TestSelection(t *testing.T) {
	const roster = seatHeadings + "Sat,1,A,Kit,Robin,,Edda" + ghostCells + "Sat,1,B,,Dev\n" +
		"Sat,2,A,,,,Wrong,x\nSun,1,A,,Robin,,Tam" + ghostCells + "Sun,3,A,,,,Shifted,1,,,,,extra"
	type list = []string
	for _, c := range []struct {
		only Selection
		want string
	}{
		{Selection{Slots: list{"sat"}, Tables: list{"T1"}}, "Sat, Table 1 (Kit) A=Edda/Robin B=eidolon/Dev"},
		{Selection{Tables: list{"1"}, Seats: list{"b"}}, "Sat, Table 1 (Kit) B=eidolon/Dev"},
		{Selection{Names: list{"tam", "Dev"}}, "Sat, Table 1 (Kit) B=eidolon/Dev; Sun, Table 1 () A=Tam/Robin"},
		{Selection{Slots: list{"Sun"}}, "Sun, Table 1 () A=Tam/Robin; error syntax"},
		{Selection{Slots: list{"Sat", "Mon"}}, `nobody plays in slot "Mon": the slots are Sat and Sun`},
		{Selection{Slots: list{"Sun"}, Tables: list{"2"}}, `nobody there sits at table "2": the tables there are 1`},
	} {
		result := checkEventFiles(t, roster)
		mistake := result.Select(c.only)
		got := plan(result)
		if mistake != nil {
			got = mistake.Message + ": " + mistake.Hint
		}
		if got != c.want {
			t.Errorf("%v:\ngot  %s\nwant %s", c.only, got, c.want)
		}
	}
}
