package render

import (
	"crypto/sha1"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/fonts"
)

// A font is an 8-bit font ready to join a document.
type font struct {
	cut        fonts.Cut
	name       string
	definition []byte // JSON, as fpdf reads it
	file       []byte
	hash       string // what fpdf calls it
	resource   string // and what a content stream does, which is far shorter
}

// A fontDefinition has fpdf's own fields, in its order.
type fontDefinition struct {
	Tp, Name               string
	Desc                   fpdf.FontDescType
	Up, Ut                 int
	Cw                     []uint16
	Enc, Diff, File        string
	Size1, Size2           int
	OriginalSize, N, DiffN int
}

var cutFonts memo[fonts.Cut, *font]

func cutFont(cut fonts.Cut) *font {
	return cutFonts.get(cut, func() *font {
		// The tag before the plus sign marks a subset and tells the cuts apart.
		name := fmt.Sprintf("EIDOL%c+%s", 'A'+cut.Page, cut.Face.Name())
		return newFont(name, cut, cut.Letters(), cut.Metrics().Widths[:])
	})
}

// newFont embeds the cut's file with letters as codes 128 and up.
func newFont(name string, cut fonts.Cut, letters []rune, widths []uint16) *font {
	m := cut.Metrics()
	const nonSymbolic = 32
	def := fontDefinition{Tp: "TrueType", Name: name, Cw: widths, Diff: differences(letters), OriginalSize: m.Size}
	def.Desc = fpdf.FontDescType{Ascent: m.Ascent, Descent: m.Descent, CapHeight: m.CapHeight, Flags: nonSymbolic, StemV: 80}
	box := &def.Desc.FontBBox
	box.Xmin, box.Ymin, box.Xmax, box.Ymax = m.Box[0], m.Box[1], m.Box[2], m.Box[3]

	// fpdf names a font by the hash of its definition without the file, and has
	// no call that tells the name. TestFontResourcesExist holds it to that.
	unfiled, _ := json.Marshal(def)
	def.File = cut.File()
	definition, _ := json.Marshal(def)
	return &font{cut, name, definition, cut.Compressed(), fmt.Sprintf("/F%x", sha1.Sum(unfiled)), fmt.Sprintf("/%c%d", 'A'+cut.Face, cut.Page)}
}

// differences names the letters, which is how readers find and search them.
func differences(letters []rune) string {
	if len(letters) == 0 {
		return ""
	}
	var b strings.Builder
	b.WriteString("128")
	for _, r := range letters {
		if r > 0xFFFF {
			fmt.Fprintf(&b, "/u%X", r)
		} else {
			fmt.Fprintf(&b, "/uni%04X", r)
		}
	}
	return b.String()
}

// Subset returns a TrueType font cut down to the given letters.
func Subset(ttf []byte, letters string) []byte { return fpdf.UTF8CutFont(ttf, letters) }

// A memo builds each value once, however many goroutines ask for it.
type memo[K comparable, V any] struct{ made sync.Map }

func (m *memo[K, V]) get(key K, build func() V) V {
	once, ok := m.made.Load(key)
	if !ok {
		once, _ = m.made.LoadOrStore(key, sync.OnceValue(build))
	}
	return once.(func() V)()
}
