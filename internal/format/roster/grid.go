package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"eidolon/internal/format"
	"eidolon/rules"
)

// Limits on a roster, besides its size in bytes.
const (
	MaxColumns = 16_384                  // as in Excel
	maxRows    = 2 * rules.MaxCharacters // filled ones in a worksheet
	MaxCells   = 100 * rules.MaxCharacters
)

// A Grid is the filled cells of a CSV file or a worksheet.
type Grid struct {
	Title         string // a worksheet's name, if the workbook has several
	Rows          []Row
	Truncated     bool // there are more than maxRows
	Hidden        bool // a worksheet that is not shown, and so not read
	HiddenColumns []ColumnRange
	// Targets are the characters' links that cells lead to, whatever they show.
	Targets map[CellRef]string
	// ShowDate is the text of a cell with the Date fault, or empty if it cannot be told.
	ShowDate func(Cell) string

	index     int  // among the workbook's worksheets, from 0
	separator byte // of a CSV file
}

// A CellRef is a cell's row and column.
type CellRef struct {
	Row    int
	Column int32
}

// A ColumnRange includes both its ends.
type ColumnRange struct{ First, Last int32 }

func (c ColumnRange) contains(column int32) bool { return c.First <= column && column <= c.Last }

func (g *Grid) isHidden(column int32) bool {
	return slices.ContainsFunc(g.HiddenColumns, func(c ColumnRange) bool { return c.contains(column) })
}

// place is a row, or one cell of it. Label is what to call the column, if not just its letters.
func (g *Grid) place(file string, row int, column int32, label string) rules.Place {
	var worksheet string
	if g.Title != "" {
		worksheet = "worksheet " + rules.Quote(g.Title) + ", "
	}
	if column > 0 && label == "" {
		label = columnLabel(column)
	}
	where := worksheet + "row " + strconv.Itoa(row) + label
	return rules.Place{File: file, Line: row, Column: int(column), Worksheet: g.index, Where: where}
}

func columnLabel(column int32) string { return ", column " + columnName(column) }

// Add keeps a copy of a row, so that its reader can use the memory again.
func (g *Grid) Add(r Row) {
	r.Cells = slices.Clone(r.Cells)
	g.Rows = append(g.Rows, r)
	g.Truncated = len(g.Rows) > maxRows
}

// A Row has its filled cells from left to right. Rows and columns count from 1.
type Row struct {
	Number int
	Cells  []Cell
	width  int // in a CSV file, how many cells it has, filled or not
}

// A Cell is one that is not blank.
type Cell struct {
	Text   string
	Number string // the value alone, where a format shows more: 7 for "T07", 2 for "2.0"
	Column int32
	Span   uint16 // how many columns it is merged across; 0 if it is not merged
	Style  uint16 // of a date, for Grid.ShowDate
	Fault  Fault
	Merged bool // it shows the value of a cell above

	quoted bool // in a CSV file
	spaced bool // in a CSV file, it is not quoted and starts with a space after a separator
}

// isLegible reports whether a cell may stand as a label in a message.
func (c Cell) isLegible() bool {
	return c.Fault == 0 && len(c.Text) <= rules.MaxLetters && !isEmail(c.Text)
}

// A Fault is a reason why a cell does not hold what was typed.
type Fault uint8

// The faults.
const (
	ErrorValue Fault = iota + 1 // such as #REF!
	UnsavedFormula
	Date // a spreadsheet makes one of 1-2
)

func (c Cell) mistake() rules.Mistake {
	switch c.Fault {
	case ErrorValue:
		return rules.Mistake{
			Message: "this cell shows the spreadsheet error " + c.Text,
			Hint:    "mend its formula, or type the value",
		}
	case UnsavedFormula:
		return rules.Mistake{
			Message: "this cell has a formula, but its result was not saved",
			Hint:    "open the workbook in a spreadsheet program and save it again, or type the value",
		}
	}
	return rules.Mistake{
		Message: "the spreadsheet has stored this cell as a date or time, as it does with 1-2 or 3/4",
		Hint:    "format the cell as Text, then type it again",
	}
}

// At finds a column's cell, which has no text if it is empty.
func (r Row) At(column int32) Cell {
	if i, found := r.Find(column); found {
		return r.Cells[i]
	}
	return Cell{Column: column}
}

// Find gives the index of a column's cell, or where it would go.
func (r Row) Find(column int32) (int, bool) {
	return slices.BinarySearchFunc(r.Cells, column, func(c Cell, column int32) int {
		return cmp.Compare(c.Column, column)
	})
}

// IsBlank reports whether text has only spaces and invisible characters.
func IsBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsSpace(r) && (r <= unicode.MaxASCII || r != 0xFFFC && !unicode.Is(unicode.Cf, r))
	})
}

// columnName is a column's letters: A for 1, AA for 27.
func columnName(column int32) (name string) {
	for ; column > 0; column = (column - 1) / 26 {
		name = string('A'+(column-1)%26) + name
	}
	return name
}

// A LimitError is a limit that a roster is past.
type LimitError string

func (t LimitError) Error() string { return string(t) }

// TooMany is the LimitError for a count of things.
func TooMany(most int, things string) error {
	return LimitError(fmt.Sprintf("this roster has more than %d %s, the most that can be read", most, things))
}

// ErrUnpacked says that a roster's content is over format.MaxFile.
const ErrUnpacked LimitError = "this roster unpacks to over 64 MiB, the most for its kind"

// A SizeCounter counts what a file's cells hold, since one shared or merged text can
// stand in any number of them.
type SizeCounter struct{ cells, bytes int }

// Add counts a cell, and fails once the file is past a limit.
func (s *SizeCounter) Add(c Cell) error {
	s.cells += 1 + min(strings.Count(c.Text, "\n"), rules.MaxEntries)
	s.bytes += len(c.Text)
	switch {
	case s.cells > MaxCells:
		return TooMany(MaxCells, "filled cells")
	case s.bytes > format.MaxFile:
		return ErrUnpacked
	}
	return nil
}

// Refuse gives up on a roster that is too large or damaged.
func Refuse(name string, err error) (r format.Result) {
	if limit, ok := errors.AsType[LimitError](err); ok {
		r.Fail("too-large", rules.Place{File: name}, string(limit),
			"split it into several files, or delete what is not part of the roster")
	} else {
		r.Fail("syntax", rules.Place{File: name}, "this file is damaged or incomplete, or is not an Excel workbook",
			"copy or download it again; or "+format.SaveAsRoster)
	}
	return r
}

// SignificantDigits is the digits that a spreadsheet shows, so 2.9999999999999996 is 3.
const SignificantDigits = 15

// PlainNumber is a stored number as a spreadsheet shows it. Other text comes back as it is.
func PlainNumber(value string) string {
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || len(value) < SignificantDigits && strings.Trim(value, "0123456789") == "" {
		return value
	}
	return strconv.FormatFloat(n, 'g', SignificantDigits, 64)
}
