package roster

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
	"eidolon/rules"
)

// Limits that no real workbook comes near.
const (
	maxParts = 5_000   // worksheets, pictures and so on
	maxText  = 1 << 20 // bytes in one tag or text; Excel's cells hold 32,767 letters
	maxTags  = 250_000 // in a part that is loaded whole; Excel allows 65,490 styles
)

const errLongText tooLarge = "a cell of this workbook is far longer than any spreadsheet allows"

var errDamaged = errors.New("not a sound workbook")

// A workbook has its list of worksheets and its styles in excelize.
type workbook struct {
	*excelize.File
	parts   map[string]*zip.File // by partName
	texts   []string             // shared between cells
	formats map[int]numberFormat // by style
	spent   budget
}

func readXLSX(name string, data []byte, options format.Options) (r format.Result) {
	if !r.Fits(name, len(data), format.MaxFile) {
		return r
	}
	grids, hidden, err := worksheets(data)
	if err != nil {
		return refuseWhole(name, err)
	}
	if len(grids) == 1 && len(hidden) == 0 {
		grids[0].title = ""
	}
	r = readGrids(name, grids, newVocabulary(options.Systems))
	for _, title := range hidden {
		r.Notes = append(r.Notes, skipped(name, title, "is hidden"))
	}
	return r
}

// worksheets reads the visible worksheets, and names the hidden ones.
func worksheets(data []byte) (grids []grid, hidden []string, err error) {
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			err = errDamaged
		}
	}()
	b, err := openWorkbook(data)
	if err != nil {
		return nil, nil, err
	}
	parts, err := b.links()
	if err != nil {
		return nil, nil, err
	}
	if texts := partName("xl/sharedStrings.xml"); b.parts[texts] != nil {
		if _, err := b.scan(texts); err != nil {
			return nil, nil, err
		}
	}
	for _, sheet := range b.WorkBook.Sheets.Sheet {
		if sheet.State != "" && sheet.State != "visible" {
			hidden = append(hidden, sheet.Name)
			continue
		}
		g, err := b.scan(parts[sheet.ID])
		if err != nil {
			return nil, nil, err
		}
		g.index, g.title = len(grids), rules.Clean(sheet.Name)
		grids = append(grids, g)
	}
	if n := len(grids) + len(hidden); n == 0 || n > maxParts {
		err = errDamaged
	}
	return grids, hidden, err
}

// links finds each worksheet's part by its id, which excelize keeps to itself.
func (b *workbook) links() (map[string]string, error) {
	var list struct {
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	content, err := b.whole("xl/_rels/workbook.xml.rels")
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
		return nil, tooMany(maxParts, "worksheets and other parts")
	}
	b := &workbook{parts: map[string]*zip.File{}, formats: map[int]numberFormat{}}
	var size uint64
	for _, f := range archive.File {
		// Package zip refuses a part that is longer than it claims.
		if size += min(f.UncompressedSize64, format.MaxFile+1); size > format.MaxFile {
			return nil, errUnpacked
		}
		b.parts[partName(f.Name)] = f
	}

	var needed bytes.Buffer
	w := zip.NewWriter(&needed)
	for _, name := range []string{"_rels/.rels", "xl/workbook.xml", "xl/styles.xml"} {
		content, err := b.whole(name)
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

// whole reads a part, if it is there, unless it would be slow to load.
func (b *workbook) whole(name string) ([]byte, error) {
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
		return nil, tooLarge("this workbook has far more styles or worksheets than a roster needs")
	}
	return content, err
}
