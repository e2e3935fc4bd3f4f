package workbook_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/roster/rostertest"
	"eidolon/internal/format/workbook"
	"eidolon/rules/rulestest"
)

// A rosterCase is a rostertest.Case that may be written without its field names.
type rosterCase rostertest.Case

// check reads a workbook, and compares what it gives with the case.
func (c rosterCase) check(t *testing.T, book []byte) rostertest.Outcome {
	t.Helper()
	o := rostertest.Read(format.Formats{workbook.Format}, rostertest.Options, "a.xlsx", book)
	rostertest.Case(c).Check(t, o)
	return o
}

type list = []string

const (
	edda  = "name:Edda,conscience:1"
	jonas = "name:Jonas,conscience:2"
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

const (
	spreadsheetML = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
	linkTypes     = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	linksOpen     = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
)

// parts are a workbook's, written out here so that no test of the reader rests
// on the writer or on excelize.
func parts(shared []string, sheets ...worksheet) map[string]string {
	parts := map[string]string{}
	var entries, links string
	for i, s := range sheets {
		entries += fmt.Sprintf(`<sheet r:id="s%d" %s/>`, i, s.attributes)
		links += fmt.Sprintf(`<Relationship Id="s%d" Type="%s/worksheet" Target="/xl/Sheet%[1]d.xml"/>`, i, linkTypes)
		parts[fmt.Sprintf("xl/sheet%d.xml", i)] = "<worksheet>" + s.xml + "</worksheet>"
	}
	parts["_rels/.rels"] = linksOpen + `<Relationship Type="` + linkTypes +
		`/officeDocument" Target="xl/workbook.xml"/></Relationships>`
	parts["xl/workbook.xml"] = "<workbook" + spreadsheetML + ` xmlns:r="` + linkTypes + `"><sheets>` + entries +
		"</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = linksOpen + links + "</Relationships>"
	parts["xl/sharedStrings.xml"] = "<sst" + spreadsheetML + "><si>" + strings.Join(shared, "</si><si>") + "</si></sst>"
	return parts
}

func pack(parts map[string]string) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for name, content := range parts {
		header := &zip.FileHeader{Name: name}
		if len(content) > 1<<20 { // packing small parts would slow the fuzzer
			header.Method = zip.Deflate
		}
		part, _ := archive.CreateHeader(header)
		_, _ = io.WriteString(part, content)
	}
	_ = archive.Close()
	return b.Bytes()
}

func build(shared []string, sheets ...worksheet) []byte { return pack(parts(shared, sheets...)) }

var topRow = textRow(1, "Name", "Conscience", "Table")

