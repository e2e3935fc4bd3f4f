package sheet

import (
	"math"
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

// A Seated is a character at a table, or an open seat.
type Seated struct {
	Game      *Game
	Character rules.Character // nil at an open seat
	Open      *rules.Common   // what is known of an open seat
}

func (one Seated) base() *rules.Common {
	if one.Character == nil {
		return one.Open
	}
	return one.Character.Base()
}

// title is the character's name, or says that there is none yet.
func (one Seated) title() string {
	if one.Character == nil {
		return "Open seat"
	}
	return one.base().Name
}

// A Seating is who plays together at a table, and when.
type Seating struct {
	Slot, Table, GM string
	Seated          []Seated
}

// Game is the one that most of the table plays.
func (t Seating) Game() (game *Game) {
	seats := map[*Game]int{}
	for _, one := range t.Seated {
		seats[one.Game]++
		if seats[one.Game] > seats[game] {
			game = one.Game
		}
	}
	return game
}

// A cover's cards. Their heights include the gap between two.
const (
	cardUsual, cardLeast, cardMost = 96, 72, 144
	cardGap                        = 6
	seatW, cardHead                = 46, 32
)

// Cover lays out the game master's two pages for a table: who sits where, and on the
// back the Aid of the game that most of them play. A table too large for the
// front goes on after the back.
func (t Seating) Cover(o Options) Pages {
	game, seated := t.Game(), t.Seated
	var players []rules.Character
	for _, one := range seated {
		if one.Game == game && one.Character != nil {
			players = append(players, one.Character)
		}
	}
	s := game.newSheet(o)
	s.common = &rules.Common{Name: "Game master", Slot: t.Slot, Table: t.Table, GM: t.GM}
	if o.LargePrint {
		s.largeCover(newCards(seated), players)
		return Pages{Pages: s.pages}
	}
	side := s.coverSide
	const top = Top + 9
	room := s.Foot - top
	// The sides of a large table share its cards evenly.
	sides := math.Ceil(float64(len(seated)) / math.Floor(room/cardLeast))
	for cards := range slices.Chunk(newCards(seated), int(math.Ceil(float64(len(seated))/sides))) {
		side("The Table")
		s.PutRight(s.W, top-3.5, Hint(keys(cards)))
		height, density := s.fitCards(cards, room/float64(len(cards)))
		y := float64(top)
		for _, one := range cards {
			s.card(s.cardRect(y, height), one, density)
			y += height
		}
		const headingH, footGap = 17, 7
		if lines := int((s.Foot - y - headingH - footGap) / Pitch); lines > 1 {
			notes := TextBox{Rect: Ruled(0, headingH, s.W, lines), Pitch: Pitch}
			s.ArtAt(0, y, "cover notes", func(d *layout.Drawing) { Heading(d, 0, 14, "Notes", ""); notes.Rule(d) }, lines)
		}
		if len(s.pages) == 1 {
			side("Game Master")
			game.Aid(s, players)
		}
	}
	return s.finish(side)
}

// coverSide starts a page of a cover.
func (s *Sheet) coverSide(subtitle string) {
	const tableW = 170 // beside a slot
	table := MastheadLine{"Table", "", layout.SansBold(17, s.common.Table)}
	slot := slotLine(s.common.Slot)
	lines, head := []placedLine{{table, labelX, s.W, 0}, {s.eventLine(), labelX, s.W, 1}}, noHead
	switch {
	case !s.eventFits(labelX):
		lines[1].MastheadLine, head = slot, s.runningHead()
	case s.common.Slot != "":
		lines[0].right, slot.Text.Size = labelX+tableW, 14
		lines = append(lines, placedLine{slot, labelX + tableW + lineGap, s.W, 0})
	}
	runBy := MastheadLine{"Run by", "", layout.Serif(mastheadSize, s.common.GM)}
	s.open(subtitle, head)
	s.mastheadLines(head, append(lines, placedLine{runBy, labelX, s.W, 2})...)
}

// BriefLine is a line of a Brief: a label, and things with a dot between.
func BriefLine(label string, things ...layout.Para) layout.Para {
	if len(things) == 0 {
		return nil
	}
	const space = noBreak + noBreak
	list := layout.JoinParas(space+"·  ", things...).AtMost(9)
	return append(layout.Para{layout.SansBold(LeastSize, label+space)}, list...)
}

// DrawAdvice ends an Aid with two topics side by side, from y to the foot.
func (s *Sheet) DrawAdvice(d *layout.Drawing, y float64, left, right rules.Topic) {
	half := (s.W - gutter) / 2
	d.Ink(.35, layout.Down(s.W/2, y, s.Foot))
	for i, topic := range []rules.Topic{left, right} {
		x := float64(i) * (half + gutter)
		d.Put(x, y+9, Title(topic.Title))
		Explain(d, x, y+22, half, 9, topic.Lines...)
	}
}
