// Package editor serves the page on which a character is made, with its sheet
// beside the form. The page holds the work and knows no rule; the server knows
// the rules and holds nothing. It writes no file, and reads only the followed one.
package editor

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"path"
	"time"

	"eidolon/fonts"
	"eidolon/samples"
)

//go:embed page
var pageFiles embed.FS

// Config is how the editor starts.
type Config struct {
	Choices  Choices
	File     string // the path of a file to follow, or empty
	Encoding string // of that file, if it is not UTF-8
}

// Time limits. A request has time for the largest pack.
const (
	headerTime  = 5 * time.Second
	uploadTime  = 30 * time.Second
	requestTime = 2 * time.Minute
)

// Serve answers on the listener until the context ends.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	server := &http.Server{
		Handler: handler(config), MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: headerTime, ReadTimeout: uploadTime, WriteTimeout: requestTime, IdleTimeout: requestTime,
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func handler(config Config) http.Handler {
	file, oneAtATime := &followed{path: config.File, encoding: config.Encoding}, queue()
	mux := http.NewServeMux()
	for pattern, answer := range map[string]endpoint{
		"GET /{$}":              pageFile,
		"GET /{name}":           pageFile,
		"GET /fonts/{name}":     font,
		"GET /samples/{name}":   sample,
		"GET /api/setup":        config.setup,
		"GET /api/file":         file.status,
		"GET /api/file/content": file.content,
		"POST /api/preview":     preview,
		"POST /api/yaml":        downloadYAML,
		"POST /api/pdf":         downloadPDF,
		"POST /api/blank":       oneAtATime(downloadBlanks),
		"POST /api/open":        oneAtATime(open),
		"POST /api/pack":        oneAtATime(downloadPack),
	} {
		mux.Handle(pattern, answer)
	}
	return guard(mux)
}

// An endpoint answers a request, or returns why not, in words for the player.
type endpoint func(w http.ResponseWriter, r *http.Request) error

// A refusal is an error with its HTTP status.
type refusal struct {
	status  int
	message string
}

func (r refusal) Error() string { return r.message }

func badRequest(format string, args ...any) error {
	return refusal{http.StatusBadRequest, fmt.Sprintf(format, args...)}
}

var errNotFound = refusal{http.StatusNotFound, "there is no such page"}

func (answer endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := answer(w, r)
	if err == nil {
		return
	}
	why := refusal{http.StatusInternalServerError, err.Error()}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		why = refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("this is over %d MiB, the most that the editor takes", tooLarge.Limit>>20)}
	} else {
		errors.As(err, &why)
	}
	http.Error(w, why.message, why.status)
}

func send(w http.ResponseWriter, contentType string, data []byte) error {
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(data) // if the page has gone, there is nobody to tell
	return nil
}

func sendJSON(w http.ResponseWriter, value any) error {
	w.Header().Set("Content-Type", "application/json")
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(value)
}

// pageFile names each type itself, since Windows may have scripts registered as plain text.
func pageFile(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(r.PathValue("name"), "index.html")
	data, err := pageFiles.ReadFile("page/" + name)
	if err != nil {
		return errNotFound
	}
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	return send(w, types[path.Ext(name)]+"; charset=utf-8", data)
}

func font(w http.ResponseWriter, r *http.Request) error {
	for _, face := range fonts.Faces {
		if face.Name()+".ttf" == r.PathValue("name") {
			return send(w, "font/ttf", face.TTF())
		}
	}
	return errNotFound
}

func sample(w http.ResponseWriter, r *http.Request) error {
	data := samples.Read(r.PathValue("name"))
	if data == nil {
		return errNotFound
	}
	return send(w, "application/yaml", data)
}
