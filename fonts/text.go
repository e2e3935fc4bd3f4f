package fonts

import (
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"eidolon/fonts/memo"
)

// Em is the size of the type in the units of all widths and outlines.
const Em = 1000

// A Run is a stretch of text that is either plain or shaped.
type Run struct {
	Text    string
	Width   int
	Letters []*Letter // in reading order; none if the text is plain. Shared: do not change
}

// A Letter is one code point's share of a shaped word. Letters that join or
// stack divide their width and glyphs between them, so that a PDF reader can
// still find and select each one.
type Letter struct {
	Rune    rune
	Width   int
	Outline Outline // from the letter's left edge on the baseline; may be empty
}

// Width is the width of s in ems. Widths add up wherever a line may break.
func (f Face) Width(s string) float64 {
	total, plain := f.plainWidth(s)
	if !plain {
		total = f.shapedWidth(s)
	}
	return float64(total) / Em
}

// widths spares going through a text's words again at each size that is tried.
var widths = memo.Table[wordKey, int]{Limit: 4 << 20}

func (f Face) shapedWidth(s string) int {
	total, ok := widths.Get(wordKey{text: s, face: f})
	if !ok {
		for run := range f.Runs(s, false) {
			total += run.Width
		}
		widths.Put(wordKey{text: strings.Clone(s), face: f}, total, len(s))
	}
	return total
}

// Plain reports whether the face's cuts have every letter of s.
func (f Face) Plain(s string) bool {
	_, plain := f.plainWidth(s)
	return plain
}

// plainWidth reports false if s needs shaping.
func (f Face) plainWidth(s string) (total int, plain bool) {
	ascii := &metrics[f][0].Widths
	for _, r := range s {
		width := int(ascii[byte(r)])
		if r > unicode.MaxASCII {
			width = f.advance(r)
		}
		if width == 0 {
			return 0, false
		}
		total += width
	}
	return total, true
}

// Runs divides text of one direction into runs, in reading order. Right to
// left, everything is shaped, which turns brackets round. Whatever Missing
// would report is left out.
func (f Face) Runs(s string, rightToLeft bool) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		if width, plain := f.plainWidth(s); plain && !rightToLeft {
			yield(Run{Text: s, Width: width})
			return
		}
		for text := range words(s) {
			for _, run := range f.word(text, rightToLeft).runs {
				if !yield(run) {
					return
				}
			}
		}
	}
}

// words yields each word, and each space or line end by itself.
func words(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for s != "" {
			end := max(wordEnd(s), 1)
			if !yield(s[:end]) {
				return
			}
			s = s[end:]
		}
	}
}

// wordEnd also parts two Chinese letters, or each line of them would be a new word.
func wordEnd(s string) int {
	afterChinese := false
	for i, r := range s {
		chinese := 0x4E00 <= r && r <= 0x9FFF
		if r == ' ' || r == '\n' || chinese && afterChinese {
			return i
		}
		afterChinese = chinese
	}
	return len(s)
}

// Missing finds the first letter of s that cannot be printed. Every face can
// print the same letters.
func Missing(s string) (rune, bool) {
	if Sans.Plain(s) {
		return 0, false
	}
	for text := range words(s) {
		if missing := Sans.word(text, false).missing; len(missing) > 0 {
			return missing[0], true
		}
		// An added bold font may be damaged though its regular one is sound.
		if len(addedSources()) > 0 {
			if missing := SansBold.word(text, false).missing; len(missing) > 0 {
				return missing[0], true
			}
		}
	}
	return 0, false
}

// Direction reports whether r sets the direction of the text around it, as a
// letter does, and whether that is right to left.
func Direction(r rune) (strong, rightToLeft bool) {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	rightToLeft = class == bidi.R || class == bidi.AL
	return rightToLeft || class == bidi.L, rightToLeft
}

// unseen reports whether r only steers the shaping of its neighbours, as a
// joiner does.
func unseen(r rune) bool {
	return r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}
