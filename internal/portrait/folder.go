package portrait

import (
	"encoding/base64"
	"net/url"
	"path"
	"strings"
	"sync"

	"eidolon/rules"
)

// A Folder is where one input's pictures are found. It prepares each once, and
// may be used from many goroutines. A nil Folder has no files.
type Folder struct {
	read     ReadFunc
	prepared sync.Map // of func() (rules.Picture, *rules.Mistake), by name
}

// A ReadFunc gets a file by a clean name with forward slashes, which may lead out of the folder.
// A mistake's message follows the picture's name, as in "cannot be found".
type ReadFunc func(name string) ([]byte, *rules.Mistake)

// NewFolder is a folder whose files come from read.
func NewFolder(read ReadFunc) *Folder { return &Folder{read: read} }

// reading bounds the files that are in memory at once, however many cores there are.
var reading = make(chan struct{}, 4)

// Prepare prepares the picture that a character names or holds. It is a rules.Options.Prepare.
func (f *Folder) Prepare(text string) (rules.Picture, *rules.Mistake) {
	switch {
	case rules.IsDataURI(text):
		data, ok := decodeDataURI(text)
		if !ok {
			return "", about("", fault("has a data URI that is damaged or cut short",
				"copy the whole of it again, or name the picture's file"))
		}
		return Prepare("", data)
	case strings.Contains(text, "://") && !strings.HasPrefix(text, "file:") ||
		strings.HasPrefix(text, "www."):
		return "", about(text, fault("is a web address, and nothing is ever fetched",
			"download the picture into the same folder, and give its file's name"))
	case f == nil:
		return "", about(text, NotSupplied())
	}
	name := strings.Trim(text, `"“”`) // from "Copy as path", or a word processor
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	once, _ := f.prepared.LoadOrStore(name, sync.OnceValues(func() (rules.Picture, *rules.Mistake) {
		reading <- struct{}{}
		defer func() { <-reading }()
		data, mistake := f.read(name)
		if mistake != nil {
			return "", mistake
		}
		return prepare(data)
	}))
	picture, mistake := once.(func() (rules.Picture, *rules.Mistake))()
	return picture, about(text, mistake)
}

// NotSupplied is a ReadFunc's mistake for a file that was not sent with the character.
func NotSupplied() *rules.Mistake {
	return &rules.Mistake{Message: "is a file that did not come with this character", Remedy: rules.SupplyPicture}
}

// decodeDataURI takes base64 that was wrapped over lines, or has no padding.
func decodeDataURI(uri string) (data []byte, ok bool) {
	head, body, ok := strings.Cut(uri, ",")
	body, err := url.PathUnescape(body)
	if !ok || err != nil {
		return nil, false
	}
	if !strings.HasSuffix(strings.ToLower(head), ";base64") {
		return []byte(body), true
	}
	data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(body), ""), "="))
	return data, err == nil
}
