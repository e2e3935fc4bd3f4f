package eidolon

import (
	"eidolon/layout"
	"eidolon/rules/eidolon"
)

// Short names for the pen, which the art uses on every line.
type path = layout.Path

var (
	from, each, mirrored  = layout.From, layout.Each, layout.Mirrored
	across, down, segment = layout.Across, layout.Down, layout.Segment
	ring, oblong, lozenge = layout.Ring, layout.Oblong, layout.Lozenge
	sin, cos, bezier      = layout.Sin, layout.Cos, layout.Bezier
)

// lancet is a pointed arch with its tip at x, y.
func lancet(x, y, w, h float64) path {
	return from(-.5, h/w).Line(-.5, .75).Curve(-.5, .42, -.3, .15, 0, 0, .3, .15, .5, .42, .5, .75).Line(.5, h/w).
		Close().Scale(w, w).At(x, y)
}

// curls are a pair of wrought-iron scrolls growing from x, y.
func curls(x, y, size float64) path {
	return mirrored(func(side float64) path {
		return from(0, 0).Curve(.05, -.55, .3, -.95, .65, -.95, 1.05, -.95, 1.1, -.35, .72, -.33, .5, -.33, .48, -.62, .68,
			-.62).
			Scale(size*side, size).At(x, y)
	})
}

// finial is an iron spike standing on x, y.
func finial(d *layout.Drawing, x, y, h float64) {
	d.Ink(.6, down(x, y, y-h+3), curls(x, y-1.5, h/3))
	d.Solid(lozenge(x, y-h+3.2, 1.4, 3.2), ring(x, y-.5, 1.5))
}

// cobweb fills the top right corner at x, y.
func cobweb(d *layout.Drawing, x, y, size float64) {
	polar := func(spoke, r float64) (float64, float64) { return x - r*cos(spoke*22.5), y + r*sin(spoke*22.5) }
	web := each(1, 4, func(i float64) path { return segment(i, 0, i, size*1.1) })
	for _, k := range []float64{.3, .53, .76, 1} {
		r := size * k
		web = append(web, from(0, r)...)
		for i := 0.0; i < 4; i++ {
			web = web.Curve(i+.35, r*.86, i+.65, r*.86, i+1, r)
		}
	}
	d.Ink(.3, web.Map(polar))
}

// spider hangs from x, y on a thread.
func spider(d *layout.Drawing, x, y, drop float64) {
	d.Ink(.3, down(x, y, y+drop))
	d.Solid(ring(x, y+drop, 1.7), ring(x, y+drop+2.3, 1))
	d.Ink(.35, mirrored(func(side float64) path {
		return layout.Join(from(0, 1.8).Line(2.8, -1.6, 2.6, -4.6), from(0, 1.8).Line(3.8, .2, 5, -2),
			from(0, 1.8).Line(3.6, 2.2, 4.8, 4.6), from(0, 1.8).Line(2.2, 3.8, 1.8, 6.4)).Scale(side, 1).At(x, y+drop)
	}))
}

// moon darkens from Shade 0 to Shade 10.
func moon(d *layout.Drawing, x, y, r float64, shade int) {
	const k = layout.Kappa
	d.Ink(.45, ring(x, y, r))
	if e := 1 - 2*float64(shade)/eidolon.MaxShade; shade > 0 {
		d.Solid(from(0, -1).Curve(k, -1, 1, -k, 1, 0, 1, k, k, 1, 0, 1, k*e, 1, e, k, e, 0, e, -k, k*e, -1, 0, -1).
			Close().Scale(r, r).At(x, y))
	}
}

// candle burns in a dark window.
func candle(d *layout.Drawing) {
	grown := func(paths ...path) path { return layout.Join(paths...).Scale(1.22, 1.25) }
	d.Ink(.7, grown(lancet(14, .5, 25, 40), across(0, 28, 42.3)))
	d.Solid(grown(lancet(14, 3.3, 20.4, 37.2)))
	d.Erase(grown(
		from(14.4, 10).Curve(14.6, 14, 17.4, 17, 16.8, 20, 16.3, 22.8, 11.7, 22.8, 11.3, 19.8, 11, 16.5, 13.6, 14.5, 14.4,
			10).Close(),
		from(11.2, 23.6).Curve(13, 25, 15, 25, 16.8, 24.2, 18.2, 26, 18.4, 30.5, 16.8, 31).Line(16.8, 37, 11.2, 37).Close(),
		from(7.5, 37.7).Line(20.5, 37.7, 18.5, 39.4, 9.5, 39.4).Close()))
	d.Solid(grown(lozenge(14, 20.6, .7, 2.2)))
}

// headstone stands on x, y.
func headstone(x, y float64) path {
	return from(-10.5, 0).Line(-10.5, -16, -8, -16).Curve(-7, -23.5, 7, -23.5, 8, -16).Line(10.5, -16, 10.5, 0).At(x, y)
}

// padlock stands on x, y.
func padlock(d *layout.Drawing, x, y float64) {
	d.Ink(.7, ring(x, y-4.6, 1.7))
	d.Solid(oblong(x-2.7, y-4.2, 5.4, 4.2))
}
