package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// A row is a character or an open seat as a file has it: a roster's row, a YAML document
// or a form. A file in which none was found is one unreadable row.
type row struct {
	member
	File       string `json:"file"`
	Unreadable bool   `json:"unreadable"`
	Typed      string `json:"typed,omitempty"` // an unreadable row's text, to copy into the form
	// Problems are those that the draft does not show, such as an unknown key.
	// Each is something that the form could not take as it was typed.
	Problems []problem `json:"problems"`

	at     rules.Place
	common *rules.Common // nil if it is unreadable
}

// rowsOf has a file's characters and open seats in its order, and the problems that are none of theirs.
func rowsOf(ctx context.Context, file *pipeline.File, checks pipeline.CheckOptions) ([]row, rules.Problems, error) {
	var rows []row
	items, shared := file.Items, slices.Clone(file.Problems)
	for _, s := range file.OpenRows() {
		if s.IsOpen() || s.IsFaulty() {
			rows = append(rows, rowOfSeat(s))
		} else {
			shared = append(shared, s.Problems()...)
		}
	}
	hasSeats := len(rows) > 0
	if !hasSeats && len(items) == 0 && shared.Failed() {
		items = []*pipeline.Item{{At: rules.Place{File: file.Name}}}
	}
	if !hasSeats && len(items) == 1 {
		items[0].ReadProblems, shared = slices.Concat(shared, items[0].ReadProblems), nil
	}
	for _, item := range items {
		r, err := rowOf(ctx, item, checks)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", item.At, err)
		}
		rows = append(rows, r)
	}
	if hasSeats {
		slices.SortStableFunc(rows, func(a, b row) int {
			return cmp.Or(cmp.Compare(a.at.Worksheet, b.at.Worksheet), cmp.Compare(a.at.Line, b.at.Line))
		})
	}
	return rows, shared, nil
}

// sortBySlot keeps the order of the slots, which may have come from rows that characters have taken.
func sortBySlot(rows []row, result *pipeline.CheckResult) {
	ranks, rank, last := map[*rules.Common]int{}, 0, ""
	for _, table := range pipeline.Tables(result.Characters, result.Open...) {
		if table.Slot != last {
			rank, last = rank+1, table.Slot
		}
		for _, s := range table.Seats {
			ranks[s.Common] = rank - len(rows) - 1 // below the 0 of a row with no seat
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(ranks[a.common], ranks[b.common]) })
}

func newRow(at rules.Place) row {
	return row{member: member{Place: at.String()}, File: at.File, at: at}
}

func rowOfSeat(s *pipeline.Seat) row {
	r := newRow(s.At)
	r.Draft, r.Open, r.common = draftOf(entryOfSeat(s, s.Game.OpenSeat())), true, s.Common
	r.Problems = fileProblems(slices.DeleteFunc(slices.Clone(s.Problems()), isFoundAgain))
	return r
}

// isFoundAgain reports whether the form and the list find a problem for themselves. Some warnings
// only the files give.
func isFoundAgain(p rules.Problem) bool {
	ofTheFile := slices.Contains([]string{"cut-text", rules.PictureCode, "different-player", "different-game"}, p.Code)
	return p.Path != "" && p.Severity == rules.Warning && !ofTheFile || p.Code == "duplicate-seat"
}

func rowOf(ctx context.Context, item *pipeline.Item, checks pipeline.CheckOptions) (row, error) {
	r, problems := newRow(item.At), item.Problems()
	if item.Character == nil {
		r.Draft, r.Unreadable, r.Problems = draft{"system": games.All[0].Name}, true, fileProblems(problems)
		if !slices.ContainsFunc(problems, func(p rules.Problem) bool { return p.Quote == item.At.Quote }) {
			r.Typed = rules.Abridge(item.At.Quote, rules.MaxLetters)
		}
		for key, text := range item.Legible {
			r.Draft[key] = text
		}
		return r, nil
	}
	r.Draft, r.common = draftOf(item.Character.Decoded), item.Character.Character.Base()
	problems = slices.DeleteFunc(problems, isFoundAgain)
	if len(problems) > 0 {
		checked, err := checkMembers(ctx, []member{r.member}, checks)
		if err != nil {
			return row{}, err
		}
		problems = slices.DeleteFunc(problems, func(was rules.Problem) bool {
			same := func(is rules.Problem) bool {
				return is.Code == was.Code && is.Path == was.Path && is.Severity == was.Severity &&
					(is.Code != rules.PictureCode || is.Message == was.Message)
			}
			return slices.ContainsFunc(checked[0].Problems, same)
		})
	}
	r.Problems = fileProblems(problems)
	return r, nil
}
