package fonts

import (
	"errors"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

// shapePart shapes a part in its font. What a built-in font cannot draw is
// missing, and what an added one cannot is an error.
func (l *Library) shapePart(p part, f Face, rightToLeft bool) (*shapedPiece, error) {
	runes, s := []rune(p.text), p.source
	if s == nil {
		return &shapedPiece{missing: runes[:1]}, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var glyphs []*Glyph
	err := catchPanic(func() error {
		glyphs = l.glyphs(s, runes, rightToLeft, f.bold() && !s.bold)
		return nil
	})
	if err != nil || glyphs == nil {
		s.buffer = nil // it may have been left half used
		if s.path == "" {
			return nil, &DamageError{s.font.Describe().Family, p.text}
		}
		return &shapedPiece{missing: runes[:1]}, nil
	}
	run := Run{Text: p.text, Glyphs: glyphs}
	for _, glyph := range glyphs {
		run.Width += glyph.Width
	}
	return &shapedPiece{width: run.Width, runs: []Run{run}}, nil
}

var errDamaged = errors.New("it is damaged")

// catchPanic turns a panic into an error. go-text trusts a font's own offsets.
func catchPanic(use func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return use()
}

// shape shapes runes of one script. The result is in the buffer, from left to
// right, in the font's own units.
func (s *source) shape(runes []rune, rightToLeft bool) *harfbuzz.Buffer {
	if s.harfbuzz == nil {
		s.harfbuzz = harfbuzz.NewFont(font.NewFace(s.font))
	}
	if s.buffer == nil {
		s.buffer = harfbuzz.NewBuffer()
	}
	b := s.buffer
	b.Clear()
	b.AddRunes(runes, 0, len(runes))
	for i, r := range runes {
		// A joiner takes a share of its letter's width: poppler ends the line at one with none.
		if i > 0 && ignorable(r) {
			b.Info[i].Cluster = b.Info[i-1].Cluster
		}
	}
	b.Props = harfbuzz.SegmentProperties{Direction: harfbuzz.LeftToRight, Script: language.LookupScript(runes[0])}
	if script := joiningScript(string(runes[0])); script != 0 {
		b.Props.Script = script
	}
	if slices.ContainsFunc(runes, IsRightToLeft) || rightToLeft && takesDirection(runes[0]) {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	var features []harfbuzz.Feature
	if b.Props.Script == language.Thai {
		// Lines break between Thai words with no space, where widths must add up.
		features = []harfbuzz.Feature{{Tag: opentype.MustNewTag("kern"), End: harfbuzz.FeatureGlobalEnd}}
	}
	b.Shape(s.harfbuzz, features)
	return b
}

// glyphs returns a Glyph for each rune, or nil if the font cannot draw them.
func (l *Library) glyphs(s *source, runes []rune, rightToLeft, thicken bool) []*Glyph {
	b := s.shape(runes, rightToLeft)
	if len(b.Info) == 0 && slices.ContainsFunc(runes, needsInk) {
		return nil
	}
	starts := make([]int, len(b.Info), len(b.Info)+1) // of the clusters, in runes
	for i, glyph := range b.Info {
		starts[i] = glyph.Cluster
	}
	slices.Sort(starts)
	starts = append(slices.Compact(starts), len(runes))
	glyphs := make([]*Glyph, len(runes))
	for i, r := range runes[:starts[0]] {
		glyphs[i] = &Glyph{Rune: r} // the font dropped it
	}
	for from, to := 0, 0; from < len(b.Info); from = to {
		start := b.Info[from].Cluster
		for to < len(b.Info) && b.Info[to].Cluster == start {
			to++
		}
		i, _ := slices.BinarySearch(starts, start)
		drawn := l.draw(s, cluster{
			runes: runes[start:starts[i+1]], infos: b.Info[from:to], positions: b.Pos[from:to],
			rightToLeft: b.Props.Direction == harfbuzz.RightToLeft, thicken: thicken,
		})
		if drawn == nil {
			return nil
		}
		for i := range drawn {
			glyphs[start+i] = &drawn[i]
		}
	}
	return glyphs
}

// needsInk reports whether r should leave a mark on the page. Nastaliq fonts draw
// nothing for a tatweel.
func needsInk(r rune) bool { return !unicode.IsSpace(r) && !ignorable(r) && r != tatweel }
