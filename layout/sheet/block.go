package sheet

import (
	"slices"
	"sync"

	"eidolon/layout"
)

// A block is an item, wrapped.
type block struct {
	Item
	lines  []layout.Para
	step   float64 // from one line to the next
	height float64 // with the gap after it; 0 for a spare line, which is not worth carrying over
}

// blocks wraps items, the long ones on all cores.
func (f *flow) blocks(items []Item) []block {
	const long = 4 << 10 // bytes
	blocks := make([]block, len(items))
	var wrapping sync.WaitGroup
	for i, item := range items {
		if slices.ContainsFunc(item.Text, func(s layout.Span) bool { return len(s.Text) > long }) {
			wrapping.Go(func() { blocks[i] = f.block(item) })
		} else {
			blocks[i] = f.block(item)
		}
	}
	wrapping.Wait()
	return blocks
}

func (f *flow) block(item Item) block {
	b, width := block{Item: item, step: f.leading}, f.width()
	if item.Indent {
		width -= f.leading
	} else {
		b.height = f.gap
	}
	b.lines = layout.Wrap(f.Shaper, item.Text.Restyled(f.text), width)
	if item.Tall {
		b.step = f.pitch
	} else if len(b.lines) > 1 && eastAsian(item.Text.String()) {
		b.step *= 1.6
	}
	b.height += float64(len(b.lines))*b.step + float64(item.Rules)*f.pitch
	if item.Rules > 0 && len(b.lines) > 0 {
		b.height -= b.step // the first rule is on the last line
	}
	if item.Text.Empty() && !f.Blank() {
		b.height = 0
	}
	return b
}

// eastAsian reports whether most of a text is in the square letters of Chinese,
// Japanese or Korean. Lines of them are a dark mass at the leading that suits Latin.
func eastAsian(text string) bool {
	balance := 0
	for _, r := range text {
		balance--
		if r >= 0x2E80 && r < 0xD800 {
			balance += 2
		}
	}
	return balance > 0
}

// together is the height that should stay in one piece from the first of the
// blocks on: an entry with its parts, and a last entry that would be left alone.
func (f *flow) together(blocks []block) float64 {
	entry, all, entries := 0.0, 0.0, 0
	for i, b := range blocks {
		if b.height > 0 && (i == 0 || !b.Indent) {
			entries++
		}
		all += b.height
		if entries <= 1 {
			entry = all
		}
		if entries > 2 {
			break
		}
	}
	switch {
	case entries == 2 && all <= f.keep/2:
		return all - f.gap
	case entry <= f.keep:
		return entry - f.gap
	}
	return 3 * f.leading
}