var sheetCases = []rosterCase{
	{"rich text", topRow + textRow(2, `<c t="s"><v>1</v></c>`, "1"), list{`name:Edda\nMoss_x,conscience:1`}, nil, ""},
	{"rich text in its cell", topRow +
		textRow(2, `<c t="inlineStr"><is><r><t>E_x0064_</t></r> <r><t>da</t></r><rPh><t>secret</t></rPh></is></c>`, "1"),
		list{edda}, nil, ""},
	{"saved results", topRow + textRow(2, `<c t="str"><f>A9</f><v>Edda</v></c>`,
		`<c><f>1/3*3</f><v>0.99999999999999989</v></c>`, `<c t="str"><f>""</f><v/></c>`), list{edda}, nil, ""},
	{"no saved result", topRow + textRow(2, "Edda", "1", `<c><f>secret</f><v></v></c>`), nil,
		list{`bad-value at row 2, column C "Table"`}, "not saved"},
	{"an error value", topRow + textRow(2, "Edda", `<c t="e"><f>1/0</f><v>#DIV/0!</v></c>`), nil,
		list{`bad-value at row 2, column B "Conscience"`}, "#DIV/0!"},
	{"faults in an ignored column", textRow(1, "Name", "Conscience", "Paid?") +
		textRow(2, "Edda", "1", `<c><f>1</f></c>`), list{edda}, list{`ignored-column at row 1, column C "Paid?"`}, ""},
	{"a tick box", textRow(1, "Name", "Conscience", "Large print") + textRow(2, "Edda", "1", `<c t="b"><v>1</v></c>`),
		list{"name:Edda,large_print:true,conscience:1"}, nil, ""},
	{"a merged Table", topRow + textRow(2, "Edda", "1", "7") + textRow(4, "Jonas", "2") + textRow(6, "Edda", "1") +
		`<mergeCell ref="C2:C5"/>`,
		list{"name:Edda,table:7,conscience:1", "name:Jonas,table:7,conscience:2", edda}, nil, ""},
	{"a merged Name", topRow + textRow(2, "Edda", "1") + textRow(3, "", "2") + `<mergeCell ref="A2:A3"/>`, list{edda},
		list{`syntax at row 3, column A "Name"`}, "merged"},
	{"headings two rows tall", textRow(1, "Name", "Numbers") + textRow(2, "", "Conscience") + textRow(3, "Edda", "1") +
		`<mergeCell ref="A1:A2"/>`, list{edda}, nil, ""},
	{"a claim of every row and column", `<dimension ref="A1:XFD1048576"/>` + topRow + textRow(1048576, "Edda", "1",
		`<c r="XFD1048576" s="1"/>`) + `<mergeCell ref="C2:XFD1048576"/>`, list{edda}, nil, ""},
	{"a row past the last", topRow + textRow(2_000_000, "Edda", "1"), nil, list{"too-large"}, "rows"},
	{"a column past the last", topRow + textRow(2, `<c r="ZZZZZZZZ2"><v>1</v></c>`), nil, list{"too-large"}, "columns"},
	{"a text that is not there", topRow + textRow(2, `<c t="s"><v>9</v></c>`), nil, list{"syntax"}, "damaged"},
	{"tags that do not match", topRow + textRow(2, "Edda", "1") + "<row><c></row></c>", nil, list{"syntax"}, "damaged"},
	{"a worksheet cut short", topRow + textRow(2, "Edda", "1") + "<row><c>", nil, list{"syntax"}, "damaged"},
}

var sharedTexts = []string{"", `<r><t>Ed</t></r> <r><rPr><b/></rPr><t>da_x000D_` + "\n" +
	`Moss_x005F_x</t></r><rPh><t>secret</t></rPh>`, "<t>" + strings.Repeat("a", 20_000) + "</t>"}

func TestWorksheetCells(t *testing.T) {
	for _, c := range sheetCases {
		c.check(t, build(sharedTexts, sheet("", c.Text)))
	}
}

