package ephemera

import (
	"math"
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
)

// The moth is drawn as its right half, from the middle of its body, at this
// size. It is then stretched to the room that the paper has.
const mothHalf, mothHigh = 277, 364

// wingLists head the lists on the fore wings and then the hind ones, and the same lists in large print.
var wingLists = [...]struct{ title, hint string }{
	{"Aspirations", "completing one gives Willpower"},
	{"Numinous Conditions", "their Beats give Willpower"},
	{"Bans", "what it will never do"},
	{"Banes", "what it cannot bear to touch"},
}

// A moth has a list on each wing.
type moth struct {
	x, y, sx, sy                         float64
	aspirations, conditions, bans, banes sheet.TextBox
}

func newMoth(width, top, bottom float64) *moth {
	m := &moth{x: width / 2, y: top, sx: width / 2 / mothHalf, sy: (bottom - top) / mothHigh}
	// Measures of the text boxes, in the units that the moth is drawn in.
	const (
		foreTop, hindTop, hindLines      = 62, 205, 5
		foreLeft, foreRight              = -229, 56 // where each wing's box starts
		hindLeft, hindRight              = -201, 56
		aspirationsW, conditionsW, hindW = 178, 177, 148
	)
	list := func(wing int, path string, left, w, y float64, lines int) sheet.TextBox {
		pitch := sheet.Pitch * m.sy
		rect := layout.Rect{X: m.x + left*m.sx, Y: m.y + y*m.sy, W: w * m.sx, H: float64(lines) * pitch}
		return sheet.TextBox{
			Title: wingLists[wing].title, Path: path, Rect: rect, Pitch: pitch, Flush: true, Columns: []sheet.Column{{Key: "."}},
		}
	}
	m.aspirations = list(0, "", foreLeft, aspirationsW, foreTop, 2*topEntries)
	m.conditions = list(1, "", foreRight, conditionsW, foreTop, 2*topEntries)
	m.bans = list(2, "bans", hindLeft, hindW, hindTop, hindLines)
	m.banes = list(3, "banes", hindRight, hindW, hindTop, hindLines)
	return m
}

// whole puts a path that is drawn across the middle on the page.
func (m *moth) whole(paths ...path) path { return m.placed(1, paths) }

func (m *moth) placed(side float64, paths []path) path {
	return slices.Concat(paths...).Scale(side*m.sx, m.sy).At(m.x, m.y) // a copy, since the paths are used again
}

// both puts paths of the right half on the page, with their mirror images.
func (m *moth) both(paths ...path) path {
	return mirrored(func(side float64) path { return m.placed(side, paths) })
}

// A wing is a patterned border between its edge and the panel that is written
// on. The two are made of as many curves, which run side by side.
type wing struct {
	edge, panel path
	cells       []int // between the veins, along each curve; 0 leaves it plain
}

func foreWing() wing {
	return wing{
		edge: from(9, 92).Curve(22, 62, 44, 40, 84, 25, 140, 5, 210, -1, 258, 2, 274, 3, 279, 12, 275, 28,
			266, 62, 268, 110, 256, 150, 251, 168, 240, 177, 220, 178, 160, 181, 90, 180, 48, 172, 30, 166, 16, 146, 10, 124).
			Close(),
		panel: from(38, 98).Curve(39, 66, 54, 48, 88, 35, 140, 16, 196, 12, 228, 15, 243, 17, 247, 24, 246, 38,
			243, 70, 246, 108, 240, 144, 237, 160, 230, 166, 214, 167, 160, 170, 96, 170, 60, 166, 42, 163, 38, 146, 38, 122).
			Close(),
		cells: []int{0, 0, 2, 7, 3, 0, 0},
	}
}

func hindWing() wing {
	return wing{
		edge: from(9, 126).Curve(60, 150, 150, 160, 226, 170, 248, 194, 248, 240, 236, 274, 224, 304, 184, 314, 146, 313,
			116, 312, 108, 336, 126, 362, 94, 364, 76, 338, 68, 314, 38, 300, 18, 244, 9, 170).Close(),
		panel: from(39, 196).Curve(39, 160, 150, 165, 208, 174, 223, 196, 223, 238, 216, 270, 210, 292, 178, 296, 142, 296,
			124, 296, 112, 296, 100, 296, 90, 296, 82, 296, 72, 295, 42, 292, 39, 260, 39, 214).Close(),
		cells: []int{0, 6, 6, 0, 0, 0},
	}
}

