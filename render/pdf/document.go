// Package pdf writes laid-out pages as PDF. It knows no game.
//
// fpdf writes the document: its pages, 8-bit fonts, pictures,
// bookmarks and metadata. This package encodes the content streams, and then
// adds them and what fpdf has no call for to fpdf's output (see file).
package pdf

import (
	"io"
	"slices"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/layout"
)

// A Document is a PDF being built. The same calls give the same bytes.
type Document struct {
	// OneSided presets the print dialog to one side of the paper. Otherwise it is
	// preset to both, flipped on the long edge.
	OneSided bool

	fpdf       *fpdf.Fpdf
	fonts      []*subsetFont
	arts       []*art
	hasArt     map[string]bool // by resource name
	shaped     shapedFont
	contents   [][]byte // by page; nil where fpdf has the stream, to draw a picture
	form       form
	bookmarked []int // the page of each bookmark, from 0
	attachment *Attachment
}

// fixedDate stands for every date in a document, so that its bytes repeat.
func fixedDate() time.Time { return time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC) }

// New starts a document.
func New(paper layout.Paper, title string) *Document {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.Width, Ht: paper.Height}})
	doc.SetCompression(false)
	doc.SetCatalogSort(true)
	doc.SetCreationDate(fixedDate())
	doc.SetModificationDate(fixedDate())
	doc.SetTitle(textString(title), false)
	doc.SetCreator(Creator, false)
	doc.SetLang("en")
	return &Document{fpdf: doc, hasArt: map[string]bool{}}
}

// Add appends a page.
func (d *Document) Add(page Page) {
	d.fpdf.SetError(page.err)
	d.useFonts(page.fonts)
	for _, a := range page.arts {
		if !d.hasArt[a.resource] {
			d.hasArt[a.resource], d.arts = true, append(d.arts, a)
			d.useFonts(a.fonts)
		}
	}
	d.fpdf.AddPage()
	stream, written := d.shaped.fill(page.content, page.codes, page.glyphs), 0
	if len(page.pictures) == 0 {
		d.contents = append(d.contents, stream)
		return
	}
	d.contents = append(d.contents, nil)
	for _, p := range page.pictures {
		d.fpdf.RawWriteStr(string(stream[written:p.offset]))
		d.drawPicture(p)
		written = p.offset
	}
	d.fpdf.RawWriteStr(string(stream[written:]))
}

// finishContents puts in the content streams that were kept from fpdf. It would
// hold each three times over, which is most of a large pack's memory.
func (d *Document) finishContents(f *file, pages []ref) {
	for i, content := range d.contents {
		if content != nil {
			f.setStream(f.dict(pages[i]).ref("/Contents"), content)
		}
	}
}

func (d *Document) useFonts(used []*subsetFont) {
	for _, font := range used {
		if !slices.Contains(d.fonts, font) {
			d.fonts = append(d.fonts, font)
		}
	}
}

// Write finishes the document, which cannot be used again.
func (d *Document) Write(w io.Writer) error {
	return output(d.fpdf, func(f *file) error {
		if err := d.finish(f); err != nil {
			return err
		}
		return f.write(w)
	})
}

// output closes a document, and calls use with the file that fpdf wrote.
func output(doc *fpdf.Fpdf, use func(*file) error) error {
	// fpdf hands over its whole buffer in one call. Working inside that call saves a copy.
	return doc.Output(writerFunc(func(data []byte) (int, error) {
		f, err := parseFile(data)
		if err != nil {
			return 0, err
		}
		return len(data), use(f)
	}))
}

type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(data []byte) (int, error) { return w(data) }

// finish adds what fpdf has no call for.
func (d *Document) finish(f *file) error {
	catalog := f.dict(f.root)
	pages := refsIn(f.child(catalog, "/Pages").get("/Kids"))
	if len(pages) != d.fpdf.PageCount() {
		return errMalformed
	}
	if err := d.finishResources(f, f.dict(pages[0]).ref("/Resources")); err != nil {
		return err
	}
	d.finishContents(f, pages)
	d.finishBookmarks(f, catalog.ref("/Outlines"), pages)
	d.form.addTo(f, pages)
	f.merge(f.root, append(d.finishAttachment(f, pages), d.printPresets()))
	return nil
}

func (d *Document) printPresets() entry {
	sides := "/DuplexFlipLongEdge"
	if d.OneSided {
		sides = "/Simplex"
	}
	return entry{"/ViewerPreferences", "<</Duplex" + sides + "/PrintScaling/None>>"}
}

// finishResources adds the fonts and the art to the resources that all pages share.
func (d *Document) finishResources(f *file, shared ref) error {
	listed := f.dict(shared)
	fonts := addFonts(f, d.fonts)
	if len(d.shaped.glyphs) > 0 {
		font, err := d.shaped.addTo(f)
		if err != nil {
			return err
		}
		fonts = append(fonts, entry{shapedResource, font.String()})
	}
	fontList := f.addDict(fonts)
	xobjects := sortPictures(f, f.child(listed, "/XObject"))
	asArt := artEntries(fontList)
	for _, a := range d.arts {
		xobjects = append(xobjects, entry{a.resource, f.addStream(asArt, a.deflated()).String()})
	}
	f.merge(shared, dict{{"/Font", fontList.String()}, {"/XObject", xobjects.String()}})
	return nil
}
