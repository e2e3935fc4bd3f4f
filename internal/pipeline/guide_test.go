package pipeline

import (
	"bytes"
	"testing"

	"eidolon/layout"
	"eidolon/layout/sheet/games"
)

func TestGuidesAreBoundWithABookmarkForEachGame(t *testing.T) {
	var pdf bytes.Buffer
	pages, err := PrintOptions{Paper: layout.Letter}.Guides(&pdf, games.All[0], games.All[0], games.All[1])
	if err != nil || pages != 6 || !bytes.Contains(pdf.Bytes(), []byte("/Count 6")) {
		t.Errorf("%d pages: %v", pages, err)
	}
	if n := bytes.Count(pdf.Bytes(), []byte("/Dest")); n != 2 {
		t.Errorf("%d bookmarks", n)
	}
}
