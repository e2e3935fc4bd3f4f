package roster

import (
	"cmp"
	"fmt"
	"slices"

	"eidolon/rules"
)

// A section is a heading row and the characters under it.
type section struct {
	*reader
	grid       *Grid
	header     Row
	above      []Row // titles
	rows       []Row
	headings   []heading // one for each cell of top
	system     *heading
	name       *heading
	columnMaps []*columnMap // of the games that its rows are for
	unheaded   map[int32]bool
}

// A heading is the top of one column.
type heading struct {
	column  int32
	text    string
	label   string // for messages: `, column G "Memory 1"`
	pattern string
	numbers []int
	kind    headingKind
	known   bool // to some game
	filled  bool // in some row
}

func (r *reader) newSection(g *Grid, top Row) *section {
	t := &section{reader: r, grid: g, header: top, headings: make([]heading, len(top.Cells)), unheaded: map[int32]bool{}}
	r.headings += len(top.Cells)
	for i, c := range top.Cells {
		h := &t.headings[i]
		h.column, h.text = c.Column, rules.Clean(c.Text[:min(len(c.Text), 4*maxHeading)])
		h.label = columnLabel(c.Column) + " " + rules.Quote(h.text)
		h.pattern, h.numbers = r.vocabulary.parse(c.Text)
		switch h.kind, h.known = r.vocabulary.all[h.pattern]; {
		case !h.known:
			r.unknown[h.text] = true
		case h.pattern == "system":
			t.system = cmp.Or(t.system, h)
		case r.vocabulary.isName(h.pattern):
			t.name = cmp.Or(t.name, h)
		}
	}
	return t
}

// over is the heading above a cell, or nil.
func (t *section) over(c Cell) *heading {
	if i, found := t.header.Find(c.Column); found {
		return &t.headings[i]
	}
	return nil
}

// under is a row's cell in a column, which may be nil.
func (r Row) under(h *heading) Cell {
	if h == nil {
		return Cell{}
	}
	return r.At(h.column)
}

// at is the place of a cell, or of the whole row if h is nil.
func (t *section) at(row int, h *heading) rules.Place {
	if h == nil {
		return t.grid.place(t.file, row, 0, "")
	}
	return t.grid.place(t.file, row, h.column, h.label)
}

// holdsCharacter tells a character from a seat that is only numbered.
func (t *section) holdsCharacter(r Row) bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool {
		h := t.over(c)
		return h != nil && h.known && !h.kind.seating && !c.Merged
	})
}

func (t *section) read() {
	if t.system == nil {
		t.system = t.gameColumn()
	}
	plans := make([]*columnMap, len(t.rows))
	for i, r := range t.rows {
		plans[i] = t.columnMapFor(t.systemOf(r))
	}
	for _, r := range t.above {
		t.checkTitle(r)
	}
	for i, r := range t.rows {
		first := len(t.Problems)
		t.Add((&rowReader{section: t, row: r, columns: plans[i]}).read(), first)
	}
	for i := range t.headings {
		// An empty column of another game is only a part of the template.
		if h := &t.headings[i]; t.columnMapUsing(h) == nil && len(t.columnMaps) > 0 && (!h.known || h.filled) {
			t.ignore(h, t.at(t.header.Number, h))
		}
	}
}

// columnMapUsing finds a game of this table that has a use for a column.
func (t *section) columnMapUsing(h *heading) *columnMap {
	for _, p := range t.columnMaps {
		if p.uses[h] {
			return p
		}
	}
	return nil
}

// gameColumn finds a System column under another heading: its cells name only
// our games, and not just the default.
func (t *section) gameColumn() *heading {
	for i := range t.headings {
		h := &t.headings[i]
		if h.known {
			continue
		}
		another := func(r Row) bool {
			return r.under(h).Text != "" && t.systemCalled(r.under(h).Text) != t.vocabulary.systems[0]
		}
		notOurs := func(r Row) bool { return r.under(h).Text != "" && t.systemCalled(r.under(h).Text) == nil }
		if !slices.ContainsFunc(t.rows, notOurs) && slices.ContainsFunc(t.rows, another) {
			return h
		}
	}
	return nil
}

// namedSystem is the game that a row names, or nil.
func (t *section) namedSystem(r Row) *rules.System { return t.systemCalled(r.under(t.system).Text) }

func (t *section) systemCalled(text string) *rules.System {
	for _, s := range t.vocabulary.systems {
		if len(text) < maxHeading && rules.Fold(text) == rules.Fold(s.Name) {
			return s
		}
	}
	return nil
}

// systemOf is the game that a row names, or else the default, unless the row's
// cells plainly belong to another.
func (t *section) systemOf(r Row) *rules.System {
	if s := t.namedSystem(r); s != nil {
		return s
	}
	fit := func(s *rules.System) (n int) {
		game := t.vocabulary.games[s]
		for _, c := range r.Cells {
			if h := t.over(c); h != nil && game[h.pattern] != nil {
				n++
			}
		}
		return n
	}
	best := t.vocabulary.systems[0]
	most := fit(best) + 1
	for _, s := range t.vocabulary.systems[1:] {
		if most > len(r.Cells) {
			break
		}
		if n := fit(s); n > most {
			best, most = s, n
		}
	}
	return best
}

// checkTitle catches a character that sorting has put above the headings.
func (t *section) checkTitle(r Row) {
	isNumber := func(c Cell) bool {
		h := t.over(c)
		if h == nil || !h.kind.gameSpecific || len(c.Text) > maxHeading {
			return false
		}
		_, mistake := rules.ParseNumber("", rules.Clean(c.Text))
		return mistake == nil
	}
	if r.under(t.name).Text != "" && len(r.Cells) > 2 && slices.ContainsFunc(r.Cells, isNumber) {
		at := t.at(r.Number, nil)
		t.Fail("syntax", at, fmt.Sprintf("this row looks like a character, but it is above the headings in row %d", t.header.Number), "move the headings to the top, or delete this row")
		t.Add(&rules.Value{Unreadable: true, At: at}, len(t.Problems)-1)
	}
}
