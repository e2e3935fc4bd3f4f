package layout

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	class "golang.org/x/text/unicode/bidi"

	"eidolon/fonts/cache"
)

// This file finds the levels of Unicode's bidirectional algorithm. go-text gives
// only each rune's direction, which misplaces a number that stands between Hebrew
// and English, so the levels are worked out from that.

// A passage is text with one base direction.
type passage struct {
	text      string
	fromRight bool
}

// A levelRun is runes at one level, up to a byte offset in their passage.
type levelRun struct {
	end   int
	level int8
}

// levelCache depends on no font, so all runs share it.
var levelCache = cache.Map[passage, []levelRun]{Limit: 4 << 20}

func (p passage) levelRuns() []levelRun {
	runs, ok := levelCache.Get(p)
	if ok {
		return runs
	}
	if p.fromRight && !strings.ContainsFunc(p.text, mayRaiseLevel) {
		runs = []levelRun{{len(p.text), 1}}
	} else {
		levels := p.levels()
		for at := range p.text {
			if len(runs) == 0 || runs[len(runs)-1].level != levels[0] {
				if len(runs) > 0 {
					runs[len(runs)-1].end = at
				}
				runs = append(runs, levelRun{len(p.text), levels[0]})
			}
			levels = levels[1:]
		}
	}
	levelCache.Put(passage{strings.Clone(p.text), p.fromRight}, runs, len(p.text)+16*cap(runs))
	return runs
}

func classOf(r rune) class.Class {
	properties, _ := class.LookupRune(r)
	return properties.Class()
}

// mayRaiseLevel reports whether r can be above level 1 in a right-to-left passage.
func mayRaiseLevel(r rune) bool {
	c := classOf(r)
	return c == class.L || c == class.EN || c == class.AN
}

// levels returns each rune's level: that of the passage, one more if it goes the
// other way, and 2 for a number that is part of right-to-left text. There are no
// higher ones, since rules.Clean removes the controls that nest text.
func (p passage) levels() []int8 {
	runes := []rune(p.text)
	for i, r := range runes {
		// go-text stops at the end of a paragraph, so it must not see one.
		if unicode.IsControl(r) || r == '\u2029' {
			runes[i] = ' '
		}
	}
	levels := parities(runes, p.fromRight)
	if p.fromRight {
		for i, odd := range levels {
			levels[i] = 2 - odd
		}
		return levels
	}
	numbers, afterRTL, raised := numberParities(runes), false, false
	for i, r := range runes {
		c := classOf(r)
		if c == class.L || c == class.R || c == class.AL {
			afterRTL = c != class.L
		}
		raised = numbers[i] == 0 && (afterRTL || c == class.AN || raised && c != class.EN && c != class.ET)
		if raised && levels[i] == 0 {
			levels[i] = 2
		}
	}
	return levels
}

// parities is 1 for each rune that goes right to left, and 0 for the others.
func parities(runes []rune, fromRight bool) []int8 {
	base := bidi.LeftToRight
	if fromRight {
		base = bidi.RightToLeft
	}
	odd, runs := make([]int8, len(runes)), new(bidi.Paragraph).Segment(runes, base)
	for n := range runs.NumRuns() {
		run := runs.Run(n)
		for i := run.Start; i < run.End; i++ {
			odd[i] = int8(run.Level % 2)
		}
	}
	return odd
}

// numberParities is 0 for each rune of a number, with its signs and separators.
// Only those still go left to right once every letter goes the other way.
func numberParities(runes []rune) []int8 {
	turned := slices.Clone(runes)
	for i, r := range runes {
		if classOf(r) == class.L {
			turned[i] = 'א'
		}
	}
	return parities(turned, true)
}
