package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format"
	"eidolon/rules"
)

// Limits on a roster, besides its size in bytes.
const (
	maxColumns = excelize.MaxColumns
	maxRows    = 2 * rules.MaxCharacters // filled ones in a worksheet
	maxCells   = 100 * rules.MaxCharacters
)

// A grid is the filled cells of a CSV file or a worksheet.
type grid struct {
	index     int
	title     string // a worksheet's name, if the workbook has several
	separator byte   // of a CSV file
	rows      []row
	cut       bool // there are more than maxRows
}

// add keeps a copy of a row, so that its reader can use the memory again.
func (g *grid) add(r row) {
	r.cells = slices.Clone(r.cells)
	g.rows = append(g.rows, r)
	g.cut = len(g.rows) > maxRows
}

// A row has its filled cells from left to right. Rows and columns count from 1.
type row struct {
	number int
	cells  []cell
	width  int // in a CSV file, how many cells it has, filled or not
}

type cell struct {
	column int32
	fault  fault
	merged bool // it shows the value of a cell above
	text   string
	number string // the value alone, where a format shows more: 7 for "T07", 2 for "2.0"
}

// A fault is a reason why a cell does not hold what was typed.
type fault uint8

const (
	errorValue fault = iota + 1
	unsavedFormula
	madeDate
)

func (c cell) mistake() rules.Mistake {
	switch c.fault {
	case errorValue:
		return rules.Mistake{Message: "this cell shows the spreadsheet error " + c.text, Hint: "mend its formula, or type the value"}
	case unsavedFormula:
		return rules.Mistake{Message: "this cell has a formula, but its result was not saved", Hint: "open the workbook in a spreadsheet program and save it again, or type the value"}
	}
	return rules.Mistake{
		Message: "the spreadsheet has stored this cell as a date or time, as it does with 1-2 or 3/4",
		Hint:    "format the cell as Text, then type it again",
	}
}

// at finds a column's cell, which has no text if it is empty.
func (r row) at(column int32) cell {
	if i, found := r.find(column); found {
		return r.cells[i]
	}
	return cell{column: column}
}

func (r row) find(column int32) (int, bool) {
	return slices.BinarySearchFunc(r.cells, column, func(c cell, column int32) int { return cmp.Compare(c.column, column) })
}

func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsSpace(r) && (r <= unicode.MaxASCII || !unicode.Is(unicode.Cf, r)) })
}

// columnName is a column's letters: A for 1, AA for 27.
func columnName(column int32) string {
	name, _ := excelize.ColumnNumberToName(int(column)) // no reader passes maxColumns
	return name
}

// A tooLarge is a limit that a roster is past.
type tooLarge string

func (t tooLarge) Error() string { return string(t) }

func tooMany(most int, things string) error {
	return tooLarge(fmt.Sprintf("this roster has more than %d %s, the most that can be read", most, things))
}

const errUnpacked tooLarge = "this roster unpacks to over 64 MiB, the most for its kind"

// A budget counts what a file's cells hold, since one shared or merged text can
// stand in any number of them.
type budget struct{ cells, bytes int }

func (b *budget) spend(c cell) error {
	b.cells += 1 + min(strings.Count(c.text, "\n"), rules.MaxEntries)
	b.bytes += len(c.text)
	switch {
	case b.cells > maxCells:
		return tooMany(maxCells, "filled cells")
	case b.bytes > format.MaxFile:
		return errUnpacked
	}
	return nil
}

// refuseWhole gives up on a roster that is too large or damaged.
func refuseWhole(name string, err error) (r format.Result) {
	if limit, ok := errors.AsType[tooLarge](err); ok {
		r.Fail("too-large", rules.Place{File: name}, string(limit), "split it into several files, or delete what is not part of the roster")
	} else {
		r.Fail("syntax", rules.Place{File: name}, "this file is damaged or incomplete, or is not an Excel workbook", "copy or download it again; or "+format.SaveAsRoster)
	}
	return r
}
