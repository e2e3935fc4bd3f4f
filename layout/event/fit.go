package event

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"eidolon/layout"
)

// A box is room for one text, which is centred between its top and bottom.
type box struct {
	layout.Rect
	title string // names the text in a note
	align layout.Align
}

// leading is the height of a line of the text, in ems. Scripts past Cyrillic, and
// Vietnamese, reach further above and below the line.
func leading(p layout.Para) float64 {
	if strings.ContainsFunc(p.String(), func(r rune) bool { return r >= 0x530 && (r < 0x2000 || r > 0x206F) }) {
		return 1.45
	}
	return 1.18
}

// baseline is how far down a line of some height its type stands.
func baseline(lineHeight, size float64) float64 { return lineHeight/2 + .31*size }

// scaled is the text with its largest type at size, and none under the least.
func (d *document) scaled(p layout.Para, size float64) layout.Para {
	scale := size / p.Size()
	return p.Restyled(func(s layout.Style) layout.Style {
		return layout.Style{Face: s.Face, Size: d.size(s.Size * scale)}
	})
}

// fit wraps a text in the largest type, up to its own, in which it fits a box. What does
// not fit in the smallest goes on in a note.
func (d *document) fit(b box, p layout.Para) []layout.Para {
	const (
		step       = .95
		nearly     = .9 // a line fewer, in type nearly as large, reads better
		splitBelow = 14 // a word is split only where it would otherwise be smaller than this
	)
	ems := b.H / leading(p)
	size := min(p.Size(), ems)
	if whole := p.Size() * b.W / p.WidestWord(d.shaper); whole >= splitBelow {
		size = min(size, whole)
	}
	oneLine := p.Size() * b.W / p.Width(d.shaper)
	for {
		if size > ems/2 { // only one line fits
			size = max(min(size, oneLine), ems/2)
		}
		size = d.size(math.Floor(size*10) / 10)
		m := layout.Measure{Shaper: d.shaper, Width: b.W, Lines: max(1, int(ems/size))}
		lines, rest := m.Fill(d.scaled(p, size))
		switch {
		case rest.Empty():
			if fewer := layout.Wrap(d.shaper, d.scaled(p, nearly*size), b.W); len(fewer) < len(lines) {
				return fewer
			}
			return lines
		case size == d.least:
			return d.cut(b.title, m, d.scaled(p, size))
		case size > oneLine:
			size = max(size*step, oneLine)
		default:
			size *= step
		}
	}
}

// cut sets as much of a text as a measure holds, and points to a note with the rest.
func (d *document) cut(title string, m layout.Measure, p layout.Para) []layout.Para {
	marker := func(n int) layout.Span { return layout.Sans(d.least, fmt.Sprintf(" → note %d", n)) }
	m.Last = marker(max(len(d.notes)+1, 99)).Width(nil)
	lines, rest := m.Fill(p)
	last := &lines[len(lines)-1]
	*last = append(*last, marker(d.addNote(title, rest)))
	return lines
}

// runOn is a text with spaces for its line breaks.
func runOn(spans ...layout.Span) layout.Para {
	p := slices.Clone(spans)
	for i := range p {
		p[i].Text = strings.ReplaceAll(p[i].Text, "\n", " ")
	}
	return p
}

// write sets a text in a box, as large as it can be up to its own size.
func (d *document) write(page *layout.Page, b box, p ...layout.Span) {
	if layout.Para(p).Empty() {
		return
	}
	lines, size := d.fit(b, runOn(p...)), 0.0
	for _, line := range lines {
		size = max(size, line.Size())
	}
	height := size * leading(p)
	y := b.Y + (b.H-height*float64(len(lines)))/2 + baseline(height, size)
	for i, line := range lines {
		page.PutAligned(b.align, b.X+b.W*float64(b.align)/2, y+float64(i)*height, line...)
	}
}
