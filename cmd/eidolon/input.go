package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// standardStream names standard input or output.
const standardStream = "-"

// check reads and checks everything that the arguments name.
func (j *job) check(ctx context.Context, args []string) (*pipeline.CheckResult, error) {
	found := finder{job: j, seen: map[string]int{}}
	for _, arg := range args {
		if err := found.argument(arg); err != nil {
			return nil, err
		}
	}
	result, err := pipeline.Check(ctx, found.inputs, j.checks)
	if err == nil {
		result.Problems, result.Notes = append(result.Problems, found.emptyFolders(result.Files)...), slices.Concat(found.notes, found.textsLeft(), result.Notes)
		err = fontFault()
	}
	return result, err
}

// A finder turns arguments into inputs, each file once.
type finder struct {
	*job
	inputs  []pipeline.Input
	folders []*folder
	notes   []string
	texts   []string       // the .txt files met in folders
	seen    map[string]int // the index of each input, by its whole path
}

func (f *finder) argument(arg string) error {
	if arg == standardStream {
		if info, err := os.Stdin.Stat(); err == nil {
			f.sources = append(f.sources, info)
		}
		f.add(pipeline.Input{Name: arg, Load: func() ([]byte, error) { return io.ReadAll(io.LimitReader(os.Stdin, format.MaxFile+1)) }})
		return nil
	}
	info, err := os.Stat(arg)
	if err != nil {
		return f.pattern(arg, err)
	}
	if info.IsDir() {
		return f.folder(arg)
	}
	f.file(arg, info)
	return nil
}

// pattern expands *.yaml, which Windows leaves to the program.
func (f *finder) pattern(arg string, notFound error) error {
	matches, _ := filepath.Glob(arg)
	if len(matches) == 0 || slices.Contains(matches, arg) {
		return unreadable(arg, notFound)
	}
	for _, match := range matches {
		if err := f.argument(match); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) file(path string, info os.FileInfo) {
	f.sources = append(f.sources, info)
	f.add(pipeline.Input{Name: path, Load: loader(path, info)})
}

func loader(path string, info os.FileInfo) func() ([]byte, error) {
	return func() ([]byte, error) { return readFile(path, info.Size()) }
}

func (f *finder) add(input pipeline.Input) {
	key, _ := filepath.Abs(input.Name)
	if i, seen := f.seen[key]; !seen {
		f.seen[key], f.inputs = len(f.inputs), append(f.inputs, input)
	} else if !input.Optional {
		f.inputs[i].Optional = false // a file that is named must be read
	}
}

// readFile reads no further than it takes to know that a file is too large.
func readFile(path string, size int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, min(size, format.MaxFile)+bytes.MinRead+1))
	if _, err := data.ReadFrom(io.LimitReader(file, format.MaxFile+1)); err != nil {
		return nil, unreadable(path, err)
	}
	return data.Bytes(), nil
}

func unreadable(path string, err error) error {
	f := failure{fmt.Sprintf("cannot read %s: %s", path, cause(err)), "check that you may open it"}
	if errors.Is(err, fs.ErrNotExist) {
		f.hint = "check the spelling, and that you are in the right folder"
		entries, _ := os.ReadDir(filepath.Dir(path))
		var names []string
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), filepath.Base(path)+".") && format.Takes(entry.Name()) {
				names = []string{entry.Name()} // Windows hides the ending that Notepad adds
				path = filepath.Join(filepath.Dir(path), entry.Name())
				break
			}
			names = append(names, entry.Name())
		}
		if near, ok := rules.Nearest(filepath.Base(path), slices.DeleteFunc(names, func(n string) bool { return !format.Takes(n) })); ok {
			f.hint = fmt.Sprintf("did you mean %s?", filepath.Join(filepath.Dir(path), near))
		}
	}
	return f
}

// cause is the system's own words, without the call and path that Go adds.
func cause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}
