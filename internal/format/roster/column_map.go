package roster

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A columnMap says which column holds each value of one game's characters.
type columnMap struct {
	system *rules.System
	root   node
	uses   map[*heading]bool
	// spoilers are columns whose heading has an error, which spoils each
	// character with something in them.
	faulty []*heading
}

// A node is a field that has a column, or that holds fields which have.
type node struct {
	field    *rules.Field
	number   int // of a list's entry
	heading  *heading
	unread   bool // the heading is only a guess, so the cells stay unread
	children []*node
}

// columnMapFor matches the table's headings to a game's fields, and reports the
// headings that are wrong.
func (t *section) columnMapFor(system *rules.System) *columnMap {
	if i := slices.IndexFunc(t.columnMaps, func(p *columnMap) bool { return p.system == system }); i >= 0 {
		return t.columnMaps[i]
	}
	p := &columnMap{system: system, root: node{field: system.Fields()}, uses: map[*heading]bool{t.system: true}}
	t.columnMaps = append(t.columnMaps, p)
	game := t.vocabulary.games[system]

	given := map[*rules.Field]bool{}
	for _, h := range t.headings {
		if meanings := game[h.pattern]; len(meanings) == 1 && meanings[0].dropped < onlyPart {
			given[meanings[0].path[0]] = true
		}
	}
	var left target
	var leftNumbers []int
	var foreign bool
	var doubts []func()
	for i := range t.headings {
		h := &t.headings[i]
		meanings := choose(game[h.pattern], given, left.path)
		if foreign && len(meanings) > 0 && meanings[0].dropped >= onlyPart {
			meanings = nil // a part of the other game's entry on its left
		}
		if h.known {
			foreign = meanings == nil && h != t.system
		}
		switch {
		case len(meanings) == 1:
			left, leftNumbers = meanings[0], h.numbers
			t.assign(p, h, left)
		case len(meanings) > 1:
			t.failHeading(p, h, "unknown-key", fmt.Sprintf("the heading %s could mean more than one thing", rules.Quote(h.text)), "write it in full: "+inFull(meanings, h.numbers))
		case h == t.system && !h.known:
			t.failHeading(p, h, "unknown-key", fmt.Sprintf("the column %s names each row's game, but only a System column chooses it", rules.Quote(h.text)), `head it "System"`)
		case h.pattern == "system" && h != t.system:
			t.failDuplicate(p, h, t.system)
		case !h.known:
			left, numbers := left, leftNumbers
			doubts = append(doubts, func() { t.checkUnknown(p, h, left, numbers) })
		}
	}
	// A guess must not take the place of a heading further right.
	for _, doubt := range doubts {
		doubt()
	}
	t.requireColumns(p)
	return p
}

// choose narrows the meanings of a heading such as "Rating 1": to the lists that
// have other columns, then to the one that the column on its left belongs to.
func choose(meanings []target, given map[*rules.Field]bool, left fieldPath) []target {
	if len(meanings) == 0 || len(meanings) == 1 && meanings[0].dropped < onlyPart {
		return meanings
	}
	var best []target
	most := 0
	for _, m := range meanings {
		if !given[m.path[0]] {
			continue
		}
		shared := 0
		for shared < min(len(left), len(m.path)) && left[shared] == m.path[shared] {
			shared++
		}
		if shared > most {
			best, most = nil, shared
		}
		if shared == most {
			best = append(best, m)
		}
	}
	if best == nil && meanings[0].dropped < onlyPart {
		return meanings
	}
	return best
}

// inFull spells routes with nothing left out.
func inFull(meanings []target, numbers []int) string {
	var spellings []string
	for _, m := range meanings {
		var words []string
		for i, f := range m.path {
			if i > 0 && m.path[i-1].Item == f {
				words[len(words)-1] = f.Label + " #"
			} else {
				words = append(words, f.Label)
			}
		}
		spellings = append(spellings, rules.Quote(target{spelling: strings.Join(words, " ")}.heading(numbers)))
	}
	return rules.Or(spellings)
}

