package editor

import (
	"testing"

	"github.com/chromedp/chromedp"

	"eidolon/internal/editor/browsertest"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
)

func TestAPhoneShowsTheCharacterAsText(t *testing.T) {
	b := newBrowser(t)
	b.Do(chromedp.EmulateViewport(390, 800))
	b.Serve()
	for _, game := range games.All {
		b.Sample(game.Name)
		b.Click("#view")
		b.Wait(`reading.checkVisibility() && !pages.checkVisibility() && reading.querySelector("th[scope=row] + td")`)
		b.See("#reading-rules h3", game.Reference()[0].Title)
		b.Wait(`![...document.querySelectorAll("#reading-character li")]
			.some(one => /(:|%s)\s*$/.test(one.textContent))`, sheet.Gap)
	}
	b.Sample("eidolon")
	b.Fill("player", "Typed out of sight")
	b.Click("#view")
	b.See("#reading", "Typed out of sight")
	b.Reload().See("#reading h2", "Maud Ferrier")
	b.Wait(`reading.checkVisibility()`)
	b.Wait(`[...reading.querySelectorAll("li:has(li)")].some(one => /bolting the door.*Anger\s4/.test(one.textContent))`)
	// Of the 216 rolls of 3d6, 135 come to 10 or more.
	b.Wait(`[...reading.querySelectorAll("tr")].some(row =>
		row.cells[0].textContent === "3 dice" && [...row.cells].some((cell, i) =>
			cell.textContent === "63%%" && row.closest("table").rows[0].cells[i].textContent === "10+"))`)
	b.Click("#to-rules")
	b.Wait(`document.activeElement.id === "rules-title" && sheet.scrollTop > 0`)
	b.Click("#as-printed")
	b.Wait(`pages.checkVisibility() && !reading.checkVisibility()`)
}

func TestTheReadingKeepsTextAndItsDirection(t *testing.T) {
	const markup = `<img src=x>*not bold* %d &amp;`
	b := newBrowser(t).Serve()
	b.Click("#as-reading")
	b.Drop("rtl.yaml", `name: ليلى
conscience: 5
concept: שומרת המגדלור!
notes:
  - أتذكر البحر.
  - '`+markup+"'")
	b.See("#reading", markup)
	b.SeeNo("#reading img")
	for text, want := range map[string]string{"ليلى": "rtl", "שומרת": "rtl", "أتذكر": "rtl", "Concept": "ltr"} {
		got := browsertest.Evaluate[string](b, `getComputedStyle([...reading.querySelectorAll("*")]
			.findLast(one => one.textContent.includes("`+text+`"))).direction`)
		if got != want {
			t.Errorf("%s runs %s", text, got)
		}
	}
	b.Fill("name", "Leila")
	b.See("#reading h2", "Leila")
}
