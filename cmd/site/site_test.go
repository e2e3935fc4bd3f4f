package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"eidolon/internal/editor/browsertest"
)

func TestAFirstVisit(t *testing.T) {
	v := newVisitor(t)
	var addresses sync.Map
	must(t, chromedp.Listen(v.Ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			addresses.Store(sent.Request.URL, true)
		}
	}))
	release := v.host.hold(lightEngine)
	v.Do(chromedp.Navigate(v.Address))
	v.whileBusy(`document.querySelector("#loading:not([hidden]) progress")`)
	v.run(`document.getElementById("field-name").focus()`)
	v.Press("Quillfeather")
	release()
	v.See("#pages", "Quillfeather")
	v.See("#privacy", "Nothing that you type or open leaves this device")
	v.Choose("conscience", "5")
	v.Finish("quillfeather")
	v.See("#offline", "Ready for use offline")
	v.SeeNo("#loading:not([hidden])")
	v.Wait(`document.fonts.values().every(face => face.status === "loaded")`)

	const limit = 5_000_000
	requests, sent := v.host.log()
	t.Logf("a first visit takes %d bytes in %d requests", sent, len(requests))
	if sent > limit {
		t.Errorf("that is over %d", limit)
	}
	for _, request := range requests {
		if !strings.HasPrefix(request, "GET /our%20club/sheets/") || strings.Contains(request, "Quill") {
			t.Errorf("the host was asked: %s", request)
		}
	}
	if _, ok := addresses.Load(v.Address); !ok {
		t.Error("the browser's requests were not seen")
	}
	for address := range addresses.Range {
		if !strings.HasPrefix(address.(string), v.Address) {
			t.Errorf("the page asked for %s", address)
		}
	}
	v.Wait(`document.querySelector("meta[http-equiv]").content.startsWith("default-src 'none'")`)
	manifest, err := chromedp.Call(v.Ctx, page.GetInstallabilityErrors, struct{}{})
	must(t, err)
	for _, problem := range manifest.InstallabilityErrors {
		t.Errorf("it cannot go on a home screen: %s", problem.ErrorID)
	}
}

func TestDownloadsAreTheCommands(t *testing.T) {
	v := newVisitor(t)
	// This host has the browser unpack the large files on the way.
	v.host.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip")
		}
		return false
	})
	v.Load()
	for _, game := range []string{"eidolon", "trials", "ephemera"} {
		v.Sample(game)
		v.Fill("name", game)
		v.Finish(game)
	}
	v.Click("#blanks")
	v.SameAs(v.Download("dialog .main", "ephemera-blank.pdf"), "blank", "ephemera")
	v.Click("[name=fillable]")
	v.SameAs(v.Download("dialog .main", "ephemera-form.pdf"), "blank", "ephemera", "--fillable")
	v.Press(kb.Escape)

	roster, err := os.ReadFile("../../samples/roster.csv")
	must(t, err)
	v.Save("con.csv", string(roster))
	v.Pick("con.csv")
	v.SameAs(v.Download("#pack", "con-pack.pdf"), "batch", "con.csv")
	if v.host.wasAsked("full.wasm") || v.host.wasAsked(".tt") {
		t.Error("the full engine or a whole font was fetched with no need")
	}
	v.Click("#roster")
	v.Click("[value=xlsx]")
	v.Download("dialog .main", "con-mended.xlsx")
	v.Press(kb.Escape)
	v.Pick("con-mended.xlsx")
	v.See("#cast-name", "con-mended.xlsx")
	v.SameAs(v.Download("#pack", "con-mended-pack.pdf"), "batch", "con-mended.xlsx")

	v.Drop("scripts.yaml", "name: Scripts\nconscience: 1\nnotes: 山の会 שלום مرحبا नमस्ते สวัสดี 👻 ♜ Ǆ")
	v.Holds("name", "Scripts")
	v.SameAs(v.Download("#pdf", "scripts.pdf"), "render", "scripts.yaml")

	for encoding, name := range map[string][2]string{
		"windows-1252": {"Ren\xe9e", "Renée"}, "shift_jis": {"\x8eR", "山"},
	} {
		v.Save(encoding+".csv", "Name,Conscience\nTom,2\n"+name[0]+",1\n")
		v.Pick(encoding + ".csv")
		v.Wait(`document.title === "%s.csv" && document.querySelector("[name=encoding]")`, encoding)
		v.run(fmt.Sprintf(`const menu = document.querySelector("[name=encoding]");
			menu.value = %q; menu.dispatchEvent(new Event("change"))`, encoding))
		v.Wait(`document.body.innerText.includes(%q)`, name[1])
	}

	v.Save("answers.txt", "name = Filled\nrank = 1\n")
	script, err := filepath.Abs("../eidolon/testdata/fill.js")
	must(t, err)
	fill := exec.Command(need(t, "mutool"), "run", script, "ephemera-form.pdf", "answers.txt", "form.pdf")
	fill.Dir = v.Dir
	must(t, fill.Run())
	v.Pick("form.pdf")
	v.Holds("name", "Filled")
	v.SameAs(v.Download("#pdf", "filled.pdf"), "render", "form.pdf")
}

// need finds a program, or skips the test outside CI.
func need(t *testing.T, program string) string {
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "true" {
		t.Skipf("%s is not on the PATH", program)
	}
	must(t, err)
	return path
}

