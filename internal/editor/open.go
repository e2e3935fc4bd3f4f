package editor

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/internal/portrait"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

// An opened is what some files hold.
type opened struct {
	Rows     []row            `json:"rows"`
	Problems []problem        `json:"problems"` // of no one row, such as a wrong heading
	Notes    []string         `json:"notes,omitempty"`
	Headings []format.Heading `json:"headings,omitempty"` // of the rosters among them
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
	answer := opened{Rows: []row{}, Notes: result.Notes, Headings: headingsOf(result.Files)}
	var shared rules.Problems
	for _, file := range result.Files {
		rows, problems, err := rowsOf(ctx, file, checks)
		if err != nil {
			return Answer{}, err
		}
		answer.Rows, shared = append(answer.Rows, rows...), append(shared, problems...)
	}
	if len(result.Files) > 1 {
		sortBySlot(answer.Rows, result)
	}
	if len(answer.Rows) == 0 { // every row was left out, each with a warning
		none := newRow(rules.Place{File: result.Files[0].Name})
		none.Draft, none.Unreadable = draft{"system": games.All[0].Name}, true
		none.Problems = fileProblems(rules.Problems{rules.NewError("missing", none.at,
			"there is no character here, and no open seat that can be read", "mend the rows that the warnings name")})
		answer.Rows = []row{none}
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
	if columns := c.Options["columns"]; columns != "" && json.Unmarshal([]byte(columns), &checks.Columns) != nil {
		return nil, errors.New("these are not the meanings of columns")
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
