package fonts

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

var added struct {
	sync.RWMutex
	sources []*source
}

func addedSources() []*source {
	added.RLock()
	defer added.RUnlock()
	return added.sources
}

// Add takes a TTF, OTF or TTC file for all that the sheet's own faces lack.
// Added fonts come before the embedded ones for other scripts, in the order of
// adding, so all are added before any text is measured. An error reads as a
// reason: "it is damaged".
func Add(data []byte) error {
	var sources []*source
	var err error
	if panicked := guarded(func() { sources, err = readCollection(data) }); panicked != nil || err != nil {
		return cmp.Or(panicked, err)
	}
	added.Lock()
	defer added.Unlock()
	added.sources = slices.Concat(added.sources, sources)
	forget()
	return nil
}

// Fault reports an added font whose damage showed only when text was set in it.
// That text is left out, so nothing laid out since should be printed.
func Fault() error {
	for _, s := range addedSources() {
		s.mu.Lock()
		fault := s.fault
		s.mu.Unlock()
		if fault != nil {
			return fmt.Errorf("the font %q is damaged: %w", s.font.Describe().Family, fault)
		}
	}
	return nil
}

func readCollection(data []byte) ([]*source, error) {
	if !slices.Contains([]string{"\x00\x01\x00\x00", "true", "OTTO", "ttcf"}, string(data[:min(4, len(data))])) {
		return nil, errors.New("it is not a TTF, OTF or TTC font")
	}
	if !whole(data) {
		return nil, errors.New("it is cut off")
	}
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(loaders) == 0 {
		return nil, errDamaged
	}
	// The fonts of a collection mostly share their glyphs, so those after the
	// first are read only for the letters or the weight that they add.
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
		sources = append(sources, &source{font: f, bold: bold})
	}
	return sources, nil
}

// whole reports whether every table lies inside the file. go-text would set
// aside gigabytes for a wrong length, and then do without the table.
func whole(data []byte) bool {
	size, inside := int64(len(data)), true
	number := func(at int64) int64 {
		if inside = inside && at+4 <= size; !inside {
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
	const mostFonts = 2048 // as go-text allows
	for i := range min(number(8), mostFonts) {
		check(number(12 + 4*i))
	}
	return inside
}

func (s *source) hasAllOf(loader *opentype.Loader) bool {
	raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
	table, _, _ := tables.ParseCmap(raw)
	letters, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return false
	}
	for it := letters.Iter(); it.Next(); {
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

// drawsSomething reports whether any letter has both an outline and a width.
func drawsSomething(face *font.Face) bool {
	for it := face.Cmap.Iter(); it.Next(); {
		_, glyph := it.Char()
		if outline, _ := face.GlyphDataOutline(glyph); glyph != 0 && len(outline.Segments) > 0 && face.HorizontalAdvance(glyph) > 0 {
			return true
		}
	}
	return false
}