func TestOffline(t *testing.T) {
	v := newVisitor(t).visit()
	v.Fill("name", "Maud", "player", "שרה")
	v.Choose("conscience", "5")
	v.See("#pages", "שרה")
	v.setOffline(true)
	v.Address += "index.html?from=a-chat"
	v.Load().Finish("maud")

	v.command("new", "table.xlsx")
	v.Pick("table.xlsx")
	v.See("#toast", "The part for this kind of file is not on this device yet")
	v.Fill("player", "มานี")
	v.See("#notices", "The font for some of these letters is not on this device yet")
	v.setOffline(false)
	v.See("#pages", "มานี")
	v.SeeNo("#notices p")
}

func TestANewVersionReplacesTheOldWhole(t *testing.T) {
	old := newVisitor(t).visit()
	old.Fill("name", "Maud", "player", "שרה")
	old.See("#pages", "שרה")
	next := built(t)
	next.page["main.js"] = fmt.Appendf(nil, "%s\nwindow.next = true;", next.page["main.js"])
	for name, file := range next.packed {
		if strings.Contains(name, "Hebrew") || strings.Contains(name, "Thai") {
			file.Path = strings.Replace(file.Path, "packed/", "packed/0", 1)
			next.packed[name] = file
		}
	}
	old.host.publish(next)
	const update = `navigator.serviceWorker.ready.then(worker => worker.update()).catch(() => {}).then(() => true)`

	// While one of its files is missing, the new version is not used.
	old.host.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		missing := strings.HasSuffix(r.URL.Path, "/form.js")
		if missing {
			http.NotFound(w, r)
		}
		return missing
	})
	browsertest.Evaluate[bool](old.Tab, update)
	old.Until("the update to fail", func() bool {
		return browsertest.Evaluate[bool](old.Tab, `navigator.serviceWorker.ready.then(({installing}) => !installing)`)
	})
	old.Reload().
		Wait(`!window.next && document.querySelector("#offline").textContent && !document.querySelector("#update")`)
	old.host.intercept(nil)
	old.Until("the new version", func() bool {
		browsertest.Evaluate[bool](old.Tab, update)
		return browsertest.Evaluate[bool](old.Tab, `!!document.querySelector("#update")`)
	})

	// The old tab goes on with its own files, and takes none of the new ones.
	fresh := old.Another()
	fresh.Wait(`window.next && document.querySelector("#offline").textContent`)
	old.ToFront()
	old.run(`workers[0].terminate()`)
	old.Fill("concept", "Ferrywoman")
	old.See("#pages", "Ferrywoman")
	old.Fill("concept", "มานี")
	old.See("#notices", "The site has changed since this page was opened")
	old.Fill("concept", "Pilot")
	old.See("#pages", "Pilot")
	must(t, chromedp.Cancel(fresh.Ctx))

	// The font that was in use came with the new version.
	old.setOffline(true)
	old.Reload().Wait(`window.next`)
	old.Holds("concept", "Pilot")
	old.See("#pages", "שרה")
	old.Until("the old version to go", func() bool {
		return browsertest.Evaluate[int](old.Tab, `caches.keys().then(names => names.length)`) == 1
	})
}

func TestACrashedWorkerRestarts(t *testing.T) {
	v := newVisitor(t)
	v.Load().Fill("name", "Maud")
	v.Choose("conscience", "5")
	// The browser ends it without a word, in the middle of a request.
	release := v.host.hold("Hebrew")
	v.Click(browsertest.Part("field", "player"))
	v.Press("ש")
	v.Until("the font to be asked for", func() bool { return v.host.wasAsked("Hebrew") })
	v.run(`Object.getPrototypeOf(Worker).prototype.terminate.call(workers[0])`)
	release()
	v.See("#pages", "ש")

	// It throws.
	v.run(`workers[1].postMessage(null)`)
	v.Wait(`workers[1].ended`)
	v.Fill("concept", "Ferrywoman")
	v.See("#pages", "Ferrywoman")
	v.Holds("name", "Maud")
	v.Finish("maud")
}

// stopAtFirstProgress presses Stop as soon as a download has made a sheet.
func (v visitor) stopAtFirstProgress() {
	v.run(`const toast = document.getElementById("toast");
		new MutationObserver((_, observer) => {
			if (!(toast.querySelector("progress")?.value > 0)) return;
			observer.disconnect();
			toast.querySelector("button").click();
		}).observe(toast, {attributes: true, subtree: true})`)
}

func TestAPackShowsProgressAndStops(t *testing.T) {
	v := newVisitor(t)
	roster := "Name,Conscience\n"
	for i := range 100 {
		roster += fmt.Sprintf("Ghost %d,1\n", i)
	}
	v.Load().Drop("con.csv", roster)
	v.stopAtFirstProgress()
	v.Click("#pack")
	v.See("#toast", "The pack was stopped")
	v.Wait(`workers.length === 2 && !workers[0].ended && workers[1].ended`)
	if _, err := os.Stat(filepath.Join(v.Dir, "con-pack.pdf")); err == nil {
		t.Error("the stopped pack was downloaded")
	}
	v.SameAs(v.Download("#pack", "con-pack.pdf"), "batch", "con.csv")
}

func TestPaperStartsAsTheRegions(t *testing.T) {
	v := newVisitor(t)
	v.Load()
	for language, paper := range map[string]string{"en-GB": "A4", "de": "A4", "fr-CA": "Letter", "es-MX": "Letter"} {
		v.run(fmt.Sprintf("sessionStorage.language = %q", language))
		v.Reload().Wait(`document.querySelector("[name=paper]").value === %q`, paper)
	}
}
