package ephemera

import (
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/ephemera"
)

const (
	bandTop    = sheet.Top
	bandBottom = bandTop + 43
	capacityX  = 108
	trackLeft  = capacityX + 57
	flaskY     = bandTop + 18.5
	stepNameY  = bandTop + 39

	rankBoxY, rankBoxH          = bandTop + 5, 26
	rankBoxX, rankBoxW          = 38, 36
	lostBoxX, lostBoxW          = 78, 25
	glutBoxSide                 = 18
	lowBoxY, lowBoxH            = bandTop + 18, 20.5 // of the boxes under their titles
	capacityBoxW, willpowerBoxW = 50, 86
)

func (w writer) willpowerX() float64 { return w.W - 100 }

// stepW is the width of a step of the Capacity track. Glut is one more.
func (w writer) stepW() float64 {
	return (w.willpowerX() - trackLeft) / float64(len(ephemera.Capacities)+1)
}

// stepX is the centre of a step.
func (w writer) stepX(step int) float64 { return trackLeft + (float64(step)+.5)*w.stepW() }

// glutStep is where Glut stands, after the last Capacity.
func glutStep() int { return len(ephemera.Capacities) }

// normalMark is the lozenge before a step's name.
func (w writer) normalMark(step int) path {
	return lozenge(w.stepX(step)-stepName(step).Width(nil)/2-1.2, stepNameY-2.5, 2.6, 2.9)
}

func stepName(step int) layout.Span { return layout.SansBold(7.5, string(ephemera.Capacities[step])) }

// statLine is the band that both sides share. Printed values keep to one side
// of their boxes, leaving room for a pencil.
func (w writer) statLine() {
	b := w.being
	rank := layout.Rect{X: rankBoxX, Y: rankBoxY, W: rankBoxW, H: rankBoxH}
	lost := layout.Rect{X: lostBoxX, Y: rankBoxY, W: lostBoxW, H: rankBoxH}
	glut := layout.Rect{X: w.stepX(glutStep()) - glutBoxSide/2, Y: flaskY - 9.5, W: glutBoxSide, H: glutBoxSide}
	willpower := layout.Rect{X: w.willpowerX() + 7, Y: lowBoxY, W: willpowerBoxW, H: lowBoxH}
	w.Art("stat line", func(d *layout.Drawing) { w.statArt(d, rank, lost, glut, willpower) })
	capacity := layout.Rect{X: capacityX + 5, Y: lowBoxY, W: capacityBoxW, H: lowBoxH}
	if w.Blank() && w.Fillable {
		w.Art("capacity box", func(d *layout.Drawing) { sheet.NumberBox(d, capacity) })
	} else {
		w.Art("capacity key", capacityKey)
	}
	if w.Blank() {
		w.AddInput(layout.Input{Path: "rank", Rect: rank, Size: 14, Align: layout.Centre})
		w.AddInput(layout.Input{Path: "rank_lost", Rect: lost, Size: 12, Align: layout.Centre})
		w.AddInput(layout.Input{Path: "capacity", Rect: capacity, Size: 9, Align: layout.Centre})
		w.AddInput(layout.Input{Path: "glut", Rect: glut, Size: 9, Align: layout.Centre})
		w.AddInput(layout.Input{Path: "willpower", Rect: willpower, Size: 12})
		return
	}
	w.Put(rank.X+4.5, rank.Y+18, layout.SansBold(14, strconv.Itoa(b.Rank)))
	if b.RankLost > 0 {
		w.Put(lost.X+4, lost.Y+17, layout.Sans(11, strconv.Itoa(b.RankLost)))
	}
	now, normal := b.CurrentCapacity().Step(), b.NormalCapacity().Step()
	w.Art("capacity", func(d *layout.Drawing) {
		d.Ink(1.7, ring(w.stepX(now), flaskY-2, 13))
		d.Solid(w.normalMark(normal))
	}, now, normal)
	if b.Glut {
		w.Art("glut", func(d *layout.Drawing) { d.Ink(1.7, from(4, 9.5).Line(7.5, 13.5, 14, 4.5).At(glut.X, glut.Y)) })
	}
	if b.Willpower != nil {
		w.Put(willpower.X+5, willpower.Y+14.5, layout.SansBold(12, strconv.Itoa(*b.Willpower)))
	}
}

func capacityKey(d *layout.Drawing) {
	const x = capacityX + 10.5
	d.Ink(1, ring(x, bandTop+23.5, 3))
	d.Put(x+6, bandTop+25.8, sheet.Hint("now"))
	d.Solid(lozenge(x, bandTop+33.5, 2.6, 2.9))
	d.Put(x+6, bandTop+35.8, sheet.Hint("normal"))
}

func (w writer) statArt(d *layout.Drawing, rank, lost, glut, willpower layout.Rect) {
	glutX := w.willpowerX() - w.stepW()
	w.Band(d, bandTop, bandBottom)
	for _, x := range []float64{capacityX, glutX, w.willpowerX()} {
		d.Ink(.45, down(x, bandTop, bandBottom))
	}
	for _, r := range []layout.Rect{rank, lost, glut, willpower} {
		sheet.NumberBox(d, r)
	}
	d.Put(8, bandTop+13.5, sheet.Title("Rank"))
	d.PutCentre(rank.X+rank.W/2, stepNameY, sheet.Hint("in full"))
	d.PutCentre(lost.X+lost.W/2, stepNameY, sheet.Hint("lost"))
	d.Put(capacityX+7, bandTop+13.5, sheet.Title("Capacity"))
	for step, c := range ephemera.Capacities {
		x := w.stepX(step)
		flask(d, x, flaskY, c)
		d.Ink(.45, w.normalMark(step))
		d.PutCentre(x+3.8, stepNameY, stepName(step))
		if between := x - w.stepW()/2; step > 0 {
			d.Ink(.45, across(x-w.stepW()+15, x-15, flaskY))
			d.Solid(lozenge(between, flaskY, 1.9, 1.3))
		}
	}
	d.PutCentre(w.stepX(glutStep()), stepNameY, layout.SansBold(7.5, "Glut"))
	d.Put(willpower.X, bandTop+13.5, sheet.Title("Willpower"))
}
