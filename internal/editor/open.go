package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// maxUpload leaves room for the headings between the files.
const maxUpload = format.MaxFile + 512<<10

// checkUpload reads and checks the files in a request, and names the first. They
// stay in memory: ParseMultipartForm would write large ones to disk.
func checkUpload(w http.ResponseWriter, r *http.Request) (cast *pipeline.CheckResult, first string, err error) {
	checks := choicesOf(r).checks()
	if name := r.URL.Query().Get("encoding"); name != "" {
		if checks.Encoding, err = htmlindex.Get(name); err != nil {
			return nil, "", badRequest("%s is not an encoding", rules.Quote(name))
		}
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
	parts, err := r.MultipartReader()
	var inputs []pipeline.Input
	for err == nil && len(inputs) <= rules.MaxCharacters {
		part, partErr := parts.NextRawPart()
		if err = partErr; err == nil {
			var data []byte
			data, err = io.ReadAll(part)
			inputs = append(inputs, pipeline.Bytes(cmp.Or(part.FileName(), "file"), data))
		}
	}
	if err != io.EOF || len(inputs) == 0 { //nolint:errorlint // a wrapped EOF is an upload that broke off
		return nil, "", errors.Join(badRequest("the files did not arrive whole, or there are more than %d", rules.MaxCharacters), err)
	}
	cast, err = pipeline.Check(r.Context(), inputs, checks)
	return cast, inputs[0].Name, err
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

func open(w http.ResponseWriter, r *http.Request) error {
	cast, _, err := checkUpload(w, r)
	if err != nil {
		return err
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
		if answer.Picked, err = pick(r.Context(), cast, wanted(r, cast), choicesOf(r).checks()); err != nil {
			return err
		}
	}
	return sendJSON(w, answer)
}

// wanted is the character at the query's index or, if a saved file has moved
// it, the one with the query's name.
func wanted(r *http.Request, cast *pipeline.CheckResult) int {
	index, _ := number(r, "index")
	if index < 0 || index >= len(cast.Characters) {
		index = 0
	}
	name := r.URL.Query().Get("name")
	named := func(c *pipeline.Character) bool { return rules.Abridge(c.Character.Base().Name, 80) == name }
	if moved := slices.IndexFunc(cast.Characters, named); name != "" && moved >= 0 && !named(cast.Characters[index]) {
		return moved
	}
	return index
}

func pick(ctx context.Context, cast *pipeline.CheckResult, index int, checks pipeline.Checks) (*picked, error) {
	c := cast.Characters[index]
	d := draftOf(c.Entry)
	p, err := prove(ctx, d, checks)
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
