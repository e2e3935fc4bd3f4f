package pipeline

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func seated(t *testing.T, places ...string) *CheckResult {
	t.Helper()
	var text strings.Builder
	for i, place := range places {
		table, seat, _ := strings.Cut(place, "/")
		fmt.Fprintf(&text, "---\nname: G%d\nconscience: 1\nmemories: x (Joy) 10\ntable: %q\nseat: %q\n", i, table, seat)
	}
	return check(t, "ghosts.yaml", text.String())
}

func TestOrderIsByTableThenSeatThenInput(t *testing.T) {
	result := seated(t, "/", "10/A", "Table 7/10", "Crypt/1", "2/", "T7/2", "２/B", "07/", "2/", "#7/1",
		"Tower/1", "Sat 10/1", "sat 9/1", "table crypt/2")
	var got []string
	for _, table := range Tables(result.Characters) {
		names := table.Title() + ":"
		for _, c := range table.Characters {
			names += " " + c.Character.Base().Name
		}
		got = append(got, names)
	}
	want := []string{
		"Table ２: G6 G4 G8", "Table 7: G9 G5 G2 G7", "Table 10: G1", "Table Crypt: G3 G13",
		"Table sat 9: G12", "Table Sat 10: G11", "Table Tower: G10", "No table: G0",
	}
	if len(result.Problems) > 0 || !slices.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, result.Problems, want)
	}
}

func TestTheLaterCharacterLosesATakenSeat(t *testing.T) {
	result := seated(t, "7/a", "8/A", "Table 7/Seat A", "/A", "/A", "7/", "7/")
	p := result.Problems
	if len(p) != 1 || p[0].Code != "duplicate-seat" || p[0].Character != "G2" || len(result.Ready()) != 6 {
		t.Errorf("got %+v", result.Problems)
	}
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	names := FileNames{}
	for _, c := range [][2]string{
		{"Maud Ferrier", "maud-ferrier"}, {"MAUD ferrier", "maud-ferrier-2"},
		{"Maud Ferrier 2", "maud-ferrier-2-2"}, {"maud/ferrier.", "maud-ferrier-3"},
		{`..\../etc: "x"?*`, "etc-x"}, {"CON", "con-sheet"}, {"lpt1", "lpt1-sheet"}, {"…", "character"},
		{"O'Hara", "ohara"},
		{"山田 Łucja", "山田-łucja"}, {"οδός", "οδός"}, {"ΟΔΌΣ", "οδόσ-2"},
		{strings.Repeat("é", 300), strings.Repeat("é", 40)},
	} {
		if got := names.Next(c[0], ".pdf"); got != c[1]+".pdf" {
			t.Errorf("%q is named %q, want %q", c[0], got, c[1]+".pdf")
		}
	}
}
