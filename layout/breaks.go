package layout

import (
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"eidolon/fonts"
)

// A breakClass is one of the few classes of Unicode's line breaking that most text is made of.
type breakClass uint8

const (
	rare      breakClass = iota // left to the full rules
	space                       // or a line end
	glue                        // a no-break space
	bracket                     // an opening one: a line never ends after it
	stop                        // a line never starts with it, and ends after it only at a space
	letter                      // or a figure, of a script with spaces between its words
	mark                        // on such a letter
	hangul                      // Korean words are kept whole
	ideograph                   // a line may start before or after it
	wideStop                    // a line never starts with it, and may end after it
)

var asciiBreakClasses = func() (classes [utf8.RuneSelf]breakClass) {
	for class, signs := range map[breakClass]string{
		space: " \n", stop: ".,:;')", bracket: "(", letter: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
	} {
		for _, c := range signs {
			classes[c] = class
		}
	}
	return classes
}()

func breakClassOf(r rune) breakClass {
	in := func(from, to rune) bool { return from <= r && r <= to }
	switch {
	case r >= 0x3000:
		switch {
		case in(0x4E00, 0x9FFF):
			return ideograph
		case in('가', '힣'):
			return hangul
		case in('ぁ', 'ゖ') && isSmallKana(r), in('ァ', 'ヶ') && isSmallKana(r-'ァ'+'ぁ'), r == 'ー', in('、', '。'), r == '，':
			return wideStop
		case in('ぁ', 'ゖ'), in('ァ', 'ヺ'):
			return ideograph
		}
	case in(0xE01, 0xE30), in(0x620, 0x64A), in(0x5D0, 0x5EA), in(0x904, 0x939), in(0xC0, 0x2AF), in(0x386, 0x481),
		in(0x531, 0x556), in(0x561, 0x587), in(0x671, 0x6D3), in(0xE40, 0xE46), in(0x10D0, 0x10FA),
		in(0x1E00, 0x1EFF), r == '·':
		return letter
	case in(0xE31, 0xE3A), in(0xE47, 0xE4E), in(0x93E, 0x94D), in(0x900, 0x903), r == 0x93C, in(0x64B, 0x652),
		in(0x5B0, 0x5BC), in(0x300, 0x34E):
		return mark
	case r == fonts.NoBreakSpace:
		return glue
	}
	return rare
}

// isSmallKana takes a hiragana.
func isSmallKana(r rune) bool {
	return r <= 'ぉ' && r%2 == 1 || r == 'っ' || r == 'ゃ' || r == 'ゅ' || r == 'ょ' || r == 'ゎ' || r >= 'ゕ'
}

// appendLineBreaks fills an empty slice with the offsets at which a line may start, and then the
// text's length. They are Unicode's, but Korean words are kept whole and Thai is divided into words.
func appendLineBreaks(breaks []int, shaper *fonts.Shaper, text string) []int {
	breaks = quickBreaks(breaks, text)
	if thai := thaiBreaks(shaper, text); thai != nil {
		breaks = append(breaks, thai...)
		slices.Sort(breaks)
	}
	return breaks
}

// quickBreaks is unicodeBreaks, which it calls only for the stretches that have something
// rare in them. The full rules would take a fifth of a pack's time.
func quickBreaks(breaks []int, text string) []int {
	start, doubtful := 0, false  // of the stretch since the last break
	before, inked := space, rare // the last rune's class, and the last that was not a space's
	for i, r := range text {
		var class breakClass
		if r < utf8.RuneSelf {
			class = asciiBreakClasses[r]
		} else {
			class = breakClassOf(r)
		}
		if class == letter && before == letter {
			continue
		}
		if r == '+' && !doubtful && (before == space || before == glue) {
			class = letter // as in "Dex +2"
		}
		mayBreak, known := breakBetween(before, class)
		switch {
		case !known:
			doubtful = true
		case !mayBreak || i == 0:
		case !doubtful:
			breaks, start = append(breaks, i), i
		case !slices.Contains([]breakClass{rare, glue, bracket, stop}, inked): // these may hold on across spaces
			breaks, start, doubtful = unicodeBreaks(breaks, text, start, i), i, false
		}
		before = class
		if class == mark && !known {
			before = rare // it takes the class of what it is on
		}
		if class != space {
			inked = before
		}
	}
	if doubtful {
		return unicodeBreaks(breaks, text, start, len(text))
	}
	return append(breaks, len(text))
}

// breakBetween says whether a line may break between two runes, if their classes tell.
func breakBetween(before, after breakClass) (mayBreak, known bool) {
	if before == space {
		return true, after == letter || after == hangul || after == ideograph || after == bracket
	}
	switch after {
	case space:
		return false, before != bracket
	case stop, glue:
		return false, true
	case bracket:
		return false, before == glue
	case letter:
		return false, before == mark || before == stop || before == glue || before == bracket
	case mark:
		return false, before == letter || before == mark
	case hangul:
		return false, before == hangul
	case ideograph:
		return true, before == ideograph || before == wideStop
	case wideStop:
		return false, before == ideograph || before == wideStop
	}
	return false, false
}

var segmenters = sync.Pool{New: func() any { return new(segmenter.Segmenter) }}

// unicodeBreaks appends the breaks of the text between two offsets, and then the second.
func unicodeBreaks(breaks []int, text string, from, to int) []int {
	seg := segmenters.Get().(*segmenter.Segmenter)
	defer segmenters.Put(seg)
	_ = seg.InitWithString(text[from:to]) // fails only on bytes that the readers refuse
	for it := seg.LineIterator(); it.Next(); {
		line := it.Line()
		end := from + line.OffsetInBytes + line.LengthInBytes
		after, _ := utf8.DecodeRuneInString(text[end:to])
		if breakClassOf(after) != hangul || breakClassOf(line.Text[len(line.Text)-1]) != hangul {
			breaks = append(breaks, end)
		}
	}
	return breaks
}
