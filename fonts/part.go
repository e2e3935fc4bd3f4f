package fonts

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
)

// A part is what is shaped in one go: letters that may join, or one that
// stands alone with its marks.
type part struct {
	text   string
	source *source         // nil if the text is plain, or no font has it
	script language.Script // 0 if it stands alone
}

var segmenters = sync.Pool{New: func() any { return new(segmenter.Segmenter) }}

// parts divides text wherever the font or the script changes.
func (l *Library) parts(f Face, text string, rightToLeft bool) ([]part, error) {
	var parts []part
	start, end := 0, 0
	add := func(next string, from *source) {
		p, last := part{next, from, joiningScript(next)}, len(parts)-1
		if last >= 0 && from != nil && p.script != 0 && parts[last].source == from && parts[last].script == p.script {
			end += len(next)
			parts[last].text = text[start:end]
			return
		}
		parts, start, end = append(parts, p), end, end+len(next)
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
		for _, lone := range strings.Split(grapheme, "") {
			from, err := l.sourceFor(f, lone)
			if err != nil {
				return nil, err
			}
			add(lone, from)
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

// nonJoiningScripts are the scripts whose letters keep their shape whatever is beside them.
var nonJoiningScripts = []language.Script{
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
	case slices.Contains(nonJoiningScripts, script) || !unicode.In(r, unicode.L, unicode.M):
		return 0
	}
	return script
}
