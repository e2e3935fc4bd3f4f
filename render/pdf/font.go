package pdf

import (
	"encoding/json"
	"fmt"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/fonts"
	"eidolon/render/internal/cache"
)

// A font is an 8-bit font ready to join a document.
type font struct {
	cut        fonts.Cut
	name       string
	definition []byte // JSON, as fpdf reads it
	file       []byte
	resource   string // what a content stream calls it
}

var cutFonts cache.Map[fonts.Cut, *font]

func cutFont(cut fonts.Cut) *font {
	return cutFonts.Get(cut, func() *font {
		// The tag before the plus sign marks a subset and tells the cuts apart.
		name, m := fmt.Sprintf("EIDOL%c+%s", 'A'+cut.Page, cut.Face.Name()), cut.Metrics()
		const nonSymbolic = 32
		desc := fpdf.FontDescType{Ascent: m.Ascent, Descent: m.Descent, CapHeight: m.CapHeight, Flags: nonSymbolic, StemV: 80}
		desc.FontBBox.Xmin, desc.FontBBox.Ymin, desc.FontBBox.Xmax, desc.FontBBox.Ymax = m.Box[0], m.Box[1], m.Box[2], m.Box[3]
		definition, _ := json.Marshal(map[string]any{
			"Tp": "TrueType", "Name": name, "Desc": desc, "Cw": m.Widths[:], "Diff": differences(cut.Letters()),
			"File": cut.File(), "OriginalSize": m.Size,
		})
		return &font{cut, name, definition, cut.Compressed(), fmt.Sprintf("/%c%d", 'A'+cut.Face, cut.Page)}
	})
}

// differences names the letters, which is how readers find and search them.
func differences(letters []rune) string {
	if len(letters) == 0 {
		return ""
	}
	b := append(make([]byte, 0, 3+8*len(letters)), "128"...)
	for _, r := range letters {
		b = fmt.Appendf(b, "/uni%04X", r)
	}
	return string(b)
}

// Subset returns a TrueType font cut down to the given letters.
func Subset(ttf []byte, letters string) []byte { return fpdf.UTF8CutFont(ttf, letters) }
