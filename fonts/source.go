package fonts

import (
	"bytes"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// A source is one whole font.
type source struct {
	path  string  // in package fontfiles; empty for an added font
	data  []byte  // the file, if this package embeds it
	bold  bool    // or too dense to thicken
	scale float64 // 0 for none
	lazy  bool    // so large that its outlines are read one at a time

	opened atomic.Bool // font and glyf are set
	font   *font.Font
	glyf   *glyfTable // if lazy

	mu       sync.Mutex // for opening, and because go-text's faces and buffers are for one goroutine
	harfbuzz *harfbuzz.Font
	buffer   *harfbuzz.Buffer
}

// A family is a font's regular and bold.
type family [2]source

func (fam *family) matching(f Face) *source {
	if f.bold() {
		return &fam[1]
	}
	return &fam[0]
}

// sourceFor finds the best font that has every rune of a grapheme, or nil. A font
// that cannot be loaded is an error: passing over it would change the page.
func (l *Library) sourceFor(f Face, grapheme string) (*source, error) {
	if strings.ContainsFunc(grapheme, func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }) {
		return nil, nil
	}
	home := l.home(f, grapheme)
	candidates := make([]*source, 0, 16)
	if home == &l.faces[f] {
		candidates = append(candidates, home)
	}
	for _, sameWeight := range []bool{true, false} {
		for _, s := range l.added {
			if (s.bold == f.bold()) == sameWeight {
				candidates = append(candidates, s)
			}
		}
	}
	// What a private-use code means is up to the user's own font.
	if !strings.ContainsFunc(grapheme, func(r rune) bool { return unicode.Is(unicode.Co, r) }) {
		candidates = append(candidates, home, &l.faces[f.sans()], &l.symbols, &l.emoji, &l.faces[Serif],
			l.arabic.matching(f), l.hebrew.matching(f), l.devanagari.matching(f), l.thai.matching(f), &l.cjk)
	}
	for _, s := range candidates {
		if err := l.open(s); err != nil {
			return nil, err
		}
		if s.has(grapheme) {
			return s, nil
		}
	}
	return nil, nil
}

// mayBeOwn is false for the runes that no face sets from its own file first.
// Every face of one weight prints those alike.
func mayBeOwn(r rune) bool { return r < 0x530 || 0x1D00 <= r && r < 0x2E80 }

// mayStartOwn reports whether a rune that mayBeOwn can start with this byte in UTF-8.
func mayStartOwn(b byte) bool { return b < 0xD5 || b == 0xE1 || b == 0xE2 }

// home is the font made for a grapheme's block of Unicode. Asking it first leaves
// the others unopened.
func (l *Library) home(f Face, grapheme string) *source {
	const asEmoji = "\uFE0F\u20E3" // the emoji selector and the keycap
	r, _ := utf8.DecodeRuneInString(grapheme)
	in := func(from, to rune) bool { return from <= r && r <= to }
	switch {
	case in(0x1F000, 0x1FAFF) || strings.ContainsAny(grapheme, asEmoji):
		return &l.emoji
	case strings.ContainsRune(sheetSigns, r) && len(grapheme) == utf8.RuneLen(r):
		return &l.signs
	case r < 0x530 || in(0x1D00, 0x214F) || f.Plain(grapheme):
		return &l.faces[f]
	case in(0x590, 0x5FF) || in(0xFB1D, 0xFB4F):
		return l.hebrew.matching(f)
	case in(0x600, 0x8FF) || in(0xFB50, 0xFDFF) || in(0xFE70, 0xFEFF):
		return l.arabic.matching(f)
	case in(0x900, 0x97F):
		return l.devanagari.matching(f)
	case in(0xE00, 0xE7F):
		return l.thai.matching(f)
	case in(0x2E80, 0xD7FF) || in(0xF900, 0xFAFF) || in(0xFE30, 0xFE6F) || in(0xFF00, 0xFFEF):
		return &l.cjk
	}
	return &l.symbols
}

// has reports whether an open font has a glyph for every visible rune of text.
func (s *source) has(text string) bool {
	lacks := false
	// A damaged character map may panic; shaping then reports it.
	_ = catchPanic(func() error {
		lacks = strings.ContainsFunc(text, func(r rune) bool {
			glyph, _ := s.font.NominalGlyph(r)
			return glyph == 0 && !ignorable(r)
		})
		return nil
	})
	return !lacks
}

// open loads a built-in font, unless it is open. A failure leaves no trace.
func (l *Library) open(s *source) error {
	if s.opened.Load() {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.opened.Load() {
		return nil
	}
	data := s.data
	if data == nil {
		var err error
		data, err = l.read(s.path)
		if err != nil {
			return &LoadError{s.path, err}
		}
	}
	if err := catchPanic(func() error { return s.parse(data) }); err != nil {
		return &LoadError{s.path, err}
	}
	s.opened.Store(true)
	return nil
}

// parse reads a font, or the first of a collection.
func (s *source) parse(data []byte) error {
	if err := checkFile(data); err != nil {
		return err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err == nil && s.lazy {
		s.font, s.glyf, err = openLazily(loaders[0])
	} else if err == nil {
		s.font, err = font.NewFont(loaders[0])
	}
	return err
}
