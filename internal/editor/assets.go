package editor

import (
	"embed"
	"path"

	"eidolon/fonts"
)

//go:embed page
var pageFiles embed.FS

// Policy is the page's content security policy, under which nothing can be sent to another site.
const Policy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'"

// Assets are the files that a browser loads, by their paths from the page's
// folder: index.html, its scripts and styles, and the sheet's faces.
// fontFiles is fontfiles.FS, which this package must not link.
func Assets(fontFiles embed.FS) map[string]Answer {
	// The types are named here, since Windows may have scripts registered as plain text.
	types := map[string]string{
		".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml",
	}
	assets := map[string]Answer{}
	entries, _ := pageFiles.ReadDir("page") // what is embedded can be read
	for _, entry := range entries {
		data, _ := pageFiles.ReadFile("page/" + entry.Name())
		assets[entry.Name()] = Answer{Type: types[path.Ext(entry.Name())] + "; charset=utf-8", Data: data}
	}
	for _, face := range fonts.Faces {
		data, _ := fontFiles.ReadFile(face.Path())
		assets["fonts/"+face.Name()+".ttf"] = Answer{Type: "font/ttf", Data: data}
	}
	return assets
}
