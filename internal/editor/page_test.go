package editor

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"eidolon/layout/sheet/games"
)

// finish downloads both files, and finds that the one renders as the other.
func (b *tab) finish(stem string, flags ...string) (yaml string) {
	b.Helper()
	b.see("#verdict", "Ready to print")
	yaml = string(b.download("#yaml", stem+".yaml"))
	b.sameAs(b.download("#pdf", stem+".pdf"), append([]string{"render", stem + ".yaml"}, flags...)...)
	return yaml
}

func (b *tab) sample(game string) {
	b.click("#samples")
	b.click(fmt.Sprintf("[data-sample=%q] button", games.Of(game).Sample))
	b.wait(`document.querySelector("#games [aria-pressed=true]").dataset.game === %q && !document.querySelector(".busy, dialog")`, game)
}

func TestAGhostFromNothing(t *testing.T) {
	b := newBrowser(t).serve()
	b.see("#verdict", "2 to fill in")
	b.fill("name", "Maud")
	b.choose("conscience", "5")
	b.click(part("add", "memories")) // stays empty
	b.click(part("add", "memories"))
	b.press("I remember the ferry.")
	b.choose("memories.2.resonance", "Fear")
	b.fill("memories.2.rating", "6")
	b.click(`[data-path="memories.2.rating"] [data-step="1"]`)
	b.see(part("problems", "memories.2.rating"), "rated 7, but at Conscience 5 the most is 6")
	b.see(part("total", "memories"), "7 of 10 points")
	b.see("#pages", "the ferry.")

	b.click("#pdf")
	b.wait(`document.activeElement.matches('%s[aria-invalid=true]')`, part("field", "memories.2.rating"))
	b.press(kb.ArrowDown)
	b.seeNo("[data-code=memory-cap]")

	b.click(part("add", "investments"))
	b.fill("investments.1.name", "Fog bell", "investments.1.rating", "2", "investments.1.range", "10 ft")
	b.choose("investments.1.size", "3")
	b.see(part("total", "investments.1"), "costs 20 Æther")
	const want = `system: eidolon
name: Maud
conscience: 5

memories:
  - text: I remember the ferry.
    resonance: Fear
    rating: 6

investments:
  - name: Fog bell
    size: 3
    rating: 2
    range: "10 ft"
`
	if got := b.finish("maud"); got != want {
		t.Errorf("downloaded:\n%s", got)
	}
}

func TestAnAdventurerFromNothing(t *testing.T) {
	b := newBrowser(t).serve("--paper", "a4")
	b.click("[data-game=trials]")
	b.fill("name", "Oswin", "abilities.intelligence.dice", "5", "abilities.charm.dice", "2", "abilities.athletics.dice", "2d6", "abilities.perception.dice", "3")
	b.click(part("add", "trials"))
	b.fill("trials.1.name", "Bargain", "trials.1.target", "15")
	b.choose("trials.1.ability", "Charm")
	b.click(part("add", "trials.1.skills"))
	b.press("Haggling")
	b.wait(`document.querySelector('%s [data-code=unknown-skill]')`, part("problems", "trials.1.skills.1"))
	b.click(part("add", "skills"))
	b.fill("skills.1.name", "Haggling", "skills.1.dice", "2")
	b.seeNo("[data-code=unknown-skill]")
	b.see(part("total", "trials.1"), "4d6 against 15: 44%")
	b.finish("oswin", "--paper", "a4")
}

func TestABeingFromNothing(t *testing.T) {
	b := newBrowser(t).serve()
	b.click("[data-game=ephemera]")
	b.fill("name", "Zoë")
	b.choose("rank", "1")
	b.click(part("add", "influences"))
	b.press("Cats")
	b.choose("influences.1.level", "High")
	b.wait(`document.querySelector(".error[data-code=influences]")`)
	b.choose("influences.1.level", "Low")
	b.seeNo("[data-code=influences]")
	b.choose("influences.1.level", "Medium")
	b.choose("capacity", "High")
	b.wait(`document.querySelector("[data-code=capacity]")`)
	b.press(kb.Delete)
	b.seeNo("[data-code=capacity]")
	b.click(part("field", "glut"))
	b.click("[name=houseRules]")
	b.see("#pages", "HOUSE RULES")
	b.click(part("field", "large_print"))
	b.finish("zoë", "--house-rules")
}

func TestKeyboardAlone(t *testing.T) {
	b := newBrowser(t).serve()
	tabTo := func(selector string) {
		t.Helper()
		b.until(selector, func() bool {
			b.press(kb.Tab)
			return evaluate[bool](b, fmt.Sprintf("document.activeElement.matches(%q)", selector))
		})
	}
	tabTo(part("field", "name"))
	b.press("Maud")
	tabTo("[name=conscience]")
	b.press(kb.ArrowRight, kb.ArrowRight)
	for _, power := range []string{"Fog", "Tide"} {
		tabTo(part("add", "powers"))
		b.press(kb.Enter, power)
	}
	tabTo(part("up", "powers.2"))
	b.press(kb.Enter)
	b.holds("powers.1.name", "Tide")
	b.press(kb.Tab, kb.Tab, kb.Enter)
	b.holds("powers.1.name", "Fog")
	tabTo("#toast button")
	b.press(kb.Enter)
	b.holds("powers.1.name", "Tide")
	b.holds("powers.2.name", "Fog")
	b.see(part("total", "conscience"), "rated 9 at most")
}

