package trials

import "eidolon/layout"

// charges are the devices on the Abilities' banners. Each is centred on x, y
// and reaches about 17 from there.
var charges = [4]func(d *layout.Drawing, x, y float64){owl, lyre, swords, eye}

func owl(d *layout.Drawing, x, y float64) {
	at := func(paths ...path) path { return layout.Join(paths...).At(x, y) }
	d.Ink(.8, at(both(from(0, -13).Curve(4, -13.5, 7, -14, 10, -17).
		Curve(10.5, -13, 11.5, -10, 10.5, -5, 13, 2, 10, 11, 4, 14).Line(0, 14))))
	d.Solid(at(
		both(from(10.4, -3.5).Curve(13.4, 3, 10.5, 11, 5, 15).Curve(7, 9, 5.5, 2, 10.4, -3.5).Close()),
		both(ring(4.7, -7, 1.9)), from(0, -5.4).Line(1.5, -3.4, 0, .4, -1.5, -3.4).Close(),
		rounded(-13, 14.2, 26, 2.2, 1)))
	feather := func(x, y float64) path { return from(-1.5, 0).Curve(-1, 2, 1, 2, 1.5, 0).At(x, y) }
	d.Ink(.5, at(both(ring(4.7, -7, 4.2)), both(feather(2, 2.4)), feather(0, 5.6), both(feather(3.7, 5.6)),
		both(feather(2, 8.8)),
		both(from(0, -9).Curve(2, -12.4, 6, -12, 9, -14.5))))
}

func lyre(d *layout.Drawing, x, y float64) {
	at := func(paths ...path) path { return layout.Join(paths...).At(x, y) }
	d.Solid(at(
		both(from(0, 13).Curve(9, 13, 14, 6, 12, -1, 10.5, -6, 7.5, -9, 8.6, -13, 9, -14.6, 10.4, -15.2, 11.6, -14.6).
			Line(11.8, -16).
			Curve(9, -17.6, 6.4, -15.4, 6.3, -12, 6.2, -7, 9.6, -3, 9, 2, 8.5, 6, 4, 7, 0, 7).Close()),
		both(ring(11.8, -14.4, 1.7)), both(ring(11, -9.6, 1.1)),
		from(-2, 12.5).Line(2, 12.5).Curve(2, 15, 5, 15, 7, 17).Line(-7, 17).Curve(-5, 15, -2, 15, -2, 12.5).Close()))
	d.Ink(1.3, at(across(-10.5, 10.5, -9.6)))
	d.Ink(.45, at(each(-2, 3, func(i float64) path { return down(2*i, -11.5, 8) })))
	d.Erase(at(lozenge(0, 10, 2.2, 1.5)))
}

func swords(d *layout.Drawing, x, y float64) {
	for _, degrees := range []float64{-42, 42} {
		at := func(paths ...path) path { return turned(layout.Join(paths...), degrees).At(x, y-.5) }
		d.Paint(.7, layout.White, at(from(-2.3, 9).Line(-2.3, -16, 0, -21.5, 2.3, -16, 2.3, 9).Close()))
		d.Ink(.35, at(down(0, -15, 9)))
		d.Solid(at(rounded(-6.5, 8.6, 13, 2.3, 1)))
		d.Solid(at(oblong(-1.2, 10, 2.4, 7.5)))
		d.Solid(at(ring(0, 18.6, 2.2), both(ring(6.6, 9.3, 1.5))))
	}
}

func eye(d *layout.Drawing, x, y float64) {
	at := func(paths ...path) path { return layout.Join(paths...).At(x, y) }
	d.Ink(.55, at(each(0, 24, func(i float64) path {
		return turned(down(0, -9, [2]float64{-17, -13.5}[int(i)%2]), 15*i)
	})))
	d.Paint(.8, layout.White, at(from(-16, 0).Curve(-8, -10.5, 8, -10.5, 16, 0, 8, 10, -8, 10, -16, 0).Close()))
	d.Solid(at(from(-16, 0).Curve(-8, -11.5, 8, -11.5, 16, 0, 8, -8, -8, -8, -16, 0).Close()))
	d.Solid(at(ring(0, -.3, 3.3)))
	d.Ink(.6, at(ring(0, -.3, 6.2)))
	d.Ink(.3, at(around(16, func() path { return down(0, -4.2, -6.2) }).At(0, -.3)))
	d.Erase(at(ring(1.3, -1.6, 1.1)))
}
