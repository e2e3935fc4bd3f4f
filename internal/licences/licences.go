// Package licences gathers the notices that must travel with a build. It runs the go
// command, inside this module.
package licences

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Gather returns the licences of Go, the fonts, and the libraries that a program
// links, by file name. env is added to the go command's, to name a target.
func Gather(program string, env ...string) (map[string][]byte, error) {
	const columns = `{{if .Standard}}{{if eq .ImportPath "runtime"}}go	{{.Root}}{{end}}` +
		`{{else if .Module.Main}}fonts	{{.Module.Dir}}{{else}}{{.Module.Path}}	{{.Module.Dir}}{{end}}`
	list := exec.Command("go", "list", "-deps", "-f", columns, program)
	list.Env, list.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("cannot list what %s links: %w", program, err)
	}
	files := map[string][]byte{}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(out)))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if name == "fonts" {
			err = addFonts(files, filepath.Join(dir, "fonts", "licences"))
		} else {
			err = addModule(files, name, dir)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func addFonts(files map[string][]byte, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		files["fonts/"+entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
	}
	return nil
}

func addModule(files map[string][]byte, module, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	name := strings.ReplaceAll(module, "/", "_") + ".txt"
	for _, entry := range entries {
		if entry.IsDir() || !isNotice(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		files[name] = append(files[name], text...)
	}
	if files[name] == nil && module == "go" {
		// Some systems' packages of Go keep it elsewhere.
		files[name] = []byte("Go is under the licence at https://go.dev/LICENSE.\n")
	}
	if files[name] == nil {
		return fmt.Errorf("there is no licence in %s", dir)
	}
	return nil
}

func isNotice(name string) bool {
	return slices.ContainsFunc([]string{"licence", "license", "copying", "notice"}, func(start string) bool {
		return strings.HasPrefix(strings.ToLower(name), start)
	})
}
