// Package fonts holds the embedded faces and knows their widths and coverage.
package fonts

import "embed"

//go:generate go run ./gen

// A Face is one of the sheet's typefaces.
type Face uint8

// The faces. Gothic is for titles and has only ASCII; figures go in Sans,
// because Serif's are old-style.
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

//go:embed faces cut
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

// TTF is the face's whole font file.
func (f Face) TTF() []byte { return embedded("faces/" + f.Name() + ".ttf") }

// Width is the width of s in ems. There is no kerning, so widths add up.
func (f Face) Width(s string) float64 {
	total := 0
	for _, r := range s {
		total += f.advance(r)
	}
	return float64(total) / 1000
}

// Missing finds the first letter of s that cannot be printed.
func Missing(s string) (rune, bool) {
	for _, r := range s {
		if r == '\n' || ' ' <= r && r <= '~' {
			continue
		}
		for _, f := range Faces[:Gothic] {
			if f.advance(r) == 0 {
				return r, true
			}
		}
	}
	return 0, false
}
