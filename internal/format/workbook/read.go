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
	parts     map[string]*zip.File // by partName
	partsByID map[string]string    // of the workbook's relationships
	textsPart string
	texts     []string             // shared between cells
	formats   map[int]numberFormat // by style
	size      roster.SizeCounter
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
	if b.parts[b.textsPart] != nil {
		if _, err := b.scan(b.textsPart); err != nil {
			return nil, err
		}
	}
	dates := dateFormatter{source: b.File}
	for _, sheet := range b.WorkBook.Sheets.Sheet {
		if sheet.State != "" && sheet.State != "visible" {
			grids = append(grids, roster.Grid{Title: rules.Clean(sheet.Name), Hidden: true})
			continue
		}
		g, err := b.scan(b.partsByID[sheet.ID])
		if err != nil {
			return nil, err
		}
		g.Title, g.ShowDate = rules.Clean(sheet.Name), dates.show
		grids = append(grids, g)
	}
	if len(grids) == 0 || len(grids) > maxParts {
		err = errDamaged
	}
	return grids, err
}

// A relationship leads from one part of a workbook to another.
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:",attr"`
	Target string `xml:",attr"`
	Mode   string `xml:"TargetMode,attr"`
}

// relationships are those of a part, or of the whole package for "/". Each Target
// in the package comes back as a partName. Excelize keeps them to itself.
func (b *workbook) relationships(part string) ([]relationship, error) {
	var list struct {
		All []relationship `xml:"Relationship"`
	}
	folder, name := path.Split(part)
	content, err := b.readPart(folder + "_rels/" + name + ".rels")
	err = cmp.Or(err, xml.Unmarshal(content, &list))
	for i, r := range list.All {
		if r.Mode == "External" {
			continue
		}
		if !path.IsAbs(r.Target) {
			r.Target = folder + r.Target
		}
		list.All[i].Target = partName(r.Target)
	}
	return list.All, err
}

// partOfType finds the part that a relationship of a type leads to, or returns fallback.
func partOfType(relationships []relationship, typ, fallback string) string {
	for _, r := range relationships {
		if path.Base(r.Type) == typ {
			return r.Target
		}
	}
	return partName(fallback)
}

func partName(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

func openWorkbook(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	if len(archive.File) > maxParts {
		return nil, roster.TooMany(maxParts, "worksheets and other parts")
	}
	b := &workbook{parts: map[string]*zip.File{}, partsByID: map[string]string{}, formats: map[int]numberFormat{}}
	var size uint64
	for _, f := range archive.File {
		// Package zip refuses a part that is longer than it claims.
		size += min(f.UncompressedSize64, format.MaxFile+1)
		if size > format.MaxFile {
			return nil, roster.ErrUnpacked
		}
		b.parts[partName(f.Name)] = f
	}
	return b, b.load()
}

// load finds the parts by their relationships. It gives excelize only those that a
// roster needs, each checked first, since it loads all that it is given and ignores
// a wrong checksum.
func (b *workbook) load() error {
	top, err := b.relationships("/")
	if err != nil {
		return err
	}
	main := partOfType(top, "officeDocument", "xl/workbook.xml")
	linked, err := b.relationships(main)
	if err != nil {
		return err
	}
	for _, r := range linked {
		b.partsByID[r.ID] = r.Target
	}
	b.textsPart = partOfType(linked, "sharedStrings", "xl/sharedStrings.xml")

	sheets, sheetsErr := b.readPart(main)
	styles, stylesErr := b.readPart(partOfType(linked, "styles", "xl/styles.xml"))
	if err := cmp.Or(sheetsErr, stylesErr); err != nil {
		return err
	}
	const rels = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		`<Relationship Type="` + excelize.SourceRelationshipOfficeDocument + `" Target="xl/workbook.xml"/></Relationships>`
	var needed bytes.Buffer
	w := zip.NewWriter(&needed)
	for name, content := range map[string][]byte{
		"_rels/.rels": []byte(rels), "xl/workbook.xml": sheets, "xl/styles.xml": styles,
	} {
		part, _ := w.CreateHeader(&zip.FileHeader{Name: name}) // a buffer cannot fail
		_, _ = part.Write(content)
	}
	_ = w.Close()
	// These are not the parts that it would unpack to a temporary folder.
	b.File, err = excelize.OpenReader(&needed)
	return err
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
	tags := bytes.Count(content, []byte("<")) - bytes.Count(content, []byte("</"))
	if tags > maxTags || bytes.Count(content, []byte("=")) > 4*maxTags {
		return nil, roster.LimitError("this workbook has far more styles or worksheets than a roster needs")
	}
	return content, err
}
