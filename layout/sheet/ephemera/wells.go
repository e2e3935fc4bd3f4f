package ephemera

import (
	"eidolon/layout"
	"eidolon/rules/ephemera"
)

// This file draws the landscape over the diagram. Everything stands on the
// ground, centred on x.

// rim is the y of a well's mouth.
const rim = ground - 23

// well is the stonework, with its mouth dark or not.
func well(d *layout.Drawing, x float64, mouth layout.Fill) {
	const half, course = 21, 7
	d.Ink(.8, down(x-half, rim+2, ground), down(x+half, rim+2, ground))
	// The stones narrow towards the sides, as the wall turns away.
	sag := func(angle, y float64) (float64, float64) { return x + half*sin(angle), min(y+3*cos(angle), ground) }
	d.Ink(.4, each(0, 3, func(row float64) path {
		y := rim + 3 + row*course
		joints := each(0, 5, func(i float64) path {
			angle := -72 + i*32 + 16*float64(int(row)%2)
			return segment(angle, y, angle, y+course).Map(sag)
		})
		return join(joints, from(x-half, y).Curve(x-half/2, y+4, x+half/2, y+4, x+half, y))
	}))
	d.Paint(.8, layout.White, from(-23.5, 0).Line(-23.5, 3).Curve(-20, 9, 20, 9, 23.5, 3).Line(23.5, 0).Close().At(x, rim))
	d.Paint(.8, layout.White, oval(x, rim, 23.5, 4.6))
	d.Paint(.5, mouth, oval(x, rim, 18.5, 2.7))
}

// lid is boards, lying level around the origin.
func lid(d *layout.Drawing, place func(x, y float64) (float64, float64)) {
	d.Paint(.8, layout.White, oblong(-24, -4.5, 48, 4.5).Map(place))
	d.Ink(.4, each(1, 6, func(i float64) path { return down(-24+8*i, -4.5, 0) }).Map(place))
	d.Ink(.8, from(-4, -4.5).Curve(-4, -10, 4, -10, 4, -4.5).Map(place))
}

// grass is a tuft.
func grass(x, h float64) path {
	return each(-1, 2, func(i float64) path {
		return from(i, 0).Curve(i, -h/2, 2*i, -.8*h, 4*i+.5, -h+i*i*h/4).At(x, ground)
	})
}

// flower is a bloom on a stem that leans to one side.
func flower(d *layout.Drawing, x, h, side float64) {
	top := layout.Point{X: x + 3*side, Y: ground - h}
	d.Ink(.5, from(x, ground).Curve(x, ground-h/2, x+side, ground-.7*h, top.X, top.Y))
	d.Solid(from(0, 0).Curve(1, -4, 4, -6, 6, -6, 6, -3, 3, -1, 0, 0).Close().Scale(side, 1).At(x, ground-h/5))
	dots(d, 2.4, each(0, 5, func(i float64) path { return dot(top.X+2.3*sin(72*i), top.Y-2.3*cos(72*i)) }))
}

func closedWell(d *layout.Drawing, x float64) {
	well(d, x, layout.Black)
	d.Erase(oblong(x-25, rim-6, 50, 7))
	lid(d, func(dx, dy float64) (float64, float64) { return x + dx, rim + 1.5 + dy })
	d.Paint(.55, layout.White, mirrored(func(side float64) path {
		return each(0, 5, func(i float64) path { return oval(x+side*(20.5-4*i), rim+2+3.1*i-.3*i*i, 2.5, 1.5) })
	}))
	d.Ink(1.1, ring(x, rim+11, 2.8))
	d.Solid(oblong(x-4.6, rim+11.5, 9.2, 7.5))
	d.Erase(ring(x, rim+14.3, 1.1), oblong(x-.45, rim+14.5, .9, 2.8))
	// A dead tree.
	d.Solid(from(28, 0).Curve(31, -14, 27, -24, 29, -36).Line(30, -36).Curve(30, -24, 34, -14, 33, 0).
		Close().At(x, ground))
	d.Ink(.7, join(from(29.5, -35).Line(24, -44, 15, -47, 9, -53), from(29.5, -35).Line(33, -46, 31, -55),
		from(30, -24).Line(38, -33, 39, -41)).At(x, ground))
	d.Ink(.45, join(segment(24, -44, 23, -53), segment(15, -47, 8, -45), segment(33, -46, 39, -51),
		segment(38, -33, 44, -35)).At(x, ground))
}

