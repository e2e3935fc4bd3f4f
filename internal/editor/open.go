package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"eidolon/internal/pipeline"
	"eidolon/rules"
	"eidolon/samples"
)

// checkFiles reads and checks the files in a request, and names the first.
func (c call) checkFiles(ctx context.Context) (cast *pipeline.CheckResult, first string, err error) {
	if len(c.Files) == 0 {
		return nil, "", errors.New("there is no file to open")
	}
	checks := c.checks()
	if name := c.Options["encoding"]; name != "" {
		if checks.Encoding, err = htmlindex.Get(name); err != nil {
			return nil, "", fmt.Errorf("%s is not an encoding", rules.Quote(name))
		}
	}
	inputs := make([]pipeline.Input, len(c.Files))
	for i, file := range c.Files {
		inputs[i] = pipeline.Bytes(file.Name, file.Data)
	}
	cast, err = pipeline.Check(ctx, inputs, checks)
	return cast, inputs[0].Name, err
}

// sample opens one of the samples.
func (c call) sample(ctx context.Context) (Answer, error) {
	c.Files = []File{{c.Options["file"], samples.Read(c.Options["file"])}}
	return c.open(ctx)
}

// An opened is what some files hold.
type opened struct {
	Characters []listed  `json:"characters"`
	Count      int       `json:"count"` // with those that could not be read
	Errors     int       `json:"errors"`
	Warnings   int       `json:"warnings"`
	Problems   []problem `json:"problems"`
	Notes      []string  `json:"notes,omitempty"`
	Picked     *picked   `json:"picked,omitempty"`
}

type listed struct {
	Name   string `json:"name"`
	Player string `json:"player"`
	Table  string `json:"table"`
	Seat   string `json:"seat"`
	Ready  bool   `json:"ready"`
}

// A picked is the one of them that the form is to show.
type picked struct {
	Index int   `json:"index"`
	Draft draft `json:"draft"`
	// Leftovers are the file's problems that the draft does not have, such as an
	// unknown key. Each is something that the form could not take as it was typed.
	Leftovers []problem `json:"leftovers"`
}

func (c call) open(ctx context.Context) (Answer, error) {
	cast, _, err := c.checkFiles(ctx)
	if err != nil {
		return Answer{}, err
	}
	// Errors come first, so that a long list is never cut before them.
	problems := slices.Clone(cast.Problems)
	problems.ErrorsFirst()
	answer := opened{
		Characters: make([]listed, len(cast.Characters)), Count: cast.Count(), Notes: cast.Notes,
		Errors: problems.Count(rules.Error), Warnings: problems.Count(rules.Warning), Problems: fileProblems(problems),
	}
	for i, c := range cast.Characters {
		base := c.Character.Base()
		short := func(text string) string { return rules.Abridge(text, 80) }
		answer.Characters[i] = listed{short(base.Name), short(base.Player), short(base.Table), short(base.Seat), c.Ready}
	}
	if len(cast.Characters) > 0 {
		if answer.Picked, err = pick(ctx, cast, c.wanted(cast), c.checks()); err != nil {
			return Answer{}, err
		}
	}
	return JSON(answer)
}

// wanted is the character at the query's index or, if a saved file has moved
// it, the one with the query's name.
func (c call) wanted(cast *pipeline.CheckResult) int {
	index, _ := c.number("index")
	if index < 0 || index >= len(cast.Characters) {
		index = 0
	}
	name := c.Options["name"]
	named := func(c *pipeline.Character) bool { return rules.Abridge(c.Character.Base().Name, 80) == name }
	if moved := slices.IndexFunc(cast.Characters, named); name != "" && moved >= 0 && !named(cast.Characters[index]) {
		return moved
	}
	return index
}

func pick(ctx context.Context, cast *pipeline.CheckResult, index int, checks pipeline.CheckOptions) (*picked, error) {
	c := cast.Characters[index]
	d := draftOf(c.Entry)
	p, err := checkDraft(ctx, d, checks)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.At, err)
	}
	leftovers := slices.DeleteFunc(slices.Concat(readersProblems(cast, index), c.Problems), func(was rules.Problem) bool {
		return was.Path != "" && was.Severity == rules.Warning || was.Code == "duplicate-seat" ||
			slices.ContainsFunc(p.Problems, func(is rules.Problem) bool { return is.Code == was.Code && is.Path == was.Path })
	})
	leftovers.Sort()
	return &picked{index, d, fileProblems(leftovers)}, nil
}

// readersProblems are those of the file itself that may bear on one character:
// all of them, but for the ones in another character's lines.
func readersProblems(cast *pipeline.CheckResult, index int) rules.Problems {
	own := map[rules.Problem]bool{}
	for _, c := range cast.Characters {
		for _, p := range c.Problems {
			own[p] = true
		}
	}
	at := cast.Characters[index].At
	first, next := at.Line, 0
	for _, c := range cast.Characters {
		if c.At.File == at.File && c.At.Worksheet == at.Worksheet {
			if first = min(first, c.At.Line); next == 0 && c.At.Line > at.Line {
				next = c.At.Line
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(cast.Problems), func(p rules.Problem) bool {
		return own[p] || p.File != at.File || p.Worksheet != at.Worksheet || p.Line >= first && p.Line < at.Line || next > 0 && p.Line >= next
	})
}
