package fonts

import (
	"fmt"
	"slices"
)

// A Cut is the part of a face that one 8-bit PDF font can hold. Cuts are made
// ahead by ./gen, because subsetting a face for each document takes longer than
// all the rest of a sheet. Page 0 has ASCII and the Western letters; a later
// page joins a document only when its text needs it.
type Cut struct {
	Face Face
	Page uint8
}

// PageSize is the number of letters on a page besides ASCII: codes 128 to 255.
const PageSize = 128

// Metrics describe a cut in thousandths of an em.
type Metrics struct {
	Ascent, Descent, CapHeight int
	Box                        [4]int
	Size                       int         // bytes of the font file before compression
	Widths                     [256]uint16 // by code; 0 where the face lacks the letter
}

// Metrics returns the cut's measurements.
func (c Cut) Metrics() *Metrics { return &metrics[c.Face][c.Page] }

// Letters are the letters of codes 128 and up.
func (c Cut) Letters() []rune {
	rest := letters[int(c.Page)*PageSize:]
	return rest[:min(PageSize, len(rest))]
}

// File names the cut's font file, which is compressed with zlib.
func (c Cut) File() string { return fmt.Sprintf("%s-%d.z", c.Face.Name(), c.Page) }

// Compressed returns the cut's font file.
func (c Cut) Compressed() []byte { return embedded("cut/" + c.File()) }

// NoBreakSpace prints as a space, and keeps a sheet's own words on one line.
const NoBreakSpace = '\u00a0'

// Locate gives the cut and the code that stand for r. It reports false if the
// face lacks r.
func (f Face) Locate(r rune) (cut Cut, code byte, ok bool) {
	if r == NoBreakSpace {
		r = ' '
	}
	cut, code = Cut{Face: f}, byte(r)
	if r >= 128 {
		// Page 0 and the pages after it are each in order.
		i, found := slices.BinarySearch(letters[:PageSize], r)
		if !found {
			i, found = slices.BinarySearch(letters[PageSize:], r)
			i += PageSize
		}
		if !found || i/PageSize >= len(metrics[f]) {
			return cut, 0, false
		}
		cut.Page, code = uint8(i/PageSize), byte(128+i%PageSize)
	}
	return cut, code, cut.Metrics().Widths[code] != 0
}

// advance is r's width in thousandths of an em, or 0 if the face lacks it.
func (f Face) advance(r rune) int {
	if r < 128 {
		return int(metrics[f][0].Widths[r])
	}
	if !mayBeOwn(r) {
		return 0
	}
	cut, code, ok := f.Locate(r)
	if !ok {
		return 0
	}
	return int(cut.Metrics().Widths[code])
}
