package roster

import (
	"cmp"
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
	// faulty are the columns whose heading has an error. A character with something
	// in one does not print.
	faulty []*heading
	// required is set once the missing columns are reported. Rows with links need none.
	required bool
}

// A node is a field that has a column, or that holds fields which have.
type node struct {
	field    *rules.Field
	number   int // of a list's entry
	heading  *heading
	unread   bool // the heading is missing or has an error, so the cells stay unread
	children []*node
}

// columnMapFor matches the section's headings to a game's fields, and reports the
// headings that are wrong.
func (s *section) columnMapFor(system *rules.System) *columnMap {
	if i := slices.IndexFunc(s.columnMaps, func(m *columnMap) bool { return m.system == system }); i >= 0 {
		return s.columnMaps[i]
	}
	m := &columnMap{system: system, root: node{field: system.Fields()}, uses: map[*heading]bool{}}
	m.uses[s.system], m.uses[s.link] = true, true
	s.columnMaps = append(s.columnMaps, m)
	game := s.vocabulary.games[system]

	given := map[*rules.Field]bool{}
	for _, h := range s.headings {
		if targets := game[h.pattern]; len(targets) == 1 && targets[0].dropped < onlyPart {
			given[targets[0].path[0]] = true
		}
	}
	var left suggestion // what the last of this game's headings meant
	var otherGame bool  // the last known heading was another game's
	var unknown []unknownHeading
	for i := range s.headings {
		h := &s.headings[i]
		targets := choose(game[h.pattern], given, left.path)
		if otherGame && len(targets) > 0 && targets[0].dropped >= onlyPart {
			targets = nil // a part of the other game's entry on its left
		}
		if h.known {
			otherGame = targets == nil && h.kind.key != "system" && h.kind.key != linkKey
		}
		switch {
		case len(targets) == 1:
			left = suggestion{targets[0], h.numbers}
			s.assign(m, h, targets[0])
		case len(targets) > 1:
			s.failHeading(m, h, rules.Mistake{
				Message: fmt.Sprintf("the heading %s could mean more than one thing", rules.Quote(h.text)),
				Hint:    "write it in full: " + inFull(targets, h.numbers),
			})
		case h == s.system && !h.known:
			s.failHeading(m, h, rules.Mistake{
				Message: fmt.Sprintf("the column %s names each row's game, but only a System column chooses it",
					rules.Quote(h.text)),
				Hint:   `head it "System"`,
				Remedy: rules.MapSystemColumn,
			})
		case (h.kind.key == "system" || h.kind.key == linkKey) && h.isRepeat:
			m.uses[h] = true
		case h.kind.key == "system" && h != s.system:
			s.failDuplicate(m, h, s.system)
		case h.kind.key == linkKey && h != s.link:
			s.failDuplicate(m, h, s.link)
		case !h.known && !h.mapped && h.reason == "":
			unknown = append(unknown, unknownHeading{h, left})
		}
	}
	// These come last, so that a misspelling does not take the node of a heading further right.
	for _, u := range unknown {
		s.checkUnknown(m, u.heading, u.left)
	}
	return m
}

// choose narrows the meanings of a heading such as "Rating 1": to the lists that
// have other columns, then to the one that the column on its left belongs to.
func choose(targets []target, given map[*rules.Field]bool, left fieldPath) []target {
	if len(targets) == 0 || len(targets) == 1 && targets[0].dropped < onlyPart {
		return targets
	}
	var best []target
	most := 0
	for _, t := range targets {
		if !given[t.path[0]] {
			continue
		}
		shared := 0
		for shared < min(len(left), len(t.path)) && left[shared] == t.path[shared] {
			shared++
		}
		if shared > most {
			best, most = nil, shared
		}
		if shared == most {
			best = append(best, t)
		}
	}
	if best == nil && targets[0].dropped < onlyPart {
		return targets
	}
	return best
}

// inFull spells targets with nothing left out.
func inFull(targets []target, numbers []int) string {
	var spellings []string
	for _, t := range targets {
		var words []string
		for i, f := range t.path {
			if i > 0 && t.path[i-1].Item == f {
				words[len(words)-1] = f.Label + " #"
			} else {
				words = append(words, f.Label)
			}
		}
		spellings = append(spellings, rules.Quote(target{spelling: strings.Join(words, " ")}.heading(numbers)))
	}
	return rules.Or(spellings)
}

// ensure finds the node at the end of a path, and makes it if need be.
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

