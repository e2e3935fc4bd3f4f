package games

import (
	"slices"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/layout/sheet"
)

func TestBlankCoversHaveSeatsAndOpposition(t *testing.T) {
	for _, game := range All {
		for players, seats := range map[int]int{1: 6, 7: 7, 8: 8, 500: 8} {
			for i := range 4 {
				o := sheet.Options{Fonts: library, Paper: layout.Papers[i%2], LargePrint: i > 1}
				o.Event = strings.Repeat("Moot ", min(5*players, 40))
				laid := game.BlankCover(players, o)
				fitToPrint(t, laid, o)
				printed := strings.ToLower(printedLetters(laid, o))
				if !o.LargePrint {
					printed = strings.ToLower(printedLetters(sheet.Pages{Pages: laid.Pages[:1]}, o))
				}
				if n := strings.Count(printed, "player"); n < seats || n > seats && !o.LargePrint {
					t.Errorf("%s has %d seats for %d players", game.Name, n, players)
				}
				for _, label := range slices.Concat(game.Opposition().Figures, game.Opposition().Lines) {
					if n := strings.Count(printed, strings.ToLower(letters(label))); n < 2 {
						t.Errorf("%s on %s has %q %d times", game.Name, o.Paper.Name, label, n)
					}
				}
				if !o.LargePrint && len(laid.Pages) != 2 {
					t.Errorf("%s has %d pages", game.Name, len(laid.Pages))
				}
			}
		}
	}
}
