// Package read turns the bytes of an input into values with places. Whatever
// the format, the result goes through the one decoder in package rules.
package read

import (
	"fmt"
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
	Encoding encoding.Encoding // of text with no byte-order mark; nil for UTF-8
}

// A Result is what one input holds.
type Result struct {
	Characters []*rules.Value
	// Problems are those of the file itself. A character that one of them
	// touches is marked Spoilt, or Broken if nothing of it could be read.
	Problems rules.Problems
	// Notes are for the closing summary, such as a worksheet that was skipped.
	Notes []string
	// Stray marks a PDF that is not a filled form of ours, as far as can be told.
	// Its one problem says what it is.
	Stray bool
}

func (r *Result) fail(code string, at rules.Place, message, hint string) {
	r.Problems = append(r.Problems, rules.NewError(code, at, message, hint))
}

// File reads one input. Its name is for messages, and tells its format where
// the content does not. Standard input is named "-".
func File(name string, data []byte, options Options) Result {
	var r Result
	switch {
	case isPDF(name, data):
		r = readForm(name, data, options)
	case isWorkbook(name, data):
		r = readXLSX(name, data, options)
	case isForeign(name, data):
		r.refuseForeign(name, data)
	case isTextRoster(name, data, options):
		r = readCSV(name, data, options)
	default:
		r = readYAML(name, data, options)
	}
	if len(r.Characters) == 0 && !r.Problems.Failed() {
		r.fail("missing", rules.Place{File: name}, "there is no character in this file", `"eidolon new ghost.yaml" writes one to start from`)
	}
	return r
}

// fits refuses an input that is over a limit.
func (r *Result) fits(name string, size, limit int) bool {
	if size > limit {
		r.fail("too-large", rules.Place{File: name}, fmt.Sprintf("this file is over %d MiB, the most for its kind", limit>>20), "split it into several files")
	}
	return size <= limit
}

// text decodes a text file as far as it can, and reports where it stops being UTF-8.
func (r *Result) text(name string, data []byte, options Options) (string, bool) {
	text, err := options.decode(data)
	bad := strings.IndexFunc(text, isDamaged)
	if err == nil && bad < 0 {
		return text, true
	}
	before := text[:max(bad, 0)]
	start := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(text[start:min(len(text), start+MaxYAML)], "\n")
	at := rules.Place{
		File: name, Line: strings.Count(before, "\n") + 1, Column: utf8.RuneCountInString(before[start:]) + 1,
		Quote: strings.ToValidUTF8(strings.TrimSpace(line), "\uFFFD"),
	}
	message := "this file is not UTF-8 text, so its letters cannot be read safely"
	if options.Encoding != nil || utf8.ValidString(text) && text[max(bad, 0)] != 0 {
		message = "a letter here is damaged, or the file is not in the encoding that it was read as (UTF-8, unless another is named)"
	}
	r.fail("encoding", at, message,
		`save it as UTF-8 (in Notepad: Save As, Encoding; in Excel: "CSV UTF-8"), or name its encoding, as in --encoding windows-1252`)
	return text, false
}

func (o Options) decode(data []byte) (string, error) {
	from := o.Encoding
	if from == nil {
		from = encoding.Nop
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data)
	return string(text), err
}

func isDamaged(c rune) bool { return c == utf8.RuneError || c == 0 }
