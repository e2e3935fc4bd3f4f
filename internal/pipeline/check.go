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

func (in Input) read(o CheckOptions) (format.Result, error) {
	if in.Load == nil {
		return format.Result{Characters: slices.Clone(in.values), OpenSeats: in.openSeats}, nil
	}
	data, err := in.Load()
	if err != nil {
		return format.Result{}, err
	}
	options := format.Options{Systems: games.Systems(), Encoding: o.Encoding, Columns: o.Columns}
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
		read, err := inputs[i].read(o)
		if err != nil {
			return err
		}
		files[i] = &File{Name: inputs[i].Name, Skipped: (read.Stray || read.Sheet) && inputs[i].Optional}
		if files[i].Skipped {
			files[i].Notes = []string{fmt.Sprintf("Skipped %s: %s.", inputs[i].Name, whySkipped(&read))}
			return nil
		}
		open.Add(int64(len(read.OpenSeats)))
		found.Add(int64(len(read.Characters)))
		if isOver() {
			return nil
		}
		return files[i].decode(ctx, &read, inputs[i].Pictures, o)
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

// Limits on what is listed for one input.
const (
	maxProblems = 20_000 // shared among its characters
	// maxErrors is more than anyone mends at one go. Past it, a character with an error is only counted.
	maxErrors = 5_000
	// batchSize characters are checked between looks at maxErrors, so that the result does not depend on timing.
	batchSize = 500
)

// decode fills in the file from what was read, and uses up read.Characters.
func (f *File) decode(ctx context.Context, read *format.Result, pictures *portrait.Folder, o CheckOptions) error {
	values, problems := read.Characters, read.ProblemsByOwner()
	f.Items, f.Problems, f.Notes = make([]*Item, len(values)), problems[nil], read.Notes
	f.Headings = read.Headings
	systems := games.Systems()
	shaper := o.Fonts.NewShaper()
	options := rules.Options{Strict: o.Strict, HouseRules: o.HouseRules, Unprintable: shaper.Missing}
	f.decodeOpenSeats(read.OpenSeats, problems, options)
	var listed, unlisted atomic.Int64
	decode := func(i int) error {
		v := values[i]
		values[i] = nil // a large roster need not be held twice
		f.Items[i] = &Item{At: v.At, ReadProblems: problems[v], File: f}
		if v.Unreadable {
			f.Items[i].Legible = legible(v)
			return nil
		}
		e := rules.Decode(v, systems, withPictures(options, v, pictures))
		if options.StopAtError && e.Problems.Failed() {
			unlisted.Add(1)
			return shaper.Err()
		}
		e.Problems = e.Problems.First(max(5, maxProblems/len(values)))
		listed.Add(int64(e.Problems.Count(rules.Error)))
		if read.Sheet {
			explainHouseRules(e.Problems)
		}
		f.Items[i].Character = &Character{
			Entry: e, Game: games.Of(e.System.Name), Ready: !v.HasErrors && !e.Problems.Failed(),
		}
		f.Items[i].Character.takeSeat(f)
		return shaper.Err()
	}
	for first := 0; first < len(values); first += batchSize {
		options.StopAtError = listed.Load() >= maxErrors
		err := inParallel(ctx, min(batchSize, len(values)-first), func(i int) error { return decode(first + i) })
		if err != nil {
			return err
		}
	}
	if n := int(unlisted.Load()); n > 0 {
		message := fmt.Sprintf("this file has more than %d errors, so those of %s are not listed",
			maxErrors, rules.Count(n, "more character"))
		f.Problems = append(f.Problems,
			rules.NewError("too-large", rules.Place{File: f.Name}, message, "mend these, then check it again"))
	}
	return shaper.Err()
}

// explainHouseRules rewords the limits that a sheet's character breaks. It was printed, so
// they were waived.
func explainHouseRules(problems rules.Problems) {
	for i := range problems {
		if p := &problems[i]; p.Remedy == rules.AllowHouseRules {
			p.Hint, p.Remedy = "this sheet was printed under house rules", rules.KeepHouseRules
		}
	}
}

func withPictures(o rules.Options, character *rules.Value, folder *portrait.Folder) rules.Options {
	if character.NoFolder {
		folder = nil
	}
	o.Prepare = folder.Prepare
	return o
}

func legible(unreadable *rules.Value) map[string]string {
	texts := map[string]string{}
	for _, key := range []string{"name", "slot", "table", "seat"} {
		if v := unreadable.Get(key); v != nil {
			texts[key] = v.Text
		}
	}
	return texts
}
