// Package portrait reads pictures and prepares them for print: upright, cropped,
// grey, small, and with no metadata. Its arithmetic is all in integers, so a picture
// gives the same bytes on every machine.
package portrait

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"runtime"

	"golang.org/x/image/webp"
	"golang.org/x/sync/semaphore"

	"eidolon/rules"
)

// The size of every prepared picture in pixels: 300 dpi in the largest frame.
const (
	Width  = 270
	Height = 360
)

// Limits on a picture.
const (
	MaxFile   = 64 << 20 // bytes
	MaxPixels = 50_000_000
)

// A codec reads one kind of picture file.
type codec struct {
	name   string
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	exif   func(data []byte) []byte
}

// The first bytes of a JPEG and of a PNG.
const (
	jpegMark = "\xFF\xD8"
	pngMark  = "\x89PNG\r\n\x1A\n"
)

func hasAt(data []byte, offset int, mark string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(mark))
}

// codecOf goes by a file's content, since pictures from the web are often misnamed.
func codecOf(data []byte) (codec, *rules.Mistake) {
	const saveAs = "save a copy as JPEG or PNG, and use that"
	switch {
	case hasAt(data, 0, jpegMark):
		return codec{"JPEG", jpeg.DecodeConfig, jpeg.Decode, jpegExif}, nil
	case hasAt(data, 0, pngMark):
		return codec{"PNG", png.DecodeConfig, png.Decode, pngExif}, nil
	case hasAt(data, 8, "WEBP"):
		return codec{"WebP", webp.DecodeConfig, webp.Decode, webpExif}, nil
	case hasAt(data, 4, "ftyphe"), hasAt(data, 4, "ftypmif1"):
		return codec{}, fault("is a HEIC photo, which cannot be read",
			saveAs+" (on an iPhone: copy the photo, and paste it into Files; on a Mac: Preview, File, Export)")
	}
	return codec{}, fault("is not a JPEG, PNG or WebP picture", saveAs)
}

// fault is a mistake whose message still lacks its subject.
func fault(predicate, hint string) *rules.Mistake {
	return &rules.Mistake{Message: predicate, Hint: hint}
}

// about gives a fault its subject. name is empty for a data URI.
func about(name string, fault *rules.Mistake) *rules.Mistake {
	if fault == nil {
		return nil
	}
	subject := "the portrait "
	if name != "" {
		subject += rules.Quote(name) + " "
	}
	return &rules.Mistake{Message: subject + fault.Message, Hint: fault.Hint, Remedy: fault.Remedy}
}

// Prepare turns the content of a picture file into what a character holds. What is
// already prepared comes back unchanged. The name is for messages, and may be empty.
func Prepare(name string, data []byte) (rules.Picture, *rules.Mistake) {
	picture, fault := prepare(data)
	return picture, about(name, fault)
}

func prepare(data []byte) (rules.Picture, *rules.Mistake) {
	if len(data) > MaxFile {
		return "", tooLarge()
	}
	c, mistake := codecOf(data)
	if mistake != nil {
		return "", mistake
	}
	config, err := c.config(bytes.NewReader(data))
	if err != nil || config.Width < 1 || config.Height < 1 {
		return "", c.unreadable()
	}
	if int64(config.Width)*int64(config.Height) > MaxPixels {
		return "", fault(fmt.Sprintf("is %d by %d pixels, but the most is %d megapixels",
			config.Width, config.Height, MaxPixels/1_000_000), smallerCopy)
	}
	defer reserve(memoryFor(data, config))()
	decoded, err := c.decode(bytes.NewReader(data))
	if err != nil {
		return "", c.unreadable()
	}
	if !isPrepared(data, decoded) {
		data = encode(reduce(&greyReader{Image: decoded, videoRange: c.name == "WebP"}, orientationIn(c.exif(data))))
	}
	return rules.NewPicture(data), nil
}

const smallerCopy = "use a smaller copy: a few hundred pixels across is enough"

func tooLarge() *rules.Mistake {
	return fault(fmt.Sprintf("is over %d MiB, the most for a picture", MaxFile>>20), smallerCopy)
}

func (c codec) unreadable() *rules.Mistake {
	return fault("is a "+c.name+" that is damaged, cut short or of a kind that cannot be read",
		"open it in a picture viewer, save a copy as a still JPEG or PNG, and use that")
}

// memoryBudget is the bytes that all decoders may take at once. A picture that needs more is decoded alone.
const memoryBudget = 96 << 20

var memory = semaphore.NewWeighted(memoryBudget)

// reserve waits until a decoder may take so many bytes.
func reserve(size int64) (release func()) {
	size = min(size, memoryBudget)
	_ = memory.Acquire(context.Background(), size) // fails only if the context ends
	return func() {
		if size > memoryBudget/2 {
			runtime.GC() // or the next large picture would be decoded beside this one's remains
		}
		memory.Release(size)
	}
}

// memoryFor is about the most that decoding takes, in bytes.
func memoryFor(data []byte, config image.Config) int64 {
	perPixel := int64(8) // four channels of 16 bits, or a lossless WebP's two copies
	if hasAt(data, 0, jpegMark) {
		perPixel = 3
		if isProgressive(data) {
			perPixel = 15 // its coefficients are all held until the last scan
		}
	}
	return perPixel * int64(config.Width) * int64(config.Height)
}
