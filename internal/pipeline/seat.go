package pipeline

import (
	"cmp"
	"fmt"

	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// A Seat is one player's place at an event. Any part of it may be unknown.
type Seat struct {
	// Common has the slot, table, seat, GM and player. If the seat is taken it is the character's own.
	*rules.Common
	Game      *sheet.Game
	At        rules.Place
	Character *Character // nil if the seat is open

	place     place
	slot      *slot // nil if it names none
	file      *File
	namesGame bool           // Game is not just its table's, or the default
	gone      bool           // a row that is no open seat after all: taken, given twice, unreadable or a GM's
	misread   bool           // an error in its file's headings keeps it from being open
	problems  rules.Problems // of an open seat
}

// A slot is one of a run's times of play.
type slot struct {
	name       string // as first spelt
	number, of int    // from 1, and how many the run has
}

// takeSeat gives a decoded character the seat that it names.
func (c *Character) takeSeat(f *File) {
	base := c.Character.Base()
	c.seat = Seat{Common: base, Game: c.Game, At: c.At, Character: c, place: placeOf(base), file: f, namesGame: true}
}

// decodeOpenSeats fills in the file's seats that have no character.
func (f *File) decodeOpenSeats(values []*rules.Value, problems map[*rules.Value]rules.Problems, o rules.Options) {
	if len(values) == 0 {
		return
	}
	var systems []*rules.System
	for _, game := range games.All {
		systems = append(systems, game.OpenSeat())
	}
	for _, v := range values {
		s := &Seat{Common: new(rules.Common), Game: games.All[0], At: v.At, file: f, problems: problems[v]}
		if !v.Unreadable {
			e := rules.Decode(v, systems, o)
			s.Common, s.Game, s.namesGame = e.Character.Base(), games.Of(e.System.Name), v.Get("system") != nil
			s.place, s.problems = placeOf(s.Common), append(s.problems, e.Problems...)
		}
		s.gone, s.misread = v.HasErrors || s.problems.Failed(), v.HasErrors && len(s.problems) == 0
		// A row that nobody waits for may be for a table of some other game, and need not stop the rest.
		for i := 0; i < len(s.problems) && v.Get("player") == nil; i++ {
			s.problems[i].Severity = rules.Warning
			s.problems[i].Message += ", so this open seat is left out"
		}
		f.seats = append(f.seats, s)
	}
}

// OpenRows are the file's rows with no character, whether or not they are still open.
func (f *File) OpenRows() []*Seat { return f.seats }

// IsOpen reports whether the seat waits for a character.
func (s *Seat) IsOpen() bool { return s.Character == nil && !s.gone }

// IsFaulty reports whether a row with no character would be open, but for an error.
func (s *Seat) IsFaulty() bool { return s.misread || s.problems.Failed() }

// Problems are those of a row with no character.
func (s *Seat) Problems() rules.Problems { return s.problems }

// Title is the character's name or, for an open seat, what is known of it.
func (s *Seat) Title() string {
	switch {
	case s.Character != nil:
		return s.Name
	case s.Player != "":
		return "Open seat for " + s.Player
	case s.Seat != "":
		return "Open seat " + s.Seat
	}
	return "Open seat"
}

// holder is who sits here, for a message.
func (s *Seat) holder() string {
	if name := cmp.Or(s.Name, s.Player); name != "" {
		return rules.Quote(name)
	}
	return "a character with no name"
}

// tableName is the seat's table and slot, for a message.
func (s *Seat) tableName() string {
	name := "table " + rules.Quote(s.Table)
	if s.Slot != "" {
		name += " in slot " + rules.Quote(s.Slot)
	}
	return name
}

// numberAt is where the seat's number was typed, or else where its row starts.
func (s *Seat) numberAt() rules.Place {
	if s.Character != nil && s.Seat != "" {
		return s.Character.SeatAt
	}
	return s.At
}

// report adds a problem to the seat's character or, if there is none, to the seat.
func (s *Seat) report(p rules.Problem) {
	p.Character = s.Name
	if c := s.Character; c != nil {
		c.Problems, c.Ready = append(c.Problems, p), c.Ready && p.Severity != rules.Error
	} else {
		s.problems = append(s.problems, p)
	}
}

func (s *Seat) warn(code, key, hint, format string, args ...any) {
	s.report(rules.Problem{
		Severity: rules.Warning, Code: code, Place: s.At, Path: key, Message: fmt.Sprintf(format, args...), Hint: hint,
	})
}
