// Package editor is the page on which characters are made, and the answers to its
// requests. The page holds the work and knows no rule; this package knows the rules
// and holds nothing. It has no tie to a socket or a file: see package server.
package editor

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"golang.org/x/text/encoding"

	"eidolon/fonts"
	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/internal/portrait"
	"eidolon/rules"
)

// An Editor answers the page's requests. It may do so from many goroutines.
type Editor struct {
	Fonts   *fonts.Library
	Formats format.Formats // those that files can be opened from; the samples need YAML
	// WriteWorkbook writes an Excel roster. It is nil in a program that does not link that format.
	WriteWorkbook func([]*rules.Decoded) []byte
	// ZipKit is the function of that name. It is nil in a program that does not link the kit.
	ZipKit func(context.Context, pipeline.PrintOptions, []pipeline.Table) ([]byte, error)
	// Encoding finds an encoding by its name in HTML. All their tables together are half a megabyte.
	Encoding func(name string) (encoding.Encoding, error)
	Choices  Choices // what the page starts with
}

// A Request is one call from the page's api.js.
type Request struct {
	Name    string
	Options map[string]string
	Body    []byte // JSON
	Files   []File
	// Pictures, if not nil, has the files beside the one that is opened.
	Pictures *portrait.Folder
	// Progress, if not nil, is called from any goroutine as a long job goes on.
	Progress func(done, total int)
}

// A File is one that the user opened.
type File struct {
	Name string
	Data []byte
}

// An Answer is what a request or a path gives.
type Answer struct {
	Type     string // a media type
	FileName string // if it is a download
	Data     []byte
}

// A call is a request with the editor that answers it.
type call struct {
	*Editor
	Request
}

// Answer answers a request. An error says why not, in words for the user.
func (e *Editor) Answer(ctx context.Context, r Request) (Answer, error) {
	c := call{e, r}
	switch r.Name {
	case "setup":
		return c.setup(ctx)
	case "sample":
		return c.sample(ctx)
	case "open":
		return c.open(ctx)
	case "open-link":
		return c.openLink(ctx)
	case "link":
		return c.share(ctx)
	case "portrait":
		return c.preparePortrait()
	case "invent":
		return c.inventOne(ctx)
	case "invent-seats":
		return c.inventForSeats(ctx)
	case "preview":
		return c.preview(ctx)
	case "changes":
		return c.listChanges(ctx)
	case "change":
		return c.tryChange(ctx)
	case "yaml":
		return c.downloadYAML(ctx)
	case "pdf":
		return c.downloadPDF(ctx)
	case "pack":
		return c.downloadPack(ctx)
	case "kit":
		return c.downloadKit(ctx)
	case "cast":
		return c.list(ctx)
	case "meanings":
		return listMeanings()
	case "roster":
		return c.downloadCast(ctx)
	case "blank-pages":
		return c.countBlanks()
	case "blank":
		return c.downloadBlanks()
	case "guide":
		return c.downloadGuide()
	}
	return Answer{}, fmt.Errorf("there is no request %s", rules.Quote(r.Name))
}

// JSON is a value as an answer.
func JSON(value any) (Answer, error) {
	var data bytes.Buffer
	out := json.NewEncoder(&data)
	out.SetEscapeHTML(false)
	err := out.Encode(value)
	return Answer{Type: "application/json", Data: data.Bytes()}, err
}
