package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Libraries that cost megabytes, and that a program must be able to leave out.
const (
	yamlLibrary = "go.yaml.in/yaml"
	excelize    = "github.com/xuri/excelize"
	pdfcpu      = "github.com/pdfcpu/pdfcpu"
	fpdfLibrary = "codeberg.org/go-pdf/fpdf"
	netHTTP     = "net/http"
	fontFiles   = "eidolon/fonts/fontfiles"
)

func under(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// goList gives one list of each of the module's packages, such as its Imports. Tests are left out.
func goList(t *testing.T, field string) map[string][]string {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, "eidolon/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	lists := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		lists[words[0]] = words[1:]
	}
	return lists
}

func TestImportsGoOneWay(t *testing.T) {
	links := goList(t, "Deps")
	heavy := []string{excelize, pdfcpu, netHTTP, fontFiles}
	for root, banned := range map[string][]string{
		"eidolon/rules":                  append(heavy, yamlLibrary, "eidolon/internal", "eidolon/layout", "eidolon/render"),
		"eidolon/layout":                 append(heavy, yamlLibrary, "eidolon/internal", "eidolon/render"),
		"eidolon/render":                 append(heavy, yamlLibrary, "eidolon/internal"),
		"eidolon/internal/pipeline":      append(heavy, yamlLibrary),
		"eidolon/internal/format/yaml":   heavy,
		"eidolon/internal/format/link":   heavy,
		"eidolon/internal/format/roster": heavy,
	} {
		checked := 0
		for pkg, linked := range links {
			// Only tests import a package whose name ends so.
			if !under(pkg, root) || strings.HasSuffix(pkg, "test") || strings.HasSuffix(pkg, "/testpage") {
				continue
			}
			checked++
			if i := slices.IndexFunc(linked, func(dep string) bool { return under(dep, banned...) }); i >= 0 {
				t.Errorf("%s links %s", pkg, linked[i])
			}
		}
		if checked == 0 {
			t.Errorf("there is no package under %s", root)
		}
	}
}

func TestOnlyThePDFWriterImportsFpdf(t *testing.T) {
	imports := goList(t, "Imports")
	if !slices.Contains(imports["eidolon/render/pdf"], fpdfLibrary) {
		t.Errorf("render/pdf does not import %s", fpdfLibrary)
	}
	for pkg, imported := range imports {
		for _, dep := range imported {
			if under(dep, fpdfLibrary) && pkg != "eidolon/render/pdf" {
				t.Errorf("%s imports %s", pkg, dep)
			}
			if under(dep, "eidolon") && strings.HasSuffix(dep, "test") && !strings.HasSuffix(pkg, "test") {
				t.Errorf("%s imports %s, which is for tests", pkg, dep)
			}
		}
	}
}
