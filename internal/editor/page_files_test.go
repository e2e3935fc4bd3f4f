package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) pick(name string) {
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{filepath.Join(b.dir, name)}))
}

func (b *tab) drop(name, text string) {
	b.save(name, text)
	evaluate[bool](b, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], %q));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, text, name))
}

// replace saves a file in one step, so that it is never seen half-written.
func (b *tab) replace(name, text string) {
	b.save("new", text)
	must(b, os.Rename(filepath.Join(b.dir, "new"), filepath.Join(b.dir, name)))
}

func TestAFileIsFollowed(t *testing.T) {
	b := newBrowser(t)
	b.save("maud.yaml", "name: Ren\xe9e\nconscience: 1")
	b.serve("maud.yaml", "--encoding", "windows-1252", "--strict")
	b.see("#pages", "Renée")
	b.see("#verdict", "2 errors")
	b.replace("maud.yaml", "name: Renamed\nconscience: 2")
	b.see("#pages", "Renamed")

	for text, why := range map[string]string{"just words": "not a character", "name: Shopping\nmilk: 2": "milk"} {
		b.replace("maud.yaml", text)
		b.see(".file-problems", why)
		b.see("#pages", "Renamed")
	}
	must(t, os.Remove(filepath.Join(b.dir, "maud.yaml")))
	b.see("#notices", "moved or deleted")
	b.save("maud.yaml", "name: Mended\nconscience: 1")
	b.see("#pages", "Mended")
	b.seeNo(".file-problems, #notices p")

	b.fill("player", "Robin")
	b.replace("maud.yaml", "name: Declined\nconscience: 1")
	b.click("#keep-mine")
	b.reload().holds("player", "Robin")
	b.holds("name", "Mended")
	const last = "name: Taken\nconscience: 1"
	b.replace("maud.yaml", last)
	b.click("#load-file")
	b.see("#pages", "Taken")
	b.click("#undo")
	b.holds("player", "Robin")
	b.click("#redo")
	b.hasDrafts(1)
	if kept, _ := os.ReadFile(filepath.Join(b.dir, "maud.yaml")); string(kept) != last {
		t.Errorf("the file became %q", kept)
	}

	b.replace("maud.yaml", "system: ephemera\nname: Changeling\nrank: 1")
	b.holds("name", "Changeling")
	b.fill("kind", "Angel")
	b.click("[data-game=eidolon]")
	b.holds("name", "")
	b.click("#to-followed")
	b.holds("kind", "Angel")
}

func TestOneOfARosterIsFollowed(t *testing.T) {
	const head = "Name,Conscience,Player\nRen\xe9e,1\n"
	b := newBrowser(t)
	b.save("table.csv", head+"Tom,2\nUna,3\n")
	b.serve("table.csv")
	b.wait(`document.querySelector("[name=encoding]")`)
	b.do(chromedp.SendKeys(chromedp.CSS("[name=encoding]"), "W"))
	b.see("#lines", "Renée")
	b.click("[name=covers]")
	b.replace("table.csv", head+"Ann,3\nTom,2\nUna,3\n")
	b.see("#summary", "4 of 4")
	b.wait(`document.querySelector("[name=covers]").checked`)
	b.edit("Tom")
	for _, c := range []struct{ file, why string }{
		{head + "Ann,3\nTom,2,Robin,stray,cells\nUna,3\n", "row 4"},
		{head + "Ann,3\nUna,3\n", "Tom is no longer in table.csv"},
		{"Name,Conscience\nXan,1\nYve,2\nZed,2\n", "none of what it held"},
	} {
		b.replace("table.csv", c.file)
		b.see(".file-problems", c.why)
		b.holds("name", "Tom")
		b.see("#verdict", "error")
	}
	b.replace("table.csv", head+"Una,3\nAnn,3\nTom,2,Sam\n")
	b.holds("player", "Sam")
	b.see("#source", "row 5")
	b.seeNo(".file-problems")
}

func TestOnlyAPageWithTheKeySeesTheFile(t *testing.T) {
	b := newBrowser(t)
	b.save("maud.yaml", "name: Maud\nconscience: 1")
	b.startServer("maud.yaml")
	whole := b.address
	b.address, _, _ = strings.Cut(whole, "#")
	b.load().see("#notices", "open the whole address")
	b.fill("name", "Typed")
	b.wait("location.href = %q", whole)
	b.holds("name", "Maud")
	b.wait(`location.hash === ""`)
	b.reload().see("#source", "Following")
	other := b.another()
	b.replace("maud.yaml", "name: Saved\nconscience: 1")
	other.holds("name", "Saved")
	other.hasDrafts(2)
}

func TestAFileWithMistakesOpens(t *testing.T) {
	b := newBrowser(t).serve()
	b.save("typed.yaml", "name: Maud\nconscience: 12\nhat: tall\nconcept: |\n  two\n  lines")
	b.pick("typed.yaml")
	b.see(".file-problems", "hat: tall")
	b.see(part("problems", "conscience"), "Conscience is 12")
	b.holds("concept", "two\nlines")
	b.choose("conscience", "1")
	b.click("#yaml")
	b.wait(`document.activeElement.id === "go-on"`)
	b.click("#go-on")
	if yaml := b.finish("maud"); !strings.Contains(yaml, "two\n  lines") {
		t.Errorf("downloaded:\n%s", yaml)
	}

	b.save("old.yaml", "name: Ren\xe9e\nconscience: 1")
	b.pick("old.yaml")
	b.see("#list", "not UTF-8")
	b.do(chromedp.SendKeys(chromedp.CSS("[name=encoding]"), "W"))
	b.edit("Renée")
	b.see("#pages", "Renée")
}

func TestBlanksAndForms(t *testing.T) {
	const event, get = "The Ninth Autumn Gloomcon", "dialog .main"
	b := newBrowser(t).serve("--event", event, "--large-print")
	b.wait(`document.querySelectorAll("[name=largePrint], #field-large_print").length === 1`)
	b.click("#blanks")
	b.wait(`[...document.querySelectorAll("[name=event]")].every(box => box.scrollWidth <= box.clientWidth)`)
	b.click("[name=fillable]")
	b.see("dialog .problem.error", "cannot be in large print")
	b.click("dialog [name=largePrint]")
	if form := b.download(get, "eidolon-form.pdf"); !strings.Contains(string(form), "/AcroForm") {
		t.Error("the form has no fields")
	}
	b.wait(`document.querySelector("#field-large_print").checked`)
	b.click("[name=fillable]")
	b.do(chromedp.SendKeys(chromedp.CSS("dialog [name=shade]"), "4"))
	b.click("[name=copies]")
	b.press(kb.ArrowUp)
	b.see("dialog", "4 pages: 2 sheets of paper")
	b.press(kb.Enter)
	b.sameAs(b.downloaded("eidolon-blank.pdf"), "blank", "--shade", "4", "--event", event, "--copies", "2")
}

func TestServeListensOnLoopbackAndStopsCleanly(t *testing.T) {
	b := &tab{TB: t, dir: t.TempDir()}
	b.startServer()
	if !strings.HasPrefix(b.address, "http://127.0.0.1:") {
		t.Fatalf("the address is %s", b.address)
	}
	if out, _ := b.command("serve", "--no-open", "--port", b.port()).CombinedOutput(); !strings.Contains(string(out), "cannot use port "+b.port()) {
		t.Errorf("a second server on the port says: %s", out)
	}
	if b.server.Process.Signal(os.Interrupt) == nil { // Windows has no such signal
		must(t, b.server.Wait())
	}
}
