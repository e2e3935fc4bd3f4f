package sheet

import (
	"math"
	"strconv"

	"eidolon/layout"
)

// This file places the parts of a guide's two sides. All but the event is fixed art.

// guideSide adds a page: the masthead, the credit, and what body draws between them.
func (s *Sheet) guideSide(g *Guide, subtitle string, body func(w guideWriter, bottom float64)) {
	const eventLeading, mottoY = 11.5, 35
	s.newPage()
	s.Art("guide "+subtitle, func(d *layout.Drawing) {
		s.game.Emblem(d)
		size := min(37, (titleRight-titleX)/layout.Gothic(1, s.game.Title).Width(nil))
		d.Put(titleX, 34, layout.Gothic(size, s.game.Title))
		d.Put(titleX+1, rule3-.5, layout.Gothic(13, subtitle))
		d.Ink(.45, layout.Down(labelX, 3, rule3))
		d.Put(guideTitleX, rule1, layout.SerifBold(20, guideTitle))
		vignette := new(layout.Drawing)
		g.Vignette(vignette)
		Place(d, vignette, s.W-VignetteW, 0, 1)
		body(guideWriter{Drawing: d, guide: g, width: s.W, y: Top}, s.guideCredit(d))
	})
	// A long name takes the motto's room, and past that ends in an ellipsis.
	dots := layout.SansBold(GuideSize, "…")
	m := layout.Measure{Shaper: s.Shaper, Width: s.W - VignetteW - guideTitleX - 4, Lines: 3, Last: dots.Width(nil)}
	lines, rest := m.Fill(layout.Para{layout.SansBold(GuideSize, s.Event)})
	if !rest.Empty() {
		lines[len(lines)-1] = append(lines[len(lines)-1], dots)
	}
	if len(lines) <= 1 {
		s.Put(guideTitleX, mottoY, layout.Serif(12, g.Motto))
	}
	for i, line := range lines {
		s.Put(guideTitleX, rule3-float64(len(lines)-1-i)*eventLeading, line...)
	}
}

const guideTitleX = labelX + 11

// guideCredit sets the credit under a rail at the foot, and returns the lowest y that is free.
func (s *Sheet) guideCredit(d *layout.Drawing) float64 {
	const leading = 11.5
	credit := layout.Para{layout.Serif(GuideSize, s.game.Credit)}
	lines := evenLines(credit, s.W)
	top := s.Paper.H() - 3 - leading*float64(len(lines))
	d.Ink(.9, layout.Across(3, s.W-3, top))
	d.Solid(layout.Lozenge(3, top, 3, 1.8), layout.Lozenge(s.W-3, top, 3, 1.8))
	for i, line := range lines {
		d.PutCentre(s.W/2, top+1+leading*float64(i+1), line...)
	}
	return top - 7
}

// guideFront is the welcome, then the picture of the sheet in all the room that its key leaves.
func (s *Sheet) guideFront(w guideWriter, bottom float64) {
	const welcomeSize, keySize, air = 11.5, GuideSize, 5
	g := w.guide
	w.y += air
	top, end := w.y, 0.0
	for i, part := range [][2]string{{welcomeTitle, g.Welcome}, {firstGameTitle, g.firstGame()}} {
		w.y = top
		w.heading(w.columnX(i), w.columnW(), part[0])
		w.write(w.columnX(i), wrapProse(serif(Prose(welcomeSize, part[1])), w.columnW()), welcomeSize*leadingRatio)
		end = max(end, w.y)
	}
	w.y = end + 2*air
	w.heading(0, w.width, readingTitle)

	w.size = keySize
	key := make([]layout.Para, len(g.Callouts))
	for i, c := range g.Callouts {
		key[i] = Prose(keySize, c.Text)
	}
	trial := w.scratch()
	trial.columns(key, calloutNumber)
	w.y += air
	w.y = s.guidePicture(w, bottom-(trial.y-w.y+air)-2*air) + 2*air
	w.columns(key, calloutNumber)
}

// guidePicture draws both sides of the example's sheet, with the callouts' numbers, no lower than
// bottom. It returns where it ends.
func (s *Sheet) guidePicture(w guideWriter, bottom float64) float64 {
	const shadow = 1.6
	paper := s.Paper
	scale := min((w.columnW()-shadow)/paper.Width, (bottom-w.y-shadow)/paper.Height)
	for side, page := range s.game.Lay(w.guide.Example, Options{Paper: paper}).Pages[:2] {
		r := layout.Rect{Y: w.y, W: paper.Width * scale, H: paper.Height * scale}
		r.X = w.columnX(side) + (w.columnW()-shadow-r.W)/2
		w.Solid(layout.Oblong(r.X+shadow, r.Y+shadow, r.W, r.H))
		w.Paint(.6, layout.White, layout.Oblong(r.X, r.Y, r.W, r.H))
		m := miniature{page, r.X + layout.Margin*scale, r.Y + layout.Margin*scale, scale}
		m.draw(w.Drawing)
		for i, c := range w.guide.Callouts {
			if at, found := m.find(c.At); found && c.Back == (side == 1) {
				w.Erase(layout.Ring(at.X, at.Y, numberR+1.6))
				calloutNumber(w.Drawing, at.X, at.Y, i+1)
			}
		}
	}
	return w.y + paper.Height*scale + shadow
}

func calloutNumber(d *layout.Drawing, x, y float64, n int) {
	d.Solid(layout.Ring(x, y, numberR))
	d.PutWhite(x, y+3.4, layout.SansBold(GuideSize, strconv.Itoa(n)))
}

func stepNumber(d *layout.Drawing, x, y float64, n int) {
	d.Ink(.7, layout.Ring(x, y, numberR-.4))
	d.PutCentre(x, y+3.4, layout.SansBold(GuideSize, strconv.Itoa(n)))
}

// guideBack sets the lessons in the largest type that fits, and shares out the room that is left.
func (s *Sheet) guideBack(w guideWriter, bottom float64) {
	const mostAir = 1.6
	height := func(air float64) float64 {
		trial := w.scratch()
		trial.air = air
		trial.lessons()
		return trial.y
	}
	w.size = 11
	for w.size > GuideSize && height(.4) > bottom {
		w.size -= .5
	}
	w.air = math.Max(0, min(mostAir, (bottom-height(0))/(height(1)-height(0))))
	w.lessons()
}