func TestEveryGameIsLabelledAndFitsANarrowWindow(t *testing.T) {
	b := newBrowser(t).serve()
	b.do(chromedp.EmulateViewport(340, 700))
	for _, game := range games.Names() {
		b.sample(game)
		faults := evaluate[[]string](b, `[
			...[...document.querySelectorAll("input:not([hidden]), textarea, select")].filter(e => !e.labels[0]?.textContent),
			...[...document.querySelectorAll("[aria-labelledby]")].filter(e => !document.getElementById(e.getAttribute("aria-labelledby"))),
			...[...document.querySelectorAll("button")].filter(e => !/\w/.test(e.ariaLabel ?? e.textContent)),
			...[...document.querySelectorAll("button, input, textarea")].filter(e => e.getBoundingClientRect().right > innerWidth),
		].map(e => e.outerHTML)`)
		if len(faults) > 0 {
			t.Errorf("%s: unlabelled, or out of the window: %v", game, faults)
		}
	}
	b.click("#view")
	b.wait(`document.querySelector("#pages svg").getBoundingClientRect().width > 280 && !document.querySelector("#form").checkVisibility()`)
}

// The sheet is patched at each keystroke, and must end as a fresh one would be.
func TestMarkupStaysTextAndThePatchedSheetIsTrue(t *testing.T) {
	const markup = `</text></g><script>throw 1</script><img src=x>&amp;`
	b := newBrowser(t).serve()
	for _, game := range games.Names() {
		b.sample(game)
		b.fill("concept", markup, "pronouns", "Ю山 <g ")
		b.click(part("remove", "notes.1"))
		b.see("#pages", markup)
		b.seeNo("body script, body img")
		const drawn = `[...document.querySelectorAll("#pages svg > *")].map(e => e.outerHTML)`
		patched := evaluate[[]string](b, drawn)
		if fresh := evaluate[[]string](b.reload(), drawn); !slices.Equal(patched, fresh) {
			t.Errorf("%s: the patched sheet differs from a fresh one", game)
		}
		b.holds("concept", markup)
	}
}

func TestALateReplyNeverWins(t *testing.T) {
	b := newBrowser(t).serve()
	evaluate[bool](b, `{
		const real = fetch;
		window.fetch = async (url, options) => {
			const reply = await real(url, options);
			if (options.body.includes('"Z"')) await new Promise(go => window.release = go);
			return reply;
		};
		true;
	}`)
	b.fill("name", "Z")
	b.until("the held reply", func() bool { return evaluate[bool](b, "!!window.release") })
	b.press("elda")
	evaluate[bool](b, "release(), true")
	b.see("#pages", "Zelda")
}

func TestNothingTypedIsLost(t *testing.T) {
	b := newBrowser(t).serve()
	b.fill("name", "Maud", "aether", "lots")
	b.reload().holds("aether", "lots")
	b.click("[data-game=trials]")
	b.fill("name", "Oswin")
	b.click("[data-game=eidolon]")
	b.holds("name", "Maud")

	b.sample("eidolon")
	b.reload().holds("name", "Maud Ferrier")
	b.click("#drafts")
	b.click(".cards li:nth-child(2) .card")
	b.holds("aether", "lots")

	// A second tab shows the same character until it starts one of its own.
	b.fill("player", "Robin")
	other := b.another()
	other.fill("concept", "A widow")
	other.click("#new")
	other.fill("name", "Tom")
	b.toFront()
	b.holds("concept", "A widow")
	b.reload().holds("player", "Robin")

	must(t, b.server.Process.Kill())
	b.see("#notices", "The editor has stopped")
	b.fill("name", "Maud Alone")
	b.see("#verdict", "Not checked")
	b.startServer("--port", b.port())
	b.see("#pages", "Maud Alone")
	b.seeNo("#notices p")
}

// BenchmarkKeystroke times a key from its event until the frame with the new sheet is painted.
func BenchmarkKeystroke(bench *testing.B) {
	b := newBrowser(bench).serve()
	for _, game := range games.Names() {
		bench.Run(game, func(bench *testing.B) {
			b.sample(game)
			b.fill("name", "A")
			var times []time.Duration
			for bench.Loop() {
				b.wait(`window.painted = new Promise(done => addEventListener("keydown", key => new MutationObserver((_, watch) => {
					watch.disconnect();
					requestAnimationFrame(() => setTimeout(() => done(performance.now() - key.timeStamp)));
				}).observe(pages, {childList: true, subtree: true}), {once: true}))`)
				b.press([]string{"a", kb.Backspace}[len(times)%2])
				times = append(times, time.Duration(evaluate[float64](b, "painted")*1e6))
			}
			slices.Sort(times)
			bench.ReportMetric(0, "ns/op")
			bench.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			bench.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
}
