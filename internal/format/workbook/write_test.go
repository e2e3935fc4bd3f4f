package workbook_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"strings"
	"testing"

	"eidolon/internal/format/roster/rostertest"
	"eidolon/internal/format/workbook"
	"eidolon/rules"
	"eidolon/rules/trials"
)

// TestWorkbookAsItIsStored reads the XML itself, so that it rests neither on our
// reader nor on excelize.
func TestWorkbookAsItIsStored(t *testing.T) {
	ghosts := rostertest.Formulas()
	data := workbook.Write(ghosts)
	if !bytes.Equal(data, workbook.Write(ghosts)) {
		t.Error("the same characters gave other bytes")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var book struct {
		Texts []string `xml:"si>t"`
		Fonts []struct {
			Bold *struct{} `xml:"b"`
		} `xml:"fonts>font"`
		Styles []struct {
			Format    int `xml:"numFmtId,attr"`
			Font      int `xml:"fontId,attr"`
			Alignment struct {
				Wrap bool `xml:"wrapText,attr"`
			} `xml:"alignment"`
		} `xml:"cellXfs>xf"`
		Pane struct {
			State   string `xml:"state,attr"`
			TopLeft string `xml:"topLeftCell,attr"`
		} `xml:"sheetViews>sheetView>pane"`
		Columns []struct {
			Style int `xml:"style,attr"`
		} `xml:"cols>col"`
		Cells []struct {
			Name    string    `xml:"r,attr"`
			Style   int       `xml:"s,attr"`
			Type    string    `xml:"t,attr"`
			Value   int       `xml:"v"`
			Formula *struct{} `xml:"f"`
		} `xml:"sheetData>row>c"`
		Advice []struct {
			Cells   string `xml:"sqref,attr"`
			Note    string `xml:"prompt,attr"`
			Refuses bool   `xml:"showErrorMessage,attr"`
			List    string `xml:"formula1"`
		} `xml:"dataValidations>dataValidation"`
	}
	for _, name := range []string{"xl/sharedStrings.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"} {
		part, _ := fs.ReadFile(archive, name)
		if err := xml.Unmarshal(part, &book); err != nil {
			t.Fatal(name, err)
		}
	}
	cells := map[string]any{}
	for _, c := range book.Cells {
		cells[c.Name] = c.Value
		if c.Type == "s" {
			cells[c.Name] = book.Texts[c.Value]
		}
		if c.Formula != nil {
			t.Errorf("%s is a formula", c.Name)
		}
	}
	for name, want := range map[string]any{"B1": "Table", "B2": "07", "D2": "=1+1", "E2": "@Robin", "L2": 1} {
		if cells[name] != want {
			t.Errorf("%s is %#v, want %#v", name, cells[name], want)
		}
	}
	if book.Pane.State != "frozen" || book.Pane.TopLeft != "E2" {
		t.Errorf("the pane is %+v", book.Pane)
	}
	heading, table := book.Styles[book.Cells[0].Style], book.Styles[book.Columns[0].Style]
	if book.Fonts[heading.Font].Bold == nil || table.Format != 49 || !table.Alignment.Wrap {
		t.Errorf("want a bold heading, and a Table of wrapped text; the Table is %+v", table)
	}
	lists := map[any]string{}
	for _, a := range book.Advice {
		letters, _, _ := strings.Cut(a.Cells, "2:")
		lists[cells[letters+"1"]] = a.List
		if a.Refuses || letters == "C" && a.Note == "" {
			t.Errorf("want a note that refuses nothing, got %+v", a)
		}
	}
	for heading, want := range map[string]string{
		"Memory 2 Resonance": `"Love,Joy,Surprise,Anger,Sadness,Fear"`,
		"Investment 1 Size":  `"portable,small,human,large,room"`, "Large print": `"yes,no"`, "Name": "",
	} {
		if got, ok := lists[heading]; !ok || got != want {
			t.Errorf("%s offers %s, want %s", heading, got, want)
		}
	}
}

func TestSuggestionsAreADropDown(t *testing.T) {
	data := workbook.Write([]*rules.Decoded{{System: trials.System, Character: trials.System.New()}})
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	part, _ := fs.ReadFile(archive, "xl/worksheets/sheet1.xml")
	if !bytes.Contains(part, []byte("Flame,Mend,Blow,Dig,Flash")) {
		t.Error("no drop-down offers the post's spells")
	}
}
