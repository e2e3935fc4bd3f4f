package roster

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A rowReader is one row, on its way to being a value.
type rowReader struct {
	*section
	row       Row
	columns   *columnMap
	hasErrors bool
	overLimit bool // it has an error past maxProblems
}

func (c *rowReader) read() *rules.Value {
	at := c.at(c.row.Number, nil)
	v := &rules.Value{Kind: rules.Map, At: at, Pairs: make([]rules.Pair, 0, len(c.columns.root.children)+1)}
	sound := c.checkShape()
	if sound {
		c.addSystem(v)
		c.addFields(v, &c.columns.root)
		c.addBlanks(v, &c.columns.root)
		c.checkUnusedCells()
	}
	if c.overLimit {
		c.unlisted++
	}
	if !sound || c.overLimit {
		return &rules.Value{Unreadable: true, At: at}
	}
	v.HasErrors = c.hasErrors || slices.ContainsFunc(c.columns.faulty, func(h *heading) bool { return c.row.under(h).Text != "" })
	return v
}

// fail reports an error in this row.
func (c *rowReader) fail(at rules.Place, m rules.Mistake) {
	c.hasErrors = true
	if c.overLimit = len(c.Problems) >= maxProblems; c.overLimit {
		return
	}
	if m.Code == "" {
		m.Code = "bad-value"
	}
	c.Fail(m.Code, at, m.Message, m.Hint)
	if name := c.row.under(c.name); name.Fault == 0 && len(name.Text) <= rules.MaxLetters && c.row.width <= c.header.width && !c.holdsRows(name) {
		c.Problems[len(c.Problems)-1].Character = rules.Clean(name.Text)
	}
}

// checkShape refuses a row whose cells may not be under their own headings.
func (c *rowReader) checkShape() bool {
	last := c.row.Cells[len(c.row.Cells)-1]
	switch swallower := slices.IndexFunc(c.row.Cells, c.holdsRows); {
	case swallower >= 0:
		c.fail(c.grid.place(c.file, c.row.Number, c.row.Cells[swallower].Column, ""), rules.Mistake{
			Code:    "syntax",
			Message: "this cell opens a quotation mark that closes only in a later row, so it has swallowed the cells between",
			Hint:    quoteWholeCell,
		})
	// Empty cells too many are harmless, unless "cold, wet" has pushed them there.
	case c.row.width > c.header.width && (int(last.Column) > c.header.width || c.row.spaced() && !c.header.spaced()):
		c.fail(c.grid.place(c.file, c.row.Number, last.Column, ""), rules.Mistake{
			Code:    "syntax",
			Message: fmt.Sprintf("this row has %d cells, but the heading row has %d", c.row.width, c.header.width),
			Hint:    "put quotes around any text that has a comma or semicolon in it, or add the missing heading",
		})
	case c.row.under(c.name).Merged:
		c.fail(c.at(c.row.Number, c.name), rules.Mistake{
			Code:    "syntax",
			Message: "this name is merged with the row above, but a character has one row",
			Hint:    "move this row's cells up, into numbered columns or onto more lines of a cell",
		})
	default:
		return true
	}
	return false
}

// holdsRows reports whether a CSV cell's lines are whole rows, taken in by two
// stray quotes.
func (c *rowReader) holdsRows(quoted Cell) bool {
	if c.grid.separator == 0 || !strings.Contains(quoted.Text, "\n") && !strings.Contains(quoted.Text, "\r") {
		return false
	}
	separator, spaced := string(c.grid.separator), c.header.spaced()
	var counts []int // of each line's separators
	for line := range strings.FieldsFuncSeq(quoted.Text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		n := strings.Count(line, separator)
		if !spaced {
			n -= strings.Count(line, separator+" ") // those of prose
		}
		counts = append(counts, n)
	}
	if len(counts) < 2 {
		return false
	}
	// The first and last lines share their rows with the cells on either side.
	whole, last := c.header.width-1, counts[len(counts)-1]
	starts, ends := int(quoted.Column)-1+counts[0] == whole, last+c.row.width-int(quoted.Column) == whole
	return slices.Contains(counts[1:len(counts)-1], whole) || ends && (last > 1 || starts && counts[0]+last > 0)
}

// spaced reports whether a separator in a row has a space after it.
func (r Row) spaced() bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Column > 1 && c.Text[0] == ' ' })
}

func (c *rowReader) addSystem(v *rules.Value) {
	if named := c.cell(&node{field: &rules.Field{}, heading: c.system}); named != nil {
		addPair(v, "system", named)
		return
	}
	system := c.columns.system
	v.Add("system", system.Name)
	switch {
	case system == c.vocabulary.systems[0]:
	case c.system == nil:
		c.hasErrors = true
		c.failOnce("missing", c.at(c.header.Number, nil), fmt.Sprintf("this roster has characters for %s, but no System column", system.Title),
			fmt.Sprintf(`add a column headed System, with "%s" in their rows`, system.Name))
	default:
		c.fail(c.at(c.row.Number, c.system), rules.Mistake{
			Code: "missing", Message: fmt.Sprintf("this looks like a character for %s, but it does not name its system", system.Title), Hint: "write " + system.Name + " here",
		})
	}
}

// checkUnusedCells accounts for the filled cells that the row's game has no use for.
// None is quoted, since it may be private.
func (c *rowReader) checkUnusedCells() {
	for _, cell := range c.row.Cells {
		h := c.over(cell)
		switch {
		case h == nil && !c.unheaded[cell.Column]:
			c.unheaded[cell.Column] = true
			c.warn(c.grid.place(c.file, c.row.Number, cell.Column, ""), "this column has no heading, so what is in it was ignored",
				fmt.Sprintf("give it a heading in row %d, or move this cell under the right one", c.header.Number))
		case h == nil || !h.known || c.columns.uses[h]:
		case c.columnMapUsing(h) == nil:
			h.filled = true
		case c.row.under(c.system).Text == "" || c.namedSystem(c.row) != nil:
			c.fail(c.at(c.row.Number, h), rules.Mistake{
				Code:    "unknown-key",
				Message: fmt.Sprintf("%s is a column for %s, but this row is a character for %s", rules.Quote(h.text), c.columnMapUsing(h).system.Title, c.columns.system.Title),
				Hint:    "empty this cell, or change the row's System",
			})
		}
	}
}

func addPair(record *rules.Value, key string, v *rules.Value) {
	record.Pairs = append(record.Pairs, rules.Pair{Key: key, At: v.At, Value: v})
}
