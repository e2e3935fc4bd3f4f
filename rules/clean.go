package rules

import (
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// PlainSpaces turns pasted Unicode spaces into plain ones and Word's bullets into •,
// and removes characters of no width. Joiners and variation selectors stay
// where they shape the letter before them, as in Persian and emoji.
func PlainSpaces(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII }) {
		return s
	}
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
	settled, wellSpaced := inspect(s)
	if !settled {
		s = norm.NFC.String(PlainSpaces(lineEnds.Replace(s)))
	} else if wellSpaced {
		return s
	}
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// inspect reports whether the letters of trimmed text are sure to stay as they are, and then
// whether its spaces and line ends are too. For accents it is Unicode's quick check, which
// package norm does at a fifth of the speed.
func inspect(s string) (settled, wellSpaced bool) {
	var lastClass uint32
	wellSpaced = true
	for i, r := range s {
		class := uint32(0)
		switch {
		case r > '~':
			class = combiningClass(r)
			if class == mayChange || class != 0 && class <= lastClass {
				return false, false
			}
		case r == ' ':
			wellSpaced = wellSpaced && s[i-1] != ' ' && s[i-1] != '\n'
		case r == '\n':
			wellSpaced = wellSpaced && i > 0 && i < len(s)-1 && s[i-1] != ' '
		case r < ' ':
			return false, false
		}
		lastClass = class
	}
	return true, wellSpaced
}

// mayChange stands in place of a combining class, for a rune that Clean may replace, remove or compose.
const mayChange = 256

// knownClasses has one more than each rune's class, or 0 until it is asked for.
var knownClasses [0x10000]atomic.Uint32

// combiningClass is 0 for a letter. Marks stand in the order of their classes.
func combiningClass(r rune) uint32 {
	if int(r) >= len(knownClasses) {
		return mayChange
	}
	if known := knownClasses[r].Load(); known > 0 {
		return known - 1
	}
	s := string(r)
	class := uint32(norm.NFC.PropertiesString(s).CCC())
	if PlainSpaces(s) != s || norm.NFC.QuickSpanString(s) < len(s) || r == utf8.RuneError {
		class = mayChange
	}
	knownClasses[r].Store(class + 1)
	return class
}
