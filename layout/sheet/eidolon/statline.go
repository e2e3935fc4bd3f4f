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

	statBoxY, statBoxH       = bandTop + 4.5, 26
	shadeBoxX, shadeBoxW     = 49, 34
	aetherLabelW, aetherBoxW = 45, 52
)

func (w writer) aetherX() float64 { return w.W - 104 }

// trackX is the centre of a step of the Conscience track.
func (w writer) trackX(n float64) float64 {
	left := w.bandLeft + conscienceX + 70
	if w.Fillable {
		left += conscienceW
	}
	return left + (n-.5)*(w.aetherX()-left-5)/eidolon.MaxConscience
}

// statLine is the band that both sides share. Printed values keep to one side
// of their boxes, leaving room for a pencil.
func (w writer) statLine() {
	g := w.ghost
	shadeBox := layout.Rect{X: w.bandLeft + shadeBoxX, Y: statBoxY, W: shadeBoxW, H: statBoxH}
	aetherBox := layout.Rect{X: w.aetherX() + aetherLabelW, Y: statBoxY, W: aetherBoxW, H: statBoxH}
	w.Art("stat line", func(d *layout.Drawing) { w.statArt(d, shadeBox, aetherBox) }, int(w.bandLeft))
	if w.Blank() {
		w.Art("access rule", func(d *layout.Drawing) { d.Dotted(across(8, 43, bandTop+31.5)) })
		w.AddInput(layout.Input{Path: "shade", Rect: shadeBox, Size: 14, Align: layout.Centre})
		if w.Fillable {
			w.addConscienceInput()
		}
		w.AddInput(layout.Input{Path: "aether", Rect: aetherBox, Size: 12, Align: layout.Centre})
		return
	}
	w.Art("shade", func(d *layout.Drawing) {
		d.Put(shadeBox.X+4.5, bandTop+22.5, layout.SansBold(14, strconv.Itoa(g.CurrentShade())))
		d.Put(w.bandLeft+8, bandTop+30.5, layout.SansBold(7, accessWords(g.CurrentShade())))
	}, g.CurrentShade(), int(w.bandLeft))
	w.Art("conscience", func(d *layout.Drawing) {
		if g.Conscience == 0 {
			d.Put(w.bandLeft+conscienceX+64.5, bandTop+13.5, layout.SansBold(11, "0"))
		} else {
			d.Ink(2, ring(w.trackX(float64(g.Conscience)), trackY, 8.5))
		}
	}, g.Conscience, int(w.bandLeft))
	if g.Aether != nil {
		room := layout.Rect{X: aetherBox.X + 2, Y: bandTop + 9, W: aetherBox.W - 4, H: sheet.Pitch}
		w.Line(sheet.Line{Title: "Æther", Rect: room}, layout.Sans(11, strconv.Itoa(*g.Aether)))
	}
}

func accessWords(shade int) string {
	low, high := eidolon.Access(shade)
	return fmt.Sprintf("%d–%d", low, high)
}

func (w writer) statArt(d *layout.Drawing, boxes ...layout.Rect) {
	const steps = eidolon.MaxConscience
	w.BandFrom(d, w.bandLeft, bandTop, bandBottom)
	d.Ink(.45, down(w.bandLeft+conscienceX, bandTop, bandBottom), down(w.aetherX(), bandTop, bandBottom),
		each(1, steps+1, func(n float64) path { return ring(w.trackX(n), trackY, 8) }),
		each(1, steps, func(n float64) path { return across(w.trackX(n)+8, w.trackX(n+1)-8, trackY) }))
	for _, box := range boxes {
		sheet.NumberBox(d, box)
	}
	d.Solid(each(1, steps, func(n float64) path { return lozenge(w.trackX(n+.5), trackY, 1.9, 1.3) }))
	part := func(x float64, title string, hints ...string) {
		d.Put(x, bandTop+13.5, sheet.Title(title))
		for i, hint := range hints {
			d.Put(x, bandTop+22+8.5*float64(i), sheet.Hint(hint))
		}
	}
	part(w.bandLeft+8, "Shade", "access to")
	part(w.bandLeft+conscienceX+7, "Conscience", "also Control dice", "Memory rating cap")
	for n := 1; n <= steps; n++ {
		d.PutCentre(w.trackX(float64(n)), bandTop+16.3, layout.Sans(9.5, strconv.Itoa(n)))
		d.PutCentre(w.trackX(float64(n)), bandTop+30.5, layout.Sans(7, strconv.Itoa(eidolon.MemoryCap(n))))
	}
	part(w.aetherX()+7, "Æther", "between", "sessions")
}
