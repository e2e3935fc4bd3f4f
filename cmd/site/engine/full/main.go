//go:build js && wasm

// Full is the engine with every format. The page fetches it when the light one asks.
package main

import (
	"golang.org/x/text/encoding/htmlindex"

	"eidolon/cmd/site/engine"
	"eidolon/internal/editor"
	"eidolon/internal/format/all"
	"eidolon/internal/format/workbook"
)

func main() {
	e := editor.Editor{
		Fonts: engine.Fonts, Formats: all.Formats, Encoding: htmlindex.Get,
		WriteWorkbook: workbook.Write, ZipKit: editor.ZipKit,
	}
	engine.Serve(e.Answer)
}
