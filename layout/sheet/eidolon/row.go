package eidolon

import (
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

// A standing is how a row is related to the ghost's Shade.
type standing int

const (
	unknown standing = iota // a blank
	distant
	accessible
	current
)

func (g *grid) standing(shade int) standing {
	centre, known := g.centre()
	switch low, high := eidolon.Access(centre); {
	case !known:
		return unknown
	case shade == centre:
		return current
	case low <= shade && shade <= high:
		return accessible
	}
	return distant
}

// rowArt draws a Shade's rules, number and moon, with the row's top at y = 0.
func (g *grid) rowArt(d *layout.Drawing, shade, lines int) {
	const x = shadeW / 2
	y, number, standing := float64(lines)*g.pitch/2, strconv.Itoa(shade), g.standing(shade)
	if shade == 0 {
		d.Ink(.9, across(0, g.W, 0))
	} else {
		d.Ink(.5, across(0, g.W, 0))
	}
	d.Dotted(each(1, lines, func(i float64) path { return across(shadeW+1, g.lists[notes].Right()-1, i*g.pitch) }))
	switch tall := lines > 2; {
	case tall && standing == current:
		d.Solid(lancet(x+.6, y-22, 23, 43))
		d.PutWhite(x+.6, y+5.5, layout.SansBold(17, number))
		d.PutWhite(x+.6, y+16, sheet.Label("NOW"))
	case tall && standing == accessible:
		moon(d, x+.6, y-14, 4.5, shade)
		d.PutCentre(x+.6, y+7.5, layout.SansBold(17, number))
		d.PutCentre(x+.6, y+17, sheet.Label("ACCESS"))
	case tall && standing == unknown:
		moon(d, x, y-8.5, 5, shade)
		d.PutCentre(x, y+12.5, layout.Sans(15, number))
	case standing == current:
		d.Solid(layout.Plate(5, y-6, shadeW-8, 12, 2))
		d.PutWhite(x+1, y+3.8, layout.SansBold(11, number))
	case standing == accessible:
		moon(d, x+8, y, 4, shade)
		d.PutCentre(x-4, y+3.8, layout.SansBold(11, number))
	default:
		moon(d, x+7, y, 4, shade)
		d.PutCentre(x-6, y+3.8, layout.Sans(11, number))
	}
}

// frame goes round the accessible rows, from y = 0. Its scooped corners hide the
// ends of the rules that it lies on.
func (g *grid) frame(d *layout.Drawing, height float64) {
	for _, y := range []float64{0, height} {
		d.Erase(oblong(-.5, y-1, 7, 2), oblong(g.W-6.5, y-1, 7, 2))
	}
	d.Ink(2.2, layout.Plate(1.1, 0, g.W-2.2, height, 5.5))
	d.Solid(ring(1.6, .5, 1.7), ring(g.W-1.6, .5, 1.7), ring(1.6, height-.5, 1.7), ring(g.W-1.6, height-.5, 1.7))
}
