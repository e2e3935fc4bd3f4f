package trials

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
)

// Short names for the pen, which the art uses on every line.
type path = layout.Path

var (
	from, each            = layout.From, layout.Each
	across, down, segment = layout.Across, layout.Down, layout.Segment
	ring, oblong, lozenge = layout.Ring, layout.Oblong, layout.Lozenge
)

// turned is the path turned clockwise about the origin.
func turned(p path, degrees float64) path {
	sin, cos := layout.Sin(degrees), layout.Cos(degrees)
	return p.Map(func(x, y float64) (float64, float64) { return x*cos - y*sin, x*sin + y*cos })
}

// around joins n copies of a path, turned evenly about the origin.
func around(n int, draw func() path) path {
	return each(0, n, func(i float64) path { return turned(draw(), 360*i/float64(n)) })
}

// both is a path and its mirror image.
func both(half path) path { return layout.Join(half, append(path(nil), half...).Scale(-1, 1)) }

// rounded is a rectangle with corners of radius r.
func rounded(x, y, w, h, r float64) path {
	k := (1 - layout.Kappa) * r
	return from(r, 0).Line(w-r, 0).Curve(w-k, 0, w, k, w, r).Line(w, h-r).Curve(w, h-k, w-k, h, w-r, h).
		Line(r, h).Curve(k, h, 0, h-k, 0, h-r).Line(0, r).Curve(0, k, k, 0, r, 0).Close().At(x, y)
}

// star has so many points, which reach r from x, y; its notches reach inner.
func star(x, y, r, inner float64, points int) path {
	p := from(0, -r)
	for i := 1; i < 2*points; i++ {
		degrees, reach := 180*float64(i)/float64(points), [2]float64{r, inner}[i%2]
		p = p.Line(reach*layout.Sin(degrees), -reach*layout.Cos(degrees))
	}
	return p.Close().At(x, y)
}

// karmaStar is marked when a set earns Karma.
func karmaStar(d *layout.Drawing, x, y, r float64) { d.Ink(.55, star(x, y, r, .48*r, 5)) }

// sprig is a laurel branch that grows to the right from the origin, curving up.
func sprig(length float64, pairs int) (stem, leaves path) {
	bend := func(x, y float64) (float64, float64) { return x, y - .3*x*x/length }
	laurel := func(x, degrees float64) path {
		return turned(from(0, 0).Curve(1.6, -1.7, 4.6, -1.4, 6.6, 0, 4.6, 1.4, 1.6, 1.7, 0, 0).Close(), degrees).At(x, 0)
	}
	leaves = each(0, pairs, func(i float64) path {
		x := (i + .7) * (length - 7) / float64(pairs)
		return layout.Join(laurel(x, -38), laurel(x, 42))
	})
	stem = from(0, 0).Curve(length/3, 0, length/2, 0, length-6, 0)
	return stem.Map(bend), append(leaves, laurel(length-6, 0)...).Map(bend)
}

// tassel hangs from x, y, and is 11 long.
func tassel(d *layout.Drawing, x, y float64) {
	d.Solid(ring(x, y+1.9, 1.9), from(-1.1, 3).Line(1.1, 3, 1.7, 5.6, -1.7, 5.6).Close().At(x, y))
	d.Ink(.45, each(-2, 3, func(i float64) path { return segment(x+.7*i, y+5.6, x+1.35*i, y+11) }))
}

// shield bears a six, over a sword.
func shield(d *layout.Drawing) {
	const x = sheet.EmblemW / 2
	heater := func(k float64) path {
		return from(0, -15).Curve(5, -12.5, 11, -12.5, 16, -14.5).Line(16, -2).
			Curve(16, 9, 8, 16, 0, 20, -8, 16, -16, 9, -16, -2).
			Line(-16, -14.5).Curve(-11, -12.5, -5, -12.5, 0, -15).Close().Scale(k, k).At(x, 28)
	}
	d.Ink(.7, from(-2.4, 10).Line(-2.4, 49, 0, 53, 2.4, 49, 2.4, 10).At(x, 0))
	d.Solid(ring(x, 2.3, 2.1), oblong(x-1.2, 3, 2.4, 6),
		both(from(0, 7.8).Curve(4, 8.6, 7, 8.4, 9, 6.4).Line(9.8, 8.2).Curve(7, 10.8, 3, 10.8, 0, 10.6).Close()).At(x, 0))
	d.Paint(.7, layout.White, heater(1))
	d.Solid(heater(.86))
	d.Erase(turned(rounded(-7.6, -7.6, 15.2, 15.2, 2.4), -12).At(x, 28))
	d.Solid(turned(sheet.Pips(6).Scale(4.1, 4.1), -12).At(x, 28))
}
