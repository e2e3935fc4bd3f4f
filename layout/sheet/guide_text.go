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
	guide     *Guide
	width, y  float64
	size      float64 // of the type
	air       float64 // gaps grow in proportion to it, from 0 for the tightest
	measuring bool    // what is drawn is thrown away
}

// fill draws body in the largest type that ends above bottom, and shares out the room that is left.
func (w *guideWriter) fill(bottom float64, body func(*guideWriter)) {
	const largest, leastAir, mostAir = 11, .6, 2.8
	end := func(air float64) float64 {
		trial := *w
		trial.Drawing, trial.air, trial.measuring = new(layout.Drawing), air, true
		body(&trial)
		return trial.y
	}
	w.size = largest
	for w.size > GuideSize && end(leastAir) > bottom {
		w.size -= .5
	}
	tightest := end(0)
	w.air = min(mostAir, max(0, bottom-tightest)/(end(1)-tightest))
	body(w)
}

func (w *guideWriter) beforeHeading() { w.y += 4 + 6*w.air }

func (w *guideWriter) columnW() float64 { return (w.width - gutter) / 2 }

func (w *guideWriter) columnX(i int) float64 { return float64(i) * (w.columnW() + gutter) }

// heading is a title, and a rule that runs from it to the game's ornament.
func (w *guideWriter) heading(x, width float64, title string) {
	const size, lift = 19, 4.5
	w.y += 16
	end := w.Put(x, w.y, layout.Gothic(size, title))
	w.Ink(.6, layout.Across(end+8, x+width-OrnamentW, w.y-lift))
	w.guide.Ornament(w.Drawing, x+width-OrnamentW/2, w.y-lift)
	w.y += 6 + 1.5*w.air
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

// sentenceLines gives each sentence a line of its own, unless all fit on one.
func sentenceLines(p layout.Para, width float64) []layout.Para {
	if p.Width(nil) > width {
		p = layout.Para{{Style: p[0].Style, Text: strings.ReplaceAll(p.String(), ". ", ".\n")}}
	}
	return layout.Wrap(nil, p, width)
}

// columns sets paragraphs in two columns that end level, each after its number if number is not nil.
func (w *guideWriter) columns(
	paragraphs []Paragraph, size float64, number func(d *layout.Drawing, x, y float64, n int),
) {
	leading, gap, indent := size*leadingRatio, 3.5+2*w.air, 0.0
	if number != nil {
		indent = 2*numberR + 5
	}
	wrapped, ends := make([][]layout.Para, len(paragraphs)), make([]float64, len(paragraphs)+1)
	for i, p := range paragraphs {
		wrapped[i] = append(wrapProse(Prose(size, p.Text), w.columnW()-indent),
			wrapProse(serif(Prose(size+.5, p.Example)), w.columnW()-indent)...)
		ends[i+1] = ends[i] + float64(len(wrapped[i]))*leading + gap
	}
	split, height := 0, math.Inf(1)
	for i, end := range ends {
		if taller := max(end, ends[len(paragraphs)]-end); taller <= height+slack {
			split, height = i, taller
		}
	}
	top := w.y
	for column, span := range [][2]int{{0, split}, {split, len(paragraphs)}} {
		// The shorter column's gaps take up the difference, within reason.
		spare := (height - ends[span[1]] + ends[span[0]]) / float64(max(span[1]-span[0]-1, 1))
		w.y = top
		for i := span[0]; i < span[1]; i++ {
			if number != nil {
				number(w.Drawing, w.columnX(column)+numberR, w.y+.78*leading-3.4, i+1)
			}
			w.write(w.columnX(column)+indent, wrapped[i], leading)
			w.y += gap + min(spare, leading/3)
		}
	}
	w.y = top + height - gap
}

func (w *guideWriter) lessons() {
	for _, lesson := range w.guide.Lessons {
		w.beforeHeading()
		w.heading(0, w.width, lesson.Title)
		if lesson.Numbered {
			w.columns(lesson.Paragraphs, w.size, stepNumber)
		} else {
			w.columns(lesson.Paragraphs, w.size, nil)
		}
		if lesson.Chart != nil {
			w.y += 5 + 4*w.air
			w.chart(lesson.Chart)
		}
	}
}

// chart draws a chart in a frame as wide as the page.
func (w *guideWriter) chart(t *Chart) {
	const padX, marksGap, marksScale = 9, 4, 1.2
	top, inner, padY := w.y, w.width-2*padX, 3+1.5*w.air
	prose := func(text string) {
		size := min(w.size+.5, 11.5)
		w.write(padX, wrapProse(serif(Prose(size, text)), inner), size*leadingRatio)
	}
	w.y += padY
	prose(t.Story)
	w.y += 14 + 1.5*w.air
	box := TextBox{Rect: layout.Rect{X: padX - 3.5, W: inner + 7}, Columns: t.Columns}
	for i, c := range t.Columns {
		r, align := box.inset(i)
		w.PutAligned(align, r.X+r.W*float64(align)/2, w.y-3.5, layout.SansBold(GuideSize, c.Head))
	}
	w.Ink(.6, layout.Across(padX, padX+inner, w.y))
	pitch := 16 + 2.5*w.air
	for n, row := range t.Rows {
		middle := w.y + pitch/2
		for i, cell := range row.Cells {
			r, align := box.inset(i)
			x := r.X + r.W*float64(align)/2
			if cell.Marks != nil {
				marks := new(layout.Drawing)
				width := cell.Marks(marks)
				Place(w.Drawing, marks, x, middle, marksScale)
				x += width*marksScale + marksGap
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
