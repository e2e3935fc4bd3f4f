package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"eidolon/samples"
)

func TestDoubleClickOpensTheEditorAndShortcutsKeepTheirCommand(t *testing.T) {
	if got := explorerCalls(nil); !reflect.DeepEqual(got, [][]string{{"serve"}}) {
		t.Errorf("a double click runs %q", got)
	}
	shortcut := []string{"serve", "--paper", "a4"}
	if got := explorerCalls(shortcut); !reflect.DeepEqual(got, [][]string{shortcut}) {
		t.Errorf("a shortcut runs %q", got)
	}
}

func TestDroppedFilesAreRenderedAndTheWindowWaits(t *testing.T) {
	dir := t.TempDir()
	var dropped []string
	for name, text := range map[string][]byte{"bad.yaml": []byte("name: Ada"), "good.yaml": samples.Read("ghost.yaml")} {
		dropped = append(dropped, filepath.Join(dir, name))
		if err := os.WriteFile(filepath.Join(dir, name), text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	keyboard := strings.NewReader("\n")
	if status := runFromExplorer(dropped, keyboard); status != statusInput {
		t.Errorf("the status is %d, want %d", status, statusInput)
	}
	if keyboard.Len() > 0 {
		t.Error("the window did not wait for Enter")
	}
	sheets, _ := filepath.Glob(filepath.Join(dir, "*.pdf"))
	if len(sheets) != 1 || filepath.Base(sheets[0]) != "good.pdf" {
		t.Errorf("wrote %q, want only good.pdf", sheets)
	}
}
