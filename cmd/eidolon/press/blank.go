package press

import (
	"io"

	"eidolon/layout/sheet"
	"eidolon/render"
)

// Blanks writes copies of a game's blank sheet, and returns the number of pages.
func Blanks(w io.Writer, game *sheet.Game, o sheet.Options, copies int) (int, error) {
	pages := encode(o.Paper, game.Lay(nil, o)).pages
	pdf := render.NewPDF(o.Paper, game.Title+" character sheet")
	for range copies {
		for _, page := range pages {
			pdf.Add(page)
		}
	}
	return copies * len(pages), pdf.Write(w)
}
