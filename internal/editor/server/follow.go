package server

import (
	"bytes"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"eidolon/internal/editor"
	"eidolon/internal/format"
	"eidolon/internal/portrait"
)

// clockTick is the coarsest step in which a file system notes a change.
const clockTick = 2 * time.Second

// A followed is the file that the page keeps asking after. It is found by its
// path each time, so it does not matter how an editor saves it.
type followed struct {
	path, encoding string
	key, ticket    string
	ticketUsed     atomic.Bool

	mutex   sync.Mutex
	settled os.FileInfo // as it was when last read, unless it had only just changed
	data    []byte
	version string
}

func (f *followed) read() (data []byte, version string, err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	info, err := os.Stat(f.path)
	switch {
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular():
		return nil, "", errors.New("it is not a file")
	case info.Size() > format.MaxFile:
		return nil, "", fmt.Errorf("it is over %d MiB", format.MaxFile>>20)
	case f.settled != nil && unchanged(f.settled, info):
		return f.data, f.version, nil
	}
	f.settled = nil
	if time.Since(info.ModTime()).Abs() <= clockTick {
		info = nil
	}
	file, err := os.Open(f.path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	data, err = io.ReadAll(io.LimitReader(file, format.MaxFile+1))
	if err != nil {
		return nil, "", err
	}
	f.settled, f.data, f.version = info, data, fmt.Sprintf("%.12x", sha256.Sum256(data))
	return f.data, f.version, nil
}

func unchanged(was, is os.FileInfo) bool {
	return os.SameFile(was, is) && was.Size() == is.Size() && was.ModTime().Equal(is.ModTime())
}

func hasSecret(r *http.Request, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(r.URL.Query().Get("key")), []byte(secret)) == 1
}

// A fileStatus is empty if no file is followed.
type fileStatus struct {
	ID       string `json:"id"` // tells it from another of its name, without giving away its folder
	Name     string `json:"name"`
	Encoding string `json:"encoding"`
	Version  string `json:"version"` // changes with its content
	Trouble  string `json:"trouble"` // why it cannot be read just now
	Key      string `json:"key"`
	Locked   bool   `json:"locked"` // the request lacks the key, so it is told nothing more
}

func (f *followed) status(r *http.Request) (editor.Answer, error) {
	if f.path == "" {
		return editor.JSON(fileStatus{})
	}
	if !hasSecret(r, f.key) {
		traded := hasSecret(r, f.ticket) && f.ticketUsed.CompareAndSwap(false, true)
		if !traded {
			return editor.JSON(fileStatus{Locked: true})
		}
	}
	_, version, err := f.read()
	status := fileStatus{
		ID: fmt.Sprintf("%.12x", sha256.Sum256([]byte(f.path))), Name: filepath.Base(f.path),
		Encoding: f.encoding, Version: version, Key: f.key,
	}
	if err != nil {
		status.Trouble = f.trouble(err).Error()
	}
	return editor.JSON(status)
}

func (f *followed) content(r *http.Request) (editor.Answer, error) {
	if f.path == "" {
		return editor.Answer{}, errNotFound
	}
	if !hasSecret(r, f.key) {
		return editor.Answer{}, statusError{http.StatusForbidden, "open the address that “eidolon serve” printed"}
	}
	data, _, err := f.read()
	if err != nil {
		return editor.Answer{}, f.trouble(err)
	}
	return editor.Answer{Type: "application/octet-stream", Data: data}, nil
}

// picturesFor is the file's folder if the page has sent back the file as it is, and nil for any other upload.
func (f *followed) picturesFor(files []editor.File) *portrait.Folder {
	if f.path == "" || len(files) != 1 || files[0].Name != filepath.Base(f.path) {
		return nil
	}
	if data, _, err := f.read(); err != nil || !bytes.Equal(data, files[0].Data) {
		return nil
	}
	return portrait.NewFolder(portrait.Dir(filepath.Dir(f.path), func(fs.FileInfo) {}))
}

func (f *followed) trouble(err error) error {
	why := err.Error()
	if errors.Is(err, fs.ErrNotExist) {
		why = "it has been moved or deleted"
	} else if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		why = inPath.Err.Error()
	}
	return statusError{http.StatusNotFound, fmt.Sprintf("%s cannot be read: %s", filepath.Base(f.path), why)}
}
