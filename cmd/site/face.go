package main

import (
	"bytes"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// slimFace gives a face's tables with every letter, but, like a sheet's, with no
// hinting, kerning, ligatures or other forms. Those are over half of its size.
func slimFace(ttf []byte) (map[string][]byte, error) {
	loader, err := opentype.NewLoader(bytes.NewReader(ttf))
	if err != nil {
		return nil, err
	}
	parsed, err := font.NewFont(loader)
	if err != nil {
		return nil, err
	}
	kept := map[string][]byte{}
	for _, tag := range []string{"OS/2", "cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"} {
		kept[tag], err = loader.RawTable(opentype.MustNewTag(tag))
		if err != nil {
			return nil, err
		}
	}
	const countInMaxp, adjustmentInHead, longLocaInHead, postHeaderSize = 4, 8, 51, 32
	head := kept["head"]
	glyphs := make([][]byte, bigEndian.Uint16(kept["maxp"][countInMaxp:]))
	offsets, err := tables.ParseLoca(kept["loca"], len(glyphs), head[longLocaInHead] == 1)
	if err != nil {
		return nil, err
	}
	var keep func(id int)
	keep = func(id int) { glyphs[id] = unhinted(kept["glyf"][offsets[id]:offsets[id+1]], keep) }
	keep(0)
	for letters := parsed.Cmap.Iter(); letters.Next(); {
		_, id := letters.Char()
		keep(int(id))
	}

	// Glyphs keep their numbers, so that cmap and hmtx hold as they are.
	glyf, loca := []byte{}, appendLongs(nil, 0)
	for _, glyph := range glyphs {
		glyf = append(glyf, glyph...)
		loca = appendLongs(loca, len(glyf))
	}
	kept["glyf"], kept["loca"], head[longLocaInHead] = glyf, loca, 1
	bigEndian.PutUint32(head[adjustmentInHead:], 0)
	kept["post"] = append(appendLongs(nil, 3<<16), kept["post"][4:postHeaderSize]...) // version 3 has no glyph names
	return kept, nil
}

// unhinted copies an entry of the glyf table without its instructions. It calls
// component for each glyph that this one is built from.
func unhinted(glyph []byte, component func(id int)) []byte {
	const headerSize = 10
	if len(glyph) == 0 {
		return nil
	}
	short := func(at int) int { return int(bigEndian.Uint16(glyph[at:])) }
	if contours := int(int16(short(0))); contours >= 0 {
		at := headerSize + 2*contours
		return append(append(bytes.Clone(glyph[:at]), 0, 0), glyph[at+2+short(at):]...)
	}
	const longOffsets, oneScale, more, twoScales, matrix, instructions = 0x01, 0x08, 0x20, 0x40, 0x80, 0x100
	out := bytes.Clone(glyph[:headerSize])
	for flags := more; flags&more != 0; {
		at := len(out)
		flags = short(at)
		component(short(at + 2))
		size := 6
		for flag, extra := range map[int]int{longOffsets: 2, oneScale: 2, twoScales: 4, matrix: 8} {
			if flags&flag != 0 {
				size += extra
			}
		}
		out = append(bigEndian.AppendUint16(out, uint16(flags&^instructions)), glyph[at+2:at+size]...)
	}
	return out
}
