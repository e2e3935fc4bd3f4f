package event

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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
	rowLines   = 6 // at most; the rest goes in a note
	wrapEms    = 7 // the least width of a column whose text wraps, in the smallest type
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

// SignIn lists one or more seats in the order given, each with a box to tick. Those with no player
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
	listPages := l.pages
	all := l.finish()
	for i, page := range listPages {
		y := o.Paper.H() - .3*l.least
		page.Put(0, y, layout.Sans(l.least, count))
		page.PutRight(o.Paper.W(), y, layout.Sans(l.least, fmt.Sprintf("Page %d of %d", i+1, len(all))))
	}
	return all
}

// placeColumns leaves out those that no seat fills, and shares the width by what the rest need.
func (l *signIn) placeColumns(seats []Seat) {
	size, room := l.textSize, l.Paper.W()-tickW+columnGap
	all := []column{
		{head: "Player", cell: func(s Seat) layout.Span { return layout.SerifBold(size, s.Player) }},
		{head: "Slot", cell: func(s Seat) layout.Span { return layout.Sans(size, s.Slot) }},
		{head: "Table", cell: func(s Seat) layout.Span { return layout.SansBold(size, s.Table) }},
		{head: "Seat", cell: func(s Seat) layout.Span { return layout.SansBold(size, s.Seat) }},
		{head: "Game", cell: func(s Seat) layout.Span { return layout.Serif(size, s.Game.Title) }},
		{head: "Character", cell: func(s Seat) layout.Span {
			return layout.Serif(size, cmp.Or(s.Character, "(blank sheet)"))
		}},
	}
	if l.LargePrint { // there is no room for the last two
		all = all[:4]
	}
	var usual, most []int
	for i, c := range all {
		widths := make([]float64, len(seats))
		for j, seat := range seats {
			widths[j] = runOn(c.cell(seat)).Width(l.shaper)
		}
		slices.Sort(widths)
		widest, least := widths[len(widths)-1], l.label(strings.ToUpper(c.head)).Width(nil)
		if i == 0 {
			least = writeInW
		} else if widest == 0 {
			continue
		}
		least = max(least, min(widest, wrapEms*l.least))
		need := func(width float64) int { return int(math.Ceil(min(max(width, least)+columnGap, room))) }
		l.columns = append(l.columns, c)
		usual, most = append(usual, need(widths[(len(widths)-1)*9/10])), append(most, need(widest))
	}
	// A few long texts get only the width that the usual ones leave.
	shares := sheet.Share(usual, int(room))
	for i := range most {
		most[i] -= shares[i]
	}
	more := sheet.Share(most, int(room)-sheet.Sum(shares))
	x, spare := float64(tickW), (room-float64(sheet.Sum(shares)+sheet.Sum(more)))/float64(len(shares))
	for i := range shares {
		width := float64(shares[i]+more[i]) + spare
		l.columns[i].x, l.columns[i].w, x = x, width-columnGap, x+width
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
			art.Put(c.x, l.top-5, l.label(strings.ToUpper(c.head)))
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

// row keeps a seat's lines on one page.
func (l *signIn) row(seat Seat) {
	cells, rests := make([][]layout.Para, len(l.columns)), make([]layout.Para, len(l.columns))
	measure := func(c column) layout.Measure { return layout.Measure{Shaper: l.shaper, Width: c.w, Lines: rowLines} }
	lines, pitch := 1, 1.3*l.textSize
	for i, c := range l.columns {
		text := runOn(c.cell(seat))
		cells[i], rests[i] = measure(c).Fill(text)
		if len(cells[i]) > 1 {
			lines, pitch = max(lines, len(cells[i])), max(pitch, leading(text)*l.textSize)
		}
	}
	height := float64(lines)*pitch + 2*rowPad
	if l.y+height > l.bottom {
		l.startPage()
	}
	top := l.y + rowPad
	l.page.Stamp(l.art(nil, "tick box", drawTickBox), 1, top+(pitch-tickSize)/2)
	if player := l.columns[0]; seat.Player == "" {
		l.page.Dotted(layout.Across(player.x, player.x+player.w, top+pitch+1))
	}
	for i, c := range l.columns {
		if !rests[i].Empty() { // only now is the page known, for the note to name
			cells[i] = l.cut(c.head, measure(c), runOn(c.cell(seat)))
		}
		for j, line := range cells[i] {
			l.page.Put(c.x, top+float64(j)*pitch+baseline(pitch, l.textSize), line...)
		}
	}
	l.y += height
	l.page.Ink(.3, layout.Across(0, l.Paper.W(), l.y))
}

func drawTickBox(art *layout.Drawing) { art.Ink(.8, layout.Plate(0, 0, tickSize, tickSize, 1.5)) }