func (s *section) assign(m *columnMap, h *heading, t target) {
	n := m.root.ensure(t.path, h.numbers)
	switch {
	case h.isRepeat:
		m.uses[h] = true
	case n.heading == nil:
		n.heading, m.uses[h] = h, true
	case n.field.Picture: // no picture stops a roster, so a second column is only listed as ignored
	default:
		// Either column may be the organiser's own.
		n.unread = true
		s.failDuplicate(m, h, n.heading)
		m.faulty = append(m.faulty, n.heading)
	}
}

func (s *section) failDuplicate(m *columnMap, h, first *heading) {
	hint := "delete one of the columns, or give it another heading"
	if h.kind.key == "name" {
		player := first
		if h.pattern == "name" && first.pattern != "name" {
			player = h
		}
		hint = fmt.Sprintf(`if column %s has the players' names, head it "Player"; or else %s`,
			columnName(player.column), hint)
	}
	s.failHeading(m, h, rules.Mistake{
		Code: "duplicate-key",
		Message: fmt.Sprintf("the heading %s means the same as %s in column %s",
			rules.Quote(h.text), rules.Quote(first.text), columnName(first.column)),
		Hint: hint,
	})
}

// failHeading reports a heading, as an "unknown-key" unless the mistake has a code.
func (s *section) failHeading(m *columnMap, h *heading, mistake rules.Mistake) {
	m.uses[h], m.faulty = true, append(m.faulty, h)
	mistake.Code = cmp.Or(mistake.Code, "unknown-key")
	s.failOnce(s.place(s.header, h), mistake)
}

// An unknownHeading comes with the nearest known one on its left.
type unknownHeading struct {
	*heading
	left suggestion
}

// checkUnknown reports an unknown heading if it is one of ours reworded, or the part of
// an entry with its number left out, as "Rating" is after "Memory 1".
func (s *section) checkUnknown(m *columnMap, h *heading, left suggestion) {
	near := s.vocabulary.suggest(m.system, h.text)
	entry, _, inEntry := strings.Cut(left.spelling, " #")
	if inEntry && len(h.numbers) == 0 && near.path == nil && h.pattern != "" {
		pattern, _ := patternOf(entry + "1" + h.pattern)
		if targets := s.vocabulary.games[m.system][pattern]; targets != nil {
			near = suggestion{targets[0], left.numbers}
		}
	}
	spelling := near.heading(near.numbers)
	switch {
	case rules.Distance(h.pattern, "system") == 1 && s.system == nil:
		spelling, near.path = "System", nil
	case near.path == nil || near.path.last().Picture: // "Portrait (link)" is the organiser's own
		return
	default:
		if n := m.root.ensure(near.path, near.numbers); n.heading == nil {
			n.heading, n.unread = h, true
		}
	}
	_, remark := cutRemark(h.text)
	if near.path != nil && near.path.last().Type == rules.NumberField && changesUnit(remark) {
		s.failHeading(m, h, rules.Mistake{
			Message: fmt.Sprintf("the heading %s names a unit that %s is not given in",
				rules.Quote(h.text), near.path.last().Label),
			Hint: fmt.Sprintf("convert its numbers, and head it %s. %s", rules.Quote(spelling), near.path.last().Help),
		})
		return
	}
	s.failHeading(m, h, rules.Mistake{
		Message: fmt.Sprintf("%s is not a heading of a roster, but it is very like one", rules.Quote(h.text)),
		Hint: fmt.Sprintf("did you mean %s? If the column is your own, give it a heading such as %s",
			rules.Quote(spelling), rules.Quote("Staff "+h.text)),
	})
}

// requireColumns says once what every row would lack.
func (s *section) requireColumns(m *columnMap) {
	if m.required {
		return
	}
	m.required = true
	at := s.place(s.header, nil)
	for _, f := range m.root.field.Fields {
		if !f.Required || slices.ContainsFunc(m.root.children, func(n *node) bool { return n.field == f }) {
			continue
		}
		m.root.children = append(m.root.children, &node{field: f, unread: true})
		columns := f.Label
		if f.Type == rules.RecordField {
			columns = rules.And(f.Keys())
		}
		s.failOnce(at, rules.Mistake{
			Code:    "missing",
			Message: fmt.Sprintf("there is no column for %s, which every %s needs", f.Label, m.system.Noun),
			Hint:    "add a heading for " + columns + s.signUpHint(),
			Remedy:  rules.MapColumn,
		})
	}
	if s.system == nil && m.system.Name != s.vocabulary.systems[0].Name {
		s.failOnce(at, rules.Mistake{
			Code:    "missing",
			Message: fmt.Sprintf("this roster has characters for %s, but no System column", m.system.Title),
			Hint:    fmt.Sprintf(`add a column headed System, with "%s" in their rows`, m.system.Name),
		})
	}
}
