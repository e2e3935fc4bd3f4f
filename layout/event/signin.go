package event

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// The sign-in list's measurements.
const (
	tickW      = 24 // the column of boxes
	tickSize   = 12
	columnGap  = 12
	rowPad     = 4.5 // above and below a row's text
	writeInW   = 150 // the least room for a name to be written in
	listTitleH = 50
)

// A column is one fact of each seat.
type column struct {
	head string
	cell func(Seat) layout.Span
	x, w float64
}

// A signIn is the list while it is laid out.
type signIn struct {
	*document
	columns  []column
	games    []*sheet.Game
	textSize float64
	page     *layout.Page
	top, y   float64 // of a page's first row, and of the next
	bottom   float64
}

// SignIn lists the seats in the order given, each with a box to tick. Those with no player
// come last, with room to write one in.
func SignIn(seats []Seat, o sheet.Options) []*layout.Page {
	l := &signIn{document: newDocument(o)}
	l.textSize, l.bottom = l.size(11), o.Paper.H()-2*l.least
	var named, unnamed []Seat
	for _, seat := range seats {
		if !slices.Contains(l.games, seat.Game) {
			l.games = append(l.games, seat.Game)
		}
		if seat.Player == "" {
			unnamed = append(unnamed, seat)
		} else {
			named = append(named, seat)
		}
	}
	l.placeColumns(seats)
	l.startPage()
	for _, seat := range named {
		l.row(seat)
	}
	if len(unnamed) > 0 && len(named) > 0 {
		l.subheading("Seats with no player yet")
	}
	for _, seat := range unnamed {
		l.row(seat)
	}
	count := rules.Count(len(seats), "seat")
	if len(unnamed) > 0 {
		count += fmt.Sprintf(", %d with no player yet", len(unnamed))
	}
	for i, page := range l.pages {
		y := o.Paper.H() - .3*l.least
		page.Put(0, y, layout.Sans(l.least, count))
		page.PutRight(o.Paper.W(), y, layout.Sans(l.least, fmt.Sprintf("Page %d of %d", i+1, len(l.pages))))
	}
	return l.finish()
}

// placeColumns leaves out those that no seat fills, and shares the width by what the rest need.
func (l *signIn) placeColumns(seats []Seat) {
	size, room := l.textSize, l.Paper.W()-tickW+columnGap
	all := []column{
		{head: "PLAYER", cell: func(s Seat) layout.Span { return layout.SerifBold(size, s.Player) }},
		{head: "SLOT", cell: func(s Seat) layout.Span { return layout.Sans(size, s.Slot) }},
		{head: "TABLE", cell: func(s Seat) layout.Span { return layout.SansBold(size, s.Table) }},
		{head: "SEAT", cell: func(s Seat) layout.Span { return layout.SansBold(size, s.Seat) }},
		{head: "GAME", cell: func(s Seat) layout.Span { return layout.Serif(size, s.Game.Title) }},
		{head: "CHARACTER", cell: func(s Seat) layout.Span {
			return layout.Serif(size, cmp.Or(s.Character, "(blank sheet)"))
		}},
	}
	if l.LargePrint { // there is no room for the last two
		all = all[:4]
	}
	var needs []int
	for i, c := range all {
		need := 0.0
		if i == 0 {
			need = writeInW
		}
		for _, seat := range seats {
			need = max(need, c.cell(seat).Width(l.shaper))
		}
		if need > 0 {
			need = min(max(need, l.label(c.head).Width(nil))+columnGap, room)
			l.columns, needs = append(l.columns, c), append(needs, int(math.Ceil(need)))
		}
	}
	shares, x := sheet.Share(needs, int(room)), float64(tickW)
	spare := (room - float64(sheet.Sum(shares))) / float64(len(shares))
	for i, share := range shares {
		l.columns[i].x, l.columns[i].w = x, float64(share)+spare-columnGap
		x += float64(share) + spare
	}
}

// startPage draws the title, the games' emblems, the event and the columns' heads.
func (l *signIn) startPage() {
	const emblemH, gap = 42, 14
	l.page, l.top = l.newPage(), listTitleH+2*l.least+4
	l.y = l.top
	title, step := layout.Gothic(37, "Sign-in"), emblemWidth(emblemH)+6
	emblemsX := l.Paper.W() - step*float64(len(l.games)) + 6
	l.page.Stamp(l.art(nil, "head", func(art *layout.Drawing) {
		art.Put(0, 32, title)
		for i, game := range l.games {
			drawEmblem(art, game, emblemsX+step*float64(i), 0, emblemH)
		}
		for _, c := range l.columns {
			art.Put(c.x, l.top-5, l.label(c.head))
		}
		art.Ink(.9, layout.Across(0, l.Paper.W(), l.top))
	}), 0, 0)
	left := title.Width(nil) + gap
	room := layout.Rect{X: left, W: emblemsX - gap - left, H: listTitleH - 4}
	l.write(l.page, box{room, "Event", layout.Centre}, layout.SerifBold(18, l.Event))
}

func (l *signIn) subheading(text string) {
	height := 3.2 * l.textSize
	if l.y+2*height > l.bottom {
		l.startPage()
	}
	l.y += height
	l.page.Put(0, l.y-6, layout.SerifBold(l.size(13), text))
	l.page.Ink(.9, layout.Across(0, l.Paper.W(), l.y))
}

// row keeps a seat's lines on one page, unless no page could hold them.
func (l *signIn) row(seat Seat) {
	cells, lines, pitch := make([][]layout.Para, len(l.columns)), 1, 1.3*l.textSize
	for i, c := range l.columns {
		text := layout.Para{c.cell(seat)}
		cells[i] = layout.Wrap(l.shaper, text, c.w)
		lines = max(lines, len(cells[i]))
		if len(cells[i]) > 1 {
			pitch = max(pitch, leading(text)*l.textSize)
		}
	}
	height := float64(lines)*pitch + 2*rowPad
	if height > l.bottom-l.top {
		height = pitch + 2*rowPad
	}
	if l.y+height > l.bottom {
		l.startPage()
	}
	l.y += rowPad
	l.page.Ink(.8, layout.Plate(1, l.y+(pitch-tickSize)/2, tickSize, tickSize, 1.5))
	if player := l.columns[0]; seat.Player == "" {
		l.page.Dotted(layout.Across(player.x, player.x+player.w, l.y+pitch+1))
	}
	for first := 0; first < lines; {
		if first > 0 {
			l.startPage()
			l.y += rowPad
		}
		n := min(lines-first, max(1, int((l.bottom-rowPad-l.y)/pitch+.001)))
		for i, cell := range cells {
			for j, line := range cell[min(first, len(cell)):min(first+n, len(cell))] {
				l.page.Put(l.columns[i].x, l.y+float64(j)*pitch+baseline(pitch, l.textSize), line...)
			}
		}
		first, l.y = first+n, l.y+float64(n)*pitch
	}
	l.y += rowPad
	l.page.Ink(.3, layout.Across(0, l.Paper.W(), l.y))
}
