package portrait

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"eidolon/rules"
)

// Dir reads the files in a directory or beneath it, and no others. It calls found
// with each file that is named, from any goroutine.
func Dir(dir string, found func(fs.FileInfo)) ReadFunc {
	return func(name string) ([]byte, *rules.Mistake) {
		const moveIt = "put the picture in the folder of the file that names it, and give just its name"
		// A drive letter, file:// or ~ is refused on every system, so that a file means the same on all.
		if !fs.ValidPath(name) || strings.Contains(name, ":/") || strings.HasPrefix(name, "~/") {
			return nil, fault("is not named from within this file's own folder", moveIt)
		}
		root, err := os.OpenRoot(dir)
		if err != nil {
			return nil, unopened(err)
		}
		defer root.Close()
		info, err := root.Stat(name) // before opening, which for a pipe would wait for ever
		if errors.Is(err, fs.ErrNotExist) {
			name = asSpelt(root.FS(), name)
			info, err = root.Stat(name)
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil, fault("cannot be found", missingHint(root.FS(), name))
		case err != nil && strings.Contains(err.Error(), "escapes from parent"): // package os exports no such error
			return nil, fault("is a link that leads outside this file's own folder", moveIt)
		case err != nil:
			return nil, unopened(err)
		case !info.Mode().IsRegular():
			return nil, fault("is not an ordinary file", "name a JPEG, PNG or WebP file")
		}
		found(info)
		if info.Size() > MaxFile {
			return nil, tooLarge()
		}
		return readFile(root, name, info.Size())
	}
}

func readFile(root *os.Root, name string, size int64) ([]byte, *rules.Mistake) {
	file, err := root.Open(name)
	if err != nil {
		return nil, unopened(err)
	}
	defer file.Close()
	data := make([]byte, size)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, unopened(err)
	}
	return data, nil
}

func unopened(err error) *rules.Mistake {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return fault(fmt.Sprintf("cannot be opened (%s)", err), "check its name, and that you may open it")
}

// SameName reports whether two file names are one to a reader. Windows and macOS ignore
// letter case and how an accent is stored, and a Mac's screenshots have a narrow space.
func SameName(a, b string) bool {
	plain := func(name string) string { return norm.NFC.String(rules.PlainSpaces(name)) }
	return strings.EqualFold(plain(a), plain(b))
}

// asSpelt respells each part of a name that matches just one entry of its folder.
func asSpelt(folder fs.FS, name string) string {
	spelt := "."
	for part := range strings.SplitSeq(name, "/") {
		if info, err := fs.Stat(folder, spelt); err != nil || !info.IsDir() {
			return name
		}
		entries, _ := fs.ReadDir(folder, spelt)
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !SameName(e.Name(), part) })
		if len(entries) == 1 {
			part = entries[0].Name()
		}
		spelt = path.Join(spelt, part)
	}
	return spelt
}

// missingHint offers a file whose name differs only in its punctuation or ending.
func missingHint(folder fs.FS, name string) string {
	stem := func(name string) string { return rules.Fold(strings.TrimSuffix(name, path.Ext(name))) }
	entries, _ := fs.ReadDir(folder, path.Dir(name))
	base := path.Base(name)
	for _, entry := range entries {
		if other := entry.Name(); HasPictureName(other) && (stem(other) == stem(base) || stem(other) == rules.Fold(base)) {
			return "did you mean " + path.Join(path.Dir(name), other) + "?"
		}
	}
	return "name a JPEG, PNG or WebP file in the folder of the file that names it"
}

// HasPictureName reports whether a file's name ends as a picture's does.
func HasPictureName(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif":
		return true
	}
	return false
}
