package eidolon

import (
	"math"

	"eidolon/layout"
	"eidolon/layout/sheet"
)

// The house has a tower on the left, rooms in the middle, and a gabled wing with
// the door on the right. These parts of it never move.
const (
	sky   = bandBottom + 4.0
	ridge = sky + 57
	eaves = sky + 124

	towerLeft, towerRight = 8.0, 110.0
	towerX                = (towerLeft + towerRight) / 2

	wallsTop = eaves + 84
	doorTip  = eaves + 68
)

// A house is the Haunt, as wide as the page and standing on the ground.
type house struct {
	width, ground, floor       float64
	wingLeft, wingRight, wingX float64
	middleX                    float64

	roof, walls, door, foundation sheet.TextBox
}

func newHouse(width, ground float64) *house {
	h := &house{width: width, ground: ground, floor: ground - 46, wingLeft: width - 120, wingRight: width - 8}
	h.wingX, h.middleX = (h.wingLeft+h.wingRight)/2, (towerRight+h.wingLeft)/2
	part := func(title, path string, x, top, w, bottom float64) sheet.TextBox {
		return sheet.TextBox{
			Title: title, Path: path, Rect: sheet.Ruled(x, top, w, int((bottom-top)/sheet.Pitch)), Pitch: sheet.Pitch,
		}
	}
	// The text boxes keep clear of the tiles, stones and steps around them.
	const (
		roofX, roofTop, roofPad   = towerRight + 33, ridge + 11, 32
		wallsX, wallsW, wallsLift = towerLeft + 7, 88, 24
		doorTop, doorW, doorLift  = doorTip + 55, 82, 22
		baseX, baseDrop, basePad  = towerRight + 8, 9.5, 10
	)
	h.roof = part("Roof", "haunt.roof", roofX, roofTop, h.wingLeft-roofX-roofPad, eaves)
	h.walls = part("Walls", "haunt.walls", wallsX, wallsTop, wallsW, h.floor-wallsLift)
	h.door = part("Door", "haunt.door", h.wingX-doorW/2, doorTop, doorW, h.floor-doorLift)
	h.foundation = part("Foundation", "haunt.foundation", baseX, h.floor+baseDrop, h.wingLeft-baseX-basePad, ground)
	return h
}

func (h *house) art(d *layout.Drawing) {
	nightSky(d)
	h.chimney(d)
	h.mainRoof(d)
	h.tower(d)
	h.gable(d)
	h.doorway(d)
	h.footings(d)
	cobweb(d, h.wingLeft, eaves+5, 23)
	d.PutCentre(h.middleX, eaves+19, sheet.Title("Rooms"))
	for _, part := range []*sheet.TextBox{&h.roof, &h.walls, &h.door, &h.foundation} {
		part.Rule(d)
	}
	plan := h.plan()
	d.Dots(.95, plan.cell, each(0, plan.high+1, func(i float64) path {
		return across(plan.x, plan.x+(planWide+.1)*plan.cell, plan.bottom-i*plan.cell)
	}))
}

// scallops hang between the points at(first) to at(last), bulging by dx, dy.
func scallops(first, last int, dx, dy float64, at func(i float64) (x, y float64)) path {
	x1, y1 := at(float64(first))
	p := from(x1, y1)
	for i := first + 1; i <= last; i++ {
		x2, y2 := at(float64(i))
		p = p.Curve(x1+dx, y1+dy, x2+dx, y2+dy, x2, y2)
		x1, y1 = x2, y2
	}
	return p
}

func nightSky(d *layout.Drawing) {
	const x = towerRight + 34
	d.Ink(.7, from(.2, -.98).Curve(-.45, -1.1, -1, -.6, -1, 0, -1, .55, -.55, 1, 0, 1, .38, 1, .72, .78, .88, .47,
		.45, .75, -.15, .62, -.38, .14, -.58, -.3, -.3, -.84, .2, -.98).Close().Scale(17, 17).At(x, sky+22))
	for _, bat := range []struct{ dx, y, size, tilt float64 }{{26, 19, 1, 1}, {57, 29, .7, -1}, {76, 13, .5, 1}} {
		d.Paint(.15, layout.Black, mirrored(func(side float64) path {
			lift := side * bat.tilt * 1.6
			return from(0, -1.2).Line(.6, -1.3, 1.2, -3, 1.6, -.9).Curve(
				3.5, -.8, 5, -2.2+lift/2, 5.6, -4.4+lift/2, 8.5, -4.2+lift, 11, -2.2+lift, 12.5, .6+lift,
				10.5, -.6+lift, 8.8, -.2+lift, 8, 1.7+lift*.7, 6.5, .4+lift/2, 4.8, .8+lift/2, 4.2, 2.6+lift/3,
				2.5, 1.6, .9, 2.4, 0, 4.6).Close().Scale(bat.size*side, bat.size).At(x+bat.dx, sky+bat.y)
		}))
	}
}

func (h *house) chimneyX() float64 { return h.wingLeft - 34 }

