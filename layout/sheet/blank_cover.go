package sheet

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/layout"
	"eidolon/rules"
)

// An Opposition says what a game master notes of each thing that the table faces.
type Opposition struct {
	Hint    string
	Figures []string // the labels of short values; three at most
	Lines   []string // and of three lines to write on
	// Marks, if not nil, draws what ends each of the Lines at right, on its rule y, and returns where it starts.
	Marks func(d *layout.Drawing, right, y float64) (left float64)
}

// The seats on a blank cover.
const leastSeats, mostSeats = 6, 8

const oppositionTitle = "Opposition"

// BlankCover lays out a game master's leaf to fill in by hand: a seat for each player, as far as there
// is room, boxes for opposition, and the game's Aid.
func (g *Game) BlankCover(players int, o Options) Pages {
	s, seats := g.newSheet(o), min(max(players, leastSeats), mostSeats)
	s.common = &rules.Common{Name: "Game master"}
	brief, opposition := g.Brief(nil), g.Opposition()
	for _, group := range brief.Figures {
		for i := range group {
			group[i].Value = ""
		}
	}
	if o.LargePrint {
		s.flowLarge(append(blankCoverSections(o.Event, seats, brief, opposition), g.Advice(nil)...))
		return Pages{Pages: s.pages}
	}
	const top, seatH, headingH = Top + 9, cardHead + Pitch + 6 + cardGap, 19
	s.coverSide("The Table")
	s.PutRight(s.W, top-3.5, Hint(brief.Key))
	for i := range seats {
		s.blankSeat(s.cardRect(top+float64(i)*seatH, seatH), brief.Figures)
	}
	y := top + float64(seats)*seatH + headingH
	Heading(&s.Drawing, 0, y-6, oppositionTitle, opposition.Hint)
	const leastH = cardHead + 3*Pitch + 6 + cardGap
	rows := int((s.Foot - y) / leastH)
	for i := range 2 * rows {
		r := s.cardRect(y+float64(i/2)*(s.Foot-y)/float64(rows), (s.Foot-y)/float64(rows))
		r.W = (s.W - cardGap) / 2
		r.X = float64(i%2) * (r.W + cardGap)
		s.oppositionBox(r, opposition)
	}
	s.coverSide("Game Master")
	g.Aid(s, nil)
	return s.finish(s.coverSide)
}

const cardPad = 7

func (s *Sheet) blankSeat(r layout.Rect, figures [][]Figure) {
	const x = seatW + cardPad
	s.Ink(.6, layout.Plate(.55, r.Y, r.W-1.1, r.H, 4))
	s.Ink(.45, layout.Down(seatW, r.Y, r.Bottom()), layout.Across(seatW, r.W-.55, r.Y+cardHead))
	s.PutCentre(seatW/2, r.Y+12, Label("SEAT"))
	right := s.figures(r.Right()-4, r.Y, cardHead, figures) - cardPad
	s.labelledRule(x, right, r.Y+cardHead/2, "Name")
	s.Put(x, r.Y+cardHead-4.5, Label("PLAYER"))
	s.labelledRule(x, r.Right()-cardPad, r.Y+cardHead+Pitch+1, "Notes")
}

func (s *Sheet) oppositionBox(r layout.Rect, o Opposition) {
	s.Ink(.6, layout.Plate(r.X+.55, r.Y, r.W-1.1, r.H, 4))
	s.Ink(.45, layout.Across(r.X+.55, r.Right()-.55, r.Y+cardHead))
	groups := make([][]Figure, len(o.Figures))
	for i, label := range o.Figures {
		groups[i] = []Figure{{Label: label}}
	}
	s.figures(r.Right()-2, r.Y, cardHead, groups)
	s.Put(r.X+cardPad, r.Y+cardHead-4.5, Label("NAME"))
	room := r.H - cardHead - 6
	lines := int(room / Pitch)
	for i := range lines {
		label, right, y := "", r.Right()-cardPad, r.Y+cardHead+float64(i+1)*room/float64(lines)
		if i < len(o.Lines) {
			label = o.Lines[i]
		}
		if label != "" && o.Marks != nil {
			right = o.Marks(&s.Drawing, right, y) - 4
		}
		s.labelledRule(r.X+cardPad, right, y, label)
	}
}

// labelledRule is a line to write on, after its label if it has one.
func (s *Sheet) labelledRule(x, right, y float64, label string) {
	if label != "" {
		x = s.Put(x, y-2.5, Label(strings.ToUpper(label))) + 3
	}
	s.Dotted(layout.Across(x, right, y))
}

// blankCoverSections are the front of a blank cover, for large print.
func blankCoverSections(event string, seats int, brief Brief, o Opposition) []Section {
	const opponents, gapsInLine = 4, 3
	lines := func(labels ...string) (items []Item) {
		for _, label := range labels {
			items = append(items, LabelledItem(label, ""))
		}
		return items
	}
	sections := []Section{{Title: "The Table", Items: append(lines("Table", "Run by"), LabelledItem("Event", event))}}
	if brief.Key != "" {
		sections[0].Items = append(sections[0].Items, LabelledItem("The figures", brief.Key+"."))
	}
	var labels []string
	for _, f := range slices.Concat(brief.Figures...) {
		labels = append(labels, f.Label)
	}
	for i := range seats {
		seat := Section{Title: fmt.Sprint("Seat ", i+1), Items: lines("Name", "Player")}
		for line := range slices.Chunk(labels, gapsInLine) {
			seat.Items = append(seat.Items, Gaps(line...))
		}
		sections = append(sections, seat)
	}
	for i := range opponents {
		section := Section{Title: fmt.Sprint(oppositionTitle, " ", i+1), Items: append(lines("Name"), Gaps(o.Figures...))}
		section.Items = append(section.Items, lines(o.Lines...)...)
		sections = append(sections, section)
	}
	return sections
}
