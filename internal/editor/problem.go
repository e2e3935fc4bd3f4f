package editor

import (
	"strings"

	"eidolon/rules"
)

// A problem is a rules.Problem as the page shows it: beside the field at Path or,
// if it is a file's, under its place and what was typed there.
type problem struct {
	Severity rules.Severity `json:"severity"`
	Code     string         `json:"code"`
	Message  string         `json:"message"`
	Hint     string         `json:"hint"`
	Path     string         `json:"path"`
	Place    string         `json:"place,omitempty"`
	Quote    string         `json:"quote,omitempty"`
}

func problemOf(p rules.Problem) problem {
	return problem{Severity: p.Severity, Code: p.Code, Message: p.Message, Hint: wording.ProblemHint(p), Path: p.Path}
}

// fieldProblem is a problem that is shown beside its field.
func fieldProblem(p rules.Problem) problem {
	shown := problemOf(p)
	if p.Code == "missing" {
		shown.Hint = "" // it would name the key to type, but here the empty field is in sight
	}
	return shown
}

func (d *checkedDraft) problems() []problem { return d.shown(d.Problems) }

// shown puts a draft's problems at the form's own paths.
func (d *checkedDraft) shown(problems rules.Problems) []problem {
	shown := make([]problem, len(problems))
	for i, p := range problems {
		shown[i] = fieldProblem(p)
		shown[i].Path = d.formPath(p.Path)
	}
	return shown
}

// maxProblems is the most that are listed of a file's own problems, or of one character's in a list.
const maxProblems = 100

// fileProblems puts errors first, so that a long list is never cut before them.
func fileProblems(problems rules.Problems) []problem {
	problems.ErrorsFirst()
	shown := make([]problem, min(len(problems), maxProblems))
	for i, p := range problems[:len(shown)] {
		shown[i] = problemOf(p)
		shown[i].Place, shown[i].Quote = p.String(), rules.Abridge(strings.TrimSpace(p.Quote), 2000)
	}
	return shown
}
