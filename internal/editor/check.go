package editor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// A member is one of a cast, as the page sends it.
type member struct {
	Draft draft  `json:"draft"`
	Place string `json:"place"` // where it came from, for another's problem to name
	// Open marks one that came as an open seat. It stays one until it holds something of a character.
	Open bool `json:"open,omitempty"`
	// Skip marks one that is seated with the rest, but is not to be printed or filled.
	Skip bool `json:"skip,omitempty"`
}

// A checkedDraft is a draft as the pipeline has judged it.
type checkedDraft struct {
	*pipeline.Character // nil if it holds only a seat
	*parsedDraft
	typed draft
	seat  *pipeline.Seat // nil if it is a character
	skip  bool
}

func (d *checkedDraft) name() string { return d.Decoded.Character.Base().Name }

// checkMembers checks drafts and seats them together, in their order.
func checkMembers(ctx context.Context, members []member, o pipeline.CheckOptions) ([]*checkedDraft, error) {
	if len(members) > rules.MaxCharacters {
		return nil, fmt.Errorf("there are more than %d characters, the most that the editor takes", rules.MaxCharacters)
	}
	// Each is an input of its own, since the pipeline gives up on an input with very many errors.
	drafts, inputs := make([]*checkedDraft, len(members)), make([]pipeline.Input, len(members))
	for i, m := range members {
		parsed, err := parseDraft(m.Draft, "")
		if err != nil {
			return nil, err
		}
		drafts[i] = &checkedDraft{parsedDraft: parsed, typed: m.Draft, skip: m.Skip}
		at := rules.Place{File: m.Place}
		if m.Open && parsed.holdsOnlyASeat() {
			inputs[i] = pipeline.OpenSeats(m.Place, valueOf(seatPart(parsed.long), at))
		} else {
			inputs[i] = pipeline.Values(m.Place, valueOf(parsed.long, at))
		}
	}
	o.AsOneFile = true
	result, err := pipeline.Check(ctx, inputs, o)
	if err != nil {
		return nil, err
	}
	for i, file := range result.Files {
		if len(file.Items) == 0 {
			drafts[i].seat = file.OpenRows()[0]
			continue
		}
		drafts[i].Character = file.Items[0].Character
		drafts[i].usePreparedPicture()
	}
	return drafts, nil
}

// checkOne checks the draft that is a request's body.
func (c call) checkOne(ctx context.Context) (*checkedDraft, error) {
	if len(c.Body) > format.MaxYAML {
		return nil, errors.New("this character has far more text than a sheet can take; shorten it")
	}
	var d draft
	if json.Unmarshal(c.Body, &d) != nil {
		return nil, errors.New("this is not a character from the form")
	}
	drafts, err := checkMembers(ctx, []member{{Draft: d}}, c.checks())
	if err != nil {
		return nil, err
	}
	return drafts[0], nil
}

// checkCast checks the members that are a request's body.
func (c call) checkCast(ctx context.Context) ([]*checkedDraft, error) {
	var members []member
	if json.Unmarshal(c.Body, &members) != nil || len(members) == 0 {
		return nil, errors.New("there is no character in this list")
	}
	return checkMembers(ctx, members, c.checks())
}
