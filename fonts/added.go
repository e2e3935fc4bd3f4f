package fonts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// Add takes a TTF, OTF or TTC file for all that the sheet's own faces lack.
// Added fonts come before the built-in ones for other scripts, in the order of
// adding. Add all of them before the library shapes any text. An error reads as
// a reason: "it is damaged".
func (l *Library) Add(data []byte) error {
	return catchPanic(func() error {
		sources, err := readCollection(data)
		l.added = append(l.added, sources...)
		return err
	})
}

// checkFile refuses what is not a font file, or is only the start of one.
func checkFile(data []byte) error {
	if !slices.Contains([]string{"\x00\x01\x00\x00", "true", "OTTO", "ttcf"}, string(data[:min(4, len(data))])) {
		return errors.New("it is not a TTF, OTF or TTC font")
	}
	if !tablesInside(data) {
		return errors.New("it is cut off")
	}
	return nil
}

func readCollection(data []byte) ([]*source, error) {
	if err := checkFile(data); err != nil {
		return nil, err
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(loaders) == 0 {
		return nil, errDamaged
	}
	// The fonts of a collection mostly share their glyphs, so those after the
	// first are read only for the runes or the weight that they add.
	var sources []*source
	for _, loader := range loaders {
		description, _ := font.Describe(loader, nil)
		bold := description.Aspect.Weight >= font.WeightSemibold
		if slices.ContainsFunc(sources, func(s *source) bool { return s.bold == bold && s.hasAllOf(loader) }) {
			continue
		}
		f, err := readFont(loader)
		if err != nil {
			return nil, err
		}
		s := &source{font: f, bold: bold}
		s.opened.Store(true)
		sources = append(sources, s)
	}
	return sources, nil
}

// tablesInside reports whether every table lies inside the file. go-text would set
// aside gigabytes for a wrong length, and then do without the table.
func tablesInside(data []byte) bool {
	size, inside := int64(len(data)), true
	number := func(at int64) int64 {
		inside = inside && at+4 <= size
		if !inside {
			return 0
		}
		return int64(binary.BigEndian.Uint32(data[at:]))
	}
	check := func(font int64) {
		for table := range number(font+4) >> 16 {
			entry := font + 12 + 16*table
			end := number(entry+8) + number(entry+12)
			inside = inside && end <= size
		}
	}
	if string(data[:4]) != "ttcf" {
		check(0)
		return inside
	}
	const maxFonts = 2048 // as go-text allows
	for i := range min(number(8), maxFonts) {
		check(number(12 + 4*i))
	}
	return inside
}

func (s *source) hasAllOf(loader *opentype.Loader) bool {
	raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
	table, _, _ := tables.ParseCmap(raw)
	cmap, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return false
	}
	for it := cmap.Iter(); it.Next(); {
		r, _ := it.Char()
		if _, ok := s.font.NominalGlyph(r); !ok {
			return false
		}
	}
	return true
}

// readFont refuses what go-text would pass over in silence and then misshape.
func readFont(loader *opentype.Loader) (*font.Font, error) {
	has := func(table string) bool { return loader.HasTable(opentype.MustNewTag(table)) }
	if !has("glyf") && !has("CFF ") && !has("CFF2") {
		return nil, errors.New("it has pictures instead of outlines, and sheets are line art")
	}
	f, err := font.NewFont(loader)
	if err != nil {
		return nil, errDamaged
	}
	if has("GSUB") && f.GSUB.Lookups == nil || has("GPOS") && f.GPOS.Lookups == nil {
		return nil, errors.New("its rules for joining and placing letters cannot be read")
	}
	if !drawsSomething(font.NewFace(f)) {
		return nil, errors.New("it is damaged, or has only coloured letters")
	}
	return f, nil
}

// drawsSomething reports whether any glyph has both an outline and a width.
func drawsSomething(face *font.Face) bool {
	for it := face.Cmap.Iter(); it.Next(); {
		_, glyph := it.Char()
		outline, _ := face.GlyphDataOutline(glyph)
		if glyph != 0 && len(outline.Segments) > 0 && face.HorizontalAdvance(glyph) > 0 {
			return true
		}
	}
	return false
}
