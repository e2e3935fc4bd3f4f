package ephemera

import (
	"fmt"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/ephemera"
)

// The diagram is a row of wells, one for each kind of area, over a flow chart
// on a grid of six columns and four rows.
const (
	ground        = bandBottom + 88
	plateBottom   = ground + 37
	nodeH         = 38
	nodeGap       = 16
	chartTop      = plateBottom + 12
	economyBottom = chartTop + 4*nodeH + 3*nodeGap
	chartColumns  = 6
	nodeSize      = 8
)

// An economy draws the diagram.
type economy struct {
	*layout.Drawing
	width float64
}

// cell is a node's rectangle, over one or more columns.
func (e economy) cell(column, row, columns int) layout.Rect {
	const gap, edge = 18, 7 // an arrow runs down the right edge
	pitch := (e.width - edge + gap) / chartColumns
	return layout.Rect{
		X: .5 + float64(column)*pitch, Y: chartTop + float64(row)*(nodeH+nodeGap), W: float64(columns)*pitch - gap, H: nodeH,
	}
}

func middle(r layout.Rect) (x, y float64) { return r.X + r.W/2, r.Y + r.H/2 }

// words centres lines, which | parts, in a node.
func (e economy) words(r layout.Rect, text string) layout.Rect {
	const leading = 9.2
	lines := strings.Split(text, "|")
	x, y := middle(r)
	for i, line := range lines {
		e.PutCentre(x, y+2.6+(float64(i)-float64(len(lines)-1)/2)*leading, layout.Marked(nodeSize, line)...)
	}
	return r
}

// question draws a node with pointed ends.
func (e economy) question(r layout.Rect, text string) layout.Rect {
	const point = 9
	_, y := middle(r)
	e.Ink(.55, from(r.X, y).Line(r.X+point, r.Y, r.Right()-point, r.Y, r.Right(), y, r.Right()-point, r.Bottom(),
		r.X+point, r.Bottom()).Close())
	return e.words(r, text)
}

// action draws a node for something that happens.
func (e economy) action(r layout.Rect, text string) layout.Rect {
	e.Ink(1, layout.Plate(r.X, r.Y, r.W, r.H, 3))
	return e.words(r, text)
}

// aside is a rule that no arrow leads to.
func (e economy) aside(r layout.Rect, text string) {
	e.Dotted(oblong(r.X, r.Y, r.W, r.H))
	e.words(r, text)
}

// link joins a node to the one under it or beside it.
func (e economy) link(a, b layout.Rect, answer string) {
	x, y := middle(a)
	label := sheet.Label(answer)
	switch {
	case b.Y > a.Y:
		arrow(e.Drawing, x, a.Bottom(), x, b.Y)
		e.Put(x+4, a.Bottom()+8.5, label)
	case b.X < a.X:
		arrow(e.Drawing, a.X, y, b.Right(), y)
		e.PutCentre(a.X-6, y-4.5, label)
	default:
		arrow(e.Drawing, a.Right(), y, b.X, y)
		e.PutCentre(a.Right()+6, y-4.5, label)
	}
}

func (e economy) draw() {
	sheet.Heading(e.Drawing, 0, bandBottom+16, "As each scene starts",
		"find what the area is to this being, and follow the arrows down")
	e.Ink(.9, across(0, e.width, ground))
	start, _ := middle(e.cell(0, 0, 1))
	signpost(e.Drawing, start)
	plates := make([]layout.Rect, chartColumns)
	for i, area := range []struct {
		name, words string
		well        func(d *layout.Drawing, x float64)
	}{
		{"Closed", "nothing here that|it can feed on", closedWell},
		{"Unlocked", "a trickle: enough|to get by", unlockedWell},
		{"Open", "a feast, but one|that can run out", openWell},
		{"Locus", "a wellspring of its|own kind of Essence", locusWell},
		{"Wrong Locus", "a wellspring of|some other kind", wrongWell},
	} {
		r := e.cell(i+1, 0, 1)
		r.Y, r.H = ground, plateBottom-ground
		x, _ := middle(r)
		area.well(e.Drawing, x)
		e.Solid(oblong(r.X, ground, r.W, 14.5))
		e.PutWhite(x, ground+10.8, layout.SerifBold(11, area.name))
		e.Ink(.6, oblong(r.X+.3, r.Y, r.W-.6, r.H))
		e.words(layout.Rect{X: r.X, Y: ground + 14, W: r.W, H: r.H - 14.5}, area.words)
		plates[i+1] = r
	}
	e.starving(plates[1], plates[2])
	e.feeding(plates[3], plates[4], plates[5])
}

