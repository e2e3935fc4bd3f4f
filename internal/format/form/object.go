package form

import (
	"bytes"
	"cmp"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"eidolon/internal/format"
)

// A parsedPDF gives a file's objects. Its methods give nothing for an object of the wrong
// type, and set err for one that is damaged.
type parsedPDF struct {
	*model.Context
	steps    *stepLimit
	unpacked int // bytes of the objects and texts that have been looked at
	err      error
}

// object follows a reference.
func (p *parsedPDF) object(o types.Object) types.Object {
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
		p.unpacked += len(text)
		if p.unpacked > format.MaxFile {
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

func (p *parsedPDF) dict(o types.Object) types.Dict {
	d, _ := p.object(o).(types.Dict)
	return d
}

func (p *parsedPDF) array(o types.Object) types.Array {
	a, _ := p.object(o).(types.Array)
	return a
}

func (p *parsedPDF) name(o types.Object) string {
	n, _ := p.object(o).(types.Name)
	return string(n)
}

// text is a value in any of the ways that programs store one.
func (p *parsedPDF) text(o types.Object) string { return decodeText(p.bytes(o)) }

// bytes is a value or a stream's content, unescaped and unpacked.
func (p *parsedPDF) bytes(o types.Object) []byte {
	var raw []byte
	var err error
	switch o := p.object(o).(type) {
	case types.StringLiteral:
		raw, err = types.Unescape(string(o))
	case types.HexLiteral:
		raw, err = o.Bytes()
	case types.StreamDict:
		err = o.DecodeWithLimit(format.MaxFile)
		raw = o.Content
	case types.Name:
		if o != "Off" { // a box with no tick
			raw = []byte(o)
		}
	case types.Integer, types.Float, types.Boolean:
		raw = []byte(o.String())
	}
	p.unpacked += len(raw)
	if p.unpacked > format.MaxFile { // one text may be the value of many fields
		err = errTooLarge
	}
	if err != nil || p.err != nil {
		p.err = cmp.Or(p.err, err)
		return nil
	}
	return raw
}

// decodeText reads a PDF's text. A damaged letter becomes U+FFFD, which the
// decoder reports.
func decodeText(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if bytes.Equal(text, raw) { // with no byte-order mark, it is PDFDocEncoding
		decoded, _ := types.HexLiteralToString(types.NewHexLiteral(bytes.TrimRight(raw, "\x00")))
		return decoded
	}
	return string(bytes.TrimRight(text, "\x00"))
}
