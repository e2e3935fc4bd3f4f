package editor

import (
	"strings"

	"eidolon/rules"
)

// A problem is a rules.Problem as the page shows it: beside the field at Path or,
// if it is a file's, under its place and what was typed there.
type problem struct {
	Severity  rules.Severity `json:"severity"`
	Code      string         `json:"code"`
	Message   string         `json:"message"`
	Hint      string         `json:"hint"`
	Path      string         `json:"path"`
	Place     string         `json:"place,omitempty"`
	Character string         `json:"character,omitempty"`
	Quote     string         `json:"quote,omitempty"`
}

// problems are the draft's, at the form's own paths.
func (p *checkedDraft) problems() []problem {
	shown := make([]problem, len(p.Problems))
	for i, one := range p.Problems {
		shown[i] = problem{Severity: one.Severity, Code: one.Code, Message: one.Message, Hint: wording.ProblemHint(one), Path: p.inForm[one.Path]}
		if one.Code == "missing" {
			shown[i].Hint = "" // it would name the key to type, but here the empty field is in sight
		}
	}
	return shown
}

// maxProblems is the most of a file's problems that are listed.
const maxProblems = 500

func fileProblems(problems rules.Problems) []problem {
	shown := make([]problem, min(len(problems), maxProblems))
	for i, one := range problems[:len(shown)] {
		shown[i] = problem{
			Severity: one.Severity, Code: one.Code, Message: one.Message, Hint: wording.ProblemHint(one),
			Place: one.String(), Character: rules.Abridge(one.Character, 60), Quote: rules.Abridge(strings.TrimSpace(one.Quote), 300),
		}
	}
	return shown
}
