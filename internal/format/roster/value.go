package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// value is nil if all of a node's cells are empty.
func (r *rowReader) value(n *node) *rules.Value {
	own := r.cell(n)
	switch {
	case own != nil && own.Unreadable:
		return own
	case n.field.Type == rules.ListField:
		return r.list(n, own)
	case n.field.Type == rules.RecordField:
		return r.record(n, own)
	}
	return own
}

// cell is what is in a node's own column, or nil.
func (r *rowReader) cell(n *node) *rules.Value {
	cell := r.row.under(n.heading)
	if n.unread && (cell.Text != "" || n.heading == nil) {
		r.hasErrors = true
		return &rules.Value{Unreadable: true, At: r.place(r.row, n.heading)}
	}
	if cell.Text == "" {
		return nil
	}
	if cell.Fault == Date && n.field.Key == "slot" {
		if shown := r.grid.ShowDate(cell); shown != "" {
			cell = Cell{Text: shown}
		}
	}
	v := &rules.Value{At: r.place(r.row, n.heading)}
	switch {
	case n.field.Picture && cell.Fault != 0: // as when the picture itself is placed in the cell
		r.Problems = append(r.Problems, rules.PictureWarning(rules.Mistake{
			Message: "the portrait in this cell cannot be read",
			Hint:    "save the picture as a file beside the roster, and type its name here",
		}, v.At))
		return nil
	case !n.field.Picture && rules.TooLong(cell.Text):
		v.Unreadable = true
		r.fail(v.At, rules.Mistake{
			Code:    "too-large",
			Message: fmt.Sprintf("this cell has more than %d letters, the most for a value", rules.MaxLetters),
			Hint:    "shorten it",
		})
	case cell.Fault != 0:
		v.Unreadable = true
		r.fail(v.At, cell.mistake())
	case cell.Number != "" && wantsNumber(n.field, cell.Text):
		v.Text, v.At.Quote = cell.Number, cell.Text
	default:
		v.Text, v.At.Quote = cell.Text, cell.Text
	}
	return v
}

// wantsNumber reports whether a field takes a cell's number, not the text shown.
func wantsNumber(f *rules.Field, shown string) bool {
	if f.Type == rules.RecordField {
		f = cmp.Or(f.MainField(), f)
	}
	if f.Key == "table" || f.Key == "seat" {
		return isSpreadsheetNumber(shown) // table 2.0 is table 2, but T07 is not 7
	}
	return f.Type != rules.TextField && f.Type != rules.ListField
}

// addFields adds the values of a record's columns.
func (r *rowReader) addFields(record *rules.Value, n *node) {
	for i, child := range n.children {
		if v := r.value(child); v != nil {
			// Room for the rest at once, since pairs are most of a roster's memory.
			record.Pairs = slices.Grow(record.Pairs, len(n.children)-i)
			addPair(record, child.field.Key, v)
		}
	}
}

// addBlanks lets the decoder point at the empty cell of a required field.
func (r *rowReader) addBlanks(record *rules.Value, n *node) {
	for _, child := range n.children {
		if child.field.Required && child.heading != nil && !has(record, child.field) {
			addPair(record, child.field.Key, &rules.Value{At: r.place(r.row, child.heading)})
		}
	}
}

func has(record *rules.Value, f *rules.Field) bool {
	return slices.ContainsFunc(record.Pairs, func(p rules.Pair) bool { return p.Key == f.Key })
}

// record joins a record's own cell, such as "Memory 1", to its other columns.
func (r *rowReader) record(n *node, own *rules.Value) *rules.Value {
	f := n.field
	if own != nil && len(n.children) == 0 && (f.LineParser != nil || f.ShortField() != nil) {
		return own
	}
	parts := rules.Value{Kind: rules.Map}
	r.addFields(&parts, n)
	if own == nil && parts.Pairs == nil {
		return nil
	}
	record := &rules.Value{Kind: rules.Map, Pairs: parts.Pairs}
	switch {
	case own != nil:
		record.At = own.At
		if mistake := addOwnCell(n, own, record); mistake != nil {
			r.fail(own.At, *mistake)
			return &rules.Value{Unreadable: true, Text: own.Text, At: own.At}
		}
	case n.heading != nil:
		record.At = r.place(r.row, n.heading)
	default:
		record.At = parts.Pairs[0].At
	}
	r.addBlanks(record, n)
	return record
}

// addOwnCell adds what a record's own cell says: all on one line, or its main field
// alone if a required one, or every other, has its own cell.
func addOwnCell(n *node, own, record *rules.Value) *rules.Mistake {
	main := n.field.MainField()
	if main == nil {
		addNamedNumbers(record, own.Text)
		return nil
	}
	beside := func(child *node) bool { return child.field.Required && child.field != main }
	filled := func(child *node) bool { return beside(child) && has(record, child.field) }
	allFilled := main.Type == rules.TextField && !has(record, main) && len(record.Pairs) == len(n.field.Fields)-1
	if n.field.LineParser != nil && !slices.ContainsFunc(n.children, filled) && !allFilled {
		line := &rules.Value{Kind: rules.Map, At: own.At}
		mistake := n.field.LineParser.ParseLine(rules.Clean(own.Text), line)
		if mistake == nil {
			record.Pairs = rules.MergePairs(line.Pairs, record.Pairs)
		}
		if mistake == nil || mistake.Code != "missing" || !slices.ContainsFunc(n.children, beside) {
			return mistake
		}
	}
	record.Pairs = slices.Insert(record.Pairs, 0, rules.Pair{Key: main.Key, At: own.At, Value: own})
	return nil
}

// addNamedNumbers reads "sight 1, hear 2". A name with no number is refused as
// one that is not a number.
func addNamedNumbers(record *rules.Value, text string) {
	parts := strings.FieldsFunc(rules.Clean(text), func(r rune) bool { return r == ',' || r == ';' || r == '\n' })
	for _, part := range parts[:min(len(parts), rules.MaxEntries)] {
		part = strings.TrimSpace(part)
		if key, value := rules.CutKey(part); key != "" && key != part {
			record.Add(key, value)
		} else if part != "" {
			record.Add(part, part)
		}
	}
}
