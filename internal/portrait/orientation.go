package portrait

import (
	"bytes"
	"encoding/binary"
)

// This file reads EXIF's one tag that matters here. The libraries for EXIF build
// their tables of tags at start-up, which every run would pay for.

// An orientation says how a stored picture is made upright: mirrored, and then transposed.
type orientation struct{ mirrorX, mirrorY, transpose bool }

// orientations are by EXIF's number.
var orientations = [...]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {transpose: true},
	6: {mirrorY: true, transpose: true},
	7: {mirrorX: true, mirrorY: true, transpose: true},
	8: {mirrorX: true, transpose: true},
}

// exifMark starts a JPEG's EXIF. Some programs write it in a PNG's or WebP's too.
const exifMark = "Exif\x00\x00"

func jpegExif(data []byte) []byte {
	for marker, content := range segments(data) {
		if marker == app1 && hasAt(content, 0, exifMark) {
			return content
		}
	}
	return nil
}

func pngExif(data []byte) []byte {
	const head, checksum = 8, 4
	for rest := data[len(pngMark):]; len(rest) >= head; {
		if hasAt(rest, 4, "eXIf") {
			return rest[head:]
		}
		rest = skip(rest, head+int64(binary.BigEndian.Uint32(rest))+checksum)
	}
	return nil
}

func webpExif(data []byte) []byte {
	const fileHead, head = 12, 8
	for rest := data[fileHead:]; len(rest) >= head; {
		if hasAt(rest, 0, "EXIF") {
			return rest[head:]
		}
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = skip(rest, head+size+size%2)
	}
	return nil
}

func skip(data []byte, n int64) []byte { return data[min(n, int64(len(data))):] }

// orientationIn looks through EXIF's first directory. As in a viewer, a picture
// whose EXIF is damaged is taken as it is stored.
func orientationIn(exif []byte) orientation {
	const entrySize, orientationTag = 12, 0x0112
	tiff := bytes.TrimPrefix(exif, []byte(exifMark))
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if hasAt(tiff, 0, "II") {
		order = binary.LittleEndian
	}
	directory := skip(tiff, int64(order.Uint32(tiff[4:])))
	entries := skip(directory, 2)
	for i := 0; len(entries) >= entrySize && i < int(order.Uint16(directory)); i++ {
		if n := int(order.Uint16(entries[8:])); order.Uint16(entries) == orientationTag && n < len(orientations) {
			return orientations[n]
		}
		entries = entries[entrySize:]
	}
	return orientation{}
}
