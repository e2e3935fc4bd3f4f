package editor

import (
	"cmp"
	"context"
	"errors"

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
			if d.Character != nil {
				seated = append(seated, invent.Seated{Decoded: d.Decoded})
			}
		}
	}
	return c.invented([]invent.Seat{{System: game.System}}, seated, []int{0})
}

// inventForSeats makes a character for each member in the body that is an open seat, and not skipped.
func (c call) inventForSeats(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	tables := tablesOf(cast, func(d *checkedDraft) bool { return d.seat == nil || d.seat.IsOpen() && !d.skip })
	open, seats, seated := invent.AtTables(tables, (*pipeline.Seat).IsOpen)
	if len(open) == 0 {
		return Answer{}, errors.New("there is no open seat in this list")
	}
	indexes, indexOf := make([]int, len(open)), indexesOf(cast)
	for i, s := range open {
		indexes[i] = indexOf[s.Common]
	}
	return c.invented(seats, seated, indexes)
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
