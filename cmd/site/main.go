// Site builds the editor as a static site, which runs the Go code in the browser.
// Run it inside this module:
//
//	go run ./cmd/site FOLDER
package main

import (
	"fmt"
	"os"
	"strings"
)

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site FOLDER\n\nBuilds the editor as a static site; see docs/site.md.")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(2)
	}
}

func run(dir string) error {
	earlier, err := earlierFiles(dir)
	if err != nil {
		return err
	}
	p, err := gather()
	if err != nil {
		return err
	}
	if err := write(dir, p.assemble(), earlier); err != nil {
		return err
	}
	fmt.Printf("Built the site in %s. Put all of that folder on a static host.\n", dir)
	return nil
}
