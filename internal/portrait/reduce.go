package portrait

import (
	"image"
	"image/draw"
	"iter"
)

// A greyReader gives a picture's rows as greys on white, so that no second copy of the whole is held.
type greyReader struct {
	image.Image
	videoRange bool // luma runs from 16 to 235, as in a lossy WebP
	rgba       *image.RGBA
	grey       []uint8
}

// row is width pixels from x, y. It is valid until the next call.
func (r *greyReader) row(x, y, width int) []uint8 {
	if len(r.grey) != width {
		r.grey, r.rgba = make([]uint8, width), image.NewRGBA(image.Rect(0, 0, width, 1))
	}
	switch m := r.Image.(type) {
	case *image.Gray:
		copy(r.grey, m.Pix[m.PixOffset(x, y):])
	case *image.YCbCr:
		r.setLuma(m.Y[m.YOffset(x, y):])
	case *image.NYCbCrA:
		r.setLuma(m.Y[m.YOffset(x, y):])
		for i, alpha := range m.A[m.AOffset(x, y):][:width] {
			r.grey[i] = 255 - uint8(int(255-r.grey[i])*int(alpha)/255)
		}
	default:
		draw.Draw(r.rgba, r.rgba.Rect, m, image.Pt(x, y), draw.Src)
		for i := range r.grey {
			p := r.rgba.Pix[4*i:][:4] // already multiplied by alpha
			r.grey[i] = uint8((299*int(p[0])+587*int(p[1])+114*int(p[2])+500)/1000) + (255 - p[3])
		}
	}
	return r.grey
}

func (r *greyReader) setLuma(luma []uint8) {
	copy(r.grey, luma)
	if r.videoRange {
		for i, y := range r.grey {
			r.grey[i] = uint8(min(max((int(y)-16)*255/219, 0), 255))
		}
	}
}

// An axis maps one direction of the stored picture on to the prepared one. Its
// lengths are in units that divide the pixels of both exactly.
type axis struct {
	cells       int // pixels of the prepared picture
	pixel, cell int64
	start       int64 // of the crop
	mirrored    bool
}

// crop finds the axes of the largest part of a picture that has a portrait's shape.
func crop(size image.Point, o orientation) (x, y axis) {
	// A face is in the upper part of a tall photo, so an eighth of the excess comes off the top.
	x, y = axis{cells: Width, mirrored: o.mirrorX}, axis{cells: Height, mirrored: o.mirrorY}
	xEighths, yEighths := int64(4), int64(1)
	if o.transpose {
		x.cells, y.cells, xEighths, yEighths = y.cells, x.cells, yEighths, xEighths
	}
	pixel, cell := int64(x.cells), int64(size.X)
	if int64(size.Y)*int64(x.cells) < int64(size.X)*int64(y.cells) {
		pixel, cell = int64(y.cells), int64(size.Y)
	}
	place := func(a *axis, pixels int, eighths int64) {
		excess := int64(pixels)*pixel - int64(a.cells)*cell
		a.pixel, a.cell, a.start = pixel, cell, excess*eighths/8
		if a.mirrored {
			a.start = excess - a.start
		}
	}
	place(&x, size.X, xEighths)
	place(&y, size.Y, yEighths)
	return x, y
}

// under yields each stored pixel that the ith cell covers, and how much of it.
func (a axis) under(i int) iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		if a.mirrored {
			i = a.cells - 1 - i
		}
		from := a.start + int64(i)*a.cell
		for p, to := from/a.pixel, from+a.cell; from < to; p++ {
			next := min(to, (p+1)*a.pixel)
			if !yield(int(p), next-from) {
				return
			}
			from = next
		}
	}
}

// reduce crops a picture, turns it upright, and makes each pixel the mean of the area
// that it covers. x/image/draw's scalers use floats, which round differently on ARM.
func reduce(picture *greyReader, o orientation) *image.Gray {
	x, y := crop(picture.Bounds().Size(), o)
	left := int(x.start / x.pixel)
	columns := make([]int64, int((x.start+int64(x.cells)*x.cell-1)/x.pixel)+1-left)
	out, area := image.NewGray(image.Rect(0, 0, Width, Height)), x.cell*y.cell
	for j := range y.cells {
		clear(columns)
		for row, weight := range y.under(j) {
			for i, grey := range picture.row(left, row, len(columns)) {
				columns[i] += int64(grey) * weight
			}
		}
		for i := range x.cells {
			sum := area / 2
			for column, weight := range x.under(i) {
				sum += columns[column-left] * weight
			}
			at := out.PixOffset(i, j)
			if o.transpose {
				at = out.PixOffset(j, i)
			}
			out.Pix[at] = uint8(sum / area)
		}
	}
	return out
}
