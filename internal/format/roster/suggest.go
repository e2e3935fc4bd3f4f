package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// The words of a remark that only says how to fill a column in, and of one that
// keeps it off the sheet.
var (
	plainWords = []string{
		"optional", "required", "if", "any", "a", "an", "the", "one", "single", "per", "each", "to", "on", "in", "for", "up", "max",
		"line", "lines", "word", "words", "sentence", "short", "brief", "text", "public", "printed", "sheet", "character",
	}
	privateWords = []string{
		"gm", "gms", "dm", "master", "private", "secret", "secrets", "hidden", "confidential", "internal", "staff", "admin",
		"organiser", "organisers", "organizer", "organizers", "real", "player", "email", "not",
	}
)

func saysMore(word string) bool {
	return !slices.Contains(plainWords, word) && strings.Trim(word, "0123456789") != ""
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// cutRemark splits "Concept (one line)" and "Concept - one line". Numbers alone
// are no remark: "Player (2)" is another column than "Player".
func cutRemark(heading string) (bare string, remark []string) {
	for _, mark := range []string{"(", "[", " - ", " – ", ": "} {
		if bare, rest, ok := strings.Cut(heading, mark); ok && strings.ContainsFunc(rest, unicode.IsLetter) {
			return bare, wordsOf(rest)
		}
	}
	return heading, nil
}

// A suggestion is what an unknown heading was likely meant to be. It has no route if
// the column is taken for the organiser's own.
type suggestion struct {
	target
	numbers []int
}

// suggest knows a misspelling, a remark that may or may not be private, and an
// entry in other words.
func (h headingIndex) suggest(typed *heading) suggestion {
	if m := h.nearest(typed.pattern, typed.text); m.path != nil {
		return suggestion{m, typed.numbers}
	}
	bare, remark := cutRemark(typed.text)
	if slices.ContainsFunc(remark, func(word string) bool { return slices.Contains(privateWords, word) }) {
		return suggestion{}
	}
	pattern, numbers := patternOf(bare)
	switch meanings := h[pattern]; {
	case meanings == nil:
		return h.rewordedEntry(wordsOf(bare))
	case len(numbers) == 0 && slices.Contains([]string{"name", "player", "notes"}, meanings[0].path[0].Key):
		return suggestion{} // any list of players has these: "Notes (dietary)"
	default:
		return suggestion{meanings[0], numbers}
	}
}

var (
	cardinals = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	ordinals  = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
)

// rewordedEntry knows "1st Memory", "Memory one", "Memory no. 1" and "Mem 1 Rating".
func (h headingIndex) rewordedEntry(words []string) (best suggestion) {
	var names []string
	for _, word := range words {
		letters, numbers := patternOf(word)
		if n := max(slices.Index(cardinals, word), slices.Index(ordinals, word)); n >= 0 {
			letters, numbers = "", []int{n + 1}
		}
		best.numbers = append(best.numbers, numbers...)
		for name := range strings.SplitSeq(letters, "#") {
			if !slices.Contains([]string{"", "st", "nd", "rd", "th", "no", "number", "optional"}, name) {
				names = append(names, name)
			}
		}
	}
	if len(best.numbers) != 1 || len(names) == 0 || len(names[0]) < len("mem") {
		return suggestion{}
	}
	all, rest := strings.Join(names, ""), strings.Join(names[1:], "")
	for known, meanings := range h {
		list, part, numbered := strings.Cut(known, "#")
		m := meanings[0]
		if numbered && m.dropped < onlyPart && (list+part == all || part == rest && strings.HasPrefix(list, names[0])) &&
			(best.path == nil || cmp.Or(m.dropped-best.dropped, len(m.spelling)-len(best.spelling), strings.Compare(m.spelling, best.spelling)) < 0) {
			best.target = m
		}
	}
	return best
}
