package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"eidolon/fonts"
)

// thaiBreaks lists the offsets between the words of any Thai in the text. Thai
// is written without spaces.
func thaiBreaks(shaper *fonts.Shaper, text string) []int {
	var breaks []int
	for done := 0; ; {
		start := strings.IndexFunc(text[done:], fonts.IsThai)
		if start < 0 {
			return breaks
		}
		start += done
		done = len(text) - len(strings.TrimLeftFunc(text[start:], fonts.IsThai))
		for _, at := range thaiWordStarts(shaper.ThaiWords(), text[start:done]) {
			breaks = append(breaks, start+at)
		}
	}
}

// thaiWordStarts reads a phrase as the fewest words, leaving as few letters as
// it can outside any. Those stay with the word before them.
func thaiWordStarts(dictionary []string, phrase string) []int {
	const letter, unknownCost = len("ก"), 100
	// best[i] is the cheapest way to read the phrase from letter i on.
	best := make([]struct{ cost, length int }, len(phrase)/letter+1)
	for i := len(best) - 2; i >= 0; i-- {
		best[i].cost = best[i+1].cost + unknownCost
		if !mayStartThaiWord(phrase, i*letter) {
			continue
		}
		words := dictionary
		for n := 1; i+n < len(best); n++ {
			prefix := phrase[i*letter : (i+n)*letter]
			at, found := slices.BinarySearch(words, prefix)
			words = words[at:]
			if len(words) == 0 || !strings.HasPrefix(words[0], prefix) {
				break
			}
			if found && best[i+n].cost+1 <= best[i].cost {
				best[i].cost, best[i].length = best[i+n].cost+1, n
			}
		}
	}
	var starts []int
	for i := 0; i < len(best)-1; i += max(best[i].length, 1) {
		if i > 0 && best[i].length > 0 {
			starts = append(starts, i*letter)
		}
	}
	return starts
}

// mayStartThaiWord is false where a vowel or a mark would be parted from its consonant.
func mayStartThaiWord(phrase string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(phrase[:at])
	after, _ := utf8.DecodeRuneInString(phrase[at:])
	return !strings.ContainsRune("เแโใไ", before) && !strings.ContainsRune("ะาำๅๆฯ", after) && !unicode.IsMark(after)
}
