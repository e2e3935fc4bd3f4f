package editor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"eidolon/rules"
)

// An offeredChange is one of a game's changes, as it stands for one draft.
type offeredChange struct {
	Key     string         `json:"key"`
	Label   string         `json:"label"`
	Terms   string         `json:"terms"`
	Inputs  []*rules.Field `json:"inputs"`
	Refusal string         `json:"refusal"` // whatever the inputs; empty if it may be tried
}

// A triedChange is what one change would come to. Nothing is changed until the page takes the Draft.
type triedChange struct {
	Price    string    `json:"price"`
	Refusal  string    `json:"refusal"`
	Problems []problem `json:"problems"`        // a Path is an input's key
	Line     string    `json:"line"`            // for the chronicle
	Draft    draft     `json:"draft,omitempty"` // only if the change is allowed
}

// listChanges answers with the changes of the game of the draft that is the body.
func (c call) listChanges(ctx context.Context) (Answer, error) {
	d, unfit, err := c.changeable(ctx)
	if err != nil {
		return Answer{}, err
	}
	offered := []offeredChange{}
	for _, change := range d.changes() {
		o := offeredChange{change.Key, change.Label, change.Terms, []*rules.Field{}, unfit}
		if unfit == "" {
			o.Inputs, o.Refusal = change.Inputs(d.Decoded.Character).Fields, change.Barred(d.Decoded.Character)
		}
		offered = append(offered, o)
	}
	return JSON(offered)
}

// tryChange works out the option "change" for the draft that is the body. The option "inputs"
// is a JSON object of what was typed, by key.
func (c call) tryChange(ctx context.Context) (Answer, error) {
	d, unfit, err := c.changeable(ctx)
	if err != nil {
		return Answer{}, err
	}
	changes := d.changes()
	i := slices.IndexFunc(changes, func(change rules.Change) bool { return change.Key == c.Options["change"] })
	if i < 0 {
		return Answer{}, fmt.Errorf("%s has no change %s", d.System.Title, rules.Quote(c.Options["change"]))
	}
	var typed map[string]string
	if text := c.Options["inputs"]; text != "" && json.Unmarshal([]byte(text), &typed) != nil {
		return Answer{}, errors.New("these are not the inputs of a change")
	}
	inputs := &rules.Value{Kind: rules.Map}
	for _, key := range slices.Sorted(maps.Keys(typed)) {
		inputs.Add(key, typed[key])
	}
	outcome := rules.Outcome{Refusal: unfit}
	if unfit == "" {
		outcome = changes[i].Try(d.Decoded.Character, inputs, rules.Options{Unprintable: c.Fonts.NewShaper().Missing})
	}
	tried := triedChange{Price: outcome.Price, Refusal: outcome.Refusal, Line: outcome.Line, Problems: []problem{}}
	for _, p := range outcome.Problems {
		tried.Problems = append(tried.Problems, fieldProblem(p))
	}
	if outcome.Character != nil {
		tried.Draft = draftOf(&rules.Decoded{System: d.System, Character: outcome.Character})
	}
	return JSON(tried)
}

// changeable checks the body's draft as one that has been played, so never strictly. Unfit says why it
// cannot be changed: a value that was not understood would be lost, and a price could be wrong.
func (c call) changeable(ctx context.Context) (d *checkedDraft, unfit string, err error) {
	c.Options = maps.Clone(c.Options)
	delete(c.Options, "strict")
	d, err = c.checkOne(ctx)
	if err == nil && d.Problems.Failed() {
		unfit = rules.Count(d.Problems.Count(rules.Error), "error") + " in the form must be put right first"
	}
	return d, unfit, err
}

func (d *checkedDraft) changes() []rules.Change {
	if d.System.Changes == nil {
		return nil
	}
	return d.System.Changes()
}
