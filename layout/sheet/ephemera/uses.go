package ephemera

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/ephemera"
)

// The uses hang under the Capacity track, each step's under its flask, since
// Capacity changes in play.
const (
	usesTop    = bandBottom + 4
	usePitch   = 14
	usesBottom = usesTop + 3*usePitch + 2
)

func (w writer) uses() {
	w.Art("uses", w.usesArt)
	if w.Blank() {
		return
	}
	step := w.being.CurrentCapacity().Step()
	if w.being.Glut {
		step++
	}
	w.Art("uses now", func(d *layout.Drawing) {
		d.Ink(1.5, layout.Plate(w.stepX(step)-w.stepW()/2, usesTop, w.stepW(), usesBottom-usesTop, 2.5))
	}, step)
}

func (w writer) usesArt(d *layout.Drawing) {
	const side, pitch = 10, 12.5
	d.Put(0, usesTop+12, sheet.Title("Uses before a refresh"))
	sheet.Explain(d, 0, usesTop+22.5, capacityX-2, sheet.HintSize,
		"Cross off along one row, under the Capacity now. With *Glut,* move one column to the right.")
	for i, level := range ephemera.Levels {
		d.PutRight(trackLeft-5, usesTop+10.5+float64(i)*usePitch, layout.SansBold(7.5, level), layout.Sans(7.5, "-cost"))
	}
	none := [][]string{
		{"None.", "It sleeps, and", "slowly slides", "Elsewhere."}, {"None.", "Its Influences", "only spend", "Willpower."},
	}
	for step := range glutStep() + 1 {
		x := w.stepX(step)
		d.Ink(.35, down(x-w.stepW()/2, usesTop+3, usesBottom-3))
		if step < len(none) {
			for i, line := range none[step] {
				d.PutCentre(x, usesTop+12.5+8*float64(i), sheet.Hint(line))
			}
			continue
		}
		for row, n := range ephemera.UsesAt(ephemera.Capacities[min(step, glutStep()-1)], step == glutStep()) {
			y := usesTop + 3 + float64(row)*usePitch
			d.Ink(.6, each(0, n, func(i float64) path { return oblong(x-side/2+(i-float64(n-1)/2)*pitch, y, side, side) }))
			if n == 0 {
				d.Ink(.45, across(x-2, x+2, y+side/2))
			}
		}
	}
	d.Ink(.35, down(w.willpowerX(), usesTop+3, usesBottom-3))
}
