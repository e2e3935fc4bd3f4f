package roster

import (
	"fmt"
	"slices"

	"eidolon/rules"
)

// This file tells the rows that are open seats from those that are characters.

// isPlaceKey reports whether a key says where a character sits.
func isPlaceKey(key string) bool { return key == "slot" || key == "table" || key == "seat" }

// isSeatingKey reports whether a column may be filled in for a seat with no character yet.
func isSeatingKey(key string) bool {
	return isPlaceKey(key) || key == "gm" || key == "player" || key == "pronouns"
}

// fills reports whether a row has a cell of its own under a heading of some kind.
func (s *section) fills(r Row, wanted func(headingKind) bool) bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool {
		h := s.headingOf(c)
		return h != nil && h.known && !c.Merged && wanted(h.kind)
	})
}

func (s *section) holdsCharacter(r Row) bool {
	return s.fills(r, func(kind headingKind) bool { return !kind.seating }) || s.misspelt[r.Number] ||
		s.allMisspelt && slices.ContainsFunc(r.Cells, func(c Cell) bool { return !s.isRead(c) })
}

// findMisspeltCharacters notes the players' rows whose character is all under misspelt
// headings. They must get that error, and not pass for open seats.
func (s *section) findMisspeltCharacters() {
	s.misspelt = map[int]bool{}
	for _, r := range s.rows {
		if s.holdsCharacter(r) || !s.holdsPlayer(r) {
			continue
		}
		system := s.systemOf(r)
		s.misspelt[r.Number] = slices.ContainsFunc(r.Cells, func(c Cell) bool {
			h := s.headingOf(c)
			if h == nil || h.known || h.mapped || h.reason != "" {
				return false
			}
			near := s.vocabulary.suggest(system, h.text)
			return near.path != nil && (near.path[0].Required || len(near.numbers) > 0)
		})
	}
}

func (s *section) holdsPlayer(r Row) bool {
	return s.fills(r, func(kind headingKind) bool { return kind.key == "player" })
}

// holdsSeat reports whether a row has a place, a game or a player. The lower rows
// of a merged name belong to that character.
func (s *section) holdsSeat(r Row) bool {
	if s.isCaption(r) {
		return false
	}
	return s.holdsPlayer(r) || !r.under(s.name).Merged &&
		s.fills(r, func(kind headingKind) bool { return isPlaceKey(kind.key) || kind.key == "system" })
}

// isCaption reports whether a row only divides or sums up the others: it is a total,
// a line of signs, or a slot by itself where seats have tables.
func (s *section) isCaption(r Row) bool {
	words := wordsOf(r.Cells[0].Text[:min(len(r.Cells[0].Text), maxHeading)])
	if len(words) == 1 && hasWord("total totals subtotal", words...) {
		return true
	}
	h := s.headingOf(r.Cells[0])
	hasTables := func(h heading) bool { return h.kind.key == "table" }
	return len(r.Cells) == 1 && (isASCII(r.Cells[0].Text) && len(words) == 0 ||
		h != nil && h.kind.key == "slot" && slices.ContainsFunc(s.headings, hasTables))
}

// signUpHint says how a list with no game's own columns can be read as open seats, or is empty.
func (s *section) signUpHint() string {
	i := slices.IndexFunc(s.headings, func(h heading) bool { return h.known && !h.kind.seating })
	switch {
	case i < 0 || slices.ContainsFunc(s.headings, func(h heading) bool { return h.kind.gameSpecific && !h.kind.seating }):
		return ""
	case s.name != nil:
		return fmt.Sprintf(`; for a list of sign-ups, head column %s "Player"`, columnName(s.name.column))
	}
	return fmt.Sprintf("; for a list of sign-ups, change the heading %s, which is a character's",
		rules.Quote(s.headings[i].text))
}

// isOpenSeat reports whether one of the section's rows, read as v, is an open seat.
// A player's row that cannot be read may have been a character's.
func (s *section) isOpenSeat(r Row, v *rules.Value) bool {
	return !s.holdsCharacter(r) && (!v.Unreadable || !s.holdsPlayer(r))
}

// whyNoSeatingPlan is empty if rows, headings first, number the seats of tables once each
// and have no column of a character.
func (v *vocabulary) whyNoSeatingPlan(rows []Row) string {
	const notOurs = "has no column from a game"
	columns := map[string]int32{}
	for _, c := range rows[0].Cells {
		kind := v.kindOf(c)
		if kind.key != "" && !kind.seating {
			return notOurs
		}
		columns[kind.key] = c.Column
	}
	if columns["table"] == 0 || columns["seat"] == 0 {
		return notOurs
	}
	namesOtherGame := func(c Cell) bool { // with a System column, the worksheet is a roster already
		system := v.systemCalled(c.Text)
		return system != nil && system != v.systems[0]
	}
	seen := map[[3]string]bool{}
	for _, r := range rows[1:] {
		place := [3]string{r.At(columns["slot"]).Text, r.At(columns["table"]).Text, r.At(columns["seat"]).Text}
		if seen[place] {
			return fmt.Sprintf("lists a seat again in row %d", r.Number) // it may cover several days
		}
		if slices.ContainsFunc(r.Cells, namesOtherGame) {
			return "names games in a column that is not headed System"
		}
		seen[place] = place[2] != "" && !r.equal(rows[0])
	}
	return ""
}

func (v *vocabulary) kindOf(heading Cell) headingKind {
	pattern, _ := v.parse(heading.Text)
	return v.all[pattern]
}
