package sheet

import (
	"math"
	"strings"

	"eidolon/fonts"
	"eidolon/layout"
)

const (
	leadingRatio = 1.2 // of a guide's lines to their type
	numberR      = 7   // of the ring around a number
)

// A guideWriter sets a guide's headings, paragraphs and tables down a page.
type guideWriter struct {
	*layout.Drawing
	guide    *Guide
	width, y float64
	size     float64 // of the type
	air      float64 // gaps grow in proportion to it, from 0 for the tightest
}

// scratch is a copy that draws nowhere, to measure with.
func (w *guideWriter) scratch() guideWriter {
	trial := *w
	trial.Drawing = new(layout.Drawing)
	return trial
}

func (w *guideWriter) columnW() float64 { return (w.width - gutter) / 2 }

func (w *guideWriter) columnX(i int) float64 { return float64(i) * (w.columnW() + gutter) }

// heading is a title, and a rule that runs from it to the game's ornament.
func (w *guideWriter) heading(x, width float64, title string) {
	const size, lift = 19, 4.5
	w.y += 16
	end := w.Put(x, w.y, layout.Gothic(size, title))
	w.Ink(.6, layout.Across(end+8, x+width-OrnamentW, w.y-lift))
	w.guide.Ornament(w.Drawing, x+width-OrnamentW/2, w.y-lift)
	w.y += 5
}

func (w *guideWriter) write(x float64, lines []layout.Para, leading float64) {
	for _, line := range lines {
		w.y += leading
		w.Put(x, w.y-.22*leading, line...)
	}
}

func serif(p layout.Para) layout.Para {
	return p.Restyled(func(s layout.Style) layout.Style {
		if s.Face == fonts.SansBold {
			return layout.Style{Face: fonts.SerifBold, Size: s.Size}
		}
		return layout.Style{Face: fonts.Serif, Size: s.Size}
	})
}

// wrapProse wraps a paragraph, a little narrower if that saves its last line from being a stub.
func wrapProse(p layout.Para, width float64) []layout.Para {
	lines := layout.Wrap(nil, p, width)
	for narrower := width - 4; len(lines) > 1 && lines[len(lines)-1].Width(nil) < width/5; narrower -= 4 {
		next := layout.Wrap(nil, p, narrower)
		if len(next) > len(lines) {
			break
		}
		lines = next
	}
	return lines
}

// evenLines gives each sentence a line of its own, unless all fit on one.
func evenLines(p layout.Para, width float64) []layout.Para {
	if p.Width(nil) > width {
		p = layout.Para{{Style: p[0].Style, Text: strings.ReplaceAll(p.String(), ". ", ".\n")}}
	}
	return layout.Wrap(nil, p, width)
}

// columns sets paragraphs in two columns that end level, each after its number if number is not nil.
func (w *guideWriter) columns(paras []layout.Para, number func(d *layout.Drawing, x, y float64, n int)) {
	leading, gap, indent := w.size*leadingRatio, 3.5+2*w.air, 0.0
	if number != nil {
		indent = 2*numberR + 5
	}
	wrapped, ends := make([][]layout.Para, len(paras)), make([]float64, len(paras)+1)
	for i, p := range paras {
		wrapped[i] = wrapProse(p, w.columnW()-indent)
		ends[i+1] = ends[i] + float64(len(wrapped[i]))*leading + gap
	}
	split, height := 0, math.Inf(1)
	for i, end := range ends {
		if taller := max(end, ends[len(paras)]-end); taller <= height+slack {
			split, height = i, taller
		}
	}
	top := w.y
	for column, span := range [][2]int{{0, split}, {split, len(paras)}} {
		// The shorter column's gaps take up the difference, within reason.
		spare := (height - ends[span[1]] + ends[span[0]]) / float64(max(span[1]-span[0]-1, 1))
		w.y = top
		for i := span[0]; i < span[1]; i++ {
			if number != nil {
				number(w.Drawing, w.columnX(column)+numberR, w.y+.78*leading-3.4, i+1)
			}
			w.write(w.columnX(column)+indent, wrapped[i], leading)
			w.y += gap + min(spare, leading/2)
		}
	}
	w.y = top + height - gap
}

func (w *guideWriter) lessons() {
	for _, lesson := range w.guide.Lessons {
		w.y += 3 + 8*w.air
		w.heading(0, w.width, lesson.Title)
		w.y += 1 + 2*w.air
		paras := make([]layout.Para, len(lesson.Points))
		for i, p := range lesson.Points {
			paras[i] = Prose(w.size, p.Text)
			if p.Example != "" {
				paras[i] = append(append(paras[i], layout.Sans(w.size, " ")), serif(Prose(w.size+.5, p.Example))...)
			}
		}
		if lesson.Numbered {
			w.columns(paras, stepNumber)
		} else {
			w.columns(paras, nil)
		}
		if lesson.Table != nil {
			w.y += 5 + 4*w.air
			w.table(lesson.Table)
		}
	}
}

// table draws a table in a frame as wide as the page.
func (w *guideWriter) table(t *Table) {
	const padX, marksGap = 9, 4
	top, inner, padY := w.y, w.width-2*padX, 3+1.5*w.air
	prose := func(text string) {
		w.write(padX, wrapProse(serif(Prose(w.size+1, text)), inner), (w.size+1)*leadingRatio)
	}
	w.y += padY
	prose(t.Story)
	w.y += 14 + w.air
	box := TextBox{Rect: layout.Rect{X: padX - 3.5, W: inner + 7}, Columns: t.Columns}
	for i, c := range t.Columns {
		r, align := box.inset(i)
		w.PutAligned(align, r.X+r.W*float64(align)/2, w.y-3.5, layout.SansBold(GuideSize, c.Head))
	}
	w.Ink(.6, layout.Across(padX, padX+inner, w.y))
	pitch := 15.5 + 2.5*w.air
	for n, row := range t.Rows {
		middle := w.y + pitch/2
		for i, cell := range row.Cells {
			r, align := box.inset(i)
			x := r.X + r.W*float64(align)/2
			if cell.Marks != nil {
				x = cell.Marks(w.Drawing, x, middle) + marksGap
			}
			w.PutAligned(align, x, middle+3.4, Prose(GuideSize, cell.Text)...)
		}
		w.y += pitch
		if n < len(t.Rows)-1 || t.Moral != "" {
			w.Dotted(layout.Across(padX, padX+inner, w.y))
		}
	}
	if t.Moral != "" {
		w.y += 2 + w.air
		prose(t.Moral)
	}
	w.y += padY
	w.Ink(.9, layout.Plate(.45, top, w.width-.9, w.y-top, 4))
}