// starving is the chart under the Closed and Unlocked areas.
func (e economy) starving(closed, unlocked layout.Rect) {
	f := fmt.Sprintf
	glut := e.question(e.cell(1, 0, 1), "Does it have|*Glut?*")
	left := e.question(e.cell(1, 1, 1), "Does it have|*a use left?*")
	e.link(closed, glut, "")
	e.link(glut, e.action(e.cell(0, 0, 1), "It *loses*|*the Glut.*"), "yes")
	e.link(glut, left, "no")
	e.link(left, e.action(e.cell(0, 1, 1), "*Cross off* one|Low-cost use."), "yes")
	e.link(left, e.action(e.cell(1, 2, 1), "Its Capacity|*drops one step.*"), "no")
	e.aside(e.cell(0, 2, 1), f("In a Closed area,|every action has|*−%d Success.*", ephemera.ClosedPenalty))
	e.aside(e.cell(0, 3, 1), f("*Touching a Bane:*|%d Willpower a turn,|or follow Closed.", ephemera.BanePrice))
	e.aside(e.cell(1, 3, 1), "*Glut* counts as a|step of Capacity.|A refresh ends it.")

	high := e.question(e.cell(2, 0, 1), f("Is its Capacity|*%s,* or %s|with Glut?", ephemera.High, ephemera.Medium))
	refresh := e.action(e.cell(2, 1, 1), f("*Refresh* its uses, or|*raise* Capacity one|step, up to *%s.*", ephemera.Low))
	e.link(unlocked, high, "")
	e.link(high, glut, "yes")
	e.link(high, refresh, "no")
	e.link(refresh, e.cell(2, 2, 1), "")
}

// feeding is the chart under the Open area and the Loci.
func (e economy) feeding(open, locus, wrong layout.Rect) {
	f := fmt.Sprintf
	feed := e.action(e.cell(3, 1, 2),
		f("*Refresh* its uses, or *raise* its Capacity|one step, up to *normal* for its Rank|(or to %s, at Rank 0).",
			ephemera.Low))
	eat := e.action(e.cell(4, 0, 1), "At any time, it|may *eat a packet*|to gain *Glut.*")
	e.link(open, feed, "")
	e.link(locus, eat, "")
	e.link(eat, feed, "")

	tempted := e.question(e.cell(5, 0, 1), "Will it feed|here *anyway?*")
	warped := e.action(e.cell(5, 1, 1), f("It *loses %d Rank,* and|*swaps an Influence*|to suit the Locus.",
		ephemera.WrongLocusPrice))
	refused := e.action(e.cell(5, 2, 1), "Treat the area|as *Closed.*")
	e.link(wrong, tempted, "")
	e.link(tempted, warped, "yes")
	e.link(warped, feed, "")
	_, y := middle(tempted)
	_, lower := middle(refused)
	arrow(e.Drawing, tempted.Right(), y, e.width-.4, y, e.width-.4, lower, refused.Right(), lower)
	e.PutRight(e.width, y-5, sheet.Label("no"))

	taxing := e.question(e.cell(3, 2, 2), f("Did it rise to *%s* or *%s,*|or refresh at *%[2]s?*", ephemera.Medium,
		ephemera.High))
	packet := e.question(e.cell(4, 3, 1), "Is this a Locus|with *a packet*|*left?*")
	e.link(feed, taxing, "")
	e.link(taxing, e.action(e.cell(2, 2, 1), "The area|*stays as it is.*"), "no")
	e.link(e.cell(4, 2, 1), packet, "yes")
	e.link(packet, e.action(e.cell(5, 3, 1), "The Locus|*loses a packet.*"), "yes")
	e.link(packet, e.action(e.cell(2, 3, 2),
		f("The area *becomes Unlocked* as the scene|ends, or at once if the being rose to %s.", ephemera.High)), "no")
}
