package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
)

func listing(t *testing.T, dir string) string {
	var names []string
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return strings.Join(names[1:], " ")
}

func TestOnlyAnEarlierBuildIsReplaced(t *testing.T) {
	dir := t.TempDir()
	save := func(name string) { must(t, os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o666)) }
	build := func(names ...string) error {
		earlier, err := earlierFiles(dir)
		if err != nil {
			return err
		}
		site := files{}
		for _, name := range names {
			site[name] = []byte("built")
		}
		return write(dir, site, earlier)
	}
	save("index.html")
	if err := build("index.html"); err == nil || listing(t, dir) != "index.html" {
		t.Errorf("a folder in use gave %v, and holds %s", err, listing(t, dir))
	}
	must(t, os.Rename(filepath.Join(dir, "index.html"), filepath.Join(dir, ".git")))
	must(t, build("index.html", "one/fonts/a", "two/a"))
	save("CNAME")
	save("two/notes")
	must(t, build("index.html", "three/a"))
	const want = ".eidolon-site .git CNAME index.html three three/a two two/notes"
	if got := listing(t, dir); got != want {
		t.Errorf("a second build left %s", got)
	}
	if err := build("index.html", "four/a", "CNAME"); err == nil || listing(t, dir) != want {
		t.Errorf("a file in the way gave %v, and left %s", err, listing(t, dir))
	}
}

func TestTheSiteCarriesItsLicences(t *testing.T) {
	site := built(t).assemble()
	for _, name := range []string{"go", "fonts/Alegreya-OFL", "codeberg.org_go-pdf_fpdf", "github.com_pdfcpu_pdfcpu"} {
		if len(site["licences/"+name+".txt"]) == 0 || !bytes.Contains(site["licences/index.html"], []byte(name)) {
			t.Errorf("%s is not among %q", name, slices.Sorted(maps.Keys(site)))
		}
	}
}

func TestASlimFaceDrawsEveryLetterAlike(t *testing.T) {
	for _, face := range fonts.Faces {
		ttf, err := fontfiles.Read(face.Path())
		must(t, err)
		tables, err := slimFace(ttf)
		must(t, err)
		whole, err := font.ParseTTF(bytes.NewReader(ttf))
		must(t, err)
		slim, err := font.ParseTTF(bytes.NewReader(toWOFF(tables)))
		must(t, err)
		outline := func(f *font.Face, id font.GID) []opentype.Segment {
			drawn, _ := f.GlyphData(id).(font.GlyphOutline)
			return drawn.Segments
		}
		for letters := whole.Cmap.Iter(); letters.Next(); {
			r, id := letters.Char()
			if !slices.Equal(outline(whole, id), outline(slim, id)) ||
				whole.HorizontalAdvance(id) != slim.HorizontalAdvance(id) {
				t.Fatalf("%s draws %q differently", face.Name(), r)
			}
		}
	}
}
