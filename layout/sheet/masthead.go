package sheet

import (
	"math"
	"strconv"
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
	rule1, rule3       = 18, 53 // with no running head

	mastheadSize = 10.5
	// The short lines' widths include their labels.
	tableLineW, seatLineW     = 64, 47
	pronounsLineW, eventLineW = 88, 144
	leastSlotLineW            = 72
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
// the event, the table and the seat, and last under them. On a form, or with a slot
// or a GM, the slot takes the event's line, and on a back the GM takes the pronouns'.
func (s *Sheet) Side(subtitle string, last MastheadLine) {
	head, lines := s.sideLines(last)
	s.open(subtitle, head)
	s.mastheadLines(head, lines[:]...)
}

// sideLines places the masthead's lines for the next page.
func (s *Sheet) sideLines(last MastheadLine) (headSize, [7]placedLine) {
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
	seatX, whenX := s.W-seatLineW, s.W-eventLineW
	tableX, pronounsX := seatX-seatGap-tableLineW, whenX-lineGap-pronounsLineW
	when, head := s.eventLine(), noHead
	if c.Slot != "" || c.GM != "" || s.Fillable || !s.eventFits(whenX) {
		when, head = slotLine(c.Slot), s.runningHead()
	}
	if isBack := len(s.pages)%2 == 1; isBack && (c.GM != "" || s.Fillable) {
		pronouns = MastheadLine{"GM", "gm", layout.Serif(mastheadSize, c.GM)}
		whenX = s.W - s.slotLineW(when)
	}
	return head, [...]placedLine{
		{name, labelX, tableX - lineGap, 0},
		{table, tableX, seatX - seatGap, 0},
		{seat, seatX, s.W, 0},
		{player, labelX, pronounsX - lineGap, 1},
		{pronouns, pronounsX, whenX - lineGap, 1},
		{when, whenX, s.W, 1},
		{last, labelX, s.W, 2},
	}
}

func slotLine(slot string) MastheadLine {
	return MastheadLine{"Slot", "slot", layout.SansBold(mastheadSize, slot)}
}

// slotLineW leaves the GM's name whatever the slot does not need.
func (s *Sheet) slotLineW(slot MastheadLine) float64 {
	const labelW, step = 24, 36 // the step is so that few mastheads are drawn
	if s.Fillable {
		return eventLineW - step
	}
	needs := step * math.Ceil((labelW+slot.Text.Width(s.Shaper))/step)
	return min(max(needs, leastSlotLineW), eventLineW)
}

// open starts a page with the game's title and credit, and the running head if there is one.
func (s *Sheet) open(subtitle string, head headSize) {
	s.newPage()
	s.writeHead(head)
	name, most, y := "title", 37.0, 34.0
	if head == longHead {
		name, most, y = "low title", 27, 36
	}
	s.Art(name, func(d *layout.Drawing) {
		s.game.Emblem(d)
		s.drawTitle(d, most, y)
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
	s.Art("subtitle "+subtitle, func(d *layout.Drawing) { drawSubtitle(d, subtitle) })
}

// drawTitle sets the game's title on the baseline y, as large as it can be up to most.
func (s *Sheet) drawTitle(d *layout.Drawing, most, y float64) {
	size := min(most, (titleRight-titleX)/layout.Gothic(1, s.game.Title).Width(nil))
	d.Put(titleX, y, layout.Gothic(size, s.game.Title))
}

func drawSubtitle(d *layout.Drawing, subtitle string) {
	left := d.Put(titleX+1, rule3-.5, layout.Gothic(13, subtitle)) + 7
	if x, y := (left+titleRight)/2, rule3-4.2; titleRight-left > 20 {
		d.Ink(.5, layout.Across(left, titleRight, y))
		d.Solid(layout.Lozenge(x, y, 3.6, 2.2), layout.Ring(x-6.5, y, 1), layout.Ring(x+6.5, y, 1))
	}
}

// A placedLine runs from its label at left to right, on one of the three rules.
type placedLine struct {
	MastheadLine
	left, right float64
	rule        int // from 0
}

func (f *placedLine) valueLeft() float64 {
	if f.left == labelX {
		return valueX
	}
	return f.left + Label(strings.ToUpper(f.Label)).Width(nil) + 3
}

// mastheadLines writes the masthead's lines, under a running head of some size.
func (s *Sheet) mastheadLines(head headSize, lines ...placedLine) { s.spreadLines(head, 0, lines) }

// spreadLines is mastheadLines in a masthead that is taller by drop.
func (s *Sheet) spreadLines(head headSize, drop float64, lines []placedLine) {
	rules, height := head.rules()
	for i := range rules {
		rules[i] += drop * float64(i+1) / float64(len(rules))
	}
	name := strconv.AppendInt(append(make([]byte, 0, 96), "masthead "...), int64(head), 10)
	for _, f := range lines {
		name = strconv.AppendInt(append(append(name, ' '), f.Label...), int64(f.left), 10)
	}
	s.Art(string(name), func(d *layout.Drawing) {
		for _, f := range lines {
			d.Put(f.left, rules[f.rule]-2.5, Label(strings.ToUpper(f.Label)))
			d.Ink(.45, layout.Across(f.valueLeft(), f.right, rules[f.rule]))
		}
	}, int(drop))
	for _, f := range lines {
		if f.Text.Text == "" && !s.Blank() {
			continue
		}
		x := f.valueLeft()
		f.Text.Size = min(f.Text.Size, height-.5)
		r := layout.Rect{X: x, Y: rules[f.rule] - height, W: f.right - x, H: height}
		s.Line(Line{Title: f.Label, Path: f.Path, Rect: r}, f.Text)
	}
}

// NumberBox draws the light frame in which a stat is written.
func NumberBox(d *layout.Drawing, r layout.Rect) {
	d.Ink(.45, layout.Plate(r.X, r.Y, r.W, r.H, 2.5))
}

// Band draws a frame as wide as the page, such as a stat line's.
func (s *Sheet) Band(d *layout.Drawing, top, bottom float64) { s.BandFrom(d, 0, top, bottom) }

// BandFrom is a Band that starts at left.
func (s *Sheet) BandFrom(d *layout.Drawing, left, top, bottom float64) {
	d.Ink(1.1, layout.Plate(left+.55, top, s.W-left-1.1, bottom-top, 4))
}
