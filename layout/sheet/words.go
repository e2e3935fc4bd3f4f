package sheet

import (
	"slices"
	"strings"

	"eidolon/fonts"
	"eidolon/layout"
)

// This file keeps words together that a line's end should not part.

const noBreak = string(fonts.NoBreakSpace)

// Unbroken keeps a short text on one line. A long one may still wrap.
func Unbroken(text string) string {
	const short = 24 // bytes
	if len(text) > short {
		return text
	}
	return strings.ReplaceAll(text, " ", noBreak)
}

// WithFigure is a name with its figure after it, on the same line.
func WithFigure(name, figure string) layout.Para {
	return layout.Para{layout.Serif(9, Unbroken(name)), layout.SansBold(9, Unbroken(" "+figure))}
}

// Prose sets the product's own sentences, with bold words between asterisks. A
// number stays with what it counts, and a short last word with the one before.
func Prose(size float64, text string) layout.Para {
	const widow = 7 // bytes
	var b strings.Builder
	words := strings.Fields(strings.ReplaceAll(text, "'", "’"))
	for i, word := range words {
		switch {
		case i == 0:
		case belongTogether(words[i-1], word), i == len(words)-1 && len(word) <= widow:
			b.WriteString(noBreak)
		default:
			b.WriteByte(' ')
		}
		b.WriteString(word)
	}
	return layout.Marked(size, b.String())
}

// belongTogether reports whether two words are a number and its unit ("5 Æ",
// "2 dice"), a term and its number ("Shade 9"), or parts of a subtraction.
func belongTogether(first, second string) bool {
	first, second = strings.Trim(first, "*("), strings.Trim(second, "*).,;:")
	number := func(word string) bool { return word != "" && strings.Trim(word, "0123456789+−") == "" }
	term := func(word string) bool {
		return word != "" && 'A' <= word[0] && word[0] <= 'Z' && !strings.ContainsAny(word, ".,;:")
	}
	units := []string{"Æ", "Æther", "ft", "die", "dice", "points", "fewer"}
	counts := number(first) && (term(second) || slices.Contains(units, second))
	return first == "−" || second == "−" || counts || term(first) && number(second)
}
