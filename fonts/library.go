package fonts

import (
	_ "embed"
	"errors"
	"fmt"
	"sync/atomic"

	"eidolon/fonts/cache"
)

// A Library is the whole fonts that text is shaped from: the built-in ones and
// any that are added. It caches what is shaped, and shares nothing with other
// libraries. All its methods but Add are safe for concurrent use.
//
// A nil Library has no fonts, so shaping with it is an error.
type Library struct {
	read func(path string) ([]byte, error)

	added                            []*source
	faces                            [Gothic + 1]source // for the faces' rare runes and marks
	arabic, hebrew, devanagari, thai family
	cjk, symbols, emoji, signs       source

	thaiWords atomic.Pointer[ThaiDictionary] // once loaded

	recent       atomic.Pointer[recentPieces]         // made on first use
	wide         atomic.Pointer[wideLetters]          // likewise
	printsAlone  atomic.Pointer[[0x10000]atomic.Bool] // likewise, by rune
	shapedPieces cache.Map[pieceKey, *shapedPiece]
	widths       cache.Map[widthKey, int] // of long texts, which a sheet tries at many sizes
	clusters     cache.Map[clusterKey, []Glyph]
}

// sheetSigns are the runes in the sheets' own words that no face has. signsFont is
// DejaVu Sans cut down to them, so that they need no whole file.
const sheetSigns = "☐☆"

//go:embed signs.ttf
var signsFont []byte

// NewLibrary returns a library that calls read for a file of package fontfiles
// when a text first needs it. If read fails, it is called again for the next
// Shaper that needs the file. It may be called from many goroutines.
func NewLibrary(read func(path string) ([]byte, error)) *Library {
	const scale = .92 // matches the height of the sheet's faces
	noto := func(script string) family {
		return family{
			{path: "fallback/NotoSans" + script + "-Regular.ttf", scale: scale},
			{path: "fallback/NotoSans" + script + "-Bold.ttf", scale: scale, bold: true},
		}
	}
	l := &Library{
		read:   read,
		arabic: noto("Arabic"), hebrew: noto("Hebrew"), devanagari: noto("Devanagari"), thai: noto("Thai"),
		cjk:     source{path: "fallback/wqy-microhei.ttc", scale: scale, lazy: true},
		symbols: source{path: "fallback/DejaVuSans.ttf", scale: scale},
		signs:   source{path: "signs.ttf", data: signsFont, scale: scale},
		emoji:   source{path: "fallback/NotoEmoji-Regular.ttf", scale: .8, bold: true},
	}
	for _, f := range Faces {
		l.faces[f].path, l.faces[f].bold = f.Path(), f.bold()
	}
	l.shapedPieces.Limit, l.widths.Limit = 24<<20, 4<<20
	l.clusters.Limit = 24 << 20 // some 20,000 Chinese characters
	return l
}

var errNoLibrary = errors.New("no font library was given")

// A LoadError says that a built-in font's file could not be read.
type LoadError struct {
	Path string
	Err  error
}

func (e *LoadError) Error() string { return "cannot load the font " + e.Path + ": " + e.Err.Error() }

func (e *LoadError) Unwrap() error { return e.Err }

// A DamageError says that a font opened, but failed to draw some text.
type DamageError struct {
	Family string
	Text   string
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("the font %q is damaged: it cannot draw %.20s (%U)", e.Family, e.Text, []rune(e.Text)[0])
}
