package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"eidolon/rules"
)

// A ColumnMeaning is the user's word on what a roster's heading means.
type ColumnMeaning struct {
	Heading string `json:"heading"` // as the file has it: "Your name"
	Means   string `json:"means"`   // any heading that a roster takes, or Ignore
}

// Ignore is the meaning of a column that is neither read nor warned about.
const Ignore = "ignore"

// MeansIgnore reports whether a meaning is Ignore, in any spelling.
func MeansIgnore(meaning string) bool {
	return slices.Contains([]string{Ignore, "ignored", "ignoreit", "skip"}, rules.Fold(meaning))
}

// A Heading is one that a roster has.
type Heading struct {
	Text   string `json:"text"`
	Unread bool   `json:"unread,omitempty"` // it was not understood, or was ignored
}

// HeadingKey is the form in which a ColumnMeaning is matched to a heading. Letter case,
// spaces and punctuation do not count, unless there is nothing else.
func HeadingKey(heading string) string {
	folded := rules.Fold(rules.Clean(heading))
	key := strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return -1
		}
		return r
	}, folded)
	if key == "" {
		return folded
	}
	return key
}

// UnmatchedColumns has a mistake for each meaning that is for none of a run's headings.
func UnmatchedColumns(meanings []ColumnMeaning, headings []Heading) (mistakes []rules.Mistake) {
	keys := map[string]bool{}
	var texts []string
	for _, h := range headings {
		keys[HeadingKey(h.Text)] = true
		texts = append(texts, h.Text)
	}
	for _, meaning := range meanings {
		if keys[HeadingKey(meaning.Heading)] {
			continue
		}
		hint := "give the whole heading, as the roster has it"
		if near, ok := rules.Nearest(meaning.Heading, texts); ok {
			hint = fmt.Sprintf("did you mean %q?", near)
		} else if len(headings) == 0 {
			hint = "only a roster has columns, and there is none among the inputs"
		}
		mistakes = append(mistakes, rules.Mistake{
			Code: "unknown-key",
			Message: fmt.Sprintf("%s is said to mean %s, but no column has that heading",
				rules.Quote(meaning.Heading), rules.Quote(meaning.Means)),
			Hint: hint,
		})
	}
	return mistakes
}
