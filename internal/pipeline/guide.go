package pipeline

import (
	"io"

	"eidolon/layout/sheet"
	"eidolon/render/pdf"
)

// Guides writes the newcomer's guide of each game in turn, and returns the number of pages.
// A game that is listed again gives another copy. Each starts on a front.
func (p PrintOptions) Guides(w io.Writer, games ...*sheet.Game) (pages int, err error) {
	encoded := map[*sheet.Game]encodedPart{}
	for _, game := range games {
		if _, done := encoded[game]; done {
			continue
		}
		encoded[game], err = encode(p.Paper, game.LayGuide(p.SheetOptions()))
		if err != nil {
			return 0, err
		}
	}
	title := "Guides for new players"
	if len(encoded) == 1 {
		title = games[0].Title + ": a guide for new players"
	}
	doc := pdf.New(p.Paper, title)
	for i, game := range games {
		for n, page := range encoded[game].pages {
			doc.Add(page)
			if n == 0 && len(encoded) > 1 && (i == 0 || game != games[i-1]) {
				doc.Bookmark(game.Title, 0)
			}
			pages++
		}
	}
	return pages, doc.Write(w)
}
