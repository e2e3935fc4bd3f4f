package sheet

import (
	"math"
	"slices"
	"strings"

	"eidolon/layout"
)

// A card is a seat with its character's Brief.
type card struct {
	Seated
	Brief
	// pictured means that someone at the table has a portrait. Every card then starts
	// at portraitW, and has its seat in its head, so that its text keeps nearly all its width.
	pictured bool
}

// The room for a portrait beside a card.
const (
	cardFrameH = 84
	portraitW  = cardFrameH*FrameW/FrameH + FrameGap
)

func newCards(seated []Seated) []card {
	cards := make([]card, len(seated))
	pictured := slices.ContainsFunc(seated, func(one Seated) bool { return one.base().Portrait.Ready() })
	for i, one := range seated {
		cards[i].Seated, cards[i].pictured = one, pictured
		if one.Character != nil {
			cards[i].Brief = one.Game.Brief(one.Character)
		}
	}
	return cards
}

// keys explains the figures of every game among the cards.
func keys(cards []card) string {
	var all []string
	for _, c := range cards {
		if c.Key != "" && !slices.Contains(all, c.Key) {
			all = append(all, c.Key)
		}
	}
	return strings.Join(all, "; ")
}

func (c card) rows() []Row {
	return Rows(append([]layout.Para{Text(c.base().Concept)}, c.Lines...)...)
}

func (c card) body(r layout.Rect) TextBox {
	const padLeft, padRight, padY = 6, 8, 2
	body := layout.Rect{X: seatW + padLeft, Y: r.Y + cardHead + padY}
	if c.pictured {
		body.X = portraitW + padLeft
	}
	body.W, body.H = r.W-body.X-padRight, r.H-cardHead-2*padY
	return TextBox{Rect: body, Elsewhere: "… more on the sheet"}
}

func (s *Sheet) cardRect(y, height float64) layout.Rect {
	return layout.Rect{Y: y, W: s.W, H: math.Floor(height) - cardGap}
}

// fitCards chooses one height and one density for the cards of a side.
func (s *Sheet) fitCards(cards []card, most float64) (height float64, density int) {
	const step = 12 // so that few frames are drawn
	most, height, density = min(most, cardMost), cardUsual, 2
	body := cards[0].body(s.cardRect(0, 0))
	for i := 0; i < len(cards) && height <= most; i++ {
		height = max(height, float64(step*s.Needs(&body, cards[i].rows(), Densities[density], step, cardMost/step))-body.H)
	}
	if height <= most {
		return height, density
	}
	body = cards[0].body(s.cardRect(0, most))
	for _, c := range cards {
		body.Density = density
		density = s.Roomiest(&body, c.rows())
	}
	return most, density
}

// card sums up one character. Its own sheet has every word, so here long text
// is cut short, and marked.
func (s *Sheet) card(r layout.Rect, one card, density int) {
	c := one.base()
	left, seatH, labelY, seatY, seatSize := 0.0, r.H, 12.0, r.H/2+9, 22.0
	if one.pictured {
		left, seatH, labelY, seatY, seatSize = portraitW, cardHead, 9.5, cardHead-4.5, 19
		s.cardPortrait(r, one)
	}
	s.ArtAt(r.X, r.Y, "card", func(d *layout.Drawing) {
		d.Ink(.6, layout.Plate(left+.55, 0, r.W-left-1.1, r.H, 4)) // lighter than a Band, since there may be nine
		d.Ink(.45, layout.Down(left+seatW, 0, seatH), layout.Across(max(seatW, left+.55), r.W-.55, cardHead))
		d.PutCentre(left+seatW/2, labelY, Label("SEAT"))
	}, int(r.H), int(left))
	if c.Seat != "" {
		seat := s.shrunk(layout.SansBold(seatSize, c.Seat), seatW-8)
		s.PutCentre(left+seatW/2, r.Y+seatY, s.abridged(seat, seatW-6)...)
	}

	const namePad = 5
	nameX := left + seatW + 7
	nameW := s.figures(r.Right()-4, r.Y, cardHead, one.Figures) - nameX - namePad
	name := s.shrunk(layout.SerifBold(14, one.title()), nameW)
	s.Put(nameX, r.Y+15.5, s.abridged(name, nameW)...)
	player := layout.JoinParas(" · ", Text(c.Player), Text(c.Pronouns), Text(s.otherGame(one)))
	if !player.Empty() {
		s.Put(nameX, r.Y+27, s.abridged(layout.Sans(LeastSize, player.String()), nameW)...)
	}
	body := one.body(r)
	if one.Character == nil {
		notes := TextBox{Rect: Ruled(body.X, body.Y-r.Y, body.W, int((body.H-2)/Pitch)), Pitch: Pitch}
		s.ArtAt(r.X, r.Y, "open seat", func(d *layout.Drawing) { notes.Rule(d) }, int(r.H))
		return
	}
	body.Density = density
	s.WriteRows(body, one.rows())
}

// cardPortrait draws a card's portrait or, if it has none, its game's emblem. On a full
// side a frame reaches into the gaps between the cards, to stay 25 mm tall.
func (s *Sheet) cardPortrait(r layout.Rect, one card) {
	const middle, hair = (portraitW - FrameGap) / 2, 1
	picture := one.base().Portrait
	if !picture.Ready() {
		s.ArtAt(middle-EmblemW/2, r.Y+(r.H-EmblemH)/2, "emblem "+one.Game.Name, one.Game.Emblem)
		return
	}
	frame := FrameAt(0, 0, min(r.H+cardGap-hair, cardFrameH))
	frame.X, frame.Y = middle-frame.W/2, r.Y+(r.H-frame.H)/2
	one.Game.Frame.Put(s.Page, picture, frame)
}

// shrunk brings a span down by whole points until it fits, or is at LeastSize.
func (s *Sheet) shrunk(span layout.Span, width float64) layout.Span {
	span.Size = max(LeastSize, min(span.Size, math.Floor(span.Size*width/max(span.Width(s.Shaper), 1))))
	return span
}

// otherGame is the title of a card's game, unless it is the cover's own.
func (s *Sheet) otherGame(c card) string {
	if c.Game == s.game {
		return ""
	}
	return c.Game.Title
}

// figures sets groups of figures that end at right, and returns where they start.
func (s *Sheet) figures(right, y, height float64, groups [][]Figure) (left float64) {
	width := func(f Figure) float64 {
		return max(22, Hint(f.Label).Width(s.Shaper)+6, layout.SansBold(12, f.Value).Width(s.Shaper)+6)
	}
	left = right
	for _, group := range groups {
		for _, f := range group {
			left -= width(f)
		}
		left -= 6
	}
	x := left
	for _, group := range groups {
		s.Ink(.45, layout.Down(x, y, y+height))
		x += 3
		for _, f := range group {
			s.PutCentre(x+width(f)/2, y+16.5, layout.SansBold(12, f.Value))
			s.PutCentre(x+width(f)/2, y+27, Hint(f.Label))
			x += width(f)
		}
		x += 3
	}
	return left
}
