// Package layout describes pages as plain data, and fits text into boxes. It
// knows no game and no file format.
//
// Lengths are points. The origin is the top left corner inside the margins, y
// grows downwards, and text is placed by its baseline.
package layout

import "strings"

// Margin is the unprinted border of every page: 0.4 in.
const Margin = 28.8

// A Paper is a page size.
type Paper struct {
	Name          string
	Width, Height float64
}

// The paper sizes.
var (
	Letter = Paper{"Letter", 612, 792}
	A4     = Paper{"A4", 595.28, 841.89}
	Papers = []Paper{Letter, A4}
)

// PaperNamed finds a paper by its name in any letter case.
func PaperNamed(name string) (Paper, bool) {
	for _, p := range Papers {
		if strings.EqualFold(p.Name, strings.TrimSpace(name)) {
			return p, true
		}
	}
	return Paper{}, false
}

// W is the width inside the margins.
func (p Paper) W() float64 { return p.Width - 2*Margin }

// H is the height inside the margins.
func (p Paper) H() float64 { return p.Height - 2*Margin }

// A Rect is a rectangle with its top left corner at X, Y.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// A Page is one side of a leaf. Its stamps are painted first, then its pictures,
// its insets and its own drawing.
type Page struct {
	Stamps   []Stamp
	Pictures []Picture
	Insets   []Inset
	Drawing
	Inputs []Input
}

// A Stamp puts shared art on a page, moved by X, Y. The art must never change:
// back ends remember it by its address, and a PDF holds it once.
type Stamp struct {
	Art  *Drawing
	X, Y float64
}

// Stamp puts shared art on the page.
func (p *Page) Stamp(art *Drawing, x, y float64) { p.Stamps = append(p.Stamps, Stamp{art, x, y}) }

// A Picture is a grey JPEG, stretched to fill its Rect. A PDF holds equal JPEGs once.
type Picture struct {
	JPEG []byte
	Rect
}

// An Inset paints another page with its origin at X, Y, and turned about that
// point. Its Inputs are ignored. Unlike a stamp's art, it is not remembered.
type Inset struct {
	Page *Page
	X, Y float64
	Turn Turn
}

// A Turn is a number of quarter turns, clockwise.
type Turn int

// The turns.
const (
	Upright Turn = iota
	Clockwise
	UpsideDown
	Anticlockwise
)

// SinCos returns the sine and cosine of the turn's angle.
func (t Turn) SinCos() (sin, cos float64) {
	sines := [...]float64{0, 1, 0, -1}
	return sines[t&3], sines[(t+1)&3]
}

// An Input is where a value is written on a blank. A form has a field there.
type Input struct {
	Path string // as in "memories.1.text"
	Rect
	Size      float64 // of the type
	Multiline bool
	Align     Align
	// Implied is the value if nothing is typed here, though something is in the
	// same entry of a list: a line's Shade is that of its row.
	Implied string
}

// AllTexts lists the text of the stamps, the insets and the page itself, each
// where it starts on the page. A Text does not show that its inset turns it.
func (p *Page) AllTexts() []Text {
	var all []Text
	for _, stamp := range p.Stamps {
		for _, t := range stamp.Art.Texts {
			t.X, t.Y = t.X+stamp.X, t.Y+stamp.Y
			all = append(all, t)
		}
	}
	for _, inset := range p.Insets {
		sin, cos := inset.Turn.SinCos()
		for _, t := range inset.Page.AllTexts() {
			t.X, t.Y = inset.X+t.X*cos-t.Y*sin, inset.Y+t.X*sin+t.Y*cos
			all = append(all, t)
		}
	}
	return append(all, p.Texts...)
}
