package roster

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"
)

// A worksheet is one on its way to being a grid.
//
// Cells and their shared texts are what excelize cannot read for us. Its Rows
// hides their types, styles, formulas and merging, and ends quietly at damage;
// its other calls pad a worksheet out to its furthest row and column; and it
// loads every text first, which takes seconds in a file of a million rows.
type worksheet struct {
	*workbook
	grid
	tags   []string // those that are open
	ended  bool     // the outermost has closed
	row    row
	cell   storedCell
	merges []string // such as "A2:A5"
}

// A storedCell is a cell as the file has it.
type storedCell struct {
	column         int
	kind, style    string
	value          []byte
	formula, saved bool
}

// scan reads a worksheet, or the part with the shared texts.
func (b *workbook) scan(part string) (grid, error) {
	f := b.parts[part]
	if f == nil {
		return grid{}, errDamaged
	}
	delete(b.parts, part) // no two worksheets share one
	content, err := f.Open()
	if err != nil {
		return grid{}, err
	}
	input := &io.LimitedReader{R: content}
	w, decoder := worksheet{workbook: b}, xml.NewDecoder(input)
	for err == nil && !w.cut {
		var token xml.Token
		input.N = maxText
		switch token, err = decoder.RawToken(); token := token.(type) {
		case xml.StartElement:
			err = w.open(token)
		case xml.CharData:
			w.text(token)
		case xml.EndElement:
			err = w.close(token.Name.Local)
		}
		if input.N <= 0 || len(w.cell.value) > maxText {
			err = errLongText
		}
	}
	if errors.Is(err, io.EOF) && w.ended {
		err = w.merge()
	}
	return w.grid, err
}

// open notes a tag. A row or cell with no number follows the last.
func (w *worksheet) open(tag xml.StartElement) (err error) {
	const maxDepth = 100
	if w.tags, w.ended = append(w.tags, tag.Name.Local), false; len(w.tags) > maxDepth {
		return errDamaged
	}
	switch tag.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attribute(tag, "r"))
		w.row.number, w.cell.column = cmp.Or(max(number, 0), w.row.number+1), 0
		if w.row.number > excelize.TotalRows {
			return tooMany(excelize.TotalRows, "rows")
		}
	case "c":
		column := w.cell.column + 1
		if name := attribute(tag, "r"); name != "" {
			column, _, err = excelize.CellNameToCoordinates(name)
		}
		if column > maxColumns || errors.Is(err, excelize.ErrColumnNumber) {
			return tooMany(maxColumns, "columns")
		}
		if column <= w.cell.column || !slices.Contains(w.tags, "row") {
			return errDamaged
		}
		w.cell = storedCell{column: column, kind: attribute(tag, "t"), style: attribute(tag, "s"), value: w.cell.value[:0]}
	case "f":
		w.cell.formula = true
	case "v", "is":
		w.cell.saved = true
	case "mergeCell":
		w.merges, err = append(w.merges, attribute(tag, "ref")), w.spent.spend(cell{})
	}
	return err
}

func attribute(tag xml.StartElement, name string) string {
	for _, a := range tag.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// text keeps a value, or a run of rich text that is not a guide to pronunciation.
func (w *worksheet) text(text []byte) {
	if slices.Contains(w.tags, "v") || slices.Contains(w.tags, "t") && !slices.Contains(w.tags, "rPh") {
		w.cell.value = append(w.cell.value, text...)
	}
}

func (w *worksheet) close(tag string) error {
	last := len(w.tags) - 1
	if last < 0 || w.tags[last] != tag {
		return errDamaged
	}
	switch w.tags, w.ended = w.tags[:last], last == 0; {
	case tag == "c":
		c, err := w.shown(w.cell)
		if err != nil || isBlank(c.text) {
			return err
		}
		c.column = int32(w.cell.column)
		w.row.cells = append(w.row.cells, c)
		return w.spent.spend(c)
	case tag == "si":
		w.texts, w.cell.value = append(w.texts, unescape(string(w.cell.value))), w.cell.value[:0]
		if len(w.texts) > maxCells {
			return tooMany(maxCells, "filled cells")
		}
	case tag == "row" && len(w.row.cells) > 0:
		w.add(w.row)
		w.row.cells = w.row.cells[:0]
	}
	return nil
}

// shown is what a cell says. A formula counts for its saved result.
func (b *workbook) shown(c storedCell) (cell, error) {
	switch value := string(c.value); {
	case c.formula && (!c.saved || value == "" && c.kind != "str"):
		return cell{text: "=…", fault: unsavedFormula}, nil
	case value == "" || c.kind == "str" || c.kind == "inlineStr":
		return cell{text: unescape(value)}, nil
	case c.kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(b.texts) {
			return cell{}, errDamaged
		}
		return cell{text: b.texts[i]}, nil
	case c.kind == "e":
		return cell{text: value, fault: errorValue}, nil
	case c.kind == "d":
		return cell{text: value, fault: madeDate}, nil
	case c.kind == "b":
		return cell{text: strings.ToUpper(strconv.FormatBool(value == "1" || value == "true"))}, nil
	default:
		return b.format(c.style).cell(value), nil
	}
}

var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[[:xdigit:]]{4}_`) })

// unescape reads _x000D_, which is how a workbook spells what XML cannot hold.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapes().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

// merge gives each merged cell's value to the filled rows that it reaches.
func (w *worksheet) merge() error {
	slices.SortStableFunc(w.rows, func(a, b row) int { return cmp.Compare(a.number, b.number) })
	for _, reference := range w.merges {
		from, to, _ := strings.Cut(reference, ":")
		column, top, _ := excelize.CellNameToCoordinates(from)
		_, bottom, _ := excelize.CellNameToCoordinates(to)
		i, found := slices.BinarySearchFunc(w.rows, top, func(r row, number int) int { return cmp.Compare(r.number, number) })
		if !found {
			continue
		}
		c := w.rows[i].at(int32(column))
		c.merged = true
		for i++; c.text != "" && i < len(w.rows) && w.rows[i].number <= bottom; i++ {
			if at, covered := w.rows[i].find(c.column); covered {
				w.rows[i].cells[at] = c
			} else {
				w.rows[i].cells = slices.Insert(w.rows[i].cells, at, c)
			}
			if err := w.spent.spend(c); err != nil {
				return err
			}
		}
	}
	return nil
}
