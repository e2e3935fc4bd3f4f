package pipeline

import (
	"io"
	"slices"

	"eidolon/layout/sheet"
	"eidolon/render/pdf"
)

// A guideEdition is one game's guide in one size of print.
type guideEdition struct {
	game       *sheet.Game
	largePrint bool
}

// A guideCopy is one guide of a PDF.
type guideCopy struct {
	guideEdition
	bookmark string // may be empty
}

// Guides writes copies of a game's guide for newcomers, and returns the number of pages.
func (p PrintOptions) Guides(w io.Writer, game *sheet.Game, copies int) (pages int, err error) {
	return p.bindGuides(w, slices.Repeat([]guideCopy{{guideEdition: guideEdition{game, p.LargePrint}}}, copies))
}

// bindGuides starts each copy on a front.
func (p PrintOptions) bindGuides(w io.Writer, copies []guideCopy) (pages int, err error) {
	encoded, title := map[guideEdition][]pdf.Page{}, copies[0].game.Title+": a guide for new players"
	for _, c := range copies {
		if _, done := encoded[c.guideEdition]; done {
			continue
		}
		if c.game != copies[0].game {
			title = "Guides for new players"
		}
		o := p.SheetOptions()
		o.LargePrint = c.largePrint
		encoded[c.guideEdition], err = encode(p.Paper, c.game.LayGuide(o).Pages)
		if err != nil {
			return 0, err
		}
	}
	doc := pdf.New(p.Paper, title)
	for _, c := range copies {
		for n, page := range encoded[c.guideEdition] {
			doc.Add(page)
			if n == 0 && c.bookmark != "" {
				doc.Bookmark(c.bookmark, 0)
			}
			pages++
		}
	}
	return pages, doc.Write(w)
}
