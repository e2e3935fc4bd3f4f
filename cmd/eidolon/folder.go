package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// A folder is one that was named as an input.
type folder struct {
	name   string
	inputs []int    // indexes in finder.inputs
	others []string // paths that are not inputs, hidden or our own outputs
}

func (f *finder) addFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return unreadable(dir, err)
	}
	in := &folder{name: dir}
	f.folders = append(f.folders, in)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case format.IsHidden(path) || isOwnOutput(path, entry):
		case format.NamedForeignSheet(path) && !hasReadableTwin(path, entries): // Numbers may save a folder
			in.inputs = append(in.inputs, f.add(pipeline.Bytes(path, nil))) // its name is enough to refuse it
		case entry.IsDir() || !format.Takes(path) && !format.NamedPDF(path):
			in.others = append(in.others, path)
		default:
			info, err := os.Stat(path)
			if err != nil {
				return unreadable(path, err)
			}
			in.inputs = append(in.inputs, f.addFile(path, info, format.NamedPDF(path)))
		}
	}
	return nil
}

// isOwnOutput reports whether an entry is a sheet as we wrote it, a schema, or a
// folder of nothing else.
func isOwnOutput(path string, entry fs.DirEntry) bool {
	switch {
	case entry.IsDir():
		entries, err := os.ReadDir(path)
		return err == nil && len(entries) > 0 && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
			return !format.IsHidden(e.Name()) && !isOwnOutput(filepath.Join(path, e.Name()), e)
		})
	case format.EndsIn(path, ".json"):
		return format.IsSchema(peek(path, 16<<10))
	}
	return format.NamedPDF(path) && isUnchangedSheet(peekPDF(path))
}

// hasReadableTwin reports whether a spreadsheet has been saved again, under the
// same name, in a format that can be read.
func hasReadableTwin(path string, entries []fs.DirEntry) bool {
	stem := func(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !e.IsDir() && format.Takes(e.Name()) && strings.EqualFold(stem(e.Name()), stem(filepath.Base(path)))
	})
}

// folderReports says of each folder what was not read in it, and whether that is all
// of it. files are the results of the inputs.
func (f *finder) folderReports(files []*pipeline.File) (reports []*pipeline.File) {
	for _, in := range f.folders {
		report := &pipeline.File{Name: in.name}
		if unread := f.unread(in); len(unread) > 0 {
			report.Notes = []string{fmt.Sprintf("Not read in %s: %s. To read one, name it too.", in.name, rules.And(unread))}
		}
		// A run with too many characters has one result for all its inputs.
		if !slices.ContainsFunc(in.inputs, func(i int) bool { return i >= len(files) || !files[i].Skipped }) {
			report.Problems = rules.Problems{rules.NewError("missing", rules.Place{File: in.name},
				"there is no character file, roster or filled form in this folder",
				"their names end in .yaml, .json, .csv, .tsv, .xlsx or .pdf")}
		}
		reports = append(reports, report)
	}
	return reports
}

// unread lists the other entries of a folder that no argument named either.
func (f *finder) unread(in *folder) (names []string) {
	for _, path := range in.others {
		key := absolute(path)
		_, isInput := f.indexes[key]
		if isInput || slices.ContainsFunc(f.folders, func(other *folder) bool { return absolute(other.name) == key }) {
			continue
		}
		name := filepath.Base(path)
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			name = "the folder " + name
		}
		names = append(names, name)
	}
	return names
}
