// Write puts the licences that a program's archive needs into a folder, for .ci/release.
// The target is a GOOS and GOARCH.
//
//	go run ./internal/licences/write PROGRAM GOOS GOARCH FOLDER
package main

import (
	"log"
	"os"
	"path/filepath"

	"eidolon/internal/licences"
)

func main() {
	if len(os.Args) != 5 {
		log.Fatal("usage: write PROGRAM GOOS GOARCH FOLDER")
	}
	files, err := licences.Gather(os.Args[1], "GOOS="+os.Args[2], "GOARCH="+os.Args[3])
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		path := filepath.Join(os.Args[4], name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, text, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}
