package fonts

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A shapedPiece is a piece in one face and direction.
type shapedPiece struct {
	width   int
	runs    []Run
	missing []rune
}

type pieceKey struct {
	piece
	face        Face
	rightToLeft bool
}

// shaped shapes a piece, or finds it in the cache. An error is never cached.
func (l *Library) shaped(k pieceKey) (*shapedPiece, error) {
	if l == nil {
		return nil, errNoLibrary
	}
	// All faces of one weight, and both directions, share a piece that they would set alike.
	if !strings.ContainsFunc(k.text, mayBeOwn) {
		k.face = k.face.sans()
		k.rightToLeft = k.rightToLeft && strings.ContainsFunc(k.text, takesDirection)
	}
	if s, ok := l.shapedPieces.Get(k); ok {
		return s, nil
	}
	k.text = strings.Clone(k.text)
	before, after := optional(k.before), optional(k.after)
	s, err := l.shapeText(k.face, before+k.text+after, k.rightToLeft)
	if err != nil {
		return nil, err
	}
	if len(s.missing) > 0 && before+after != "" { // the neighbours may be among what is left out
		return l.shaped(pieceKey{piece{text: k.text}, k.face, k.rightToLeft})
	}
	s.trim(before, after)
	l.shapedPieces.Put(k, s, len(k.text)+s.size())
	return s, nil
}

// optional is empty for 0.
func optional(r rune) string {
	if r == 0 {
		return ""
	}
	return string(r)
}

func (l *Library) shapeText(f Face, text string, rightToLeft bool) (*shapedPiece, error) {
	if width, plain := f.plainWidth(text); plain && !rightToLeft {
		return &shapedPiece{width: width, runs: []Run{{Text: text, Width: width}}}, nil
	}
	parts, err := l.parts(f, text, rightToLeft)
	if err != nil {
		return nil, err
	}
	if len(parts) == 1 {
		return l.shapePart(parts[0], f, rightToLeft)
	}
	whole := &shapedPiece{runs: make([]Run, 0, len(parts))}
	for _, p := range parts {
		s, err := l.shaped(pieceKey{piece{text: p.text}, f, rightToLeft})
		if err != nil {
			return nil, err
		}
		whole.width += s.width
		whole.runs, whole.missing = append(whole.runs, s.runs...), append(whole.missing, s.missing...)
	}
	return whole, nil
}

// trim takes off the neighbours that a piece was shaped between. Each is one letter, or empty.
func (s *shapedPiece) trim(before, after string) {
	if before != "" {
		run := &s.runs[0]
		width := run.Glyphs[0].Width
		*run, s.width = Run{run.Text[len(before):], run.Width - width, run.Glyphs[1:]}, s.width-width
	}
	if after != "" {
		run := &s.runs[len(s.runs)-1]
		last := len(run.Glyphs) - 1
		width := run.Glyphs[last].Width
		*run, s.width = Run{strings.TrimSuffix(run.Text, after), run.Width - width, run.Glyphs[:last]}, s.width-width
	}
	s.runs = slices.DeleteFunc(s.runs, func(r Run) bool { return r.Text == "" })
}

// size is roughly the bytes that it keeps in memory, besides the glyphs that it
// shares with other pieces.
func (s *shapedPiece) size() int {
	size := 64 + utf8.UTFMax*len(s.missing)
	for _, run := range s.runs {
		size += 48 + 8*len(run.Glyphs)
	}
	return size
}
