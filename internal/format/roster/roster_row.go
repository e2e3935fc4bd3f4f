package roster

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A character is one row, on its way to being a value.
type character struct {
	*table
	row    row
	plan   *plan
	spoilt bool
	quiet  bool // it has an error past maxProblems
}

func (c *character) read() *rules.Value {
	at := c.at(c.row.number, nil)
	v := &rules.Value{Kind: rules.Map, At: at, Pairs: make([]rules.Pair, 0, len(c.plan.root.children)+1)}
	sound := c.checkShape()
	if sound {
		c.addSystem(v)
		c.addFields(v, &c.plan.root)
		c.addBlanks(v, &c.plan.root)
		c.checkStrays()
	}
	if c.quiet {
		c.unlisted++
	}
	if !sound || c.quiet {
		return &rules.Value{Unreadable: true, At: at}
	}
	v.HasErrors = c.spoilt || slices.ContainsFunc(c.plan.spoilers, func(h *heading) bool { return c.row.under(h).text != "" })
	return v
}

// complain reports an error in this row.
func (c *character) complain(at rules.Place, m rules.Mistake) {
	c.spoilt = true
	if c.quiet = len(c.Problems) >= maxProblems; c.quiet {
		return
	}
	if m.Code == "" {
		m.Code = "bad-value"
	}
	c.Fail(m.Code, at, m.Message, m.Hint)
	if name := c.row.under(c.name); name.fault == 0 && len(name.text) <= rules.MaxLetters && c.row.width <= c.top.width && !c.holdsRows(name) {
		c.Problems[len(c.Problems)-1].Character = rules.Clean(name.text)
	}
}

// checkShape refuses a row whose cells may not be under their own headings.
func (c *character) checkShape() bool {
	last := c.row.cells[len(c.row.cells)-1]
	switch swallower := slices.IndexFunc(c.row.cells, c.holdsRows); {
	case swallower >= 0:
		c.complain(c.grid.place(c.file, c.row.number, c.row.cells[swallower].column, ""), rules.Mistake{
			Code:    "syntax",
			Message: "this cell opens a quotation mark that closes only in a later row, so it has swallowed the cells between",
			Hint:    quoteWholeCell,
		})
	// Empty cells too many are harmless, unless "cold, wet" has pushed them there.
	case c.row.width > c.top.width && (int(last.column) > c.top.width || c.row.spaced() && !c.top.spaced()):
		c.complain(c.grid.place(c.file, c.row.number, last.column, ""), rules.Mistake{
			Code:    "syntax",
			Message: fmt.Sprintf("this row has %d cells, but the heading row has %d", c.row.width, c.top.width),
			Hint:    "put quotes around any text that has a comma or semicolon in it, or add the missing heading",
		})
	case c.row.under(c.name).merged:
		c.complain(c.at(c.row.number, c.name), rules.Mistake{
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
func (c *character) holdsRows(quoted cell) bool {
	if c.grid.separator == 0 || !strings.Contains(quoted.text, "\n") && !strings.Contains(quoted.text, "\r") {
		return false
	}
	separator, spaced := string(c.grid.separator), c.top.spaced()
	var counts []int // of each line's separators
	for line := range strings.FieldsFuncSeq(quoted.text, func(r rune) bool { return r == '\n' || r == '\r' }) {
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
	whole, last := c.top.width-1, counts[len(counts)-1]
	starts, ends := int(quoted.column)-1+counts[0] == whole, last+c.row.width-int(quoted.column) == whole
	return slices.Contains(counts[1:len(counts)-1], whole) || ends && (last > 1 || starts && counts[0]+last > 0)
}

// spaced reports whether a separator in a row has a space after it.
func (r row) spaced() bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return c.column > 1 && c.text[0] == ' ' })
}

func (c *character) addSystem(v *rules.Value) {
	if named := c.cell(&node{field: &rules.Field{}, heading: c.system}); named != nil {
		addPair(v, "system", named)
		return
	}
	system := c.plan.system
	v.Add("system", system.Name)
	switch {
	case system == c.words.systems[0]:
	case c.system == nil:
		c.spoilt = true
		c.failOnce("missing", c.at(c.top.number, nil), fmt.Sprintf("this roster has characters for %s, but no System column", system.Title),
			fmt.Sprintf(`add a column headed System, with "%s" in their rows`, system.Name))
	default:
		c.complain(c.at(c.row.number, c.system), rules.Mistake{
			Code: "missing", Message: fmt.Sprintf("this looks like a character for %s, but it does not name its system", system.Title), Hint: "write " + system.Name + " here",
		})
	}
}

// checkStrays accounts for the filled cells that the row's game has no use for.
// None is quoted, since it may be private.
func (c *character) checkStrays() {
	for _, cell := range c.row.cells {
		h := c.over(cell)
		switch {
		case h == nil && !c.unheaded[cell.column]:
			c.unheaded[cell.column] = true
			c.warn(c.grid.place(c.file, c.row.number, cell.column, ""), "this column has no heading, so what is in it was ignored",
				fmt.Sprintf("give it a heading in row %d, or move this cell under the right one", c.top.number))
		case h == nil || !h.known || c.plan.uses[h]:
		case c.planFor(h) == nil:
			h.filled = true
		case c.row.under(c.system).text == "" || c.namedSystem(c.row) != nil:
			c.complain(c.at(c.row.number, h), rules.Mistake{
				Code:    "unknown-key",
				Message: fmt.Sprintf("%s is a column for %s, but this row is a character for %s", rules.Quote(h.text), c.planFor(h).system.Title, c.plan.system.Title),
				Hint:    "empty this cell, or change the row's System",
			})
		}
	}
}

func addPair(record *rules.Value, key string, v *rules.Value) {
	record.Pairs = append(record.Pairs, rules.Pair{Key: key, At: v.At, Value: v})
}
