package fonts

import (
	"fmt"
	"slices"
)

// A Subset is the part of a face that one 8-bit PDF font can hold. They are cut
// ahead by ./gen, because subsetting a face for each document takes longer than
// all the rest of a sheet. Subset 0 has ASCII and the common Western letters; a
// later one joins a document only when its text needs it.
type Subset struct {
	Face  Face
	Index uint8
}

// Subsets lists the subset with an index in each face that has one.
func Subsets(index uint8) (subsets []Subset) {
	for _, f := range Faces {
		if int(index) < len(metrics[f]) {
			subsets = append(subsets, Subset{f, index})
		}
	}
	return subsets
}

// Metrics describe a subset in thousandths of an em.
type Metrics struct {
	Ascent, Descent, CapHeight int
	Box                        [4]int
	Size                       int         // bytes of the font file before compression
	Widths                     [256]uint16 // by code; 0 where the face lacks the letter
}

// Metrics returns the subset's measurements.
func (s Subset) Metrics() *Metrics { return &metrics[s.Face][s.Index] }

// Letters are the letters of codes 128 and up.
func (s Subset) Letters() []rune { return subsetLetters[s.Index] }

// File names the subset's font file, which is compressed with zlib.
func (s Subset) File() string { return fmt.Sprintf("%s-%d.z", s.Face.Name(), s.Index) }

// Compressed returns the subset's font file.
func (s Subset) Compressed() []byte { return embedded("cut/" + s.File()) }

// NoBreakSpace prints as a space, and keeps a sheet's own words on one line.
const NoBreakSpace = '\u00a0'

// Locate gives the subset and the code that stand for r. It reports false if the
// face lacks r.
func (f Face) Locate(r rune) (subset Subset, code byte, ok bool) {
	if r == NoBreakSpace {
		r = ' '
	}
	if r < 128 {
		return Subset{Face: f}, byte(r), metrics[f][0].Widths[r] != 0
	}
	if int(r) < len(letterPlaces) {
		if place := letterPlaces[r]; place.code != 0 && int(place.index) < len(metrics[f]) {
			return Subset{f, place.index}, place.code, metrics[f][place.index].Widths[place.code] != 0
		}
	}
	return Subset{Face: f}, 0, false
}

// letterPlaces has the first subset that holds each letter past ASCII, and its code there.
var letterPlaces = func() (places [0x2300]struct{ index, code uint8 }) {
	for index, letters := range slices.Backward(subsetLetters[:]) {
		for i, r := range letters {
			places[r].index, places[r].code = uint8(index), uint8(128+i)
		}
	}
	return places
}()

// advance is r's width in thousandths of an em, or 0 if the face lacks it.
func (f Face) advance(r rune) int {
	subset, code, ok := f.Locate(r)
	if !ok {
		return 0
	}
	return int(subset.Metrics().Widths[code])
}
