package rules

import "strings"

// A Remedy is a way out of a problem that depends on the front end: a flag on
// the command line, a control in the editor. Each front end has words for each
// remedy, which follow the problem's hint.
type Remedy uint8

// The remedies.
const (
	NoRemedy         Remedy = iota
	AllowHouseRules         // waive the limit
	KeepHouseRules          // waive it again, for a sheet that was printed so
	DropStrict              // the problem is otherwise a warning
	ChooseEncoding          // read the file as something other than UTF-8
	AddFont                 // for a letter in a character's text
	AddEventFont            // for a letter in the event's name
	StartCharacter          // get a starter, for a file with no character
	StartFile               // get a starter, for a file that is not laid out as one
	StartRoster             // get a starter roster
	MapColumn               // say what a roster's heading means
	MapSystemColumn         // say that a roster's heading means System
	ReplaceForm             // get a new form, for one that cannot be read
	UseSheetSource          // read the file that a printed sheet was made from
	UseSeparateForms        // read the forms that were joined into one PDF
	SupplyPicture           // for a picture that is named where there is no folder
	RemedyCount             // the length of a front end's table
)

// RemedyWords are a front end's words for each remedy. Those that start with a
// comma or a space continue the hint; the others are a clause of their own.
type RemedyWords [RemedyCount]string

// A Ref is a field that a hint refers to. The hint holds its key in braces, as
// in "lower {rank}", and a front end puts its own name for the field there.
type Ref struct {
	Field *Field
	Value string // what to set the field to, if the hint says
}

// Refs are the fields that one hint refers to. They are an array so that
// problems can be compared.
type Refs [2]Ref

// A Wording is how one front end speaks of remedies and fields.
type Wording struct {
	Remedies RemedyWords
	Field    func(Ref) string
}

// Hint is the whole of a mistake's advice, in the front end's words.
func (w *Wording) Hint(m Mistake) string {
	hint := m.Hint
	for _, ref := range m.Refs {
		if ref.Field != nil {
			hint = strings.ReplaceAll(hint, "{"+ref.Field.Key+"}", w.Field(ref))
		}
	}
	remedy := w.Remedies[m.Remedy]
	if hint != "" && remedy != "" && remedy[0] != ',' && remedy[0] != ' ' {
		hint += "; "
	}
	return hint + remedy
}

// ProblemHint is as Hint, and says how many problems were left out after this one.
func (w *Wording) ProblemHint(p Problem) string {
	hint := w.Hint(Mistake{Hint: p.Hint, Remedy: p.Remedy, Refs: p.Refs})
	if p.More > 0 {
		hint += " (" + Count(p.More, "more problem") + " of this character will show once these are mended)"
	}
	return hint
}
