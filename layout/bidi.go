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

// mayRaiseLevel reports whether r can be above level 1 in a right-to-left passage,
// or put others there.
func mayRaiseLevel(r rune) bool {
	c := classOf(r)
	return c == class.L || c == class.EN || c == class.AN || c >= class.Control
}

// An embedding is the passage itself, or a part between two bidi control characters.
type embedding struct {
	level    int8
	isolate  bool
	afterRTL bool // its last letter so far is right-to-left
}

// levels returns each rune's level: that of its embedding, one more if it goes the
// other way, and two more for a number that is part of right-to-left text.
func (p passage) levels() []int8 {
	runes := []rune(p.text)
	for i, r := range runes {
		// go-text stops at the end of a paragraph, so it must not see one.
		if unicode.IsControl(r) || r == '\u2029' {
			runes[i] = ' '
		}
	}
	stack := []embedding{{}}
	if p.fromRight {
		stack[0].level = 1
	}
	levels, numbers := parities(runes, p.fromRight), numberParities(runes)
	raised, lastLevel := false, stack[0].level
	for i, r := range runes {
		c := classOf(r)
		stack = closeEmbedding(stack, c)
		in := &stack[len(stack)-1]
		removed := c > class.Control && c <= class.PDF // by the algorithm
		if !removed {
			if in.level != lastLevel && c != class.PDI {
				in.afterRTL = max(in.level, lastLevel)%2 == 1 // the higher level counts as a letter
			}
			lastLevel = in.level
		}
		if c == class.L || c == class.R || c == class.AL {
			in.afterRTL = c != class.L
		}
		raised = numbers[i] == 0 && (in.afterRTL || c == class.AN || raised && c != class.EN && c != class.ET)
		switch {
		case removed && i > 0:
			levels[i] = levels[i-1]
		case levels[i] != in.level%2:
			levels[i] = in.level + 1
		case raised && in.level%2 == 0:
			levels[i] = in.level + 2
		default:
			levels[i] = in.level
		}
		stack = openEmbedding(stack, c, runes[i+1:])
		if !removed && stack[len(stack)-1].isolate {
			lastLevel = stack[len(stack)-1].level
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
		if c := classOf(r); c == class.L || c > class.Control {
			turned[i] = 'א'
		}
	}
	return parities(turned, true)
}

// openEmbedding starts an embedding if c is a control that does. rest follows it.
func openEmbedding(stack []embedding, c class.Class, rest []rune) []embedding {
	const maxLevel = 123 // leaves room to raise it within an int8
	level := stack[len(stack)-1].level
	switch {
	case c == class.RLE || c == class.RLO || c == class.RLI || c == class.FSI && startsRTL(rest):
		level = (level + 1) | 1
	case c == class.LRE || c == class.LRO || c == class.LRI || c == class.FSI:
		level = (level + 2) &^ 1
	default:
		return stack
	}
	return append(stack, embedding{level: min(level, maxLevel), isolate: c >= class.LRI})
}

// startsRTL reports whether the first letter of an isolate is right-to-left.
func startsRTL(isolate []rune) bool {
	for _, r := range isolate {
		if c := classOf(r); c == class.L || c == class.R || c == class.AL || c == class.PDI || c == class.FSI {
			return c == class.R || c == class.AL
		}
	}
	return false
}

// closeEmbedding ends the embeddings that c ends, if it is such a control.
func closeEmbedding(stack []embedding, c class.Class) []embedding {
	last := len(stack) - 1
	if c == class.PDF && last > 0 && !stack[last].isolate {
		return stack[:last]
	}
	for i := last; c == class.PDI && i > 0; i-- {
		if stack[i].isolate {
			return stack[:i]
		}
	}
	return stack
}
