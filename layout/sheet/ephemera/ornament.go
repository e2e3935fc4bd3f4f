package ephemera

import (
	"math"

	"eidolon/layout"
	"eidolon/rules/ephemera"
)

// Short names for the pen, which the art uses on every line.
type path = layout.Path

var (
	from, each, mirrored  = layout.From, layout.Each, layout.Mirrored
	across, down, segment = layout.Across, layout.Down, layout.Segment
	ring, oblong, lozenge = layout.Ring, layout.Oblong, layout.Lozenge
	join, sin, cos        = layout.Join, layout.Sin, layout.Cos
)

func oval(x, y, w, h float64) path { return ring(0, 0, 1).Scale(w, h).At(x, y) }

// dot marks a point for dots.
func dot(x, y float64) path { return across(x, x+.5, y) }

// dots paints discs, in a quarter of the bytes that as many rings take.
func dots(d *layout.Drawing, size float64, points ...path) { d.Dots(size, 2*size, points...) }

// star has four points, which reach r from x, y.
func star(x, y, r float64) path {
	const k = .14
	return from(0, -1).Curve(k, -k, k, -k, 1, 0, k, k, k, k, 0, 1, -k, k, -k, k, -1, 0, -k, -k, -k, -k, 0, -1).
		Close().Scale(r, r).At(x, y)
}

// drop is a packet of Essence, with its round part centred on x, y.
func drop(x, y, r float64) path {
	const k = layout.Kappa
	return from(0, -1.9).Curve(.3, -1.2, 1, -.7, 1, 0, 1, k, k, 1, 0, 1, -k, 1, -1, k, -1, 0, -1, -.7, -.3, -1.2, 0, -1.9).
		Close().Scale(r, r).At(x, y)
}

// crescent lies on its back, in a circle of radius r.
func crescent(x, y, r float64) path {
	return from(-.8, -.6).Curve(-1.3, .1, -.8, 1, 0, 1, .8, 1, 1.3, .1, .8, -.6, .95, .1, .5, .55, 0, .55, -.5, .55, -.95,
		.1, -.8, -.6).
		Close().Scale(r, r).At(x, y)
}

// wisp is Essence rising h from x, y, and curling over to one side.
func wisp(x, y, h, side float64) path {
	return from(0, 0).Curve(.14, -.2, -.14, -.38, -.04, -.66, .03, -.88, .14, -1, .26, -.97, .38, -.93, .37, -.75, .26,
		-.74, .19, -.74, .18, -.84, .25, -.85).
		Scale(h*side, h).At(x, y)
}

// arrow runs through x, y pairs, and has its head at the last.
func arrow(d *layout.Drawing, xy ...float64) {
	const long, wide = 4.6, 2.1
	n := len(xy)
	x, y := xy[n-2], xy[n-1]
	length := math.Hypot(x-xy[n-4], y-xy[n-3])
	dx, dy := (x-xy[n-4])/length, (y-xy[n-3])/length
	d.Ink(.7, from(xy[0], xy[1]).Line(xy[2:n-2]...).Line(x-long*dx, y-long*dy))
	d.Solid(from(x, y).Line(x-long*dx-wide*dy, y-long*dy+wide*dx, x-long*dx+wide*dy, y-long*dy-wide*dx).Close())
}

// flask holds as much as a Capacity does. Its bulb is centred on x, y.
func flask(d *layout.Drawing, x, y float64, c ephemera.Capacity) {
	const r, inner = 7, 5.6
	d.Ink(.6, from(-2, -11).Line(-2, -6.7).Curve(-5, -5.8, -r, -3.1, -r, 0, -r, 3.9, -3.9, r, 0, r, 3.9, r, r, 3.9, r, 0,
		r, -3.1, 5, -5.8, 2, -6.7).
		Line(2, -11).At(x, y), across(x-3.2, x+3.2, y-11))
	switch c {
	case ephemera.Dormant:
		d.Solid(from(-2.4, -13.2).Line(2.4, -13.2, 1.5, -8.6, -1.5, -8.6).Close().At(x, y))
	case ephemera.Starved:
		d.Solid(drop(x, y+3.4, 1.4))
	default:
		// The Essence is the part of a circle within this angle of straight down.
		reach := map[ephemera.Capacity]float64{ephemera.Low: 68, ephemera.Medium: 102, ephemera.High: 155}[c]
		essence := from(x-inner*sin(reach), y+inner*cos(reach))
		for i := -7.0; i <= 8; i++ {
			essence = essence.Line(x+inner*sin(reach*i/8), y+inner*cos(reach*i/8))
		}
		d.Solid(essence.Close())
	}
}

// emblem is a moth under the moon, in a dark cameo.
func emblem(d *layout.Drawing) {
	const x, y = 17, 26.5
	both := func(paths ...path) path {
		return mirrored(func(side float64) path { return join(paths...).Scale(.98*side, .98).At(x, y+1) })
	}
	d.Ink(.85, oval(x, y, 16.6, 26))
	d.Solid(oval(x, y, 14.6, 24))
	d.Erase(crescent(x, 10, 3.7), oval(x, y+3, 1.05, 5.2), ring(x, y-2.4, 1.1))
	d.Erase(both(
		from(.3, -4).Curve(.4, -7, 2, -9.5, 4.4, -10.2, 3.8, -8, 2, -6, .3, -4).Close(),
		from(1.5, -1.6).Curve(4, -6, 9, -8.6, 13, -8.4, 12, -5, 12, -1, 9.6, 1.8, 7, 2, 4, 1.6, 1.5, .8).Close(),
		from(1.5, 1.7).Curve(4, 2.6, 7, 2.9, 9.3, 2.7, 10, 6, 8, 9, 5.8, 10.4, 4.4, 13, 5, 16, 6.2, 18.6, 3, 18, 2.6, 13, 2.8,
			10, 2, 8, 1.6, 5, 1.5, 1.7).Close()))
	d.Solid(both(ring(7.8, -3, 1.3), ring(5.7, 5.9, 1.05)))
}
