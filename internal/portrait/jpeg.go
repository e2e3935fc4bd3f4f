package portrait

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"iter"
)

// maxPrepared is the most bytes in a prepared JPEG. Its data URI then fits the 32,767
// characters of a spreadsheet's cell.
const maxPrepared = 24_000

// encode uses the best quality that fits. Even pure noise fits at the lowest.
func encode(grey *image.Gray) []byte {
	var b bytes.Buffer
	for _, quality := range [...]int{88, 80, 70, 55, 40, 25, 10, 1} {
		b.Reset()
		_ = jpeg.Encode(&b, grey, &jpeg.Options{Quality: quality}) // a buffer cannot fail
		if b.Len() <= maxPrepared {
			break
		}
	}
	return b.Bytes()
}

// The markers of a JPEG's segments.
const (
	baselineFrame    = 0xC0
	progressiveFrame = 0xC2
	huffmanTables    = 0xC4
	startOfScan      = 0xDA
	quantTables      = 0xDB
	app1             = 0xE1
)

// segments yields the marker and content of each of a JPEG's segments, up to its first scan.
func segments(data []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		for rest := data[len(jpegMark):]; len(rest) >= 4; {
			if rest[0] != 0xFF || rest[1] == 0xFF { // padding
				rest = rest[1:]
				continue
			}
			end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
			if end < 4 || end > len(rest) || !yield(rest[1], rest[4:end]) || rest[1] == startOfScan {
				return
			}
			rest = rest[end:]
		}
	}
}

func isProgressive(data []byte) bool {
	for marker := range segments(data) {
		if marker == progressiveFrame {
			return true
		}
	}
	return false
}

// isPrepared reports whether a file is such as encode writes: of that size, and with
// no segment or trailer that could hold metadata. Encoding it again would blur it.
func isPrepared(data []byte, decoded image.Image) bool {
	grey, ok := decoded.(*image.Gray)
	if !ok || grey.Rect != image.Rect(0, 0, Width, Height) || len(data) > maxPrepared || !hasAt(data, 0, jpegMark) {
		return false
	}
	var markers []byte
	header := len(jpegMark)
	for marker, content := range segments(data) {
		markers, header = append(markers, marker), header+4+len(content)
	}
	// Within a scan, 0xFF is followed by 0 unless it starts a marker.
	scan, ended := bytes.CutSuffix(data[header:], []byte("\xFF\xD9"))
	return bytes.Equal(markers, []byte{quantTables, baselineFrame, huffmanTables, startOfScan}) &&
		ended && bytes.Count(scan, []byte{0xFF}) == bytes.Count(scan, []byte{0xFF, 0})
}
