// Package rules says what a character may be: it declares fields, decodes
// values into them and collects problems. It knows no game and no file format.
package rules

import (
	"cmp"
	"fmt"
	"slices"
)

// Limits on input. Past them the answer is a "too-large" problem.
const (
	MaxCharacters = 10_000 // or copies, in a run
	MaxEntries    = 200    // in a list
	MaxLetters    = 20_000 // in a value
)

// A Severity says whether a problem stops the PDF.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Place is a position in an input. Lines and columns count from 1, columns in
// letters; 0 means the whole file or line. In a roster they are the row and the
// column as a spreadsheet numbers them.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Where replaces line and column in a message, for inputs that are not
	// lines of text: `row 3, column G "Memory 1"`.
	Where string `json:"where,omitempty"`
	// Quote is the line or the cell, as typed.
	Quote string `json:"-"`
	// Worksheet counts from 0, and keeps a workbook's problems in reading order.
	Worksheet int `json:"-"`
}

// String names the place as a message does: "maud.yaml:23:13".
func (p Place) String() string {
	switch {
	case p.Where != "":
		return p.File + ": " + p.Where
	case p.Line == 0:
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A Problem is one mistake, in words that a player can act on.
type Problem struct {
	Severity Severity `json:"severity"`
	Code     string   `json:"code"`
	Place
	Character string `json:"character,omitempty"` // its name
	Path      string `json:"path,omitempty"`      // of the value, as in "memories.2.rating"
	Message   string `json:"message"`

	// Hint, Remedy and Refs are the advice, as in a Mistake. Show them with Wording.ProblemHint.
	Hint   string `json:"hint"`
	Remedy Remedy `json:"-"`
	Refs   Refs   `json:"-"`
	// More counts the character's problems that were left out after this one.
	More int `json:"-"`
}

// NewError makes an error.
func NewError(code string, at Place, message, hint string) Problem {
	return Problem{Severity: Error, Code: code, Place: at, Message: message, Hint: hint}
}

// Problems is a list of problems.
type Problems []Problem

// Count is the number of problems of one severity.
func (ps Problems) Count(s Severity) int {
	n := 0
	for i := range ps {
		if ps[i].Severity == s {
			n++
		}
	}
	return n
}

// Failed reports whether there is an error.
func (ps Problems) Failed() bool {
	for i := range ps {
		if ps[i].Severity == Error {
			return true
		}
	}
	return false
}

// First is at most n problems, errors before warnings. The last has the number left out.
func (ps Problems) First(n int) Problems {
	if len(ps) <= n {
		return ps
	}
	ps.ErrorsFirst()
	kept := slices.Clone(ps[:n])
	kept[n-1].More = len(ps) - n
	return kept
}

// ErrorsFirst moves the errors ahead of the warnings, and keeps each in its order.
func (ps Problems) ErrorsFirst() {
	slices.SortStableFunc(ps, func(a, b Problem) int { return cmp.Compare(a.Severity, b.Severity) })
}

// Sort puts the problems of one file in reading order.
func (ps Problems) Sort() {
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Worksheet, b.Worksheet), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
}

// A Mistake is a Problem with no place yet. Its text names no flag, command or
// key: it has a Remedy and Refs for those, which a Wording puts into words.
type Mistake struct {
	Code    string // "bad-value" if empty
	Message string
	Hint    string
	Remedy  Remedy
	Refs    Refs
}

// At is the mistake as an error at a place.
func (m Mistake) At(at Place) Problem {
	problem := NewError(cmp.Or(m.Code, "bad-value"), at, m.Message, m.Hint)
	problem.Remedy, problem.Refs = m.Remedy, m.Refs
	return problem
}
