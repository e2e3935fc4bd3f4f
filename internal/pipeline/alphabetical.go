package pipeline

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"eidolon/layout/event"
)

// byPlayer orders seats by their players' names, word by word. A player's own seats keep their order.
// Package collate would add over a megabyte to the site.
func byPlayer(seats []event.Seat) []event.Seat {
	keys := make(map[string]label, len(seats))
	for _, s := range seats {
		keys[s.Player] = alphabeticalKey(s.Player)
	}
	return slices.SortedStableFunc(slices.Values(seats), func(a, b event.Seat) int {
		return cmp.Or(keys[a.Player].compare(keys[b.Player]),
			cmp.Compare(strings.ToLower(a.Player), strings.ToLower(b.Player)))
	})
}

// alphabeticalKey is a name without its letter case, accents or punctuation.
func alphabeticalKey(name string) label {
	var key strings.Builder
	for _, letter := range strings.ToLower(name) {
		for _, r := range cmp.Or(filedAs(letter), norm.NFKD.String(string(letter))) {
			switch {
			case unicode.Is(unicode.Pd, r):
				key.WriteByte(' ')
			case unicode.Is(unicode.Mn, r) && r < 'ऀ': // from Devanagari on, marks are vowels
			case unicode.In(r, unicode.P, unicode.Cf) || r == 'ʻ' || r == 'ʼ':
			case 'ァ' <= r && r <= 'ヶ':
				key.WriteRune(r - 'ァ' + 'ぁ')
			default:
				key.WriteString(cmp.Or(filedAs(r), string(unicode.ToLower(r))))
			}
		}
	}
	return label(strings.TrimSpace(key.String()))
}

// filedAs gives the place of a small letter that Unicode neither decomposes nor numbers in
// its alphabet's order. It is empty for others.
func filedAs(r rune) string {
	const after = "\uffff" // puts a letter after all words that start with the one before
	switch r {
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ß':
		return "ss"
	case 'þ':
		return "th"
	case 'ґ', 'є', 'і', 'ї', 'й', 'ђ', 'ј', 'љ', 'њ', 'ћ', 'џ', 'پ', 'چ', 'ژ', 'ک', 'گ':
		// Each Cyrillic or Persian letter of the first list follows its match in the second.
		i := slices.Index([]rune("ґєіїйђјљњћџپچژکگ"), r)
		return string([]rune("геииидилнтчبجزكك")[i]) + after + string('a'+rune(i))
	}
	if i := slices.Index([]rune("đðħıłŋøŧς"), r); i >= 0 {
		return string([]rune("ddhilnotσ")[i])
	}
	return ""
}
