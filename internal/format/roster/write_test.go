package roster_test

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"eidolon/internal/format/roster"
	"eidolon/internal/format/roster/rostertest"
)

func TestCSVOpensInExcelAndRunsNothing(t *testing.T) {
	data, marked := bytes.CutPrefix(roster.Write(rostertest.Formulas()), []byte("\uFEFF"))
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if !marked || err != nil {
		t.Fatalf("marked: %v; %v", marked, err)
	}
	for i, want := range []string{
		"Slot|Table|Seat|Name|Player|System|Pronouns|Concept|GM|Large print|Portrait|Conscience|Shade|Æther|Memory 1|" +
			"Memory 1 Resonance|Memory 1 Rating|Memory 1 Shade|Memory 1 Senses|Memory 2|",
		"|07||'=1+1|'@Robin|eidolon||'-2 and sinking||||1|||'+the gate|Love|10||sight 4, hear 6||",
	} {
		if got := strings.Join(rows[i], "|"); !strings.HasPrefix(got, want) {
			t.Errorf("row %d is\n%s\nwant it to start\n%s", i+1, got, want)
		}
	}
	if got, want := strings.Join(rows[0], "|"),
		"|Haunt|Foundation|Walls|Door|Roof|Room 1|Room 1 Text|"; !strings.Contains(got, want) {
		t.Errorf("the headings %s lack %s", got, want)
	}
}
