package eidolon

import (
	"slices"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// What a form has that a blank leaves to a pencil.
const (
	lineShadeW    = 13 // a line's own Shade
	conscienceW   = 34 // the box before the track
	formSize      = 8  // of what is typed on a line
	formRoomsHigh = 3  // storeys
)

// formLists gives each list a Shade column, and a power its text.
func (g *grid) formLists() {
	shade := sheet.Column{Key: "shade", W: lineShadeW, Align: layout.Centre}
	memory := slices.Clone(memoryColumns)
	for i := firstSense; i < len(memory); i++ {
		memory[i].W--
	}
	memory[1].W = 48 // room for the drop-down's arrow
	const powersShare, notesW = .215, 72
	edges := [...]float64{shadeW, shadeW + powersShare*g.W, g.W - gridPad - notesW, g.W - gridPad}
	power := []sheet.Column{{Key: "name"}, {Key: "text", W: 44}, shade}
	for i, columns := range [...][]sheet.Column{power, append(memory, shade), {{Key: "text"}, shade}} {
		g.lists[i].Columns, g.lists[i].X, g.lists[i].W = columns, edges[i], edges[i+1]-edges[i]
	}
}

// formArt rules and heads the columns that formLists adds.
func (g *grid) formArt(d *layout.Drawing) {
	text := g.lists[powers].Column(1)
	d.Dotted(down(text.X, gridTop, g.bottom))
	d.Put(shadeW+3.5, gridTop-4, sheet.Hint("name"))
	d.Put(text.X+2, gridTop-4, sheet.Hint("what it does"))
	for i, t := range g.lists {
		column := t.Column(len(t.Columns) - 1)
		moon(d, column.X+column.W/2, gridTop-6.3, 3.2, 5)
		if i != memories {
			d.Dotted(down(column.X, gridTop, g.bottom))
		}
	}
}

// formAdvice stands where a sheet repeats its Investments.
func (g *grid) formAdvice(d *layout.Drawing) {
	const x, size = recapX, 7.5
	d.Put(0, g.bottom+15.5, sheet.Title("Filling in"))
	moon(d, x+3.2, g.bottom+10, 3.2, 5)
	d.Put(x+9, g.bottom+12.5, layout.Sans(size, "A line has its row’s Shade, unless you type another in this column."))
	d.Put(x, g.bottom+22.5, layout.Sans(size,
		"Text that is too long for its box is kept, and is all on the finished sheet."))
	d.Put(x, g.bottom+32.5, layout.Sans(size, "Save this file to send it back: a copy printed to PDF cannot be read."))
}

// addRowInputs adds the inputs of a Shade's row, line by line.
func (g *grid) addRowInputs(shade, first, lines int) {
	for line := first; line < first+lines; line++ {
		for list, t := range g.lists {
			for i, c := range t.Columns {
				input := layout.Input{
					Path: rules.Path(strings.ToLower(listTitles[list]), line, c.Key), Rect: t.Column(i), Size: formSize,
					Align: c.Align,
				}
				input.Y, input.H = gridTop+float64(line)*g.pitch, g.pitch
				if c.Key == "shade" {
					input.Implied = strconv.Itoa(shade)
				}
				g.AddInput(input)
			}
		}
	}
}

// addConscienceInput adds a box, since the track cannot be typed in.
func (w writer) addConscienceInput() {
	box := layout.Rect{X: conscienceX + 67, Y: statBoxY, W: conscienceW - 4, H: statBoxH}
	w.Art("conscience box", func(d *layout.Drawing) { sheet.NumberBox(d, box) })
	w.AddInput(layout.Input{Path: "conscience", Rect: box, Size: 14, Align: layout.Centre})
}

// addRoomInputs builds empty rooms, from the ground floor up as a sheet does.
func (w writer) addRoomInputs(p plan) {
	for n := range roomAcross * formRoomsHigh {
		box := p.box(roomAcross, n%roomAcross, 0, 0)
		box.H = float64(p.high) * p.cell / formRoomsHigh
		box.Y -= float64(n/roomAcross+1) * box.H
		name := layout.Rect{X: box.X + 2, Y: box.Y + 1, W: box.W - 4, H: sheet.Pitch}
		text := layout.Rect{X: name.X, Y: name.Bottom(), W: name.W, H: box.Bottom() - name.Bottom() - 1}
		w.Paint(1, layout.White, oblong(box.X, box.Y, box.W, box.H))
		w.Dotted(across(name.X+2, name.Right()-2, name.Bottom()))
		w.AddInput(layout.Input{Path: rules.Path("haunt.rooms", n, "name"), Rect: name, Size: sheet.TextSize})
		w.AddInput(layout.Input{Path: rules.Path("haunt.rooms", n, "text"), Rect: text, Size: 9, Multiline: true})
	}
}
