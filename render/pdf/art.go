package pdf

import (
	"fmt"
	"hash/fnv"
	"strconv"

	"eidolon/layout"
	"eidolon/render/internal/cache"
)

// An art is a shared drawing as a PDF form, encoded and compressed once for all
// documents. fpdf's templates would be hashed at every use, and compressed for each.
type art struct {
	name   string // from its bytes, so that equal input gives an equal PDF
	packed []byte
	fonts  []*font
	shaped []layout.Text // left to each page, since their codes depend on the document
}

var arts cache.Map[*layout.Drawing, *art]

func encodeArt(d *layout.Drawing) *art {
	return arts.Get(d, func() *art {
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
		return &art{"/TPL" + strconv.FormatUint(sum.Sum64(), 36), pack(o.buf), o.fonts, shaped}
	})
}

// appendTo adds the art as a form that takes its fonts from an object, and
// returns its own number. The box holds any art, and clips it.
func (a *art) appendTo(out *appendix, fonts int) int {
	return out.stream(fmt.Sprintf("/Subtype/Form/BBox[0 0 %d %[1]d]/Resources<</Font %d 0 R>>", 2*top, fonts), a.packed)
}
