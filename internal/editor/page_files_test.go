package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestAFileIsFollowed(t *testing.T) {
	b := newBrowser(t)
	b.Save("maud.yaml", "name: Ren\xe9e\nconscience: 1")
	b.Serve("maud.yaml", "--encoding", "windows-1252", "--strict")
	b.See("#pages", "Renée")
	b.See("#verdict", "2 errors")
	b.Replace("maud.yaml", "name: Renamed\nconscience: 1")
	b.See("#pages", "Renamed")

	for text, why := range map[string]string{
		"just words": "not a character", "name: Shopping\nmilk: 2": "milk", "name: Tom\nconscience: 7": "none of what",
	} {
		b.Replace("maud.yaml", text)
		b.See(".file-problems", why)
		b.See("#pages", "Renamed")
	}
	must(t, os.Remove(filepath.Join(b.Dir, "maud.yaml")))
	b.See("#notices", "moved or deleted")
	b.Save("maud.yaml", "name: Mended\nconscience: 1")
	b.See("#pages", "Mended")
	b.SeeNo(".file-problems, #notices p")

	b.Fill("player", "Robin")
	b.Replace("maud.yaml", "name: Declined\nconscience: 1")
	b.Click("#keep-mine")
	b.Reload().Holds("player", "Robin")
	b.Holds("name", "Mended")
	const last = "name: Taken\nconscience: 1"
	b.Replace("maud.yaml", last)
	b.Click("#load-file")
	b.See("#pages", "Taken")
	b.Click("#undo")
	b.Holds("player", "Robin")
	b.Click("#redo")
	b.HasDrafts(1)
	if kept, _ := os.ReadFile(filepath.Join(b.Dir, "maud.yaml")); string(kept) != last {
		t.Errorf("the file became %q", kept)
	}

	b.Replace("maud.yaml", "system: ephemera\nname: Changeling\nrank: 1")
	b.Click("#take-file")
	b.Holds("name", "Changeling")
	b.Fill("kind", "Angel")
	b.Click("[data-game=eidolon]")
	b.Holds("name", "")
	b.Click("#to-followed")
	b.Holds("kind", "Angel")
}

func TestOneOfARosterIsFollowed(t *testing.T) {
	const head = "Name,Conscience,Player\nRen\xe9e,1\n"
	b := newBrowser(t)
	b.Save("table.csv", head+"Tom,2\nUna,3\n")
	b.Serve("table.csv")
	b.Wait(`document.querySelector("[name=encoding]")`)
	b.Do(chromedp.SendKeys(chromedp.CSS("[name=encoding]"), "W"))
	b.See("#lines", "Renée")
	b.Click("[name=covers]")
	b.Replace("table.csv", head+"Ann,3\nTom,2\nUna,3\n")
	b.See("#summary", "4 of 4")
	b.Wait(`document.querySelector("[name=covers]").checked`)
	b.Edit("Tom")
	for _, c := range []struct{ file, why string }{
		{head + "Ann,3\nTom,2,Robin,stray,cells\nUna,3\n", "row 4"},
		{head + "Ann,3\nUna,3\n", "Tom is no longer in table.csv"},
		{"Name,Conscience\nXan,1\nYve,2\nZed,2\n", "none of what it held"},
	} {
		b.Replace("table.csv", c.file)
		b.See(".file-problems", c.why)
		b.Holds("name", "Tom")
		b.See("#verdict", "error")
	}
	b.Replace("table.csv", head+"Una,3\nAnn,3\nTom,2,Sam\n")
	b.Holds("player", "Sam")
	b.See("#source", "row 5")
	b.SeeNo(".file-problems")
}

func TestOnlyAPageWithTheKeySeesTheFile(t *testing.T) {
	b := newBrowser(t)
	b.Save("maud.yaml", "name: Maud\nconscience: 1")
	b.StartServer("maud.yaml")
	whole := b.Address
	b.Address, _, _ = strings.Cut(whole, "#")
	b.Load().See("#notices", "open the whole address")
	b.Fill("name", "Typed")
	b.Wait("location.href = %q", whole)
	b.Holds("name", "Maud")
	b.Wait(`location.hash === ""`)
	b.Reload().See("#source", "Following")
	other := b.Another()
	b.Replace("maud.yaml", "name: Saved\nconscience: 1")
	other.Holds("name", "Saved")
	other.HasDrafts(2)
}

func TestAFileWithMistakesOpens(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Save("typed.yaml", "name: Maud\nconscience: 12\nhat: tall\nconcept: |\n  two\n  lines")
	b.Pick("typed.yaml")
	b.See(".file-problems", "hat: tall")
	b.See(part("problems", "conscience"), "Conscience is 12")
	b.Holds("concept", "two\nlines")
	b.Choose("conscience", "1")
	b.Click("#yaml")
	b.Wait(`document.activeElement.id === "go-on"`)
	b.Click("#go-on")
	if yaml := b.Finish("maud"); !strings.Contains(yaml, "two\n  lines") {
		t.Errorf("downloaded:\n%s", yaml)
	}

	b.Save("old.yaml", "name: Ren\xe9e\nconscience: 1")
	b.Pick("old.yaml")
	b.See("#list", "not UTF-8")
	b.Do(chromedp.SendKeys(chromedp.CSS("[name=encoding]"), "W"))
	b.Edit("Renée")
	b.See("#pages", "Renée")
}

func TestBlanksAndForms(t *testing.T) {
	const event, get = "The Ninth Autumn Gloomcon", "dialog .main"
	b := newBrowser(t).Serve("--event", event, "--large-print")
	b.Wait(`document.querySelectorAll("[name=largePrint], #field-large_print").length === 1`)
	b.Click("#blanks")
	b.Wait(`[...document.querySelectorAll("[name=event]")].every(box => box.scrollWidth <= box.clientWidth)`)
	b.Click("[name=fillable]")
	b.See("dialog .problem.error", "cannot be in large print")
	b.Click("dialog [name=largePrint]")
	if form := b.Download(get, "eidolon-form.pdf"); !strings.Contains(string(form), "/AcroForm") {
		t.Error("the form has no fields")
	}
	b.Wait(`document.querySelector("#field-large_print").checked`)
	b.Click("[name=fillable]")
	b.Do(chromedp.SendKeys(chromedp.CSS("dialog [name=shade]"), "4"))
	b.Click("[name=copies]")
	b.Press(kb.ArrowUp)
	b.See("dialog", "4 pages: 2 sheets of paper")
	b.Press(kb.Enter)
	b.SameAs(b.Downloaded("eidolon-blank.pdf"), "blank", "--shade", "4", "--event", event, "--copies", "2")
}

func TestServeListensOnLoopbackAndStopsCleanly(t *testing.T) {
	b := &tab{TB: t, Dir: t.TempDir()}
	b.StartServer()
	if !strings.HasPrefix(b.Address, "http://127.0.0.1:") {
		t.Fatalf("the address is %s", b.Address)
	}
	out, _ := b.Command("serve", "--no-open", "--port", b.Port()).CombinedOutput()
	if !strings.Contains(string(out), "cannot use port "+b.Port()) {
		t.Errorf("a second server on the port says: %s", out)
	}
	if b.Server.Process.Signal(os.Interrupt) == nil { // Windows has no such signal
		must(t, b.Server.Wait())
	}
}
