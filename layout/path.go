package layout

import (
	"math"
	"slices"
)

// A Point is a position on the page.
type Point struct{ X, Y float64 }

// An Op is a kind of step along a path.
type Op uint8

// The steps. A Curve is a cubic Bézier: two control points, then its end.
const (
	Move Op = iota
	Line
	Curve
	Close
)

// A Step is one move of the pen. It is kept small, since touching the memory for
// a sheet's art is much of a short run.
type Step struct {
	Op Op
	xy [6]float32
}

func step(op Op, xy ...float64) Step {
	s := Step{Op: op}
	for i, v := range xy {
		s.xy[i] = float32(v)
	}
	return s
}

// Points is the number of points that the step uses.
func (s *Step) Points() int { return [...]int{Move: 1, Line: 1, Curve: 3, Close: 0}[s.Op] }

// Point is the ith of them.
func (s *Step) Point(i int) Point { return Point{float64(s.xy[2*i]), float64(s.xy[2*i+1])} }

// A Path is any number of outlines. Its methods work in place and return it, so
// that a drawing reads as one chain.
type Path []Step

// From starts a path.
func From(x, y float64) Path { return append(make(Path, 0, 6), step(Move, x, y)) }

// Line goes straight to each x, y pair in turn.
func (p Path) Line(xy ...float64) Path { return p.steps(Line, 2, xy) }

// Curve adds a Bézier curve for each six numbers.
func (p Path) Curve(xy ...float64) Path { return p.steps(Curve, 6, xy) }

func (p Path) steps(op Op, each int, xy []float64) Path {
	for p = slices.Grow(p, len(xy)/each); len(xy) > 0; xy = xy[each:] {
		p = append(p, step(op, xy[:each]...))
	}
	return p
}

// Close returns to the start of the outline.
func (p Path) Close() Path { return append(p, Step{Op: Close}) }

// Map moves every point.
func (p Path) Map(move func(x, y float64) (float64, float64)) Path {
	for i := range p {
		for j := range p[i].Points() {
			at := p[i].Point(j)
			x, y := move(at.X, at.Y)
			p[i].xy[2*j], p[i].xy[2*j+1] = float32(x), float32(y)
		}
	}
	return p
}

// Scale stretches the path about the origin; a negative factor mirrors it.
func (p Path) Scale(sx, sy float64) Path {
	return p.Map(func(x, y float64) (float64, float64) { return x * sx, y * sy })
}

// At moves the path's origin to dx, dy.
func (p Path) At(dx, dy float64) Path {
	return p.Map(func(x, y float64) (float64, float64) { return x + dx, y + dy })
}

// Join makes one path of several.
func Join(paths ...Path) Path {
	if len(paths) == 1 {
		return paths[0]
	}
	return slices.Concat(paths...)
}

// Each joins the paths made for from, from+1, … up to but not including to.
func Each(from, to int, draw func(i float64) Path) Path {
	paths := make([]Path, 0, max(to-from, 0))
	for i := from; i < to; i++ {
		paths = append(paths, draw(float64(i)))
	}
	return Join(paths...)
}

// Mirrored joins the paths made for side 1 and side -1.
func Mirrored(draw func(side float64) Path) Path { return Join(draw(1), draw(-1)) }

// Segment is a straight line.
func Segment(x1, y1, x2, y2 float64) Path { return Path{step(Move, x1, y1), step(Line, x2, y2)} }

// Across is a horizontal line.
func Across(x1, x2, y float64) Path { return Segment(x1, y, x2, y) }

// Down is a vertical line.
func Down(x, y1, y2 float64) Path { return Segment(x, y1, x, y2) }

// Oblong is a rectangle.
func Oblong(x, y, w, h float64) Path { return From(x, y).Line(x+w, y, x+w, y+h, x, y+h).Close() }

// Lozenge is a diamond that reaches w and h from its centre.
func Lozenge(x, y, w, h float64) Path { return From(x, y-h).Line(x+w, y, x, y+h, x-w, y).Close() }

// Kappa is the length of the handles that make a Bézier curve a quarter circle.
const Kappa = .552

// Ring is a circle.
func Ring(x, y, r float64) Path {
	const k = Kappa
	return From(0, -1).Curve(k, -1, 1, -k, 1, 0, 1, k, k, 1, 0, 1, -k, 1, -1, k, -1, 0, -1, -k, -k, -1, 0, -1).
		Close().Scale(r, r).At(x, y)
}

// Plate is a frame with scooped corners of radius r, like a coffin plate.
func Plate(x, y, w, h, r float64) Path {
	k := Kappa * r
	return From(r, 0).Line(w-r, 0).Curve(w-r, k, w-k, r, w, r).Line(w, h-r).Curve(w-k, h-r, w-r, h-k, w-r, h).
		Line(r, h).Curve(r, h-k, k, h-r, 0, h-r).Line(0, r).Curve(k, r, r, k, r, 0).Close().At(x, y)
}

// Sin is the sine of an angle in degrees.
func Sin(degrees float64) float64 { return math.Sin(degrees * math.Pi / 180) }

// Cos is the cosine of an angle in degrees.
func Cos(degrees float64) float64 { return math.Cos(degrees * math.Pi / 180) }

// Bezier is the coordinate at t (0 to 1) of a curve with these four controls.
func Bezier(t, a, b, c, d float64) float64 {
	u := 1 - t
	return u*u*u*a + 3*u*t*(u*b+t*c) + t*t*t*d
}
