package fonts

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// A cluster is the fewest runes that have their glyphs to themselves: one
// letter with its marks, a ligature or a syllable.
type cluster struct {
	runes                []rune
	infos                []harfbuzz.GlyphInfo // from the left
	positions            []harfbuzz.GlyphPosition
	rightToLeft, thicken bool
}

type clusterKey struct {
	source               *source
	packed               string // the runes, the glyphs and their places
	rightToLeft, thicken bool
}

// draw gives a cluster's glyphs, or nil if the font lacks one. Outlines take
// far more time and memory than shaping, so all pieces share them.
func (l *Library) draw(s *source, c cluster) []Glyph {
	packed := binary.AppendUvarint(make([]byte, 0, 32), uint64(len(c.runes)))
	for _, r := range c.runes {
		packed = binary.AppendUvarint(packed, uint64(r))
	}
	for i, at := range c.positions {
		for _, n := range [...]int32{int32(c.infos[i].Glyph), at.XAdvance, at.XOffset, at.YOffset} {
			packed = binary.AppendVarint(packed, int64(n))
		}
	}
	key := clusterKey{s, string(packed), c.rightToLeft, c.thicken}
	glyphs, ok := l.clusters.Get(key)
	if !ok {
		glyphs = s.split(c)
		size := len(packed)
		for _, glyph := range glyphs {
			size += 32 + len(glyph.Outline)
		}
		l.clusters.Put(key, glyphs, size)
	}
	return glyphs
}

func (s *source) segments(glyph font.GID) ([]opentype.Segment, bool) {
	if s.lazy {
		return s.glyf.segments(glyph), true
	}
	outline, ok := s.harfbuzz.Face().GlyphDataOutline(glyph)
	return outline.Segments, ok
}

// maxStacked is as many marks as any language puts on a letter. More are drawn
// over these, since a tower of them would cross other lines.
const maxStacked = 3

// split divides a cluster's width and glyphs between its runes.
func (s *source) split(c cluster) []Glyph {
	glyphs, at := make([]Glyph, len(c.runes)), c.positions
	for i, r := range c.runes {
		glyphs[i].Rune = r
	}
	scale := cmp.Or(s.scale, 1) * Em / float64(s.font.Upem())
	advance := 0.0
	for _, p := range at {
		advance += float64(p.XAdvance) * scale
	}
	width, n := max(int(math.Round(advance)), 0), len(glyphs)
	// A slot is a rune's place counted from the left.
	inSlot := func(slot int) *Glyph {
		if c.rightToLeft {
			slot = n - 1 - slot
		}
		return &glyphs[slot]
	}
	for slot := range n {
		inSlot(slot).Width = width*(slot+1)/n - width*slot/n
	}
	x, drawn := 0.0, false
	for i, info := range c.infos {
		segments, ok := s.segments(info.Glyph)
		slot := min(i, n-1)
		left := x + float64(at[i].XOffset)*scale - float64(width*slot/n)
		glyph, up := inSlot(slot), float64(at[i].YOffset)*scale
		if i > maxStacked && at[i].XAdvance == 0 {
			up = min(max(up, -Em/4), Em/4)
		}
		glyph.Outline += newOutline(segments, scale, left, up, c.thicken)
		if !ok || info.Glyph == 0 || len(glyph.Outline) > maxPoints*pointBytes {
			return nil
		}
		x, drawn = x+float64(at[i].XAdvance)*scale, drawn || glyph.Outline != ""
	}
	if !drawn && slices.ContainsFunc(c.runes, needsInk) {
		return nil
	}
	return glyphs
}
