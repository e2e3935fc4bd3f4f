package roster

import (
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
	return s.fills(r, func(kind headingKind) bool { return !kind.seating })
}

func (s *section) holdsPlayer(r Row) bool {
	return s.fills(r, func(kind headingKind) bool { return kind.key == "player" })
}

// holdsSeat reports whether a row has a place, a game or a player. The lower rows
// of a merged name belong to that character.
func (s *section) holdsSeat(r Row) bool {
	return s.holdsPlayer(r) || !r.under(s.name).Merged &&
		s.fills(r, func(kind headingKind) bool { return isPlaceKey(kind.key) || kind.key == "system" })
}

// isOpenSeat reports whether one of the section's rows, read as v, is an open seat.
// A player's row that cannot be read may have been a character's.
func (s *section) isOpenSeat(r Row, v *rules.Value) bool {
	return !s.holdsCharacter(r) && (!v.Unreadable || !s.holdsPlayer(r))
}

// isSeatingPlan reports whether headings number the seats of tables, and name no character.
func (v *vocabulary) isSeatingPlan(headings Row) bool {
	has := func(key string) bool {
		return slices.ContainsFunc(headings.Cells, func(c Cell) bool { return v.kindOf(c).key == key })
	}
	return has("table") && has("seat") && !has("name")
}

func (v *vocabulary) kindOf(heading Cell) headingKind {
	pattern, _ := v.parse(heading.Text)
	return v.all[pattern]
}