// chimney is drawn upright, with y going up from the ridge, and then leant.
func (h *house) chimney(d *layout.Drawing) {
	lean := func(dx, up float64) (float64, float64) { return h.chimneyX() + dx + up*.07, ridge - up + dx*.05 }
	const brick = 4.6
	d.Ink(.4, each(0, 6, func(i float64) path {
		joint := func(dx float64) path { return down(dx, i*brick, (i+1)*brick) }
		if int(i)%2 == 0 {
			return layout.Join(across(-11, 11, (i+1)*brick), joint(-4), joint(4))
		}
		return layout.Join(across(-11, 11, (i+1)*brick), joint(-7.5), joint(0), joint(7.5))
	}).Map(lean))
	d.Ink(1.2, from(-11, -.5).Line(-11, 27.6, -14, 27.6, -14, 32, 14, 32, 14, 27.6, 11, 27.6, 11, .6).Map(lean))
	pot := func(dx, up float64) path {
		return from(-3.2, 32).Line(-2.3, up-2, -3.3, up, 3.3, up, 2.3, up-2, 3.2, 32).At(dx, 0)
	}
	d.Ink(.7, layout.Join(across(-11, 11, 27.6), pot(-5.5, 42), pot(5.5, 39)).Map(lean))
	d.Ink(.45, layout.Join(
		from(0, 0).Curve(-1, -9, -12, -11, -22, -6, -33, 0, -42, 2, -52, -4, -58, -8, -66, -7, -66, -2, -66, 2, -60, 2, -60.5,
			-1.5),
		from(-4, -1).Curve(-10, -6, -17, -4, -24, 0, -32, 5, -41, 6, -48, 3)).At(lean(-5.5, 44)))
}

func (h *house) mainRoof(d *layout.Drawing) {
	// Iron cresting along the ridge.
	var rails, tips path
	for i := -20.0; i < 20; i++ {
		if x := h.middleX + i*10; math.Abs(x-h.chimneyX()) > 14 && math.Abs(i) > 2 && x > towerX+19 && x < h.wingX-26 {
			rails = append(append(rails, down(x, ridge, ridge-8)...), curls(x, ridge, 4.4)...)
			tips = append(tips, lozenge(x, ridge-9, 1, 2.3)...)
		}
	}
	d.Ink(.45, rails)
	d.Solid(tips)

	// Slates frame the writing lines, in ragged courses.
	const slates, depth = 48, 8.2
	w := (h.wingX - towerX) / slates
	d.Ink(.4, scallops(0, slates, 0, depth, func(i float64) (float64, float64) { return towerX + i*w, ridge + 3 }))
	ragged := func(edge, side float64, counts ...int) {
		for row, count := range counts {
			d.Ink(.4, scallops(1+row/7*3, count, 0, depth, func(i float64) (float64, float64) {
				return edge + side*(i+float64((row+1)%2)/2)*w, ridge + 9.15 + float64(row)*6.15
			}))
		}
	}
	ragged(towerX, 1, 8, 8, 7, 8, 7, 7, 7, 8, 7)
	ragged(h.wingX, -1, 9, 9, 8, 8, 8, 9, 8, 8, 8)
	d.Ink(1.6, across(towerX, h.wingX, ridge), across(towerRight, h.wingLeft, eaves))
	d.Ink(.5, across(towerX, h.wingX, ridge+3), across(towerRight, h.wingLeft, eaves+5))
	d.Ink(.4, each(1, 54, func(i float64) path { return down(towerRight+i*(h.wingLeft-towerRight)/54, eaves, eaves+5) }))

	// The dormer carries the heading.
	x, y := h.middleX, ridge+9
	d.Erase(from(-27, 1).Line(0, -45, 27, 1).Close().At(x, y))
	d.Ink(1.4, from(-31, 1).Curve(-19, -8, -7, -28, 0, -48, 7, -28, 19, -8, 31, 1).At(x, y))
	d.Ink(.45, from(-31, 1).Line(-25, 1).Curve(-15, -9, -6, -23, 0, -38, 6, -23, 15, -9, 25, 1).Line(31, 1).At(x, y))
	d.Solid(ring(x, y-20.6, 1.9), ring(x-1.9, y-17.4, 1.9), ring(x+1.9, y-17.4, 1.9))
	finial(d, x, ridge-39, 15)
	d.PutCentre(x, ridge+8, sheet.Title("Roof"))
}

func (h *house) footings(d *layout.Drawing) {
	// Rough stones of uneven length, laid from the left as far as right.
	course := func(right, down, height, offset float64) path {
		const left = 5.5
		n := max(1, math.Round((right-left)/21))
		joint := func(i float64) float64 {
			if i > 0 && i < n {
				i += .24 * math.Sin(i*2.4+offset)
			}
			return left + (right-left)*i/n
		}
		return each(0, int(n), func(i float64) path {
			a, b := joint(i)+.6, joint(i+1)-.6
			return from(a+1.3, 0).Line(b-1, 0, b, 1.4, b, height-1, b-1.4, height, a+1, height, a, height-1.3, a, 1.1).Close()
		}).At(0, h.floor+down)
	}
	d.Ink(.4, course(h.wingX-48, 2, 7.2, 0), course(38, 10.6, 7.2, 1), course(27, 19.2, 7.2, 3), course(62, 27.8, 7.2, 4),
		course(110, 36.4, 7.4, 2))
	d.Ink(1.6, from(4, h.ground).Line(4, h.floor, h.width-4, h.floor, h.width-4, h.ground))
	d.Paint(.7, layout.White, each(0, 5, func(i float64) path {
		return oblong(h.wingX-47-i*2.5, h.floor+.8+i*9.04, 94+i*5, 9.04)
	}))
	d.Ink(.35, from(0, 0).Line(-2.5, 3, .5, 5, -2, 9, -5.5, 11, -4, 14).At(h.wingX+18, h.floor+18.9))
	d.Ink(1.6, across(0, h.width, h.ground))
	d.PutRight(towerRight+2, h.floor+21.5, sheet.Title("Foundation"))
}
