package eidolon

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
)

const towerRadius = (towerRight - towerLeft) / 2

func (h *house) tower(d *layout.Drawing) {
	const tip, brim = sky + 15, sky + 108
	d.Erase(oblong(towerLeft, brim, 2*towerRadius, 30))
	d.Ink(1.6, down(towerLeft, brim+2, h.floor), down(towerRight, brim+2, h.floor))

	// A crooked spire, slated from tip to brim.
	d.Paint(1.6, layout.White, from(-5, tip).Curve(11, tip+42, 26, brim-14, 58, brim, 29, brim+7, -29, brim+7, -58, brim,
		-26, brim-14, -7, tip+42, -5, tip).Close().At(towerX, 0))
	for row, t := range []float64{.15, .22, .29, .365, .44, .52, .6, .69, .78, .88} {
		half, level, centre := bezier(t, 0, 9, 26, 58), bezier(t, tip, tip+42, brim-14, brim), towerX+bezier(t, -5, 2, 0, 0)
		d.Ink(.4, scallops(0, row+2, 0, 5.2, func(i float64) (float64, float64) {
			u := sin((i/float64(row+2)-.5)*120) / sin(60)
			return centre + u*half, level + (1-u*u)*half*.09
		}))
	}
	finial(d, towerX-5, tip+1, 16)
	hoop := func(y float64) path {
		return from(-1, 0).Curve(-.5, 6, .5, 6, 1, 0).Scale(towerRadius, 1).At(towerX, y)
	}
	d.Ink(.5, hoop(brim+8), hoop(eaves+59), hoop(eaves+62.5))
	d.Ink(.4, each(-8, 9, func(i float64) path {
		u := sin(i*8) / sin(72)
		return down(towerX+u*towerRadius, brim+1.5+3.7*(1-u*u), brim+8+4.5*(1-u*u))
	}))
	towerWindows(d, eaves+3)

	// Stones between joints given in degrees round the wall. Those that sag follow its curve.
	course := func(y, sag float64, joints ...float64) path {
		return each(1, len(joints), func(i float64) path {
			return oblong(joints[int(i)-1], 0, joints[int(i)]-joints[int(i)-1], 7)
		}).Map(func(a, dy float64) (float64, float64) { return towerX + towerRadius*sin(a), y + dy + sag*cos(a)*cos(a) })
	}
	d.Ink(.4, course(h.floor-7, 0, -90, -50, -27, -8, 12, 33, 56, 90), course(h.floor-14, 0, -90, -62, -38, -17),
		course(h.floor-14, 0, 23, 44, 90), course(h.floor-21, 0, -90, -48), course(h.floor-21, 0, 52, 90),
		course(eaves+62.5, 4.5, -90, -52, -32), course(eaves+69.5, 4.5, -90, -44),
		course(eaves+62.5, 4.5, 38, 58, 90), course(eaves+69.5, 4.5, 50, 90))
	d.PutCentre(towerX, wallsTop-2, sheet.Title("Walls"))
}

// towerWindows are three, and someone is standing at the middle one.
func towerWindows(d *layout.Drawing, y float64) {
	d.Solid(lancet(towerX, y+3.4, 25.4, 47.6))
	d.Erase(ring(towerX+.5, y+14.2, 1.9))
	d.Erase(from(0, 0).Curve(4.3, 0, 4, 6, 1.4, 7.7).Line(1.4, 9.8).
		Curve(3, 11, 7.6, 10.6, 7.6, 15, 7.6, 17.5, 6.2, 21, 5.8, 24).
		Line(4.6, 26.4).Curve(7, 29, 8.2, 32, 8.8, 35.5).Line(-8.8, 35.5).Curve(-8.2, 32, -7, 29, -4.6, 26.4).Line(-5.8, 24).
		Curve(-6.2, 21, -7.6, 17.5, -7.6, 15, -7.6, 10.6, -3, 11, -1.4, 9.8).Line(-1.4, 7.7).Curve(-4, 6, -4.3, 0, 0, 0).
		Close().At(towerX, y+15.5))
	d.Solid(ring(towerX, y+27, .6), mirrored(func(side float64) path {
		return from(4.4, 15).Line(4.4, 22.6, 2.5, 25.2).Curve(2.4, 22, 3.8, 19, 4.4, 15).
			Close().Scale(side, 1).At(towerX, y+15.5)
	}))
	d.Ink(.8, lancet(towerX, y, 31, 51), oblong(towerX-19, y+51, 38, 3))
	for _, side := range []float64{1, -1} {
		aside := func(p path) path { return p.At(37, y+9).Scale(side, 1).At(towerX, 0) }
		d.Ink(.7, aside(from(-5.5, 40).Line(-5.5, 10).Curve(-5.5, 5, -3, 2, .5, 0, 3.5, 1.5, 5, 4.5, 5, 9).Line(5, 38.5).
			Close()))
		d.Ink(.35, aside(down(0, 0, 39)), aside(each(0, 3, func(i float64) path {
			return segment(-5.5, 11.6+9*i, 5, 10.6+9*i)
		})))
	}
}
