// Package workbook reads and writes rosters as Excel workbooks (.xlsx). Package
// roster gives their cells a meaning.
package workbook

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format"
	"eidolon/internal/format/roster"
	"eidolon/rules"
)

// Limits that no real workbook comes near.
const (
	maxParts = 5_000   // worksheets, pictures and so on
	maxText  = 1 << 20 // bytes in one tag or text; Excel's cells hold 32,767 letters
	maxTags  = 250_000 // in a part that is loaded whole; Excel allows 65,490 styles
)

const errLongText roster.LimitError = "a cell of this workbook is far longer than any spreadsheet allows"

var errDamaged = errors.New("not a sound workbook")

// A workbook has its list of worksheets and its styles in excelize.
type workbook struct {
	*excelize.File
	parts   map[string]*zip.File // by partName
	texts   []string             // shared between cells
	formats map[int]numberFormat // by style
	size    roster.SizeCounter
}

// Format reads the rosters on a workbook's visible worksheets.
var Format = format.Format{Matches: format.IsWorkbook, Read: read}

func read(name string, data []byte, options format.Options) (r format.Result) {
	if !r.Fits(name, len(data), format.MaxFile) {
		return r
	}
	grids, err := worksheets(data)
	if err != nil {
		return roster.Refuse(name, err)
	}
	if len(grids) == 1 && !grids[0].Hidden {
		grids[0].Title = ""
	}
	return roster.ReadGrids(name, grids, options)
}

// worksheets has a grid for each worksheet. That of a hidden one has no rows.
func worksheets(data []byte) (grids []roster.Grid, err error) {
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			err = errDamaged
		}
	}()
	b, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	parts, err := b.relationships()
	if err != nil {
		return nil, err
	}
	if texts := partName("xl/sharedStrings.xml"); b.parts[texts] != nil {
		if _, err := b.scan(texts); err != nil {
			return nil, err
		}
	}
	for _, sheet := range b.WorkBook.Sheets.Sheet {
		if sheet.State != "" && sheet.State != "visible" {
			grids = append(grids, roster.Grid{Title: rules.Clean(sheet.Name), Hidden: true})
			continue
		}
		g, err := b.scan(parts[sheet.ID])
		if err != nil {
			return nil, err
		}
		g.Title = rules.Clean(sheet.Name)
		grids = append(grids, g)
	}
	if len(grids) == 0 || len(grids) > maxParts {
		err = errDamaged
	}
	return grids, err
}

// relationships finds each worksheet's part by its id, which excelize keeps to itself.
func (b *workbook) relationships() (map[string]string, error) {
	var list struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	content, err := b.readPart("xl/_rels/workbook.xml.rels")
	err = cmp.Or(err, xml.Unmarshal(content, &list))
	parts := map[string]string{}
	for _, link := range list.Links {
		if !path.IsAbs(link.Target) {
			link.Target = "xl/" + link.Target
		}
		parts[link.ID] = partName(link.Target)
	}
	return parts, err
}

func partName(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// openWorkbook gives excelize only the parts that a roster needs, each checked
// first, since it loads all that it is given and ignores a wrong checksum.
func openWorkbook(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	if len(archive.File) > maxParts {
		return nil, roster.TooMany(maxParts, "worksheets and other parts")
	}
	b := &workbook{parts: map[string]*zip.File{}, formats: map[int]numberFormat{}}
	var size uint64
	for _, f := range archive.File {
		// Package zip refuses a part that is longer than it claims.
		if size += min(f.UncompressedSize64, format.MaxFile+1); size > format.MaxFile {
			return nil, roster.ErrUnpacked
		}
		b.parts[partName(f.Name)] = f
	}

	var needed bytes.Buffer
	w := zip.NewWriter(&needed)
	for _, name := range []string{"_rels/.rels", "xl/workbook.xml", "xl/styles.xml"} {
		content, err := b.readPart(name)
		if err != nil {
			return nil, err
		}
		part, _ := w.CreateHeader(&zip.FileHeader{Name: name}) // a buffer cannot fail
		_, _ = part.Write(content)
	}
	_ = w.Close()
	// These are not the parts that it would unpack to a temporary folder.
	b.File, err = excelize.OpenReader(&needed)
	return b, err
}

// readPart reads a part, if it is there, unless it would be slow to load.
func (b *workbook) readPart(name string) ([]byte, error) {
	f := b.parts[partName(name)]
	if f == nil {
		return nil, nil
	}
	input, err := f.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(input)
	if bytes.Count(content, []byte("<"))-bytes.Count(content, []byte("</")) > maxTags || bytes.Count(content, []byte("=")) > 4*maxTags {
		return nil, roster.LimitError("this workbook has far more styles or worksheets than a roster needs")
	}
	return content, err
}
