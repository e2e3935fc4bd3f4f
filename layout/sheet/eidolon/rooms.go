package eidolon

import (
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

// Measurements of the plan, in its cells.
const (
	planWide   = 18
	roomAcross = 3 // rooms to a storey, unless their text needs wider ones
	roomHigh   = 4 // if there is space
)

// A plan is the dotted grid in the middle of the house.
type plan struct {
	x, bottom, cell float64
	high            int
}

func (h *house) plan() plan {
	const pad, headingH = 9, 29
	p := plan{x: towerRight + pad, bottom: h.floor - pad, cell: (h.wingLeft - towerRight - 2*pad) / planWide}
	p.high = int((p.bottom - eaves - headingH) / p.cell)
	return p
}

// box is the ith room of a storey that starts so many cells up.
func (p plan) box(across, i, up, high int) layout.Rect {
	w := planWide * p.cell / float64(across)
	return layout.Rect{X: p.x + float64(i)*w, Y: p.bottom - float64(up+high)*p.cell, W: w, H: float64(high) * p.cell}
}

// roomPad is between a room's walls and its text.
const roomPad = 4

func inside(box layout.Rect) sheet.TextBox {
	return sheet.TextBox{Rect: layout.Rect{
		X: box.X + roomPad, Y: box.Y + roomPad/2, W: box.W - 2*roomPad, H: box.H - roomPad,
	}}
}

func roomRows(r eidolon.Room) []sheet.Row {
	return sheet.Rows(layout.JoinParas("\n", layout.Para{layout.SerifBold(10, r.Name)},
		layout.Para{layout.Serif(9, r.Text)}))
}

// storeys chooses the rooms to a storey, each storey's height and the index of
// the density that all share. If not all rooms fit, it plans the lower storeys only.
func (w writer) storeys(p plan, rooms []eidolon.Room) (across int, heights []int, density int) {
	needs := func(across int, density sheet.Density) (heights []int) {
		t := inside(p.box(across, 0, 0, 1))
		for storey := range slices.Chunk(rooms[:min(len(rooms), across*p.high)], across) {
			points := 0
			for _, r := range storey {
				points = max(points, w.Needs(&t, roomRows(r), density, 1, int(float64(p.high)*p.cell)))
			}
			heights = append(heights, int((float64(points)+roomPad)/p.cell)+1)
		}
		return heights
	}
	for i, density := range sheet.Densities {
		for across := roomAcross; across > 0 && !density.Ruled(); across-- {
			heights = needs(across, density)
			if sheet.Sum(heights) <= p.high && len(rooms) <= across*len(heights) {
				return across, p.raise(heights), i
			}
		}
	}
	heights = needs(roomAcross, sheet.Densest())
	n, least := 0, 0
	for n < len(heights) && least+min(heights[n], roomHigh) <= p.high {
		least += min(heights[n], roomHigh)
		n++
	}
	return roomAcross, sheet.Share(heights[:n], p.high), len(sheet.Densities) - 1
}

// raise gives spare height to low storeys.
func (p plan) raise(heights []int) []int {
	for high := 2; high <= roomHigh; high++ {
		for i := range heights {
			if heights[i] < high && sheet.Sum(heights) < p.high {
				heights[i]++
			}
		}
	}
	return heights
}

// rooms builds from the ground floor up.
func (w writer) rooms(h *house) {
	p, rooms := h.plan(), w.ghost.Haunt.Rooms
	if w.Fillable {
		w.addRoomInputs(p)
	}
	if len(rooms) == 0 {
		return
	}
	across, heights, density := w.storeys(p, rooms)
	n, up := 0, 0
	for _, high := range heights {
		for i := 0; i < across && n < len(rooms); i, n = i+1, n+1 {
			box := p.box(across, i, up, high)
			w.ArtAt(box.X, box.Y, "room", func(d *layout.Drawing) { d.Paint(1, layout.White, oblong(0, 0, box.W, box.H)) },
				across, high)
			t := inside(box)
			t.Title, t.Density = "Room "+rules.Quote(rooms[n].Name), density
			w.WriteRows(t, roomRows(rooms[n]))
		}
		up += high
	}
	var more []layout.Para
	for _, r := range rooms[n:] {
		more = append(more, sheet.Named(9, r.Name, r.Text))
	}
	w.Continue("Rooms", h.middleX+78, eaves+19, more...)
}
