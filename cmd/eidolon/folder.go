package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/internal/format/roster"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// A folder counts the inputs in it, less the PDFs that prove not to be filled forms.
type folder struct {
	name  string
	paths []string
}

func (f *finder) folder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return unreadable(dir, err)
	}
	in := &folder{name: dir}
	f.folders = append(f.folders, in)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case format.NamedForeignSheet(path): // Numbers may save a folder
			f.foreignSheet(path, in, entries)
		case entry.IsDir():
			f.noteSubfolder(path)
		case holdsInput(path):
			info, err := os.Stat(path)
			if err != nil {
				return unreadable(path, err)
			}
			in.paths = append(in.paths, path)
			if format.Takes(path) {
				f.file(path, info)
			} else {
				// It is not a source: if it is filled in, that protects it.
				f.add(pipeline.Input{Name: path, Load: loader(path, info), Optional: true})
			}
		case strings.EqualFold(filepath.Ext(path), ".txt") && !strings.HasPrefix(entry.Name(), "."):
			f.texts = append(f.texts, path)
		}
	}
	return nil
}

func (f *finder) emptyFolders(files []*pipeline.File) (problems rules.Problems) {
	for _, in := range f.folders {
		if !slices.ContainsFunc(in.paths, func(path string) bool {
			key, _ := filepath.Abs(path)
			return f.seen[key] >= len(files) || !files[f.seen[key]].Skipped
		}) {
			problems = append(problems, rules.NewError("missing", rules.Place{File: in.name},
				"there is no character file, roster or filled form in this folder", "their names end in .yaml, .json, .csv, .tsv, .xlsx or .pdf"))
		}
	}
	return problems
}

// noteSubfolder says so if characters are left behind in a folder's folder.
func (f *finder) noteSubfolder(dir string) {
	entries, _ := os.ReadDir(dir)
	isInput := func(e fs.DirEntry) bool {
		return format.NamedForeignSheet(e.Name()) || holdsInput(filepath.Join(dir, e.Name()))
	}
	if !strings.HasPrefix(filepath.Base(dir), ".") && slices.ContainsFunc(entries, isInput) {
		f.notes = append(f.notes, fmt.Sprintf("The folder %s is read only if it is named too.", dir))
	}
}

// holdsInput reports whether a file met in a folder is to be read.
func holdsInput(path string) bool {
	isSchema := strings.EqualFold(filepath.Ext(path), ".json") && format.IsSchema(startOf(path))
	return format.Takes(path) && !isSchema || mayBeForm(path)
}

// foreignSheet makes an error of a spreadsheet that cannot be read, unless it
// has been saved again under the same name.
func (f *finder) foreignSheet(path string, in *folder, entries []fs.DirEntry) {
	stem := func(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool {
		return !e.IsDir() && format.Takes(e.Name()) && strings.EqualFold(stem(e.Name()), stem(filepath.Base(path)))
	})
	if i >= 0 {
		f.notes = append(f.notes, fmt.Sprintf("Skipped %s: %s is read in its place.", path, entries[i].Name()))
		return
	}
	in.paths = append(in.paths, path)
	f.add(pipeline.Bytes(path, nil)) // its name is enough to refuse it
}

// textsLeft names the folders' text files that look like inputs, and are not.
func (f *finder) textsLeft() (notes []string) {
	for _, path := range f.texts {
		key, _ := filepath.Abs(path)
		if _, named := f.seen[key]; !named && roster.ResemblesInput(startOf(path), format.Options{Systems: games.Systems(), Encoding: f.checks.Encoding}) {
			notes = append(notes, fmt.Sprintf("Skipped %s: it looks like a character or a roster, but is read only if it is named too, or ends in .yaml or .csv.", path))
		}
	}
	return notes
}

// startOf is enough of a file to tell its kind, or nothing if it cannot be read.
func startOf(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 16<<10))
	return start
}
