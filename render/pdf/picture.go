package pdf

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"image/color"
	"image/jpeg"
	"slices"

	"codeberg.org/go-pdf/fpdf"

	"eidolon/layout"
)

// A pictureSlot is the place in a content stream where fpdf is to draw a picture.
type pictureSlot struct {
	offset int
	name   string // a digest, so that equal pictures are held once
	layout.Picture
}

func (c *content) picture(p layout.Picture) {
	digest := sha256.Sum256(p.JPEG)
	c.pictures = append(c.pictures, pictureSlot{len(c.buf), string(digest[:]), p})
}

var errNotGrey = errors.New("a picture must be a grey JPEG")

func (d *Document) drawPicture(p pictureSlot) {
	options := fpdf.ImageOptions{ImageType: "jpg", AllowNegativePosition: true}
	if d.fpdf.GetImageInfo(p.name) == nil {
		config, err := jpeg.DecodeConfig(bytes.NewReader(p.JPEG))
		if err != nil || config.ColorModel != color.GrayModel {
			d.fpdf.SetError(errNotGrey)
			return
		}
		d.fpdf.RegisterImageOptionsReader(p.name, options, bytes.NewReader(p.JPEG))
	}
	_, height := d.fpdf.GetPageSize() // fpdf measures y down from here
	d.fpdf.ImageOptions(p.name, p.X+originX, p.Y+height-originY, p.W, p.H, false, options, 0, "")
}

// sortPictures numbers fpdf's images in the order of their names, and returns
// the new list. fpdf numbers those of one width in a different order each time.
func sortPictures(f *file, listed dict) dict {
	slices.SortFunc(listed, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	refs, images := make([]ref, len(listed)), make([]object, len(listed))
	for i, e := range listed {
		refs[i] = firstRef(e.value)
		images[i] = f.objects[refs[i]]
	}
	slices.Sort(refs)
	for i, r := range refs {
		f.objects[r], listed[i].value = images[i], r.String()
	}
	return listed
}
