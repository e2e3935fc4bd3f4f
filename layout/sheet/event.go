package sheet

import (
	"strings"

	"eidolon/layout"
)

// This file fits the event's name into the masthead: on a line of its own, or as a
// running head above the other lines. It never goes on a continuation page, since
// that would add a leaf to every sheet of the event.

// A headSize is how much of the masthead the event's name takes as a running head.
type headSize uint8

const (
	noHead    headSize = iota
	shortHead          // one line, above the other lines
	longHead           // two lines in the smallest type, above the title too
)

// rules are the y of the masthead's three lines, and the height of each.
func (h headSize) rules() (y [3]float64, height float64) {
	switch h {
	case shortHead:
		return [3]float64{23.5, 39, 54.5}, 15.5
	case longHead:
		return [3]float64{27, 41.25, 55.5}, 14.25
	}
	return [3]float64{rule1, 35.5, rule3}, 17.5
}

// eventFits reports whether a masthead line from left to the margin holds the event's name.
func (s *Sheet) eventFits(left float64) bool {
	line := placedLine{MastheadLine: s.eventLine(), left: left, right: s.W}
	text, width := layout.Para{line.Text}, s.W-line.valueLeft()
	if s.Event == "" || s.OneLine(text, width) {
		return true
	}
	_, rest := s.twoLines(text.AtMost(LeastSize), width-2*linePad)
	return rest.Empty()
}

func (s *Sheet) eventLine() MastheadLine {
	return MastheadLine{"Event", "", layout.Serif(mastheadSize, s.Event)}
}

func (s *Sheet) shortHeadText() layout.Span {
	return layout.Serif(9, strings.ReplaceAll(s.Event, "\n", " "))
}

// runningHead is the size that the event's name needs if it has no line of its own.
func (s *Sheet) runningHead() headSize {
	switch {
	case s.Event == "":
		return noHead
	case s.shortHeadText().Width(s.Shaper) <= s.W-labelX:
		return shortHead
	}
	return longHead
}

func (s *Sheet) writeHead(size headSize) {
	const shortBaseline, longBaseline, leading = 6.3, 4.5, 6.9
	switch size {
	case shortHead:
		s.PutRight(s.W, shortBaseline, s.shortHeadText())
	case longHead:
		sides, _ := s.longHeadLines()
		for i, line := range sides[(len(s.pages)-1)%len(sides)] {
			s.Put(titleX, longBaseline+float64(i)*leading, line...)
		}
	}
}

// longHeadLines wraps the event's name for every side or, if its letters are too wide
// for that, for a front and a back. It reports whether that is all of it.
func (s *Sheet) longHeadLines() (sides [][]layout.Para, whole bool) {
	dots := Hint(" …")
	m := layout.Measure{Shaper: s.Shaper, Width: s.W - titleX, Lines: 2, Last: dots.Width(s.Shaper)}
	front, rest := m.Fill(layout.Para{Hint(s.shortHeadText().Text)})
	if rest.Empty() {
		return [][]layout.Para{front}, true
	}
	front[1] = append(front[1], dots)
	back, rest := m.Fill(layout.Para{Hint("… " + rest.String())})
	return [][]layout.Para{front, back}, rest.Empty()
}

// HoldsEvent reports whether a leaf of this paper has room for all of the event's name.
func (o Options) HoldsEvent() bool {
	_, whole := new(Game).newSheet(o).longHeadLines()
	return whole
}
