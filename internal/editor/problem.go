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

// onPage rewords the parts of hints that name a flag or a command.
func onPage(hint string) string {
	for _, words := range [][2]string{
		{"use --house-rules", "tick “House rules”"},
		{"only with --strict", "only while “Strict” is ticked"},
		{"name its encoding, as in --encoding windows-1252", "open it here and choose its encoding"},
		{"add a font that has it with --font FILE", "start “eidolon serve” again with --font and a font file that has it"},
		{`"eidolon new ghost.yaml" writes`, "“Download YAML” gives"},
		{`"eidolon blank --fillable"`, "“Blanks”, with “Fillable” ticked,"},
		{"name the file that it was made from", "open the file that it was made from"},
	} {
		hint = strings.Replace(hint, words[0], words[1], 1)
	}
	return hint
}

// problems are the draft's, at the form's own paths.
func (p *checkedDraft) problems() []problem {
	shown := make([]problem, len(p.Problems))
	for i, one := range p.Problems {
		shown[i] = problem{Severity: one.Severity, Code: one.Code, Message: one.Message, Hint: onPage(one.Hint), Path: p.inForm[one.Path]}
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
			Severity: one.Severity, Code: one.Code, Message: one.Message, Hint: onPage(one.Hint),
			Place: one.String(), Character: rules.Abridge(one.Character, 60), Quote: rules.Abridge(strings.TrimSpace(one.Quote), 300),
		}
	}
	return shown
}
