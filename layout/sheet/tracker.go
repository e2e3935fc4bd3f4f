package sheet

import (
	"strconv"

	"eidolon/layout"
	"eidolon/rules"
)

// TrackerRows is how many sides a Tracker has room for.
const TrackerRows = 10

// A Tracker is a game master's table at the top of an Aid: a row for each side,
// and a pair of columns for each round.
type Tracker struct {
	Title, Hint   string
	Round         string // the game's word for one
	Rounds        int
	Pair          [2]Column
	Before, After []Column // the rounds
}

// Track draws a tracker down to bottom, with the names of those seated. Rows to
// spare are for the game master's own characters.
func (s *Sheet) Track(k Tracker, bottom float64, seated []rules.Character) {
	const top = Top + 40
	t := Table{Rect: layout.Rect{Y: top, W: s.W, H: bottom - top}, Pitch: (bottom - top) / TrackerRows}
	t.Columns = append([]Column{{Head: "Who"}}, k.Before...)
	first := len(t.Columns)
	for range k.Rounds {
		t.Columns = append(t.Columns, k.Pair[:]...)
	}
	t.Columns = append(t.Columns, k.After...)
	s.Art(k.Title, func(d *layout.Drawing) {
		Heading(d, 0, t.Y-27, k.Title, k.Hint)
		t.Heads(d)
		d.Ink(.5, layout.Each(1, TrackerRows, func(i float64) layout.Path { return layout.Across(0, t.W, t.Y+i*t.Pitch) }))
		d.Ink(.9, layout.Across(0, t.W, t.Y), layout.Across(0, t.W, t.Bottom()))
		for i := 1; i < len(t.Columns); i++ {
			switch x, n := t.Column(i).X, i-first; {
			case n < 0 || n > 2*k.Rounds:
				d.Ink(.5, layout.Down(x, t.Y, t.Bottom()))
			case n%2 == 0:
				d.Ink(.7, layout.Down(x, t.Y-19, t.Bottom()))
			default:
				d.PutCentre(x, t.Y-13, layout.SerifBold(9, k.Round+" "), layout.SansBold(8.5, strconv.Itoa(n/2+1)))
				d.Dotted(layout.Down(x, t.Y, t.Bottom()))
			}
		}
	})
	for i, c := range seated[:min(len(seated), TrackerRows)] {
		name := layout.Rect{X: 3, Y: t.Y + (float64(i)+.5)*t.Pitch - 8, W: t.Column(0).W - 6, H: t.Pitch/2 + 8}
		s.Table(Table{Rect: name, Elsewhere: "…"}, Rows(layout.Para{layout.SerifBold(10, c.Base().Name)}))
	}
}
