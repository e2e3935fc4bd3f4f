// Package event lays out the paper that an event needs beside its sheets: name
// tents, table signs and the sign-in list. All are printed on one side. They have
// names and places, and nothing else of a character.
package event

import (
	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// A Seat is one player's place. Any text may be empty; an open seat has no Character.
type Seat struct {
	Game                        *sheet.Game
	Slot, Table, Seat           string
	Character, Player, Pronouns string
	Portrait                    rules.Picture
}

// A Table is what a sign says. Any text may be empty.
type Table struct {
	Slot, Name, GM string
	Games          []*sheet.Game // at least one; the first is the one that most play
}

// A document is one file's pages while they are laid out.
type document struct {
	sheet.Options
	shaper *fonts.Shaper
	least  float64 // the smallest type
	pages  []*layout.Page
	arts   map[artKey]*layout.Drawing

	notes       []note
	noteNumbers map[[2]string]int // by title and text
}

func newDocument(o sheet.Options) *document {
	d := &document{
		Options: o, shaper: o.Fonts.NewShaper(), least: sheet.LeastSize,
		arts: map[artKey]*layout.Drawing{}, noteNumbers: map[[2]string]int{},
	}
	if o.LargePrint {
		d.least = sheet.LargeSize
	}
	return d
}

// size is a size of type, or large print's if that is greater.
func (d *document) size(usual float64) float64 { return max(usual, d.least) }

func (d *document) newInset() *layout.Page {
	return &layout.Page{Drawing: layout.Drawing{Shaper: d.shaper}}
}

func (d *document) newPage() *layout.Page {
	page := d.newInset()
	d.pages = append(d.pages, page)
	return page
}
