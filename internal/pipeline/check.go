// Package pipeline is the one way from inputs to a PDF: read, check, seat, lay out
// and bind. The command line and the editor both go through it. It touches no file.
package pipeline

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"golang.org/x/text/encoding"

	"eidolon/fonts"
	"eidolon/internal/format"
	"eidolon/internal/portrait"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// An Input is a file's name, which tells its format, and a way to get its bytes.
type Input struct {
	Name string
	Load func() ([]byte, error)
	// Optional means that a PDF that is no filled form is skipped, and is not an error.
	Optional bool
	// Formats, if not nil, replace those of the CheckOptions.
	Formats format.Formats
	// Pictures has the files that its characters may name. It is nil for an input with no folder.
	Pictures *portrait.Folder

	values, openSeats []*rules.Value // if Load is nil
}

// Bytes is an input that is already in memory.
func Bytes(name string, data []byte) Input {
	return Input{Name: name, Load: func() ([]byte, error) { return data, nil }}
}

// Values is an input whose characters need no reading. Each becomes one Item.
func Values(name string, characters ...*rules.Value) Input {
	return Input{Name: name, values: characters}
}

// OpenSeats is as Values, for rows with no character. Each becomes one of File.OpenRows.
func OpenSeats(name string, seats ...*rules.Value) Input {
	return Input{Name: name, openSeats: seats}
}

func (in Input) read(o CheckOptions, flush func(*format.Result, int)) (format.Result, error) {
	if in.Load == nil {
		return format.Result{Characters: slices.Clone(in.values), OpenSeats: in.openSeats}, nil
	}
	data, err := in.Load()
	if err != nil {
		return format.Result{}, err
	}
	options := format.Options{Systems: games.Systems(), Encoding: o.Encoding, Columns: o.Columns, Flush: flush}
	if in.Formats != nil {
		o.Formats = in.Formats
	}
	return o.Formats.Read(in.Name, data, options), nil
}

// CheckOptions say how inputs are read and judged.
type CheckOptions struct {
	Fonts              *fonts.Library // decides what text can be printed
	Formats            format.Formats
	Strict, HouseRules bool
	Encoding           encoding.Encoding      // of text that is not UTF-8; may be nil
	Columns            []format.ColumnMeaning // each must match a heading of some input
	AsOneFile          bool                   // the inputs are seated as if they were the rows of one roster
}

// Check reads the inputs, checks every character and seats them. An error is one
// from an input's Load, a font's or the context's; what is wrong inside an input is a problem.
func Check(ctx context.Context, inputs []Input, o CheckOptions) (*CheckResult, error) {
	files := make([]*File, len(inputs))
	var found, open atomic.Int64
	isOver := func() bool { return max(found.Load(), open.Load()) > rules.MaxCharacters }
	err := inParallel(ctx, len(inputs), func(i int) error {
		if isOver() {
			return nil
		}
		d := newFileDecoder(inputs[i], o)
		read, err := inputs[i].read(o, func(soFar *format.Result, rows int) { d.flush(ctx, soFar, rows) })
		if err != nil {
			return err
		}
		files[i] = d.file
		files[i].Skipped = (read.Stray || read.Sheet) && inputs[i].Optional
		if files[i].Skipped {
			files[i].Notes = []string{fmt.Sprintf("Skipped %s: %s.", inputs[i].Name, whySkipped(&read))}
			return nil
		}
		open.Add(int64(len(read.OpenSeats)))
		found.Add(int64(len(read.Characters)))
		if isOver() {
			return nil
		}
		return d.finish(ctx, &read)
	})
	if err != nil {
		return nil, err
	}
	if isOver() {
		return tooMany(inputs[len(inputs)-1].Name), nil
	}
	checkColumns(files, o.Columns)
	seat(files, o.AsOneFile)
	return NewCheckResult(files), nil
}

func whySkipped(read *format.Result) string {
	if read.Sheet {
		return "this is a sheet to print. To include its character, name it too"
	}
	return read.Problems[0].Message
}

func tooMany(name string) *CheckResult {
	message := fmt.Sprintf("there are more than %d characters or open seats, the most for one run", rules.MaxCharacters)
	problem := rules.NewError("too-large", rules.Place{File: name}, message, "split them over several runs")
	return NewCheckResult([]*File{{Name: name, Problems: rules.Problems{problem}}})
}
