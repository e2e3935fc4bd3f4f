package sheet

import (
	"maps"
	"slices"
	"strconv"

	"eidolon/layout"
)

// This file places the parts of a guide's two sides. All but the masthead is fixed art.

const guideTitleX = labelX + 11

// guideSide adds a page: the masthead, the credit, and what body draws between them.
func (s *Sheet) guideSide(g *Guide, subtitle string, body func(w *guideWriter)) {
	s.newPage()
	s.Art("guide "+subtitle, func(d *layout.Drawing) {
		s.game.Emblem(d)
		w := guideWriter{Drawing: d, guide: g, width: s.W, y: Top}
		w.fill(s.guideCredit(d), body)
	})
	s.guideMasthead(g, subtitle)
}

// guideMasthead fills the masthead beside the emblem. An event's name is never cut: a long one takes the
// room of the motto, then of the vignette, then of the headline, and last of the game's title.
func (s *Sheet) guideMasthead(g *Guide, subtitle string) {
	const leading, mottoDrop, linesUnder, mostLines = 11.4, 17, 3, 5
	event, x := layout.Para{layout.SansBold(GuideSize, s.Event)}, float64(guideTitleX)
	lines := layout.Wrap(s.Shaper, event, s.W-x-VignetteW-4)
	if len(lines) <= linesUnder {
		s.ArtAt(s.W-VignetteW, 0, "guide vignette", g.Vignette)
	} else {
		lines = layout.Wrap(s.Shaper, event, s.W-x)
	}
	if len(lines) <= mostLines {
		s.drawTitle(&s.Drawing, 37, 34)
		drawSubtitle(&s.Drawing, subtitle)
		s.Ink(.45, layout.Down(labelX, 2, rule3))
	} else {
		x = titleX
		lines = layout.Wrap(s.Shaper, event, s.W-x)
	}
	y := 26.0
	if len(lines) > 0 {
		y = 16
	}
	if len(lines) <= linesUnder {
		s.Put(guideTitleX, y, layout.SerifBold(21, guideTitle))
	}
	if len(lines) <= 1 {
		s.Put(guideTitleX, y+mottoDrop, layout.Serif(12.5, g.Motto))
	}
	for i, line := range lines {
		s.Put(x, rule3-float64(len(lines)-1-i)*leading, line...)
	}
}

// guideCredit sets the credit under a rail at the foot, and returns the lowest y that is free.
func (s *Sheet) guideCredit(d *layout.Drawing) float64 {
	const leading = 11.5
	credit := layout.Para{layout.Serif(GuideSize, s.game.Credit)}
	lines := sentenceLines(credit, s.W)
	top := s.Paper.H() - 3 - leading*float64(len(lines))
	d.Ink(.9, layout.Across(3, s.W-3, top))
	d.Solid(layout.Lozenge(3, top, 3, 1.8), layout.Lozenge(s.W-3, top, 3, 1.8))
	for i, line := range lines {
		d.PutCentre(s.W/2, top+1+leading*float64(i+1), line...)
	}
	return top - 11
}

// guideFront is the welcome, and then the picture of the sheet with its key.
func (s *Sheet) guideFront(w *guideWriter) {
	g, size, keySize := w.guide, min(w.size+1, 11.5), min(w.size, 10.5)
	w.beforeHeading()
	top, end := w.y, 0.0
	for i, part := range [][2]string{{welcomeTitle, g.Welcome}, {firstGameTitle, g.firstGame()}} {
		w.y = top
		w.heading(w.columnX(i), w.columnW(), part[0])
		w.write(w.columnX(i), wrapProse(serif(Prose(size, part[1])), w.columnW()), size*leadingRatio)
		end = max(end, w.y)
	}
	w.y = end
	w.beforeHeading()
	w.heading(0, w.width, readingTitle)
	w.y += 3
	s.guidePicture(w)
	w.y += 7 + 4*w.air
	key := make([]Paragraph, len(g.Callouts))
	for i, c := range g.Callouts {
		key[i].Text = c.Text
	}
	w.columns(key, keySize, calloutNumber)
}

// guidePicture draws both sides of the example's sheet, each in a column, with the callouts' numbers.
func (s *Sheet) guidePicture(w *guideWriter) {
	const border, shadow, halo = 7, 1.6, 1.6
	scale := (w.columnW() - 2*border - shadow) / s.W
	r := layout.Rect{Y: w.y, W: s.W*scale + 2*border, H: s.Paper.H()*scale + 2*border}
	w.y += r.H + shadow
	if w.measuring {
		return
	}
	for side, page := range s.game.Lay(w.guide.Example, Options{Paper: s.Paper}).Pages[:2] {
		r.X = w.columnX(side) + .3
		w.Solid(layout.Oblong(r.X+shadow-.3, r.Y+shadow, r.W, r.H))
		w.Paint(.6, layout.White, layout.Oblong(r.X, r.Y, r.W, r.H))
		art, spots := flatten(page), map[int]layout.Point{}
		for i, c := range w.guide.Callouts {
			if c.Back == (side == 1) {
				spots[i] = cutText(art, c.At)
			}
		}
		Place(w.Drawing, art, r.X+border, r.Y+border, scale)
		for _, i := range slices.Sorted(maps.Keys(spots)) {
			x, y := r.X+border+max(spots[i].X*scale, numberR/2), r.Y+border+spots[i].Y*scale
			w.Erase(layout.Ring(x, y, numberR+halo))
			calloutNumber(w.Drawing, x, y, i+1)
		}
	}
}

func calloutNumber(d *layout.Drawing, x, y float64, n int) {
	d.Solid(layout.Ring(x, y, numberR))
	d.PutWhite(x, y+3.4, layout.SansBold(GuideSize, strconv.Itoa(n)))
}

func stepNumber(d *layout.Drawing, x, y float64, n int) {
	d.Ink(.7, layout.Ring(x, y, numberR-.4))
	d.PutCentre(x, y+3.4, layout.SansBold(GuideSize, strconv.Itoa(n)))
}
