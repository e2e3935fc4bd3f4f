package read_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"eidolon/rules/read"
)

// A worksheet is the attributes of its entry in a workbook, and its rows.
type worksheet struct{ attributes, xml string }

func sheet(attributes string, rows ...string) worksheet {
	return worksheet{attributes, strings.Join(rows, "")}
}

func textRow(number int, cells ...string) string {
	row := fmt.Sprintf(`<row r="%d">`, number)
	for _, c := range cells {
		if !strings.HasPrefix(c, "<c") {
			c = `<c t="inlineStr"><is><t>` + c + `</t></is></c>`
		}
		row += c
	}
	return row + "</row>"
}

func workbook(shared []string, sheets ...worksheet) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	add := func(name, content string) {
		header := &zip.FileHeader{Name: name}
		if len(content) > 1<<20 { // packing small parts would slow the fuzzer
			header.Method = zip.Deflate
		}
		part, _ := archive.CreateHeader(header)
		_, _ = io.WriteString(part, content)
	}
	var entries, links string
	for i, s := range sheets {
		entries += fmt.Sprintf(`<sheet r:id="s%d" %s/>`, i, s.attributes)
		links += fmt.Sprintf(`<Relationship Id="s%d" Type="x/worksheet" Target="/xl/Sheet%[1]d.xml"/>`, i)
		add(fmt.Sprintf("xl/sheet%d.xml", i), "<worksheet>"+s.xml+"</worksheet>")
	}
	add("_rels/.rels", `<Relationships><Relationship Type="x/officeDocument" Target="xl/book.xml"/></Relationships>`)
	add("xl/book.xml", "<workbook>"+entries+"</workbook>")
	add("xl/_rels/book.xml.rels", `<Relationships><Relationship Type="x/sharedStrings" Target="texts.xml"/>`+links+"</Relationships>")
	add("xl/texts.xml", "<sst><si>"+strings.Join(shared, "</si><si>")+"</si></sst>")
	_ = archive.Close()
	return b.Bytes()
}

var topRow = textRow(1, "Name", "Conscience", "Table")

var sheetCases = []rosterCase{
	{"rich text", topRow + textRow(2, `<c t="s"><v>1</v></c>`, "1"), list{`name:Edda\nMoss_x,conscience:1`}, nil, ""},
	{"saved results", topRow + textRow(2, `<c t="str"><f>A9</f><v>Edda</v></c>`, `<c><f>1/3*3</f><v>0.99999999999999989</v></c>`, `<c t="str"><f>""</f><v/></c>`), list{edda}, nil, ""},
	{"no saved result", topRow + textRow(2, "Edda", "1", `<c><f>secret</f><v></v></c>`), nil, list{`bad-value at row 2, column C "Table"`}, "not saved"},
	{"an error value", topRow + textRow(2, "Edda", `<c t="e"><f>1/0</f><v>#DIV/0!</v></c>`), nil, list{`bad-value at row 2, column B "Conscience"`}, "#DIV/0!"},
	{"faults in an ignored column", textRow(1, "Name", "Conscience", "Paid?") + textRow(2, "Edda", "1", `<c><f>1</f></c>`), list{edda}, list{`ignored-column at row 1, column C "Paid?"`}, ""},
	{"a tick box", textRow(1, "Name", "Conscience", "Large print") + textRow(2, "Edda", "1", `<c t="b"><v>1</v></c>`), list{"name:Edda,large_print:true,conscience:1"}, nil, ""},
	{"a merged Table", topRow + textRow(2, "Edda", "1", "7") + textRow(4, "Jonas", "2") + textRow(6, "Edda", "1") + `<mergeCell ref="C2:C5"/>`,
		list{"name:Edda,table:7,conscience:1", "name:Jonas,table:7,conscience:2", edda}, nil, ""},
	{"a merged Name", topRow + textRow(2, "Edda", "1") + textRow(3, "", "2") + `<mergeCell ref="A2:A3"/>`, list{edda}, list{`syntax at row 3, column A "Name"`}, "merged"},
	{"headings two rows tall", textRow(1, "Name", "Numbers") + textRow(2, "", "Conscience") + textRow(3, "Edda", "1") + `<mergeCell ref="A1:A2"/>`, list{edda}, nil, ""},
	{"a claim of every row and column", `<dimension ref="A1:XFD1048576"/>` + topRow + textRow(1048576, "Edda", "1", `<c r="XFD1048576" s="1"/>`) + `<mergeCell ref="C2:XFD1048576"/>`, list{edda}, nil, ""},
	{"a row past the last", topRow + textRow(2_000_000, "Edda", "1"), nil, list{"too-large"}, "rows"},
	{"a column past the last", topRow + textRow(2, `<c r="ZZZZZZZZ2"><v>1</v></c>`), nil, list{"too-large"}, "columns"},
	{"a text that is not there", topRow + textRow(2, `<c t="s"><v>9</v></c>`), nil, list{"syntax"}, "damaged"},
	{"a worksheet cut short", topRow + textRow(2, "Edda", "1") + "<row><c>", nil, list{"syntax"}, "damaged"},
}

