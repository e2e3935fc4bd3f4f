package fonts

import (
	"slices"
	"strings"
	"testing"

	"eidolon/fonts/fontfiles"
)

func TestTheThaiDictionaryFindsJustTheWordsOfItsFile(t *testing.T) {
	list, _ := fontfiles.Read(thaiWordsPath)
	words := strings.Fields(string(list))
	if !slices.IsSorted(words) || len(words) < 26_000 {
		t.Fatalf("the file's %d words are too few, or out of order", len(words))
	}
	for i, word := range words {
		phrase := []rune(word + words[i/2])
		var want []int
		for n := 1; n <= len(phrase); n++ {
			if _, found := slices.BinarySearch(words, string(phrase[:n])); found {
				want = append(want, n)
			}
		}
		if got := slices.Collect(shaper.ThaiWords().WordsAtStart(string(phrase))); !slices.Equal(got, want) {
			t.Fatalf("%s starts with words of %v letters, want %v", string(phrase), got, want)
		}
	}
}
