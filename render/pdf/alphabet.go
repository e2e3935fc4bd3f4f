package pdf

import (
	"encoding/hex"
	"fmt"
	"unicode/utf16"

	"eidolon/fonts"
)

// shapedFont stands for a document's alphabet in its content streams.
var shapedFont = font{resource: "/S"}

// A slot is the four hex digits in a content stream that wait for a letter's code.
type slot struct {
	at     int
	letter *fonts.Letter
}

// An alphabet is the shaped letters of one document, whatever fonts they came
// from. It becomes one more font, in which each has a code and a glyph of its
// own, so they print, search and copy as any text does.
type alphabet struct {
	list  []fonts.Letter // a letter's code is its index plus one
	codes map[fonts.Letter]int
}

// mostLetters is what a TrueType font can hold besides its glyph 0.
const mostLetters = 1<<16 - 2

// fill puts the codes into a content stream.
func (a *alphabet) fill(ops string, slots []slot) string {
	if len(slots) == 0 {
		return ops
	}
	if a.codes == nil {
		a.codes = map[fonts.Letter]int{}
	}
	filled := []byte(ops)
	for _, s := range slots {
		code, ok := a.codes[*s.letter]
		if !ok {
			a.list = append(a.list, *s.letter)
			code = len(a.list)
			a.codes[*s.letter] = code
		}
		hex.Encode(filled[s.at:], []byte{byte(code >> 8), byte(code)})
	}
	return string(filled)
}

// appendTo adds the font, and returns its entry for the list of fonts. fpdf
// cannot: its fonts have one glyph for each code point, and none past U+FFFF.
func (a *alphabet) appendTo(out *appendix) (string, error) {
	if len(a.list) == 0 {
		return "", nil
	}
	if len(a.list) > mostLetters {
		return "", fmt.Errorf("one PDF can hold %d different letter shapes, but this needs %d: print fewer sheets at a time", mostLetters, len(a.list))
	}
	const name = "/EIDOLZ+OtherScripts"
	ttf, box := trueType(a.list)
	file := out.stream(fmt.Sprintf("/Length1 %d", len(ttf)), pack(ttf))
	descriptor := out.object("<</Type/FontDescriptor/FontName%s/Flags 4/FontBBox%d/ItalicAngle 0/Ascent %d/Descent %d/CapHeight 700/StemV 80/FontFile2 %d 0 R>>",
		name, box, ascent, descent, file)
	widths := make([]int, len(a.list))
	for i, letter := range a.list {
		widths[i] = letter.Width
	}
	glyphs := out.object("<</Type/Font/Subtype/CIDFontType2/BaseFont%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"+
		"/FontDescriptor %d 0 R/CIDToGIDMap/Identity/W[1%d]>>", name, descriptor, widths)
	meanings := out.stream("", pack(a.toUnicode()))
	font := out.object("<</Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>", name, glyphs, meanings)
	return fmt.Sprintf("%s %d 0 R", shapedFont.resource, font), nil
}

// toUnicode tells readers which letter each code stands for.
func (a *alphabet) toUnicode() []byte {
	const mostInBlock = 100
	b := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n" +
		"1 begincodespacerange<0000><FFFF>endcodespacerange\n")
	for from := 0; from < len(a.list); from += mostInBlock {
		block := a.list[from:min(from+mostInBlock, len(a.list))]
		b = fmt.Appendf(b, "%d beginbfchar\n", len(block))
		for i, letter := range block {
			b = fmt.Appendf(b, "<%04X><", from+i+1)
			for _, unit := range utf16.AppendRune(nil, letter.Rune) {
				b = fmt.Appendf(b, "%04X", unit)
			}
			b = append(b, ">\n"...)
		}
		b = append(b, "endbfchar\n"...)
	}
	return append(b, "endcmap CMapName currentdict/CMap defineresource pop end end\n"...)
}
