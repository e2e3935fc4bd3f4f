package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/internal/portrait"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

// An opened is what some files hold.
type opened struct {
	Rows     []row     `json:"rows"`
	Problems []problem `json:"problems"` // of no one row, such as a wrong heading
	Notes    []string  `json:"notes,omitempty"`
}

// A row is a character as a file has it: a roster's row, a YAML document or a
// form. A file in which none was found is one unreadable row.
type row struct {
	member
	Unreadable bool   `json:"unreadable"`
	Typed      string `json:"typed,omitempty"` // an unreadable row's text, to copy into the form
	// Problems are those that the draft does not show, such as an unknown key.
	// Each is something that the form could not take as it was typed.
	Problems []problem `json:"problems"`
}

// sample opens one of the samples.
func (c call) sample(ctx context.Context) (Answer, error) {
	c.Files = []File{{c.Options["file"], samples.Read(c.Options["file"])}}
	return c.open(ctx)
}

func (c call) open(ctx context.Context) (Answer, error) { return c.openAs(ctx, c.Formats) }

func (c call) openAs(ctx context.Context, formats format.Formats) (Answer, error) {
	// What the form cannot take does not depend on how strictly it is judged.
	checks := c.checks()
	checks.Strict, checks.HouseRules = false, false
	reading := checks
	reading.Formats = formats
	result, err := c.readFiles(ctx, reading)
	if err != nil {
		return Answer{}, err
	}
	answer := opened{Notes: result.Notes}
	if n := len(result.Open); n > 0 {
		answer.Notes = append(answer.Notes, "Left out "+rules.Count(n, "open seat")+", with no character to edit.")
	}
	var shared rules.Problems
	for _, file := range result.Files {
		items := file.Items
		if len(items) == 0 {
			if !file.Problems.Failed() && len(result.Items) > 0 {
				shared = append(shared, file.Problems...)
				continue // its open seats are for the other files' characters
			}
			items = []*pipeline.Item{{At: rules.Place{File: file.Name}}}
			if !file.Problems.Failed() {
				items[0].ReadProblems = rules.Problems{rules.NewError("missing", items[0].At,
					"there is no character in this file, only open seats", "open it together with its characters' files")}
			}
		}
		if len(items) == 1 {
			items[0].ReadProblems = slices.Concat(file.Problems, items[0].ReadProblems)
		} else {
			shared = append(shared, file.Problems...)
		}
		for _, item := range items {
			r, err := rowOf(ctx, item, checks)
			if err != nil {
				return Answer{}, fmt.Errorf("%s: %w", item.At, err)
			}
			answer.Rows = append(answer.Rows, r)
		}
	}
	answer.Problems = fileProblems(shared)
	return JSON(answer)
}

func (c call) readFiles(ctx context.Context, checks pipeline.CheckOptions) (*pipeline.CheckResult, error) {
	if len(c.Files) == 0 {
		return nil, errors.New("there is no file to open")
	}
	if name := c.Options["encoding"]; name != "" {
		encoding, err := c.Encoding(name)
		if err != nil {
			return nil, fmt.Errorf("%s is not an encoding", rules.Quote(name))
		}
		checks.Encoding = encoding
	}
	files, pictures := splitPictures(c.Files)
	folder := cmp.Or(c.Pictures, portrait.NewFolder(pictures.read))
	inputs := make([]pipeline.Input, len(files))
	for i, file := range files {
		inputs[i] = pipeline.Bytes(file.Name, file.Data)
		inputs[i].Pictures = folder
	}
	result, err := pipeline.Check(ctx, inputs, checks)
	if err != nil {
		return nil, err
	}
	result.Notes = append(result.Notes, pictures.notes()...)
	return result, nil
}

func rowOf(ctx context.Context, item *pipeline.Item, checks pipeline.CheckOptions) (row, error) {
	r, problems := row{member: member{Place: item.At.String()}}, item.Problems()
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
	r.Draft = draftOf(item.Character.Entry)
	// The form and the list find these for themselves, but for the warnings that only the files give.
	problems = slices.DeleteFunc(problems, func(p rules.Problem) bool {
		ofTheFile := slices.Contains([]string{"cut-text", rules.PictureCode, "different-player", "different-game"}, p.Code)
		return p.Path != "" && p.Severity == rules.Warning && !ofTheFile || p.Code == "duplicate-seat"
	})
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
