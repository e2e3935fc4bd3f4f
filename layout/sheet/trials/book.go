package trials

import "eidolon/layout"

// A book lies open across the back. Its ys are the page's; its art is drawn for
// the right half, from the spine, and mirrored.
type book struct {
	width, top, bottom float64
	pages              [2]layout.Rect // the room for spells
	slot               float64        // the height of a spell on a blank
}

func newBook(width, bottom float64, slots int) book {
	const outer, inner = 27, 15 // margins of a page
	b := book{width: width, top: bandBottom + 6, bottom: bottom}
	page := layout.Rect{X: outer, Y: b.top + 17, W: width/2 - outer - inner}
	page.H = bottom - 27 - page.Y
	b.pages, b.slot = [2]layout.Rect{page, page}, page.H/float64(slots)
	b.pages[1].X = width/2 + inner
	return b
}

func (b book) art(d *layout.Drawing) {
	half := b.width / 2
	open := func(paths ...path) path { return both(layout.Join(paths...)).At(half, 0) }
	b.boards(d, open)
	// The leaves fan out under the top one.
	for leaf := 3.0; leaf >= 0; leaf-- {
		w, top, foot := half-17.5+2.2*leaf, b.top+5+2.6*leaf, b.bottom-20+2.9*leaf
		weight := .4
		if leaf == 0 || leaf == 3 {
			weight = .8
		}
		d.Paint(weight, layout.White, open(from(0, b.top+16).Curve(w*.1, b.top-5+leaf, w*.5, b.top-1+leaf, w, top).
			Line(w, foot).
			Curve(w*.55, foot-4, w*.12, foot-9+leaf, 0, b.bottom-8).Close()))
	}
	// Shade in the gutter, and the thread that sews it.
	d.Ink(.3, open(each(0, int((b.bottom-b.top-32)/3.2), func(i float64) path {
		y, reach := b.top+18+3.2*i, [4]float64{6.5, 3.5, 5, 3.5}[int(i)%4]
		return segment(0, y+reach*.55, reach, y)
	})))
	d.Ink(1.6, each(0, 5, func(i float64) path {
		y := b.top + (i+.5)*(b.bottom-b.top)/5
		return down(half, y-9, y+9)
	}))
	d.Solid(from(3, -6).Curve(4, 2, 9, 5, 9, 15).Line(13, 11, 18, 14).Curve(17, 4, 12, 0, 11, -9).
		Close().At(half, b.bottom-4))
}

// boards draws the covers, with brass corners and the halves of two clasps.
func (b book) boards(d *layout.Drawing, open func(...path) path) {
	w, top, foot := b.width/2-3, b.top+12, b.bottom-3
	d.Ink(1.3, open(from(0, top).Line(w, top, w, foot, 22, foot).Curve(18, foot+4, 8, foot+4, 0, foot+4)))
	d.Dots(.7, 2.6, open(from(w-3.6, top).Line(w-3.6, foot-3.6, 26, foot-3.6)))
	corner := func(y, up float64) path {
		return from(.8, .8).Line(.8, -34).Curve(-3, -31, -6, -30, -8, -25).Line(-25, -8).Curve(-30, -6, -31, -3, -34, .8).
			Close().Scale(1, up).At(w, y)
	}
	d.Solid(open(corner(foot, 1), corner(top, -1)))
	d.Erase(open(ring(w-3.4, foot-3.4, 1.3), ring(w-3.4, foot-24, 1), ring(w-24, foot-3.4, 1), ring(w-3.4, top+3.4, 1.3),
		ring(w-3.4, top+24, 1)))
	for _, k := range []float64{.3, .7} {
		y := top + k*(foot-top)
		d.Solid(open(rounded(w-9, y-11, 12, 22, 2.5)))
		d.Erase(open(lozenge(w-2.6, y, 2.2, 4), ring(w-2.6, y-7.4, 1), ring(w-2.6, y+7.4, 1)))
	}
}

// sealRadius is the reach of the circle that holds a spell's Target.
const sealRadius = 19

// seal is a magic circle around the origin. Each variant has its own number of points.
func seal(d *layout.Drawing, variant int) {
	points := [sealKinds]int{8, 12, 7, 9}[variant]
	d.Ink(.8, ring(0, 0, sealRadius))
	d.Ink(.35, ring(0, 0, sealRadius-1.7))
	d.Solid(star(0, 0, sealRadius-1.7, 11.6, points))
	d.Paint(.5, layout.White, ring(0, 0, 12.2))
	d.Solid(turned(around(points, func() path { return lozenge(0, -14.9, .8, 1.3) }), 180/float64(points)))
}

const sealKinds = 4

// flourish parts two spells.
func flourish(d *layout.Drawing, width float64) {
	d.Ink(.45, both(across(22, width/2, 0)).At(width/2, 0))
	d.Ink(.5, both(from(4, 0).Curve(8, -4, 12, -3, 14, 0, 15.5, 2.4, 19, 2.4, 22, 0)).At(width/2, 0),
		both(from(4, 0).Curve(8, 4, 12, 3, 14, 0, 15.5, -2.4, 19, -2.4, 22, 0)).At(width/2, 0))
	d.Solid(star(width/2, 0, 4.2, 1.4, 4))
}
