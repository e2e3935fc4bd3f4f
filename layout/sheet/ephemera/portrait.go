package ephemera

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
)

// cameo is a being's frame: a dark oval set with pearls and the moon, among stars.
var cameo = sheet.Frame{Opening: func() path { return cameoEdge(4.8) }, Draw: drawCameo}

const cameoX, cameoY = sheet.FrameW / 2, sheet.FrameH / 2

// cameoEdge is the cameo's outline, so far inside its outer edge.
func cameoEdge(in float64) path { return oval(cameoX, cameoY, cameoX-in, cameoY-in) }

func drawCameo(d *layout.Drawing) {
	const in, pearls = 3.5, 28
	d.Ink(4, cameoEdge(in))
	d.Ink(.45, cameoEdge(.25))
	d.Erase(each(0, pearls, func(i float64) path {
		x, y := cameoX+(cameoX-in)*sin(360*i/pearls), cameoY-(cameoY-in)*cos(360*i/pearls)
		if int(i)%2 == 0 {
			return star(x, y, 2)
		}
		return ring(x, y, .75)
	}))
	d.Paint(.6, layout.White, ring(cameoX, sheet.FrameH-6.3, 6))
	d.Solid(crescent(cameoX, sheet.FrameH-6.3, 4.6), star(cameoX, sheet.FrameH-8, 2.2))
	d.Solid(mirrored(func(side float64) path {
		return join(star(31, 6, 4.5), star(31, sheet.FrameH-6, 4.5)).Scale(side, 1).At(cameoX, 0)
	}))
}

// pendant is where the portrait hangs from the moth's body, between the tails of its wings.
func (m *moth) pendant() layout.Rect {
	const height = 88
	r := sheet.FrameAt(0, 0, height)
	r.X, r.Y = m.x-r.W/2, m.y+mothHigh*m.sy-r.H
	return r
}

// chain hangs the pendant from the tip of the body.
func (m *moth) chain(d *layout.Drawing) {
	const bodyTip = 246
	top := m.pendant().Y
	d.Dots(1.5, 2.6, down(m.x, m.y+bodyTip*m.sy, top-5))
	d.Ink(.8, ring(m.x, top-2.2, 2.2))
}
