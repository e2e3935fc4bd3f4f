package workbook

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
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format/roster"
)

// A worksheet collects a grid from a worksheet's XML.
//
// Cells and their shared texts are what excelize cannot read for us. Its Rows
// hides their types, styles, formulas and merging, and ends quietly at damage;
// its other calls pad a worksheet out to its furthest row and column; and it
// loads every text first, which takes seconds in a file of a million rows.
type worksheet struct {
	*workbook
	roster.Grid
	part      string
	addresses map[string]string // of its hyperlinks, by relationship
	tags      []string          // those that are open
	ended     bool              // the outermost has closed
	row       roster.Row
	cell      storedCell
	merges    []string // such as "A2:A5"
}

// A storedCell is a cell as the file has it.
type storedCell struct {
	column         int
	kind, style    string
	value, call    []byte // call is the formula
	formula, saved bool
	inline         bool // it has an <is>
}

// scan reads a worksheet, or the part with the shared texts.
func (b *workbook) scan(part string) (roster.Grid, error) {
	f := b.parts[part]
	if f == nil {
		return roster.Grid{}, errDamaged
	}
	delete(b.parts, part) // no two worksheets share one
	content, err := f.Open()
	if err != nil {
		return roster.Grid{}, err
	}
	input := &io.LimitedReader{R: content}
	w, decoder := worksheet{workbook: b, part: part}, xml.NewDecoder(input)
	for err == nil && !w.Truncated {
		var token xml.Token
		input.N = maxText
		token, err = decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			err = w.open(token)
		case xml.CharData:
			w.text(token)
		case xml.EndElement:
			err = w.close(token.Name.Local)
		}
		if input.N <= 0 || len(w.cell.value)+len(w.cell.call) > maxText {
			err = errLongText
		}
	}
	if errors.Is(err, io.EOF) && w.ended {
		err = w.merge()
	}
	return w.Grid, err
}

// open notes a tag. A row or cell with no number follows the last.
func (w *worksheet) open(tag xml.StartElement) (err error) {
	const maxDepth = 100
	w.tags, w.ended = append(w.tags, tag.Name.Local), false
	if len(w.tags) > maxDepth {
		return errDamaged
	}
	switch tag.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attribute(tag, "r"))
		w.row.Number, w.cell.column = cmp.Or(max(number, 0), w.row.Number+1), 0
		if w.row.Number > excelize.TotalRows {
			return roster.TooMany(excelize.TotalRows, "rows")
		}
	case "c":
		column := w.cell.column + 1
		if name := attribute(tag, "r"); name != "" {
			column, _, err = excelize.CellNameToCoordinates(name)
		}
		if column > roster.MaxColumns || errors.Is(err, excelize.ErrColumnNumber) {
			return roster.TooMany(roster.MaxColumns, "columns")
		}
		if column <= w.cell.column || !slices.Contains(w.tags, "row") {
			return errDamaged
		}
		w.cell = storedCell{column: column, kind: attribute(tag, "t"), style: attribute(tag, "s"), value: w.cell.value[:0]}
	case "f":
		w.cell.formula = true
	case "v":
		w.cell.saved = true
	case "is":
		// Some programs write the text in <v> as well, before it or after.
		w.cell.saved, w.cell.inline, w.cell.value = true, true, w.cell.value[:0]
	case "hyperlink":
		return w.noteHyperlink(tag)
	case "col":
		return w.noteColumns(tag)
	case "mergeCell":
		w.merges, err = append(w.merges, attribute(tag, "ref")), w.size.Add(roster.Cell{})
	}
	return err
}

// noteColumns keeps a range of columns that is hidden, or has no width.
func (w *worksheet) noteColumns(tag xml.StartElement) error {
	hidden, _ := strconv.ParseBool(attribute(tag, "hidden"))
	width, err := strconv.ParseFloat(attribute(tag, "width"), 64)
	if hidden || err == nil && width == 0 {
		first, _ := strconv.ParseInt(attribute(tag, "min"), 10, 32)
		last, _ := strconv.ParseInt(attribute(tag, "max"), 10, 32)
		w.HiddenColumns = append(w.HiddenColumns, roster.ColumnRange{First: int32(first), Last: int32(max(first, last))})
	}
	if len(w.HiddenColumns) > roster.MaxColumns {
		return errDamaged
	}
	return nil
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
	if w.cell.formula && slices.Contains(w.tags, "f") {
		w.cell.call = append(w.cell.call, text...)
	}
	inValue := slices.Contains(w.tags, "v") && (!w.cell.inline || len(w.cell.value) == 0)
	if inValue || slices.Contains(w.tags, "t") && !slices.Contains(w.tags, "rPh") {
		w.cell.value = append(w.cell.value, text...)
	}
}

