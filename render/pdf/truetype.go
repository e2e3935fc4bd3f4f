package pdf

import (
	"encoding/binary"
	"slices"

	"github.com/go-text/typesetting/font/opentype"

	"eidolon/fonts"
)

// The height of a line, as a reader highlights it.
const ascent, descent = 900, -250

// A box is left, bottom, right and top.
type box [4]int

func (b box) with(o box) box {
	return box{min(b[0], o[0]), min(b[1], o[1]), max(b[2], o[2]), max(b[3], o[3])}
}

// trueType makes a font whose glyphs are the letters, after an empty glyph 0.
// It has only the tables that a PDF needs.
func trueType(letters []fonts.Letter) (file []byte, all box) {
	var glyf []byte
	loca, hmtx := make([]byte, 8), make([]byte, 4)
	var points, contours, widest int // the most of any glyph
	for _, letter := range letters {
		outline := letter.Outline.Points()
		if outline == nil {
			// Chrome's search skips a glyph with no extent. Lone points draw nothing.
			outline = []fonts.Point{{Last: true}, {X: letter.Width, Y: ascent / 2, Last: true}}
		}
		glyph, b, n := newGlyph(outline)
		glyf, points, contours = append(glyf, glyph...), max(points, len(outline)), max(contours, n)
		all, widest = all.with(b), max(widest, letter.Width)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = shorts(hmtx, letter.Width, b[0])
	}
	count := len(letters) + 1
	const magicHigh, magicLow, longOffsets = 0x5F0F, 0x3CF5, 1
	head := shorts(nil, 1, 0, 1, 0, 0, 0, magicHigh, magicLow, 3, fonts.Em, 0, 0, 0, 0, 0, 0, 0, 0,
		all[0], all[1], all[2], all[3], 0, 8, 2, longOffsets, 0, 0)
	hhea := shorts(nil, 1, 0, ascent, descent, 0, widest, all[0], 0, all[2], 1, 0, 0, 0, 0, 0, 0, 0, count)
	maxp := shorts(nil, 1, 0, count, points, contours, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)
	table := func(name string, content []byte) opentype.Table {
		return opentype.Table{Tag: opentype.MustNewTag(name), Content: content}
	}
	// The tables are in order of name.
	return opentype.WriteTTF([]opentype.Table{
		table("glyf", glyf), table("head", head), table("hhea", hhea),
		table("hmtx", hmtx), table("loca", loca), table("maxp", maxp),
	}), all
}

func shorts(b []byte, values ...int) []byte {
	for _, v := range values {
		b = append(b, byte(v>>8), byte(v))
	}
	return b
}

// newGlyph makes an entry of the glyf table.
func newGlyph(outline []fonts.Point) (glyph []byte, b box, contours int) {
	const onCurve, overlapping = 1, 64
	var ends, flags, xs, ys []byte
	var before fonts.Point
	for i, p := range outline {
		var flag, xFlags, yFlags byte
		if i == 0 {
			b, flag = box{p.X, p.Y, p.X, p.Y}, overlapping
		}
		if !p.Control {
			flag |= onCurve
		}
		if p.Last {
			ends = shorts(ends, i)
		}
		xs, xFlags = appendStep(xs, p.X-before.X)
		ys, yFlags = appendStep(ys, p.Y-before.Y)
		flags, b, before = append(flags, flag|xFlags|yFlags<<1), b.with(box{p.X, p.Y, p.X, p.Y}), p
	}
	contours = len(ends) / 2
	noInstructions := shorts(nil, 0)
	glyph = slices.Concat(shorts(nil, contours, b[0], b[1], b[2], b[3]), ends, noInstructions, flags, xs, ys)
	return append(glyph, make([]byte, -len(glyph)&3)...), b, contours
}

// appendStep writes a change of coordinate as briefly as it can, and returns
// the flags that say how for an x.
func appendStep(steps []byte, step int) ([]byte, byte) {
	const oneByte, sameOrPositive = 2, 16
	switch {
	case step == 0:
		return steps, sameOrPositive
	case step > 0 && step < 256:
		return append(steps, byte(step)), oneByte | sameOrPositive
	case step < 0 && step > -256:
		return append(steps, byte(-step)), oneByte
	}
	return shorts(steps, step), 0
}
