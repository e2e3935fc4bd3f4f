package rules

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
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

// PlainSpaces turns pasted Unicode spaces into plain ones and Word's bullets into •,
// and removes characters of no width. Joiners and variation selectors stay
// where they shape the letter before them, as in Persian and emoji.
func PlainSpaces(s string) string {
	var last rune
	return strings.Map(func(r rune) rune {
		shapes := last >= 0x590 && (r == 0x200C || r == 0x200D) || last > unicode.MaxASCII && unicode.Is(emojiParts, r)
		switch {
		case r <= unicode.MaxASCII || shapes:
		case unicode.IsSpace(r):
			r = ' '
		case r == 0xF0B7 || r == 0xF0A7: // Word's bullets, which only its Symbol and Wingdings fonts have
			r = '•'
		case r == 0xFFFC: // left where a picture was copied, or by a phone's dictation
			return -1
		case unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Prepended_Concatenation_Mark, r), unicode.Is(emojiParts, r):
			return -1
		}
		last = r
		return r
	}, s)
}

// emojiParts are the variation selectors and the tags that spell out a flag.
var emojiParts = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0xFE00, Hi: 0xFE0F, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0xE0020, Hi: 0xE007F, Stride: 1}},
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n")

// Clean is text as it prints: composed accents, single spaces between words,
// and line breaks kept.
func Clean(s string) string {
	s = strings.Trim(s, " ")
	if isClean(s) {
		return s
	}
	lines := strings.Split(norm.NFC.String(PlainSpaces(lineEnds.Replace(s))), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// isClean is a quick test of trimmed text, and may say no to some that is clean.
func isClean(s string) bool {
	composed := true
	for i, r := range s {
		switch {
		case r == ' ' && s[i-1] == ' ', r < ' ':
			return false
		case r <= '~', isLoneLetter(r):
		case 0x300 <= r && r <= 0x5FF, 0x620 <= r && r <= 0x6DC, 0x900 <= r && r <= 0xE7F: // no spaces or controls
			composed = false
		default:
			return false
		}
	}
	return composed || norm.NFC.IsNormalString(s)
}

// isLoneLetter reports whether r is a common letter that never composes with the one before it.
func isLoneLetter(r rune) bool {
	return 0xC0 <= r && r <= 0x2FF || 0x5D0 <= r && r <= 0x5EA || 0x620 <= r && r <= 0x64A ||
		0x3041 <= r && r <= 0x3096 || 0x30A1 <= r && r <= 0x9FFF || 0xAC00 <= r && r <= 0xD7A3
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
