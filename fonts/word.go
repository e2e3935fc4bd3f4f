package fonts

import (
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
)

// A word is a piece of text that is shaped apart from its neighbours: see words.
type word struct {
	width   int
	runs    []Run
	missing []rune
}

type textKey struct {
	text        string
	face        Face
	rightToLeft bool
}

// word shapes one word, or finds it in the cache. An error is never cached.
func (l *Library) word(f Face, text string, rightToLeft bool) (*word, error) {
	if l == nil {
		return nil, errNoLibrary
	}
	// All faces of one weight, and both directions, share a word that they would set alike.
	if !strings.ContainsFunc(text, mayBeOwn) {
		f = f.sans()
		rightToLeft = rightToLeft && strings.ContainsFunc(text, takesDirection)
	}
	if w, ok := l.words.Get(textKey{text, f, rightToLeft}); ok {
		return w, nil
	}
	text = strings.Clone(text)
	w, err := l.shapeWord(f, text, rightToLeft)
	if err == nil {
		l.words.Put(textKey{text, f, rightToLeft}, w, len(text)+w.size())
	}
	return w, err
}

func (l *Library) shapeWord(f Face, text string, rightToLeft bool) (*word, error) {
	if width, plain := f.plainWidth(text); plain && !rightToLeft {
		return &word{width: width, runs: []Run{{Text: text, Width: width}}}, nil
	}
	parts, err := l.parts(f, text, rightToLeft)
	if err != nil {
		return nil, err
	}
	if len(parts) == 1 {
		return l.shapePart(parts[0], f, rightToLeft)
	}
	w := &word{runs: make([]Run, 0, len(parts))}
	for _, p := range parts {
		shaped, err := l.word(f, p.text, rightToLeft)
		if err != nil {
			return nil, err
		}
		w.width += shaped.width
		w.runs, w.missing = append(w.runs, shaped.runs...), append(w.missing, shaped.missing...)
	}
	return w, nil
}

// words yields each word, and each space by itself. It drops line ends.
func words(s string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for s != "" {
			end := max(wordEnd(s), 1)
			if s[0] != '\n' && !yield(s[:end]) {
				return
			}
			s = s[end:]
		}
	}
}

// wordEnd finds the first space or line end. In scripts written without spaces
// it stops at the end of a syllable, or each line would be a new word to shape.
func wordEnd(s string) int {
	var before rune
	for i, r := range s {
		if r == ' ' || r == '\n' ||
			r >= 'ก' && (standsAlone(r) && standsAlone(before) || startsThaiSyllable(r) && IsThai(before)) {
			return i
		}
		before = r
	}
	return len(s)
}

// standsAlone reports whether r is a Chinese, Japanese or Korean character or
// stop that never joins another.
func standsAlone(r rune) bool {
	return r >= 0x3000 && (0x3400 <= r && r <= 0x9FFF || '가' <= r && r <= '힣' || r <= '〩' ||
		'ぁ' <= r && r <= 'ゖ' || 'ァ' <= r && r <= 'ヿ' || '！' <= r && r <= '～')
}

// IsThai reports whether r is a Thai letter or mark.
func IsThai(r rune) bool { return 'ก' <= r && r <= '๎' && r != '฿' }

// startsThaiSyllable reports whether r is a consonant, or a vowel written before one.
func startsThaiSyllable(r rune) bool { return 'ก' <= r && r <= 'ฮ' || 'เ' <= r && r <= 'ไ' }

// takesDirection reports whether r goes the way of the text around it.
func takesDirection(r rune) bool {
	strong, _ := Direction(r)
	return !strong
}

// size is roughly the bytes that the word keeps in memory, besides the glyphs
// that it shares with others.
func (w *word) size() int {
	size := 64 + 4*len(w.missing)
	for _, run := range w.runs {
		size += 48 + 8*len(run.Glyphs)
	}
	return size
}

// A part is what is shaped in one go: letters that may join, or one that
// stands alone with its marks.
type part struct {
	text   string
	source *source         // nil if the text is plain, or no font has it
	script language.Script // 0 if it stands alone
}

var segmenters = sync.Pool{New: func() any { return new(segmenter.Segmenter) }}

// parts divides a word wherever the font or the script changes.
func (l *Library) parts(f Face, text string, rightToLeft bool) ([]part, error) {
	var parts []part
	start, end := 0, 0
	add := func(piece string, from *source) {
		p, last := part{piece, from, joiningScript(piece)}, len(parts)-1
		if last >= 0 && from != nil && p.script != 0 && parts[last].source == from && parts[last].script == p.script {
			end += len(piece)
			parts[last].text = text[start:end]
			return
		}
		parts, start, end = append(parts, p), end, end+len(piece)
	}
	for _, grapheme := range Graphemes(text) {
		if f.Plain(grapheme) && !rightToLeft {
			add(grapheme, nil)
			continue
		}
		from, err := l.sourceFor(f, grapheme)
		if err != nil {
			return nil, err
		}
		if from != nil {
			add(grapheme, from)
			continue
		}
		// No font has all of it, so each rune comes from the font that has that.
		for _, piece := range strings.Split(grapheme, "") {
			from, err := l.sourceFor(f, piece)
			if err != nil {
				return nil, err
			}
			add(piece, from)
		}
	}
	return parts, nil
}

// Graphemes divides text into letters as a reader sees them, each with its
// marks. A byte that is not UTF-8 is one by itself.
func Graphemes(text string) []string {
	seg := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(seg)
	seg.Init([]rune(text))
	var graphemes []string
	end := 0
	for it := seg.GraphemeIterator(); it.Next(); {
		for range it.Grapheme().Text {
			_, size := utf8.DecodeRuneInString(text[end:])
			end += size
		}
		// go-text parts a joined emoji that comes straight after another emoji.
		next, _ := utf8.DecodeRuneInString(text[end:])
		if !strings.HasSuffix(text[:end], "\u200D") || !unicode.IsSymbol(next) || end == len(text) {
			graphemes, text, end = append(graphemes, text[:end]), text[end:], 0
		}
	}
	return graphemes
}

// nonJoining are the scripts whose letters keep their shape whatever is beside them.
var nonJoining = []language.Script{
	language.Common, language.Inherited, language.Unknown, language.Latin, language.Greek, language.Cyrillic,
	language.Han, language.Hiragana, language.Katakana, language.Bopomofo, language.Hangul, language.Yi,
}

// A tatweel lengthens an Arabic join, but Unicode gives it no script.
const tatweel = '\u0640'

// joiningScript is the script of a letter that must be shaped with its
// neighbours, or 0.
func joiningScript(grapheme string) language.Script {
	r, _ := utf8.DecodeRuneInString(grapheme)
	script := language.LookupScript(r)
	switch {
	case r == tatweel:
		return language.Arabic
	case slices.Contains(nonJoining, script) || !unicode.In(r, unicode.L, unicode.M):
		return 0
	}
	return script
}
