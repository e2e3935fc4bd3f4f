package roster

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A plan says which column holds each value of one game's characters.
type plan struct {
	system *rules.System
	root   node
	uses   map[*heading]bool
	// spoilers are columns whose heading has an error, which spoils each
	// character with something in them.
	spoilers []*heading
}

// A node is a field that has a column, or that holds fields which have.
type node struct {
	field    *rules.Field
	number   int // of a list's entry
	heading  *heading
	doubtful bool // the heading is only a guess, so the cells stay unread
	children []*node
}

// plan matches the table's headings to a game's fields, and reports the
// headings that are wrong.
func (t *table) plan(system *rules.System) *plan {
	if i := slices.IndexFunc(t.plans, func(p *plan) bool { return p.system == system }); i >= 0 {
		return t.plans[i]
	}
	p := &plan{system: system, root: node{field: system.Fields()}, uses: map[*heading]bool{t.system: true}}
	t.plans = append(t.plans, p)
	game := t.words.games[system]

	given := map[*rules.Field]bool{}
	for _, h := range t.headings {
		if meanings := game[h.pattern]; len(meanings) == 1 && meanings[0].dropped < onlyPart {
			given[meanings[0].route[0]] = true
		}
	}
	var left meaning
	var leftNumbers []int
	var foreign bool
	var doubts []func()
	for i := range t.headings {
		h := &t.headings[i]
		meanings := choose(game[h.pattern], given, left.route)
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
			t.spoil(p, h, "unknown-key", fmt.Sprintf("the heading %s could mean more than one thing", rules.Quote(h.text)), "write it in full: "+inFull(meanings, h.numbers))
		case h == t.system && !h.known:
			t.spoil(p, h, "unknown-key", fmt.Sprintf("the column %s names each row's game, but only a System column chooses it", rules.Quote(h.text)), `head it "System"`)
		case h.pattern == "system" && h != t.system:
			t.spoilTwice(p, h, t.system)
		case !h.known:
			left, numbers := left, leftNumbers
			doubts = append(doubts, func() { t.doubt(p, h, left, numbers) })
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
func choose(meanings []meaning, given map[*rules.Field]bool, left route) []meaning {
	if len(meanings) == 0 || len(meanings) == 1 && meanings[0].dropped < onlyPart {
		return meanings
	}
	var best []meaning
	most := 0
	for _, m := range meanings {
		if !given[m.route[0]] {
			continue
		}
		shared := 0
		for shared < min(len(left), len(m.route)) && left[shared] == m.route[shared] {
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
func inFull(meanings []meaning, numbers []int) string {
	var spellings []string
	for _, m := range meanings {
		var words []string
		for i, f := range m.route {
			if i > 0 && m.route[i-1].Item == f {
				words[len(words)-1] = f.Label + " #"
			} else {
				words = append(words, f.Label)
			}
		}
		spellings = append(spellings, rules.Quote(meaning{spelling: strings.Join(words, " ")}.spelt(numbers)))
	}
	return rules.Or(spellings)
}

// reach finds the node at the end of a route, and makes it if need be.
func (n *node) reach(to route, numbers []int) *node {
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

func (t *table) assign(p *plan, h *heading, m meaning) {
	if n := p.root.reach(m.route, h.numbers); n.heading == nil {
		n.heading, p.uses[h] = h, true
	} else {
		// Either column may be the organiser's own.
		n.doubtful = true
		t.spoilTwice(p, h, n.heading)
		p.spoilers = append(p.spoilers, n.heading)
	}
}

func (t *table) spoilTwice(p *plan, h, first *heading) {
	hint := "delete one of the columns, or give it another heading"
	if t.words.isName(h.pattern) {
		player := first
		if h.pattern == "name" && first.pattern != "name" {
			player = h
		}
		hint = fmt.Sprintf(`if column %s has the players' names, head it "Player"; or else %s`, columnName(player.column), hint)
	}
	t.spoil(p, h, "duplicate-key", fmt.Sprintf("the heading %s means the same as %s in column %s", rules.Quote(h.text), rules.Quote(first.text), columnName(first.column)), hint)
}

func (t *table) spoil(p *plan, h *heading, code, message, hint string) {
	p.uses[h], p.spoilers = true, append(p.spoilers, h)
	t.failOnce(code, t.at(t.top.number, h), message, hint)
}

// A stranger is an unknown heading, as one game sees it.
type stranger struct {
	system *rules.System
	text   string
}

// doubt reports an unknown heading if it is one of ours reworded, or the part of
// an entry with its number left out, as "Rating" is after "Memory 1".
func (t *table) doubt(p *plan, h *heading, left meaning, leftNumbers []int) {
	game, key := t.words.games[p.system], stranger{p.system, h.text}
	g, seen := t.guesses[key]
	if !seen {
		g = game.guess(h)
		t.guesses[key] = g
	}
	m, numbers := g.meaning, g.numbers
	if entry, _, ok := strings.Cut(left.spelling, " #"); ok && len(h.numbers) == 0 && m.route == nil && h.pattern != "" {
		pattern, _ := patternOf(entry + "1" + h.pattern)
		if meanings := game[pattern]; meanings != nil {
			m, numbers = meanings[0], leftNumbers
		}
	}
	suggestion := m.spelt(numbers)
	switch {
	case rules.Distance(h.pattern, "system") == 1 && t.system == nil:
		suggestion = "System"
	case m.route == nil:
		return
	default:
		if n := p.root.reach(m.route, numbers); n.heading == nil {
			n.heading, n.doubtful = h, true
		}
	}
	t.spoil(p, h, "unknown-key", fmt.Sprintf("%s is not a heading of a roster, but it is very like one", rules.Quote(h.text)),
		fmt.Sprintf("did you mean %s? If the column is your own, give it a heading such as %s", rules.Quote(suggestion), rules.Quote("Staff "+h.text)))
}

// requireColumns says once what every row would lack.
func (t *table) requireColumns(p *plan) {
	for _, f := range p.root.field.Fields {
		if f.Required && !slices.ContainsFunc(p.root.children, func(n *node) bool { return n.field == f }) {
			p.root.children = append(p.root.children, &node{field: f, doubtful: true})
			columns := f.Label
			if f.Type == rules.RecordField {
				columns = rules.And(f.Keys())
			}
			t.failOnce("missing", t.at(t.top.number, nil), fmt.Sprintf("there is no column for %s, which every %s needs", f.Label, p.system.Noun), "add a heading for "+columns)
		}
	}
}
