package eidolon

import (
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

const recapHeight = 42

func (l leaf) front() {
	footerTop := l.Foot - sheet.FooterHeight(10)
	g := l.newGrid(footerTop - recapHeight)
	recap := sheet.Table{
		Rect: layout.Rect{X: 66, Y: g.bottom + 2.8, W: l.bestX(0) - 76 - 66, H: 34}, Pitch: 17,
	}
	l.Art("front", func(d *layout.Drawing) {
		g.art(d)
		if l.Fillable {
			g.formArt(d)
			g.formAdvice(d)
		} else {
			d.Put(0, g.bottom+15.5, sheet.Title("Investments"))
			d.Put(0, g.bottom+25, sheet.Hint("in full on the back"))
			recap.Rule(d)
		}
		l.headstones(d, g.bottom)
		l.Footer(d, footerTop, []float64{0, .253 * l.W, .495 * l.W, .762 * l.W}, eidolon.Reference()[:4]...)
	})
	g.fill()
	if l.Blank() {
		return
	}
	recap.Elsewhere = "… more on the back"
	l.Table(recap, sheet.Rows(layout.JoinParas("     ", recaps(l.ghost)...)))
	for i, rating := range l.ghost.BestMemories() {
		l.PutCentre(l.bestX(i), g.bottom+22, layout.SansBold(11, dashed(rating)))
	}
}

// recaps are the Investments in brief.
func recaps(g *eidolon.Ghost) []layout.Para {
	paras := make([]layout.Para, len(g.Investments))
	for i, v := range g.Investments {
		paras[i] = append(sheet.Figured(v.Name, "+"+strconv.Itoa(v.Rating)), layout.Sans(8, sheet.Unbroken(" ("+v.Range.String()+")")))
	}
	return paras
}

// bestX is the centre of the ith Resonance's headstone.
func (l leaf) bestX(i int) float64 { return l.W - 13 - float64(len(eidolon.Resonances)-1-i)*28 }

func (l leaf) headstones(d *layout.Drawing, y float64) {
	x := l.bestX(0) - 66
	d.Put(x, y+15.5, sheet.Title("Best"))
	d.Put(x, y+26, sheet.Title("Memory"))
	d.Put(x, y+35, sheet.Hint("you can access"))
	d.Ink(.6, across(l.bestX(0)-13, l.W, y+27.5))
	for i, name := range eidolon.Resonances {
		d.Ink(.6, headstone(l.bestX(i), y+27.5))
		d.PutCentre(l.bestX(i), y+35, sheet.Hint(name))
	}
}
