package event

import (
	"fmt"

	"eidolon/layout"
)

// A note is the end of a text that was too long for its place.
type note struct {
	title string
	page  int // where it is first pointed to, from 1
	text  layout.Para
}

// addNote returns the note's number. A text that many pages repeat has one note.
func (d *document) addNote(title string, text layout.Para) int {
	key := [2]string{title, text.String()}
	if d.noteNumbers[key] == 0 {
		d.notes = append(d.notes, note{title, len(d.pages), text})
		d.noteNumbers[key] = len(d.notes)
	}
	return d.noteNumbers[key]
}

// finish adds pages for the notes, if there are any, and returns all the pages.
func (d *document) finish() []*layout.Page {
	var page *layout.Page
	size, y := d.size(11), d.Paper.H()
	put := func(line layout.Para, height, keep float64) {
		if y+height+keep > d.Paper.H() {
			page, y = d.newPage(), 34
			page.Put(0, 18, layout.SerifBold(21, "Notes"))
			page.Ink(.9, layout.Across(0, d.Paper.W(), 26))
		}
		page.Put(0, y+baseline(height, size), line...)
		y += height
	}
	for i, n := range d.notes {
		title := fmt.Sprintf("Note %d: %s, continued from page %d", i+1, n.title, n.page)
		height := size * (leading(n.text) + .15)
		put(layout.Para{layout.SansBold(size, title)}, 1.5*size, height)
		text := n.text.Restyled(func(s layout.Style) layout.Style { return layout.Style{Face: s.Face, Size: size} })
		for _, line := range layout.Wrap(d.shaper, text, d.Paper.W()) {
			put(line, height, 0)
		}
		y += size
	}
	return d.pages
}
