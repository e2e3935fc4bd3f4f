package sheet

import (
	"encoding/binary"
	"sync"

	"eidolon/layout"
)

type artKey struct {
	game    *Game
	paper   string
	form    bool
	name    string
	variant string // its numbers as varints, since a slice cannot be a key
}

var arts sync.Map // of *layout.Drawing, by artKey

// Art stamps a drawing that is the same for every character. It is drawn once
// for each game, paper, name and variant, and again for a form. A PDF holds it
// once, so draw must depend on nothing else.
func (s *Sheet) Art(name string, draw func(d *layout.Drawing), variant ...int) {
	s.ArtAt(0, 0, name, draw, variant...)
}

// ArtAt is Art with its origin moved to x, y. A PDF clips what is drawn more
// than 30 to the left of that origin.
func (s *Sheet) ArtAt(x, y float64, name string, draw func(d *layout.Drawing), variant ...int) {
	numbers := make([]byte, 0, 16)
	for _, n := range variant {
		numbers = binary.AppendVarint(numbers, int64(n))
	}
	key := artKey{game: s.game, paper: s.Paper.Name, form: s.Fillable, name: name, variant: string(numbers)}
	art, ok := arts.Load(key)
	if !ok {
		d := new(layout.Drawing)
		draw(d)
		art, _ = arts.LoadOrStore(key, d)
	}
	s.Stamp(art.(*layout.Drawing), x, y)
}
