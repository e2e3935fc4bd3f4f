// Package fileset writes several files, all or none.
package fileset

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"syscall"
)

// A Set holds each file under a temporary name beside its place, until Commit
// moves them all there. The zero value is empty. It is safe for concurrent use.
type Set struct {
	mutex   sync.Mutex
	files   []*file
	folders []string // that the set made, outermost first
	closed  bool
}

type file struct {
	path      string // as it was given
	target    string // with links followed
	temporary string
	backup    string // where the earlier file waits during Commit
	replaces  bool
	moved     bool
}

// rename is a variable so that tests can make it fail.
var rename = os.Rename

// IsStream reports whether a file is a device, pipe or socket. Mode.IsRegular is
// no test of that: on Windows it is false for files that a cloud service keeps.
func IsStream(info fs.FileInfo) bool {
	return info.Mode()&(fs.ModeDevice|fs.ModeCharDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0
}

// IsDiskFull reports whether a write failed for lack of space.
func IsDiskFull(err error) bool {
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull = syscall.Errno(39), syscall.Errno(112)
		return errors.Is(err, handleDiskFull) || errors.Is(err, diskFull)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

// MkdirAll makes a folder and its parents. Discard removes them again.
func (s *Set) MkdirAll(dir string) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	first := len(s.folders)
	for missing := filepath.Clean(dir); missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); err == nil {
			break
		}
		s.folders = slices.Insert(s.folders, first, missing)
	}
	return os.MkdirAll(dir, 0o777)
}

// Write adds a file. old describes what is at the path now, and is nil if nothing
// is. A stream is written at once, since it cannot be replaced.
func (s *Set) Write(path string, old fs.FileInfo, write func(io.Writer) error) (err error) {
	if old != nil && IsStream(old) {
		return writeFile(path, os.O_WRONLY, write)
	}
	f := &file{path: path, target: path, replaces: old != nil}
	if f.replaces {
		f.target, err = filepath.EvalSymlinks(path)
		if err != nil {
			return err
		}
	}
	f.temporary = temporaryBeside(f.target)
	if !s.add(f) {
		return fs.ErrClosed
	}
	if err := writeFile(f.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, write); err != nil || !f.replaces {
		return err
	}
	return os.Chmod(f.temporary, old.Mode().Perm())
}

func (s *Set) add(f *file) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.closed {
		s.files = append(s.files, f)
	}
	return !s.closed
}

func temporaryBeside(path string) string {
	return filepath.Join(filepath.Dir(path), fmt.Sprintf(".eidolon-%012x.tmp", rand.Uint64()>>16))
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

// A CommitError says which file could not be moved to its place.
type CommitError struct {
	Path string
	Err  error
	// Unrestored has the path of each earlier file that could not be put back, and where it is now.
	Unrestored [][2]string
}

func (e *CommitError) Error() string { return fmt.Sprintf("%s: %v", e.Path, e.Err) }
func (e *CommitError) Unwrap() error { return e.Err }

// Commit moves the files to their places. If one cannot be moved, it puts back
// those that were replaced, and returns a *CommitError. Call Discard afterwards.
func (s *Set) Commit() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closed = true
	for i, f := range s.files {
		// Nothing can fail after the last file, so it is replaced in one step.
		if err := f.move(i < len(s.files)-1); err != nil {
			return &CommitError{f.path, err, restore(s.files[:i+1])}
		}
	}
	for _, f := range s.files {
		if f.backup != "" {
			_ = os.Remove(f.backup)
		}
	}
	s.files, s.folders = nil, nil
	return nil
}

func (f *file) move(keepEarlier bool) error {
	if f.replaces && keepEarlier {
		backup := temporaryBeside(f.target)
		if err := rename(f.target, backup); err != nil {
			return err
		}
		f.backup = backup
	}
	err := rename(f.temporary, f.target)
	f.moved = err == nil
	return err
}

func restore(files []*file) (unrestored [][2]string) {
	for _, f := range slices.Backward(files) {
		switch {
		case f.backup != "":
			if err := rename(f.backup, f.target); err != nil {
				unrestored = append(unrestored, [2]string{f.path, f.backup})
			}
		case f.moved:
			_ = os.Remove(f.target)
		}
	}
	return unrestored
}

// Discard removes whatever has not been committed.
func (s *Set) Discard() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closed = true
	for _, f := range s.files {
		_ = os.Remove(f.temporary)
	}
	for _, dir := range slices.Backward(s.folders) {
		_ = os.Remove(dir) // only if it is empty
	}
}
