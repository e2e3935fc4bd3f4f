package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/editor"
	"eidolon/internal/format/plain"
	"eidolon/internal/licences"
)

// own has the site's own files. Those in web go beside the page's, or in their place.
//
//go:embed web/*.js web/*.css service/service.js home
var own embed.FS

// files are contents by slash-separated path.
type files map[string][]byte

// parts are what a site is assembled from.
type parts struct {
	page     files  // what every visit loads, with index.html
	setup    []byte // the editor's answer to that request
	packed   map[string]packed
	licences files
}

// A packed file is shipped compressed, for the page to fetch and unpack when it needs it.
type packed struct {
	Path string `json:"path"` // from the site's folder
	Size int    `json:"size"` // in bytes, unpacked
	gzip []byte
}

const (
	enginePackages = "eidolon/cmd/site/engine/"
	lightEngine    = "light.wasm"
)

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

func gather() (*parts, error) {
	e := editor.Editor{Fonts: fonts.NewLibrary(fontfiles.Read), Formats: plain.Formats}
	setup, err := e.Answer(context.Background(), editor.Request{Name: "setup"})
	if err != nil {
		return nil, err
	}
	p := &parts{setup: setup.Data}
	p.page, err = pageFiles()
	if err != nil {
		return nil, err
	}
	p.packed, err = packedFiles()
	if err != nil {
		return nil, err
	}
	p.licences, err = licences.Gather(enginePackages+"full", wasmTarget...)
	return p, err
}

func pageFiles() (files, error) {
	page := files{}
	for name, asset := range editor.Assets(fontfiles.FS) {
		switch path.Ext(name) {
		case ".ttf":
			tables, err := slimFace(asset.Data)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			page[strings.TrimSuffix(name, ".ttf")+".woff"] = toWOFF(tables)
		case ".css":
			// The form shows in the browser's own type until the faces come.
			page[name] = bytes.ReplaceAll(asset.Data, []byte(".ttf);"), []byte(".woff); font-display: swap;"))
		default:
			page[name] = asset.Data
		}
	}
	for name, data := range embedded(own, "web") {
		page[path.Base(name)] = data
	}
	// Comments on lines of their own, mostly JSDoc types, would count towards a first visit.
	// No script may have such a line inside a template literal.
	comment := regexp.MustCompile(`(?m)^[ \t]*(//.*|/\*\*([^*]|\*[^/])*\*/)\n`)
	for name, data := range page {
		if path.Ext(name) == ".js" {
			page[name] = comment.ReplaceAll(data, nil)
		}
	}
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	page["wasm_exec.js"], err = os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
	return page, err
}

// embedded reads every file under a folder. What is embedded can be read.
func embedded(from embed.FS, dir string) files {
	all := files{}
	_ = fs.WalkDir(from, dir, func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			all[name], _ = from.ReadFile(name)
		}
		return nil
	})
	return all
}

// packedFiles are the two engines, and the fonts by their paths in package fontfiles.
func packedFiles() (map[string]packed, error) {
	dir, err := os.MkdirTemp("", "eidolon-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := buildEngines(dir); err != nil {
		return nil, err
	}
	whole := embedded(fontfiles.FS, ".")
	for _, engine := range []string{"light", "full"} {
		whole[engine+".wasm"], err = os.ReadFile(filepath.Join(dir, engine))
		if err != nil {
			return nil, err
		}
	}
	all := map[string]packed{}
	for name, data := range whole {
		all[name] = pack(name, data)
	}
	return all, nil
}

func buildEngines(dir string) error {
	// With no paths or commit in them, the engines change only when their code does.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", dir, "-gcflags=all=-l"}
	// Inlining adds a ninth to the size. In these packages alone it adds a fiftieth, and halves a pack's time.
	for _, pattern := range []string{
		"runtime", "internal/...", "math...", "strconv", "unicode/utf8",
		"eidolon/fonts", "eidolon/layout", "eidolon/render/...",
	} {
		args = append(args, "-gcflags="+pattern+"=")
	}
	_, err := goCommand(append(args, enginePackages+"light", enginePackages+"full")...)
	return err
}

func pack(name string, data []byte) packed {
	// The best level is several times slower, and only the first visit has a limit.
	level := gzip.DefaultCompression
	if name == lightEngine {
		level = gzip.BestCompression
	}
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, level) // the level is valid, and a buffer takes every write
	_, _ = w.Write(data)
	_ = w.Close()
	return packed{"packed/" + hash(data) + "-" + path.Base(name) + ".gz", len(data), out.Bytes()}
}

func goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), wasmTarget...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed (%w); run this in the project's folder", args[0], err)
	}
	return string(out), nil
}
