// Package samples holds example characters. "eidolon new" and the editor start
// from them.
package samples

import (
	"embed"
	"io/fs"
)

//go:embed *.yaml
var files embed.FS

// Names lists the character files.
func Names() []string {
	names, _ := fs.Glob(files, "*.yaml")
	return names
}

// Read returns one of Names, or nil for any other name.
func Read(name string) []byte {
	data, _ := files.ReadFile(name)
	return data
}
