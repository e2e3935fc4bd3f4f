package write

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"eidolon/rules"
	"eidolon/rules/read"
)

// XLSX is a roster with a row for each character, spare columns for more, and a
// drop-down wherever there is a choice.
func XLSX(entries []*rules.Entry) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	// A buffer cannot fail.
	add := func(name, content string) {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
		_, _ = io.WriteString(part, xml.Header+content)
	}
	add("[Content_Types].xml", contentTypes)
	add("_rels/.rels", packageLinks)
	add("xl/workbook.xml", workbook)
	add("xl/_rels/workbook.xml.rels", workbookLinks)
	add("xl/styles.xml", styles)
	add("xl/worksheets/sheet1.xml", worksheet(columns(entries), len(entries)))
	_ = archive.Close()
	return b.Bytes()
}

func worksheet(columns []*column, rows int) string {
	var b strings.Builder
	frozen := 1 + slices.IndexFunc(columns, func(c *column) bool { return c.heading == "Name" })
	fmt.Fprintf(&b, `<worksheet xmlns="%s"><sheetViews><sheetView workbookViewId="0">`+
		`<pane xSplit="%d" ySplit="1" topLeftCell="%s2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>`+
		`<sheetFormatPr defaultRowHeight="15"/><cols>`,
		spreadsheetML, frozen, read.ColumnName(frozen+1))
	for i, c := range columns {
		fmt.Fprintf(&b, `<col min="%d" max="%[1]d" width="%d" style="%d" customWidth="1"/>`, i+1, c.width(), c.style())
	}
	b.WriteString(`</cols><sheetData><row r="1" ht="32">`)
	for i, c := range columns {
		writeCell(&b, i+1, 1, headingStyle, c.heading)
	}
	for row := range rows {
		fmt.Fprintf(&b, `</row><row r="%d" ht="%d">`, row+2, height(columns, row))
		for i, c := range columns {
			if c.cells[row] != "" {
				writeCell(&b, i+1, row+2, c.style(), c.shown(c.cells[row]))
			}
		}
	}
	b.WriteString(`</row></sheetData><dataValidations>`)
	for i, c := range columns {
		c.writeAdvice(&b, read.ColumnName(i+1))
	}
	b.WriteString(`</dataValidations></worksheet>`)
	return b.String()
}

// height is a row's in points, since not every program fits it to wrapped text
// on opening.
func height(columns []*column, row int) int {
	const line, tallest = 15, 409
	most := 1
	for _, c := range columns {
		lines := 0
		for text := range strings.Lines(c.cells[row]) {
			lines += 1 + utf8.RuneCountInString(text)/c.width()
		}
		most = max(most, lines)
	}
	return min(line*most+2, tallest)
}

// writeCell writes text inline, where it can never be a formula.
func writeCell(b *strings.Builder, column, row, style int, text string) {
	fmt.Fprintf(b, `<c r="%s%d" s="%d"`, read.ColumnName(column), row, style)
	if n, err := strconv.Atoi(text); err == nil && style == numberStyle {
		fmt.Fprintf(b, `><v>%d</v></c>`, n)
	} else {
		fmt.Fprintf(b, ` t="inlineStr"><is><t xml:space="preserve">%s</t></is></c>`, escape(text))
	}
}

// escape spells what XML cannot hold as a workbook does, as in _x001B_.
func escape(text string) string {
	var spelt, escaped strings.Builder
	for i, r := range text {
		if r < ' ' && r != '\n' || r == 0xFFFE || r == 0xFFFF || strings.HasPrefix(text[i:], "_x") {
			fmt.Fprintf(&spelt, "_x%04X_", r)
		} else {
			spelt.WriteRune(r)
		}
	}
	_ = xml.EscapeText(&escaped, []byte(spelt.String()))
	return escaped.String()
}

func (c *column) choices() []string {
	if c.field.Type == rules.SwitchField {
		return []string{"yes", "no"}
	}
	return c.field.Choices
}

// shown is a cell as its drop-down has it: "small" for Size 2.
func (c *column) shown(text string) string {
	if n, err := strconv.Atoi(text); err == nil && c.field.Type == rules.NumberField && n >= c.field.Min && n-c.field.Min < len(c.field.Choices) {
		return c.field.Choices[n-c.field.Min]
	}
	return text
}

// style is Text for all but numbers, so that table 07 or 1-2 stays as typed.
func (c *column) style() int {
	if c.field.Type == rules.NumberField {
		return numberStyle
	}
	return textStyle
}

// width is in letters. A heading may put its last word on a second line.
func (c *column) width() int {
	letters := 22
	switch {
	case c.field.Long || c.heading == "Concept":
		letters = 40
	case c.field.Type == rules.NumberField || c.choices() != nil || c.heading == "Table" || c.heading == "Seat":
		letters = 6
	case c.heading == "Player" || c.heading == "Pronouns":
		letters = 12
	}
	last := strings.LastIndexByte(c.heading, ' ') + 1
	for _, line := range append([]string{c.heading[:last], c.heading[last:]}, c.choices()...) {
		letters = max(letters, utf8.RuneCountInString(line)+1)
	}
	return letters + 2
}

// writeAdvice gives a column its drop-down, and its help as a note that shows
// while a cell is selected.
func (c *column) writeAdvice(b *strings.Builder, letters string) {
	const longest = 255 // Excel refuses a workbook with a longer note or list
	help := c.field.Help
	switch c.field.Type {
	case rules.ListField:
		help += " One to a line."
	case rules.RecordField:
		help += fmt.Sprintf(` Write them as "%s 1, %s 2".`, c.field.Fields[0].Key, c.field.Fields[len(c.field.Fields)-1].Key)
	}
	fmt.Fprintf(b, `<dataValidation sqref="%s2:%[1]s%d" allowBlank="1" showInputMessage="1" prompt="%s"`,
		letters, rules.MaxCharacters+1, escape(fmt.Sprintf("%.*s", longest, strings.TrimSpace(help))))
	// Other spellings are allowed, so nothing typed is refused here.
	if list := strings.Join(c.choices(), ","); list != "" && len(list) <= longest {
		fmt.Fprintf(b, ` type="list"><formula1>"%s"</formula1></dataValidation>`, escape(list))
	} else {
		b.WriteString("/>")
	}
}
