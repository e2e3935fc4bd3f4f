package layout

import (
	"math"
	"sort"
	"strings"
	"sync"

	"eidolon/fonts"
)

// slack forgives rounding when text is measured against its own width.
const slack = 1e-6

// A Measure is the room that text is wrapped into.
type Measure struct {
	Shaper *fonts.Shaper // nil for the product's own words
	Width  float64
	Lines  int     // at most; 0 for no limit
	Hang   float64 // taken from every line but the first
	First  float64 // taken from the first line
	Last   float64 // taken from the last line when text is left over, for a marker
}

// Wrap breaks a paragraph into lines no wider than width.
func Wrap(shaper *fonts.Shaper, p Para, width float64) []Para {
	lines, _ := Measure{Shaper: shaper, Width: width}.Fill(p)
	return lines
}

// Fill breaks a paragraph into as many lines as there is room for, and returns
// the rest. A word is split only if no line could hold it. The lines of wrapped
// right-to-left text are as wide as their room, with the text at the right.
func (m Measure) Fill(p Para) (lines []Para, rest Para) {
	if p.Empty() {
		return nil, nil
	}
	p = p.resolved()
	text := p.String()
	if !strings.Contains(text, "\n") && p.fits(m.Shaper, m.Width-m.First) {
		return []Para{p}, nil
	}
	breaks := breakBuffers.Get().(*[]int)
	defer breakBuffers.Put(breaks)
	*breaks = appendLineBreaks((*breaks)[:0], m.Shaper, text)
	b := breaker{shaper: m.Shaper, p: p, text: text, breaks: *breaks, widest: m.Width - m.Hang}
	for start := 0; start < len(text); {
		room := m.Width - m.Hang
		if len(lines) == 0 {
			room = m.Width - m.First
		}
		b.startLine(start)
		end, width := b.lineEnd(start, room)
		last := len(lines)+1 == m.Lines && end < len(text)
		if last && m.Last > 0 {
			room -= m.Last
			end, width = b.lineEnd(start, room)
		}
		lines = append(lines, b.slice(start, b.trim(start, end)).flushRight(room-width))
		if last {
			return lines, b.slice(end, math.MaxInt32)
		}
		start = end
	}
	return lines, nil
}

var breakBuffers = sync.Pool{New: func() any { return new([]int) }}

// fits reports whether the paragraph is no wider than room. The start of a long
// one is enough to show that it is not.
func (p Para) fits(shaper *fonts.Shaper, room float64) bool {
	width, long := 0.0, false
	for _, span := range p {
		if len(span.Text) > longestWord {
			span.Text, long = span.Text[:longestWord], true
		}
		width += span.Width(shaper)
	}
	return width <= room+slack && (!long || p.Width(shaper) <= room+slack)
}

// WidestWord is the least width in which the paragraph wraps with no word split.
func (p Para) WidestWord(shaper *fonts.Shaper) (widest float64) {
	b, start := breaker{text: p.String()}, 0
	for _, stop := range appendLineBreaks(nil, shaper, b.text) {
		widest, start = max(widest, p.widthOf(shaper, start, b.trim(start, stop))), stop
	}
	return widest
}

// A breaker finds where the lines of one paragraph end.
type breaker struct {
	shaper    *fonts.Shaper
	p         Para // the spans from the one that the current line starts in
	offset    int  // of the first of them
	text      string
	breaks    []int   // offsets at which a line may start; the last is len(text)
	next      int     // the first break past the start of the current line
	graphemes []int   // offsets between the graphemes of the last word that was split
	lastFit   int     // the graphemes in the last line that split a word
	widest    float64 // the most room that a later line has
}

// startLine leaves the spans before an offset behind. Text of two directions may have thousands.
func (b *breaker) startLine(start int) {
	for b.breaks[b.next] <= start {
		b.next++
	}
	for b.offset+len(b.p[0].Text) <= start {
		b.p, b.offset = b.p[1:], b.offset+len(b.p[0].Text)
	}
}

func (b *breaker) slice(from, to int) Para { return b.p.slice(from-b.offset, to-b.offset) }

func (b *breaker) widthOf(from, to int) float64 {
	return b.p.widthOf(b.shaper, from-b.offset, to-b.offset)
}

// trim moves end back over the spaces that a line need not print.
func (b *breaker) trim(start, end int) int {
	for end > start && (b.text[end-1] == ' ' || b.text[end-1] == '\n') {
		end--
	}
	return end
}

// lineEnd fills the line from start. It returns the offset at which the next one begins,
// and this one's width without the spaces at its end.
func (b *breaker) lineEnd(start int, room float64) (end int, width float64) {
	end, used := start, 0.0
	for _, stop := range b.breaks[b.next:] {
		// A word this long needs no measuring, which keeps huge ones linear.
		word, trimmed := math.Inf(1), b.trim(end, stop)
		if trimmed-end < longestWord {
			word = b.widthOf(end, trimmed)
		}
		if used+word > room+slack {
			if end == start && word > b.widest+slack {
				end = b.splitWord(start, stop, room)
				return end, b.widthOf(start, b.trim(start, end))
			}
			break
		}
		if trimmed > end {
			width = used + word
		}
		if b.text[stop-1] == '\n' {
			return stop, width
		}
		end, used = stop, used+word
		if trimmed < stop {
			used += b.widthOf(trimmed, stop)
		}
	}
	return end, width
}

// longestWord is more bytes than any line holds.
const longestWord = 2000

// splitWord fits as many graphemes as it can, and at least one if the line is whole.
func (b *breaker) splitWord(start, stop int, room float64) int {
	if len(b.graphemes) == 0 || b.graphemes[len(b.graphemes)-1] < stop {
		b.graphemes = append(b.graphemes[:0], start)
		for _, grapheme := range fonts.Graphemes(b.text[start:stop]) {
			b.graphemes = append(b.graphemes, b.graphemes[len(b.graphemes)-1]+len(grapheme))
		}
	}
	first := sort.SearchInts(b.graphemes, start+1) - 1
	last := sort.SearchInts(b.graphemes, min(stop, start+longestWord))
	ends := b.graphemes[first+1 : last+1]
	fit := b.fitting(start, ends, room)
	if fit == 0 && room < b.widest {
		return start
	}
	// What follows the last letter of a word does not start a line.
	if end := ends[max(fit-1, 0)]; end < stop && b.trim(end, stop) > end {
		return end
	}
	return stop
}

// fitting counts the graphemes from start that fit in room, given where each ends. Each try is
// measured whole, since a joined letter changes shape at the end of a line. So that there are few,
// the search spreads out from the count for the line before.
func (b *breaker) fitting(start int, ends []int, room float64) int {
	fits := func(n int) bool {
		return n <= 0 || n <= len(ends) && b.widthOf(start, b.trim(start, ends[n-1])) <= room+slack
	}
	low, high := b.lastFit, b.lastFit+1 // once low fits and high does not, the count is between
	if fits(low) {
		for step := 2; fits(high); step *= 2 {
			low, high = high, high+step
		}
	} else {
		low, high = low-1, low
		for step := 2; !fits(low); step *= 2 {
			low, high = low-step, low
		}
	}
	fit := low + sort.Search(high-low-1, func(i int) bool { return !fits(low + 1 + i) })
	// An Arabic letter may be so much narrower once it is joined that the next one fits too.
	for hasRightToLeft(b.text[start:ends[min(fit, len(ends)-1)]]) && fits(fit+2) {
		for fit += 2; fits(fit + 1); {
			fit++
		}
	}
	b.lastFit = fit
	return fit
}
