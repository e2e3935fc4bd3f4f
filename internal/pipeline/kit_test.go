package pipeline

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/layout/event"
)

func TestPlayersAreInAlphabeticalOrder(t *testing.T) {
	want := strings.Split("Ærin|Afua|ángel|Ann Zed|Anna|de Vries|Đức|Dylan|Emil|Émile|emma|İpek|Ivy|Jo-Ann Bell|Jo Bell|"+
		"Luca|Łucja|Lucy|Oakes|O’Brien|Øyvind|Player 2|Player 10|Strauß|Strauss B|Zoë|Άννα|Βάσω|Галина|Ґанна|Дана|Иван|"+
		"Ия|Ірина|Йосип|Катя|بدر|پروین|تالا|김민준|박서연|あい|アキ|いと", "|")
	var seats []event.Seat
	for _, name := range slices.Backward(want) {
		seats = append(seats, event.Seat{Player: name, Slot: "1"}, event.Seat{Player: name, Slot: "2"})
	}
	for i, seat := range byPlayer(seats) {
		if seat.Player != want[i/2] || seat.Slot != fmt.Sprint(1+i%2) {
			t.Fatalf("%s in slot %s stands where %s should", seat.Player, seat.Slot, want[i/2])
		}
	}
}

func TestEachTableGetsItsSignAndGuides(t *testing.T) {
	const headings = "Slot,Table,Seat,Player,System,Large print\n"
	for _, c := range []struct{ roster, signs, guides string }{
		{"Sun,2,A,Ann,trials,\nSat,1,A,Bo,,\nSun,1,A,Cy,ephemera,\n", "Sun 1|Sun 2|Sat 1",
			"Sun, Table 1: Ephemera|Sun, Table 2: Trials|Sat, Table 1: Eidolon"},
		{",1,A,Ann,trials,\n,1,B,Bo,ephemera,yes\n,1,C,Cy,ephemera,\n,2,A,Di,trials,yes\n", "1|2",
			"Table 1: Ephemera|Table 1: Ephemera, large print|Table 1: Trials|Table 2: Trials, large print"},
		{",1,A,Ann,,\n,,,Bo,trials,\n", "1", "Table 1: Eidolon|No table: Trials"},
		{",,,Ann,trials,\n", "", "No table: Trials"},
	} {
		tables := checkEventFiles(t, headings+c.roster).Tables()
		var signs, guides []string
		for _, sign := range kitSigns(tables) {
			signs = append(signs, strings.TrimSpace(sign.Slot+" "+sign.Name))
		}
		for _, guide := range (PrintOptions{}).kitGuides(tables) {
			guides = append(guides, guide.bookmark)
		}
		if !slices.Equal(signs, strings.Split(c.signs, "|")) || strings.Join(guides, "|") != c.guides {
			t.Errorf("%q has the signs %q and the guides %q", c.roster, signs, guides)
		}
	}
}

func TestTheOrderAgreesWithTheFiles(t *testing.T) {
	tables := checkEventFiles(t, "Table,Seat,Player,Large print\n1,A,Ann,yes\n1,B,,\n2,A,Bo,\n").Tables()
	kit, err := PrintOptions{Paper: layout.A4}.Kit(t.Context(), tables)
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, f := range kit.PDFs {
		if !bytes.Contains(f.Data, fmt.Appendf(nil, "/Count %d", f.Pages)) || f.Pages == 0 {
			t.Errorf("%s does not have %d pages", f.Name, f.Pages)
		}
		sheets, sides, preset := f.Pages/2, "two-sided", "/DuplexFlipLongEdge"
		if f.Name != "pack.pdf" && f.Name != "guides.pdf" {
			sheets, sides, preset = f.Pages, "one-sided", "/Simplex"
		}
		line := fmt.Sprintf("%s: %d page, %d sheet of A4, %s", f.Name, f.Pages, sheets, sides)
		singular := strings.NewReplacer("pages", "page", "sheets", "sheet").Replace(string(kit.Order))
		if !strings.Contains(singular, line) || !bytes.Contains(f.Data, []byte(preset)) {
			t.Errorf("want %q and %s:\n%s", line, preset, kit.Order)
		}
		total += sheets
	}
	if !bytes.Contains(kit.Order, fmt.Appendf(nil, "on %d sheets of paper, in black and white", total)) {
		t.Errorf("the total is not %d:\n%s", total, kit.Order)
	}
	changed := bytes.Replace(kit.Order, []byte("once"), []byte("ONCE"), 1)
	if !IsUnchangedOrder(kit.Order) || IsUnchangedOrder(changed) || IsUnchangedOrder(append(kit.Order, "PS"...)) {
		t.Error("a changed order is not told from an unchanged one")
	}
}
