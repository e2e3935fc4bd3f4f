package fonts

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"

	"eidolon/fonts/memo"
)

// A word is text with no space in it, set in a face.
type word struct {
	runs    []Run
	missing []rune
}

type wordKey struct {
	text        string
	face        Face
	rightToLeft bool
}

var shaped = memo.Table[wordKey, word]{Limit: 24 << 20}

// forget drops all that was worked out from the fonts.
func forget() {
	shaped.Clear()
	widths.Clear()
	clusters.Clear()
}

func (f Face) word(text string, rightToLeft bool) word {
	if text == "\n" {
		return word{}
	}
	// The glyph check, each face and both directions share a word that they would set alike.
	if !strings.ContainsFunc(text, mayBeOwn) {
		f = f.sans()
		rightToLeft = rightToLeft && strings.ContainsFunc(text, takesDirection)
	} else if width, plain := f.plainWidth(text); plain && !rightToLeft {
		return word{runs: []Run{{Text: text, Width: width}}}
	}
	if w, ok := shaped.Get(wordKey{text, f, rightToLeft}); ok {
		return w
	}
	text = strings.Clone(text)
	var w word
	parts := f.parts(text, rightToLeft)
	if len(parts) == 1 {
		w = parts[0].shape(f, rightToLeft)
	} else {
		w.runs = make([]Run, 0, len(parts))
		for _, p := range parts {
			part := f.word(p.text, rightToLeft)
			w.runs, w.missing = append(w.runs, part.runs...), append(w.missing, part.missing...)
		}
	}
	shaped.Put(wordKey{text, f, rightToLeft}, w, len(text)+w.size())
	return w
}

// takesDirection reports whether r goes the way of the text around it.
func takesDirection(r rune) bool {
	strong, _ := Direction(r)
	return !strong
}

// size is roughly the bytes that the word keeps in memory, besides the letters
// that it shares with others.
func (w word) size() int {
	size := 4 * len(w.missing)
	for _, run := range w.runs {
		size += 48 + 8*len(run.Letters)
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
func (f Face) parts(text string, rightToLeft bool) []part {
	var parts []part
	start, end := 0, 0
	add := func(letter string, from *source) {
		p, last := part{letter, from, joiningScript(letter)}, len(parts)-1
		if last >= 0 && from != nil && p.script != 0 && parts[last].source == from && parts[last].script == p.script {
			end += len(letter)
			parts[last].text = text[start:end]
			return
		}
		parts, start, end = append(parts, p), end, end+len(letter)
	}
	for _, letter := range Graphemes(text) {
		if f.Plain(letter) && !rightToLeft {
			add(letter, nil)
		} else if from := f.sourceFor(letter); from != nil {
			add(letter, from)
		} else {
			// No font has it whole, so take each code point from where it can be had.
			for letter != "" {
				_, size := utf8.DecodeRuneInString(letter)
				add(letter[:size], f.sourceFor(letter[:size]))
				letter = letter[size:]
			}
		}
	}
	return parts
}

// Graphemes divides text into letters as a reader sees them, each with its
// marks. A byte that is not UTF-8 is a letter by itself.
func Graphemes(text string) []string {
	seg := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(seg)
	seg.Init([]rune(text))
	var letters []string
	end := 0
	for it := seg.GraphemeIterator(); it.Next(); {
		for range it.Grapheme().Text {
			_, size := utf8.DecodeRuneInString(text[end:])
			end += size
		}
		// go-text parts a joined emoji that comes straight after another emoji.
		if next, _ := utf8.DecodeRuneInString(text[end:]); !strings.HasSuffix(text[:end], "\u200D") || !unicode.IsSymbol(next) || end == len(text) {
			letters, text, end = append(letters, text[:end]), text[end:], 0
		}
	}
	return letters
}

// apart are the scripts whose letters keep their shape whatever is beside them.
var apart = []language.Script{
	language.Common, language.Inherited, language.Unknown, language.Latin, language.Greek, language.Cyrillic,
	language.Han, language.Hiragana, language.Katakana, language.Bopomofo, language.Hangul, language.Yi,
}

// A tatweel lengthens an Arabic join, but Unicode gives it no script.
const tatweel = '\u0640'

// joiningScript is the script of a letter that must be shaped with its
// neighbours, or 0.
func joiningScript(letter string) language.Script {
	r, _ := utf8.DecodeRuneInString(letter)
	script := language.LookupScript(r)
	switch {
	case r == tatweel:
		return language.Arabic
	case slices.Contains(apart, script) || !unicode.In(r, unicode.L, unicode.M):
		return 0
	}
	return script
}
