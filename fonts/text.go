package fonts

import (
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// Em is the size of the type in the units of all widths and outlines.
const Em = 1000

// A Run is a stretch of text that is either plain or shaped.
type Run struct {
	Text   string
	Width  int
	Glyphs []*Glyph // one for each rune, in reading order; nil if the text is plain
}

// A Glyph is one rune's share of shaped text. Runes that join or stack divide
// their width and outlines between them, so that a PDF reader can still find and
// select each one. Glyphs are shared, and must not be changed.
type Glyph struct {
	Rune    rune
	Width   int
	Outline Outline // from the glyph's left edge on the baseline; may be empty
}

// Plain reports whether the face's cuts have every rune of s.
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

// Direction reports whether r sets the direction of the text around it, as a
// letter does, and whether that is right to left.
func Direction(r rune) (strong, rightToLeft bool) {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	rightToLeft = class == bidi.R || class == bidi.AL
	return rightToLeft || class == bidi.L, rightToLeft
}

// takesDirection reports whether r goes the way of the text around it.
func takesDirection(r rune) bool {
	strong, _ := Direction(r)
	return !strong
}

// IsRightToLeft reports whether r is a letter of a script that runs that way.
func IsRightToLeft(r rune) bool {
	// Most scripts lie in ranges with no such letter, and need no looking up.
	if r < 0x590 || 0x900 <= r && r < 0x2000 || 0x2E80 <= r && r < 0xFB00 {
		return false
	}
	_, rightToLeft := Direction(r)
	return rightToLeft
}

// ignorable reports whether r only steers the shaping of its neighbours, as a
// joiner does.
func ignorable(r rune) bool {
	return r > unicode.MaxASCII && !unicode.Is(unicode.Prepended_Concatenation_Mark, r) &&
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
