package layout

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"eidolon/fonts"
)

// A direction says which way a span reads. It is resolved for a whole paragraph,
// and stays with the spans when they are cut into lines.
type direction struct {
	resolved  bool
	fromRight bool // it is in a passage that starts at the right
	level     int8 // as in Unicode's bidirectional algorithm: odd is right to left
}

// RightToLeft reports whether the text's first letter is its rightmost.
func (t Text) RightToLeft() bool { return t.direction.level%2 == 1 }

// resolved splits the spans where their direction changes. A paragraph with no
// right-to-left letter is returned as it is.
func (p Para) resolved() Para {
	pending := func(s Span) bool { return !s.direction.resolved && hasRightToLeft(s.Text) }
	if !slices.ContainsFunc(p, pending) {
		return p
	}
	var out Para
	from := 0
	for text := range strings.Lines(p.String()) {
		line, done := p.slice(from, from+len(text)), 0
		for _, passage := range line.passages() {
			out = append(out, line.slice(done, passage[0]).splitByLevel(false)...)
			out = append(out, line.slice(passage[0], passage[1]).splitByLevel(true)...)
			done = passage[1]
		}
		out = append(out, line.slice(done, len(text)).splitByLevel(false)...)
		from += len(text)
	}
	return out
}

// hasRightToLeft decodes only the runes whose first bytes in UTF-8 leave it in doubt.
func hasRightToLeft(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < 0xD6 || 0xE3 <= c && c < 0xEF || c == 0xE0 && i+1 < len(text) && text[i+1] >= 0xA4 {
			continue
		}
		if r, _ := utf8.DecodeRuneInString(text[i:]); fonts.IsRightToLeft(r) {
			return true
		}
	}
	return false
}

// separators stand between a label and a value, and belong to neither.
const separators = " :,;·•—–-"

// passages finds the byte ranges that start at the right. The sheet reads from
// the left, and each span goes the way of its first letter, so a passage is
// spans that begin with a right-to-left letter and any punctuation between.
// A figure in a span of its own is the sheet's, and stays after what it rates.
func (p Para) passages() [][2]int {
	var found [][2]int
	end, open := 0, false
	for _, span := range p {
		start := end
		end += len(span.Text)
		strong, rightToLeft := firstDirection(span.Text)
		if rightToLeft && open {
			found[len(found)-1][1] = end
		} else if rightToLeft {
			found = append(found, [2]int{start, end})
		}
		open = rightToLeft || open && !strong && !strings.ContainsFunc(span.Text, unicode.IsDigit)
	}
	text := p.String()
	for i, at := range found {
		if at[0] > 0 {
			found[i][0] = at[1] - len(strings.TrimLeft(text[at[0]:at[1]], separators))
		}
		if at[1] < len(text) {
			found[i][1] = len(strings.TrimRight(text[:at[1]], separators))
		}
	}
	return found
}

func firstDirection(text string) (strong, rightToLeft bool) {
	for _, r := range text {
		if strong, rightToLeft := fonts.Direction(r); strong {
			return true, rightToLeft
		}
	}
	return false, false
}

// splitByLevel splits the spans of one passage by level.
func (p Para) splitByLevel(fromRight bool) Para {
	if len(p) == 0 {
		return nil
	}
	var out Para
	start := 0
	for _, s := range (passage{p.String(), fromRight}).levelRuns() {
		for _, span := range p.slice(start, s.end) {
			resolved := direction{resolved: true, fromRight: fromRight, level: s.level}
			out = append(out, Span{Style: span.Style, Text: span.Text, direction: resolved})
		}
		start = s.end
	}
	return out
}

// leftToRight yields the indexes of a line's resolved spans as they stand on the page.
func (p Para) leftToRight() iter.Seq[int] {
	return func(yield func(int) bool) { p.walk(0, len(p), 0, yield) }
}

// walk goes through the spans from one index up to another, backwards at an odd
// level. Each stretch at a higher level is passed as a whole.
func (p Para) walk(from, to int, level int8, yield func(int) bool) bool {
	i, step := from, 1
	if level%2 == 1 {
		i, step = to-1, -1
	}
	for ; from <= i && i < to; i += step {
		if p[i].direction.level == level {
			if !yield(i) {
				return false
			}
			continue
		}
		first := i
		for from <= i+step && i+step < to && p[i+step].direction.level > level {
			i += step
		}
		if !p.walk(min(first, i), max(first, i)+1, level+1, yield) {
			return false
		}
	}
	return true
}

func (s Span) isGap() bool { return s.gap > 0 }

// flushRight adds a gap to a line if it ends in a right-to-left passage,
// so that the lines of the passage all start at the right edge.
func (p Para) flushRight(gap float64) Para {
	start := len(p)
	for start > 0 && p[start-1].direction.fromRight {
		start--
	}
	if start == len(p) {
		return p
	}
	return slices.Insert(p, start, Span{Style: p[start].Style, gap: max(gap, 0)})
}
