package workbook_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format/link"
)

func TestACellGivesTheLinkThatItLeadsTo(t *testing.T) {
	const site = "https://example.org/"
	eddas := link.Fragment([]byte("name: Edda\nconscience: 1\n"))
	jonass := link.Fragment([]byte("name: Jonas\nconscience: 2\n"))
	whole := site + eddas
	for _, c := range []struct {
		shown, target, kind, formula string
		want                         string // a character, or else there is an error
	}{
		{shown: "my ghost", target: whole, kind: "External", want: edda},
		{shown: "my ghost", target: eddas[1:], kind: "Location", want: edda}, // as Excel keeps a fragment
		{shown: whole[:45] + "…", target: whole, kind: "External", want: edda},
		{shown: whole, target: whole[:45], kind: "External", want: edda},
		{shown: site + jonass, target: whole, kind: "External", want: jonas},
		{shown: (site + jonass)[:55], target: whole, kind: "External"},
		{shown: "my ghost", target: site, kind: "External"},
		{formula: `HYPERLINK("` + whole + `","my ghost")`, want: edda},
		{formula: `hyperlink("` + site + `" & "` + eddas + `")`, want: edda},
		{formula: `HYPERLINK(_xlfn._LONGTEXT("` + whole[:40] + `","` + whole[40:] + `"),"x")`, want: edda},
		{shown: "my ghost", formula: `HYPERLINK(C2,"my ghost")`},
	} {
		f := excelize.NewFile()
		errs := []error{f.SetCellStr("Sheet1", "A1", "Character link"), f.SetCellStr("Sheet1", "A2", c.shown)}
		if c.formula != "" {
			errs = append(errs, f.SetCellFormula("Sheet1", "A2", c.formula))
		} else {
			errs = append(errs, f.SetCellHyperLink("Sheet1", "A2", c.target, c.kind))
		}
		book, err := f.WriteToBuffer()
		if err := errors.Join(append(errs, err)...); err != nil {
			t.Fatal(err)
		}
		want := rosterCase{Name: c.shown + " to " + c.target + c.formula, Characters: strings.Fields(c.want)}
		if c.want == "" {
			want.Problems = list{`syntax at row 2, column A "Character link"`}
		}
		want.check(t, book.Bytes())
	}
}