func (w *worksheet) close(tag string) error {
	last := len(w.tags) - 1
	if last < 0 || w.tags[last] != tag {
		return errDamaged
	}
	w.tags, w.ended = w.tags[:last], last == 0
	switch {
	case tag == "c":
		c, err := w.shown(w.cell)
		if err != nil || roster.IsBlank(c.Text) {
			return err
		}
		c.Column = int32(w.cell.column)
		w.row.Cells = append(w.row.Cells, c)
		return w.size.Add(c)
	case tag == "f":
		w.noteTarget(w.row.Number, w.cell.column, formulaTarget(w.cell.call))
	case tag == "si":
		w.texts, w.cell.value = append(w.texts, unescape(string(w.cell.value))), w.cell.value[:0]
		if len(w.texts) > roster.MaxCells {
			return roster.TooMany(roster.MaxCells, "filled cells")
		}
	case tag == "row" && len(w.row.Cells) > 0:
		w.Add(w.row)
		w.row.Cells = w.row.Cells[:0]
	}
	return nil
}

// shown is what a cell says. A formula counts for its saved result.
func (b *workbook) shown(c storedCell) (roster.Cell, error) {
	switch value := string(c.value); {
	case c.formula && (!c.saved || value == "" && c.kind != "str"):
		return roster.Cell{Text: "=…", Fault: roster.UnsavedFormula}, nil
	case value == "" || c.kind == "str" || c.kind == "inlineStr" || c.inline:
		return roster.Cell{Text: unescape(value)}, nil
	case c.kind == "s":
		i, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || i < 0 || i >= len(b.texts) {
			return roster.Cell{}, errDamaged
		}
		return roster.Cell{Text: b.texts[i]}, nil
	case c.kind == "e":
		return roster.Cell{Text: value, Fault: roster.ErrorValue}, nil
	case c.kind == "d":
		return roster.Cell{Text: value, Fault: roster.Date}, nil
	case c.kind == "b":
		return roster.Cell{Text: strings.ToUpper(strconv.FormatBool(value == "1" || value == "true"))}, nil
	default:
		return b.format(c.style).cell(value), nil
	}
}

var escapes = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(_x[[:xdigit:]]{4}_)+`) })

// unescape reads _x000D_, which is how a workbook spells what XML cannot hold.
// Each is a UTF-16 code unit, so an emoji takes two.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapes().ReplaceAllStringFunc(text, func(run string) string {
		var units []uint16
		for escape := range slices.Chunk([]byte(run), len("_x0000_")) {
			unit, _ := strconv.ParseUint(string(escape[2:6]), 16, 16)
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}

// merge notes each merged cell's width, and gives its value to the filled rows that it reaches.
func (w *worksheet) merge() error {
	slices.SortStableFunc(w.Rows, func(a, b roster.Row) int { return cmp.Compare(a.Number, b.Number) })
	for _, reference := range w.merges {
		from, to, _ := strings.Cut(reference, ":")
		column, top, _ := excelize.CellNameToCoordinates(from)
		right, bottom, _ := excelize.CellNameToCoordinates(to)
		i, found := slices.BinarySearchFunc(w.Rows, top, func(r roster.Row, number int) int {
			return cmp.Compare(r.Number, number)
		})
		if !found {
			continue
		}
		at, filled := w.Rows[i].Find(int32(column))
		if !filled {
			continue
		}
		w.Rows[i].Cells[at].Span = uint16(max(right-column, 0) + 1)
		c := w.Rows[i].Cells[at]
		c.Merged = true
		for i++; i < len(w.Rows) && w.Rows[i].Number <= bottom; i++ {
			if at, covered := w.Rows[i].Find(c.Column); covered {
				w.Rows[i].Cells[at] = c
			} else {
				w.Rows[i].Cells = slices.Insert(w.Rows[i].Cells, at, c)
			}
			if err := w.size.Add(c); err != nil {
				return err
			}
		}
	}
	return nil
}
