package pdf

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"eidolon/fonts"
	"eidolon/fonts/truetype"
)

// shapedResource is what a content stream calls its document's shapedFont.
const shapedResource = "/S"

// A codeSlot is where a content stream waits for the codes of shaped glyphs, four hex digits each.
type codeSlot struct{ offset, glyphs int32 }

type hexCode = [4]byte

// A shapedFont holds the shaped glyphs of one document, whatever fonts they
// came from. Each gets a code of its own, so they print, search and copy as any
// text does. fpdf's fonts have one glyph for each code point, and none past U+FFFF.
type shapedFont struct {
	glyphs    []fonts.Glyph // a glyph's code is its index plus one
	codes     map[fonts.Glyph]hexCode
	byAddress map[*fonts.Glyph]hexCode // spares hashing the outline at each use
}

// fill returns a content stream with its codes.
func (s *shapedFont) fill(content []byte, slots []codeSlot, glyphs []*fonts.Glyph) []byte {
	if len(slots) == 0 {
		return content
	}
	if s.codes == nil {
		s.codes, s.byAddress = map[fonts.Glyph]hexCode{}, map[*fonts.Glyph]hexCode{}
	}
	filled := slices.Clone(content) // a page may join many documents
	for _, slot := range slots {
		for i, glyph := range glyphs[:slot.glyphs] {
			*(*hexCode)(filled[int(slot.offset)+4*i:]) = s.code(glyph)
		}
		glyphs = glyphs[slot.glyphs:]
	}
	return filled
}

// code gives equal glyphs one code.
func (s *shapedFont) code(glyph *fonts.Glyph) hexCode {
	if code, ok := s.byAddress[glyph]; ok {
		return code
	}
	code, ok := s.codes[*glyph]
	if !ok {
		s.glyphs = append(s.glyphs, *glyph)
		hex.Encode(code[:], binary.BigEndian.AppendUint16(nil, uint16(len(s.glyphs))))
		s.codes[*glyph] = code
	}
	s.byAddress[glyph] = code
	return code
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
