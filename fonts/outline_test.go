package fonts

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

func segment(op opentype.SegmentOp, xy ...float32) opentype.Segment {
	s := opentype.Segment{Op: op}
	for i := range len(xy) / 2 {
		s.Args[i] = opentype.SegmentPoint{X: xy[2*i], Y: xy[2*i+1]}
	}
	return s
}

func TestCubicCurvesBecomeQuadratic(t *testing.T) {
	const r, k = 500, 276 // a quarter of a circle
	points := newOutline([]opentype.Segment{
		segment(opentype.SegmentOpMoveTo, r, 0), segment(opentype.SegmentOpCubeTo, r, k, k, r, 0, r),
	}, 1, 0, 0, false).Points()
	if len(points) < 5 {
		t.Fatalf("too few points: %v", points)
	}
	for i := 1; i < len(points); i += 2 {
		a, b, c := points[i-1], points[i], points[i+1]
		if radius := math.Hypot(float64(a.X+2*b.X+c.X), float64(a.Y+2*b.Y+c.Y)) / 4; !b.Control || math.Abs(radius-r) > 1.5 {
			t.Errorf("the curve through %v is %.1f from the centre", b, radius)
		}
	}
}

// TrueType and PostScript outlines go round in opposite directions.
func TestThickeningGoesOutwardsEitherWayRound(t *testing.T) {
	for _, side := range []float32{100, -100} {
		points := newOutline([]opentype.Segment{
			segment(opentype.SegmentOpMoveTo, side, 100), segment(opentype.SegmentOpLineTo, -side, 100),
			segment(opentype.SegmentOpLineTo, -side, -100), segment(opentype.SegmentOpLineTo, side, -100),
		}, 1, 0, 0, true).Points()
		misplaced := func(p Point) bool { return p.X*p.X != 117*117 || p.Y*p.Y != 111*111 }
		if len(points) != 4 || slices.ContainsFunc(points, misplaced) {
			t.Errorf("the square became %v", points)
		}
	}
}

func TestOutlinesReadOneAtATimeMatchGoTexts(t *testing.T) {
	library := newShaper().library
	lazy, whole := &library.cjk, &source{path: library.cjk.path}
	if err := errors.Join(library.open(lazy), library.open(whole)); err != nil {
		t.Fatal(err)
	}
	face, compared := font.NewFace(whole.font), 0
	for it := whole.font.Cmap.Iter(); it.Next(); compared++ {
		r, glyph := it.Char()
		outline, _ := face.GlyphDataOutline(glyph)
		got, want := newOutline(lazy.glyf.segments(glyph), 1, 0, 0, false), newOutline(outline.Segments, 1, 0, 0, false)
		// A few start at another point or lie one unit aside, which changes no ink.
		if got != want && (len(got) != len(want) || area([]Glyph{{Outline: got}}) != area([]Glyph{{Outline: want}})) {
			t.Errorf("%c (%U) differs", r, r)
		}
	}
	if compared < 30000 {
		t.Errorf("only %d letters", compared)
	}
}
