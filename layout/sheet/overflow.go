package sheet

import (
	"fmt"
	"slices"

	"eidolon/fonts"
	"eidolon/layout"
)

// markerWidth is room for a marker to any page, with a space before it.
const markerWidth = 29

// An overflow is text that goes on a continuation page.
type overflow struct {
	title string
	from  int // page
	paras []layout.Para
	shown []layout.Para // the part before it, if it is a Line's
}

// A marker points to an overflow. It is printed last, when the page is known.
type marker struct {
	overflow int
	page     *layout.Page
	x, y     float64 // of its right end
	before   string
}

// Continue sends entries that have no place on this side to a continuation
// page. A marker such as "3 more → p. 3", about 50 wide, ends at x on the baseline y.
func (s *Sheet) Continue(title string, x, y float64, entries ...layout.Para) {
	if len(entries) > 0 {
		s.mark(s.overflow(title, entries...), x, y, fmt.Sprintf("%d more ", len(entries)))
	}
}

func (s *Sheet) overflow(title string, paras ...layout.Para) int {
	s.crowding += 10 * len(Densities)
	s.overflows = append(s.overflows, overflow{title: title, from: len(s.pages), paras: paras})
	return len(s.overflows) - 1
}

func (s *Sheet) overflowTitled(title string) int {
	return slices.IndexFunc(s.overflows, func(o overflow) bool { return o.shown != nil && o.title == title })
}

func (s *Sheet) mark(overflow int, x, y float64, before string) {
	s.markers = append(s.markers, marker{overflow, s.Page, x, y, before})
}

// continuing is the rest of a text, marked as such.
func continuing(rest layout.Para) layout.Para {
	return append(layout.Para{layout.Serif(TextSize, "… ")}, rest...)
}

// finish adds the continuation pages, each begun by side, and makes their number even.
func (s *Sheet) finish(side func(subtitle string)) Pages {
	f := flow{Sheet: s, flowStyle: &continuationStyle, open: func() float64 { side("Continued"); return Top + 4 }}
	starts := make([]int, len(s.overflows))
	for i, o := range s.overflows {
		section := Section{Title: o.title, Hint: fmt.Sprintf("continued from page %d", o.from)}
		for _, p := range o.paras {
			section.Items = append(section.Items, Item{Text: p})
		}
		starts[i] = f.section(section)
	}
	if len(s.overflows) > 0 {
		f.ruleRest()
	}
	if len(s.pages)%2 == 1 {
		side("Notes")
		s.Art("notes", func(d *layout.Drawing) {
			notes := TextBox{Rect: Ruled(0, Top+4, s.W, int((s.Foot-Top-8)/Pitch)), Pitch: Pitch}
			notes.Rule(d)
		})
	}
	for _, m := range s.markers {
		m.page.PutRight(m.x, m.y, Label(fmt.Sprintf("%s→ p. %d", m.before, starts[m.overflow])))
	}
	for i, page := range s.pages {
		if len(s.pages) > 2 {
			page.PutRight(s.W, s.Paper.H()+.5, Label(fmt.Sprintf("page %d of %d", i+1, len(s.pages))))
		}
	}
	return Pages{s.pages, len(s.overflows) > 0}
}

var continuationStyle = flowStyle{
	columns: 2, leading: 12.5, gap: 4, pitch: Pitch, keep: 60,
	title: Title("").Style, hint: Label("").Style,
	text: func(s layout.Style) layout.Style {
		s.Size = TextSize
		if s.Face == fonts.Sans || s.Face == fonts.SansBold {
			s.Size = 8.5
		}
		return s
	},
}
