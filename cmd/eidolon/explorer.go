package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// runFromExplorer is a run started by a double click or a drop in Windows. Its console
// closes when the program ends, so it waits for Enter if there is anything to read.
func runFromExplorer(args []string, keyboard io.Reader) (status int) {
	for _, call := range explorerCalls(args) {
		status = max(status, run(call))
	}
	if len(args) > 0 || status != 0 {
		fmt.Fprint(os.Stderr, "\nPress Enter to close this window.")
		_, _ = bufio.NewReader(keyboard).ReadString('\n')
	}
	return status
}

// explorerCalls opens the editor for a double click, and renders each dropped file.
// A shortcut's own command is left as it is.
func explorerCalls(args []string) (calls [][]string) {
	if len(args) == 0 {
		return [][]string{{"serve"}}
	}
	if slices.ContainsFunc(args, func(arg string) bool { return !filepath.IsAbs(arg) }) {
		return [][]string{args}
	}
	for _, path := range args {
		calls = append(calls, []string{"render", path})
	}
	return calls
}
