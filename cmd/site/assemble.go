package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"eidolon/internal/editor"
)

// The two files whose addresses stay the same, and which name a version.
const (
	indexFile   = "index.html"
	serviceFile = "service.js"
)

// assemble lays the site out. The page's files go in a folder that is named after a
// hash of everything, so that no cache can mix two versions.
func (p *parts) assemble() files {
	site, page := files{}, maps.Clone(p.page)
	home := embedded(own, "home")
	service, _ := own.ReadFile("service/" + serviceFile)
	values := fmt.Sprintf("export const packed = %s;\nexport const setup = %s;\n", toJSON(p.packed), p.setup)
	version := hash(toJSON([]any{page, home, service, values, p.index("")}))
	page["release.js"] = fmt.Appendf(nil, "export const version = '%s';\n%s", version, values)
	delete(page, indexFile)

	for name, data := range page {
		site[version+"/"+name] = data
	}
	for name, data := range home {
		site[version+"/"+path.Base(name)] = data
	}
	core, lazy := slices.Sorted(maps.Keys(site)), []string{}
	for _, name := range slices.Sorted(maps.Keys(p.packed)) {
		file := p.packed[name]
		site[file.Path] = file.gzip
		if name == lightEngine {
			core = append(core, file.Path)
		} else {
			lazy = append(lazy, file.Path)
		}
	}
	index := p.index(version)
	release := toJSON(map[string]any{"version": version, "page": index, "core": core, "lazy": lazy})
	site[indexFile], site[serviceFile] = []byte(index), fmt.Appendf(nil, "const release = %s;\n\n%s", release, service)

	list := "<!doctype html>\n<html lang=\"en-GB\">\n<meta charset=\"utf-8\">\n" +
		"<meta name=\"viewport\" content=\"width=device-width\">\n<title>Licences</title>\n<h1>Licences</h1>\n<ul>\n"
	for _, name := range slices.Sorted(maps.Keys(p.licences)) {
		site["licences/"+name] = p.licences[name]
		list += fmt.Sprintf("<li><a href=\"%s\">%[1]s</a>\n", html.EscapeString(name))
	}
	site["licences/"+indexFile] = []byte(list + "</ul>\n")
	return site
}

// index is the page's index.html, pointed at a version's folder and with the site's additions.
func (p *parts) index(version string) string {
	head := []string{
		`<meta name="description" content="Make a character for Eidolon, Trials or Ephemera, and print its sheet.">`,
		`<meta name="referrer" content="no-referrer">`,
		`<meta name="theme-color" content="#ffffff">`,
		`<link rel="manifest" href="manifest.json">`,
		`<link rel="apple-touch-icon" href="icon-192.png">`,
		`<link rel="stylesheet" href="site.css">`,
	}
	// Otherwise each level of imports costs a round trip.
	for _, name := range slices.Sorted(maps.Keys(p.page)) {
		if path.Ext(name) == ".js" && !slices.Contains([]string{"worker.js", "wasm_exec.js", "types.js"}, name) {
			head = append(head, `<link rel="modulepreload" href="`+name+`">`)
		}
	}
	const charset = `<meta charset="utf-8">`
	policy := strings.Replace(editor.Policy, "script-src", "script-src 'wasm-unsafe-eval'", 1) + "; manifest-src 'self'"
	index := strings.NewReplacer(
		charset, charset+"\n  "+`<meta http-equiv="Content-Security-Policy" content="`+policy+`">`,
		// It imports main.js. WebKit fails if two scripts of a page share a module that awaits.
		`src="main.js"`, `src="site.js"`,
		"</head>", "  "+strings.Join(head, "\n  ")+"\n</head>",
	).Replace(string(p.page[indexFile]))
	return regexp.MustCompile(` (href|src)="([\w./-]+)"`).ReplaceAllString(index, ` $1="`+version+`/$2"`)
}

func hash(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

// toJSON is for maps, slices and strings, which cannot fail.
func toJSON(value any) []byte {
	data, _ := json.Marshal(value)
	return data
}
