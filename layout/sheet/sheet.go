// Package sheet is what the sheets of all games share: the masthead, boxes that
// fit their text, footers, continuation pages, large print and table covers.
// A game's own package, beneath this one, places them and draws its art.
package sheet

import (
	"cmp"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/rules"
)

// A Game is a system with its sheet. Its functions take a nil character for a
// blank, and must cope with a half-finished one.
type Game struct {
	*rules.System
	Sample string // the file in package samples that "new" starts from
	// BlankOptions are the optional whole numbers that shape a blank. Each is a flag
	// of "blank" and a choice in the editor.
	BlankOptions []*rules.Field
	// Emblem draws the mark beside the title, within EmblemW by EmblemH.
	Emblem func(d *layout.Drawing)
	// Frame surrounds a portrait: on the sheet, on a cover's card and in large print.
	Frame Frame
	// Draw lays out the front and the back, starting each with Sheet.Side.
	Draw func(s *Sheet, c rules.Character)
	// Outline is the same content as plain sections, for large print. The
	// common fields and the system's Reference are added to it.
	Outline func(c rules.Character) []Section
	// Brief is what a table's cover says of one character.
	Brief func(c rules.Character) Brief
	// Aid fills the back of a cover, from Top to Sheet.Foot, for the game master.
	Aid func(s *Sheet, seated []rules.Character)
	// Advice is what the Aid says, as plain sections, for large print.
	Advice func(seated []rules.Character) []Section
	// Opposition fills the boxes of a blank cover.
	Opposition func() Opposition
	// Guide is what a newcomer is told.
	Guide func() Guide
}

// As is a character as its game's own type, and an empty one for a blank.
func As[T any](c rules.Character) *T {
	if c == nil {
		return new(T)
	}
	return any(c).(*T)
}

// Options are the choices that are not the character's own.
type Options struct {
	Fonts      *fonts.Library // for text that is not plain
	Paper      layout.Paper
	Event      string
	HouseRules bool // stamp the sheet
	LargePrint bool
	Fillable   bool // the blank will be a form
	BlankCover bool // blanks come after a game master's leaf
	// BlankChoices are the values chosen for the game's BlankOptions, by key.
	BlankChoices map[string]int
}

// Pages are one character's, or one cover's. Their number is even.
type Pages struct {
	Pages     []*layout.Page
	Continued bool // some text went on to a continuation page
}

// A Sheet is a character's pages while they are laid out. It draws on the last.
type Sheet struct {
	*layout.Page
	Options
	Shaper *fonts.Shaper // the same as each page's
	W      float64       // inside the margins
	Foot   float64       // the lowest y that is free: the credit is under it

	game      *Game
	common    *rules.Common // nil on a blank
	stamp     *rules.Common // what a blank has filled in; may be nil
	pages     []*layout.Page
	overflows []overflow
	markers   []marker
	crowding  int // grows as text is squeezed; see DrawBest
}

func (g *Game) newSheet(o Options) *Sheet {
	return &Sheet{Options: o, Shaper: o.Fonts.NewShaper(), W: o.Paper.W(), Foot: o.Paper.H() - 8, game: g}
}

// Lay lays out a character, or a blank if c is nil.
func (g *Game) Lay(c rules.Character, o Options) Pages { return g.newSheet(o).lay(c) }

// LayOpenSeat lays out a blank that is stamped with what is known of its seat.
func (g *Game) LayOpenSeat(seat *rules.Common, o Options) Pages {
	s := g.newSheet(o)
	s.stamp, s.LargePrint = seat, o.LargePrint || seat.LargePrint
	return s.lay(nil)
}

func (s *Sheet) lay(c rules.Character) Pages {
	g := s.game
	if c != nil {
		s.common = c.Base()
		s.LargePrint = s.LargePrint || s.common.LargePrint
	}
	if s.LargePrint {
		s.largePrint(g.Outline(c))
		return Pages{Pages: s.pages}
	}
	g.Draw(s, c)
	return s.finish(func(subtitle string) { s.Side(subtitle, s.Concept()) })
}

// Blank reports whether there is no character.
func (s *Sheet) Blank() bool { return s.common == nil }

func (s *Sheet) newPage() {
	s.Page = &layout.Page{Stamps: make([]layout.Stamp, 0, 24)}
	s.Texts, s.Page.Shaper = make([]layout.Text, 0, 80), s.Shaper
	s.pages = append(s.pages, s.Page)
}

// AddInput says where a value is written on a blank, so that a form has a field
// there. Call it in reading order.
func (s *Sheet) AddInput(p layout.Input) {
	if !s.Blank() || p.Path == "" {
		return
	}
	s.Inputs = append(s.Inputs, p)
	if s.Fillable && p.Multiline {
		// A viewer spaces lines as it likes, so only the last rule stays.
		s.Erase(layout.Oblong(p.X-.5, p.Y+Pitch/2, p.W+1, p.H-Pitch/2-1))
	}
}

// DrawBest draws whichever of n arrangements squeezes the text least, preferring
// earlier ones. They all draw on the current page.
func (s *Sheet) DrawBest(n int, draw func(arrangement int)) {
	before, page := *s, *s.Page
	best, least := 0, 0
	for i := range n {
		draw(i)
		if s.crowding == before.crowding {
			return
		}
		if i == 0 || s.crowding < least {
			best, least = i, s.crowding
		}
		*s, *before.Page = before, page
	}
	draw(best)
}

func (s *Sheet) commonOrEmpty() *rules.Common {
	if c := cmp.Or(s.common, s.stamp); c != nil {
		return c
	}
	return new(rules.Common)
}
