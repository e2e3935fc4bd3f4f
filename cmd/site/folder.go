package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/internal/fileset"
)

// listFile names the files of the last build, one a line. No others are replaced or removed.
const listFile = ".eidolon-site"

// earlierFiles lists what was built in a folder before. It refuses a folder that is in
// other use; hidden files, such as .git, do not count.
func earlierFiles(dir string) ([]string, error) {
	list, err := os.ReadFile(filepath.Join(dir, listFile))
	if err == nil {
		return append(strings.Fields(string(list)), listFile), nil
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return nil, fmt.Errorf("%s holds %s, and no site was built there; name a new or empty folder", dir, entry.Name())
		}
	}
	return nil, nil
}

// write puts a site in place of the earlier files, all or none.
func write(dir string, site files, earlier []string) error {
	site = maps.Clone(site)
	site[listFile] = []byte(strings.Join(slices.Sorted(maps.Keys(site)), "\n") + "\n")
	// The folder may be being served, so what names the version comes after the version's files.
	last := []string{indexFile, serviceFile, listFile}
	names := slices.SortedFunc(maps.Keys(site), func(a, b string) int {
		return slices.Index(last, a) - slices.Index(last, b)
	})
	var set fileset.Set
	defer set.Discard()
	for _, name := range names {
		target := filepath.Join(dir, name)
		old, _ := os.Stat(target) // any trouble but its absence comes up again in writing
		if old != nil && (old.IsDir() || !slices.Contains(earlier, name)) {
			return fmt.Errorf("%s is in the way, and is not from an earlier build; move it", target)
		}
		if err := set.MkdirAll(filepath.Dir(target)); err != nil {
			return err
		}
		err := set.Write(target, old, func(w io.Writer) error {
			_, err := w.Write(site[name])
			return err
		})
		if err != nil {
			return err
		}
	}
	if err := set.Commit(); err != nil {
		return err
	}
	return remove(dir, slices.DeleteFunc(slices.Clone(earlier), func(name string) bool { return site[name] != nil }))
}

// remove deletes files inside dir, and the folders that this leaves empty.
func remove(dir string, names []string) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for _, name := range names {
		err := root.Remove(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for parent := path.Dir(name); parent != "." && err == nil; parent = path.Dir(parent) {
			err = root.Remove(parent)
		}
	}
	return nil
}
