package eidolon

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
)

// window is a ghost's frame: a gothic window on a sill, with iron scrolls above its shoulders.
var window = sheet.Frame{Opening: func() path { return windowArch(5.2) }, Draw: drawWindow}

const sillY = sheet.FrameH - 6

// windowArch is the window's outline, so far inside its outer edge.
func windowArch(in float64) path {
	const middle, spring = sheet.FrameW / 2, 38
	half, tip := middle-in, 1.2*in
	return from(-half, sillY).Line(-half, spring).Curve(-half, 19+in/2, -.55*half, 7+in, 0, tip).
		Curve(.55*half, 7+in, half, 19+in/2, half, spring).Line(half, sillY).Close().At(middle, 0)
}

func drawWindow(d *layout.Drawing) {
	const middle, in = sheet.FrameW / 2, 3.4
	d.Ink(3.8, windowArch(in))
	d.Ink(.4, windowArch(.3))
	// The joints of the stonework are white lozenges along the dark surround.
	d.Erase(mirrored(func(side float64) path {
		const half = middle - in
		jamb := each(0, 6, func(i float64) path { return lozenge(half, 39+9*i, 1.1, 2) })
		arch := each(1, 6, func(i float64) path {
			t := i / 6
			return ring(bezier(t, half, half, .55*half, 0), bezier(t, 38, 19+in/2, 7+in, 1.2*in), .95)
		})
		return layout.Join(jamb, arch).Scale(side, 1).At(middle, 0)
	}), lozenge(middle, 4.4, 1.1, 1.7))
	d.Ink(.6, mirrored(func(side float64) path {
		scroll := from(35.6, 37).Curve(35.6, 25, 35.5, 14, 35.5, 7.5, 35.5, 0, 25, -1, 24.5, 5,
			24.2, 9.5, 30.5, 10, 30.6, 6.3, 30.6, 4.3, 28.2, 4.2, 28, 5.8)
		return layout.Join(scroll, from(25.2, 2.8).Curve(22, .2, 18, .6, 14, 2.4)).Scale(side, 1).At(middle, 0)
	}))
	d.Paint(.8, layout.White, oblong(.4, sillY-1, sheet.FrameW-.8, 3.6))
	d.Solid(from(2, sillY+2.6).Line(sheet.FrameW-2, sillY+2.6, sheet.FrameW-5, sheet.FrameH, 5, sheet.FrameH).Close())
}
