package fonts

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// A source is a font that shaped letters come from.
type source struct {
	path  string  // among the embedded files; empty for an added font
	bold  bool    // or too dense to thicken
	scale float64 // to sit well beside the sheet's faces; 0 for none
	lazy  bool    // so large that its outlines are read one at a time

	opened sync.Once
	font   *font.Font
	glyf   *glyfTable // if lazy

	mu     sync.Mutex // go-text's faces and buffers are for one goroutine
	shaper *harfbuzz.Font
	buffer *harfbuzz.Buffer
	fault  error // the first thing that it failed to draw
}

// A family is a font's regular and bold.
type family [2]source

var (
	// own has the faces' whole files, for rare letters and marks.
	own = [...]source{
		Sans:      {path: "faces/FiraSansCondensed-Regular.ttf"},
		SansBold:  {path: "faces/FiraSansCondensed-SemiBold.ttf", bold: true},
		Serif:     {path: "faces/Alegreya-Regular.ttf"},
		SerifBold: {path: "faces/Alegreya-Bold.ttf", bold: true},
		Gothic:    {path: "faces/GrenzeGotisch-Medium.ttf"},
	}
	arabic = family{
		{path: "fallback/NotoSansArabic-Regular.ttf", scale: .92},
		{path: "fallback/NotoSansArabic-Bold.ttf", scale: .92, bold: true},
	}
	hebrew = family{
		{path: "fallback/NotoSansHebrew-Regular.ttf", scale: .92},
		{path: "fallback/NotoSansHebrew-Bold.ttf", scale: .92, bold: true},
	}
	devanagari = family{
		{path: "fallback/NotoSansDevanagari-Regular.ttf", scale: .92},
		{path: "fallback/NotoSansDevanagari-Bold.ttf", scale: .92, bold: true},
	}
	thai = family{
		{path: "fallback/NotoSansThai-Regular.ttf", scale: .92},
		{path: "fallback/NotoSansThai-Bold.ttf", scale: .92, bold: true},
	}
	cjk     = source{path: "fallback/wqy-microhei.ttc", scale: .92, lazy: true}
	symbols = source{path: "fallback/DejaVuSans.ttf", scale: .92}
	emoji   = source{path: "fallback/NotoEmoji-Regular.ttf", scale: .8, bold: true}
)

func (fam *family) matching(f Face) *source {
	if f.bold() {
		return &fam[1]
	}
	return &fam[0]
}

// sourceFor finds the best font that has the whole of a letter, or nil.
func (f Face) sourceFor(letter string) *source {
	has := func(s *source) bool { return s != nil && s.has(letter) }
	if strings.ContainsFunc(letter, func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }) {
		return nil
	}
	home := f.home(letter)
	if home == &own[f] && has(home) {
		return home
	}
	for _, sameWeight := range []bool{true, false} {
		for _, s := range addedSources() {
			if (s.bold == f.bold()) == sameWeight && has(s) {
				return s
			}
		}
	}
	// What a private-use code means is up to the user's own font.
	if strings.ContainsFunc(letter, func(r rune) bool { return unicode.Is(unicode.Co, r) }) {
		return nil
	}
	rest := []*source{
		home, &own[f.sans()], &symbols, &emoji, &own[Serif],
		arabic.matching(f), hebrew.matching(f), devanagari.matching(f), thai.matching(f), &cjk,
	}
	if i := slices.IndexFunc(rest, has); i >= 0 {
		return rest[i]
	}
	return nil
}

// mayBeOwn is false for the letters that no face sets from its own file first.
// Every face of one weight prints those alike.
func mayBeOwn(r rune) bool { return r < 0x530 || 0x1D00 <= r && r < 0x2E80 }

// home is the font made for a letter's part of Unicode. Asking it first leaves
// the others unopened.
func (f Face) home(letter string) *source {
	const asEmoji = "\uFE0F\u20E3" // the emoji selector and the keycap
	r, _ := utf8.DecodeRuneInString(letter)
	in := func(from, to rune) bool { return from <= r && r <= to }
	switch {
	case in(0x1F000, 0x1FAFF) || strings.ContainsAny(letter, asEmoji):
		return &emoji
	case r < 0x530 || in(0x1D00, 0x214F) || f.Plain(letter):
		return &own[f]
	case in(0x590, 0x5FF) || in(0xFB1D, 0xFB4F):
		return hebrew.matching(f)
	case in(0x600, 0x8FF) || in(0xFB50, 0xFDFF) || in(0xFE70, 0xFEFF):
		return arabic.matching(f)
	case in(0x900, 0x97F):
		return devanagari.matching(f)
	case in(0xE00, 0xE7F):
		return thai.matching(f)
	case in(0x2E80, 0xD7FF) || in(0xF900, 0xFAFF) || in(0xFE30, 0xFE6F) || in(0xFF00, 0xFFEF):
		return &cjk
	}
	return &symbols
}

func (s *source) has(letter string) bool {
	s.opened.Do(s.open)
	// A damaged character map may panic; shaping then says so.
	lacks := false
	_ = guarded(func() {
		lacks = strings.ContainsFunc(letter, func(r rune) bool {
			glyph, _ := s.font.NominalGlyph(r)
			return glyph == 0 && !unseen(r)
		})
	})
	return !lacks
}

// open reads an embedded font, or the first of a collection.
func (s *source) open() {
	if s.font != nil {
		return
	}
	file, err := files.Open(s.path)
	if err != nil {
		panic(err)
	}
	loaders, err := opentype.NewLoaders(file.(font.Resource))
	if err == nil && s.lazy {
		s.font, s.glyf, err = openLazily(loaders[0])
	} else if err == nil {
		s.font, err = font.NewFont(loaders[0])
	}
	if err != nil {
		panic(err)
	}
}
