package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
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

func TestAFileIsFollowed(t *testing.T) {
	b := newBrowser(t)
	b.save("maud.yaml", "name: Ren\xe9e\nconscience: 1")
	b.serve("maud.yaml", "--encoding", "windows-1252", "--strict")
	b.see("#pages", "Renée")
	b.see("#verdict", "2 errors")

	b.save("new", "name: Renamed\nconscience: 1")
	must(t, os.Rename(filepath.Join(b.dir, "new"), filepath.Join(b.dir, "maud.yaml")))
	b.see("#pages", "Renamed")

	b.save("maud.yaml", "just words")
	b.see(".leftovers", "This is not a character")
	b.holds("name", "Renamed")
	must(t, os.Remove(filepath.Join(b.dir, "maud.yaml")))
	b.see("#notices", "moved or deleted")
	b.save("maud.yaml", "name: Mended\nconscience: 1")
	b.see("#pages", "Mended")
	b.seeNo(".leftovers, #notices p")

	b.fill("player", "Robin")
	b.save("maud.yaml", "name: Declined\nconscience: 1")
	b.click("#notice-saved button:last-child")
	b.load().holds("player", "Robin")
	b.holds("name", "Mended")
	const last = "name: Taken\nconscience: 1"
	b.save("maud.yaml", last)
	b.click("#notice-saved button")
	b.see("#pages", "Taken")
	b.click("#drafts")
	b.see("dialog", "Mended")
	b.click("dialog .tool")
	if kept, _ := os.ReadFile(filepath.Join(b.dir, "maud.yaml")); string(kept) != last {
		t.Errorf("the file became %q", kept)
	}

	b.save("maud.yaml", "system: ephemera\nname: Changeling\nrank: 1")
	b.holds("name", "Changeling")
	b.fill("kind", "Angel")
	b.click("[data-game=eidolon]")
	b.holds("name", "Mended")
}

func TestOneOfSeveralCharactersIsFollowed(t *testing.T) {
	b := newBrowser(t)
	b.save("table.csv", "Name,Conscience,Player\nMaud,1\nTom,2\n")
	b.serve("table.csv")
	b.click("dialog tr:nth-child(2) button")
	b.holds("name", "Tom")
	b.save("new", "Name,Conscience,Player\nAnn,3\nMaud,1\nTom,2,Robin\n")
	must(t, os.Rename(filepath.Join(b.dir, "new"), filepath.Join(b.dir, "table.csv")))
	b.see("#source", "character 3 of 3")
	b.holds("player", "Robin")
}

func TestAFileWithMistakesOpens(t *testing.T) {
	b := newBrowser(t).serve()
	b.save("typed.yaml", "name: Maud\nconscience: 12\nhat: tall\nconcept: |\n  two\n  lines")
	b.pick("typed.yaml")
	b.see(".leftovers", "hat: tall")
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
	b.see("dialog", "not UTF-8")
	b.do(chromedp.SendKeys(chromedp.CSS("[name=encoding]"), "W"))
	b.click("dialog td button")
	b.see("#pages", "Renée")
}

func TestARosterGivesItsProblemsOrItsPack(t *testing.T) {
	const roster = "Name,Conscience,Table\nMaud,1,2\nTom,2,1\n"
	b := newBrowser(t).serve()
	b.drop("bad.csv", roster+"Ann,12,1\n")
	b.see("dialog", "2 of 3 characters are ready")
	b.see("dialog .error", `row 4, column B "Conscience" (Ann)`)
	b.sameAs(b.download("#pack", "bad-pack.pdf"), "batch", "bad.csv", "--skip-invalid")

	b.drop("good.csv", roster)
	b.see("dialog", "2 of 2")
	b.click("[name=covers]")
	b.sameAs(b.download("#pack", "good-pack.pdf"), "batch", "good.csv", "--covers")
	b.click("dialog tr:nth-child(2) button")
	b.holds("name", "Tom")
}

func TestBlanksAndForms(t *testing.T) {
	b := newBrowser(t).serve("--event", "Gloomcon")
	b.click("#blanks")
	b.do(chromedp.SendKeys(chromedp.CSS("dialog [name=shade]"), "4"))
	b.sameAs(b.download("#get-blanks", "eidolon-blank.pdf"), "blank", "--shade", "4", "--event", "Gloomcon")
	b.click("[name=fillable]")
	if form := b.download("#get-blanks", "eidolon-form.pdf"); !strings.Contains(string(form), "/AcroForm") {
		t.Error("the form has no fields")
	}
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
