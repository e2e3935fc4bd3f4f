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

// A Seated is a character at a table.
type Seated struct {
	Game      *Game
	Character rules.Character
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
func Cover(table string, seated []Seated, o Options) Pages {
	game, players := mostPlayed(seated)
	s := game.newSheet(o)
	s.common = &rules.Common{Name: "Game master", Table: table}
	if o.LargePrint {
		s.largeCover(newCards(seated), players)
		return Pages{Pages: s.pages}
	}
	side := func(subtitle string) {
		s.open(subtitle)
		event, long := s.eventLine(labelX)
		s.mastheadLines(
			placedLine{MastheadLine{"Table", "", layout.SansBold(17, table)}, labelX, s.W, rule1},
			event,
			placedLine{MastheadLine{"Run by", "", layout.Serif(mastheadSize, "")}, labelX, s.W, rule3})
		if long {
			s.writeLongEvent(event.rect())
		}
	}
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
