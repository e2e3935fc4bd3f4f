// Package pdf writes laid-out pages as PDF. It knows no game.
package pdf

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/layout"
)

// A Page is a page made ready for a PDF. Encoding is most of the work of
// writing one, and may be done on many goroutines.
type Page struct {
	ops   string
	fonts []*font
	arts  []*art
	slots []slot
}

// Encode prepares a page.
func Encode(paper layout.Paper, page *layout.Page) Page {
	o := ops{buf: make([]byte, 0, 6<<10)}
	o.op("1 0 0 1 ")
	o.num(layout.Margin-bleed, paper.Height-layout.Margin-top)
	o.op("cm\n")
	used := make([]*art, len(page.Stamps))
	for i, stamp := range page.Stamps {
		used[i] = encodeArt(stamp.Art)
		o.op("q 1 0 0 1 ")
		o.num(stamp.X, -stamp.Y)
		o.op("cm" + used[i].name + " Do ")
		o.texts(used[i].shaped)
		o.op("Q\n")
		o.state = state{}
	}
	o.drawing(&page.Drawing)
	return Page{string(o.buf), o.fonts, used, o.slots}
}

// A Document is a PDF being built. The same pages give the same bytes.
type Document struct {
	doc     *fpdf.Fpdf
	fonts   []*font
	arts    []*art
	held    map[string]bool // the names of arts
	letters alphabet
	form    form
}

// New starts a document.
func New(paper layout.Paper, title string) *Document {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: paper.Width, Ht: paper.Height}})
	doc.SetCompression(false)
	doc.SetCatalogSort(true)
	epoch := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetTitle(textString(title), false)
	doc.SetCreator("Eidolon Sheets", false)
	doc.SetLang("en")
	return &Document{doc: doc, held: map[string]bool{}}
}

// Add appends a page.
func (p *Document) Add(page Page) {
	p.addFonts(page.fonts)
	for _, a := range page.arts {
		if !p.held[a.name] {
			p.held[a.name], p.arts = true, append(p.arts, a)
			p.addFonts(a.fonts)
		}
	}
	p.doc.AddPage()
	p.doc.RawWriteStr(p.letters.fill(page.ops, page.slots))
}

func (p *Document) addFonts(used []*font) {
	for _, f := range used {
		if !slices.Contains(p.fonts, f) {
			p.fonts = append(p.fonts, f)
			p.doc.AddFontFromBytes(f.name, "", f.definition, f.file)
		}
	}
}

// Bookmark marks the page last added. Level 1 goes under the last of level 0.
func (p *Document) Bookmark(title string, level int) { p.doc.Bookmark(textString(title), level, 0) }

// Write finishes the document.
func (p *Document) Write(w io.Writer) error {
	var pdf bytes.Buffer
	if err := p.doc.Output(&pdf); err != nil {
		return err
	}
	out, err := newAppendix(pdf.Bytes())
	if err != nil {
		return err
	}
	if err := p.appendResources(out); err != nil {
		return err
	}
	p.form.appendTo(out)
	return out.finish(w)
}

// appendResources adds the art, and lists it and the fonts by the names that pages use.
func (p *Document) appendResources(out *appendix) error {
	const resources = 2 // the object that all of fpdf's pages share
	list, err := p.letters.appendTo(out)
	if err != nil {
		return err
	}
	// fpdf calls each font by a long hash, so it is found by its own name.
	for line := range strings.Lines(string(out.old(resources))) {
		if entry := strings.Fields(line); len(entry) == 4 && entry[3] == "R" {
			number, _ := strconv.Atoi(entry[1])
			i := slices.IndexFunc(p.fonts, func(f *font) bool { return bytes.Contains(out.old(number), []byte(f.name+"\n")) })
			list += fmt.Sprintf("%s %d 0 R", p.fonts[i].resource, number)
		}
	}
	fonts := out.object("<<%s>>", list)
	text := fmt.Appendf(nil, "<</Font %d 0 R/XObject<<", fonts)
	for _, a := range p.arts {
		text = fmt.Appendf(text, "%s %d 0 R", a.name, a.appendTo(out, fonts))
	}
	out.replace(resources, append(text, ">>>>"...))
	return nil
}

// textString encodes text for a title or bookmark: UTF-16BE with its mark.
func textString(s string) string {
	out := []byte{0xFE, 0xFF}
	for _, unit := range utf16.Encode([]rune(s)) {
		out = append(out, byte(unit>>8), byte(unit))
	}
	return string(out)
}
