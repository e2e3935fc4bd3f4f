// Package testpage holds the pages that the tests of both PDF and SVG draw.
package testpage

import (
	"sync"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/layout"
)

// EuropeanTexts need no shaping.
var EuropeanTexts = []string{
	`Zoë Åström (née O’Neil) paid €5 \ “Æsir” − 2 → 3`,
	"Łucja Dvořáková, Ștefan Țurcanu, Győző Işık",
	"Nguyễn Thị Phương Ước",
	"Ελένη Παπαδοπούλου",
	"Ґалина Їжакевич и Фёдор",
}

// European has every kind of stamp, shape and face.
func European() *layout.Page {
	frame, badge := new(layout.Drawing), new(layout.Drawing)
	frame.Ink(2, layout.Oblong(0, 0, layout.Letter.W(), layout.Letter.H()))
	frame.Put(10, 30, layout.Gothic(24, "Eidolon"))
	badge.Solid(layout.Oblong(0, 0, 40, 40))
	badge.Erase(layout.Ring(10, 10, 6))
	badge.PutWhite(20, 36, layout.SansBold(16, "WW"))

	page := new(layout.Page)
	page.Stamp(frame, 0, 0)
	page.Stamp(badge, 100, 600)
	page.Stamp(badge, 200, 600)
	page.Dots(2, 8, layout.Across(300, 380, 620))
	page.Paint(2, layout.White, layout.Oblong(400, 600, 40, 40))
	y := 60.0
	for _, face := range fonts.Faces[:fonts.Gothic] {
		for _, line := range EuropeanTexts {
			page.Put(10, y, layout.Span{Style: layout.Style{Face: face, Size: 12}, Text: line})
			y += 20
		}
	}
	return page
}

// WorldTexts need shaping.
var WorldTexts = []string{
	"Edda 山田 花子", "ひらがな、カタカナー。", "김민준", "ليلى حداد", "مُحَمَّد", "می\u200cخواهم", "שרה כהן",
	"प्रिया शर्मा", "สมชาย น้ำผึ้ง", "👻※≥♪→✓", "👨\u200d👩\u200d👧 👍🏽", "Ọ̀ṣun Adébáyọ̀",
}

var library = sync.OnceValue(func() *fonts.Library { return fonts.NewLibrary(fontfiles.Read) })

// World has each text on the page in regular, and then in bold.
func World() *layout.Page {
	page := new(layout.Page)
	page.Shaper = library().NewShaper()
	for i, text := range WorldTexts {
		page.Put(20, float64(30+60*i), layout.Serif(14, text))
		page.Put(20, float64(60+60*i), layout.SansBold(14, text))
	}
	return page
}
