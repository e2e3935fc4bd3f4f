package fonts

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// An Outline is closed contours of lines and quadratic curves, with y upwards.
// Its points are packed in a string, so equal outlines are one key in a map.
type Outline string

// A Point is one point of an outline. A contour starts on its curve, and two
// control points are never neighbours.
type Point struct {
	X, Y    int
	Control bool // pulls the curve between its neighbours
	Last    bool // of its contour
}

const (
	pointBytes    = 5
	maxPoints     = 30000 // these two keep an outline within what TrueType can hold
	maxCoordinate = 16000

	controlFlag = 1
	lastFlag    = 2
)

// Points unpacks the outline.
func (o Outline) Points() []Point {
	coordinate := func(high, low byte) int { return int(int8(high))<<8 | int(low) }
	points := slices.Grow([]Point(nil), len(o)/pointBytes)
	for ; o != ""; o = o[pointBytes:] {
		x, y, flags := coordinate(o[0], o[1]), coordinate(o[2], o[3]), o[4]
		points = append(points, Point{x, y, flags&controlFlag != 0, flags&lastFlag != 0})
	}
	return points
}

// A node is a point while an outline is being made.
type node struct {
	at      complex128
	control bool
}

// newOutline scales a glyph and moves it to x, y.
func newOutline(segments []opentype.Segment, scale, x, y float64, thicken bool) Outline {
	all := contours(segments, scale)
	if thicken {
		embolden(all)
	}
	packed := make([]byte, 0, 2*pointBytes*len(segments))
	for _, contour := range all {
		for _, n := range contour {
			for _, v := range []float64{real(n.at) + x, imag(n.at) + y} {
				rounded := int16(math.Round(min(max(v, -maxCoordinate), maxCoordinate)))
				packed = binary.BigEndian.AppendUint16(packed, uint16(rounded))
			}
			packed = append(packed, 0)
			if n.control {
				packed[len(packed)-1] = controlFlag
			}
		}
		packed[len(packed)-1] |= lastFlag
	}
	return Outline(packed)
}

func contours(segments []opentype.Segment, scale float64) [][]node {
	var all [][]node
	open := make([]node, 0, 2*len(segments))
	finish := func() {
		if last := len(open) - 1; last > 0 && open[last].at == open[0].at {
			open = open[:last]
		}
		if len(open) > 2 {
			all = append(all, open)
		}
		open = open[len(open):]
	}
	for _, s := range segments {
		var p [3]complex128
		for i, arg := range s.ArgsSlice() {
			p[i] = complex(float64(arg.X)*scale, float64(arg.Y)*scale)
		}
		switch {
		case s.Op == opentype.SegmentOpMoveTo || len(open) == 0:
			finish()
			open = append(open, node{at: p[0]})
		case s.Op == opentype.SegmentOpQuadTo:
			open = append(open, node{p[0], true}, node{at: p[1]})
		case s.Op == opentype.SegmentOpCubeTo:
			open = appendCubic(open, open[len(open)-1].at, p[0], p[1], p[2], 4)
		case p[0] != open[len(open)-1].at:
			open = append(open, node{at: p[0]})
		}
	}
	finish()
	return all
}

// appendCubic halves a cubic curve until quadratic ones are within a unit of it.
func appendCubic(nodes []node, a, b, c, d complex128, halvings int) []node {
	if halvings == 0 || cmplx.Abs(d-3*c+3*b-a) < 20 {
		return append(nodes, node{(3*(b+c) - a - d) / 4, true}, node{at: d})
	}
	middle := (a + 3*(b+c) + d) / 8
	nodes = appendCubic(nodes, a, (a+b)/2, (a+2*b+c)/4, middle, halvings-1)
	return appendCubic(nodes, middle, (b+2*c+d)/4, (c+d)/2, d, halvings-1)
}

// embolden stands in for a bold font by moving every edge outwards. It moves
// them less up and down, where Chinese letters have little room between strokes.
func embolden(contours [][]node) {
	const sideways, upwards = 17, 11
	area := 0.0
	for _, contour := range contours {
		for i, n := range contour {
			area += imag(cmplx.Conj(n.at) * contour[(i+1)%len(contour)].at)
		}
	}
	outwards := complex(0, -math.Copysign(1, area)) // a quarter turn away from the ink
	heading := func(from, to complex128) complex128 {
		return (to - from) / complex(max(cmplx.Abs(to-from), 1e-9), 0)
	}
	for _, contour := range contours {
		first, before := contour[0].at, contour[len(contour)-1].at
		for i, n := range contour {
			after := first
			if i+1 < len(contour) {
				after = contour[i+1].at
			}
			in, out := heading(before, n.at), heading(n.at, after)
			// The limit keeps a sharp corner from growing a spike.
			mitre := (in + out) * outwards / complex(max(1+real(in*cmplx.Conj(out)), .5), 0)
			contour[i].at, before = n.at+complex(real(mitre)*sideways, imag(mitre)*upwards), n.at
		}
	}
}
