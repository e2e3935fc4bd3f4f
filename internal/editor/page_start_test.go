package editor

import (
	"testing"

	"eidolon/internal/editor/browsertest"
	"eidolon/layout/sheet/games"
)

func TestSurpriseMeReplacesNoDraft(t *testing.T) {
	const name = `document.querySelector("#field-name").value`
	b := newBrowser(t).Serve("--strict")
	for _, game := range games.Names() {
		b.Click("[data-game=" + game + "]")
		b.Fill("name", "Mine")
		var before string
		for range 2 {
			before = browsertest.Evaluate[string](b, name)
			b.Click("#surprise")
			b.Wait(`%s !== %q`, name, before)
			b.See("#verdict", "Ready to print")
		}
		b.Click("#undo")
		b.Wait(`%s === %q`, name, before)
		b.Wait(`document.querySelector("#games [aria-pressed=true]").dataset.game === %q`, game)
	}
	b.HasDrafts(6)
	b.Click("#drafts")
	b.Wait(`[...document.querySelectorAll("dialog .card b")].filter(one => one.textContent === "Mine").length === 3`)
}

func TestTheGuideAndTheGameMastersLeaf(t *testing.T) {
	b := newBrowser(t).Serve("--paper", "a4")
	b.Click("[data-game=trials]")
	b.SameAs(b.Download("#guide", "trials-guide.pdf"), "guide", "trials", "--paper", "a4")
	b.Click("#blanks")
	b.See("dialog [role=status]", "2 pages")
	b.Click("dialog [name=covers]")
	b.See("dialog [role=status]", "4 pages")
	b.SameAs(b.Download("dialog .main", "trials-blank.pdf"), "blank", "trials", "--covers", "--paper", "a4")
}
