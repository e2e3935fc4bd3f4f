package event

import (
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
)

// TentsPerPage share a sheet of paper, which is cut across the middle.
const TentsPerPage = 2

// A tent's measurements.
const (
	foldGap  = 12 // from the fold to the top of a face
	tentArtH = sheet.FrameH
	playerH  = 32
	dividerH = 14
)

// Tents lays out a name tent for each seat. Folded, it is upright from both sides.
func Tents(seats []Seat, o sheet.Options) []*layout.Page {
	d := newDocument(o)
	var page *layout.Page
	for i, seat := range seats {
		if i%TentsPerPage == 0 {
			page = d.newPage()
			page.Stamp(d.art(nil, "cut", d.drawCut), 0, o.Paper.H()/2-foldGap)
		}
		fold := o.Paper.Height*(float64(i%TentsPerPage)+.5)/TentsPerPage - layout.Margin
		page.Stamp(d.art(nil, "fold", d.drawFold), 0, fold-foldGap)
		face := d.tentFace(seat)
		page.Insets = append(page.Insets,
			layout.Inset{Page: face, X: o.Paper.W(), Y: fold - foldGap, Turn: layout.UpsideDown},
			layout.Inset{Page: face, Y: fold + foldGap})
	}
	return d.finish()
}

// markLine names a line at foldGap under the art's origin, and returns where the line starts.
func (d *document) markLine(art *layout.Drawing, word string) float64 {
	size := sheet.HintSize
	if d.LargePrint {
		size = d.least
	}
	return art.Put(0, foldGap+.3*size, layout.Sans(size, word)) + 5
}

func (d *document) drawFold(art *layout.Drawing) {
	art.Dots(.6, 5, layout.Across(d.markLine(art, "fold"), d.Paper.W()-1, foldGap))
}

func (d *document) drawCut(art *layout.Drawing) {
	const dash, pitch = 7, 12
	left := d.markLine(art, "cut")
	art.Ink(.4, layout.Each(0, int((d.Paper.W()-left)/pitch), func(i float64) layout.Path {
		return layout.Across(d.Paper.W()-i*pitch-dash, d.Paper.W()-i*pitch, foldGap)
	}))
}

// tentFace is one side of a tent. Its foot is a margin above the edge on which the tent stands.
func (d *document) tentFace(seat Seat) *layout.Page {
	const artGap = 16
	face, w := d.newInset(), d.Paper.W()
	footH := 2.4 * d.least // two lines
	foot := d.Paper.Height/(2*TentsPerPage) - layout.Margin - foldGap - footH
	divider, artY := foot-playerH-dividerH/2, (foot-tentArtH)/2
	name, left := "tent", emblemWidth(tentArtH)+artGap
	if seat.Portrait.Ready() {
		name, left = "tent with a portrait", sheet.FrameW+artGap
		seat.Game.Frame.Put(face, seat.Portrait, sheet.FrameAt(0, artY, tentArtH))
	}
	title := layout.Gothic(d.size(15), seat.Game.Title)
	face.Stamp(d.art(seat.Game, name, func(art *layout.Drawing) {
		if !seat.Portrait.Ready() {
			drawEmblem(art, seat.Game, 0, artY, tentArtH)
		}
		drawDivider(art, seat.Game, left, w, divider, 1)
		art.Put(0, foot+baseline(footH, title.Size), title)
	}), 0, 0)

	nameRoom := layout.Rect{X: left, W: w - left, H: divider - dividerH/2}
	// In bold, four names of this size would ink over a tenth of the page.
	d.write(face, box{nameRoom, "Character", layout.Centre}, layout.Serif(nameRoom.H, seat.Character))
	if seat.Character == "" {
		writeIn(&face.Drawing, d.label("CHARACTER"), left, w, nameRoom.Bottom()-8)
	}
	d.tentPlayer(face, layout.Rect{X: left, Y: foot - playerH, W: w - left, H: playerH}, seat)
	left = max(left, title.Width(nil)+artGap)
	d.tentFoot(face, layout.Rect{X: left, Y: foot, W: w - left, H: footH}, seat)
	return face
}

func (d *document) label(text string) layout.Span { return layout.SansBold(d.least, text) }

// tentPlayer gives the player and the pronouns, with a line to write on if there is no player.
func (d *document) tentPlayer(face *layout.Page, r layout.Rect, seat Seat) {
	const gap = 12
	pronouns := layout.Serif(19, seat.Pronouns)
	if seat.Player != "" {
		player := layout.Para{layout.Serif(15, "played by "), layout.SerifBold(23, seat.Player)}
		if seat.Pronouns != "" {
			// They are the character's, and after the player's name would seem to be the player's.
			player = slices.Insert(player, 0, pronouns, layout.Serif(19, "   ·   "))
		}
		d.write(face, box{r, "Player", layout.Centre}, player...)
		return
	}
	right := layout.Rect{X: r.X + .6*r.W, Y: r.Y, W: .4 * r.W, H: r.H}
	writeIn(&face.Drawing, d.label("PLAYER"), r.X, right.X-gap, r.Bottom()-5)
	d.write(face, box{right, "Pronouns", layout.Centre}, pronouns)
	if seat.Pronouns == "" {
		writeIn(&face.Drawing, d.label("PRONOUNS"), right.X, right.Right(), r.Bottom()-5)
	}
}

// tentFoot gives the event and, for whoever sorts the tents, the place.
func (d *document) tentFoot(face *layout.Page, r layout.Rect, seat Seat) {
	const gap = 12
	var parts []layout.Para
	for _, text := range []string{sheet.SlotName(seat.Slot), sheet.TableName(seat.Table), sheet.SeatName(seat.Seat)} {
		parts = append(parts, layout.Para{layout.SansBold(d.size(9), text)})
	}
	place, room := layout.JoinParas("  ·  ", parts...), r
	name := layout.Serif(d.size(9), d.Event)
	if d.Event != "" {
		room.W = min(runOn(place...).Width(d.shaper)+1, max(.65*r.W, r.W-gap-runOn(name).Width(d.shaper)-1))
		room.X, r.W = r.Right()-room.W, r.W-room.W-gap
	}
	d.write(face, box{r, "Event", layout.Left}, name)
	d.write(face, box{room, "Place", layout.Right}, place...)
}
