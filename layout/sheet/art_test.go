package sheet

import (
	"testing"

	"eidolon/layout"
)

func TestArtIsDrawnOnceForEachVariant(t *testing.T) {
	s := new(Game).newSheet(Options{Paper: layout.Letter})
	s.newPage()
	variants := [][]int{nil, {0}, {0, 0}, {1, 2, 3}, {1, 2, 3, 4}, {1, 2, 3, 5}, {1, 2, 3, 4, -300}, {1, 2, 3, 4, 300}}
	drawn := 0
	for range 2 {
		for _, variant := range variants {
			s.Art("test", func(*layout.Drawing) { drawn++ }, variant...)
		}
	}
	if drawn != len(variants) {
		t.Errorf("%d variants were drawn %d times", len(variants), drawn)
	}
}
