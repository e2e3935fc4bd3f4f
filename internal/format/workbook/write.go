package workbook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format/roster"
	"eidolon/render/pdf"
	"eidolon/rules"
)

const worksheetName = "Roster"

// Write writes a roster with a row for each character, spare columns for more,
// and a drop-down wherever there is a choice.
func Write(entries []*rules.Decoded) []byte { return write([][]*rules.Decoded{entries}) }

// WriteByGame is Write with a worksheet for each game, so that no row has to cross
// another game's columns. It keeps to one if more would change the order of the slots.
func WriteByGame(entries []*rules.Decoded) []byte {
	var groups [][]*rules.Decoded
	for _, e := range entries {
		i := slices.IndexFunc(groups, func(group []*rules.Decoded) bool { return group[0].System == e.System })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], e)
	}
	if len(groups) < 2 || !slices.Equal(slotsOf(entries), slotsOf(slices.Concat(groups...))) {
		return Write(entries)
	}
	return write(groups)
}

// slotsOf lists slots as they first appear.
func slotsOf(entries []*rules.Decoded) (slots []string) {
	for _, e := range entries {
		if slot := e.Character.Base().Slot; slot != "" && !slices.Contains(slots, slot) {
			slots = append(slots, slot)
		}
	}
	return slots
}

func write(worksheets [][]*rules.Decoded) []byte {
	book := excelize.NewFile()
	check(book.SetDocProps(&excelize.DocProperties{Creator: pdf.Creator}))
	for i, entries := range worksheets {
		name := worksheetName
		if len(worksheets) > 1 {
			name = entries[0].System.Title
		}
		if i == 0 {
			check(book.SetSheetName("Sheet1", name))
		} else {
			must(book.NewSheet(name))
		}
		fillWorksheet(book, name, entries)
	}
	return must(book.WriteToBuffer()).Bytes()
}

func fillWorksheet(book *excelize.File, name string, entries []*rules.Decoded) {
	columns := roster.Columns(entries)
	const asText = 49 // the number format that keeps table 07 or 1-2 as typed
	textStyle := must(book.NewStyle(&excelize.Style{
		NumFmt: asText, Alignment: &excelize.Alignment{Vertical: "top", WrapText: true},
	}))
	numberStyle := must(book.NewStyle(&excelize.Style{
		Alignment: &excelize.Alignment{Horizontal: "left", Vertical: "top"},
	}))
	headingStyle := must(book.NewStyle(&excelize.Style{
		NumFmt: asText, Alignment: &excelize.Alignment{Vertical: "bottom", WrapText: true},
		Font: &excelize.Font{Bold: true, Family: "Calibri", Size: 11},
		Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E7E6E6"}},
	}))

	for i, c := range columns {
		letters, style := must(excelize.ColumnNumberToName(i+1)), textStyle
		if c.Field.Type == rules.NumberField {
			style = numberStyle
		}
		check(book.SetColStyle(name, letters, style))
		check(book.SetColWidth(name, letters, letters, float64(columnWidth(c))))
		check(book.AddDataValidation(name, validation(c, letters)))
		check(book.SetCellStr(name, letters+"1", c.Heading))
		check(book.SetCellStyle(name, letters+"1", letters+"1", headingStyle))
	}
	check(book.SetRowHeight(name, 1, 32))
	for row := range entries {
		for i, c := range columns {
			if text := c.Cells[row]; text != "" {
				check(book.SetCellValue(name, cellName(i+1, row+2), cellValue(c, text)))
			}
		}
		check(book.SetRowHeight(name, row+2, float64(rowHeight(columns, row))))
	}

	check(book.SetSheetDimension(name, "A1:"+cellName(len(columns), len(entries)+1)))
	frozen := 1 + slices.IndexFunc(columns, func(c *roster.Column) bool { return c.Heading == "Name" })
	check(book.SetPanes(name, &excelize.Panes{
		Freeze: true, XSplit: frozen, YSplit: 1, TopLeftCell: cellName(frozen+1, 2), ActivePane: "bottomRight",
	}))
}

func cellName(column, row int) string { return must(excelize.CoordinatesToCellName(column, row)) }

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

// rowHeight is a row's in points, since not every program fits it to wrapped text
// on opening.
func rowHeight(columns []*roster.Column, row int) int {
	const line, tallest = 15, 409
	most := 1
	for _, c := range columns {
		if c.Field.Picture {
			continue // a data URI is not for reading
		}
		lines := 0
		for text := range strings.Lines(c.Cells[row]) {
			lines += 1 + utf8.RuneCountInString(text)/columnWidth(c)
		}
		most = max(most, lines)
	}
	return min(line*most+2, tallest)
}

// cellValue is a number, or text, which excelize never takes for a formula. A
// number with a drop-down is shown as that has it: "small" for Size 2.
func cellValue(c *roster.Column, text string) any {
	n, err := strconv.Atoi(text)
	switch {
	case err != nil || c.Field.Type != rules.NumberField:
		return escape(text)
	case n >= c.Field.Min && n-c.Field.Min < len(c.Field.Choices):
		return c.Field.Choices[n-c.Field.Min]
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

func choicesOf(c *roster.Column) []string {
	if c.Field.Type == rules.SwitchField {
		return []string{"yes", "no"}
	}
	return append(c.Field.Suggested(), c.Field.Choices...)
}

// columnWidth is in letters. A heading may put its last word on a second line.
func columnWidth(c *roster.Column) int {
	letters := 22
	switch {
	case c.Field.Long || c.Heading == "Concept":
		letters = 40
	case c.Field.Type == rules.NumberField || choicesOf(c) != nil && c.Field.Suggestions == nil ||
		c.Heading == "Table" || c.Heading == "Seat":
		letters = 6
	case slices.Contains([]string{"Slot", "GM", "Player", "Pronouns"}, c.Heading):
		letters = 12
	}
	last := strings.LastIndexByte(c.Heading, ' ') + 1
	for _, line := range append([]string{c.Heading[:last], c.Heading[last:]}, choicesOf(c)...) {
		letters = max(letters, utf8.RuneCountInString(line)+1)
	}
	return letters + 2
}

// validation is a column's drop-down, and its help as a note that shows while a cell
// is selected. Other spellings are allowed, so it refuses nothing that is typed.
func validation(c *roster.Column, letters string) *excelize.DataValidation {
	help := c.Field.Help
	switch c.Field.Type {
	case rules.ListField:
		help += " One to a line."
	case rules.RecordField:
		keys := c.Field.Keys()
		help += fmt.Sprintf(` Write them as "%s 1, %s 2".`, keys[0], keys[len(keys)-1])
	}
	rule := excelize.NewDataValidation(true)
	rule.SetSqref(fmt.Sprintf("%s2:%[1]s%d", letters, rules.MaxCharacters+1))
	// Excel refuses a workbook with a longer note.
	rule.SetInput("", fmt.Sprintf("%.*s", excelize.MaxFieldLength, strings.TrimSpace(help)))
	if choices := choicesOf(c); len(choices) > 0 {
		_ = rule.SetDropList(choices) // a list too long for Excel is left out
	}
	return rule
}
