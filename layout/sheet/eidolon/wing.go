package eidolon

import (
	"math"

	"eidolon/layout"
	"eidolon/layout/sheet"
)

// gable has a scalloped bargeboard and a rose window, and under it a window
// with one shutter hanging loose.
func (h *house) gable(d *layout.Drawing) {
	const tip, foot, half = sky + 17, eaves + 6, 63.2
	const board = 5 // the bargeboard's width
	x := h.wingX
	d.Erase(from(x-half, foot).Line(x, tip, x+half, foot).Close())
	d.Ink(.35, across(x-46, x+46, foot-19), each(-6, 7, func(i float64) path { return down(x+i*7, foot-19, foot) }))
	d.Ink(1.6, from(x-half+board, foot).Line(x-half, foot, x, tip, x+half, foot, x+half-board, foot),
		down(h.wingLeft, foot, h.floor), down(h.wingRight, foot, h.floor))
	const inner = tip + 1.9*board
	for _, side := range []float64{1, -1} {
		d.Paint(.45, layout.White, scallops(2, 14, -side*5, 2.8, func(i float64) (float64, float64) {
			return x + side*(half-board)*i/14.4, inner + (foot-inner)*i/14.4
		}))
	}
	d.Ink(.5, from(x-half+board, foot).Line(x, inner, x+half-board, foot), across(h.wingLeft, h.wingRight, foot),
		across(h.wingLeft, h.wingRight, foot+3))
	finial(d, x, tip, 17)

	y := foot - 42
	d.Ink(.9, ring(x, y, 16))
	d.Ink(.45, ring(x, y, 13.5), each(0, 6, func(i float64) path { return ring(x+9*sin(i*60), y+9*cos(i*60), 4.5) }))
	d.Solid(ring(x, y, 2.6))

	y = foot + 10
	d.Ink(.8, oblong(x-13, y, 26, 35), oblong(x-16, y+35, 32, 2.6))
	d.Ink(.4, lancet(x-5.6, y+2.5, 9.4, 30.5), lancet(x+5.6, y+2.5, 9.4, 30.5), across(x-10.3, x+10.3, y+20))
	shutter := func(left, angle float64) {
		turn := func(dx, dy float64) (float64, float64) {
			return left + dx*cos(angle) - dy*sin(angle), y + dx*sin(angle) + dy*cos(angle) - angle/4
		}
		d.Ink(.7, oblong(0, 0, 12, 34).Map(turn))
		d.Ink(.35, each(1, 10, func(i float64) path { return across(2, 10, i*3.4) }).Map(turn))
	}
	shutter(x-27, 0)
	shutter(x+14, -11)
}

// doorway is an arch of dressed stones, with a traceried fanlight above the
// heading and studded planks below the lines.
func (h *house) doorway(d *layout.Drawing) {
	x := h.wingX
	arch := func(w, tip, t float64) (float64, float64) {
		return w * bezier(t, .5, .5, .3, 0), tip + w*bezier(t, .75, .42, .15, 0)
	}
	jamb := h.floor - doorTip - 68
	courses := math.Floor(jamb / 13)
	d.Ink(1.3, lancet(x, doorTip, 90, h.floor-doorTip))
	d.Ink(.5, lancet(x, doorTip-8, 103, h.floor-doorTip+8))
	d.Ink(.4, down(x, doorTip-8, doorTip), mirrored(func(side float64) path {
		return layout.Join(
			each(0, 7, func(i float64) path { return from(arch(90, doorTip, i/7)).Line(arch(103, doorTip-8, i/7)) }),
			each(1, int(courses), func(i float64) path {
				return across(45, 51.5, h.floor-i*jamb/courses)
			})).Scale(side, 1).At(x, 0)
	}))

	y := doorTip + 38
	d.Ink(.8, across(x-38.3, x+38.3, y))
	d.Ink(.45, ring(x, y-26.5, 5), lancet(x, y-19.5, 15, 19.5), mirrored(func(side float64) path {
		return layout.Join(lancet(x+side*15, y-19.5, 15, 19.5), lancet(x+side*28, y-10, 11, 10))
	}))
	d.PutCentre(x, y+14, sheet.Title("Door"))

	y = h.floor - 19
	d.Ink(.8, across(x-45, x+45, y), across(x-45, x+45, y+4.5))
	d.Ink(.35, each(-3, 4, func(i float64) path { return down(x+i*11.25, y+4.5, h.floor) }))
	d.Solid(each(0, 8, func(i float64) path { return ring(x+(i-3.5)*11.25, y+2.25, .9) }))
}
