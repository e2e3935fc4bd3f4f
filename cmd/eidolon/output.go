package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"eidolon/internal/fileset"
	"eidolon/internal/process"
)

// outputs are the files of one run, which are written all or not at all.
type outputs struct {
	*job
	files fileset.Set
}

// write runs fill, and keeps what it saves only if it succeeds. Ctrl-C cancels
// its context.
func (j *job) write(ctx context.Context, fill func(ctx context.Context, out *outputs) error) error {
	ctx, stop := process.CatchInterrupt(ctx)
	defer stop()
	out := &outputs{job: j}
	defer out.files.Discard()
	done := make(chan struct{})
	defer context.AfterFunc(ctx, func() { out.exitAfterGrace(done) })()
	err := fill(ctx, out)
	close(done)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	err = out.files.Commit()
	if failed, ok := errors.AsType[*fileset.CommitError](err); ok {
		for _, paths := range failed.Unrestored {
			complain("The earlier %s could not be put back, and is now %s.", paths[0], paths[1])
		}
		return unwritable(failed.Path, failed.Err)
	}
	return err
}

// exitAfterGrace is for a run that was interrupted, and may not notice: laying out one
// huge character cannot be stopped.
func (o *outputs) exitAfterGrace(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(time.Second):
		o.files.Discard()
		if o.clearProgress != nil {
			o.clearProgress()
		}
		os.Exit(reportInterrupt())
	}
}

// makeFolder makes a folder to save into.
func (o *outputs) makeFolder(dir string) error {
	if dir == standardStream {
		return failure{"several files cannot go to standard output", "name a folder with -o"}
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return failure{fmt.Sprintf("cannot write into %s: it is a file", dir), "name a folder with -o"}
	}
	return unwritable(dir, o.files.MkdirAll(dir))
}

// create saves a file that must not exist yet.
func (o *outputs) create(path string, data []byte) error {
	if _, err := os.Lstat(path); err == nil && path != standardStream {
		return failure{path + " already exists, and is never overwritten", "choose another name, or move it away"}
	}
	return o.saveBytes(path, data)
}

// saveBytes is save for a file that is already made, and whose name the user did not type.
func (o *outputs) saveBytes(path string, data []byte) error {
	return o.save(path, false, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

const moveAwayHint = "move it away, or name another place with -o"

// save saves a PDF or a print order, in place of an earlier one if that holds nobody's work. It may
// be called from many goroutines. typed means that the user gave this very name.
func (o *outputs) save(path string, typed bool, write func(io.Writer) error) error {
	if path == standardStream {
		return unwritable("standard output", write(os.Stdout))
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return unwritable(path, err)
	case old.IsDir():
		hint := moveAwayHint
		if path == o.output {
			hint = "name a file, as in -o " + filepath.Join(path, "sheets.pdf")
		}
		return failure{fmt.Sprintf("cannot write %s: it is a folder", path), hint}
	case !fileset.IsStream(old):
		if why := o.whyKeep(path, old, typed); why != "" {
			return failure{fmt.Sprintf("will not replace %s: %s", path, why), moveAwayHint}
		}
	}
	return unwritable(path, o.files.Write(path, old, write))
}

func unwritable(path string, err error) error {
	hint := "if it is open in another program, close it there; or name another place"
	switch {
	case err == nil || errors.Is(err, context.Canceled) || isFontDamage(err):
		return err
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		message := fmt.Sprintf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path))
		return failure{message, "make the folder, or name another"}
	case fileset.IsDiskFull(err):
		hint = "free some space, or name a place on another disk"
	}
	return failure{fmt.Sprintf("cannot write %s: %s", path, cause(err)), hint}
}
