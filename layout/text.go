package layout

import (
	"strings"

	"eidolon/fonts"
)

// A Style is a face at a size.
type Style struct {
	Face fonts.Face
	Size float64
}

// A Span is text in one style.
type Span struct {
	Style
	Text string

	direction direction
	gap       float64 // the width of a span that has no text and only fills out a line
}

func (s Style) span(text string) Span { return Span{Style: s, Text: text} }

// Width is the span's length on one line. shaper may be nil for the product's own words.
func (s Span) Width(shaper *fonts.Shaper) float64 { return shaper.Width(s.Face, s.Text)*s.Size + s.gap }

// Sans sets labels, figures and rules.
func Sans(size float64, text string) Span { return Style{fonts.Sans, size}.span(text) }

// SansBold is Sans with weight.
func SansBold(size float64, text string) Span { return Style{fonts.SansBold, size}.span(text) }

// Serif sets the player's own words.
func Serif(size float64, text string) Span { return Style{fonts.Serif, size}.span(text) }

// SerifBold sets names and headings.
func SerifBold(size float64, text string) Span { return Style{fonts.SerifBold, size}.span(text) }

// Gothic sets titles, in ASCII only.
func Gothic(size float64, text string) Span { return Style{fonts.Gothic, size}.span(text) }

// A Para is spans that run on, one after another. A newline forces a break.
type Para []Span

// Width is the paragraph's length on one line.
func (p Para) Width(shaper *fonts.Shaper) float64 {
	width := 0.0
	for _, span := range p {
		width += span.Width(shaper)
	}
	return width
}

// Size is the size of the largest type in the paragraph.
func (p Para) Size() float64 {
	size := 0.0
	for _, span := range p {
		if span.Text != "" {
			size = max(size, span.Size)
		}
	}
	return size
}

// Empty reports whether there is no text.
func (p Para) Empty() bool { return p.Size() == 0 }

// String is the text without its styles.
func (p Para) String() string {
	if len(p) == 1 {
		return p[0].Text
	}
	var b strings.Builder
	for _, span := range p {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Restyled is a copy with each span's style changed.
func (p Para) Restyled(change func(Style) Style) Para {
	out := make(Para, len(p))
	for i, span := range p {
		span.Style = change(span.Style)
		out[i] = span
	}
	return out
}

// AtMost is the paragraph with no type larger than size.
func (p Para) AtMost(size float64) Para {
	if p.Size() <= size {
		return p
	}
	return p.Restyled(func(s Style) Style { return Style{s.Face, min(s.Size, size)} })
}

// slice is the part between two byte offsets of String.
func (p Para) slice(from, to int) Para {
	var out Para
	for _, span := range p {
		n := len(span.Text)
		if lo, hi := max(from, 0), min(to, n); lo < hi {
			span.Text = span.Text[lo:hi]
			out = append(out, span)
		}
		if to <= n {
			break
		}
		from, to = from-n, to-n
	}
	return out
}

// widthOf is the width between two byte offsets of String.
func (p Para) widthOf(shaper *fonts.Shaper, from, to int) float64 {
	width := 0.0
	for _, span := range p {
		n := len(span.Text)
		if lo, hi := max(from, 0), min(to, n); lo < hi {
			width += span.span(span.Text[lo:hi]).Width(shaper)
		}
		if to <= n {
			break
		}
		from, to = from-n, to-n
	}
	return width
}

// Marked sets text in Sans, with the parts between asterisks in bold. It is for
// the product's own wording, never the user's.
func Marked(size float64, text string) Para {
	var p Para
	for i, part := range strings.Split(text, "*") {
		if i%2 == 1 {
			p = append(p, SansBold(size, part))
		} else if part != "" {
			p = append(p, Sans(size, part))
		}
	}
	return p
}

// JoinParas runs paragraphs together with a separator in the style of what it follows.
func JoinParas(separator string, paras ...Para) Para {
	var out Para
	for _, p := range paras {
		if p.Empty() {
			continue
		}
		if len(out) > 0 {
			out = append(out, out[len(out)-1].span(separator))
		}
		out = append(out, p...)
	}
	return out
}
