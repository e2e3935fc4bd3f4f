// Package server carries the editor's page and requests over HTTP, for "eidolon
// serve". It writes no file, and reads only the followed one.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"time"

	"eidolon/fonts/fontfiles"
	"eidolon/internal/editor"
	"eidolon/internal/format"
	"eidolon/rules"
)

// Config is how the server starts.
type Config struct {
	Editor   *editor.Editor
	File     string // the path of a file to follow, or empty
	Encoding string // of that file, if it is not UTF-8
	// Key is the secret that a page must have to read the file.
	Key string
	// Ticket is a secret that can be traded for the Key once. It is for the address
	// that a browser is started with, which other accounts can see in a list of processes.
	Ticket string
}

// Time limits. A request has time for the largest pack.
const (
	headerTime  = 5 * time.Second
	uploadTime  = 30 * time.Second
	requestTime = 2 * time.Minute
)

// maxUpload leaves room for the headings between the files.
const maxUpload = format.MaxFile + 512<<10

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
	file := &followed{path: config.File, encoding: config.Encoding, key: config.Key, ticket: config.Ticket}
	assets := editor.Assets(fontfiles.FS)
	mux := http.NewServeMux()
	mux.Handle("GET /{path...}", endpoint(func(r *http.Request) (editor.Answer, error) {
		if asset, ok := assets[cmp.Or(r.PathValue("path"), "index.html")]; ok {
			return asset, nil
		}
		return editor.Answer{}, errNotFound
	}))
	mux.Handle("POST /api/file", endpoint(file.status))
	mux.Handle("POST /api/file-content", endpoint(file.content))
	mux.Handle("POST /api/{name}", queue(func(r *http.Request) (editor.Answer, error) {
		request, err := readRequest(r)
		if err != nil {
			return editor.Answer{}, err
		}
		request.Pictures = file.picturesFor(request.Files)
		return config.Editor.Answer(r.Context(), request)
	}))
	return guard(http.MaxBytesHandler(mux, maxUpload))
}

// readRequest takes the options from the query, and files or else JSON from the body.
func readRequest(r *http.Request) (request editor.Request, err error) {
	request = editor.Request{Name: r.PathValue("name"), Options: map[string]string{}}
	for name, values := range r.URL.Query() {
		request.Options[name] = values[0]
	}
	// ParseMultipartForm would write large files to disk.
	parts, err := r.MultipartReader()
	if err != nil {
		request.Body, err = io.ReadAll(r.Body)
		return request, err
	}
	for len(request.Files) <= rules.MaxCharacters {
		part, err := parts.NextRawPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is an upload that broke off
			return request, nil
		}
		var data []byte
		if err == nil {
			data, err = io.ReadAll(part)
		}
		if err != nil {
			return request, fmt.Errorf("the files did not arrive whole: %w", err)
		}
		request.Files = append(request.Files, editor.File{Name: cmp.Or(part.FileName(), "file"), Data: data})
	}
	return request, fmt.Errorf("there are more than %d files, the most that the editor takes", rules.MaxCharacters)
}

// An endpoint answers a request, or returns why not, in words for the user.
type endpoint func(r *http.Request) (editor.Answer, error)

// A statusError is an error with its HTTP status. Any other is a bad request.
type statusError struct {
	status  int
	message string
}

func (e statusError) Error() string { return e.message }

var errNotFound = statusError{http.StatusNotFound, "there is no such page"}

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, err := e(r)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		message := fmt.Sprintf("this is over %d MiB, the most that the editor takes", tooLarge.Limit>>20)
		err = statusError{http.StatusRequestEntityTooLarge, message}
	}
	if err != nil {
		why := statusError{http.StatusBadRequest, err.Error()}
		errors.As(err, &why)
		http.Error(w, why.message, why.status)
		return
	}
	if answer.FileName != "" {
		disposition := mime.FormatMediaType("attachment", map[string]string{"filename": answer.FileName})
		w.Header().Set("Content-Disposition", disposition)
	}
	w.Header().Set("Content-Type", answer.Type)
	_, _ = w.Write(answer.Data) // if the page has gone, there is nobody to tell
}