var sharedTexts = []string{"", `<r><t>Ed</t></r> <r><rPr><b/></rPr><t>da_x000D_` + "\n" + `Moss_x005F_x</t></r><rPh><t>secret</t></rPh>`, "<t>" + strings.Repeat("a", 20_000) + "</t>"}

func TestWorksheetCells(t *testing.T) {
	for _, c := range sheetCases {
		c.check(t, readRoster("a.xlsx", workbook(sharedTexts, sheet("", c.text))))
	}
}

func TestAWorksheetADay(t *testing.T) {
	o := readRoster("a.xlsx", workbook(nil,
		sheet(`name="Read me"`, textRow(1, "Welcome")),
		sheet(`name="Saturday"`, textRow(1, "Name", "Conscience", "Email"), textRow(2, "Edda", "1", "secret")),
		sheet(`name="Sunday"`, textRow(3, "Email", "Conscience", "Name"), textRow(4, "secret", "2", "Jonas"), textRow(5, "", "x", "Al")),
		sheet(`name="Players"`, textRow(1, "Name", "Table", "Notes"), textRow(2, "secret", "1", "secret")),
		sheet(`name="Drafts" state="hidden"`, topRow, textRow(2, "secret", "1")),
		sheet(`name="Sheet3"`),
	))
	rosterCase{"days", "", list{edda, jonas}, list{
		`ignored-column at worksheet "Saturday", row 1, column C "Email"`, `bad-value at worksheet "Sunday", row 5, column B "Conscience"`,
	}, `the column "Email" is`}.check(t, o)
	want := `In a.xlsx, the worksheet "Read me" has no heading row, and was skipped.
In a.xlsx, the worksheet "Players" has no column from a game, and was skipped.
In a.xlsx, the worksheet "Sheet3" is empty, and was skipped.
In a.xlsx, the worksheet "Drafts" is hidden, and was skipped.`
	if got := strings.Join(o.notes, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNumberFormatsOfAnotherProgram(t *testing.T) {
	seat := func(table string) list { return list{"name:Edda,table:" + table + ",conscience:7"} }
	both := list{`bad-value at row 2, column B "Conscience"`, `bad-value at row 2, column C "Table"`}
	for _, c := range []rosterCase{
		{"General", "", seat("7"), nil, ""},
		{"0.00", "", seat("7"), nil, ""},
		{"#,##0.000_);[Red](#,##0.000)", "", seat("7"), nil, ""},
		{"0.00E+00", "", seat("7"), nil, ""},
		{"@", "", seat("7"), nil, ""},
		{"000", "", seat("007"), nil, ""},
		{`"Sunday "0\b`, "", seat("Sunday 7b"), nil, ""},
		{"0%", "", nil, both[:1], "700%"},
		{"[$-809]d-mmm", "", nil, both, "as a date"},
	} {
		book := excelize.NewFile()
		style, _ := book.NewStyle(&excelize.Style{CustomNumFmt: &c.name})
		_ = book.SetSheetRow("Sheet1", "A1", &[]any{"Name", "Conscience", "Table"})
		_ = book.SetSheetRow("Sheet1", "A2", &[]any{"Edda", 7, 7})
		_ = book.SetCellStyle("Sheet1", "A2", "C2", style)
		data, err := book.WriteToBuffer()
		if err != nil {
			t.Fatal(err)
		}
		c.check(t, readRoster("a.xlsx", data.Bytes()))
	}
}

func TestWorkbookLimits(t *testing.T) {
	for _, c := range []rosterCase{
		{name: "unpacked", text: strings.Repeat(" ", read.MaxFile), says: "unpacks"},
		{name: "one text in many cells", text: strings.Repeat(`<row><c t="s"><v>2</v></c></row>`, 4000), says: "unpacks"},
		{name: "one cell", text: textRow(2, strings.Repeat("a", 2<<20)), says: "longer"},
		{name: "rows", text: strings.Repeat("<row><c><v>1</v></c></row>", 30_000), says: "characters"},
	} {
		c.problems = list{"too-large"}
		c.check(t, readRoster("a.xlsx", workbook(sharedTexts, sheet("", topRow, c.text))))
	}
}
