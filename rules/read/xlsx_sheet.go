package read

import (
	"cmp"
	"encoding/xml"
	"errors"
	"slices"
	"strconv"
	"strings"
)

const lastRow = 1 << 20 // as in Excel

var errCut = errors.New("too many rows")

func (b *workbook) worksheet(part string) (g grid, err error) {
	var current row
	var merges []string
	err = b.scan(part, func(s *scanner, tag xml.StartElement) (err error) {
		switch tag.Name.Local {
		case "row":
			if current, err = b.row(s, tag, current); len(current.cells) > 0 {
				g.rows = append(g.rows, row{number: current.number, cells: slices.Clone(current.cells)})
			}
			if g.cut = len(g.rows) > maxRows; g.cut {
				return errCut
			}
		case "mergeCell":
			merges = append(merges, attribute(tag, "ref"))
			return b.spent.spend(cell{})
		}
		return err
	})
	if g.cut {
		return g, nil
	}
	slices.SortStableFunc(g.rows, func(a, b row) int { return cmp.Compare(a.number, b.number) })
	for i := 0; i < len(merges) && err == nil; i++ {
		err = b.fillMerged(g.rows, merges[i])
	}
	return g, err
}

// row reads the row just opened into the memory of the one before. A row or
// cell with no number follows the last.
func (b *workbook) row(s *scanner, tag xml.StartElement, before row) (row, error) {
	number, _ := strconv.Atoi(attribute(tag, "r"))
	r := row{number: cmp.Or(max(number, 0), before.number+1), cells: before.cells[:0]}
	if r.number > lastRow {
		return r, tooMany(lastRow, "rows")
	}
	var column int32
	s.children(func(tag xml.StartElement) {
		if tag.Name.Local != "c" {
			return
		}
		given, _ := position(attribute(tag, "r"))
		if given != 0 && given <= column {
			s.err = errDamaged
		} else if column = cmp.Or(given, column+1); column > maxColumns {
			s.err = tooMany(maxColumns, "columns")
		}
		if c := b.cell(s, tag); s.err == nil && !isBlank(c.text) {
			c.column = column
			r.cells, s.err = append(r.cells, c), b.spent.spend(c)
		}
	})
	return r, nil
}

// position reads a reference such as "AB12".
func position(reference string) (column int32, row int) {
	for ; reference != "" && reference[0] >= 'A' && reference[0] <= 'Z'; reference = reference[1:] {
		column = min(column*26+int32(reference[0]-'A'+1), maxColumns+1)
	}
	row, _ = strconv.Atoi(reference)
	return column, row
}

// cell reads the cell just opened. A formula counts for its saved result.
func (b *workbook) cell(s *scanner, tag xml.StartElement) cell {
	var value string
	var formula, saved bool
	s.children(func(child xml.StartElement) {
		switch child.Name.Local {
		case "v", "is":
			value, saved = s.text(), true
		case "f":
			formula = true
		}
	})
	switch kind := attribute(tag, "t"); {
	case formula && (!saved || value == "" && kind != "str"):
		return cell{text: "=…", fault: unsavedFormula}
	case value == "" || kind == "str" || kind == "inlineStr":
		return cell{text: value}
	case kind == "s":
		if i, err := strconv.Atoi(strings.TrimSpace(value)); err == nil && i >= 0 && i < len(b.texts) {
			return cell{text: b.texts[i]}
		}
		s.err = cmp.Or(s.err, errDamaged)
		return cell{}
	case kind == "e":
		return cell{text: value, fault: errorValue}
	case kind == "d":
		return cell{text: value, fault: madeDate}
	case kind == "b" && value == "1":
		return cell{text: "TRUE"}
	case kind == "b":
		return cell{text: "FALSE"}
	}
	var format numberFormat
	if style, _ := strconv.Atoi(attribute(tag, "s")); style >= 0 && style < len(b.formats) {
		format = b.formats[style]
	}
	return format.cell(value)
}

// fillMerged gives a merged cell's value to each filled row that it reaches.
func (b *workbook) fillMerged(rows []row, reference string) error {
	from, to, _ := strings.Cut(reference, ":")
	column, top := position(from)
	_, bottom := position(to)
	i, found := slices.BinarySearchFunc(rows, top, func(r row, number int) int { return cmp.Compare(r.number, number) })
	if !found {
		return nil
	}
	c := rows[i].at(column)
	c.merged = true
	for i++; c.text != "" && i < len(rows) && rows[i].number <= bottom; i++ {
		if at, covered := rows[i].find(column); covered {
			rows[i].cells[at] = c
		} else {
			rows[i].cells = slices.Insert(rows[i].cells, at, c)
		}
		if err := b.spent.spend(c); err != nil {
			return err
		}
	}
	return nil
}
