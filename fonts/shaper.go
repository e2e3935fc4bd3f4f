package fonts

import (
	"iter"
	"strings"
	"sync"
	"sync/atomic"
)

// A Shaper measures and shapes the text of one job with a Library's fonts. It is
// safe for concurrent use.
//
// Like a bufio.Writer it keeps its first error, so that measuring needs no checks.
// After an error it may leave out any text but plain: ask Err before using a result.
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

func (s *Shaper) pieces(text string) iter.Seq2[int, piece] {
	return pieces(text, s != nil && s.library != nil && len(s.library.added) > 0)
}

// quickWidth is the width of a piece that is plain, or is a wide letter whose glyph is known and
// returned too. For any other it is 0.
func (s *Shaper) quickWidth(f Face, text string) (*Glyph, int) {
	switch {
	case mayStartOwn(text[0]):
		width, _ := f.plainWidth(text)
		return nil, width
	case s != nil && s.library != nil:
		return s.library.wide.Load().get(f, text)
	}
	return nil, 0
}

// shaped is empty after an error.
func (s *Shaper) shaped(f Face, p piece, rightToLeft bool) *shapedPiece {
	if s == nil {
		panic("fonts: text that is not plain needs a Shaper: " + p.text)
	}
	if s.err.Load() != nil {
		return new(shapedPiece)
	}
	shaped, err := s.library.recentlyShaped(p, f, rightToLeft)
	if err != nil {
		s.fail(err)
		return new(shapedPiece)
	}
	return shaped
}

func (s *Shaper) fail(err error) { s.err.CompareAndSwap(nil, &err) }

// Width is the width of text in ems. Widths add up wherever a line may break.
func (s *Shaper) Width(f Face, text string) float64 {
	if _, wide := wideIndex(text); wide { // wrapping asks for these one at a time
		if _, width := s.quickWidth(f, text); width > 0 {
			return float64(width) / Em
		}
	}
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
	for _, p := range s.pieces(text) {
		_, width := s.quickWidth(f, p.text)
		if width == 0 {
			width = s.shaped(f, p, false).width
		}
		total += width
	}
	return total
}

// Runs divides text of one direction into plain and shaped runs, in reading order. A space
// stays with shaped text before it. Right to left, everything is shaped, which mirrors brackets.
// Whatever Missing would report is left out. A run's slice of Glyphs is used again after its turn.
func (s *Shaper) Runs(f Face, text string, rightToLeft bool) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		if width, plain := f.plainWidth(text); plain && !rightToLeft {
			yield(Run{Text: text, Width: width})
			return
		}
		s.shapedRuns(f, text, rightToLeft, yield)
	}
}

var spaceGlyphs = func() (glyphs [Gothic + 1]Glyph) {
	for _, f := range Faces {
		glyphs[f] = Glyph{Rune: ' ', Width: f.advance(' ')}
	}
	return glyphs
}()

var glyphBuffers = sync.Pool{New: func() any { return new([]*Glyph) }}

// shapedRuns joins the pieces' runs where they are of one kind, with nothing left out between.
func (s *Shaper) shapedRuns(f Face, text string, rightToLeft bool, yield func(Run) bool) {
	buffer := glyphBuffers.Get().(*[]*Glyph)
	var start, end, width int // of the run under way
	glyphs := (*buffer)[:0]
	defer func() {
		*buffer = glyphs
		glyphBuffers.Put(buffer)
	}()
	flush := func() bool {
		run := Run{Text: text[start:end], Width: width}
		if len(glyphs) > 0 {
			run.Glyphs = glyphs
		}
		return start == end || yield(run)
	}
	for at, p := range s.pieces(text) {
		var runs []Run
		switch glyph, width := s.quickWidth(f, p.text); {
		case width == 0 || rightToLeft:
			runs = s.shaped(f, p, rightToLeft).runs
		case p.text == " " && len(glyphs) > 0: // a PDF would change its font twice for it
			runs = []Run{{p.text, width, []*Glyph{&spaceGlyphs[f]}}}
		case glyph == nil:
			runs = []Run{{Text: p.text, Width: width}}
		default:
			runs = []Run{{p.text, width, []*Glyph{glyph}}}
		}
		for i := range runs {
			run := &runs[i]
			if len(run.Text) < len(p.text) {
				at += strings.Index(text[at:], run.Text)
			}
			if at != end || (len(glyphs) == 0) != (run.Glyphs == nil) {
				if !flush() {
					return
				}
				start, width, glyphs = at, 0, glyphs[:0]
			}
			at += len(run.Text)
			end, width = at, width+run.Width
			if len(run.Glyphs) == 1 { // as most are, and this is much quicker than a copy
				glyphs = append(glyphs, run.Glyphs[0])
			} else {
				glyphs = append(glyphs, run.Glyphs...)
			}
		}
	}
	flush()
}
