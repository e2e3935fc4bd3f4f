package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/rules"
)

// A section is a heading row and the characters under it.
type section struct {
	*reader
	grid   *Grid
	above  []Row // titles and group headings
	header Row
	rows   []Row

	headings           []heading // one for each cell of header
	system, name, link *heading  // nil if there is no such column
	contacts           []contactColumn
	misspelt           map[int]bool // by row number; see findMisspeltCharacters
	allMisspelt        bool         // it heads a roster, though no character's heading is spelt right
	columnMaps         []*columnMap
}

// newSection reads a heading row. Previous is the section above it in the grid, or nil.
func (r *reader) newSection(g *Grid, above []Row, header Row, previous *section) *section {
	s := &section{reader: r, grid: g, above: above, header: header, headings: make([]heading, len(header.Cells))}
	r.headingCount += len(header.Cells)
	for i, c := range header.Cells {
		s.headings[i] = s.newHeading(c)
	}
	s.parseFormsRepeats()
	groups := s.privateGroups()
	var inherited map[string]string
	if previous != nil && len(groups) == 0 {
		inherited = previous.privacyReasons()
	}
	for i := range s.headings {
		h := &s.headings[i]
		if h.known && !h.mapped {
			h.reason = cmp.Or(s.privacyReason(i, groups), inherited[strings.ToLower(h.text)])
		}
		switch {
		case h.reason != "":
			h.ignore(h.reason)
		case !h.known:
			r.unknown[h.text] = true
		case h.kind.key == "system":
			s.system = cmp.Or(s.system, h)
		case h.kind.key == "name":
			s.name = cmp.Or(s.name, h)
		case h.kind.key == linkKey:
			s.link = cmp.Or(s.link, h)
		}
	}
	if !slices.ContainsFunc(s.headings, func(h heading) bool { return h.known && !h.kind.seating || h.reason != "" }) {
		_, s.allMisspelt = r.vocabulary.findMisspeltHeadings([]Row{header})
	}
	return s
}

func headingText(c Cell) string { return rules.Clean(c.Text[:min(len(c.Text), rules.MaxLetters)]) }

func (s *section) newHeading(c Cell) heading {
	h := heading{column: c.Column, text: headingText(c)}
	h.label = columnLabel(c.Column) + " " + rules.Quote(h.text)
	h.pattern, h.numbers = s.vocabulary.parse(h.text)
	h.kind, h.known = s.vocabulary.all[h.pattern]
	_, h.mapped = s.vocabulary.meaningOf(h.text)
	return h
}

// parseFormsRepeats reads "Name2" as "Name" in an export of Microsoft Forms, which
// numbers a question whose title an earlier column has.
func (s *section) parseFormsRepeats() {
	var exported bool
	titles := map[string]bool{}
	for i := range s.headings {
		h := &s.headings[i]
		exported = exported || h.text == "Name" && followsFormsColumns(s.headings[:i])
		title := strings.TrimRight(h.text, "0123456789")
		if exported && titles[title] && !h.mapped && (!h.known || h.kind.ambiguous) {
			h.pattern, h.numbers = s.vocabulary.parseTyped(title)
			h.kind, h.known = s.vocabulary.all[h.pattern]
		}
		titles[h.text] = true
	}
}

// privacyReasons has, in lower case, the headings that the section keeps private and reads
// nowhere. They stay private when the headings come again without their groups.
func (s *section) privacyReasons() map[string]string {
	reasons := map[string]string{}
	for _, h := range s.headings {
		key := strings.ToLower(h.text)
		if reason, seen := reasons[key]; !seen || reason != "" {
			reasons[key] = h.reason
		}
	}
	return reasons
}

// headingOf is the heading above a cell, or nil.
func (s *section) headingOf(c Cell) *heading {
	if i, found := s.header.Find(c.Column); found {
		return &s.headings[i]
	}
	return nil
}

