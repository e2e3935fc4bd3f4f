// Package fonts measures and shapes text, and knows what can be printed.
//
// Most Latin, Greek and Cyrillic runes are plain: each is one glyph of a Subset,
// with its width in a table. A Shaper shapes all others, a piece at a time, from
// the whole fonts of a Library, which opens each only when a text needs it.
package fonts

import "embed"

//go:generate go run ./gen

// A Face is one of the sheet's typefaces.
type Face uint8

// The faces. Gothic is for titles, and its only plain runes are A to Z, a to z,
// the space and ',-. Figures go in Sans, because Serif's are old-style.
const (
	Sans Face = iota
	SansBold
	Serif
	SerifBold
	Gothic
)

// Faces lists every face.
var Faces = []Face{Sans, SansBold, Serif, SerifBold, Gothic}

var names = [...]string{
	Sans:      "FiraSansCondensed-Regular",
	SansBold:  "FiraSansCondensed-SemiBold",
	Serif:     "Alegreya-Regular",
	SerifBold: "Alegreya-Bold",
	Gothic:    "GrenzeGotisch-Medium",
}

//go:embed cut
var files embed.FS

// embedded returns a file that the build is known to hold.
func embedded(name string) []byte {
	data, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return data
}

// Name is the face's PostScript name.
func (f Face) Name() string { return names[f] }

// Path is where the face's whole font file is in package fontfiles.
func (f Face) Path() string { return "faces/" + f.Name() + ".ttf" }

func (f Face) bold() bool { return f == SansBold || f == SerifBold }

// sans is the Sans face of the same weight.
func (f Face) sans() Face {
	if f.bold() {
		return SansBold
	}
	return Sans
}
