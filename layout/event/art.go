package event

import (
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
)

type artKey struct {
	game *sheet.Game
	name string
}

// art draws a piece of shared art once in a document. game may be nil.
func (d *document) art(game *sheet.Game, name string, draw func(art *layout.Drawing)) *layout.Drawing {
	key := artKey{game, name}
	if d.arts[key] == nil {
		d.arts[key] = new(layout.Drawing)
		draw(d.arts[key])
	}
	return d.arts[key]
}

// drawEmblem draws a game's emblem at a height, with its top left corner at x, y.
func drawEmblem(d *layout.Drawing, game *sheet.Game, x, y, height float64) {
	var emblem layout.Drawing
	game.Emblem(&emblem)
	sheet.Place(d, &emblem, x, y, height/sheet.EmblemH)
}

// emblemWidth is the room that an emblem of some height takes.
func emblemWidth(height float64) float64 { return height * sheet.EmblemW / sheet.EmblemH }

// drawDivider draws a rule from left to right, with a game's ornament on each side of its middle.
func drawDivider(d *layout.Drawing, game *sheet.Game, left, right, y, scale float64) {
	const gap = 6
	var half layout.Drawing
	game.Guide().Ornament(&half, -gap-sheet.OrnamentW/2, 0)
	half.Ink(.5, layout.Across((left-right)/2/scale, -gap-sheet.OrnamentW-3, 0))
	for i := range half.Shapes {
		half.Shapes[i].Path = layout.Mirrored(func(side float64) layout.Path {
			return slices.Clone(half.Shapes[i].Path).Scale(side, 1)
		})
	}
	half.Solid(layout.Lozenge(0, 0, 2.2, 3.4))
	sheet.Place(d, &half, (left+right)/2, y, scale)
}

// writeIn draws a label with a line after it to write on.
func writeIn(d *layout.Drawing, label layout.Span, left, right, y float64) {
	d.Dotted(layout.Across(d.Put(left, y, label)+4, right, y+1))
}
