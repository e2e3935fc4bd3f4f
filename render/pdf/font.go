package pdf

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/fonts"
	"eidolon/fonts/cache"
)

// A subsetFont is an 8-bit font, ready to join any document.
type subsetFont struct {
	fonts.Subset
	name       string // its BaseFont, with no slash
	resource   string // what a content stream calls it
	definition []byte // JSON, as fpdf reads it
	file       []byte
}

// symbolic is the font flag that makes readers find a glyph by its code. With
// glyph names, letters outside the Adobe Glyph List would fail a preflight.
const symbolic = 4

var subsetFonts cache.Map[fonts.Subset, *subsetFont]

func fontOf(s fonts.Subset) *subsetFont {
	return subsetFonts.Once(s, func() *subsetFont {
		m, file := s.Metrics(), s.Compressed()
		name := subsetName(s.Face.Name(), file)
		desc := fpdf.FontDescType{Ascent: m.Ascent, Descent: m.Descent, CapHeight: m.CapHeight, Flags: symbolic, StemV: 80}
		box := &desc.FontBBox
		box.Xmin, box.Ymin, box.Xmax, box.Ymax = m.Box[0], m.Box[1], m.Box[2], m.Box[3]
		definition, _ := json.Marshal(map[string]any{
			"Tp": "TrueType", "Name": name, "Desc": desc, "Cw": m.Widths[:], "File": s.File(), "OriginalSize": m.Size,
		})
		return &subsetFont{s, name, fmt.Sprintf("/%c%d", 'A'+s.Face, s.Index), definition, file}
	})
}

// subsetName tags a font's name with six letters from its file. A print shop's
// software merges fonts by name, so different subsets must have different tags.
func subsetName(name string, file []byte) string {
	var tag [6]byte
	sum := crc32.ChecksumIEEE(file)
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	return string(tag[:]) + "+" + name
}

var subsetCMaps cache.Map[uint8, []byte]

// subsetCMap is the ToUnicode stream of every face's subset with this index.
func subsetCMap(index uint8) []byte {
	return subsetCMaps.Once(index, func() []byte {
		return toUnicode(1, "1 beginbfrange\n<20><7E><0020>\nendbfrange\n", 128, fonts.Subset{Index: index}.Letters())
	})
}

// toUnicode makes the compressed stream that lets readers search and copy text.
// Codes are codeSize bytes long. After any given ranges, those from firstCode on stand for the runes.
func toUnicode(codeSize int, ranges string, firstCode int, runes []rune) []byte {
	const maxBlock = 100
	b := fmt.Appendf(nil, "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"+
		"1 begincodespacerange\n<%s><%s>\nendcodespacerange\n%s", "0000"[:2*codeSize], "FFFF"[:2*codeSize], ranges)
	code := firstCode
	for block := range slices.Chunk(runes, maxBlock) {
		b = fmt.Appendf(b, "%d beginbfchar\n", len(block))
		for _, r := range block {
			b = hex.AppendEncode(append(b, '<'), []byte{byte(code >> 8), byte(code)}[2-codeSize:])
			b = append(hex.AppendEncode(append(b, "><"...), appendUTF16(nil, r)), ">\n"...)
			code++
		}
		b = append(b, "endbfchar\n"...)
	}
	return deflate(append(b, "endcmap CMapName currentdict/CMap defineresource pop end end\n"...))
}

// finishFonts gives fpdf's fonts a ToUnicode stream in place of the encoding
// that a symbolic font must not have. It lists them by the names that content
// streams use, since fpdf's own are 41 letters long. Their files go in only now:
// fpdf would copy each three times for every document.
func (d *Document) finishFonts(f *file, listed dict) dict {
	cmaps := map[uint8]ref{}
	for i, e := range listed {
		r := firstRef(e.value)
		written := f.dict(r)
		font := d.fonts[strings.TrimPrefix(written.get("/BaseFont"), "/")]
		if font == nil {
			continue
		}
		f.setStream(f.child(written, "/FontDescriptor").ref("/FontFile2"), font.file)
		if cmaps[font.Index] == 0 {
			cmaps[font.Index] = f.addStream("", subsetCMap(font.Index))
		}
		f.merge(r, dict{{"/Encoding", "null"}, {"/ToUnicode", cmaps[font.Index].String()}})
		listed[i].key = font.resource
	}
	return listed
}
