package fonts

import (
	"bytes"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// A glyfTable reads TrueType outlines one at a time. go-text reads them all on
// opening, which for the Chinese font takes as long as four whole sheets.
type glyfTable struct {
	data    []byte
	offsets []uint32
	last    []opentype.Segment // its memory is used again
}

// openLazily opens a sound font that needs no rules for shaping, and gives its
// outlines apart.
func openLazily(loader *opentype.Loader) (*font.Font, *glyfTable, error) {
	raw := func(name string) []byte {
		data, _ := loader.RawTable(opentype.MustNewTag(name))
		return data
	}
	var kept []opentype.Table
	for _, name := range []string{"cmap", "head", "hhea", "hmtx", "maxp"} {
		kept = append(kept, opentype.Table{Tag: opentype.MustNewTag(name), Content: raw(name)})
	}
	face, err := font.ParseTTF(bytes.NewReader(opentype.WriteTTF(kept)))
	if err != nil {
		return nil, nil, err
	}
	head, _, _ := tables.ParseHead(raw("head"))
	maxp, _, _ := tables.ParseMaxp(raw("maxp"))
	offsets, err := tables.ParseLoca(raw("loca"), int(maxp.NumGlyphs), head.IndexToLocFormat == 1)
	return face.Font, &glyfTable{data: raw("glyf"), offsets: offsets}, err
}

// segments are good until the next call.
func (t *glyfTable) segments(id font.GID) []opentype.Segment {
	t.last = t.appendGlyph(t.last[:0], id)
	return t.last
}

func (t *glyfTable) appendGlyph(all []opentype.Segment, id font.GID) []opentype.Segment {
	glyph, _, _ := tables.ParseGlyph(t.data[t.offsets[id]:t.offsets[id+1]]) // a space has no data
	switch glyph := glyph.Data.(type) {
	case tables.SimpleGlyph:
		start := 0
		for _, last := range glyph.EndPtsOfContours {
			all, start = appendContour(all, glyph.Points[start:last+1]), int(last)+1
		}
	case tables.CompositeGlyph:
		for _, part := range glyph.Glyphs {
			dx, dy := part.ArgsAsTranslation()
			start := len(all)
			all = t.appendGlyph(all, font.GID(part.GlyphIndex))
			for ; start < len(all); start++ {
				s := &all[start]
				for i, p := range s.ArgsSlice() {
					s.Args[i].X = p.X*part.Scale[0] + p.Y*part.Scale[2] + float32(dx)
					s.Args[i].Y = p.X*part.Scale[1] + p.Y*part.Scale[3] + float32(dy)
				}
			}
		}
	}
	return all
}

// appendContour goes once round the points. Half-way between two control points
// there is a point on the curve.
func appendContour(all []opentype.Segment, points []tables.GlyphContourPoint) []opentype.Segment {
	onCurve := func(p tables.GlyphContourPoint) bool { return p.Flag&1 != 0 }
	at := func(p tables.GlyphContourPoint) opentype.SegmentPoint {
		return opentype.SegmentPoint{X: float32(p.X), Y: float32(p.Y)}
	}
	first := max(slices.IndexFunc(points, onCurve), 0)
	for i := first; i <= first+len(points); i++ {
		p, next := points[i%len(points)], points[(i+1)%len(points)]
		end := at(p)
		if !onCurve(p) {
			end = at(next)
			if !onCurve(next) {
				end = opentype.SegmentPoint{X: (at(p).X + end.X) / 2, Y: (at(p).Y + end.Y) / 2}
			}
		}
		switch {
		case i == first:
			all = append(all, opentype.Segment{Op: opentype.SegmentOpMoveTo, Args: [3]opentype.SegmentPoint{end}})
		case onCurve(p):
			all = append(all, opentype.Segment{Op: opentype.SegmentOpLineTo, Args: [3]opentype.SegmentPoint{end}})
		default:
			all = append(all, opentype.Segment{Op: opentype.SegmentOpQuadTo, Args: [3]opentype.SegmentPoint{at(p), end}})
		}
	}
	return all
}
