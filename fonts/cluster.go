package fonts

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"

	"eidolon/fonts/memo"
)

// A cluster is the fewest letters that have their glyphs to themselves: one
// letter with its marks, a ligature or a syllable.
type cluster struct {
	runes              []rune
	glyphs             []harfbuzz.GlyphInfo // from the left
	at                 []harfbuzz.GlyphPosition
	backwards, thicken bool
}

type clusterKey struct {
	source             *source
	packed             string // the runes, the glyphs and their places
	backwards, thicken bool
}

// clusters has room for some 20,000 Chinese letters.
var clusters = memo.Table[clusterKey, []Letter]{Limit: 24 << 20}

// draw gives a cluster's letters, or nil if a glyph is lacking. Outlines take
// far more time and memory than shaping, so all words share them.
func (s *source) draw(c cluster) []Letter {
	packed := binary.AppendUvarint(make([]byte, 0, 32), uint64(len(c.runes)))
	for _, r := range c.runes {
		packed = binary.AppendUvarint(packed, uint64(r))
	}
	for i, at := range c.at {
		for _, n := range [...]int32{int32(c.glyphs[i].Glyph), at.XAdvance, at.XOffset, at.YOffset} {
			packed = binary.AppendVarint(packed, int64(n))
		}
	}
	key := clusterKey{s, string(packed), c.backwards, c.thicken}
	letters, ok := clusters.Get(key)
	if !ok {
		letters = s.share(c)
		size := len(packed)
		for _, letter := range letters {
			size += 32 + len(letter.Outline)
		}
		clusters.Put(key, letters, size)
	}
	return letters
}

func (s *source) segments(glyph font.GID) ([]opentype.Segment, bool) {
	if s.lazy {
		return s.glyf.segments(glyph), true
	}
	outline, ok := s.shaper.Face().GlyphDataOutline(glyph)
	return outline.Segments, ok
}

// mostStacked is as many marks as any language puts on a letter. More are drawn
// over these, since a tower of them would cross other lines.
const mostStacked = 3

// share divides a cluster's width and glyphs between its letters.
func (s *source) share(c cluster) []Letter {
	letters, at := make([]Letter, len(c.runes)), c.at
	for i, r := range c.runes {
		letters[i].Rune = r
	}
	scale := cmp.Or(s.scale, 1) * Em / float64(s.font.Upem())
	advance := 0.0
	for _, p := range at {
		advance += float64(p.XAdvance) * scale
	}
	width, n := max(int(math.Round(advance)), 0), len(letters)
	// A slot is a letter's place counted from the left.
	inSlot := func(slot int) *Letter {
		if c.backwards {
			slot = n - 1 - slot
		}
		return &letters[slot]
	}
	for slot := range n {
		inSlot(slot).Width = width*(slot+1)/n - width*slot/n
	}
	x, drawn := 0.0, false
	for i, glyph := range c.glyphs {
		segments, ok := s.segments(glyph.Glyph)
		slot := min(i, n-1)
		left := x + float64(at[i].XOffset)*scale - float64(width*slot/n)
		letter, up := inSlot(slot), float64(at[i].YOffset)*scale
		if i > mostStacked && at[i].XAdvance == 0 {
			up = min(max(up, -Em/4), Em/4)
		}
		letter.Outline += newOutline(segments, scale, left, up, c.thicken)
		if !ok || glyph.Glyph == 0 || len(letter.Outline) > mostPoints*pointBytes {
			return nil
		}
		x, drawn = x+float64(at[i].XAdvance)*scale, drawn || letter.Outline != ""
	}
	if !drawn && slices.ContainsFunc(c.runes, inked) {
		return nil
	}
	return letters
}
