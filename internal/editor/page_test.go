package editor

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"eidolon/internal/editor/browsertest"
	"eidolon/layout/sheet/games"
)

type tab = browsertest.Tab

var newBrowser, part = browsertest.NewBrowser, browsertest.Part

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestAGhostFromNothing(t *testing.T) {
	b := newBrowser(t).Serve()
	b.See("#verdict", "2 to fill in")
	b.Fill("name", "Maud")
	b.Choose("conscience", "5")
	b.Click(part("add", "memories")) // stays empty
	b.Click(part("add", "memories"))
	b.Press("I remember the ferry.")
	b.Choose("memories.2.resonance", "Fear")
	b.Fill("memories.2.rating", "6")
	b.Click(`[data-path="memories.2.rating"] [data-step="1"]`)
	b.See(part("problems", "memories.2.rating"), "rated 7, but at Conscience 5 the most is 6")
	b.See(part("total", "memories"), "7 of 10 points")
	b.See("#pages", "the ferry.")

	b.Click("#pdf")
	b.Wait(`document.activeElement.matches('%s[aria-invalid=true]')`, part("field", "memories.2.rating"))
	b.Press(kb.ArrowDown)
	b.SeeNo("[data-code=memory-cap]")

	b.Click(part("add", "investments"))
	b.Fill("investments.1.name", "Fog bell", "investments.1.rating", "2", "investments.1.range", "10 ft")
	b.Choose("investments.1.size", "3")
	b.See(part("total", "investments.1"), "costs 20 Æther")
	const want = `system: eidolon
name: Maud
conscience: 5
shade: 5

memories:
  - text: I remember the ferry.
    resonance: Fear
    rating: 6
    shade: 5

investments:
  - name: Fog bell
    size: 3
    rating: 2
    range: 10
`
	if got := b.Finish("maud"); got != want {
		t.Errorf("downloaded:\n%s", got)
	}
}

func TestAnAdventurerFromNothing(t *testing.T) {
	b := newBrowser(t).Serve("--paper", "a4")
	b.Click("[data-game=trials]")
	b.Fill("name", "Oswin", "abilities.intelligence.dice", "5", "abilities.charm.dice", "2",
		"abilities.athletics.dice", "2d6", "abilities.perception.dice", "3")
	b.Click(part("add", "trials"))
	b.Fill("trials.1.name", "Bargain", "trials.1.target", "15")
	b.Choose("trials.1.ability", "Charm")
	b.Click(part("add", "trials.1.skills"))
	b.Press("Haggling")
	b.Wait(`document.querySelector('%s [data-code=unknown-skill]')`, part("problems", "trials.1.skills.1"))
	b.Click(part("add", "skills"))
	b.Fill("skills.1.name", "Haggling", "skills.1.dice", "2")
	b.SeeNo("[data-code=unknown-skill]")
	b.See(part("total", "trials.1"), "4d6 against 15: 44%")
	b.Finish("oswin", "--paper", "a4")
}

func TestABeingFromNothing(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Click("[data-game=ephemera]")
	b.Fill("name", "Zoë")
	b.Choose("rank", "1")
	b.Click(part("add", "influences"))
	b.Press("Cats")
	b.Choose("influences.1.level", "High")
	b.Wait(`document.querySelector(".error[data-code=influences]")`)
	b.Choose("influences.1.level", "Low")
	b.SeeNo("[data-code=influences]")
	b.Choose("influences.1.level", "Medium")
	b.Choose("capacity", "High")
	b.Wait(`document.querySelector("[data-code=capacity]")`)
	b.Press(kb.Delete)
	b.SeeNo("[data-code=capacity]")
	b.Click(part("field", "glut"))
	b.Click("[name=houseRules]")
	b.See("#pages", "HOUSE RULES")
	b.Click(part("field", "large_print"))
	b.Finish("zoë", "--house-rules")
}

func TestKeyboardAlone(t *testing.T) {
	b := newBrowser(t).Serve()
	tabTo := func(selector string) {
		t.Helper()
		b.Until(selector, func() bool {
			b.Press(kb.Tab)
			return browsertest.Evaluate[bool](b, fmt.Sprintf("document.activeElement.matches(%q)", selector))
		})
	}
	tabTo(part("field", "name"))
	b.Press("Maud")
	tabTo("[name=conscience]")
	b.Press(kb.ArrowRight, kb.ArrowRight)
	for _, power := range []string{"Fog", "Tide"} {
		tabTo(part("add", "powers"))
		b.Press(kb.Enter, power)
	}
	tabTo(part("up", "powers.2"))
	b.Press(kb.Enter)
	b.Holds("powers.1.name", "Tide")
	b.Press(kb.Tab, kb.Tab, kb.Enter)
	b.Holds("powers.1.name", "Fog")
	tabTo("#toast button")
	b.Press(kb.Enter)
	b.Holds("powers.1.name", "Tide")
	b.Holds("powers.2.name", "Fog")
	b.See(part("total", "conscience"), "rated 9 at most")
}

