package write_test

import (
	"bytes"
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"eidolon/rules"
	"eidolon/rules/write"
	"eidolon/samples"
)

func TestRostersReadBackWhateverTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	// A CSV file cannot hold the sign of a damaged letter.
	pieces := slices.DeleteFunc(slices.Clone(awkward), func(s string) bool { return s == "\uFFFD" })
	for range 150 {
		ghosts := []*rules.Entry{awkwardGhost(t, random, pieces), awkwardGhost(t, random, pieces)}
		wantEqual(t, readBack(t, "a.csv", write.CSV(ghosts)), ghosts)
		wantEqual(t, readBack(t, "a.xlsx", write.XLSX(ghosts)), ghosts)
	}
}

const formulas = `
name: =1+1
player: "@Robin"
concept: -2 and sinking
table: "07"
conscience: 1
memories: ["+the gate (Love) 10; sight 4, hear 6"]
investments: ["Bell (size 2, rating 1)"]
`

func TestCSVOpensInExcelAndRunsNothing(t *testing.T) {
	data, marked := bytes.CutPrefix(write.CSV(readBack(t, "a.yaml", []byte(formulas))), []byte("\uFEFF"))
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if !marked || err != nil {
		t.Fatalf("marked: %v; %v", marked, err)
	}
	for i, want := range []string{
		"Table|Seat|Name|Player|System|Pronouns|Concept|Large print|Conscience|Shade|Æther|Memory 1|Memory 1 Resonance|Memory 1 Rating|Memory 1 Shade|Memory 1 Senses|Memory 2|",
		"07||'=1+1|'@Robin|eidolon||'-2 and sinking||1|||'+the gate|Love|10||sight 4, hear 6||",
	} {
		if got := strings.Join(rows[i], "|"); !strings.HasPrefix(got, want) {
			t.Errorf("row %d is\n%s\nwant it to start\n%s", i+1, got, want)
		}
	}
	if got, want := strings.Join(rows[0], "|"), "|Haunt|Foundation|Walls|Door|Roof|Room 1|Room 1 Text|"; !strings.Contains(got, want) {
		t.Errorf("the headings %s lack %s", got, want)
	}
}

func TestAnotherProgramReadsTheWorkbook(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	book, err := excelize.OpenReader(bytes.NewReader(write.XLSX(readBack(t, "a.yaml", []byte(formulas)))))
	must(err)
	rows, err := book.GetRows("Roster")
	must(err)
	if got, want := strings.Join(rows[1][:4], "|"), "07||=1+1|@Robin"; got != want {
		t.Errorf("row 2 starts %s, want %s", got, want)
	}
	if formula, _ := book.GetCellFormula("Roster", "C2"); formula != "" {
		t.Errorf("the name is the formula %s", formula)
	}
	if panes, _ := book.GetPanes("Roster"); !panes.Freeze || panes.YSplit != 1 || panes.XSplit != 3 {
		t.Errorf("the panes are %+v", panes)
	}
	style := func(cell string) *excelize.Style {
		id, err := book.GetCellStyle("Roster", cell)
		must(err)
		style, err := book.GetStyle(id)
		must(err)
		return style
	}
	if seat := style("B9"); !style("A1").Font.Bold || seat.NumFmt != 49 || !seat.Alignment.WrapText {
		t.Errorf("want a bold heading, and a Seat of wrapped text; the Seat is %+v", seat)
	}
	lists, err := book.GetDataValidations("Roster")
	must(err)
	for heading, want := range map[string]string{
		"Memory 2 Resonance": `"Love,Joy,Surprise,Anger,Sadness,Fear"`, "Investment 1 Size": `"portable,small,human,large,room"`, "Large print": `"yes,no"`, "Name": "",
	} {
		if got := lists[slices.Index(rows[0], heading)].Formula1; got != want {
			t.Errorf("%s offers %s, want %s", heading, got, want)
		}
	}
}

func TestEverySampleReadsBackFromOneRoster(t *testing.T) {
	var all []*rules.Entry
	for _, name := range samples.Names() {
		for _, e := range readBack(t, name, samples.Read(name)) {
			one := []*rules.Entry{e}
			wantEqual(t, readBack(t, "a.yaml", write.YAML(e.Long())), one)
			wantEqual(t, readBack(t, "a.csv", write.CSV(one)), one)
			all = append(all, e)
		}
	}
	wantEqual(t, readBack(t, "a.csv", write.CSV(all)), all)
	wantEqual(t, readBack(t, "a.xlsx", write.XLSX(all)), all)
}
