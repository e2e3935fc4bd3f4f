package fonts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
)

func (p part) shape(f Face, rightToLeft bool) word {
	runes := []rune(p.text)
	if p.source == nil {
		return word{missing: runes[:1]}
	}
	s := p.source
	s.mu.Lock()
	defer s.mu.Unlock()
	var letters []*Letter
	if guarded(func() { letters = s.letters(runes, rightToLeft, f.bold() && !s.bold) }) != nil || letters == nil {
		s.buffer = nil // it may have been left half used
		s.fault = cmp.Or(s.fault, fmt.Errorf("it cannot draw %.20s (%U)", p.text, runes[0]))
		return word{missing: runes[:1]}
	}
	run := Run{Text: p.text, Letters: letters}
	for _, letter := range letters {
		run.Width += letter.Width
	}
	return word{runs: []Run{run}}
}

var errDamaged = errors.New("it is damaged")

// guarded turns a panic into an error. go-text trusts a font's own offsets.
func guarded(use func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	use()
	return nil
}

// glyphs shapes runes of one script. The result is in the buffer, from left to
// right, in the font's own units.
func (s *source) glyphs(runes []rune, rightToLeft bool) *harfbuzz.Buffer {
	if s.shaper == nil {
		s.shaper = harfbuzz.NewFont(font.NewFace(s.font))
	}
	if s.buffer == nil {
		s.buffer = harfbuzz.NewBuffer()
	}
	b := s.buffer
	b.Clear()
	b.AddRunes(runes, 0, len(runes))
	for i, r := range runes {
		// A joiner takes a share of its letter's width: poppler ends the line at one with none.
		if i > 0 && unseen(r) {
			b.Info[i].Cluster = b.Info[i-1].Cluster
		}
	}
	b.Props = harfbuzz.SegmentProperties{Direction: harfbuzz.LeftToRight, Script: language.LookupScript(runes[0])}
	if script := joiningScript(string(runes[0])); script != 0 {
		b.Props.Script = script
	}
	if strong, always := Direction(runes[0]); always || rightToLeft && !strong {
		b.Props.Direction = harfbuzz.RightToLeft
	}
	var features []harfbuzz.Feature
	if b.Props.Script == language.Thai {
		// Lines break between Thai words with no space, where widths must add up.
		features = []harfbuzz.Feature{{Tag: opentype.MustNewTag("kern"), End: harfbuzz.FeatureGlobalEnd}}
	}
	b.Shape(s.shaper, features)
	return b
}

// letters shapes runes, or gives nil if the font cannot draw them.
func (s *source) letters(runes []rune, rightToLeft, thicken bool) []*Letter {
	b := s.glyphs(runes, rightToLeft)
	if len(b.Info) == 0 && slices.ContainsFunc(runes, inked) {
		return nil
	}
	starts := make([]int, len(b.Info), len(b.Info)+1) // of the clusters, in runes
	for i, glyph := range b.Info {
		starts[i] = glyph.Cluster
	}
	slices.Sort(starts)
	starts = append(slices.Compact(starts), len(runes))
	letters := make([]*Letter, len(runes))
	for i, r := range runes[:starts[0]] {
		letters[i] = &Letter{Rune: r} // the font dropped it
	}
	for from, to := 0, 0; from < len(b.Info); from = to {
		start := b.Info[from].Cluster
		for to < len(b.Info) && b.Info[to].Cluster == start {
			to++
		}
		i, _ := slices.BinarySearch(starts, start)
		drawn := s.draw(cluster{runes[start:starts[i+1]], b.Info[from:to], b.Pos[from:to], b.Props.Direction == harfbuzz.RightToLeft, thicken})
		if drawn == nil {
			return nil
		}
		for i := range drawn {
			letters[start+i] = &drawn[i]
		}
	}
	return letters
}

// inked reports whether r should leave a mark on the page. Nastaliq fonts draw
// nothing for a tatweel.
func inked(r rune) bool { return !unicode.IsSpace(r) && !unseen(r) && r != tatweel }
