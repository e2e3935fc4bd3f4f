package yaml

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"eidolon/rules"
)

// Write is one character as a file that its player can edit.
func Write(record rules.Record) []byte {
	var b []byte
	afterBlock := false
	for i, m := range record {
		start := len(b)
		b = appendMember(b, m, "")
		block := slices.Index(b[start:], '\n') < len(b)-start-1
		if i > 0 && (block || afterBlock) {
			b = slices.Insert(b, start, '\n')
		}
		afterBlock = block
	}
	return b
}

// appendMember writes "key: value" where the line has already been indented.
func appendMember(b []byte, m rules.Member, indent string) []byte {
	b = append(append(b, m.Key...), ':')
	inner := indent + "  "
	switch value := rules.Shortened(m.Value, m.Field).(type) {
	case []any:
		b = append(b, '\n')
		for _, item := range value {
			b = appendItem(append(b, inner+"- "...), rules.Shortened(item, itemField(m.Field)), inner+"  ")
		}
		return b
	case rules.Record:
		if !onlyNumbers(value) {
			return appendItem(append(b, "\n"+inner...), value, inner)
		}
		return appendItem(append(b, ' '), value, inner)
	default:
		return appendItem(append(b, ' '), value, inner)
	}
}

// appendItem writes a value from the middle of a line to the end of its last.
func appendItem(b []byte, value any, indent string) []byte {
	switch value := value.(type) {
	case rules.Record:
		if onlyNumbers(value) {
			pairs := make([]string, len(value))
			for i, m := range value {
				pairs[i] = fmt.Sprintf("%s: %d", m.Key, m.Value)
			}
			return append(b, "{"+strings.Join(pairs, ", ")+"}\n"...)
		}
		for i, m := range value {
			if i > 0 {
				b = append(b, indent...)
			}
			b = appendMember(b, m, indent)
		}
		return b
	case string:
		return append(appendText(b, value, indent), '\n')
	}
	return fmt.Appendln(b, value)
}

func itemField(list *rules.Field) *rules.Field {
	if list == nil {
		return nil
	}
	return list.Item
}

func onlyNumbers(r rules.Record) bool {
	return !slices.ContainsFunc(r, func(m rules.Member) bool {
		_, number := m.Value.(int)
		return !number
	})
}

func appendText(b []byte, text, indent string) []byte {
	if cap(b)-len(b) < len(text) {
		b = slices.Grow(b, len(b)+len(text)) // append alone would copy a long file five times over
	}
	lines := strings.Split(text, "\n")
	switch {
	case strings.ContainsFunc(text, needsEscape) || text != rules.Clean(text):
	case len(lines) > 1:
		b = append(b, "|-"...)
		for _, line := range lines {
			b = append(b, '\n')
			if line != "" {
				b = append(append(b, indent...), line...)
			}
		}
		return b
	case isPlain(text):
		return append(b, text...)
	default:
		return append(b, quote(text)...)
	}
	// Escapes are by number, since the reader doubts one such as \t before a letter.
	b = append(b, '"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b = append(b, '\\', byte(r))
		case r != '\n' && !needsEscape(r):
			b = utf8.AppendRune(b, r)
		case r <= 0xFFFF:
			b = fmt.Appendf(b, `\u%04X`, r)
		default:
			b = fmt.Appendf(b, `\U%08X`, r)
		}
	}
	return append(b, '"')
}

// needsEscape is true of what cannot be seen, and of the sign of a damaged
// letter, which the reader refuses.
func needsEscape(r rune) bool {
	if int(r) < len(knownPrintable) && knownPrintable[r].Load() {
		return false
	}
	if r != '\n' && !unicode.IsPrint(r) || r == unicode.ReplacementChar {
		return true
	}
	if int(r) < len(knownPrintable) {
		knownPrintable[r].Store(true)
	}
	return false
}

// knownPrintable spares a search of Unicode's tables for each letter.
var knownPrintable [0x10000]atomic.Bool

var reservedWords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}

// isPlain reports whether every YAML program takes text as text with no quotes,
// so that an editor's schema check agrees with ours.
func isPlain(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && !strings.HasSuffix(text, ":") &&
		!strings.Contains(text, ": ") && !strings.Contains(text, " #") &&
		!slices.ContainsFunc(reservedWords, func(word string) bool { return strings.EqualFold(text, word) })
}
