package trials

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
)

// escutcheon is an adventurer's frame: a studded shield, with laurel under it.
var escutcheon = sheet.Frame{Opening: func() path { return shieldEdge(5.2) }, Draw: drawEscutcheon}

// shieldEdge is the shield's outline, so far inside its outer edge.
func shieldEdge(in float64) path {
	const middle, waist = sheet.FrameW / 2, 54
	half, tip := middle-in, sheet.FrameH-1.15*in
	return from(0, in).Curve(.3*half, 4+in, .7*half, 4+in, half, 1+1.2*in).Line(half, waist).
		Curve(half, 76-in/2, .55*half, 89-in, 0, tip).Curve(-.55*half, 89-in, -half, 76-in/2, -half, waist).
		Line(-half, 1+1.2*in).Curve(-.7*half, 4+in, -.3*half, 4+in, 0, in).Close().At(middle, 0)
}

func drawEscutcheon(d *layout.Drawing) {
	const middle, in = sheet.FrameW / 2, 2.9
	const half = middle - in
	d.Ink(1.2, shieldEdge(.6))
	d.Ink(1, shieldEdge(5.2))
	stud := func(x, y float64) path { return ring(x, y, 1) }
	chief := each(0, 3, func(i float64) path {
		t := i / 3
		return stud(layout.Bezier(t, 0, .3*half, .7*half, half), layout.Bezier(t, in+.4, 4+in, 4+in, 1+1.2*in))
	})
	flank := each(0, 5, func(i float64) path { return stud(half, 4.8+i*12.3) })
	base := each(1, 6, func(i float64) path {
		t := i / 5
		return stud(layout.Bezier(t, half, half, .55*half, 0), layout.Bezier(t, 54, 76-in/2, 89-in, sheet.FrameH-1.15*in))
	})
	d.Solid(both(layout.Join(chief, flank, base)).At(middle, 0))
	stem, leaves := sprig(23, 3)
	placed := func(p path) path { return both(turned(p, -16).At(15, sheet.FrameH-1.6)).At(middle, 0) }
	d.Ink(.5, placed(stem))
	d.Solid(placed(leaves))
}
