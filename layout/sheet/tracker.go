package sheet

import (
	"strconv"

	"eidolon/layout"
	"eidolon/rules"
)

// TrackerRows is how many rows a tracker of this height has, and who is named in
// them: at least usual rows, with one to spare for the game master if they stay
// pitch apart. If that is too few for the table, it names nobody rather than some.
func TrackerRows(height, pitch float64, usual int, seated []rules.Character) (rows int, named []rules.Character) {
	most := int(height / pitch)
	if len(seated) > most {
		return most, nil
	}
	return max(usual, min(len(seated)+1, most)), seated
}

// WriteName writes a character's name in the middle of a tracker's cell.
func (s *Sheet) WriteName(cell layout.Rect, c rules.Character) {
	t := TextBox{Rect: cell, Elsewhere: "…"}
	rows := Rows(layout.Para{layout.SerifBold(10, c.Base().Name)})
	if f, ok := s.fit(&t, rows, Densities[s.Roomiest(&t, rows)], t.H); ok {
		t.Y += (t.H - f.height - topGap) / 2
	}
	s.WriteRows(t, rows)
}

// TrackerSection is a tracker for large print: lines for each of those seated, and some to spare.
func TrackerSection(title, hint string, seated []rules.Character) Section {
	section := Section{Title: title, Hint: hint}
	for _, c := range seated {
		section.Items = append(section.Items, LabelledItem(rules.Abridge(c.Base().Name, 24), ""))
	}
	spare := 3
	if len(seated) == 0 {
		spare += leastSeats
	}
	section.Items = append(section.Items, Item{Rules: spare})
	return section
}

// A Tracker is a game master's table at the top of an Aid: a row for each side,
// and a pair of columns for each round.
type Tracker struct {
	Title, Hint   string
	Round         string // the game's word for one
	Rounds        int
	Pair          [2]Column
	Before, After []Column // the rounds
}

// DrawTracker draws a tracker down to bottom, with the names of those seated. Rows to
// spare are for the game master's own characters.
func (s *Sheet) DrawTracker(k Tracker, bottom float64, seated []rules.Character) {
	const top, leastPitch, usualRows, namePad = Top + 40, 20, 10, 3
	rows, named := TrackerRows(bottom-top, leastPitch, usualRows, seated)
	t := TextBox{Rect: layout.Rect{Y: top, W: s.W, H: bottom - top}, Pitch: (bottom - top) / float64(rows)}
	t.Columns = append([]Column{{Head: "Who"}}, k.Before...)
	first := len(t.Columns)
	for range k.Rounds {
		t.Columns = append(t.Columns, k.Pair[:]...)
	}
	t.Columns = append(t.Columns, k.After...)
	s.Art(k.Title, func(d *layout.Drawing) {
		Heading(d, 0, t.Y-27, k.Title, k.Hint)
		t.Heads(d)
		d.Ink(.5, layout.Each(1, rows, func(i float64) layout.Path { return layout.Across(0, t.W, t.Y+i*t.Pitch) }))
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
	}, rows)
	for i, c := range named {
		s.WriteName(layout.Rect{X: namePad, Y: t.Y + float64(i)*t.Pitch, W: t.Column(0).W - 2*namePad, H: t.Pitch}, c)
	}
}
