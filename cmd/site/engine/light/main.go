//go:build js && wasm

// Light is the engine that every visit loads. It leaves out the workbook and PDF
// libraries and the East Asian encodings, which are nearly as large as all the rest,
// and the kit, which only an organiser needs.
package main

import (
	"context"
	"sync/atomic"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"eidolon/cmd/site/engine"
	"eidolon/internal/editor"
	"eidolon/internal/format"
	"eidolon/internal/format/plain"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// encodings are those that the page offers whose tables are small.
var encodings = map[string]encoding.Encoding{
	"windows-874": charmap.Windows874, "windows-1250": charmap.Windows1250, "windows-1251": charmap.Windows1251,
	"windows-1252": charmap.Windows1252, "windows-1253": charmap.Windows1253, "windows-1254": charmap.Windows1254,
	"windows-1255": charmap.Windows1255, "windows-1256": charmap.Windows1256, "windows-1257": charmap.Windows1257,
	"macintosh": charmap.Macintosh,
}

func main() { engine.Serve(answer) }

// answer gives up on any request that reaches something that is left out.
func answer(ctx context.Context, request editor.Request) (editor.Answer, error) {
	var needsFull atomic.Bool
	read := func(string, []byte, format.Options) format.Result {
		needsFull.Store(true)
		return format.Result{}
	}
	write := func([]*rules.Decoded) []byte {
		needsFull.Store(true)
		return nil
	}
	encodingNamed := func(name string) (encoding.Encoding, error) {
		if found, ok := encodings[name]; ok {
			return found, nil
		}
		needsFull.Store(true)
		return nil, engine.ErrNeedsFull
	}
	zipKit := func(context.Context, pipeline.PrintOptions, []pipeline.Table) ([]byte, error) {
		return nil, engine.ErrNeedsFull
	}
	standIns := format.Formats{{Matches: format.IsPDF, Read: read}, {Matches: format.IsWorkbook, Read: read}}
	e := editor.Editor{
		Fonts: engine.Fonts, WriteWorkbook: write, Encoding: encodingNamed, ZipKit: zipKit,
		Formats: append(standIns, plain.Formats...),
	}
	result, err := e.Answer(ctx, request)
	if needsFull.Load() {
		return editor.Answer{}, engine.ErrNeedsFull
	}
	return result, err
}
