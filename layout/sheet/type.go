package sheet

import (
	"eidolon/layout"
	"eidolon/rules"
)

// Type sizes.
const (
	TextSize  = 9.5 // the player's words, when there is room
	LeastSize = 8   // and when there is not
	HintSize  = 6.5 // the smallest on any sheet
)

// Pitch is the distance between lines to write on with a pencil.
const Pitch = 16

// Title heads a part of a sheet.
func Title(text string) layout.Span { return layout.SerifBold(11.5, text) }

// Hint explains a title or heads a column.
func Hint(text string) layout.Span { return layout.Sans(HintSize, text) }

// Label names a line to write on.
func Label(text string) layout.Span { return layout.SansBold(HintSize, text) }

// Text is the player's own words.
func Text(text string) layout.Para { return layout.Para{layout.Serif(TextSize, text)} }

// Notes are a character's notes as paragraphs.
func Notes(notes []rules.Note) []layout.Para {
	paras := make([]layout.Para, len(notes))
	for i, n := range notes {
		paras[i] = Text(n.Text)
	}
	return paras
}

// Named is the player's name for something, and what they say of it, if anything.
func Named(size float64, name, text string) layout.Para {
	if text == "" || name == "" {
		return layout.Para{layout.SerifBold(size, name), layout.Serif(size, text)}
	}
	return layout.Para{layout.SerifBold(size, name+": "), layout.Serif(size, text)}
}

// Heading puts a title on the baseline y, with a hint after it.
func Heading(d *layout.Drawing, x, y float64, title, hint string) {
	d.Put(d.Put(x, y, Title(title))+6, y, Hint(hint))
}
