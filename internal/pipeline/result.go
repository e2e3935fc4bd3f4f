package pipeline

import (
	"slices"

	"eidolon/internal/format"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// A Character is one that was understood, in whole or in part.
type Character struct {
	*rules.Decoded
	Game  *sheet.Game
	Ready bool // it has no error, so it may print

	seat Seat
}

// An Item is a row, document or form copy that holds a character, whether or
// not it was understood.
type Item struct {
	At        rules.Place
	Character *Character // nil if nothing of it could be read
	// Legible has the "name", "slot", "table" and "seat" that can be made out, if Character is nil.
	Legible map[string]string
	// ReadProblems are the reader's. Those of decoding and checking are the Character's.
	ReadProblems rules.Problems
	File         *File
}

// Problems are all of the item's own, in reading order.
func (item *Item) Problems() rules.Problems {
	problems := slices.Clone(item.ReadProblems)
	if item.Character != nil {
		problems = append(problems, item.Character.Problems...)
	}
	problems.Sort()
	return problems
}

// A File is what one input holds.
type File struct {
	Name     string
	Items    []*Item
	Problems rules.Problems // those of no one item, such as a wrong heading
	Notes    []string
	Headings []format.Heading // of a roster
	Skipped  bool             // it is Optional, and holds nothing to read

	seats []*Seat // the rows with no character
}

// A CheckResult is all that the inputs hold, in their order. The other fields
// are gathered from Files.
type CheckResult struct {
	Files      []*File
	Items      []*Item
	Characters []*Character
	Open       []*Seat // the seats that no character has taken
	Problems   rules.Problems
	Notes      []string // for the closing summary
}

// NewCheckResult gathers the files' items, characters, problems and notes.
func NewCheckResult(files []*File) *CheckResult {
	r := &CheckResult{Files: files}
	for _, file := range files {
		first := len(r.Problems)
		r.Problems = append(r.Problems, file.Problems...)
		for _, item := range file.Items {
			r.Problems = append(r.Problems, item.ReadProblems...)
			if c := item.Character; c != nil {
				r.Characters = append(r.Characters, c)
				r.Problems = append(r.Problems, c.Problems...)
			}
		}
		for _, s := range file.seats {
			r.Problems = append(r.Problems, s.problems...)
			if !s.gone {
				r.Open = append(r.Open, s)
			}
		}
		r.Problems[first:].Sort()
		r.Items = append(r.Items, file.Items...)
		r.Notes = append(r.Notes, file.Notes...)
	}
	return r
}

// Ready lists the characters that may print.
func (r *CheckResult) Ready() []*Character {
	var ready []*Character
	for _, c := range r.Characters {
		if c.Ready {
			ready = append(ready, c)
		}
	}
	return ready
}

// Tables are those of the characters that may print, and of the open seats.
func (r *CheckResult) Tables() []Table { return Tables(r.Ready(), r.Open...) }

// Count is the number of characters, whether understood or not.
func (r *CheckResult) Count() int { return len(r.Items) }