// ensure finds the node at the end of a route, and makes it if need be.
func (n *node) ensure(to fieldPath, numbers []int) *node {
	for _, f := range to {
		number := 0
		if n.field.Item == f {
			number, numbers = numbers[0], numbers[1:]
		}
		i := slices.IndexFunc(n.children, func(c *node) bool { return c.field == f && c.number >= number })
		if i < 0 {
			i = len(n.children)
		}
		if i == len(n.children) || n.children[i].number != number {
			n.children = slices.Insert(n.children, i, &node{field: f, number: number})
		}
		n = n.children[i]
	}
	return n
}

func (t *section) assign(p *columnMap, h *heading, m target) {
	if n := p.root.ensure(m.path, h.numbers); n.heading == nil {
		n.heading, p.uses[h] = h, true
	} else {
		// Either column may be the organiser's own.
		n.unread = true
		t.failDuplicate(p, h, n.heading)
		p.faulty = append(p.faulty, n.heading)
	}
}

func (t *section) failDuplicate(p *columnMap, h, first *heading) {
	hint := "delete one of the columns, or give it another heading"
	if t.vocabulary.isName(h.pattern) {
		player := first
		if h.pattern == "name" && first.pattern != "name" {
			player = h
		}
		hint = fmt.Sprintf(`if column %s has the players' names, head it "Player"; or else %s`, columnName(player.column), hint)
	}
	t.failHeading(p, h, "duplicate-key", fmt.Sprintf("the heading %s means the same as %s in column %s", rules.Quote(h.text), rules.Quote(first.text), columnName(first.column)), hint)
}

func (t *section) failHeading(p *columnMap, h *heading, code, message, hint string) {
	p.uses[h], p.faulty = true, append(p.faulty, h)
	t.failOnce(code, t.at(t.header.Number, h), message, hint)
}

// A suggestionKey is an unknown heading, as one game sees it.
type suggestionKey struct {
	system *rules.System
	text   string
}

// checkUnknown reports an unknown heading if it is one of ours reworded, or the part of
// an entry with its number left out, as "Rating" is after "Memory 1".
func (t *section) checkUnknown(p *columnMap, h *heading, left target, leftNumbers []int) {
	game, key := t.vocabulary.games[p.system], suggestionKey{p.system, h.text}
	g, seen := t.suggestions[key]
	if !seen {
		g = game.suggest(h)
		t.suggestions[key] = g
	}
	m, numbers := g.target, g.numbers
	if entry, _, ok := strings.Cut(left.spelling, " #"); ok && len(h.numbers) == 0 && m.path == nil && h.pattern != "" {
		pattern, _ := patternOf(entry + "1" + h.pattern)
		if meanings := game[pattern]; meanings != nil {
			m, numbers = meanings[0], leftNumbers
		}
	}
	suggestion := m.heading(numbers)
	switch {
	case rules.Distance(h.pattern, "system") == 1 && t.system == nil:
		suggestion = "System"
	case m.path == nil:
		return
	default:
		if n := p.root.ensure(m.path, numbers); n.heading == nil {
			n.heading, n.unread = h, true
		}
	}
	t.failHeading(p, h, "unknown-key", fmt.Sprintf("%s is not a heading of a roster, but it is very like one", rules.Quote(h.text)),
		fmt.Sprintf("did you mean %s? If the column is your own, give it a heading such as %s", rules.Quote(suggestion), rules.Quote("Staff "+h.text)))
}

// requireColumns says once what every row would lack.
func (t *section) requireColumns(p *columnMap) {
	for _, f := range p.root.field.Fields {
		if f.Required && !slices.ContainsFunc(p.root.children, func(n *node) bool { return n.field == f }) {
			p.root.children = append(p.root.children, &node{field: f, unread: true})
			columns := f.Label
			if f.Type == rules.RecordField {
				columns = rules.And(f.Keys())
			}
			t.failOnce("missing", t.at(t.header.Number, nil), fmt.Sprintf("there is no column for %s, which every %s needs", f.Label, p.system.Noun), "add a heading for "+columns)
		}
	}
}
