package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/internal/fileset"
	"eidolon/internal/format"
	"eidolon/internal/format/link"
	"eidolon/internal/pipeline"
	"eidolon/internal/process"
	"eidolon/rules"
)

// standardStream names standard input or output.
const standardStream = "-"

// check reads and checks everything that the arguments name.
func (j *job) check(ctx context.Context, args []string) (*pipeline.CheckResult, error) {
	found := finder{job: j, indexes: map[string]int{}}
	for _, arg := range withoutLockFiles(args) {
		if err := found.addArgument(arg); err != nil {
			return nil, err
		}
	}
	if len(found.links) == 1 {
		found.inputs[found.links[0]].Name = "link"
	}
	if totalSize(j.sources) >= largeRun {
		process.ExpectLargeRun()
	}
	result, err := pipeline.Check(ctx, found.inputs, j.checks)
	if err != nil {
		return nil, err
	}
	j.sources = append(j.sources, found.pictures.named...)
	j.cast.characters = result.Characters
	if len(found.folders) > 0 {
		result = pipeline.NewCheckResult(append(result.Files, found.folderReports(result.Files)...))
	}
	return result, nil
}

// withoutLockFiles drops what a shell's *.xlsx finds beside an open workbook.
func withoutLockFiles(args []string) []string {
	if others := slices.DeleteFunc(slices.Clone(args), format.IsLockFile); len(others) > 0 {
		return others
	}
	return args
}

// A finder turns arguments into inputs, each file once.
type finder struct {
	*job
	inputs  []pipeline.Input
	folders []*folder
	links   []int          // indexes in inputs
	indexes map[string]int // of each input, by its absolute path

	pictures pictureFolders
}

func (f *finder) addArgument(arg string) error {
	if arg == standardStream {
		if info, err := os.Stdin.Stat(); err == nil {
			f.sources = append(f.sources, info)
		}
		load := func() ([]byte, error) { return io.ReadAll(io.LimitReader(os.Stdin, format.MaxFile+1)) }
		f.add(pipeline.Input{Name: arg, Load: load})
		return nil
	}
	if isLink(arg) {
		f.addLink(arg)
		return nil
	}
	info, err := os.Stat(arg)
	if err != nil {
		return f.addPattern(arg, err)
	}
	if info.IsDir() {
		return f.addFolder(arg)
	}
	f.addFile(arg, info, false)
	return nil
}

// isLink reports whether an argument is meant as a link, and is no file's name.
func isLink(arg string) bool {
	if !link.Starts(arg) && !link.Within(arg) {
		return false
	}
	_, err := os.Stat(arg)
	return err != nil
}

// addLink names a link by its number, since it is far too long for a message.
func (f *finder) addLink(text string) {
	f.links = append(f.links, len(f.inputs))
	input := pipeline.Bytes(fmt.Sprintf("link %d", len(f.links)), []byte(text))
	input.Formats = link.Pasted
	f.inputs = append(f.inputs, input)
}

// addPattern expands *.yaml, which Windows leaves to the program.
func (f *finder) addPattern(pattern string, notFound error) error {
	matches, _ := filepath.Glob(pattern)
	if !format.IsHidden(pattern) {
		matches = slices.DeleteFunc(matches, format.IsHidden)
	}
	if len(matches) == 0 || slices.Contains(matches, pattern) {
		return unreadable(pattern, notFound)
	}
	for _, match := range matches {
		if err := f.addArgument(match); err != nil {
			return err
		}
	}
	return nil
}

// addFile adds a file. An optional one may be an earlier output, so only its
// content protects it from being replaced.
func (f *finder) addFile(path string, info os.FileInfo, optional bool) (index int) {
	if !optional {
		f.sources = append(f.sources, info)
	}
	load := func() ([]byte, error) { return readFile(path, format.MaxFile) }
	return f.add(pipeline.Input{Name: path, Load: load, Optional: optional, Pictures: f.pictures.of(path, info)})
}

func (f *finder) add(input pipeline.Input) (index int) {
	key := absolute(input.Name)
	index, seen := f.indexes[key]
	if !seen {
		index = len(f.inputs)
		f.indexes[key], f.inputs = index, append(f.inputs, input)
	} else if !input.Optional {
		f.inputs[index].Optional = false // a file that is named must be read
	}
	return index
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return cmp.Or(whole, path)
}

// readFile reads at most one byte past a limit, which shows that a file is too large.
func readFile(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead + 1)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, unreadable(path, err)
	}
	return data.Bytes(), nil
}

// peek is readFile for a file that nobody named. It gives nothing for one that
// cannot be read, and leaves a pipe or device unopened.
func peek(path string, limit int64) []byte {
	if info, err := os.Stat(path); err != nil || fileset.IsStream(info) {
		return nil
	}
	data, _ := readFile(path, limit)
	return data
}

func unreadable(path string, err error) error {
	f := failure{fmt.Sprintf("cannot read %s: %s", path, cause(err)), "check that you may open it"}
	if errors.Is(err, fs.ErrNotExist) {
		f.hint = "check the spelling, and that you are in the right folder"
		if near, ok := nearestInput(path); ok {
			f.hint = fmt.Sprintf("did you mean %s?", filepath.Join(filepath.Dir(path), near))
		}
	}
	return f
}

// nearestInput finds the name that was probably meant by a path that does not exist.
func nearestInput(path string) (name string, ok bool) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	var names []string
	for _, entry := range entries {
		if !format.Takes(entry.Name()) {
			continue
		}
		if strings.HasPrefix(entry.Name(), filepath.Base(path)+".") {
			return entry.Name(), true // Windows hides the ending that Notepad adds
		}
		names = append(names, entry.Name())
	}
	return rules.Nearest(filepath.Base(path), names)
}

// cause is the system's own words, without the call and path that Go adds.
func cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

// largeRun is the bytes of input, about a hundred characters, from which huge pages save more than they cost.
const largeRun = 128 << 10

func totalSize(files []os.FileInfo) (size int64) {
	for _, file := range files {
		size += file.Size()
	}
	return size
}
