package eidolon

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

const (
	bandTop     = sheet.Top
	bandBottom  = bandTop + 35
	conscienceX = 88
	trackY      = bandTop + 13
)

func (l leaf) aetherX() float64 { return l.W - 104 }

// trackX is the centre of a step of the Conscience track.
func (l leaf) trackX(n float64) float64 {
	left := conscienceX + 70.0
	if l.Fillable {
		left += conscienceW
	}
	return left + (n-.5)*(l.aetherX()-left-5)/eidolon.MaxConscience
}

// statLine is the band that both sides share. Printed values keep to one side
// of their boxes, leaving room for a pencil.
func (l leaf) statLine() {
	g := l.ghost
	shadeBox := layout.Rect{X: 49, Y: bandTop + 4.5, W: 34, H: 26}
	aetherBox := layout.Rect{X: l.aetherX() + 45, Y: bandTop + 4.5, W: 52, H: 26}
	l.Art("stat line", func(d *layout.Drawing) { l.statArt(d, shadeBox, aetherBox) })
	if l.Blank() {
		l.Art("access rule", func(d *layout.Drawing) { d.Dotted(across(8, 43, bandTop+31.5)) })
		l.Place(layout.Place{Path: "shade", Rect: shadeBox, Size: 14, Align: layout.Centre})
		if l.Fillable {
			l.placeConscience()
		}
		l.Place(layout.Place{Path: "aether", Rect: aetherBox, Size: 12, Align: layout.Centre})
		return
	}
	l.Art("shade", func(d *layout.Drawing) {
		d.Put(shadeBox.X+4.5, bandTop+22.5, layout.SansBold(14, strconv.Itoa(g.CurrentShade())))
		d.Put(8, bandTop+30.5, layout.SansBold(7, accessWords(g.CurrentShade())))
	}, g.CurrentShade())
	l.Art("conscience", func(d *layout.Drawing) {
		if g.Conscience == 0 {
			d.Put(conscienceX+64.5, bandTop+13.5, layout.SansBold(11, "0"))
		} else {
			d.Ink(2, ring(l.trackX(float64(g.Conscience)), trackY, 8.5))
		}
	}, g.Conscience)
	if g.Aether != nil {
		room := layout.Rect{X: aetherBox.X + 2, Y: bandTop + 9, W: aetherBox.W - 4, H: sheet.Pitch}
		l.Line(sheet.Line{Title: "Æther", Rect: room}, layout.Sans(11, strconv.Itoa(*g.Aether)))
	}
}

func accessWords(shade int) string {
	low, high := eidolon.Access(shade)
	return fmt.Sprintf("%d–%d", low, high)
}

func (l leaf) statArt(d *layout.Drawing, boxes ...layout.Rect) {
	const steps = eidolon.MaxConscience
	l.Band(d, bandTop, bandBottom)
	d.Ink(.45, down(conscienceX, bandTop, bandBottom), down(l.aetherX(), bandTop, bandBottom),
		each(1, steps+1, func(n float64) path { return ring(l.trackX(n), trackY, 8) }),
		each(1, steps, func(n float64) path { return across(l.trackX(n)+8, l.trackX(n+1)-8, trackY) }))
	for _, box := range boxes {
		sheet.NumberBox(d, box)
	}
	d.Solid(each(1, steps, func(n float64) path { return lozenge(l.trackX(n+.5), trackY, 1.9, 1.3) }))
	part := func(x float64, title string, hints ...string) {
		d.Put(x, bandTop+13.5, sheet.Title(title))
		for i, hint := range hints {
			d.Put(x, bandTop+22+8.5*float64(i), sheet.Hint(hint))
		}
	}
	part(8, "Shade", "access to")
	part(conscienceX+7, "Conscience", "also Control dice", "Memory rating cap")
	for n := 1; n <= steps; n++ {
		d.PutCentre(l.trackX(float64(n)), bandTop+16.3, layout.Sans(9.5, strconv.Itoa(n)))
		d.PutCentre(l.trackX(float64(n)), bandTop+30.5, layout.Sans(7, strconv.Itoa(eidolon.MemoryCap(n))))
	}
	part(l.aetherX()+7, "Æther", "between", "sessions")
}