func TestAWorksheetADay(t *testing.T) {
	book := build(nil,
		sheet(`name="Read me"`, textRow(1, "Welcome")),
		sheet(`name="Saturday"`, textRow(1, "Name", "Conscience", "Email"), textRow(2, "Edda", "1", "secret")),
		sheet(`name="Sunday"`, textRow(3, "Email", "Conscience", "Name"), textRow(4, "secret", "2", "Jonas"),
			textRow(5, "", "x", "Al")),
		sheet(`name="Players"`, textRow(1, "Name", "Table", "Notes"), textRow(2, "secret", "1", "secret")),
		sheet(`name="Drafts" state="hidden"`, topRow, textRow(2, "secret", "1")),
		sheet(`name="Sheet3"`),
	)
	o := rosterCase{"days", "", list{edda, jonas}, list{
		`ignored-column at worksheet "Saturday", row 1, column C "Email"`,
		`bad-value at worksheet "Sunday", row 5, column B "Conscience"`,
	}, `the column "Email" is`}.check(t, book)
	want := `In a.xlsx, the worksheet "Read me" has no heading row, and was skipped.
In a.xlsx, the worksheet "Players" has no column from a game, and was skipped.
In a.xlsx, the worksheet "Drafts" is hidden, and was skipped.
In a.xlsx, the worksheet "Sheet3" is empty, and was skipped.`
	if got := strings.Join(o.Notes, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNumberFormats(t *testing.T) {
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
		{`"Day 10; #"00`, "", seat("Day 10; #07"), nil, ""},
		{`\"0\"`, "", seat(`\7\`), nil, ""},
		{"id 2", "", seat("7"), nil, ""},
		{"id 9", "", nil, both[:1], "700%"},
		{"id 16", "", nil, both, "as a date"},
		{"[h]:mm", "", nil, both, "as a date"},
		{"0%", "", nil, both[:1], "700%"},
		{"[$-809]d-mmm", "", nil, both, "as a date"},
	} {
		book := parts(nil, sheet("", topRow, textRow(2, "Edda", `<c s="1"><v>7</v></c>`, `<c s="1"><v>7</v></c>`)))
		id, builtIn := strings.CutPrefix(c.Name, "id ")
		if !builtIn {
			id = "164"
		}
		book["xl/styles.xml"] = fmt.Sprintf(`<styleSheet%s><numFmts><numFmt numFmtId="164" formatCode="%s"/></numFmts>`+
			`<cellXfs><xf/><xf numFmtId="%s"/></cellXfs></styleSheet>`,
			spreadsheetML, html.EscapeString(c.Name), id)
		c.check(t, pack(book))
	}
}

func TestDamagedWorkbooks(t *testing.T) {
	sound := func() map[string]string {
		return parts([]string{"<t>Edda</t>"},
			sheet("", topRow, textRow(2, `<c t="s"><v>0</v></c>`, "1"), textRow(3, "Jonas", "2")))
	}
	refused := func(name string, data []byte) {
		t.Helper()
		rosterCase{Name: name, Problems: list{"syntax"}, Says: "damaged"}.check(t, data)
	}
	for name, content := range sound() {
		for end := range len(content) {
			book := sound()
			book[name] = content[:end]
			refused(fmt.Sprint(name, " cut at ", end), pack(book))
		}
	}
	// Only the checksum tells.
	for _, name := range []string{"Edda", "Jonas"} {
		refused(name, bytes.Replace(pack(sound()), []byte(name), []byte(strings.ToUpper(name)), 1))
	}
}

func TestStrictWorkbook(t *testing.T) {
	book := parts([]string{"<t>Edda</t>"}, sheet("", topRow, textRow(2, `<c t="s"><v>0</v></c>`, "1")))
	strict := strings.NewReplacer("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml",
		"schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument")
	for name, content := range book {
		book[name] = strict.Replace(content)
	}
	rosterCase{Characters: list{edda}}.check(t, pack(book))
}

func TestNothingIsUnpackedToDisk(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
	texts := slices.Repeat(sharedTexts[2:], 900) // excelize's own limit is 16 MiB
	rosterCase{Characters: list{edda}}.check(t,
		build(texts, sheet("", topRow, textRow(2, "Edda", "1"))))
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("unpacked to %v", left)
	}
}

func TestWorkbookLimits(t *testing.T) {
	for _, c := range []rosterCase{
		{Name: "unpacked", Text: strings.Repeat(" ", format.MaxFile), Says: "unpacks"},
		{Name: "one text in many cells", Text: strings.Repeat(`<row><c t="s"><v>2</v></c></row>`, 4000), Says: "unpacks"},
		{Name: "one cell", Text: textRow(2, strings.Repeat("a", 2<<20)), Says: "longer"},
		{Name: "rows", Text: strings.Repeat("<row><c><v>1</v></c></row>", 30_000), Says: "characters"},
	} {
		c.Problems = list{"too-large"}
		c.check(t, build(sharedTexts, sheet("", topRow, c.Text)))
	}
	for name, says := range map[string]string{"xl/sharedStrings.xml": "filled cells", "xl/styles.xml": "far more styles"} {
		book := parts(nil, sheet("", topRow))
		book[name] = "<a>" + strings.Repeat("<si/>", 1_000_001) + "</a>"
		rosterCase{Name: name, Problems: list{"too-large"}, Says: says}.check(t, pack(book))
	}
}

// FuzzWorksheet wants an error for anything that is held back from printing.
func FuzzWorksheet(f *testing.F) {
	for _, c := range sheetCases {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rulestest.PrintsOrSaysWhy(t, "a.xlsx", build(sharedTexts[:2], sheet("", text)), rostertest.Options)
	})
}

func TestHiddenAndGroupedColumns(t *testing.T) {
	const noted = edda + ",notes:[{text:a}]"
	plain := textRow(2, "Name", "Conscience", "Notes")
	notes := list{`ignored-column at row 2, column C "Notes"`}
	grouped := textRow(1, "Ghost", "", "Organiser only") + textRow(2, "Name", "Conscience", "Notes", "Shade", "Note 1") +
		textRow(3, "Edda", "1", "secret", "7", "a")
	for _, c := range []rosterCase{
		{"hidden", `<col min="2" max="3" hidden="1"/>` + plain + textRow(3, "Edda", "1", "secret"),
			list{edda}, notes, `"Notes" (hidden)`},
		{"no width", `<col min="3" max="3" width="0"/>` + plain + textRow(3, "Edda", "1", "secret"), list{edda}, notes, ""},
		{"shown", `<col min="3" max="3" width="9" hidden="0"/>` + plain + textRow(3, "Edda", "1", "a"), list{noted}, nil, ""},
		{"a merged group", grouped + `<mergeCell ref="C1:D1"/>`, list{noted}, notes, ""},
		{"one column beside a merged group", grouped + `<mergeCell ref="A1:B1"/>`,
			list{edda + ",shade:7,notes:[{text:a}]"}, notes, ""},
		{"no merging", grouped, list{edda}, notes, ""},
	} {
		c.check(t, build(nil, sheet("", c.Text)))
	}
}

func TestAWorksheetWithAMisspeltHeadingIsNotSkipped(t *testing.T) {
	for headings, problem := range map[[2]string]string{
		{"Name", "Consience"}:  `column B "Consience"`,
		{"Nmae", "Conscience"}: `column A "Nmae"`,
	} {
		c := rosterCase{Characters: list{edda}, Problems: list{`unknown-key at worksheet "Sunday", row 1, ` + problem}}
		c.check(t, build(nil,
			sheet(`name="Saturday"`, topRow, textRow(2, "Edda", "1")),
			sheet(`name="Sunday"`, textRow(1, headings[:]...), textRow(2, "Jonas", "2")),
			sheet(`name="Players"`, textRow(1, "Name", "Table", "Proof", "Bands"), textRow(2, "secret", "2")),
		))
	}
}

func TestTextAsOtherProgramsStoreIt(t *testing.T) {
	for cell, name := range map[string]string{
		`<c t="inlineStr"><v>Edda</v><is><t>Edda</t></is></c>`: "Edda",
		`<c t="inlineStr"><is><t>Edda</t></is><v>Edda</v></c>`: "Edda",
		`<c t="inlineStr"><v>Edda</v></c>`:                     "Edda",
		"Edda_x0020__xD83D__xdc7b_":                            "Edda 👻",
	} {
		c := rosterCase{Name: cell, Characters: list{"name:" + name + ",conscience:1"}}
		c.check(t, build(nil, sheet("", topRow, textRow(2, cell, "1"))))
	}
}

func TestPartsAreFoundByTheirRelationships(t *testing.T) {
	usual := parts([]string{"<t>Edda</t>"},
		sheet("", topRow, textRow(2, `<c t="s"><v>0</v></c>`, "1", `<c s="1"><v>7</v></c>`)))
	book := pack(map[string]string{
		"_rels/.rels":     strings.Replace(usual["_rels/.rels"], "xl/workbook.xml", "/main/book2.xml", 1),
		"main/book2.xml":  usual["xl/workbook.xml"],
		"cells.xml":       usual["xl/sheet0.xml"],
		"main/a/text.xml": usual["xl/sharedStrings.xml"],
		"main/looks.xml": "<styleSheet" + spreadsheetML + `><numFmts><numFmt numFmtId="164" formatCode="00"/></numFmts>` +
			`<cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`,
		"main/_rels/book2.xml.rels": linksOpen + fmt.Sprintf(`
			<Relationship Id="s0" Type="%s/worksheet" Target="../cells.xml"/>
			<Relationship Id="a" Type="%[1]s/sharedStrings" Target="a/text.xml"/>
			<Relationship Id="b" Type="%[1]s/styles" Target="looks.xml"/></Relationships>`, linkTypes),
	})
	rosterCase{Characters: list{"name:Edda,table:07,conscience:1"}}.check(t, book)
}
