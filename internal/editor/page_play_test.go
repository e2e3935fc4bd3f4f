package editor

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"eidolon/internal/editor/browsertest"
	"eidolon/internal/portrait/portraittest"
	"eidolon/layout/sheet/games"
)

const thumbnail = `document.querySelector("#field-portrait img")?.src`

func pickPortrait(b *tab, name string, data []byte) {
	b.Save(name, string(data))
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#picker-portrait"), []string{filepath.Join(b.Dir, name)}))
}

// addPortrait gives the picture as the draft holds it.
func addPortrait(b *tab, face image.Image) string {
	b.Helper()
	before := browsertest.Evaluate[string](b, thumbnail+` ?? ""`)
	pickPortrait(b, "face.jpg", portraittest.JPEG(face))
	b.Wait(`(%s ?? "") !== %q`, thumbnail, before)
	return browsertest.Evaluate[string](b, thumbnail)
}

// fillChange sets the inputs of a change, which are keys and values in turn.
func fillChange(b *tab, inputs ...string) {
	b.Helper()
	for i := 0; i < len(inputs); i += 2 {
		b.Wait(`(box => box && (box.value = %q, box.checked = true, box.dispatchEvent(new Event("input", {bubbles: true}))))(
			document.querySelector("dialog [name=%s]"))`, inputs[i+1], inputs[i])
	}
}

func TestAPortraitIsAddedChangedRemovedAndUndone(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Sample("trials")
	first := addPortrait(b, portraittest.Face(900, 700, 1))
	b.Wait(`document.querySelector("#pages image")`)

	b.Save("dropped.png", string(portraittest.PNG(portraittest.Face(300, 400, 2))))
	b.Pick("dropped.png")
	b.Wait(`%s !== %q`, thumbnail, first)
	b.Click("#undo")
	b.Wait(`%s === %q`, thumbnail, first)

	pickPortrait(b, "broken.jpg", []byte("not a picture"))
	b.See("#toast.error", "broken.jpg")
	b.Clicks("#remove-portrait", 2)
	b.SeeNo("#pages image, #field-portrait img")
	b.Click("#toast button")
	b.Reload().Wait(`%s === %q`, thumbnail, first)
}

func TestASlowPortraitGoesToItsOwnCharacter(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "Maud")
	browsertest.Evaluate[bool](b, `{
		const real = fetch;
		window.fetch = async (url, options) => {
			if (url.includes("portrait")) await new Promise(go => window.release = go);
			return real(url, options);
		};
		true;
	}`)
	pickPortrait(b, "face.jpg", portraittest.JPEG(portraittest.Face(300, 400, 1)))
	b.Until("the held request", func() bool { return browsertest.Evaluate[bool](b, "!!window.release") })
	b.Press(" Ferrier")
	browsertest.Evaluate[bool](b, `document.querySelector("[data-game=trials]").click(), release(), true`)
	b.SeeNo("#field-portrait img")
	b.Click("[data-game=eidolon]")
	b.Holds("name", "Maud Ferrier")
	b.Wait(thumbnail)
}

func TestAChangeShowsItsPriceOrWhyNot(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Sample("trials")
	b.Wait(`document.querySelector("#changes").hidden`)
	b.Drop("maud.yaml", "name: Maud\nconscience: 12\naether: 25\n")
	b.Holds("aether", "25")
	b.Click("#changes")
	b.See("#toast", "must be put right")
	b.Choose("conscience", "5")

	b.Click("#changes")
	b.See("#change-nullify[aria-disabled]", "has no Investment")
	b.Click("#change-buy:not([aria-disabled])")
	b.Press("Fog bell")
	fillChange(b, "size", "3", "rating", "3")
	b.See("dialog .price", "30 Æther")
	b.See("dialog .error", "has only 25")
	b.Click("dialog .main[aria-disabled]")
	fillChange(b, "rating", "2", "range", "far")
	b.See("dialog .error", "far")
	fillChange(b, "range", "10")
	b.See("dialog .price", "20 Æther")
	b.Clicks("dialog .main", 2)
	b.See("#done", "Invested 20 Æther")
	b.Holds("aether", "5")
	b.Holds("investments.1.name", "Fog bell")
	b.Click("#undo-change")
	b.See("dialog .standing", "Æther 25")
	b.SeeNo(part("field", "investments.1.name") + ", " + part("field", "chronicle.1"))
	b.Click(closeDialog)
	b.Click("#redo")
	b.See("#pages", "Invested 20")
}

