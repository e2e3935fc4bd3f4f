package form

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"time"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"

	"eidolon/internal/format"
)

// Limits that leave room for a form of the most copies, all filled in.
const (
	maxObjects     = 150_000
	maxObjectBytes = 8 << 20
	maxSteps       = 5_800_000 // of the parser: two or three for each value
	maxParsing     = 20 * time.Second
)

// What stops a PDF from being read.
var (
	errCutOff   = errors.New("cut off")
	errLocked   = errors.New("locked")
	errTooLarge = errors.New("too large")
	errDamaged  = errors.New("damaged")
)

// A stepLimit is a context that ends after so many calls of Err. pdfcpu calls it for
// each value that it parses, so this limits its memory, as its settings cannot.
type stepLimit struct {
	context.Context
	left int
}

func (s *stepLimit) Err() error {
	s.left--
	if s.left < 0 {
		return errTooLarge
	}
	return s.Context.Err()
}

// A timedReader stops pdfcpu's repair of a damaged file, which never looks at
// the context.
type timedReader struct {
	io.ReadSeeker
	ctx context.Context
}

func (r timedReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.ReadSeeker.Read(p)
}

// parsePDF gives the contents of any PDF.
func parsePDF(data []byte) (doc contents, err error) {
	if len(data) > format.MaxFile {
		return doc, errTooLarge
	}
	data, whole := trimAfterEnd(data)
	switch {
	case !whole:
		return doc, errCutOff // what is left may read as an earlier, emptier save
	case bytes.Count(data, []byte(" obj")) > maxObjects || unpackedSize(data) > format.MaxFile:
		return doc, errTooLarge
	}
	ctx, cancel := context.WithTimeout(context.Background(), maxParsing)
	defer cancel()
	p := &parsedPDF{steps: &stepLimit{ctx, maxSteps}}
	defer func() {
		panicked := recover() != nil
		switch {
		case p.steps.Err() != nil || errors.Is(err, filter.ErrDecodeLimitExceeded):
			err = errTooLarge
		case errors.Is(err, pdfcpu.ErrWrongPassword):
			err = errLocked
		case panicked:
			err = errDamaged
		}
	}()
	settings := model.NewStatelessConfiguration() // any other writes to the user's home
	limits := &settings.Limits
	limits.MaxDecodeBytes = format.MaxFile
	limits.MaxObjectBytes, limits.MaxObjectStreamFirst = maxObjectBytes, maxObjectBytes
	limits.MaxObjectCount, limits.MaxXRefEntries, limits.MaxObjectStreamCount = maxObjects, maxObjects, maxObjects
	p.Context, err = pdfcpu.Read(p.steps, timedReader{bytes.NewReader(data), ctx}, settings)
	if err != nil {
		return doc, err
	}
	doc = p.contents()
	return doc, p.err
}

// trimAfterEnd drops what mail and web servers add after a PDF's last line. The
// file is not whole if it has no such line, or if a later save starts there.
func trimAfterEnd(data []byte) (trimmed []byte, whole bool) {
	const end = "%%EOF"
	i := bytes.LastIndex(data, []byte(end))
	if i < 0 {
		return data, false
	}
	rest := bytes.Trim(data[i+len(end):], " \t\r\n\f\x00\x1A")
	if len(rest) == 0 {
		return data, true
	}
	startsObject := len(bytes.TrimLeft(rest, "0123456789 ob")) == 0
	laterSave := startsObject || bytes.Contains(rest, []byte(" 0 obj")) || bytes.Contains(rest, []byte("endobj"))
	return data[:i+len(end)], !laterSave
}

// unpackedSize adds up the compressed streams without keeping them, and stops
// once it is past the limit.
func unpackedSize(data []byte) int64 {
	var in inflater
	for in.size <= format.MaxFile {
		_, after, found := bytes.Cut(data, []byte("stream"))
		if !found {
			break
		}
		stream := bytes.NewReader(bytes.TrimLeft(after, " \r\n"))
		in.measure(stream, 0)
		data = data[len(data)-stream.Len():]
	}
	return in.size
}

// An inflater measures zlib data, and zlib data inside that.
type inflater struct {
	size   int64
	layers [3]struct {
		zlib io.ReadCloser
		out  *bufio.Reader
	}
}

func (in *inflater) measure(from interface {
	io.Reader
	io.ByteScanner
}, depth int) {
	const deflate = 8 // the method, in the low half of zlib's first byte
	first, err := from.ReadByte()
	if err != nil || from.UnreadByte() != nil || first&15 != deflate || depth == len(in.layers) {
		return
	}
	layer := &in.layers[depth]
	if layer.zlib == nil {
		z, err := zlib.NewReader(from)
		if err != nil {
			return
		}
		layer.zlib, layer.out = z, bufio.NewReader(z)
	} else if layer.zlib.(zlib.Resetter).Reset(from, nil) != nil {
		return
	}
	layer.out.Reset(layer.zlib)
	in.measure(layer.out, depth+1)
	n, _ := layer.out.Discard(int(format.MaxFile + 1 - min(in.size, format.MaxFile)))
	in.size += int64(n)
}
