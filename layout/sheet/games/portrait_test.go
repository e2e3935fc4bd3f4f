package games

import (
	"math"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/portrait"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

const pointsPerMM = 72 / 25.4

// picturesIn wants each picture inside the margins, unstretched, and clear of all text.
func picturesIn(t *testing.T, laid sheet.Pages, o sheet.Options) (all []layout.Picture) {
	t.Helper()
	for _, page := range laid.Pages {
		for _, p := range page.Pictures {
			if p.X < 0 || p.Y < 0 || p.Right() > o.Paper.W() || p.Bottom() > o.Paper.H() ||
				math.Abs(p.W*portrait.Height-p.H*portrait.Width) > .01 || portrait.Height*72/p.H < 299.9 {
				t.Errorf("a picture is at %v", p.Rect)
			}
			for _, text := range page.AllTexts() {
				if text.Y > p.Y && text.Y-.7*text.Size < p.Bottom() && text.X < p.Right() &&
					text.X+text.Width(page.Shaper) > p.X {
					t.Errorf("%q lies over a picture", text.Text)
				}
			}
		}
		all = append(all, page.Pictures...)
	}
	return all
}

// ownText lists by page the lines of text that are not shared art.
func ownText(laid sheet.Pages) (spans [][]layout.Span) {
	for _, page := range laid.Pages {
		var own []layout.Span
		for _, text := range page.Texts {
			own = append(own, text.Span)
		}
		spans = append(spans, own)
	}
	return spans
}

func TestAPortraitTakesNoRoomFromAnyText(t *testing.T) {
	for _, game := range All {
		for seed := range uint64(40) {
			_, c := invent(game, seed)
			o := sheet.Options{
				Fonts: library, Paper: layout.Papers[seed%2], HouseRules: seed%5 == 0, LargePrint: seed%3 == 2,
				Event: strings.Repeat("Moot ", int(seed)),
			}
			c.Base().Portrait = "missing.jpg"
			without := game.Lay(c, o)
			c.Base().Portrait = rules.Picture(face())
			with := game.Lay(c, o)
			if !slices.EqualFunc(ownText(with), ownText(without), slices.Equal) {
				t.Errorf("%s %d: the portrait has changed the text", game.Name, seed)
			}
			pictures := picturesIn(t, with, o)
			if len(pictures) != 1 || pictures[0].H < 25*pointsPerMM || picturesIn(t, without, o) != nil {
				t.Errorf("%s %d: there are %d pictures, or it is too small", game.Name, seed, len(pictures))
			}
		}
	}
}

func TestEveryCardHasItsPortraitOnAsManyPages(t *testing.T) {
	for _, game := range All {
		var with, without []sheet.Seated
		for seed := range uint64(11) {
			_, plain := invent(game, seed)
			_, pictured := invent(game, seed)
			plain.Base().Portrait, pictured.Base().Portrait = "", rules.Picture(face())
			with = append(with, sheet.Seated{Game: game, Character: pictured})
			without = append(without, sheet.Seated{Game: game, Character: plain})
			o := sheet.Options{Fonts: library, Paper: layout.Papers[seed%2]}
			cover := sheet.Seating{Seated: with}.Cover(o)
			fitToPrint(t, cover, o)
			pictures := picturesIn(t, cover, o)
			if len(pictures) != len(with) || len(cover.Pages) != len(sheet.Seating{Seated: without}.Cover(o).Pages) {
				t.Fatalf("%s: %d cards have %d pictures on %d pages", game.Name, len(with), len(pictures), len(cover.Pages))
			}
			if frame := pictures[0].H / (1 - 2*sheet.FrameBorder); frame < 25*pointsPerMM {
				t.Errorf("%s: %d cards have frames of %.1f mm", game.Name, len(with), frame/pointsPerMM)
			}
		}
	}
}
