// Package truetype writes fonts with only the tables that a PDF needs. They
// have no hinting, which print does not need.
package truetype

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"

	"eidolon/fonts"
)

// MaxGlyphs is how many glyphs a font can hold besides its glyph 0.
const MaxGlyphs = 1<<16 - 2

// A Font is glyphs in units of fonts.Em. They are numbered from 1, after an
// empty glyph 0.
type Font struct {
	Glyphs          []Glyph
	Ascent, Descent int
	// FirstCode, if not 0, makes an 8-bit font: the glyphs have the codes from it on.
	FirstCode int
	// Overlapping says that contours may cross. Readers then draw them with more care, and more slowly.
	Overlapping bool
}

// A Glyph is one shape. Between two control points of its outline there is an
// implied point on the curve.
type Glyph struct {
	Outline []fonts.Point
	Width   int
}

// A Box is left, bottom, right and top.
type Box [4]int

func (b Box) union(o Box) Box {
	return Box{min(b[0], o[0]), min(b[1], o[1]), max(b[2], o[2]), max(b[3], o[3])}
}

// Encode returns the font's file, and the box that holds every glyph.
func (f Font) Encode() (file []byte, bounds Box) {
	var glyf []byte
	loca, hmtx := make([]byte, 8), make([]byte, 4)
	var maxPoints, maxContours, maxWidth, minRightBearing int
	for _, g := range f.Glyphs {
		longer, box, contours := appendOutline(glyf, g.Outline, f.Overlapping)
		glyf, bounds = longer, bounds.union(box)
		maxPoints, maxContours = max(maxPoints, len(g.Outline)), max(maxContours, contours)
		maxWidth, minRightBearing = max(maxWidth, g.Width), min(minRightBearing, g.Width-box[2])
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = appendShorts(hmtx, g.Width, box[0])
	}
	count := len(f.Glyphs) + 1
	const magicHigh, magicLow, longOffsets = 0x5F0F, 0x3CF5, 1
	const dateHigh, dateLow = 0xB492, 0xF400 // 1 January 2000, so that the bytes repeat
	tables := map[string][]byte{
		"glyf": glyf, "loca": loca, "hmtx": hmtx,
		"head": appendShorts(nil, 1, 0, 1, 0, 0, 0, magicHigh, magicLow, 3, fonts.Em,
			0, 0, dateHigh, dateLow, 0, 0, dateHigh, dateLow,
			bounds[0], bounds[1], bounds[2], bounds[3], 0, 8, 2, longOffsets, 0),
		"hhea": appendShorts(nil, 1, 0, f.Ascent, f.Descent, 0, maxWidth, bounds[0], minRightBearing, bounds[2],
			1, 0, 0, 0, 0, 0, 0, 0, count),
		"maxp": appendShorts(nil, 1, 0, count, maxPoints, maxContours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0),
		"post": append(appendShorts(nil, 3), make([]byte, 30)...), // version 3: glyphs have no names
	}
	if f.FirstCode != 0 {
		tables["cmap"] = symbolCmap(f.FirstCode, len(f.Glyphs))
	}
	return assemble(tables), bounds
}

// symbolCmap maps count codes to the glyphs from 1 on, in both subtables where
// a PDF reader looks for the codes of a symbolic font (ISO 32000-1, 9.6.6.4).
func symbolCmap(firstCode, count int) []byte {
	const headerSize, symbolBase, noCode = 20, 0xF000, 0xFFFF
	mac := appendShorts(nil, 6, 10+2*count, 0, firstCode, count)
	for i := range count {
		mac = appendShorts(mac, i+1)
	}
	first := symbolBase + firstCode
	windows := appendShorts(nil, 4, 32, 0, 4, 4, 1, 0, first+count-1, noCode, 0, first, noCode, 1-first, 1, 0, 0)
	header := appendShorts(nil, 0, 2, 1, 0, 0, headerSize, 3, 0, 0, headerSize+len(mac))
	return slices.Concat(header, mac, windows)
}

// assemble joins tables into a file. go-text's WriteTTF neither aligns them nor
// sets the file's checksum.
func assemble(tables map[string][]byte) []byte {
	const headerSize, entrySize, adjustmentInHead, wantedChecksum = 12, 16, 8, 0xB1B0AFBA
	log2 := bits.Len(uint(len(tables))) - 1
	file := appendShorts(nil, 1, 0, len(tables), entrySize<<log2, log2, entrySize*len(tables)-entrySize<<log2)
	file = append(file, make([]byte, entrySize*len(tables))...)
	var head int
	for i, tag := range slices.Sorted(maps.Keys(tables)) {
		start := len(file)
		if tag == "head" {
			head = start
		}
		file = pad(append(file, tables[tag]...))
		entry := file[headerSize+entrySize*i:]
		copy(entry, tag)
		binary.BigEndian.PutUint32(entry[4:], checksum(file[start:]))
		binary.BigEndian.PutUint32(entry[8:], uint32(start))
		binary.BigEndian.PutUint32(entry[12:], uint32(len(tables[tag])))
	}
	binary.BigEndian.PutUint32(file[head+adjustmentInHead:], wantedChecksum-checksum(file))
	return file
}

// pad adds zeros up to a multiple of 4 bytes.
func pad(b []byte) []byte { return append(b, make([]byte, -len(b)&3)...) }

func checksum(padded []byte) (sum uint32) {
	for word := range slices.Chunk(padded, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}

func appendShorts(b []byte, values ...int) []byte {
	for _, v := range values {
		b = append(b, byte(v>>8), byte(v))
	}
	return b
}

// appendOutline adds an entry to the glyf table.
func appendOutline(glyf []byte, outline []fonts.Point, overlapping bool) (_ []byte, box Box, contours int) {
	if len(outline) == 0 {
		return glyf, Box{}, 0
	}
	const onCurve, overlapFlag = 1, 64
	const usual = 512 // bytes, which fit on the stack
	ends, flags, xs, ys := make([]byte, 0, usual), make([]byte, 0, usual), make([]byte, 0, usual), make([]byte, 0, usual)
	var previous fonts.Point
	for i, p := range outline {
		var flag, xFlags, yFlags byte
		if i == 0 {
			box = Box{p.X, p.Y, p.X, p.Y}
		}
		if i == 0 && overlapping {
			flag = overlapFlag
		}
		if !p.Control {
			flag |= onCurve
		}
		if p.Last {
			ends = appendShorts(ends, i)
		}
		xs, xFlags = appendDelta(xs, p.X-previous.X)
		ys, yFlags = appendDelta(ys, p.Y-previous.Y)
		flags, box, previous = append(flags, flag|xFlags|yFlags<<1), box.union(Box{p.X, p.Y, p.X, p.Y}), p
	}
	contours = len(ends) / 2
	glyf = appendShorts(glyf, contours, box[0], box[1], box[2], box[3])
	const noInstructions = 0
	glyf = appendShorts(append(glyf, ends...), noInstructions)
	return pad(append(append(append(glyf, flags...), xs...), ys...)), box, contours
}

// appendDelta writes a change of coordinate in the fewest bytes, and returns
// the flags that describe it for an x.
func appendDelta(deltas []byte, delta int) ([]byte, byte) {
	const oneByte, sameOrPositive = 2, 16
	switch {
	case delta == 0:
		return deltas, sameOrPositive
	case delta > 0 && delta < 256:
		return append(deltas, byte(delta)), oneByte | sameOrPositive
	case delta < 0 && delta > -256:
		return append(deltas, byte(-delta)), oneByte
	}
	return appendShorts(deltas, delta), 0
}
