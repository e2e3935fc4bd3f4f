package link

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// This file finds a link in what chat and mail programs have made of it.

// Within reports whether text has a character's link in it, whole or not.
func Within(text string) bool {
	_, _, found := cutKey(normalize(text))
	return found
}

// Starts reports whether the first word of text is meant as a link, though it may be
// cut short or lead to something else.
func Starts(text string) bool {
	word := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || isOpener(r) })
	if end := strings.IndexFunc(word, unicode.IsSpace); end >= 0 {
		word = word[:end]
	}
	before, _, found := cutKey(normalize(word))
	scheme, _, isAddress := strings.Cut(strings.ToLower(word), "://")
	const mark = "#" + key
	return found && !strings.ContainsAny(before, `",;`) || // those of JSON or CSV
		isAddress && slices.Contains([]string{"http", "https"}, scheme) ||
		len(word) > 1 && word == mark[:min(len(word), len(mark))] && word == strings.TrimSpace(text)
}

func isOpener(r rune) bool {
	return strings.ContainsRune("<([\"'`*_", r) || unicode.In(r, unicode.Pi, unicode.Ps, unicode.Cf)
}

// normalize undoes percent-encoding, which each redirect adds a layer of, and drops
// invisible characters and Markdown's backslashes.
func normalize(text string) string {
	const mostLayers = 3
	for range mostLayers {
		text = unescape(text)
	}
	return strings.Map(func(r rune) rune {
		if r == '\\' || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

// unescape leaves a "%" that starts no escape, where package url would refuse the whole text.
func unescape(text string) string {
	var b strings.Builder
	for {
		i := strings.IndexByte(text, '%')
		if i < 0 || i+3 > len(text) {
			return b.String() + text
		}
		plain, err := url.PathUnescape(text[i : i+3])
		end := i + 3
		if err != nil {
			plain, end = "%", i+1
		}
		b.WriteString(text[:i] + plain)
		text = text[end:]
	}
}

// keyPattern matches a fragment's key, even if a line ends inside it. Some mail filters
// turn "#" into "*".
var keyPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(^\s*|[#*]` + gap + `)` + strings.Join(strings.Split(key, ""), gap))
})

// gap is a pattern for where a line was wrapped.
const gap = `(?:\s[\s>]*)?`

// cutKey cuts text around the key of a fragment.
func cutKey(text string) (before, after string, found bool) {
	before, after, found = strings.Cut(text, "#"+key)
	if found || !strings.Contains(text, "=") {
		return before, after, found
	}
	if at := keyPattern().FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[1]:], true
	}
	return text, "", false
}

// cutVersion cuts "1." from the start of text. The number is empty if that is not there.
func cutVersion(text string) (number, rest string) {
	number, rest, dotted := strings.Cut(text, ".")
	number = strings.Trim(number, " \t\r\n>")
	if !dotted || strings.Trim(number, "0123456789") != "" {
		return "", text
	}
	return strings.TrimLeft(number, "0"), rest
}

// isBase64URL reports whether r is one of base64url's.
func isBase64URL(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '_'
}

// digitsAt gathers the base64url at the start of text, across spaces, line ends and the
// ">" of a quoted mail.
func digitsAt(text string) (digits []byte) {
	spaced := false
	for _, r := range text {
		switch {
		case isBase64URL(r):
			digits, spaced = append(digits, byte(r)), false
		case unicode.IsSpace(r) || r == '>' && spaced:
			spaced = true
		default:
			return digits
		}
	}
	return digits
}

// hasWords reports whether the text around a link has words that are not part of an address.
func hasWords(before, after string) bool {
	return slices.ContainsFunc(strings.Fields(before+"://"+after), func(word string) bool {
		return !strings.Contains(word, "://") && strings.ContainsFunc(word, unicode.IsLetter)
	})
}
