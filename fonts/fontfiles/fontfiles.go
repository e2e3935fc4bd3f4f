// Package fontfiles embeds the whole font files and the Thai dictionary, 10 MB in all.
// It is apart from package fonts so that a program can fetch them instead of linking them.
package fontfiles

import "embed"

// FS holds the files, at the paths that a fonts.Library asks for.
//
//go:embed faces fallback
var FS embed.FS

// Read returns one file. It is the argument for fonts.NewLibrary.
func Read(path string) ([]byte, error) { return FS.ReadFile(path) }
