package svg

import (
	"slices"
	"strconv"
	"strings"

	"eidolon/fonts"
	"eidolon/layout"
)

// text writes plain letters as text. Shaped ones are outlines, so that the
// browser needs no more fonts and cannot shape them another way.
func (s *writer) text(t *layout.Text) {
	at := *t
	for run := range s.shaper.Runs(t.Face, t.Text, t.RightToLeft()) {
		if run.Glyphs != nil {
			s.outlines(&at, run)
		}
		s.textElement(&at, run)
		at.X += float64(run.Width) * t.Size / fonts.Em
	}
}

// textElement is invisible for shaped letters, but can still be searched,
// copied and read aloud.
func (s *writer) textElement(t *layout.Text, run fonts.Run) {
	s.raw(`<text font-family="`)
	s.raw(t.Face.Name())
	s.raw(`"`)
	s.attribute("font-size", t.Size)
	s.attribute("x", t.X)
	s.attribute("y", t.Y)
	if run.Glyphs != nil {
		s.raw(` opacity="0" lengthAdjust="spacingAndGlyphs"`)
		s.attribute("textLength", float64(run.Width)*t.Size/fonts.Em)
	} else if t.White {
		s.raw(fillAttributes[layout.White])
	}
	// Browsers heed this only on the element itself.
	if strings.HasPrefix(run.Text, " ") || strings.HasSuffix(run.Text, " ") || strings.Contains(run.Text, "  ") {
		s.raw(` xml:space="preserve"`)
	}
	s.raw(">")
	s.escaped(run.Text)
	s.raw("</text>\n")
}

func (s *writer) escaped(text string) {
	for _, b := range []byte(text) {
		switch b {
		case '<':
			s.raw("&lt;")
		case '>':
			s.raw("&gt;")
		case '&':
			s.raw("&amp;")
		default:
			s.buf = append(s.buf, b)
		}
	}
}

func (s *writer) outlines(t *layout.Text, run fonts.Run) {
	s.raw(`<path transform="translate(`)
	s.numbers(t.X, t.Y)
	s.raw(")scale(")
	s.numbers(t.Size)
	s.raw(`)scale(.001 -.001)"`)
	if t.White {
		s.raw(fillAttributes[layout.White])
	}
	s.raw(` d="`)
	advance := 0
	for _, glyph := range run.Glyphs {
		left := advance
		advance += glyph.Width
		if t.RightToLeft() {
			left = run.Width - advance
		}
		s.outline(glyph.Outline, left)
	}
	s.raw("\"/>\n")
}

// outline moves to a glyph's left edge and draws it. The steps from there are
// the same wherever it stands, so each glyph's are worked out once.
func (s *writer) outline(o fonts.Outline, left int) {
	if o == "" {
		return
	}
	steps, ok := s.steps[o]
	if !ok {
		steps = relativePath(o)
		s.steps[o] = steps
	}
	if cap(s.buf)-len(s.buf) < 2*len(steps) {
		s.buf = slices.Grow(s.buf, len(s.buf)) // append alone would copy a full page of outlines five times over
	}
	s.buf = strconv.AppendInt(append(s.buf, 'M'), int64(left), 10)
	s.raw(" 0")
	s.buf = append(s.buf, steps...)
}

func relativePath(o fonts.Outline) []byte {
	var path []byte
	var first, pen fonts.Point
	point := func(command byte, p fonts.Point) {
		path = strconv.AppendInt(append(path, command), int64(p.X-pen.X), 10)
		if p.Y >= pen.Y { // or a minus sign separates the numbers
			path = append(path, ' ')
		}
		path = strconv.AppendInt(path, int64(p.Y-pen.Y), 10)
		if !p.Control {
			pen = p
		}
	}
	before := fonts.Point{Last: true}
	for _, p := range o.Points() {
		switch {
		case before.Last:
			first = p
			point('m', p)
		case p.Control:
			point('q', p)
		case before.Control:
			point(' ', p)
		default:
			point('l', p)
		}
		before = p
		if p.Last && p.Control {
			point(' ', first)
		}
	}
	return path
}
