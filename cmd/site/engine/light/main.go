//go:build js && wasm

// Light is the engine that every visit loads. It leaves out the workbook and PDF
// libraries and the East Asian encodings, which are nearly as large as all the rest.
package main

import (
	"context"
	"sync/atomic"

	"eidolon/cmd/site/engine"
	"eidolon/internal/editor"
	"eidolon/internal/format"
	"eidolon/internal/format/plain"
	"eidolon/rules"
)

func main() { engine.Serve(answer) }

// answer gives up on any request that reaches something that is left out.
func answer(ctx context.Context, request editor.Request) (editor.Answer, error) {
	var needsFull atomic.Bool
	read := func(string, []byte, format.Options) format.Result {
		needsFull.Store(true)
		return format.Result{}
	}
	write := func([]*rules.Entry) []byte {
		needsFull.Store(true)
		return nil
	}
	standIns := format.Formats{{Matches: format.IsPDF, Read: read}, {Matches: format.IsWorkbook, Read: read}}
	e := editor.Editor{
		Fonts: engine.Fonts, WriteWorkbook: write,
		Formats: append(standIns, plain.Formats...),
	}
	result, err := e.Answer(ctx, request)
	if needsFull.Load() {
		return editor.Answer{}, engine.ErrNeedsFull
	}
	return result, err
}
