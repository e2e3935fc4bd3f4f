package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"eidolon/rules"
)

const worksheetName = "Roster"

// WriteXLSX writes a roster with a row for each character, spare columns for more, and a
// drop-down wherever there is a choice.
func WriteXLSX(entries []*rules.Entry) []byte {
	book, columns := excelize.NewFile(), columns(entries)
	check(book.SetSheetName("Sheet1", worksheetName))
	check(book.SetDocProps(&excelize.DocProperties{Creator: "Eidolon Sheets"}))

	const asText = 49 // the number format that keeps table 07 or 1-2 as typed
	textStyle := must(book.NewStyle(&excelize.Style{NumFmt: asText, Alignment: &excelize.Alignment{Vertical: "top", WrapText: true}}))
	numberStyle := must(book.NewStyle(&excelize.Style{Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "top"}}))
	headingStyle := must(book.NewStyle(&excelize.Style{
		NumFmt: asText, Alignment: &excelize.Alignment{Vertical: "bottom", WrapText: true},
		Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E7E6E6"}},
	}))

	for i, c := range columns {
		letters, style := must(excelize.ColumnNumberToName(i+1)), textStyle
		if c.field.Type == rules.NumberField {
			style = numberStyle
		}
		check(book.SetColStyle(worksheetName, letters, style))
		check(book.SetColWidth(worksheetName, letters, letters, float64(c.width())))
		check(book.AddDataValidation(worksheetName, c.advice(letters)))
		check(book.SetCellStr(worksheetName, letters+"1", c.heading))
		check(book.SetCellStyle(worksheetName, letters+"1", letters+"1", headingStyle))
	}
	check(book.SetRowHeight(worksheetName, 1, 32))
	for row := range entries {
		for i, c := range columns {
			if text := c.cells[row]; text != "" {
				check(book.SetCellValue(worksheetName, must(excelize.CoordinatesToCellName(i+1, row+2)), c.value(text)))
			}
		}
		check(book.SetRowHeight(worksheetName, row+2, float64(height(columns, row))))
	}

	check(book.SetSheetDimension(worksheetName, "A1:"+must(excelize.CoordinatesToCellName(len(columns), len(entries)+1))))
	frozen := 1 + slices.IndexFunc(columns, func(c *outputColumn) bool { return c.heading == "Name" })
	check(book.SetPanes(worksheetName, &excelize.Panes{
		Freeze: true, XSplit: frozen, YSplit: 1, TopLeftCell: must(excelize.CoordinatesToCellName(frozen+1, 2)), ActivePane: "bottomRight",
	}))
	return must(book.WriteToBuffer()).Bytes()
}

// check stops at a mistake in this program. The workbook is in memory, and
// nothing in a character can make excelize refuse it.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// height is a row's in points, since not every program fits it to wrapped text
// on opening.
func height(columns []*outputColumn, row int) int {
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

// value is a number, or text, which excelize never takes for a formula. A
// number with a drop-down is shown as that has it: "small" for Size 2.
func (c *outputColumn) value(text string) any {
	n, err := strconv.Atoi(text)
	switch {
	case err != nil || c.field.Type != rules.NumberField:
		return escape(text)
	case n >= c.field.Min && n-c.field.Min < len(c.field.Choices):
		return c.field.Choices[n-c.field.Min]
	}
	return n
}

// escape spells what XML cannot hold as a workbook does, as in _x001B_. Excelize
// reads that spelling, but does not write it.
func escape(text string) string {
	var b strings.Builder
	for i, r := range text {
		if r < ' ' && r != '\n' || r == 0xFFFE || r == 0xFFFF || strings.HasPrefix(text[i:], "_x") {
			fmt.Fprintf(&b, "_x%04X_", r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func (c *outputColumn) choices() []string {
	if c.field.Type == rules.SwitchField {
		return []string{"yes", "no"}
	}
	return c.field.Choices
}

// width is in letters. A heading may put its last word on a second line.
func (c *outputColumn) width() int {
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

// advice is a column's drop-down, and its help as a note that shows while a cell
// is selected. Other spellings are allowed, so it refuses nothing that is typed.
func (c *outputColumn) advice(letters string) *excelize.DataValidation {
	help := c.field.Help
	switch c.field.Type {
	case rules.ListField:
		help += " One to a line."
	case rules.RecordField:
		help += fmt.Sprintf(` Write them as "%s 1, %s 2".`, c.field.Fields[0].Key, c.field.Fields[len(c.field.Fields)-1].Key)
	}
	advice := excelize.NewDataValidation(true)
	advice.SetSqref(fmt.Sprintf("%s2:%[1]s%d", letters, rules.MaxCharacters+1))
	// Excel refuses a workbook with a longer note.
	advice.SetInput("", fmt.Sprintf("%.*s", excelize.MaxFieldLength, strings.TrimSpace(help)))
	if choices := c.choices(); len(choices) > 0 {
		_ = advice.SetDropList(choices) // a list too long for Excel is left out
	}
	return advice
}
