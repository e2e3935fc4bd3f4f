// Package portraittest draws pictures for tests.
package portraittest

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"

	"eidolon/internal/portrait"
	"eidolon/rules"
)

// Face is a head and shoulders in the upper middle of a picture. The dark patch on the
// cheek to the viewer's left shows whether it was mirrored. Each seed has its own background.
func Face(width, height, seed int) *image.NRGBA {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	unit := min(width*4/3, height)
	for py := range height {
		for px := range width {
			m.SetNRGBA(px, py, faceColour((px-width/2)*1000/unit, py*1000/unit, seed))
		}
	}
	return m
}

// faceColour takes thousandths of a portrait's height, from the middle of its top.
func faceColour(x, y, seed int) color.NRGBA {
	in := func(cx, cy, rx, ry int) bool {
		dx, dy := (x-cx)*100/rx, (y-cy)*100/ry
		return dx*dx+dy*dy < 100*100
	}
	dark := color.NRGBA{50, 30, 25, 255}
	switch {
	case in(-75, 400, 15, 15), in(75, 400, 15, 15), in(-115, 500, 24, 24), in(0, 500, 22, 8):
		return dark
	case in(-75, 400, 40, 20), in(75, 400, 40, 20):
		return color.NRGBA{255, 255, 255, 255}
	case in(0, 560, 70, 42) && !in(0, 540, 90, 40):
		return color.NRGBA{150, 40, 50, 255}
	case in(0, 440, 185, 235) && (y > 320 || in(50, 370, 150, 105)):
		return color.NRGBA{uint8(235 - x/10), uint8(195 - x/8), uint8(165 - x/8), 255}
	case in(0, 700, 80, 130):
		return color.NRGBA{195, 150, 125, 255}
	case in(0, 380, 225, 265):
		return dark
	case in(0, 1150, 400, 420):
		return color.NRGBA{60, 75, 120, 255}
	}
	return color.NRGBA{uint8(150 + seed%100), uint8(215 - min(y, 1000)/16), uint8(150 + seed/100%100), 255}
}

// JPEG encodes a picture.
func JPEG(m image.Image) []byte {
	var b bytes.Buffer
	_ = jpeg.Encode(&b, m, &jpeg.Options{Quality: 92}) // a buffer cannot fail
	return b.Bytes()
}

// PNG encodes a picture.
func PNG(m image.Image) []byte {
	var b bytes.Buffer
	_ = png.Encode(&b, m) // a buffer cannot fail
	return b.Bytes()
}

// Prepared is a face as a checked character holds it.
func Prepared(seed int) rules.Picture {
	picture, _ := portrait.Prepare("", JPEG(Face(portrait.Width, portrait.Height, seed)))
	return picture
}
