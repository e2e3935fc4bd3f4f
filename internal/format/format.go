// Package format is what the file formats beneath it share. Each turns the bytes
// of an input into values with places, for the one decoder in package rules.
package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"eidolon/rules"
)

// Limits on an input's size in bytes.
const (
	MaxYAML = 4 << 20
	MaxFile = 64 << 20 // a roster or PDF, packed or unpacked
)

// Options say how inputs are read.
type Options struct {
	Systems  []*rules.System   // the first is the default
	Encoding encoding.Encoding // of text that is not UTF-8 and has no byte-order mark; may be nil
	Columns  []ColumnMeaning   // for rosters; of two for one heading, the last holds
	// Flush, if not nil, is called after every BatchSize characters of a roster with that many rows.
	// It may empty the characters read so far, so that a large roster's values are never all in memory.
	Flush func(soFar *Result, rows int)
}

// BatchSize is how many characters are checked at a time.
const BatchSize = 250

// A Result is what one input holds.
type Result struct {
	Characters []*rules.Value
	// OpenSeats are a roster's rows with no character. See rules.System.OpenSeat.
	OpenSeats []*rules.Value
	// Problems are those found in reading, and are only ever appended to. A character
	// that an error touches is marked HasErrors, or Unreadable if nothing of it could be read.
	Problems rules.Problems
	// Notes are for the closing summary, such as a worksheet that was skipped.
	Notes []string
	// Headings are a roster's, each once, in reading order.
	Headings []Heading
	// Stray marks a PDF that is not a filled form of ours, as far as can be told.
	// Its one problem says what it is.
	Stray bool
	// Sheet marks a sheet to print, whose characters are those that it carries.
	Sheet bool

	owners map[int]*rules.Value // by index in Problems
}

// Add appends a character. The problems from index first on are its own: take
// len(r.Problems) before reading it.
func (r *Result) Add(character *rules.Value, first int) {
	r.Characters = append(r.Characters, character)
	r.Assign(character, first)
}

// AddOpenSeat is as Add, for a row with no character.
func (r *Result) AddOpenSeat(seat *rules.Value, first int) {
	r.OpenSeats = append(r.OpenSeats, seat)
	r.Assign(seat, first)
}

// Assign gives the problems from index first on to a character.
func (r *Result) Assign(character *rules.Value, first int) {
	for i := first; i < len(r.Problems); i++ {
		if r.owners == nil {
			r.owners = map[int]*rules.Value{}
		}
		r.owners[i] = character
	}
}

// ProblemsByOwner sorts the problems by character. Those of the whole file are under nil.
func (r *Result) ProblemsByOwner() map[*rules.Value]rules.Problems {
	byOwner := map[*rules.Value]rules.Problems{}
	for i, p := range r.Problems {
		byOwner[r.owners[i]] = append(byOwner[r.owners[i]], p)
	}
	return byOwner
}

// Fail adds an error.
func (r *Result) Fail(code string, at rules.Place, message, hint string) {
	r.Problems = append(r.Problems, rules.NewError(code, at, message, hint))
}

// Report adds a mistake as an error.
func (r *Result) Report(at rules.Place, m rules.Mistake) { r.Problems = append(r.Problems, m.At(at)) }

// A Format is one kind of input.
type Format struct {
	// Matches tells the format by a file's content or, failing that, its name.
	Matches func(name string, data []byte, options Options) bool
	Read    func(name string, data []byte, options Options) Result
}

// Formats are those that a program links, in the order in which they are tried.
type Formats []Format

// Read reads one input. Its name is for messages, and tells its format where
// the content does not. Standard input is named "-".
func (formats Formats) Read(name string, data []byte, options Options) Result {
	var r Result
	if mistake := foreign(name, data); mistake != nil {
		r.Report(rules.Place{File: name}, *mistake)
		r.Stray = EndsIn(name, ".pdf")
		return r
	}
	if i := slices.IndexFunc(formats, func(f Format) bool { return f.Matches(name, data, options) }); i >= 0 {
		r = formats[i].Read(name, data, options)
	}
	for _, character := range r.Characters {
		character.NoFolder = character.NoFolder || IsPDF(name, data, options)
	}
	if len(r.Characters)+len(r.OpenSeats) == 0 && !r.Problems.Failed() {
		r.Report(rules.Place{File: name},
			rules.Mistake{Code: "missing", Message: "there is no character in this file", Remedy: rules.StartCharacter})
	}
	return r
}

// Fits refuses an input that is over a limit.
func (r *Result) Fits(name string, size, limit int) bool {
	if size > limit {
		message := fmt.Sprintf("this file is over %d MiB, the most for its kind", limit>>20)
		r.Fail("too-large", rules.Place{File: name}, message, "split it into several files")
	}
	return size <= limit
}

// Text decodes a text file as far as it can, and reports where it stops being UTF-8.
func (r *Result) Text(name string, data []byte, options Options) (string, bool) {
	text, err := options.Decode(data)
	if err == nil && utf8.ValidString(text) && !strings.Contains(text, "\uFFFD") && !strings.Contains(text, "\x00") {
		return text, true
	}
	bad := strings.IndexFunc(text, IsDamaged)
	before := text[:max(bad, 0)]
	start := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(text[start:min(len(text), start+MaxYAML)], "\n")
	at := rules.Place{
		File: name, Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(before[start:]) + 1,
		Quote: strings.ToValidUTF8(strings.TrimSpace(line), "\uFFFD"),
	}
	message := "this file is not UTF-8 text, so its letters cannot be read safely"
	if options.Encoding != nil || utf8.ValidString(text) && text[max(bad, 0)] != 0 {
		message = "a letter here is damaged, or the file is not in the encoding that it was read as " +
			"(UTF-8, unless another is named)"
	}
	r.Report(at, rules.Mistake{
		Code: "encoding", Message: message,
		Hint: `save it as UTF-8 (in Notepad: Save As, Encoding; in Excel: "CSV UTF-8")`, Remedy: rules.ChooseEncoding,
	})
	return text, false
}

// Decode turns bytes into text. One run may mix UTF-8 with o.Encoding.
func (o Options) Decode(data []byte) (string, error) {
	from := o.Encoding
	// UTF-16 and ISO 2022 can be valid as UTF-8, but have NUL or ESC in them.
	if from == nil || utf8.Valid(data) && !bytes.ContainsAny(data, "\x00\x1B") {
		from = encoding.Nop
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data)
	return string(text), err
}

// IsDamaged reports whether a rune shows that text was decoded wrongly.
func IsDamaged(c rune) bool { return c == utf8.RuneError || c == 0 }
