package process

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/render/pdf"
)

// drawAhead encodes the default blank and drops it, which leaves its fixed art and the
// fonts in their caches. It is for a core that would be idle while libraries are set up.
func drawAhead() {
	for _, page := range games.All[0].Lay(nil, sheet.Options{Paper: layout.Letter}).Pages {
		pdf.Encode(layout.Letter, page)
	}
}