// Each game starts in a browser that has nothing but the last one's sheet.
func TestSixGamesFromEachSheetAlone(t *testing.T) {
	campaign := []struct {
		changes []string // a key, and then its inputs, with bars between
		after   string
	}{
		{[]string{"gain|amount|40|reason|Frightened off the wreckers.", "buy|name|The pier|size|4|rating|2|range|10"},
			"Conscience 5 · Shade 4 · Æther 65"},
		{[]string{"spend|amount|15|reason|Held the door.", "shade|shade|6"}, "Conscience 5 · Shade 6 · Æther 50"},
		{[]string{"drop|memory|4", "improve|investment|2|rating|3"}, "Conscience 4 · Shade 6 · Æther 35"},
		{[]string{"drop|memory|3|cause|Forced", "gain|amount|120"}, "Conscience 3 · Shade 6 · Æther 155"},
		{[]string{"nullify|investment|3|forced|true", "shade|shade|3"}, "Conscience 3 · Shade 3 · Æther 155"},
		{[]string{"raise|investment|3"}, "Conscience 4 · Shade 3"},
	}
	b := newBrowser(t).Serve()
	b.Sample("eidolon")
	face := addPortrait(b, portraittest.Face(1200, 1600, 3))
	sheet := b.Download("#pdf", "maud-ferrier.pdf")
	unused, lines := map[string]bool{}, 0
	for _, change := range games.Of("eidolon").Changes() {
		unused[change.Key] = true
	}
	for i, game := range campaign {
		t.Run("game "+strconv.Itoa(i+1), func(t *testing.T) {
			b := newBrowser(t).Serve()
			b.Save("last.pdf", string(sheet))
			b.Pick("last.pdf")
			b.Holds("name", "Maud Ferrier")
			b.Wait(`%s === %q`, thumbnail, face)
			b.Click("#changes")
			for _, change := range game.changes {
				words := strings.Split(change, "|")
				b.Click("#change-" + words[0])
				fillChange(b, words[1:]...)
				b.Click("dialog .main:not([aria-disabled])")
				b.Wait(`document.querySelector("#done")`)
				delete(unused, words[0])
				lines++
			}
			b.See("dialog .standing", game.after)
			b.Click(closeDialog)
			b.Wait(`document.querySelectorAll("[id^='field-chronicle.']").length === %d`, lines)
			b.Holds("memories.1.shade", "4")
			b.Finish("maud-ferrier")
			sheet = b.Downloaded("maud-ferrier.pdf")
			must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), fmt.Sprintf("game-%d.pdf", i+1)), sheet, 0o666))
			if i == len(campaign)-1 {
				b.Holds("forgotten.1.text", "I remember the letter sewn into the mattress.")
				b.Holds("forgotten.2.text", "I remember the first night the great lamp turned.")
			}
		})
	}
	if len(unused) > 0 {
		t.Errorf("no game has %v", unused)
	}
}

func TestTheGamesSpellsAreOffered(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Click("[data-game=trials]")
	b.Click(part("suggest", "spells"))
	b.Wait(`document.querySelectorAll("dialog .card").length === 5`)
	b.See("[data-suggestion=Mend]", "Target: ")
	b.Clicks("[data-suggestion=Mend]", 2)
	b.Holds("spells.1.name", "Mend")
	b.Wait(`document.querySelector('%s').value > 0`, part("field", "spells.1.target"))
	b.SeeNo(part("field", "spells.2.name"))
	b.Click("#undo")
	b.SeeNo(part("field", "spells.1.name"))
}
