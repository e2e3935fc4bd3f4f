package eidolon

import (
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

// The strip under the grid: the Investments in brief, then the Best Memories.
const (
	recapHeight                   = 42
	recapX, recapDrop, recapPitch = 66, 2.8, 17 // of its two lines
	bestHeadingW                  = 66          // up to the centre of the first headstone
	recapGap                      = 10
)

func (w writer) front() {
	footerTop := w.Foot - sheet.FooterHeight(10)
	g := w.newGrid(footerTop - recapHeight)
	recapRight := w.bestX(0) - bestHeadingW - recapGap
	recap := sheet.TextBox{
		Rect:  layout.Rect{X: recapX, Y: g.bottom + recapDrop, W: recapRight - recapX, H: 2 * recapPitch},
		Pitch: recapPitch,
	}
	w.Art("front", func(d *layout.Drawing) {
		g.art(d)
		if w.Fillable {
			g.formArt(d)
			g.formAdvice(d)
		} else {
			d.Put(0, g.bottom+15.5, sheet.Title("Investments"))
			d.Put(0, g.bottom+25, sheet.Hint("in full on the back"))
			recap.Rule(d)
		}
		w.headstones(d, g.bottom)
		w.Footer(d, footerTop, []float64{0, .253 * w.W, .495 * w.W, .762 * w.W}, eidolon.Reference()[:4]...)
	})
	g.fill()
	if w.Blank() {
		return
	}
	if w.ghost.ExtraInvestments() > 0 {
		padlock(&w.Drawing, 3, g.bottom+34.5)
		w.Put(8, g.bottom+34.5, sheet.Label(tooMany(w.ghost)))
	}
	recap.Elsewhere = "… more on the back"
	w.WriteRows(recap, sheet.Rows(layout.JoinParas("     ", recaps(w.ghost)...)))
	for i, rating := range w.ghost.BestMemories() {
		w.PutCentre(w.bestX(i), g.bottom+22, layout.SansBold(11, dashed(rating)))
	}
}

// recaps are the Investments in brief.
func recaps(g *eidolon.Ghost) []layout.Para {
	paras := make([]layout.Para, len(g.Investments))
	for i, v := range g.Investments {
		paras[i] = append(sheet.WithFigure(v.Name, "+"+strconv.Itoa(v.Rating)),
			layout.Sans(8, sheet.Unbroken(" ("+v.Range.String()+")")))
	}
	return paras
}

// bestX is the centre of the ith Resonance's headstone.
func (w writer) bestX(i int) float64 { return w.W - 13 - float64(len(eidolon.Resonances)-1-i)*28 }

func (w writer) headstones(d *layout.Drawing, y float64) {
	x := w.bestX(0) - bestHeadingW
	d.Put(x, y+15.5, sheet.Title("Best"))
	d.Put(x, y+26, sheet.Title("Memory"))
	d.Put(x, y+35, sheet.Hint("you can access"))
	d.Ink(.6, across(w.bestX(0)-13, w.W, y+27.5))
	for i, name := range eidolon.Resonances {
		d.Ink(.6, headstone(w.bestX(i), y+27.5))
		d.PutCentre(w.bestX(i), y+35, sheet.Hint(name))
	}
}
