package editor

import (
	"cmp"
	"context"
	"errors"
	"maps"

	"eidolon/internal/invent"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
)

// An invention is some new characters, in the shape of an opened file.
type invention struct {
	Seed     string        `json:"seed"`
	Rows     []inventedRow `json:"rows"`
	Problems []problem     `json:"problems"`
}

type inventedRow struct {
	row
	Index int `json:"index"` // of the member whose open seat it fills
}

// inventOne makes a character of the option "system", unlike any members in the body.
func (c call) inventOne(ctx context.Context) (Answer, error) {
	game, mistake := games.Named(cmp.Or(c.Options["system"], games.All[0].Name))
	if mistake != nil {
		return Answer{}, errors.New(mistake.Message)
	}
	var seated []invent.Seated
	if len(c.Body) > len("null") {
		cast, err := c.checkCast(ctx)
		if err != nil {
			return Answer{}, err
		}
		for _, d := range cast {
			seated = append(seated, invent.Seated{Entry: d.Entry})
		}
	}
	return c.invented([]invent.Seat{{System: game.System}}, seated, []int{0})
}

// inventForSeats makes a character for each member in the body that is an open seat.
func (c call) inventForSeats(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	characters, indexOf := make([]*pipeline.Character, len(cast)), map[*pipeline.Character]int{}
	for i, d := range cast {
		characters[i], indexOf[d.Character] = d.Character, i
	}
	open, seats, seated := invent.AtTables(pipeline.Tables(characters), func(s *pipeline.Seat) bool {
		return cast[indexOf[s.Character]].holdsOnlyASeat()
	})
	if len(open) == 0 {
		return Answer{}, errors.New("there is no open seat in this list")
	}
	indexes := make([]int, len(open))
	for i, s := range open {
		indexes[i] = indexOf[s.Character]
	}
	return c.invented(seats, seated, indexes)
}

// holdsOnlyASeat reports whether a character could replace the draft and lose nothing that was typed.
func (d *checkedDraft) holdsOnlyASeat() bool {
	rest := maps.Clone(d.typed)
	for _, key := range []string{"slot", "table", "seat", "gm", "player", "pronouns", "large_print"} {
		delete(rest, key)
	}
	_, filled, err := (&parsedDraft{formPaths: map[string]string{}}).record(d.Game.Fields(), rest, "", "")
	return !filled && err == nil
}

func (c call) invented(seats []invent.Seat, seated []invent.Seated, indexes []int) (Answer, error) {
	answer := invention{Seed: cmp.Or(c.Options["seed"], invent.NewSeed()), Problems: []problem{}}
	entries, err := invent.Characters(answer.Seed, seats, seated)
	if err != nil {
		return Answer{}, err
	}
	for i, e := range entries {
		made := row{member: member{Draft: draftOf(e), Place: "seed " + answer.Seed}, Problems: []problem{}}
		answer.Rows = append(answer.Rows, inventedRow{made, indexes[i]})
	}
	return JSON(answer)
}
