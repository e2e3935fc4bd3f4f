package eidolon

import (
	"slices"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/eidolon"
)

// The forgotten Memories have a plate of their own under the last Shade, in the grid's columns.
// It takes a line more than they do, for the space around them.
const (
	leastForgotten = 2 // lines
	forgottenTitle = "Forgotten"
	forgottenHint  = "lost with Conscience; they give no dice"
)

func (g *grid) forgottenBox() sheet.TextBox {
	t, shade := g.lists[memories], sheet.Column{W: g.lists[notes].W}
	t.Title, t.W, t.Columns = "Forgotten Memories", t.W+shade.W, append(slices.Clone(t.Columns), shade)
	return t
}

func (g *grid) forgottenRows() (rows []sheet.Row) {
	for _, m := range g.ghost.Forgotten {
		row := memoryRow(m)
		row.Cells = row.Cells[:firstSense]
		for _, n := range m.Senses.Points() {
			var cell layout.Para // a dash for 0 would blot the stroke
			if n > 0 {
				cell = layout.Para{layout.Sans(9.5, strconv.Itoa(n))}
			}
			row.Cells = append(row.Cells, cell)
		}
		row.Cells = append(row.Cells, layout.Para{layout.Sans(sheet.LeastSize, wasAt(g.ghost, m))})
		row.Whole = func() layout.Para { return forgottenPara(g.ghost, m) }
		rows = append(rows, row)
	}
	return rows
}

func wasAt(g *eidolon.Ghost, m eidolon.Memory) string {
	return "was in Shade " + strconv.Itoa(g.Row(m.Shade))
}

// forgottenPara words a forgotten Memory for a page that cannot strike it out.
func forgottenPara(g *eidolon.Ghost, m eidolon.Memory) layout.Para {
	return layout.Para{
		layout.Serif(sheet.TextSize, m.Words()),
		layout.Sans(9, " (once "+memoryFigures(m).String()+"; "+wasAt(g, m)+")"),
	}
}

// forgotten fills so many lines at the foot of the grid, and strikes out the dice. The words stay clear.
func (g *grid) forgotten(rows []sheet.Row, lines, density int) {
	t := g.forgottenBox()
	top := g.bottom - float64(lines)*g.pitch
	t.Y, t.H, t.Density = top+.5*g.pitch, float64(lines-1)*g.pitch, density
	g.ArtAt(0, top, "forgotten", func(d *layout.Drawing) { g.forgottenArt(d, float64(lines)*g.pitch) }, lines)
	first := len(g.Texts)
	g.WriteRows(t, rows)
	g.Ink(.35, g.strokes(g.Texts[first:], t.Column(1))...)
}

// strokes run through each Memory's figures, from the Resonance in its column to the last that it has.
func (g *grid) strokes(texts []layout.Text, resonance layout.Rect) (strokes []path) {
	const overrun, lift = 3, 2.6
	var left float64
	for _, text := range texts {
		switch {
		case text.Text == "" || text.X < resonance.X || text.X >= g.lists[notes].X:
			continue
		case text.X < resonance.Right():
			left, strokes = text.X-overrun, append(strokes, nil)
		}
		if len(strokes) > 0 {
			strokes[len(strokes)-1] = across(left, text.X+text.Width(g.Shaper)+overrun, text.Y-lift)
		}
	}
	return strokes
}

// forgottenArt closes the grid at y = 0, and hides the rest of it behind a plate whose edge has faded to dots.
func (g *grid) forgottenArt(d *layout.Drawing, height float64) {
	const gap, candleX = 4.5, 17
	d.Erase(oblong(-1, 0, g.W+2, height+1))
	d.Ink(.9, across(0, g.W, 0))
	d.Dots(1, 2.6, layout.Plate(.6, gap, g.W-1.2, height-gap-.5, 4))
	foot := min(height-4.5, 48)
	snuffedCandle(d, candleX, foot)
	d.Put(shadeW+3.5, foot-22, sheet.Title(forgottenTitle))
	d.Put(shadeW+3.5, foot-12.5, sheet.Hint("lost as Conscience dropped;"))
	d.Put(shadeW+3.5, foot-4.5, sheet.Hint("they give no dice"))
}

// snuffedCandle is the emblem's candle gone out. It stands on x, y, and its smoke rises to 35 above.
func snuffedCandle(d *layout.Drawing, x, y float64) {
	d.Ink(.6, from(-3.4, -2.6).Line(-3.4, -14).Curve(-1.5, -12.4, 1.5, -12.4, 3.4, -13.4).
		Curve(5.2, -11.5, 5.4, -7, 3.4, -6.6).Line(3.4, -2.6).At(x, y))
	d.Solid(from(-8, -2.6).Line(8, -2.6, 5.5, 0, -5.5, 0).Close().At(x, y))
	d.Ink(.9, from(0, -13).Curve(0, -14.5, .2, -15.3, .9, -16).At(x, y))
	d.Ink(.4,
		from(1, -17.6).Curve(3.5, -21, -4, -23, -2.4, -27, -1, -30.5, 5.5, -29.5, 4.6, -33, 4, -35.2, .6, -34.8, 1.2, -32.8).
			At(x, y),
		from(2.6, -20).Curve(2.6, -23, 0, -24, 1.4, -26.6).At(x, y))
}

// forgottenSection is for large print.
func forgottenSection(g *eidolon.Ghost) sheet.Section {
	s := sheet.Section{Title: forgottenTitle, Hint: forgottenHint}
	for _, m := range g.Forgotten {
		s.Items = append(s.Items, sheet.LabelledItem("Lost", forgottenPara(g, m).String()))
	}
	return s
}
