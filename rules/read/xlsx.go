package read

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"strings"

	"eidolon/rules"
)

// Limits that no real workbook comes near.
const (
	maxToken   = 1 << 20 // bytes in one tag or text; Excel's cells hold 32,767 letters
	maxNesting = 100     // of tags
	maxParts   = 5_000   // worksheets, pictures and so on
)

var errDamaged = errors.New("not a sound workbook")

// A workbook reads an XLSX file as a stream, so that its cost is that of the
// filled cells. Linking a library for this would double the time of every run.
type workbook struct {
	parts    map[string]*zip.File // by name in lower case
	unpacked uint64
	spent    budget
	texts    []string // shared between cells
	formats  []numberFormat
}

func readXLSX(name string, data []byte, options Options) (r Result) {
	if !r.fits(name, len(data), MaxFile) {
		return r
	}
	var b workbook
	if err := b.open(data); err != nil {
		return refuseWhole(name, err)
	}
	grids, hidden, err := b.worksheets()
	if err != nil {
		return refuseWhole(name, err)
	}
	r = readGrids(name, grids, newVocabulary(options.Systems))
	for _, title := range hidden {
		r.Notes = append(r.Notes, skipped(name, title, "is hidden"))
	}
	return r
}

func skipped(file, title, why string) string {
	return fmt.Sprintf("In %s, the worksheet %s %s, and was skipped.", file, rules.Quote(title), why)
}

func (b *workbook) open(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	if len(archive.File) > maxParts {
		return tooMany(maxParts, "worksheets and other parts")
	}
	b.parts = map[string]*zip.File{}
	var size uint64
	for _, f := range archive.File {
		// Package zip refuses a part that is longer than it claims.
		if size += min(f.UncompressedSize64, MaxFile+1); size > MaxFile {
			return errUnpacked
		}
		b.parts[partName(f.Name)] = f
	}
	return nil
}

func partName(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// worksheets reads the visible worksheets, and names the hidden ones.
func (b *workbook) worksheets() (grids []grid, hidden []string, err error) {
	top, err := b.links("/")
	if err != nil {
		return nil, nil, err
	}
	links, err := b.links(top["officeDocument"])
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(b.readTexts(links["sharedStrings"]), b.readFormats(links["styles"])); err != nil {
		return nil, nil, err
	}
	err = b.scan(top["officeDocument"], func(_ *scanner, tag xml.StartElement) error {
		switch state := attribute(tag, "state"); {
		case tag.Name.Local != "sheet":
		case len(grids)+len(hidden) > maxParts:
			return errDamaged
		case state != "" && state != "visible":
			hidden = append(hidden, attribute(tag, "name"))
		default:
			g, err := b.worksheet(links[attribute(tag, "id")])
			g.index, g.title = len(grids), rules.Clean(attribute(tag, "name"))
			grids = append(grids, g)
			return err
		}
		return nil
	})
	if len(grids)+len(hidden) == 0 {
		return nil, nil, cmp.Or(err, errDamaged)
	}
	if len(grids) == 1 && len(hidden) == 0 {
		grids[0].title = ""
	}
	return grids, hidden, err
}

// links finds the parts that a part refers to, by their ids and by their types.
func (b *workbook) links(part string) (map[string]string, error) {
	links := map[string]string{}
	folder, file := path.Split(part)
	return links, b.scan(folder+"_rels/"+file+".rels", func(_ *scanner, tag xml.StartElement) error {
		target := attribute(tag, "Target")
		if !strings.HasPrefix(target, "/") {
			target = folder + target
		}
		links[attribute(tag, "Id")], links[path.Base(attribute(tag, "Type"))] = partName(target), partName(target)
		if len(links) > 2*maxParts {
			return errDamaged
		}
		return nil
	})
}

func (b *workbook) readTexts(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	return b.scan(part, func(s *scanner, tag xml.StartElement) error {
		if tag.Name.Local == "si" {
			b.texts = append(b.texts, s.text())
		}
		if len(b.texts) > maxCells {
			return tooMany(maxCells, "filled cells")
		}
		return nil
	})
}
