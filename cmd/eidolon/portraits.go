package main

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"eidolon/internal/portrait"
)

// pictureFolders are those of a run's inputs. Inputs in one folder share its pictures.
type pictureFolders struct {
	byPath map[string]*portrait.Folder

	mutex sync.Mutex
	named []os.FileInfo // the files that characters name
}

// of is the folder of an input, or nil for a pipe.
func (p *pictureFolders) of(input string, info os.FileInfo) *portrait.Folder {
	if !info.Mode().IsRegular() {
		return nil
	}
	dir := filepath.Dir(input)
	if p.byPath == nil {
		p.byPath = map[string]*portrait.Folder{}
	}
	if p.byPath[dir] == nil {
		p.byPath[dir] = portrait.NewFolder(portrait.Dir(dir, p.add))
	}
	return p.byPath[dir]
}

func (p *pictureFolders) add(file os.FileInfo) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.named = append(p.named, file)
}

// isNamed reports whether a file is some character's portrait. Call it once all are checked.
func (p *pictureFolders) isNamed(file os.FileInfo) bool {
	return slices.ContainsFunc(p.named, func(named os.FileInfo) bool { return os.SameFile(named, file) })
}
