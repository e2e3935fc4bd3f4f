package pdf

import (
	"encoding/hex"
	"fmt"
	"slices"

	"eidolon/fonts"
	"eidolon/fonts/truetype"
)

// shapedResource is what a content stream calls its document's shapedFont.
const shapedResource = "/S"

// A codeSlot is the four hex digits in a content stream that wait for a shaped glyph's code.
type codeSlot struct {
	offset int
	glyph  *fonts.Letter
}

// A shapedFont holds the shaped glyphs of one document, whatever fonts they
// came from. Each gets a code of its own, so they print, search and copy as any
// text does. fpdf's fonts have one glyph for each code point, and none past U+FFFF.
type shapedFont struct {
	glyphs []fonts.Letter // a glyph's code is its index plus one
	codes  map[fonts.Letter]int
}

// fill puts the codes into a content stream.
func (s *shapedFont) fill(content string, slots []codeSlot) string {
	if len(slots) == 0 {
		return content
	}
	if s.codes == nil {
		s.codes = map[fonts.Letter]int{}
	}
	filled := []byte(content)
	for _, slot := range slots {
		code, ok := s.codes[*slot.glyph]
		if !ok {
			s.glyphs = append(s.glyphs, *slot.glyph)
			code = len(s.glyphs)
			s.codes[*slot.glyph] = code
		}
		hex.Encode(filled[slot.offset:], []byte{byte(code >> 8), byte(code)})
	}
	return string(filled)
}

// addTo adds the font to a file.
func (s *shapedFont) addTo(f *file) (ref, error) {
	if len(s.glyphs) > truetype.MaxGlyphs {
		return 0, fmt.Errorf("one PDF can hold %d different letter shapes, but this needs %d: print fewer sheets at a time",
			truetype.MaxGlyphs, len(s.glyphs))
	}
	const ascent, descent = 900, -250 // of a line, as a reader highlights it
	font := truetype.Font{Ascent: ascent, Descent: descent, Overlapping: true}
	font.Glyphs = make([]truetype.Glyph, len(s.glyphs))
	widths, runes := make([]int, len(s.glyphs)), make([]rune, len(s.glyphs))
	for i, g := range s.glyphs {
		outline := g.Outline.Points()
		if outline == nil {
			// Chrome's search skips a glyph with no extent. Lone points draw nothing.
			outline = []fonts.Point{{Last: true}, {X: g.Width, Y: ascent / 2, Last: true}}
		}
		font.Glyphs[i], widths[i], runes[i] = truetype.Glyph{Outline: outline, Width: g.Width}, g.Width, g.Rune
	}
	ttf, box := font.Encode()
	deflated, cmap := deflate(ttf), toUnicode(2, "", 1, runes)
	name := subsetName("OtherScripts", slices.Concat(deflated, cmap))
	program := f.addStream(fmt.Sprintf("/Length1 %d", len(ttf)), deflated)
	descriptor := f.add("<</Type/FontDescriptor/FontName/%s/Flags %d/FontBBox%d/ItalicAngle 0/Ascent %d/Descent %d"+
		"/CapHeight 700/StemV 80/FontFile2 %v>>", name, symbolic, box, ascent, descent, program)
	descendant := f.add("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %v/CIDToGIDMap/Identity/W[1%d]"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>", name, descriptor, widths)
	return f.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%v]/ToUnicode %v>>",
		name, descendant, f.addStream("", cmap)), nil
}
