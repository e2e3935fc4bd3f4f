package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"eidolon/fonts"
	"eidolon/internal/format"
	"eidolon/internal/portrait"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// Limits on what is listed for one input.
const (
	maxProblems = 20_000 // shared among its characters
	// maxErrors is more than anyone mends at one go. Past it, a character with an error is only counted.
	// It is looked at between batches, so that the result does not depend on timing.
	maxErrors = 5_000
)

// A fileDecoder turns the values of one input into the Items of its File.
type fileDecoder struct {
	file     *File
	pictures *portrait.Folder
	shaper   *fonts.Shaper
	options  rules.Options

	listed, unlisted atomic.Int64 // errors, and characters past maxErrors
	err              error        // the first
}

func newFileDecoder(in Input, o CheckOptions) *fileDecoder {
	shaper := o.Fonts.NewShaper()
	return &fileDecoder{
		file: &File{Name: in.Name}, pictures: in.Pictures, shaper: shaper,
		options: rules.Options{Strict: o.Strict, HouseRules: o.HouseRules, Unprintable: shaper.Missing},
	}
}

// flush decodes what a reader has so far, and lets go of its values. See format.Options.Flush.
func (d *fileDecoder) flush(ctx context.Context, soFar *format.Result, rows int) {
	batch := soFar.Characters[len(d.file.Items):]
	d.decodeBatch(ctx, batch, rows, false)
	for _, v := range batch {
		v.Pairs = nil
	}
}

// finish decodes the rest and fills in the file. It uses up read.Characters.
func (d *fileDecoder) finish(ctx context.Context, read *format.Result) error {
	f, problems := d.file, read.ProblemsByOwner()
	f.Problems, f.Notes, f.Headings = problems[nil], read.Notes, read.Headings
	readProblems := make([]rules.Problems, len(read.Characters))
	for i, v := range read.Characters {
		readProblems[i] = problems[v]
	}
	options := d.options
	options.StopAtError = false
	f.decodeOpenSeats(read.OpenSeats, problems, options)
	for batch := range slices.Chunk(read.Characters[len(f.Items):], format.BatchSize) {
		d.decodeBatch(ctx, batch, len(read.Characters), read.Sheet)
		clear(batch) // a large file need not be held twice
	}
	for i, item := range f.Items {
		item.ReadProblems = readProblems[i]
	}
	if n := int(d.unlisted.Load()); n > 0 {
		message := fmt.Sprintf("this file has more than %d errors, so those of %s are not listed",
			maxErrors, rules.Count(n, "more character"))
		f.Problems = append(f.Problems,
			rules.NewError("too-large", rules.Place{File: f.Name}, message, "mend these, then check it again"))
	}
	return cmp.Or(d.err, d.shaper.Err())
}

// decodeBatch adds an Item for each value. The file has about total characters.
func (d *fileDecoder) decodeBatch(ctx context.Context, batch []*rules.Value, total int, fromSheet bool) {
	first := len(d.file.Items)
	for _, v := range batch {
		d.file.Items = append(d.file.Items, &Item{At: v.At, File: d.file})
	}
	if d.err != nil {
		return
	}
	d.options.StopAtError = d.listed.Load() >= maxErrors
	systems := games.Systems()
	d.err = inParallel(ctx, len(batch), func(i int) error {
		v, item := batch[i], d.file.Items[first+i]
		if v.Unreadable {
			item.Legible = legible(v)
			return nil
		}
		e := rules.Decode(v, systems, withPictures(d.options, v, d.pictures))
		if d.options.StopAtError && e.Problems.Failed() {
			d.unlisted.Add(1)
			return d.shaper.Err()
		}
		e.Problems = e.Problems.First(max(5, maxProblems/total))
		d.listed.Add(int64(e.Problems.Count(rules.Error)))
		if fromSheet {
			explainHouseRules(e.Problems)
		}
		item.Character = &Character{Decoded: e, Game: games.Of(e.System.Name), Ready: !v.HasErrors && !e.Problems.Failed()}
		item.Character.takeSeat(d.file)
		return d.shaper.Err()
	})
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
