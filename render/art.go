package render

import (
	"hash/fnv"
	"strconv"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/layout"
)

// An art is a shared drawing as a PDF form, encoded once for all documents. It
// stands in for fpdf's own templates, which hash their bytes at every use.
type art struct {
	fpdf.Template // nil: the methods that fpdf calls are all below
	id            string
	ops           []byte
	fonts         []*font
	parts         []fpdf.Template
	shaped        []layout.Text // left to each page, since their codes depend on the document
}

var arts memo[*layout.Drawing, *art]

func encodeArt(d *layout.Drawing) *art {
	return arts.get(d, func() *art {
		steps := 0
		for _, s := range d.Shapes {
			steps += len(s.Path)
		}
		o := ops{buf: make([]byte, 0, 32*steps+96*len(d.Texts))}
		plain := layout.Drawing{Shapes: d.Shapes}
		var shaped []layout.Text
		for _, t := range d.Texts {
			if t.Face.Plain(t.Text) && !t.RightToLeft() {
				plain.Texts = append(plain.Texts, t)
			} else {
				shaped = append(shaped, t)
			}
		}
		o.drawing(&plain)
		sum := fnv.New64a()
		sum.Write(o.buf)
		return &art{id: strconv.FormatUint(sum.Sum64(), 36), ops: o.buf, fonts: o.fonts, shaped: shaped}
	})
}

// ID is the hash of the art's bytes, so that equal input gives an equal PDF.
func (a *art) ID() string { return a.id }

// Size is a box that holds any art: art clips to it.
func (a *art) Size() (fpdf.PointType, fpdf.SizeType) {
	return fpdf.PointType{}, fpdf.SizeType{Wd: 2 * top, Ht: 2 * top}
}

// Bytes is the art's content stream.
func (a *art) Bytes() []byte { return a.ops }

// Images is always empty.
func (a *art) Images() map[string]*fpdf.ImageInfoType { return nil }

// Templates lists other art that a document must hold.
func (a *art) Templates() []fpdf.Template { return a.parts }
