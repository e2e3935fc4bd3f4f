package editor

import (
	"slices"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// This file has what a cast's requests share about its open seats and tables.

func isSeatKey(key string) bool {
	return slices.Contains([]string{"system", "slot", "table", "seat", "gm", "player", "pronouns", "large_print"}, key)
}

// holdsOnlyASeat reports whether a character could replace the draft and lose nothing that was typed.
func (p *parsedDraft) holdsOnlyASeat() bool {
	return !slices.ContainsFunc(p.long, func(m rules.Member) bool { return !isSeatKey(m.Key) && isFilled(m.Value) })
}

// isFilled tells a value of the long form from a required one that is still empty.
func isFilled(long any) bool {
	switch long := long.(type) {
	case rules.Record:
		return slices.ContainsFunc(long, func(m rules.Member) bool { return isFilled(m.Value) })
	case []any:
		return len(long) > 0
	}
	return long != ""
}

func seatPart(long rules.Record) rules.Record {
	return slices.DeleteFunc(slices.Clone(long), func(m rules.Member) bool { return !isSeatKey(m.Key) })
}

// entryOfSeat is an open seat as a roster's row. system is its game's OpenSeat.
func entryOfSeat(s *pipeline.Seat, system *rules.System) *rules.Decoded {
	e := &rules.Decoded{System: system, Character: system.New()}
	*e.Character.Base() = *s.Common
	return e
}

// found are the problems of a member's character or open seat.
func (d *checkedDraft) found() rules.Problems {
	if d.seat != nil {
		return d.seat.Problems()
	}
	return d.Problems
}

// tablesOf seats the members that are wanted.
func tablesOf(cast []*checkedDraft, wanted func(*checkedDraft) bool) []pipeline.Table {
	var characters []*pipeline.Character
	var open []*pipeline.Seat
	for _, d := range cast {
		switch {
		case !wanted(d):
		case d.seat != nil:
			open = append(open, d.seat)
		default:
			characters = append(characters, d.Character)
		}
	}
	return pipeline.Tables(characters, open...)
}

// indexesOf finds a member by the Common of its seat at a table.
func indexesOf(cast []*checkedDraft) map[*rules.Common]int {
	indexes := make(map[*rules.Common]int, len(cast))
	for i, d := range cast {
		if d.seat != nil {
			indexes[d.seat.Common] = i
		} else {
			indexes[d.Decoded.Character.Base()] = i
		}
	}
	return indexes
}
