package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"eidolon/internal/format"
)

// An outputs writes files whole or not at all. Each goes under a temporary name
// beside its place, and they all move there once every one is written.
type outputs struct {
	*job
	mutex   sync.Mutex
	pending [][2]string // temporary and final paths
	folders []string    // that this run made, innermost first
}

// write runs fill, and keeps what it saves only if it succeeds. Ctrl-C cancels
// its context.
func (j *job) write(ctx context.Context, fill func(ctx context.Context, out *outputs) error) (err error) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	out := &outputs{job: j}
	if err = waitWithGrace(ctx, func() error { return fill(ctx, out) }); err == nil {
		err = cmp.Or(ctx.Err(), fontFault())
	}
	out.mutex.Lock()
	defer out.mutex.Unlock()
	for _, paths := range out.pending {
		if err == nil {
			err = unwritable(paths[1], os.Rename(paths[0], paths[1]))
		}
		if err != nil {
			_ = os.Remove(paths[0])
		}
	}
	for _, dir := range out.folders {
		if err != nil {
			_ = os.Remove(dir) // only if it is empty
		}
	}
	return err
}

// waitWithGrace waits for work, but only a moment more once ctx ends: laying out one
// huge character cannot be interrupted.
func waitWithGrace(ctx context.Context, work func() error) error {
	done := make(chan error, 2)
	defer context.AfterFunc(ctx, func() {
		time.Sleep(time.Second)
		done <- ctx.Err()
	})()
	go func() { done <- work() }()
	return <-done
}

// folder makes a folder to save into.
func (o *outputs) folder(dir string) error {
	if dir == standardStream {
		return failure{"several files cannot go to standard output", "name a folder with -o"}
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return failure{fmt.Sprintf("cannot write into %s: it is a file", dir), "name a folder with -o"}
	}
	for missing := filepath.Clean(dir); missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); err == nil {
			break
		}
		o.folders = append(o.folders, missing)
	}
	return unwritable(dir, os.MkdirAll(dir, 0o777))
}

// create saves a file that must not exist yet.
func (o *outputs) create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil && path != standardStream {
		return failure{fmt.Sprintf("%s already exists, and is never overwritten", path), "choose another name, or move it away"}
	}
	return o.save(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// save may be called from many goroutines.
func (o *outputs) save(path string, write func(io.Writer) error) error {
	if path == standardStream {
		return unwritable("standard output", write(os.Stdout))
	}
	final := path
	old, err := os.Stat(path)
	switch {
	case err != nil:
		old = nil
	case old.IsDir():
		return failure{fmt.Sprintf("cannot write %s: it is a folder", path), "name a file, as in -o " + filepath.Join(path, "sheets.pdf")}
	case !old.Mode().IsRegular(): // a printer, a pipe or the null device
		return unwritable(path, writeFile(path, os.O_WRONLY, write))
	default:
		if err := o.mayReplace(path, old); err != nil {
			return err
		}
		if final, err = filepath.EvalSymlinks(path); err != nil {
			return unwritable(path, err)
		}
	}
	temporary := filepath.Join(filepath.Dir(final), ".eidolon-"+rand.Text()[:10]+".tmp")
	o.mutex.Lock()
	o.pending = append(o.pending, [2]string{temporary, final})
	o.mutex.Unlock()
	if err = writeFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, write); err == nil && old != nil {
		err = os.Chmod(temporary, old.Mode())
	}
	return unwritable(path, err)
}

func writeFile(path string, flags int, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	err = write(file)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// mayReplace protects the files that hold somebody's work.
func (o *outputs) mayReplace(path string, old os.FileInfo) error {
	why := ""
	switch {
	case slices.ContainsFunc(o.sources, func(source os.FileInfo) bool { return os.SameFile(source, old) }):
		why = "it is one of the inputs"
	case format.Takes(filepath.Base(path)):
		why = "it is a character file or a roster"
	case old.Mode().Perm()&0o200 == 0:
		why = "it is read-only"
	default:
		if why = answersIn(path, old); why == "" {
			return nil
		}
	}
	return failure{fmt.Sprintf("will not replace %s: %s", path, why), "name another file with -o"}
}

func unwritable(path string, err error) error {
	hint := "if it is open in another program, close it there; or name another place"
	switch {
	case err == nil || errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, fs.ErrNotExist):
		return failure{fmt.Sprintf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path)), "make the folder, or name another"}
	case errors.Is(err, syscall.ENOSPC):
		hint = "free some space, or name a place on another disk"
	}
	return failure{fmt.Sprintf("cannot write %s: %s", path, cause(err)), hint}
}
