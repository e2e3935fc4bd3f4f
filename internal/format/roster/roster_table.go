package roster

import (
	"cmp"
	"fmt"
	"slices"

	"eidolon/rules"
)

// A table is a heading row and the characters under it.
type table struct {
	*roster
	grid     *grid
	top      row
	above    []row // titles
	rows     []row
	headings []heading // one for each cell of top
	system   *heading
	name     *heading
	plans    []*plan // of the games that its rows are for
	unheaded map[int32]bool
}

// A heading is the top of one column.
type heading struct {
	column  int32
	text    string
	label   string // for messages: `, column G "Memory 1"`
	pattern string
	numbers []int
	sense   sense
	known   bool // to some game
	filled  bool // in some row
}

func (r *roster) newTable(g *grid, top row) *table {
	t := &table{roster: r, grid: g, top: top, headings: make([]heading, len(top.cells)), unheaded: map[int32]bool{}}
	r.headings += len(top.cells)
	for i, c := range top.cells {
		h := &t.headings[i]
		h.column, h.text = c.column, rules.Clean(c.text[:min(len(c.text), 4*maxHeading)])
		h.label = columnLabel(c.column) + " " + rules.Quote(h.text)
		h.pattern, h.numbers = r.words.parse(c.text)
		switch h.sense, h.known = r.words.all[h.pattern]; {
		case !h.known:
			r.strangers[h.text] = true
		case h.pattern == "system":
			t.system = cmp.Or(t.system, h)
		case r.words.isName(h.pattern):
			t.name = cmp.Or(t.name, h)
		}
	}
	return t
}

// over is the heading above a cell, or nil.
func (t *table) over(c cell) *heading {
	if i, found := t.top.find(c.column); found {
		return &t.headings[i]
	}
	return nil
}

// under is a row's cell in a column, which may be nil.
func (r row) under(h *heading) cell {
	if h == nil {
		return cell{}
	}
	return r.at(h.column)
}

// at is the place of a cell, or of the whole row if h is nil.
func (t *table) at(row int, h *heading) rules.Place {
	if h == nil {
		return t.grid.place(t.file, row, 0, "")
	}
	return t.grid.place(t.file, row, h.column, h.label)
}

// holdsCharacter tells a character from a seat that is only numbered.
func (t *table) holdsCharacter(r row) bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool {
		h := t.over(c)
		return h != nil && h.known && !h.sense.setting && !c.merged
	})
}

func (t *table) read() {
	if t.system == nil {
		t.system = t.gameColumn()
	}
	plans := make([]*plan, len(t.rows))
	for i, r := range t.rows {
		plans[i] = t.plan(t.systemOf(r))
	}
	for _, r := range t.above {
		t.checkTitle(r)
	}
	for i, r := range t.rows {
		t.Characters = append(t.Characters, (&character{table: t, row: r, plan: plans[i]}).read())
	}
	for i := range t.headings {
		// An empty column of another game is only a part of the template.
		if h := &t.headings[i]; t.planFor(h) == nil && len(t.plans) > 0 && (!h.known || h.filled) {
			t.ignore(h, t.at(t.top.number, h))
		}
	}
}

// planFor finds a game of this table that has a use for a column.
func (t *table) planFor(h *heading) *plan {
	for _, p := range t.plans {
		if p.uses[h] {
			return p
		}
	}
	return nil
}

// gameColumn finds a System column under another heading: its cells name only
// our games, and not just the default.
func (t *table) gameColumn() *heading {
	for i := range t.headings {
		h := &t.headings[i]
		if h.known {
			continue
		}
		another := func(r row) bool {
			return r.under(h).text != "" && t.systemCalled(r.under(h).text) != t.words.systems[0]
		}
		notOurs := func(r row) bool { return r.under(h).text != "" && t.systemCalled(r.under(h).text) == nil }
		if !slices.ContainsFunc(t.rows, notOurs) && slices.ContainsFunc(t.rows, another) {
			return h
		}
	}
	return nil
}

// namedSystem is the game that a row names, or nil.
func (t *table) namedSystem(r row) *rules.System { return t.systemCalled(r.under(t.system).text) }

func (t *table) systemCalled(text string) *rules.System {
	for _, s := range t.words.systems {
		if len(text) < maxHeading && rules.Fold(text) == rules.Fold(s.Name) {
			return s
		}
	}
	return nil
}

// systemOf is the game that a row names, or else the default, unless the row's
// cells plainly belong to another.
func (t *table) systemOf(r row) *rules.System {
	if s := t.namedSystem(r); s != nil {
		return s
	}
	fit := func(s *rules.System) (n int) {
		game := t.words.games[s]
		for _, c := range r.cells {
			if h := t.over(c); h != nil && game[h.pattern] != nil {
				n++
			}
		}
		return n
	}
	best := t.words.systems[0]
	most := fit(best) + 1
	for _, s := range t.words.systems[1:] {
		if most > len(r.cells) {
			break
		}
		if n := fit(s); n > most {
			best, most = s, n
		}
	}
	return best
}

// checkTitle catches a character that sorting has put above the headings.
func (t *table) checkTitle(r row) {
	isNumber := func(c cell) bool {
		h := t.over(c)
		if h == nil || !h.sense.own || len(c.text) > maxHeading {
			return false
		}
		_, mistake := rules.ParseNumber("", rules.Clean(c.text))
		return mistake == nil
	}
	if r.under(t.name).text != "" && len(r.cells) > 2 && slices.ContainsFunc(r.cells, isNumber) {
		at := t.at(r.number, nil)
		t.Fail("syntax", at, fmt.Sprintf("this row looks like a character, but it is above the headings in row %d", t.top.number), "move the headings to the top, or delete this row")
		t.Characters = append(t.Characters, &rules.Value{Unreadable: true, At: at})
	}
}