// under is a row's cell below a heading, which may be nil, or below one of its repeats.
func (r Row) under(h *heading) Cell {
	if h == nil {
		return Cell{}
	}
	return r.At(h.filledIn(r).column)
}

// filledIn is the repeat of a heading that a row fills, or else the heading itself.
func (h *heading) filledIn(r Row) *heading {
	for _, repeat := range h.repeats {
		if _, filled := r.Find(repeat.column); filled {
			return repeat
		}
	}
	return h
}

// place is that of a row's cell, or of the whole row if h is nil.
func (s *section) place(r Row, h *heading) rules.Place {
	if h == nil {
		return s.grid.place(s.file, r.Number, 0, "")
	}
	if _, filled := r.Find(h.column); !filled {
		h = h.filledIn(r)
	}
	return s.grid.place(s.file, r.Number, h.column, h.label)
}

func (s *section) read() {
	s.ignoreOwnColumns()
	s.joinRepeats()
	s.findMisspeltCharacters()
	s.contacts = s.contactColumns()
	if s.system == nil {
		s.system = s.gameColumn()
	}
	columns := make([]*columnMap, len(s.rows))
	for i, row := range s.rows {
		system := s.vocabulary.openSeat
		if s.holdsCharacter(row) {
			system = s.systemOf(row)
		}
		columns[i] = s.columnMapFor(system)
		if !s.isLinked(row) {
			s.requireColumns(columns[i])
		}
	}
	for _, row := range s.above {
		s.checkTitle(row)
	}
	warned := map[int32]bool{}
	for i, row := range s.rows {
		first := len(s.Problems)
		v := (&rowReader{section: s, row: row, columns: columns[i]}).read()
		if s.isOpenSeat(row, v) {
			s.AddOpenSeat(v, first)
		} else {
			s.Add(v, first)
			if s.flush != nil && len(s.Characters)%format.BatchSize == 0 {
				s.flush(&s.Result, s.rowCount)
			}
		}
		if !v.Unreadable {
			s.warnUnheaded(row, warned)
		}
	}
	for i := range s.headings {
		s.listHeading(&s.headings[i])
	}
}

// joinRepeats makes one column of a heading that a form's sections repeat, if no row
// fills two. Any other repeat is left for columnMapFor to report.
func (s *section) joinRepeats() {
	const mostRepeats = 50 // each costs a search in every row
	groups := map[string][]*heading{}
	for i := range s.headings {
		// "Rating 1" may stand twice for two things.
		if h := &s.headings[i]; h.known && !h.kind.ambiguous {
			key := fmt.Sprint(h.pattern, h.numbers)
			groups[key] = append(groups[key], h)
		}
	}
	for _, group := range groups {
		fillsTwo := func(r Row) bool {
			filled := 0
			for _, h := range group {
				filled += min(len(r.At(h.column).Text), 1)
			}
			return filled > 1
		}
		if len(group) == 1 || len(group) > mostRepeats || slices.ContainsFunc(s.rows, fillsTwo) {
			continue
		}
		group[0].repeats = group[1:]
		for _, h := range group[1:] {
			h.isRepeat = true
		}
	}
}

// warnUnheaded reports a row's cells that have no heading, once for each column.
// None is quoted, since it may be private.
func (s *section) warnUnheaded(r Row, warned map[int32]bool) {
	for _, c := range r.Cells {
		if s.headingOf(c) == nil && !warned[c.Column] {
			warned[c.Column] = true
			s.warn(s.grid.place(s.file, r.Number, c.Column, ""), rules.Mistake{
				Message: "this column has no heading, so what is in it was ignored",
				Hint:    fmt.Sprintf("give it a heading in row %d, or move this cell under the right one", s.header.Number),
			})
		}
	}
}

// columnMapUsing finds a game of this section that has a use for a column, or returns nil.
func (s *section) columnMapUsing(h *heading) *columnMap {
	for _, m := range s.columnMaps {
		if m.uses[h] {
			return m
		}
	}
	return nil
}

