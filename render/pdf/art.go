package pdf

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"sync"

	"eidolon/fonts/cache"
	"eidolon/layout"
)

// An art is a shared drawing as a form XObject, encoded and compressed once for all
// documents. fpdf's templates would be hashed at every use, and compressed for each.
type art struct {
	resource string        // from its bytes, so that equal input gives an equal PDF
	deflated func() []byte // waits until it is ready
	fonts    []*subsetFont
}

var arts cache.Map[*layout.Drawing, *art]

func encodeArt(d *layout.Drawing) *art {
	return arts.Once(d, func() *art {
		steps := 0
		for _, s := range d.Shapes {
			steps += len(s.Path)
		}
		c := content{buf: make([]byte, 0, 32*steps+96*len(d.Texts))}
		c.drawing(d)
		sum := fnv.New64a()
		sum.Write(c.buf)
		deflated := sync.OnceValue(func() []byte { return deflate(c.buf) })
		if len(c.buf) >= largeStream {
			go deflated() // one sheet leaves the other cores idle
		}
		return &art{"/X" + strconv.FormatUint(sum.Sum64(), 36), deflated, c.fonts}
	})
}

// artEntries make a stream a form XObject that takes its fonts from fontList. It is
// clipped to a box that holds any page.
func artEntries(fontList ref) string {
	const boxSize = 2 * originY
	return fmt.Sprintf("/Subtype/Form/BBox[0 0 %d %[1]d]/Resources<</Font %v>>", boxSize, fontList)
}
