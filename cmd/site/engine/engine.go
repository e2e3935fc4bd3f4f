//go:build js && wasm

// Package engine answers the page's requests inside a browser's worker, as package
// server does over HTTP. Its other half is web/worker.js.
package engine

import (
	"context"
	"errors"
	"runtime/debug"
	"syscall/js"

	"eidolon/fonts"
	"eidolon/internal/editor"
)

// ErrNeedsFull has the page send a request again, to the full engine.
var ErrNeedsFull = errors.New("this needs something that the light engine does not link")

// An Answerer is editor.Editor.Answer.
type Answerer func(context.Context, editor.Request) (editor.Answer, error)

// host is what worker.js offers.
var host = js.Global().Get("host")

// Fonts has the page fetch each font when a text first needs it.
var Fonts = fonts.NewLibrary(readFont)

// Serve answers requests for ever.
func Serve(answer Answerer) {
	// The collector shares the one thread, so it runs seldom until memory is large for a phone.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(200 << 20)
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback must not block, and a request may wait for a font.
		go respond(answer, args[0], args[1], args[2])
		return nil
	}))
	select {}
}

func respond(answer Answerer, message, progress, reply js.Value) {
	request := requestOf(message)
	request.Progress = func(done, total int) { progress.Invoke(done, total) }
	result, err := answer(context.Background(), request)
	if failed, ok := errors.AsType[*fonts.LoadError](err); ok {
		err = failed.Err // the page's own words, without the font's path
	}
	if err != nil {
		reply.Invoke(map[string]any{"error": err.Error(), "needsFull": errors.Is(err, ErrNeedsFull)})
		return
	}
	data := js.Global().Get("Uint8Array").New(len(result.Data))
	js.CopyBytesToJS(data, result.Data)
	reply.Invoke(map[string]any{"type": result.Type, "fileName": result.FileName, "data": data})
}

func requestOf(message js.Value) editor.Request {
	request := editor.Request{
		Name: message.Get("name").String(), Options: map[string]string{}, Body: bytesOf(message.Get("body")),
	}
	options, files := message.Get("options"), message.Get("files")
	for i := range options.Length() {
		pair := options.Index(i)
		request.Options[pair.Index(0).String()] = pair.Index(1).String()
	}
	for i := range files.Length() {
		file := files.Index(i)
		request.Files = append(request.Files, editor.File{Name: file.Get("name").String(), Data: bytesOf(file.Get("data"))})
	}
	return request
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func readFont(path string) ([]byte, error) {
	replies := make(chan js.Value, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		replies <- args[0]
		return nil
	})
	defer receive.Release()
	host.Call("readFont", path, receive)
	reply := <-replies
	if reply.Type() == js.TypeString {
		return nil, errors.New(reply.String())
	}
	return bytesOf(reply), nil
}
