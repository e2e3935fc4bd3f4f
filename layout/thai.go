package layout

import (
	"strings"
	"sync"

	"eidolon/fonts"
	"eidolon/fonts/cache"
)

// thaiBreaks lists the offsets between the words of any Thai in the text. Thai
// is written without spaces.
func thaiBreaks(shaper *fonts.Shaper, text string) []int {
	const thaiFirstByte = 0xE0 // in UTF-8
	if strings.IndexByte(text, thaiFirstByte) < 0 {
		return nil
	}
	breaks, ok := thaiCache.Get(text)
	if ok {
		return breaks
	}
	for done := 0; ; {
		start := strings.IndexFunc(text[done:], fonts.IsThai)
		if start < 0 {
			break
		}
		start += done
		done = len(text) - len(strings.TrimLeftFunc(text[start:], fonts.IsThai))
		breaks = appendThaiWordStarts(breaks, shaper.ThaiWords(), text[start:done], start)
	}
	if breaks != nil && shaper.Err() == nil { // else some had no dictionary
		thaiCache.Put(strings.Clone(text), breaks, len(text)+8*cap(breaks))
	}
	return breaks
}

// thaiCache depends on no font, so all runs share it.
var thaiCache = cache.Map[string, []int]{Limit: 4 << 20}

// A reading is a way to divide the rest of a phrase. length counts the letters of its first word, or is 0.
type reading struct{ cost, length int32 }

var readingBuffers = sync.Pool{New: func() any { return new([]reading) }}

// appendThaiWordStarts reads a phrase as the fewest words, leaving as few letters as
// it can outside any. Those stay with the word before them. The phrase is at offset.
func appendThaiWordStarts(starts []int, dictionary *fonts.ThaiDictionary, phrase string, offset int) []int {
	const letter, unknownCost = len("ก"), 100
	// best[i] is the cheapest way to read the phrase from letter i on.
	buffer := readingBuffers.Get().(*[]reading)
	defer readingBuffers.Put(buffer)
	*buffer = append((*buffer)[:0], make([]reading, len(phrase)/letter+1)...)
	best := *buffer
	for i := len(best) - 2; i >= 0; i-- {
		best[i].cost = best[i+1].cost + unknownCost
		if !mayStartThaiWord(phrase, i*letter) {
			continue
		}
		for n := range dictionary.WordsAtStart(phrase[i*letter:]) {
			if best[i+n].cost+1 <= best[i].cost {
				best[i].cost, best[i].length = best[i+n].cost+1, int32(n)
			}
		}
	}
	for i := 0; i < len(best)-1; i += max(int(best[i].length), 1) {
		if i > 0 && best[i].length > 0 {
			starts = append(starts, offset+i*letter)
		}
	}
	return starts
}

// mayStartThaiWord is false where a vowel or a mark would be parted from its consonant.
func mayStartThaiWord(phrase string, at int) bool {
	leads := func(letter string) bool { return letter[1] == "เ"[1] && letter[2] <= "ไ"[2] } // a vowel written first
	consonant := phrase[at+1] == "ฮ"[1] && phrase[at+2] <= "ฮ"[2]
	return (consonant || leads(phrase[at:])) && (at == 0 || !leads(phrase[at-len("ก"):]))
}
