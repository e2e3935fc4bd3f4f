package pdf

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/fonts"
	"eidolon/fonts/cache"
)

// A subsetFont is an 8-bit font, ready to join any document.
type subsetFont struct {
	fonts.Subset
	resource         string // what a content stream calls it; fpdf's own names are 41 letters long
	font, descriptor dict   // with no references
	file             []byte
	err              error
}

// symbolic is the font flag that makes readers find a glyph by its code. With
// glyph names, letters outside the Adobe Glyph List would fail a preflight.
const symbolic = 4

var subsetFonts cache.Map[uint8, map[fonts.Face]*subsetFont] // by index

// fontOf has fpdf describe the subset in every face, in a document of their own. That is done once
// in a run, since fpdf parses and prints all widths each time: a third of the work for a small PDF.
func fontOf(s fonts.Subset) *subsetFont {
	return subsetFonts.Once(s.Index, func() map[fonts.Face]*subsetFont {
		doc, byFace, byName := fpdf.New("", "", "", ""), map[fonts.Face]*subsetFont{}, map[string]*subsetFont{}
		doc.SetCompression(false)
		for _, s := range fonts.Subsets(s.Index) {
			font := &subsetFont{Subset: s, resource: fmt.Sprintf("/%c%d", 'A'+s.Face, s.Index), file: s.Compressed()}
			name := subsetName(s.Face.Name(), font.file)
			doc.AddFontFromBytes(name, "", fontDefinition(name, s), []byte{0})
			byFace[s.Face], byName["/"+name] = font, font
		}
		err := output(doc, func(f *file) error {
			for _, listed := range f.child(f.child(f.firstPage(), "/Resources"), "/Font") {
				written := f.dict(firstRef(listed.value))
				if font := byName[written.get("/BaseFont")]; font != nil {
					font.copyFrom(f, written)
				}
			}
			return f.err
		})
		for _, font := range byFace {
			font.err = err
		}
		return byFace
	})[s.Face]
}

// fontDefinition is JSON, as fpdf reads it.
func fontDefinition(name string, s fonts.Subset) []byte {
	m := s.Metrics()
	desc := fpdf.FontDescType{Ascent: m.Ascent, Descent: m.Descent, CapHeight: m.CapHeight, Flags: symbolic, StemV: 80}
	box := &desc.FontBBox
	box.Xmin, box.Ymin, box.Xmax, box.Ymax = m.Box[0], m.Box[1], m.Box[2], m.Box[3]
	definition, _ := json.Marshal(map[string]any{
		"Tp": "TrueType", "Name": name, "Desc": desc, "Cw": m.Widths[:], "File": s.File(),
	})
	return definition
}

// copyFrom takes the dictionaries that fpdf wrote for the font.
func (s *subsetFont) copyFrom(f *file, font dict) {
	s.descriptor = f.child(font, "/FontDescriptor").merge(dict{{"/FontFile2", "null"}})
	s.font = font.merge(dict{
		{"/Widths", f.text(font.ref("/Widths"))}, {"/FontDescriptor", "null"},
		{"/Encoding", "null"}, // a symbolic font must have none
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

// addFonts adds the subsets that the pages use, and lists them by their resource names.
func addFonts(f *file, used []*subsetFont) (listed dict) {
	cmaps := map[uint8]ref{}
	for _, s := range used {
		f.err = cmp.Or(f.err, s.err)
		if cmaps[s.Index] == 0 {
			cmaps[s.Index] = f.addStream("", subsetCMap(s.Index))
		}
		program := f.addStream("/Length1 "+strconv.Itoa(s.Metrics().Size), s.file)
		descriptor := f.addDict(s.descriptor, entry{"/FontFile2", program.String()})
		font := f.addDict(s.font, entry{"/FontDescriptor", descriptor.String()}, entry{"/ToUnicode", cmaps[s.Index].String()})
		listed = append(listed, entry{s.resource, font.String()})
	}
	return listed
}
