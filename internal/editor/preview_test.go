package editor

import (
	"strings"
	"testing"
)

func TestPreviewLeavesOutOnlyThePagesThatAreShown(t *testing.T) {
	preview := func(concept string, shown ...string) previewed {
		body := `{"system": "eidolon", "name": "Ada", "concept": "` + concept + `"}`
		return decoded[previewed](t, post("preview?shown="+strings.Join(shown, ","), body))
	}
	before, after := preview("Ferryman"), preview("Bell ringer")
	if before.Pages[0] == after.Pages[0] || before.Pages[1] == "" {
		t.Fatal("a new concept should change the front, and a first preview should have the back")
	}
	typed := preview("Bell ringer", before.Hashes...)
	if typed.Pages[0] != after.Pages[0] || typed.Pages[1] != "" || typed.Hashes[1] != before.Hashes[1] {
		t.Error("want the new front, and only the hash of the back")
	}
	swapped := preview("Bell ringer", after.Hashes[1], after.Hashes[0])
	if swapped.Pages[0] != after.Pages[0] || swapped.Pages[1] != after.Pages[1] {
		t.Error("a page that is shown in another place was left out")
	}
}
