package event

import (
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// A sign's measurements. The table's name takes the height that the rest leaves.
const (
	signPad       = 26 // from the frame's outside to the text
	signEventH    = 40
	signSlotH     = 88
	signDividerH  = 50
	signGameH     = 114
	signAlsoH     = 30
	signGMH       = 74
	signGMLabelH  = 24
	signTableWord = 64 // the size of "Table"
)

// Signs lays out a page for each table.
func Signs(tables []Table, o sheet.Options) []*layout.Page {
	d := newDocument(o)
	for _, table := range tables {
		d.sign(d.newPage(), table)
	}
	return d.finish()
}

func (d *document) sign(page *layout.Page, t Table) {
	free := layout.Rect{X: signPad, Y: signPad, W: d.Paper.W() - 2*signPad, H: d.Paper.H() - 2*signPad}
	fromTop := func(height float64) layout.Rect {
		free.Y, free.H = free.Y+height, free.H-height
		return layout.Rect{X: free.X, Y: free.Y - height, W: free.W, H: height}
	}
	fromBottom := func(height float64) layout.Rect {
		free.H -= height
		return layout.Rect{X: free.X, Y: free.Bottom(), W: free.W, H: height}
	}
	page.Stamp(d.art(nil, "frame", d.drawFrame), 0, 0)
	if d.Event != "" {
		d.write(page, box{fromTop(signEventH), "Event", layout.Centre}, layout.Serif(26, d.Event))
	}
	if t.Slot != "" {
		d.write(page, box{fromTop(signSlotH), "Slot", layout.Centre}, layout.SansBold(72, sheet.SlotName(t.Slot)))
	}
	gm, gmLabel := fromBottom(signGMH), fromBottom(signGMLabelH)
	var also layout.Rect
	if len(t.Games) > 1 {
		fromBottom(signAlsoH / 3)
		also = fromBottom(signAlsoH)
	}
	game := fromBottom(signDividerH + signGameH)
	d.signTable(page, free, t.Name)
	page.Stamp(d.art(t.Games[0], "sign", func(art *layout.Drawing) { drawGame(art, t.Games[0], game.W) }), game.X, game.Y)
	if len(t.Games) > 1 {
		var titles []string
		for _, other := range t.Games[1:] {
			titles = append(titles, other.Title)
		}
		d.write(page, box{also, "Games", layout.Centre}, layout.Serif(24, "with "+rules.And(titles)))
	}
	d.write(page, box{gmLabel, "", layout.Centre}, layout.SansBold(16, "GAME MASTER"))
	d.write(page, box{gm, "Game master", layout.Centre}, layout.SerifBold(60, t.GM))
	if t.GM == "" {
		page.Dots(1, 4, layout.Across(gm.X+40, gm.Right()-40, gm.Bottom()-8))
	}
}

// signTable sets the table's name as large as it can be, under the word "Table" if it needs that.
func (d *document) signTable(page *layout.Page, r layout.Rect, name string) {
	name, needsWord := strings.CutPrefix(sheet.TableName(name), "Table ")
	if needsWord || name == "" {
		page.PutCentre(r.X+r.W/2, r.Y+signTableWord-6, layout.Gothic(signTableWord, "Table"))
		r.Y, r.H = r.Y+signTableWord+4, r.H-signTableWord-4
	}
	switch {
	case name == "":
		page.Dots(1, 4, layout.Across(r.X+r.W/4, r.Right()-r.W/4, r.Bottom()-20))
	case strings.Trim(name, "0123456789") == "" && len(name) <= 3:
		// Sans figures have no accents or tails, so they may fill the height.
		const figureH = .69 // in ems
		size := min(.84*r.H/figureH, r.W/layout.SansBold(1, name).Width(nil))
		page.PutCentre(r.X+r.W/2, r.Y+(r.H+figureH*size)/2, layout.SansBold(size, name))
	default:
		d.write(page, box{r, "Table", layout.Centre}, layout.SansBold(r.H, name))
	}
}

func (d *document) drawFrame(art *layout.Drawing) {
	const weight, inner = 2.4, 7
	w, h := d.Paper.W(), d.Paper.H()
	art.Ink(weight, layout.Plate(weight/2, weight/2, w-weight, h-weight, 10))
	art.Ink(.6, layout.Plate(inner, inner, w-2*inner, h-2*inner, 5))
}

// drawGame draws a divider, and under it the game's emblem and title side by side.
func drawGame(art *layout.Drawing, game *sheet.Game, width float64) {
	const emblemH, gap, most = 100, 20, 104
	drawDivider(art, game, 0, width, signDividerH/2, 2)
	beside := emblemWidth(emblemH) + gap
	title := layout.Gothic(min(most, (width-beside)/layout.Gothic(1, game.Title).Width(nil)), game.Title)
	x := (width - beside - title.Width(nil)) / 2
	drawEmblem(art, game, x, signDividerH, emblemH)
	art.Put(x+beside, signDividerH+emblemH/2+.28*title.Size, title)
}