// along is the point at t on a path's ith curve.
func along(p path, i int, t float64) (x, y float64) {
	a, to := p[i].Point(p[i].Points()-1), [...]layout.Point{p[i+1].Point(0), p[i+1].Point(1), p[i+1].Point(2)}
	return layout.Bezier(t, a.X, to[0].X, to[1].X, to[2].X), layout.Bezier(t, a.Y, to[0].Y, to[1].Y, to[2].Y)
}

// at is a point of the border: out is 0 on the panel and 1 on the edge.
func (w wing) at(curve int, t, out float64) (x, y float64) {
	px, py := along(w.panel, curve, t)
	ex, ey := along(w.edge, curve, t)
	return px + out*(ex-px), py + out*(ey-py)
}

// on bends a path drawn in t and out onto one curve of the border.
func (w wing) on(curve int, p path) path {
	return p.Map(func(t, out float64) (float64, float64) { return w.at(curve, t, out) })
}

// strip is the border between two distances out, as far as a curve goes.
func (w wing) strip(curve int, inner, outer float64) path {
	const steps = 14
	p := from(0, inner)
	for i := 1.0; i <= steps; i++ {
		p = p.Line(i/steps, inner)
	}
	for i := float64(steps); i >= 0; i-- {
		p = p.Line(i/steps, outer)
	}
	return w.on(curve, p.Close())
}

func (m *moth) wing(d *layout.Drawing, w wing) {
	d.Paint(1.1, layout.White, m.both(w.edge))
	var veins, spots, dark []path
	for curve, cells := range w.cells {
		if cells == 0 {
			continue
		}
		step := 1 / float64(cells)
		veins = append(veins, w.on(curve, down(0, 0, 1)))
		for i := range cells {
			t := float64(i) * step
			veins = append(veins, w.on(curve, down(t+step, 0, 1)),
				w.on(curve, from(t, .12).Curve(t+.1*step, .72, t+.9*step, .72, t+step, .12)))
			dark = append(dark, w.on(curve, from(t, .66).Curve(t+.2*step, .96, t+.8*step, .96, t+step, .66).
				Line(t+step, 1, t+step/2, 1, t, 1).Close()))
			x, y := w.at(curve, t+step/2, .27)
			spots = append(spots, dot(x, y))
		}
	}
	d.Ink(.4, m.both(veins...))
	d.Solid(m.both(dark...))
	dots(d, 3, m.both(spots...))
	d.Ink(.6, m.both(w.panel))
}

func (m *moth) art(d *layout.Drawing) {
	hind, fore := hindWing(), foreWing()
	m.wing(d, hind)
	d.Ink(.35, m.both(each(0, 7, func(i float64) path { return hind.on(5, segment(.08+i*.14, 0, .14+i*.14, 1)) }),
		each(0, 3, func(i float64) path {
			return from(12, 140).Curve(18+i*4, 170-i*8, 26+i*4, 196-i*16, 39+i*i*1.2, 212-i*20)
		}),
		from(78, 296).Curve(80, 322, 92, 352, 120, 360), from(122, 296).Curve(102, 314, 100, 338, 120, 360)))
	d.Solid(m.both(from(145, 306).Curve(110, 304, 102, 338, 126, 362, 108, 336, 116, 312, 146, 313).Close()))
	m.eye(d, 96, 309, 7.5)
	m.wing(d, fore)
	d.Solid(m.both(fore.strip(0, .7, 1), fore.strip(1, .7, 1)))
	d.Ink(.35, m.both(
		each(0, 8, func(i float64) path { return from(10, 108).Curve(20, 104+i*2, 28, 92+i*9, 38.5, 84+i*9.5) }),
		each(1, 34, func(i float64) path { return fore.on(5, segment(i/34, .45, i/34+.012, 1)) })))
	m.eye(d, 222, 39, 13)
	m.body(d)
	m.sky(d)
	for i, list := range []*sheet.TextBox{&m.aspirations, &m.conditions, &m.bans, &m.banes} {
		x := list.X + list.W/2
		d.PutCentre(x, list.Y-12, sheet.Title(list.Title))
		d.PutCentre(x, list.Y-3, sheet.Hint(wingLists[i].hint))
		list.Rule(d)
	}
}

