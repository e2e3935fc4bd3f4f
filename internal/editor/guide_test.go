package editor

import (
	"bytes"
	"strings"
	"testing"

	"eidolon/internal/pipeline"
	"eidolon/layout"
	"eidolon/layout/sheet/games"
)

func TestTheGuideFollowsThePagesChoices(t *testing.T) {
	var want bytes.Buffer
	printing := pipeline.PrintOptions{Paper: layout.A4, Event: "Moot", LargePrint: true}
	if _, err := printing.Guides(&want, games.Of("trials"), 1); err != nil {
		t.Fatal(err)
	}
	got := post("guide?system=trials&paper=a4&event=Moot&largePrint=true", "")
	if got.err != nil || got.FileName != "trials-guide.pdf" || !bytes.Equal(got.Data, want.Bytes()) {
		t.Errorf("%q, %d bytes for %d: %v", got.FileName, len(got.Data), want.Len(), got.err)
	}
	if post("guide?system=chess", "").err == nil {
		t.Error("there is a guide to chess")
	}
}

func TestBlanksMayHaveACover(t *testing.T) {
	const order = "?system=ephemera&copies=3&covers=true"
	if got := post("blank-pages"+order, ""); string(got.Data) != "8\n" {
		t.Errorf("%q pages: %v", got.Data, got.err)
	}
	if got := post("blank"+order, ""); !bytes.Contains(got.Data, []byte("/Count 8")) {
		t.Errorf("the PDF does not have 8 pages: %v", got.err)
	}
	if err := post("blank"+order+"&fillable=true", "").err; err == nil || !strings.Contains(err.Error(), "a form cannot") {
		t.Errorf("a form with a cover: %v", err)
	}
}
