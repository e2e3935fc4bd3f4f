package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"
)

func fromLeft(texts []Text) []Text {
	return slices.SortedStableFunc(slices.Values(texts), func(a, b Text) int { return cmp.Compare(a.X, b.X) })
}

// hebrew turns capitals into Hebrew letters, so that the cases read in any editor.
func hebrew(s string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r - 'A' + 'א'
		}
		return r
	}, s)
}

// seen is a line from left to right, with its brackets as they are drawn.
func seen(line Para) string {
	d := Drawing{Shaper: shaper}
	d.Put(0, 0, line...)
	out := ""
	for _, t := range fromLeft(d.Texts) {
		if !t.RightToLeft() {
			out += t.Text
			continue
		}
		letters := []rune(strings.NewReplacer("(", ")", ")", "(").Replace(t.Text))
		slices.Reverse(letters)
		out += string(letters)
	}
	return out
}

func spansOf(s string) Para {
	var p Para
	for text := range strings.SplitSeq(hebrew(s), "|") {
		p = append(p, Serif(10, text))
	}
	return p
}

func TestOrderOfALine(t *testing.T) {
	for typed, want := range map[string]string{
		"ABC DEF!":                "!FED CBA",
		"ABC (DE 35) FG":          "GF (35 ED) CBA",
		"ABC 1,500.25 DE":         "ED 1,500.25 CBA",
		"ABC maud ferrier DE.":    ".ED maud ferrier CBA",
		"met ABC 12 times":        "met 12 CBA times",
		"met ABC 12% of 3 men":    "met 12% CBA of 3 men",
		"ABC|: |DEF GH.":          ".HG FED :CBA",
		"ABC: |10 ft":             "CBA: 10 ft",
		"ABC| (size 3)":           "CBA (size 3)",
		"ABC| 3":                  "CBA 3",
		"ABC| 3| · |DEF| 2":       "CBA 3 · FED 2",
		"walls: |ABC DE.":         "walls: .ED CBA",
		"bell| — ABC!":            "bell — !CBA",
		"player |ABC| · table 7":  "player CBA · table 7",
		"• |ABC |DEF| and |GH IJ": "• FED CBA and JI HG",
	} {
		if got := seen(spansOf(typed)); got != hebrew(want) {
			t.Errorf("%s is seen as %q, want %s", typed, got, want)
		}
	}
}

func TestWrappedLinesKeepTheirParagraphsDirection(t *testing.T) {
	p := spansOf("ABCDEFG (HIJ maud KL) MN!\nthen OP.")
	width := Serif(10, hebrew("ABCDEFG (HIJ ma")).Width(shaper)
	lines, rest := Measure{Shaper: shaper, Width: width, Lines: 1}.Fill(p)
	lines = append(lines, Wrap(shaper, rest, width)...)
	want := []string{"JIH) GFEDCBA", "!NM (LK maud", "then PO."}
	if len(lines) != len(want) {
		t.Fatalf("got %q", textsOf(lines))
	}
	for i, line := range lines {
		if got := seen(line); got != hebrew(want[i]) {
			t.Errorf("line %d is %q, want %s", i, got, want[i])
		}
		d := Drawing{Shaper: shaper}
		d.Put(0, 0, line...)
		if end := d.Texts[0].X + d.Texts[0].Width(shaper); i < 2 && math.Abs(end-width) > 1e-6 {
			t.Errorf("line %d starts at %v, not at the right edge, %v", i, end, width)
		}
	}
}

func TestCentredLinesAreCentredInAnyDirection(t *testing.T) {
	for _, line := range Wrap(shaper, spansOf("ABCDEFG HIJ KLMNOP"), 60) {
		d := Drawing{Shaper: shaper}
		d.PutCentre(100, 0, line...)
		if middle := d.Texts[0].X + d.Texts[0].Width(shaper)/2; math.Abs(middle-100) > 1e-6 {
			t.Errorf("%q is centred on %v", line.String(), middle)
		}
	}
}

func TestPutAllocatesOnlyItsTexts(t *testing.T) {
	d := Drawing{Texts: make([]Text, 0, 100)}
	if n := testing.AllocsPerRun(10, func() { d.PutCentre(0, 0, SansBold(8, "Zoë"), Sans(8, " Łucja")) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
