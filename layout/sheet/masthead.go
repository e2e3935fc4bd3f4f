package sheet

import (
	"strings"

	"eidolon/layout"
)

// The masthead's measurements.
const (
	Top     = 58 // the first y under it
	EmblemW = 34
	EmblemH = 53

	titleX, titleRight = 40, 147
	labelX, valueX     = 158, 192
	rule1, rule2       = 18, 35.5
	rule3              = 53

	mastheadSize, mastheadLineH = 10.5, 17.5
	// The short lines' widths include their labels.
	tableLineW, seatLineW     = 64, 47
	pronounsLineW, eventLineW = 88, 144
	lineGap, seatGap          = 8, 7
)

// A MastheadLine is a labelled line of the masthead.
type MastheadLine struct {
	Label string // one short word
	Path  string // in a form
	Text  layout.Span
}

// Concept is the line that a front has under the names.
func (s *Sheet) Concept() MastheadLine {
	f := MastheadLine{"Concept", "concept", layout.Serif(mastheadSize, "")}
	if !s.Blank() {
		f.Text.Text = s.common.Concept
	}
	return f
}

// Side starts a page with the masthead and the credit. Every side has the names,
// the event, the table and the seat, and last under them.
func (s *Sheet) Side(subtitle string, last MastheadLine) {
	s.open(subtitle)
	c := s.commonOrEmpty()
	noun := strings.ToUpper(s.game.Noun[:1]) + s.game.Noun[1:]
	if Label(strings.ToUpper(noun)).Width(nil) > valueX-labelX-2 {
		noun = "Name"
	}
	name := MastheadLine{noun, "name", layout.SerifBold(16, c.Name)}
	table := MastheadLine{"Table", "table", layout.SansBold(12, c.Table)}
	seat := MastheadLine{"Seat", "seat", layout.SansBold(12, c.Seat)}
	player := MastheadLine{"Player", "player", layout.Serif(mastheadSize, c.Player)}
	pronouns := MastheadLine{"Pronouns", "pronouns", layout.Serif(mastheadSize, c.Pronouns)}
	seatX, eventX := s.W-seatLineW, s.W-eventLineW
	tableX, pronounsX := seatX-seatGap-tableLineW, eventX-lineGap-pronounsLineW
	event, long := s.eventLine(eventX)
	s.mastheadLines(
		placedLine{name, labelX, tableX - lineGap, rule1},
		placedLine{table, tableX, seatX - seatGap, rule1},
		placedLine{seat, seatX, s.W, rule1},
		placedLine{player, labelX, pronounsX - lineGap, rule2},
		placedLine{pronouns, pronounsX, eventX - lineGap, rule2},
		event,
		placedLine{last, labelX, s.W, rule3})
	if long {
		s.writeLongEvent(event.rect())
	}
}

// open starts a page with the game's title and credit.
func (s *Sheet) open(subtitle string) {
	s.newPage()
	s.Art("title", func(d *layout.Drawing) {
		s.game.Emblem(d)
		size := min(37, (titleRight-titleX)/layout.Gothic(1, s.game.Title).Width(nil))
		d.Put(titleX, 34, layout.Gothic(size, s.game.Title))
		d.Put(0, s.Paper.H()+.5, Hint(s.game.Credit))
	})
	if s.HouseRules {
		s.Art("house rules "+subtitle, func(d *layout.Drawing) {
			d.Put(titleX+1, rule3-.5, layout.Gothic(13, subtitle))
			d.Solid(layout.Plate(titleRight-48, rule3-10.5, 52, 11.5, 2))
			d.PutWhite(titleRight-22, rule3-2.5, Label("HOUSE RULES"))
		})
		return
	}
	s.Art("subtitle "+subtitle, func(d *layout.Drawing) {
		left := d.Put(titleX+1, rule3-.5, layout.Gothic(13, subtitle)) + 7
		if x, y := (left+titleRight)/2, rule3-4.2; titleRight-left > 20 {
			d.Ink(.5, layout.Across(left, titleRight, y))
			d.Solid(layout.Lozenge(x, y, 3.6, 2.2), layout.Ring(x-6.5, y, 1), layout.Ring(x+6.5, y, 1))
		}
	})
}

// A placedLine runs from its label at left to right, on the rule at y.
type placedLine struct {
	MastheadLine
	left, right, y float64
}

func (f *placedLine) rect() layout.Rect {
	x := float64(valueX)
	if f.left != labelX {
		x = f.left + Label(strings.ToUpper(f.Label)).Width(nil) + 3
	}
	return layout.Rect{X: x, Y: f.y - mastheadLineH, W: f.right - x, H: mastheadLineH}
}

// mastheadLines writes the masthead's lines. Lines with the same labels must have the same measures.
func (s *Sheet) mastheadLines(lines ...placedLine) {
	name := append(make([]byte, 0, 64), "masthead"...)
	for _, f := range lines {
		name = append(append(name, ' '), f.Label...)
	}
	s.Art(string(name), func(d *layout.Drawing) {
		for _, f := range lines {
			d.Put(f.left, f.y-2.5, Label(strings.ToUpper(f.Label)))
			d.Ink(.45, layout.Across(f.rect().X, f.right, f.y))
		}
	})
	for _, f := range lines {
		if f.Text.Text != "" || s.Blank() {
			s.Line(Line{Title: f.Label, Path: f.Path, Rect: f.rect()}, f.Text)
		}
	}
}

// NumberBox draws the light frame in which a stat is written.
func NumberBox(d *layout.Drawing, r layout.Rect) {
	d.Ink(.45, layout.Plate(r.X, r.Y, r.W, r.H, 2.5))
}

// Band draws a frame as wide as the page, such as a stat line's.
func (s *Sheet) Band(d *layout.Drawing, top, bottom float64) {
	d.Ink(1.1, layout.Plate(.55, top, s.W-1.1, bottom-top, 4))
}
