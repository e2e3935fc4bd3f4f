package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"eidolon/rules"
)

// value is nil if all of a node's cells are empty.
func (c *rowReader) value(n *node) *rules.Value {
	own := c.cell(n)
	switch {
	case own != nil && own.Unreadable:
		return own
	case n.field.Type == rules.ListField:
		return c.list(n, own)
	case n.field.Type == rules.RecordField:
		return c.record(n, own)
	}
	return own
}

// cell is what is in a node's own column, or nil.
func (c *rowReader) cell(n *node) *rules.Value {
	cell := c.row.under(n.heading)
	if n.unread && (cell.Text != "" || n.heading == nil) {
		c.hasErrors = true
		return &rules.Value{Unreadable: true, At: c.at(c.row.Number, n.heading)}
	}
	if cell.Text == "" {
		return nil
	}
	v := &rules.Value{At: c.at(c.row.Number, n.heading)}
	switch {
	case len(cell.Text) > rules.MaxLetters && utf8.RuneCountInString(cell.Text) > rules.MaxLetters:
		v.Unreadable = true
		c.fail(v.At, rules.Mistake{Code: "too-large", Message: fmt.Sprintf("this cell has more than %d letters, the most for a value", rules.MaxLetters), Hint: "shorten it"})
	case cell.Fault != 0:
		v.Unreadable = true
		c.fail(v.At, cell.mistake())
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

// list has an entry for each line of its own cell, then for each numbered column.
func (c *rowReader) list(n *node, own *rules.Value) *rules.Value {
	var items []*rules.Value
	if own != nil {
		text, separators := withoutBullets(rules.Clean(own.Text)), "\n"
		// A spell's Skills are names, which people list on one line.
		if inEntry := len(n.heading.numbers) > 0; inEntry && !n.field.Long && !strings.Contains(text, "\n") {
			separators = ",;"
		}
		for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
			item := &rules.Value{Text: line, At: own.At}
			item.At.Quote = line
			if items = append(items, item); len(items) > rules.MaxEntries {
				c.fail(item.At, rules.Mistake{Code: "too-large", Message: fmt.Sprintf("this cell has more than %d entries, the most for a list", rules.MaxEntries), Hint: "shorten the list"})
				return &rules.Value{Unreadable: true, At: item.At}
			}
			if n.field.Item.Type == rules.RecordField {
				items[len(items)-1] = c.record(&node{field: n.field.Item}, item)
			}
		}
	}
	for _, child := range n.children {
		if item := c.value(child); item != nil {
			items = append(items, item)
		}
	}
	if items == nil {
		return nil
	}
	list := &rules.Value{Kind: rules.List, Items: items, At: items[0].At}
	list.At.Quote = "" // a list's problem is not that of its first entry
	return list
}

// withoutBullets takes the bullets or numbers off a list, if every line has one.
func withoutBullets(text string) string {
	var bare strings.Builder
	for line := range strings.Lines(text) {
		mark, rest, _ := strings.Cut(line, " ")
		afterDigits := strings.TrimLeft(mark, "0123456789")
		switch {
		case line == "\n":
		case strings.HasPrefix(line, "•"):
			bare.WriteString(strings.TrimLeft(line, "• "))
		case slices.Contains([]string{"-", "*", "–", "—", "·", "◦", "▪", "●"}, mark),
			afterDigits != mark && (afterDigits == "." || afterDigits == ")") && line != text:
			bare.WriteString(rest)
		default:
			return text
		}
	}
	return bare.String()
}

// addFields adds the values of a record's columns.
func (c *rowReader) addFields(record *rules.Value, n *node) {
	for i, child := range n.children {
		if v := c.value(child); v != nil {
			// Room for the rest at once, since pairs are most of a roster's memory.
			record.Pairs = slices.Grow(record.Pairs, len(n.children)-i)
			addPair(record, child.field.Key, v)
		}
	}
}

// addBlanks lets the decoder point at the empty cell of a required field.
func (c *rowReader) addBlanks(record *rules.Value, n *node) {
	for _, child := range n.children {
		if child.field.Required && child.heading != nil && !has(record, child.field) {
			addPair(record, child.field.Key, &rules.Value{At: c.at(c.row.Number, child.heading)})
		}
	}
}

func has(record *rules.Value, f *rules.Field) bool {
	return slices.ContainsFunc(record.Pairs, func(p rules.Pair) bool { return p.Key == f.Key })
}

// record joins a record's own cell, such as "Memory 1", to its other columns.
func (c *rowReader) record(n *node, own *rules.Value) *rules.Value {
	f := n.field
	if own != nil && len(n.children) == 0 && (f.LineParser != nil || f.ShortField() != nil) {
		return own
	}
	parts := rules.Value{Kind: rules.Map}
	if c.addFields(&parts, n); own == nil && parts.Pairs == nil {
		return nil
	}
	record := &rules.Value{Kind: rules.Map, Pairs: parts.Pairs}
	switch {
	case own != nil:
		record.At = own.At
		if mistake := addOwnCell(n, own, record); mistake != nil {
			c.fail(own.At, *mistake)
			return &rules.Value{Unreadable: true, Text: own.Text, At: own.At}
		}
	case n.heading != nil:
		record.At = c.at(c.row.Number, n.heading)
	default:
		record.At = parts.Pairs[0].At
	}
	c.addBlanks(record, n)
	return record
}

// addOwnCell adds what a record's own cell says: all on one line, or its main field
// alone if the other required ones have their own cells.
func addOwnCell(n *node, own, record *rules.Value) *rules.Mistake {
	main := n.field.MainField()
	if main == nil {
		addNamedNumbers(record, own.Text)
		return nil
	}
	beside := func(child *node) bool { return child.field.Required && child.field != main }
	filled := func(child *node) bool { return beside(child) && has(record, child.field) }
	if n.field.LineParser != nil && !slices.ContainsFunc(n.children, filled) {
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
