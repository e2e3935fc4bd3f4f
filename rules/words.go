package rules

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Fold is the form in which keys and choices are compared: lower case, with no
// spaces, underscores or hyphens.
func Fold(s string) string {
	s = strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
	return strings.ReplaceAll(s, "æ", "ae")
}

// Nearest finds the word that typed is most likely a misspelling of.
func Nearest(typed string, words []string) (string, bool) {
	typed = Fold(typed)
	length := utf8.RuneCountInString(typed)
	best, least := "", 2+min(length/5, 1)+min(length/12, 1)
	if length > 60 {
		return "", false
	}
	for _, word := range words {
		if d := Distance(typed, Fold(word)); d < least && d < length {
			best, least = word, d
		}
	}
	return best, best != ""
}

// Distance counts slips of the finger. Two neighbours swapped are one slip.
func Distance(a, b string) int {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] && a[i] == b[i+1] && a[i+1] == b[i] && a[:i] == b[:i] && a[i+2:] == b[i+2:] {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

// Quote shows the user's text in a message, on one line and cut short if long.
func Quote(s string) string { return `"` + Abridge(s, 40) + `"` }

// Abridge is text on one line of at most so many letters.
func Abridge(s string, most int) string {
	if utf8.RuneCountInString(s) > most {
		s = string([]rune(s)[:most-1]) + "…"
	}
	return strings.ReplaceAll(s, "\n", " ")
}

// Or lists alternatives: "a, b or c".
func Or(words []string) string { return series(words, " or ") }

// And lists things: "a, b and c".
func And(words []string) string { return series(words, " and ") }

// FirstFew is as And, but names at most so many things and counts the rest: "a, b and 3 more".
func FirstFew(things []string, most int) string {
	if len(things) > most {
		things = append(things[:most:most], fmt.Sprintf("%d more", len(things)-most))
	}
	return And(things)
}

func series(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + last + words[len(words)-1]
}

// Count is a number with its noun: "1 Memory", "2 Memories".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Plural is the plural of the nouns that the games use.
func Plural(noun string) string {
	switch {
	case noun == "die":
		return "dice"
	case noun == "leaf":
		return "leaves"
	case strings.HasSuffix(noun, "y"):
		return noun[:len(noun)-1] + "ies"
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	}
	return noun + "s"
}