func unlockedWell(d *layout.Drawing, x float64) {
	well(d, x, layout.Black)
	const tilt = 15
	lid(d, func(dx, dy float64) (float64, float64) {
		return x - 23 + (dx+24)*cos(tilt) + dy*sin(tilt), rim - (dx+24)*sin(tilt) + dy*cos(tilt)
	})
	d.Ink(1, segment(x+16, rim-10.3, x+19, rim))
	d.Ink(.55, from(x+8, rim-3).Curve(x+20, rim-6, x+27, rim-4, x+29, rim-10), wisp(x+29, rim-10, 22, -1))
	d.Ink(.45, grass(x-29, 7), grass(x+30, 6))
}

func openWell(d *layout.Drawing, x float64) {
	well(d, x, layout.Hollow)
	d.Ink(.6, wisp(x-12, rim, 25, -1), wisp(x-4, rim, 36, -1), wisp(x+4, rim, 39, 1), wisp(x+12, rim, 27, 1))
	d.Solid(star(x-25, rim-31, 2.6), star(x+27, rim-34, 3.2), ring(x+28, rim-15, .8), ring(x-27, rim-13, .8))
	d.Ink(.45, grass(x+29, 9), grass(x+37, 6), grass(x-37, 6))
	flower(d, x-28, 15, -1)
}

func locusWell(d *layout.Drawing, x float64) {
	well(d, x, layout.Hollow)
	d.Ink(.6, mirrored(func(side float64) path {
		return each(0, 3, func(i float64) path {
			high, far := 36-9*i, 30-6*i
			return from(1+2*i, 0).Curve(2+2*i, -high, far-4, -high-2, far, -8+2*i).Scale(side, 1).At(x, rim)
		})
	}), down(x, rim, rim-29))
	d.Solid(each(0, ephemera.MaxLocus, func(i float64) path {
		angle := (i - (ephemera.MaxLocus-1)/2.0) * 25
		return drop(x+38*sin(angle), rim-38*cos(angle), 2.7)
	}))
	flower(d, x-28, 15, -1)
	flower(d, x+28, 17, 1)
	d.Ink(.45, grass(x-39, 8), grass(x+39, 7))
}

func wrongWell(d *layout.Drawing, x float64) {
	well(d, x, layout.Black)
	// Black flames, with eyes.
	d.Solid(from(-15, 0).Curve(-21, -9, -13, -14, -18, -25, -11, -21, -10, -17, -8, -15, -10, -27, 3, -29, -1, -43,
		9, -35, 6, -25, 8, -18, 11, -21, 15, -23, 15, -30, 22, -19, 14, -12, 15, 0).Close().At(x, rim))
	d.Erase(mirrored(func(side float64) path {
		return from(2, -8).Curve(4, -11, 7, -12.5, 9.5, -12.5, 9, -8.5, 5, -7, 2, -8).Close().Scale(side, 1).At(x, rim)
	}))
	for _, side := range []float64{-1, 1} {
		briar := from(25, 0).Curve(40, -10, 22, -26, 34, -42)
		thorns := each(1, 9, func(i float64) path {
			tx, ty := along(briar, 0, i/9)
			return from(tx, ty-1.2).Line(tx+4.2*cos(180*i), ty-2.4, tx, ty+1.2).Close()
		})
		d.Solid(thorns.Scale(side, 1).At(x, ground))
		d.Ink(.9, briar.Scale(side, 1).At(x, ground))
	}
}

// signpost asks the question that the diagram starts from.
func signpost(d *layout.Drawing, x float64) {
	const top, bottom = ground - 44, ground - 17
	d.Ink(.8, from(x-6, bottom).Line(x-6, ground), from(x-1, bottom).Line(x-1, ground),
		from(x-6, top).Line(x-6, top-4, x-3.5, top-6.5, x-1, top-4, x-1, top))
	d.Ink(1, from(x-35, top).Line(x+31, top, x+44, (top+bottom)/2, x+31, bottom, x-35, bottom).Close())
	d.PutCentre(x+1, top+11.5, layout.SerifBold(9.5, "How does the"))
	d.PutCentre(x+1, top+22, layout.SerifBold(9.5, "Essence flow?"))
	d.Ink(.45, grass(x-13, 8), grass(x+7, 6), grass(x+28, 5))
}
