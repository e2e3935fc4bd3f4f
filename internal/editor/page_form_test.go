package editor

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"eidolon/internal/editor/browsertest"
	"eidolon/internal/portrait/portraittest"
	"eidolon/layout/sheet/games"
)

const closeDialog = "dialog .title .tool"

func raise(path string) string { return `[data-path="` + path + `"] [data-step="1"]` }

func TestTheFormTeachesTheGame(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Choose("conscience", "5")
	b.Click(part("add", "memories"))
	b.Wait(`document.getElementById("field-memories.1.shade").placeholder === "5"`)
	b.Click(raise("shade"))
	b.Holds("shade", "6")
	b.Click(raise("memories.1.shade"))
	b.Holds("memories.1.shade", "7")

	// Each press brings or takes away a message.
	b.Click(part("add", "memories"))
	b.Clicks(raise("memories.2.rating"), 3)
	b.Holds("memories.2.rating", "3")
	b.See(part("total", "memories.2.senses"), "3 points to share")
	b.Fill("memories.2.rating", "11")
	b.See(part("problems", "memories.2.rating"), "at Conscience 5 the most is 6")
	b.See(part("total", "memories"), "11 of 10 points")
	b.Click(part("add", "investments"))
	b.See(part("unit", "investments.1.range"), "ft")

	b.Click("[data-game=trials]")
	b.Click(part("add", "spells"))
	b.Fill("spells.1.name", "Mend", "spells.1.knowledge", "Runes", "spells.1.target", "20")
	for _, width := range []int64{1440, 320} {
		b.Do(chromedp.EmulateViewport(width, 800))
		for _, path := range []string{"spells.1.knowledge", "spells.1.target"} {
			b.Wait(`(() => {
				const problem = document.querySelector('%s .problem')?.getBoundingClientRect();
				const gap = problem?.top - document.querySelector(%q).getBoundingClientRect().bottom;
				return gap > 0 && gap < 30;
			})()`, part("problems", path), part("field", path))
		}
	}
}

// eachView shows every view and dialog in turn.
func eachView(b *tab, look func(name string)) {
	for _, game := range games.Names() {
		b.Sample(game)
		look(game)
		if game == "trials" {
			b.Click(part("suggest", "spells"))
			look("suggestions")
			b.Click(closeDialog)
		}
		if browsertest.Evaluate[bool](b, `document.querySelector("#view").checkVisibility()`) {
			b.Click("#view")
		}
		b.Click("#as-reading")
		look(game + " to read")
		b.Locate("#reading table")
		look(game + " tables")
		b.Click("#as-printed")
	}
	look("sheet")
	b.Sample("eidolon")
	addPortrait(b, portraittest.Face(300, 400, 1))
	look("portrait")
	b.Click("#share")
	look("share")
	b.Click(closeDialog)
	b.Click("#changes")
	look("changes")
	b.Click("#change-buy")
	fillChange(b, "name", "Bell", "size", "5", "rating", "5")
	look("refused change")
	b.Click("#back")
	b.Click("#change-drop")
	fillChange(b, "memory", "1")
	look("change")
	b.Click("dialog .main")
	look("changed")
	b.Click(closeDialog)
	b.GoTo("#character=1.y0vM")
	b.See("dialog", "cannot be opened")
	look("cut link")
	b.Click(closeDialog)

	b.Drop("con.csv", badRoster)
	b.See("#summary", "ready")
	look("list")
	for _, dialog := range []string{"roster", "samples", "drafts", "blanks"} {
		b.Click("#" + dialog)
		b.Wait(`document.querySelector("dialog")`)
		look(dialog)
		b.Click(closeDialog)
	}
	b.Edit("Una")
	b.See("#source", "could not be read")
	look("row")
	eachEventView(b, look)
}

func TestEveryViewFitsASmallPhone(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Do(chromedp.EmulateViewport(320, 640))
	eachView(b, func(name string) {
		b.Wait("true")
		faults := browsertest.Evaluate[[]string](b, `
			[...document.querySelectorAll("button, input, textarea, select, h1, .total")]
			.filter(e => e.checkVisibility()).filter(e => {
				const box = (e.type === "checkbox" ? e.labels[0] : e.closest("label") ?? e).getBoundingClientRect();
				const small = !e.matches("h1, .total") && Math.min(box.width, box.height) < 43.5;
				const cut = e.matches("button") && e.scrollWidth > e.clientWidth + 1;
				return small || cut || box.left < 0 || box.right > innerWidth;
			}).map(e => e.id || e.outerHTML.slice(0, 80))`)
		if len(faults) > 0 {
			t.Errorf("%s: too small, or cut off: %q", name, faults)
		}
	})
}

func TestChoicesShowUnderForcedColours(t *testing.T) {
	b := newBrowser(t).Serve()
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "forced-colors", Value: "active"}},
	})
	must(t, err)
	b.Choose("conscience", "5")
	b.Wait(`[[":checked + span", ".rings span"], ["[aria-pressed=true]", "[aria-pressed=false]"]].every(pair =>
		new Set(pair.map(one => getComputedStyle(document.querySelector(one)).backgroundColor)).size === 2)`)
}

func TestAxeFindsNothing(t *testing.T) {
	axe, err := os.ReadFile("../../.ci/page/node_modules/axe-core/axe.min.js")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("axe-core is missing; .ci/page/check fetches it")
	}
	must(t, err)
	b := newBrowser(t).Serve()
	browsertest.Evaluate[bool](b, string(axe)+";true")
	check := func(name string) {
		b.Wait("true")
		// A page of the sheet is one picture, of thousands of elements.
		faults := browsertest.Evaluate[[]string](b, `axe.run({exclude: "#pages svg > *"}, {resultTypes: ["violations"]})
			.then(found => found.violations.map(one => one.id + ": " + one.nodes.slice(0, 4).map(node => node.target)))`)
		if len(faults) > 0 {
			t.Errorf("%s: %q", name, faults)
		}
	}
	eachView(b, check)
	b.Do(chromedp.EmulateViewport(320, 640))
	b.Sample("trials")
	b.Click("#view")
	b.Click("#as-reading")
	check("a phone")
}

func TestATappedButtonDoesNotStayLit(t *testing.T) {
	b := newBrowser(t)
	b.Do(chromedp.EmulateViewport(360, 740, chromedp.EmulateTouch, chromedp.EmulateMobile))
	const plus = `[data-path="aether"] [data-step="1"]`
	const colour = "getComputedStyle(document.querySelector(`" + plus + "`)).backgroundColor"
	b.StartServer()
	b.Do(chromedp.Navigate(b.Address))
	b.Locate(plus)
	before := browsertest.Evaluate[string](b, colour)
	b.Click(plus)
	b.Wait("%s === %q", colour, before)
}
