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
	sheets []skippedSheet
}

// A skippedSheet is one of our unchanged sheets, with the character file that it carries.
type skippedSheet struct {
	path    string
	carried []byte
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
		var sheet []byte
		if !entry.IsDir() && format.NamedPDF(path) {
			sheet = peekPDF(path)
		}
		switch {
		case isUnchangedSheet(sheet):
			in.sheets = append(in.sheets, skippedSheet{path, carriedBy(sheet)})
		case format.IsHidden(path) || sheet == nil && isOwnOutput(path, entry):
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

// isOwnOutput reports whether an entry is a sheet or a print order as we wrote it, a schema,
// or a folder of nothing else.
func isOwnOutput(path string, entry fs.DirEntry) bool {
	switch {
	case entry.IsDir():
		entries, err := os.ReadDir(path)
		return err == nil && len(entries) > 0 && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
			return !format.IsHidden(e.Name()) && !isOwnOutput(filepath.Join(path, e.Name()), e)
		})
	case entry.Name() == pipeline.OrderName:
		return pipeline.IsUnchangedOrder(peek(path, 16<<10))
	case format.EndsIn(path, ".json"):
		return format.IsSchema(peek(path, 16<<10))
	}
	return format.NamedPDF(path) && isUnchangedSheet(peekPDF(path))
}

// hasReadableTwin reports whether a spreadsheet has been saved again, under the
// same name, in a format that can be read.
func hasReadableTwin(path string, entries []fs.DirEntry) bool {
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !e.IsDir() && format.Takes(e.Name()) && strings.EqualFold(stem(e.Name()), stem(filepath.Base(path)))
	})
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// folderReports says of each folder what was not read in it, and whether that is all
// of it. files are the results of the inputs.
func (f *finder) folderReports(files []*pipeline.File) (reports []*pipeline.File) {
	for _, in := range f.folders {
		report := &pipeline.File{Name: in.name}
		if unread := f.unread(in); len(unread) > 0 {
			report.Notes = []string{fmt.Sprintf("Not read in %s: %s. To read one, name it too.", in.name, rules.And(unread))}
		}
		if alone := f.sheetsAlone(in, files); len(alone) > 0 {
			report.Notes = append(report.Notes, sheetsNote(in.name, alone))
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

// sheetsAlone lists a folder's sheets that have no file of their name beside them, and
// whose characters are in no input.
func (f *finder) sheetsAlone(in *folder, files []*pipeline.File) (names []string) {
	if len(in.sheets) == 0 {
		return nil
	}
	hasSource := map[string]bool{}
	for _, i := range in.inputs {
		if i < len(files) && !files[i].Skipped {
			hasSource[sheetPath(f.inputs[i].Name)] = true
		}
	}
	for _, sheet := range in.sheets {
		if _, isInput := f.indexes[absolute(sheet.path)]; isInput || hasSource[sheet.path] {
			continue
		}
		if _, lacking := f.cast.lacks(sheet.carried); lacking {
			names = append(names, filepath.Base(sheet.path))
		}
	}
	return names
}

func sheetsNote(dir string, names []string) string {
	first := quoted(filepath.Join(dir, names[0]))
	if len(names) == 1 {
		return fmt.Sprintf("Skipped in %s: the sheet %s, whose character is in no file that was read. "+
			"To include it, name it too: %s", dir, names[0], first)
	}
	return fmt.Sprintf("Skipped in %s: the sheets %s, whose characters are in no file that was read. "+
		`To include one, name it too, as in %s; "%s" names them all.`,
		dir, rules.FirstFew(names, 10), first, filepath.Join(dir, "*.pdf"))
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
		info, err := os.Stat(path)
		if err == nil && f.pictures.isNamed(info) {
			continue
		}
		if err == nil && info.IsDir() {
			name = "the folder " + name
		}
		names = append(names, name)
	}
	return names
}