// The sheet is patched at each keystroke, and must end as a fresh one would be.
func TestMarkupStaysTextAndThePatchedSheetIsTrue(t *testing.T) {
	const markup = `</text></g><script>throw 1</script><img src=x>&amp;`
	b := newBrowser(t).Serve()
	for _, game := range games.Names() {
		b.Sample(game)
		b.Fill("concept", markup, "pronouns", "Ю山 <g ")
		b.Click(part("remove", "notes.1"))
		b.See("#pages", markup)
		b.SeeNo("body script, body img")
		const drawn = `[...document.querySelectorAll("#pages svg > *")].map(e => e.outerHTML)`
		patched := browsertest.Evaluate[[]string](b, drawn)
		if fresh := browsertest.Evaluate[[]string](b.Reload(), drawn); !slices.Equal(patched, fresh) {
			t.Errorf("%s: the patched sheet differs from a fresh one", game)
		}
		b.Holds("concept", markup)
	}
}

func TestALateReplyNeverWins(t *testing.T) {
	b := newBrowser(t).Serve()
	browsertest.Evaluate[bool](b, `{
		const real = fetch;
		window.fetch = async (url, options) => {
			const reply = await real(url, options);
			if (options.body.includes('"Z"')) await new Promise(go => window.release = go);
			return reply;
		};
		true;
	}`)
	b.Fill("name", "Z")
	b.Until("the held reply", func() bool { return browsertest.Evaluate[bool](b, "!!window.release") })
	b.Press("elda")
	browsertest.Evaluate[bool](b, "release(), true")
	b.See("#pages", "Zelda")
}

func TestNothingTypedIsLost(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "Maud", "aether", "lots")
	b.Reload().Holds("aether", "lots")
	b.Click("[data-game=trials]")
	b.Fill("name", "Oswin")
	b.Click("[data-game=eidolon]")
	b.Holds("name", "Maud")

	b.Sample("eidolon")
	b.Reload().Holds("name", "Maud Ferrier")
	b.Click("#drafts")
	b.Click(".cards li:nth-child(2) .card")
	b.Holds("aether", "lots")

	// A second tab shows the same character until it starts one of its own.
	b.Fill("player", "Robin")
	other := b.Another()
	other.Fill("concept", "A widow")
	other.Click("#new")
	other.Fill("name", "Tom")
	b.ToFront()
	b.Holds("concept", "A widow")
	b.Reload().Holds("player", "Robin")

	must(t, b.Server.Process.Kill())
	b.See("#notices", "The editor has stopped")
	b.Fill("name", "Maud Alone")
	b.See("#verdict", "Not checked")
	b.StartServer("--port", b.Port())
	b.See("#pages", "Maud Alone")
	b.SeeNo("#notices p")
}

// BenchmarkKeystroke times a key from its event until the frame with the new sheet is painted.
func BenchmarkKeystroke(bench *testing.B) {
	b := newBrowser(bench).Serve()
	for _, game := range games.Names() {
		bench.Run(game, func(bench *testing.B) {
			b.Sample(game)
			b.Fill("name", "A")
			var times []time.Duration
			for bench.Loop() {
				b.Wait(`window.painted = new Promise(done => addEventListener("keydown", key => new MutationObserver((_, watch) => {
					watch.disconnect();
					requestAnimationFrame(() => setTimeout(() => done(performance.now() - key.timeStamp)));
				}).observe(pages, {childList: true, subtree: true}), {once: true}))`)
				b.Press([]string{"a", kb.Backspace}[len(times)%2])
				times = append(times, time.Duration(browsertest.Evaluate[float64](b, "painted")*1e6))
			}
			slices.Sort(times)
			bench.ReportMetric(0, "ns/op")
			bench.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			bench.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
		})
	}
}

func TestEnterInABoxWithItsOwnFormSubmitsNothing(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "Maud")
	b.Wait(`document.activeElement.form?.length === 1 && (window.stayed = true)`)
	b.Press(kb.Enter)
	b.Fill("player", "Robin")
	b.See("#pages", "Robin")
	b.Wait(`window.stayed && document.activeElement.form.length === 1`)
	b.Holds("name", "Maud")
}
