package sheet

import (
	"fmt"

	"eidolon/layout"
)

type flowStyle struct {
	columns      int
	leading, gap float64 // between lines, and added between items
	pitch        float64 // between rules
	keep         float64 // what is no higher than this is not split between pages
	title, hint  layout.Style
	text         func(layout.Style) layout.Style
}

// A flow runs sections down columns and over as many pages as they need.
type flow struct {
	*Sheet
	*flowStyle
	open func() (top float64) // starts a page

	started bool
	column  int
	top, y  float64
	current string // the title of the section under way
}

const gutter = 18

func (f *flow) width() float64 {
	return (f.W - gutter*float64(f.columns-1)) / float64(f.columns)
}

func (f *flow) x() float64 { return float64(f.column) * (f.width() + gutter) }

// bottom leaves room for a marker.
func (f *flow) bottom() float64 { return f.Foot - 1.5*f.hint.Size }

// ensureRoom moves on to a new column unless this one has so much height left.
func (f *flow) ensureRoom(height float64) {
	switch {
	case f.started && f.y+height <= f.bottom():
	case f.started && f.column+1 < f.columns:
		f.column, f.y = f.column+1, f.top
	default:
		if f.current != "" {
			more := layout.Span{Style: f.hint, Text: fmt.Sprintf("continued on page %d →", len(f.pages)+1)}
			f.Put(f.W-more.Width(f.Shaper), f.Foot-3, more)
		}
		f.top = f.open()
		f.started, f.column, f.y = true, 0, f.top
		if f.current != "" {
			f.heading(f.current, fmt.Sprintf("continued from page %d", len(f.pages)-1))
		}
	}
}

func (f *flow) heading(title, hint string) {
	p := layout.Para{{Style: f.title, Text: title}}
	if hint != "" {
		p = append(p, layout.Span{Style: f.hint, Text: "   " + hint})
	}
	for _, line := range layout.Wrap(f.Shaper, p, f.width()) {
		f.y += 1.2 * f.title.Size
		f.Put(f.x(), f.y, line...)
	}
	f.y += .35 * f.title.Size
	f.Ink(f.title.Size/14, layout.Across(f.x(), f.x()+f.width(), f.y))
	f.y += .1 * f.title.Size
}

// section adds a section, and returns the page that it starts on.
func (f *flow) section(section Section) (page int) {
	if f.y > f.top {
		f.y += f.gap
	}
	blocks, height := f.blocks(section.lines()), 0.0
	for _, b := range blocks {
		height += b.height
	}
	if height > f.keep {
		height = max(f.together(blocks), 3*f.leading)
	}
	f.ensureRoom(1.65*f.title.Size + max(height, f.pitch))
	f.heading(section.Title, section.Hint)
	f.current, page = section.Title, len(f.pages)
	for i, b := range blocks {
		if b.height == 0 {
			b.Rules = min(b.Rules, int((f.bottom()-f.y)/f.pitch))
		} else if i > 0 && !b.Indent {
			f.ensureRoom(f.together(blocks[i:]))
		}
		if len(b.lines) > 0 || b.Rules > 0 {
			f.item(b)
		}
	}
	f.current = ""
	return page
}

func (f *flow) item(item block) {
	indent, lines := 0.0, item.lines
	if item.Indent {
		indent, f.y = f.leading, f.y-f.gap
	}
	f.ensureRoom(float64(min(len(lines), 3)) * item.step) // a short item stays whole
	end := f.x()
	for i, line := range lines {
		step := item.step
		if item.Rules > 0 && i == len(lines)-1 {
			step = f.pitch
		}
		f.ensureRoom(step)
		f.y += step
		if i < len(lines)-1 {
			f.PutLine(f.x()+indent, f.y-.2*f.leading, line)
		} else {
			end = f.Put(f.x()+indent, f.y-.2*f.leading, line...)
		}
	}
	for i := range item.Rules {
		if i > 0 || len(lines) == 0 {
			f.ensureRoom(f.pitch)
			f.y += f.pitch
			end = f.x() + indent - 6
		}
		f.rule(end + 6)
	}
	f.y += f.gap
}

func (f *flow) rule(from float64) {
	switch right := f.x() + f.width(); {
	case from >= right:
	case f.LargePrint:
		f.Ink(.8, layout.Across(from, right, f.y)) // dots are hard to see
	default:
		f.Dotted(layout.Across(from, right, f.y))
	}
}

// ruleRest rules what is left of the page, for notes.
func (f *flow) ruleRest() {
	for ; f.column < f.columns; f.column, f.y = f.column+1, f.top {
		// Rules in neighbouring columns line up.
		f.y = f.top + f.pitch*float64(int((f.y-f.top)/f.pitch+1.7))
		for ; f.y <= f.Foot-4; f.y += f.pitch {
			f.rule(f.x())
		}
	}
}
