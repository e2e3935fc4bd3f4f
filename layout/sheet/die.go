package sheet

import "eidolon/layout"

// Die draws a die that shows a face, 11 wide and centred on x, y.
func Die(d *layout.Drawing, x, y float64, face int) {
	d.Ink(.6, layout.Oblong(x-5.5, y-5.5, 11, 11))
	d.Solid(Pips(face).Scale(2.8, 2.8).At(x, y))
}

// Pips are the spots of a face, one unit apart around the origin.
func Pips(face int) (pips layout.Path) {
	const r = .34
	if face%2 == 1 {
		pips = layout.Ring(0, 0, r)
	}
	for _, at := range []layout.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1}}[:face/2] {
		pips = layout.Join(pips, layout.Ring(at.X, at.Y, r), layout.Ring(-at.X, -at.Y, r))
	}
	return pips
}
