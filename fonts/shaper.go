package fonts

import (
	"iter"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// A Shaper measures and shapes the text of one job with a Library's fonts. It is
// safe for concurrent use.
//
// Like a bufio.Writer it keeps its first error, so that measuring needs no checks.
// After an error it leaves out all text but plain: ask Err before using a result.
//
// A nil Shaper is for the product's own words, which are plain. It panics on others.
type Shaper struct {
	library *Library
	err     atomic.Pointer[error]
}

// NewShaper starts a job.
func (l *Library) NewShaper() *Shaper { return &Shaper{library: l} }

// Err returns the first failure to load a font (*LoadError) or to draw with one
// (*DamageError).
func (s *Shaper) Err() error {
	if s == nil || s.err.Load() == nil {
		return nil
	}
	return *s.err.Load()
}

// pieces is for text that is not plain.
func (s *Shaper) pieces(text string) iter.Seq[piece] {
	if s == nil {
		panic("fonts: text that is not plain needs a Shaper: " + text)
	}
	return s.library.pieces(text)
}

// shaped is empty after an error.
func (s *Shaper) shaped(f Face, p piece, rightToLeft bool) *shapedPiece {
	if s.err.Load() != nil {
		return new(shapedPiece)
	}
	shaped, err := s.library.recentlyShaped(&pieceKey{p, f, rightToLeft})
	if err != nil {
		s.fail(err)
		return new(shapedPiece)
	}
	return shaped
}

func (s *Shaper) fail(err error) { s.err.CompareAndSwap(nil, &err) }

// Width is the width of text in ems. Widths add up wherever a line may break.
func (s *Shaper) Width(f Face, text string) float64 {
	total, plain := f.plainWidth(text)
	if !plain {
		total = s.shapedWidth(f, text)
	}
	return float64(total) / Em
}

type widthKey struct {
	text string
	face Face
}

func (s *Shaper) shapedWidth(f Face, text string) int {
	const short = 40 // bytes; the pieces of such a text are as quick to look up as the whole
	if len(text) <= short || s == nil || s.library == nil {
		return s.sumWidths(f, text)
	}
	total, ok := s.library.widths.Get(widthKey{text: text, face: f})
	if !ok {
		total = s.sumWidths(f, text)
		if s.Err() == nil {
			s.library.widths.Put(widthKey{text: strings.Clone(text), face: f}, total, len(text))
		}
	}
	return total
}

func (s *Shaper) sumWidths(f Face, text string) (total int) {
	for p := range s.pieces(text) {
		width, plain := f.plainWidth(p.text)
		if !plain {
			width = s.shaped(f, p, false).width
		}
		total += width
	}
	return total
}

// Runs divides text of one direction into plain and shaped runs, in reading
// order. Right to left, everything is shaped, which mirrors brackets. Whatever
// Missing would report is left out.
func (s *Shaper) Runs(f Face, text string, rightToLeft bool) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		if width, plain := f.plainWidth(text); plain && !rightToLeft {
			yield(Run{Text: text, Width: width})
			return
		}
		for _, run := range s.shapedRuns(f, text, rightToLeft) {
			if !yield(run) {
				return
			}
		}
	}
}

func (s *Shaper) shapedRuns(f Face, text string, rightToLeft bool) []Run {
	var runs []Run
	// The runs are slices of these two.
	var kept strings.Builder
	kept.Grow(len(text))
	glyphs := make([]*Glyph, 0, utf8.RuneCountInString(text))
	add := func(next Run) {
		if len(runs) == 0 || (runs[len(runs)-1].Glyphs == nil) != (next.Glyphs == nil) {
			runs = append(runs, Run{})
		}
		run := &runs[len(runs)-1]
		kept.WriteString(next.Text)
		run.Text = kept.String()[kept.Len()-len(next.Text)-len(run.Text):]
		run.Width += next.Width
		if next.Glyphs != nil {
			glyphs = append(glyphs, next.Glyphs...)
			run.Glyphs = glyphs[len(glyphs)-len(next.Glyphs)-len(run.Glyphs) : len(glyphs) : len(glyphs)]
		}
	}
	for p := range s.pieces(text) {
		if width, plain := f.plainWidth(p.text); plain && !rightToLeft {
			add(Run{Text: p.text, Width: width})
			continue
		}
		for _, run := range s.shaped(f, p, rightToLeft).runs {
			add(run)
		}
	}
	return runs
}

// Missing finds the first rune of text that no font has. Every face can print the
// same runes.
func (s *Shaper) Missing(text string) (rune, bool) {
	if Sans.Plain(text) {
		return 0, false
	}
	for p := range s.pieces(text) {
		if Sans.Plain(p.text) {
			continue
		}
		missing := s.shaped(Sans, p, false).missing
		if len(missing) == 0 && s.Err() == nil && len(s.library.added) > 0 {
			// An added bold font may be damaged though its regular one is sound.
			missing = s.shaped(SansBold, p, false).missing
		}
		if len(missing) > 0 {
			return missing[0], true
		}
	}
	return 0, false
}
