package read

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"time"
	"unicode/utf8"

	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits that leave room for a form of the most copies, all filled in.
const (
	maxObjects     = 500_000
	maxObjectBytes = 8 << 20
	maxSteps       = 7_000_000 // of the parser: two or three for each value
	maxParsing     = 30 * time.Second
)

// What stops a PDF from being read.
var (
	errCutOff   = errors.New("cut off")
	errLocked   = errors.New("locked")
	errTooLarge = errors.New("too large")
	errUnsound  = errors.New("not a sound PDF")
)

// A pdf is a parsed file. Its methods give nothing for an object of the wrong
// type, and set err for one that is damaged.
type pdf struct {
	*model.Context
	steps    *steps
	unpacked int // bytes of the objects taken from object streams
	err      error
}

// A steps is a context that ends after so many looks at it. pdfcpu looks at
// each value that it parses, so this limits its memory, as its settings cannot.
type steps struct {
	context.Context
	left int
}

func (s *steps) Err() error {
	if s.left--; s.left < 0 {
		return errTooLarge
	}
	return s.Context.Err()
}

// parsePDF gives the fields, comments and title of any PDF.
func parsePDF(data []byte) (doc contents, err error) {
	switch {
	case len(data) > MaxFile:
		return doc, errTooLarge
	case !bytes.HasSuffix(bytes.TrimRight(data, " \t\r\n\f\x00\x1A"), []byte("%%EOF")):
		return doc, errCutOff // what is left may read as an earlier, emptier save
	case unpackedSize(data) > MaxFile:
		return doc, errTooLarge
	}
	ctx, cancel := context.WithTimeout(context.Background(), maxParsing)
	defer cancel()
	p := &pdf{steps: &steps{ctx, maxSteps}}
	defer func() {
		switch panicked := recover() != nil; {
		case p.steps.Err() != nil || errors.Is(err, filter.ErrDecodeLimitExceeded):
			err = errTooLarge
		case errors.Is(err, pdfcpu.ErrWrongPassword):
			err = errLocked
		case panicked:
			err = errUnsound
		}
	}()
	settings := model.NewStatelessConfiguration() // any other writes to the user's home
	limits := &settings.Limits
	limits.MaxObjectBytes, limits.MaxDecodeBytes, limits.MaxObjectStreamFirst = maxObjectBytes, MaxFile, maxObjectBytes
	limits.MaxObjectCount, limits.MaxXRefEntries, limits.MaxObjectStreamCount = maxObjects, maxObjects, maxObjects
	if p.Context, err = pdfcpu.Read(p.steps, bytes.NewReader(data), settings); err != nil {
		return doc, err
	}
	doc = p.contents()
	return doc, p.err
}

// unpackedSize adds up the compressed streams without keeping them, and stops
// once it is past the limit.
func unpackedSize(data []byte) int64 {
	var in inflater
	for in.size <= MaxFile {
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
	if first, err := from.ReadByte(); err != nil || from.UnreadByte() != nil || first&15 != deflate || depth == len(in.layers) {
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
	n, _ := layer.out.Discard(int(MaxFile + 1 - min(in.size, MaxFile)))
	in.size += int64(n)
}

// object follows a reference.
func (p *pdf) object(o types.Object) types.Object {
	ref, ok := o.(types.IndirectRef)
	if !ok {
		return o
	}
	entry, found := p.FindTableEntryForIndRef(&ref)
	if !found || entry.Free || p.err != nil {
		return nil
	}
	switch o := entry.Object.(type) {
	case types.LazyObjectStreamObject:
		text, _ := o.GetData() // DecodedObject has the same error
		if p.unpacked += len(text); p.unpacked > MaxFile {
			p.err = errTooLarge
			return nil
		}
		entry.Object, p.err = o.DecodedObject(p.steps)
		entry.Offset = nil
	case nil:
		// pdfcpu passes over a damaged object as if it were null, and it may be an answer.
		if entry.Offset != nil && *entry.Offset > 0 {
			_, p.err = pdfcpu.ParseObject(p.steps, p.Context, *entry.Offset, int(ref.ObjectNumber), int(ref.GenerationNumber))
			entry.Offset = nil
		}
	}
	return entry.Object
}

func (p *pdf) dict(o types.Object) types.Dict {
	d, _ := p.object(o).(types.Dict)
	return d
}

func (p *pdf) array(o types.Object) types.Array {
	a, _ := p.object(o).(types.Array)
	return a
}

func (p *pdf) name(o types.Object) string {
	n, _ := p.object(o).(types.Name)
	return string(n)
}

// text is a value in any of the ways that programs store one.
func (p *pdf) text(o types.Object) string {
	var raw []byte
	var err error
	switch o := p.object(o).(type) {
	case types.StringLiteral:
		raw, err = types.Unescape(string(o))
	case types.HexLiteral:
		raw, err = o.Bytes()
	case types.StreamDict:
		err = o.DecodeWithLimit(MaxFile)
		raw = o.Content
	case types.Name:
		if o != "Off" { // a box with no tick
			raw = []byte(o)
		}
	case types.Integer, types.Float, types.Boolean:
		raw = []byte(o.String())
	}
	if p.unpacked += len(raw); p.unpacked > 2*MaxFile { // one text may be the value of many fields
		err = errTooLarge
	}
	if err != nil || p.err != nil {
		p.err = errors.Join(p.err, err)
		return ""
	}
	return decodeText(raw)
}

// decodeText reads a PDF's text. A damaged letter becomes U+FFFD, which the
// decoder reports.
func decodeText(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	// Some programs write UTF-8 with no mark. Real PDFDocEncoding is never valid as that.
	if !utf8.Valid(text) {
		decoded, _ := types.HexLiteralToString(types.NewHexLiteral(text))
		text = []byte(decoded)
	}
	return string(bytes.TrimRight(text, "\x00"))
}
