package sheet

import (
	"cmp"
	"slices"

	"eidolon/layout"
	"eidolon/rules"
)

// A Brief is what a game master needs of a character at a glance.
type Brief struct {
	Figures [][]Figure    // in groups; about ten in all
	Lines   []layout.Para // under the concept
	Key     string        // what the figures mean, if their labels do not say; printed once
}

// A Figure is a short value over its label.
type Figure struct{ Label, Value string }

// A Seated is a character at a table.
type Seated struct {
	Game      *Game
	Character rules.Character
}

// A cover's cards: the most and least height, and the gap between two.
const (
	cardMost, cardLeast = 96, 72
	cardGap             = 6
)

// Cover lays out the game master's leaf for a table: who sits where, and on the
// back the Aid of the game that most of them play. A table too large for the
// front goes on after the back.
func Cover(table string, seated []Seated, o Options) Pages {
	game, players := mostPlayed(seated)
	s := game.newSheet(o)
	s.common = &rules.Common{Name: "Game master", Table: table}
	if o.LargePrint {
		s.largeCover(seated)
		return Pages{Pages: s.pages}
	}
	side := func(subtitle string) {
		s.open(subtitle)
		s.fields("cover",
			placedField{Field{"Table", "", layout.SansBold(17, cmp.Or(table, "none"))}, labelX, s.W, rule1},
			placedField{Field{"Event", "", layout.Serif(10.5, o.Event)}, labelX, s.W, rule2},
			placedField{Field{"Run by", "", layout.Serif(10.5, "")}, labelX, s.W, rule3})
	}
	const top = Top + 9
	room := s.Foot - top
	for cards := range slices.Chunk(seated, int(room/cardLeast)) {
		side("The Table")
		s.PutRight(s.W, top-3.5, Hint(game.Brief(players[0]).Key))
		y, height := float64(top), min(cardMost, room/float64(len(cards)))
		for _, one := range cards {
			s.card(layout.Rect{Y: y, W: s.W, H: float64(int(height)) - cardGap}, one)
			y += height
		}
		if lines := int((s.Foot - y - 24) / Pitch); lines > 1 {
			notes := Table{Rect: Ruled(0, 17, s.W, lines), Pitch: Pitch}
			s.ArtAt(0, y, "cover notes", func(d *layout.Drawing) { Heading(d, 0, 14, "Notes", ""); notes.Rule(d) }, lines)
		}
		if len(s.pages) == 1 {
			side("Game Master")
			game.Aid(s, players)
		}
	}
	return s.finish(side)
}

func mostPlayed(seated []Seated) (game *Game, players []rules.Character) {
	byGame := map[*Game][]rules.Character{}
	for _, one := range seated {
		byGame[one.Game] = append(byGame[one.Game], one.Character)
		if len(byGame[one.Game]) > len(byGame[game]) {
			game = one.Game
		}
	}
	return game, byGame[game]
}

// card sums up one character. Its own sheet has every word, so here long text
// is cut short, and marked.
func (s *Sheet) card(r layout.Rect, one Seated) {
	const seatW, headH, whole = 46, 32, "the rest is on the sheet"
	c, brief := one.Character.Base(), one.Game.Brief(one.Character)
	s.ArtAt(r.X, r.Y, "card", func(d *layout.Drawing) {
		d.Ink(1.1, layout.Plate(.55, 0, r.W-1.1, r.H, 4))
		d.Ink(.45, layout.Down(seatW, 0, r.H), layout.Across(seatW, r.W-.55, headH))
		d.PutCentre(seatW/2, 12, Label("SEAT"))
	}, int(r.H))
	seat := layout.SansBold(22, c.Seat)
	seat.Size = max(LeastSize, min(seat.Size, float64(int(seat.Size*(seatW-8)/max(seat.Width(), 1)))))
	if c.Seat != "" {
		s.PutCentre(seatW/2, r.Y+r.H/2+9, abridged(seat, seatW-6)...)
	}

	x := s.figures(r.Right()-4, r.Y, headH, brief.Figures)
	name := layout.SerifBold(14, c.Name)
	name.Size = max(LeastSize, min(name.Size, float64(int(name.Size*(x-seatW-12)/max(name.Width(), 1)))))
	s.Put(seatW+7, r.Y+15.5, abridged(name, x-seatW-12)...)
	player := layout.JoinParas(" · ", Text(c.Player), Text(c.Pronouns))
	if one.Game != s.game {
		player = layout.JoinParas(" · ", player, Text(one.Game.Title))
	}
	if !player.Empty() {
		s.Put(seatW+7, r.Y+27, abridged(layout.Sans(LeastSize, player.String()), x-seatW-12)...)
	}
	body := layout.Rect{X: seatW + 6, Y: r.Y + headH + 2, W: r.W - seatW - 14, H: r.H - headH - 4}
	s.Table(Table{Rect: body, Elsewhere: whole}, Rows(append([]layout.Para{Text(c.Concept)}, brief.Lines...)...))
}

// figures sets groups of figures that end at right, and returns where they start.
func (s *Sheet) figures(right, y, height float64, groups [][]Figure) (left float64) {
	width := func(f Figure) float64 {
		return max(22, Hint(f.Label).Width()+6, layout.SansBold(12, f.Value).Width()+6)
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

// Listed is a line of a Brief: a label, and things with a space between.
func Listed(label string, things ...layout.Para) layout.Para {
	if len(things) == 0 {
		return nil
	}
	return append(layout.Para{layout.SansBold(LeastSize, label+"  ")}, layout.JoinParas("  ·  ", things...)...)
}

// Advise ends an Aid with two topics side by side, from y to the foot.
func (s *Sheet) Advise(d *layout.Drawing, y float64, left, right rules.Topic) {
	half := (s.W - gutter) / 2
	d.Ink(.35, layout.Down(s.W/2, y, s.Foot))
	for i, topic := range []rules.Topic{left, right} {
		x := float64(i) * (half + gutter)
		d.Put(x, y+9, Title(topic.Title))
		Explain(d, x, y+22, half, 9, topic.Lines...)
	}
}
