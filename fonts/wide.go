package fonts

import "sync/atomic"

// wideLetters holds the runes from firstWide to U+FFFF that have been shaped alone, by weight and code
// point. Chinese, Japanese or Korean text has thousands of different ones, and only so dense a table
// stays in a processor's cache.
type wideLetters struct {
	widths [2][0x10000 - firstWide]atomic.Int32 // 0 until the glyph is stored
	glyphs [2][0x10000 - firstWide]atomic.Pointer[Glyph]
}

const firstWide = 0x3000

// wideIndex reports false unless text is a single rune from firstWide to U+FFFF.
func wideIndex(text string) (int, bool) {
	if len(text) != 3 || text[0] < 0xE3 || text[0] > 0xEF || text[1]>>6 != 2 || text[2]>>6 != 2 {
		return 0, false
	}
	return (int(text[0]&15)<<12 | int(text[1]&63)<<6 | int(text[2]&63)) - firstWide, true
}

func (f Face) weight() int {
	if f.bold() {
		return 1
	}
	return 0
}

// get returns a letter's glyph and width, or 0 for the width if text is not such a letter.
func (w *wideLetters) get(f Face, text string) (*Glyph, int) {
	i, ok := wideIndex(text)
	if !ok || w == nil {
		return nil, 0
	}
	width := w.widths[f.weight()][i].Load()
	return w.glyphs[f.weight()][i].Load(), int(width)
}

// putWide stores text that was shaped left to right, if it is such a letter.
func (l *Library) putWide(f Face, text string, s *shapedPiece) {
	i, ok := wideIndex(text)
	// With added fonts, Missing has more to check than that one weight was shaped.
	if !ok || len(s.runs) != 1 || len(l.added) > 0 {
		return
	}
	w := loadOrNew(&l.wide)
	w.glyphs[f.weight()][i].Store(s.runs[0].Glyphs[0])
	w.widths[f.weight()][i].Store(int32(s.width))
}

// loadOrNew makes a table on its first use.
func loadOrNew[T any](p *atomic.Pointer[T]) *T {
	if p.Load() == nil {
		p.CompareAndSwap(nil, new(T))
	}
	return p.Load()
}
