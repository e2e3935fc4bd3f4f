package truetype

import (
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/go-text/typesetting/font"

	"eidolon/fonts"
)

func sample() Font {
	triangle := []fonts.Point{{X: -10}, {X: 300, Y: 700, Control: true}, {X: 600, Y: -5, Last: true}}
	return Font{Glyphs: []Glyph{{Width: 250}, {triangle, 620}, {triangle[1:], 1}}, Ascent: 900, FirstCode: ' '}
}

func TestAReaderFindsEachGlyphByItsCode(t *testing.T) {
	file, box := sample().Encode()
	if box != (Box{-10, -5, 600, 700}) {
		t.Errorf("the box is %v", box)
	}
	face, err := font.ParseTTF(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range sample().Glyphs {
		id, ok := face.NominalGlyph(0xF020 + rune(i))
		drawn := len(face.GlyphData(id).(font.GlyphOutline).Segments) > 0
		if !ok || int(id) != i+1 || int(face.HorizontalAdvance(id)) != want.Width || drawn != (want.Outline != nil) {
			t.Errorf("glyph %d is number %d, %v wide, drawn %v", i+1, id, face.HorizontalAdvance(id), drawn)
		}
	}
}

func TestTablesAreAlignedAndChecksumsAddUp(t *testing.T) {
	file, _ := sample().Encode()
	if sum := checksum(file); sum != 0xB1B0AFBA {
		t.Errorf("the file sums to %X", sum)
	}
	for i := range int(file[5]) {
		entry := file[12+16*i:]
		word := func(n int) uint32 { return binary.BigEndian.Uint32(entry[4*n:]) }
		tag, table := string(entry[:4]), bytes.Clone(file[word(2):][:word(3)])
		if tag == "head" {
			clear(table[8:12]) // the file's checksum does not count
		}
		if word(2)%4 != 0 || checksum(pad(table)) != word(1) {
			t.Errorf("%s is at %d, with the checksum %X", tag, word(2), word(1))
		}
	}
}