// eye is an eyespot, with a crescent in it.
func (m *moth) eye(d *layout.Drawing, x, y, r float64) {
	round := func(paths ...path) path { // on any paper
		return m.both(join(paths...).Scale(1, m.sx/m.sy).At(x, y))
	}
	d.Paint(.6, layout.White, round(ring(0, 0, r)))
	d.Ink(.3, round(each(0, 18, func(i float64) path {
		return segment(.72*r*cos(i*20), .72*r*sin(i*20), r*cos(i*20), r*sin(i*20))
	})))
	d.Solid(round(ring(0, 0, .6*r)))
	d.Erase(round(crescent(0, 0, .42*r)))
}

func (m *moth) body(d *layout.Drawing) {
	// The abdomen is banded, and narrows to its tip.
	const waist, widest, tip, bands = 128, 160, 246, 9
	half := func(y float64) float64 { return 14.5 * math.Cos(math.Asin((y-widest)/(tip-widest))) }
	for i := float64(bands); i > 0; i-- {
		top, bottom := waist+(i-1.3)*(tip-waist)/bands, waist+i*(tip-waist)/bands-4
		a, b := half(top), half(bottom)
		d.Paint(.8, layout.White, m.whole(from(-a, top).Line(-b, bottom).Curve(-b/2, bottom+5, b/2, bottom+5, b, bottom).
			Line(a, top).Close()))
		d.Solid(m.whole(lozenge(0, bottom-2, 2, 3.4)))
		d.Ink(.3, m.both(segment(b-2.5, bottom-5, b-2.7, bottom), segment(max(b-5, 0), bottom-3, max(b-5.2, 0), bottom+1)))
	}
	// The thorax is furred.
	const tufts = 26
	fur := from(0, 108+27)
	for i := 0.0; i < tufts; i++ {
		a, step := i*360/tufts, 360.0/tufts
		fur = fur.Line(19.5*sin(a+step/2), 110+30*cos(a+step/2), 16*sin(a+step), 108+27*cos(a+step))
	}
	d.Paint(.8, layout.White, m.whole(fur.Close()))
	d.Solid(m.whole(drop(0, 114, 9)))
	d.Erase(m.whole(star(0, 113, 6.5)))
	// The feelers are combs.
	feeler := from(3, 68).Curve(6, 44, 20, 20, 48, 6)
	d.Ink(.8, m.both(feeler))
	d.Ink(.35, m.both(each(3, 24, func(i float64) path {
		x, y := along(feeler, 0, i/24)
		reach, lean := 9*sin((i-1)*180/24), i*2.2
		return from(x+reach*cos(lean-25), y+reach*sin(lean-25)).Line(x, y, x-reach*cos(lean+35), y-reach*sin(lean+35))
	})))
	d.Paint(.8, layout.White, m.whole(oval(0, 75, 9.5, 8.5)))
	d.Solid(m.both(oval(7, 73.5, 3.2, 4)))
}

// sky is the night around the moth.
func (m *moth) sky(d *layout.Drawing) {
	d.Solid(crescent(m.x, m.y+14*m.sy, 9), star(m.x, m.y+10*m.sy, 3.5))
	d.Solid(m.both(star(263, 212, 5), star(258, 286, 3.5), star(212, 334, 6), star(264, 342, 4), star(160, 342, 3),
		star(42, 338, 4)), m.whole(star(0, 326, 9)))
	dots(d, 2, m.both(dot(270, 252), dot(238, 316), dot(232, 356), dot(184, 352), dot(62, 356), dot(24, 304)),
		m.whole(dot(0, 284)))
}
