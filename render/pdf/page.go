package pdf

import (
	"bytes"
	"slices"
	"sync"

	"eidolon/fonts"
	"eidolon/layout"
)

// A Page is a content stream, ready to join a document. Encoding is most of the
// work of writing a PDF, and may be done on many goroutines.
type Page struct {
	content []byte
	resources
	err error
}

// Err is the failure of a font that the page needs, if any. Document.Write reports it too.
func (p Page) Err() error { return p.err }

// resources are what a content stream needs from its document.
type resources struct {
	fonts    []*subsetFont
	arts     []*art
	codes    []codeSlot
	glyphs   []*fonts.Glyph // of all the codes, in order
	pictures []pictureSlot
}

// scratchContents keep their buffers, so that a page allocates only what it ends with.
var scratchContents = sync.Pool{New: func() any { return &content{buf: make([]byte, 0, 6<<10)} }}

// Encode prepares a page.
func Encode(paper layout.Paper, page *layout.Page) Page {
	c := scratchContents.Get().(*content)
	defer scratchContents.Put(c)
	*c = content{buf: c.buf[:0], resources: resources{codes: c.codes[:0], glyphs: c.glyphs[:0]}}
	c.translate(layout.Margin-originX, paper.Height-layout.Margin-originY)
	c.page(page)
	used := c.resources
	used.codes, used.glyphs = slices.Clone(c.codes), slices.Clone(c.glyphs)
	return Page{bytes.Clone(c.buf), used, c.err}
}

// page starts from the default graphics state.
func (c *content) page(page *layout.Page) {
	for _, stamp := range page.Stamps {
		a := encodeArt(stamp.Art)
		c.arts = append(c.arts, a)
		c.op("q ")
		c.translate(stamp.X, -stamp.Y)
		c.op(a.resource)
		c.op(" Do ")
		c.restore()
	}
	for _, p := range page.Pictures {
		c.picture(p)
	}
	for _, inset := range page.Insets {
		sin, cos := inset.Turn.SinCos()
		c.op("q ")
		c.num(cos, -sin, sin, cos, inset.X+originX, originY-inset.Y)
		c.op("cm ")
		c.translate(-originX, -originY)
		c.page(inset.Page)
		c.restore()
	}
	c.drawing(&page.Drawing)
}

func (c *content) translate(x, y float64) {
	c.op("1 0 0 1 ")
	c.num(x, y)
	c.op("cm ")
}

// restore ends a "q" that was written in the default graphics state.
func (c *content) restore() {
	c.op("Q\n")
	c.state = state{}
}