// gameColumn finds a System column under another heading: its cells name only
// our games, and not just the default. In a list with no characters, a column that
// says "game" may name others too, since nothing else there shows a row's game.
func (s *section) gameColumn() *heading {
	rows, signUps := s.rows, !slices.ContainsFunc(s.rows, s.holdsCharacter)
	if !signUps {
		rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !s.holdsCharacter(r) && !s.holdsPlayer(r) })
	}
	for i := range s.headings {
		h := &s.headings[i]
		if h.known || h.mapped {
			continue
		}
		notDefault := func(r Row) bool {
			system := s.vocabulary.systemCalled(r.under(h).Text)
			return system != nil && system != s.vocabulary.systems[0]
		}
		notOurs := func(r Row) bool {
			return r.under(h).Text != "" && s.vocabulary.systemCalled(r.under(h).Text) == nil
		}
		saysGame := signUps && hasWord("game games system", wordsOf(h.text)...)
		if (saysGame || !slices.ContainsFunc(rows, notOurs)) && slices.ContainsFunc(rows, notDefault) {
			return h
		}
	}
	return nil
}

// namedSystem is the game that a row names, or nil.
func (s *section) namedSystem(r Row) *rules.System {
	return s.vocabulary.systemCalled(r.under(s.system).Text)
}

func (v *vocabulary) systemCalled(text string) *rules.System {
	for _, system := range v.systems {
		if len(text) < maxHeading && rules.Fold(text) == rules.Fold(system.Name) {
			return system
		}
	}
	return nil
}

// systemOf is the game that a row names, or else the default, unless at least two
// more of the row's cells belong to another.
func (s *section) systemOf(r Row) *rules.System {
	if system := s.namedSystem(r); system != nil {
		return system
	}
	cellsOf := func(system *rules.System) (n int) {
		index := s.vocabulary.games[system]
		for _, c := range r.Cells {
			if h := s.headingOf(c); h != nil && index[h.pattern] != nil {
				n++
			}
		}
		return n
	}
	best := s.vocabulary.systems[0]
	most := cellsOf(best) + 1
	for _, system := range s.vocabulary.systems[1:] {
		if most > len(r.Cells) {
			break
		}
		if n := cellsOf(system); n > most {
			best, most = system, n
		}
	}
	return best
}

// checkTitle catches a character that sorting has put above the headings.
func (s *section) checkTitle(r Row) {
	isNumber := func(c Cell) bool {
		h := s.headingOf(c)
		if h == nil || !h.kind.gameSpecific || len(c.Text) > maxHeading {
			return false
		}
		_, mistake := rules.ParseNumber("", rules.Clean(c.Text))
		return mistake == nil
	}
	typed := r.under(s.name).Text != "" && len(r.Cells) > 2 && slices.ContainsFunc(r.Cells, isNumber)
	if !typed && !s.grid.hasLink(r, r.under(s.link)) {
		return
	}
	first := len(s.Problems)
	s.Fail("syntax", s.place(r, nil),
		fmt.Sprintf("this row looks like a character, but it is above the headings in row %d", s.header.Number),
		"move the headings to the top, or delete this row")
	s.Add(s.unreadable(r, MaxColumns), first)
}

// unreadable stands for a row that cannot be read. It has the name and place
// that are legible in the columns up to last, so that the row can be told in a list.
func (s *section) unreadable(r Row, last int32) *rules.Value {
	v := &rules.Value{Kind: rules.Map, Unreadable: true, At: s.place(r, nil)}
	texts := make([]string, len(r.Cells))
	for i, c := range r.Cells {
		texts[i] = c.Text
		h := s.headingOf(c)
		if h != nil && c.Column <= last && c.isLegible() && (h.kind.key == "name" || isPlaceKey(h.kind.key)) {
			v.Add(h.kind.key, rules.Clean(c.Text))
		}
	}
	v.At.Quote = strings.Join(texts, " | ") // for the editor alone: no message may quote it, as a cell may be private
	return v
}
