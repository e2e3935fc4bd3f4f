package browsertest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"eidolon/layout/sheet/games"
)

// Finish downloads both files, and finds that the one renders as the other.
func (b *Tab) Finish(stem string, flags ...string) (yaml string) {
	b.Helper()
	b.See("#verdict", "Ready to print")
	yaml = string(b.Download("#yaml", stem+".yaml"))
	b.SameAs(b.Download("#pdf", stem+".pdf"), append([]string{"render", stem + ".yaml"}, flags...)...)
	return yaml
}

// Sample opens a game's starter.
func (b *Tab) Sample(game string) {
	b.Click("#samples")
	b.Click(fmt.Sprintf("[data-sample=%q] button", games.Of(game).Sample))
	b.Wait(`document.querySelector("#games [aria-pressed=true]").dataset.game === %q &&
		!document.querySelector(".busy, dialog")`, game)
}

// Pick opens a file of the tab's folder through the picker.
func (b *Tab) Pick(name string) {
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#picker"), []string{filepath.Join(b.Dir, name)}))
}

// Drop saves a file, and drops it on the page.
func (b *Tab) Drop(name, text string) {
	b.Save(name, text)
	Evaluate[bool](b, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], %q));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	}`, text, name))
}

// Replace saves a file in one step, so that it is never seen half-written.
func (b *Tab) Replace(name, text string) {
	b.Save("new", text)
	must(b, os.Rename(filepath.Join(b.Dir, "new"), filepath.Join(b.Dir, name)))
}

// LineOf selects a part of the line in the list whose name has some text.
func (b *Tab) LineOf(name, inside string) string {
	b.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll(".who")]
		.find(who => who.firstChild.textContent.includes(%q))`, name)
	b.Wait("%s", find)
	return fmt.Sprintf("li:has([id=%q]) %s", Evaluate[string](b, find+".id"), inside)
}

// Edit opens a character from the list.
func (b *Tab) Edit(name string) {
	b.Helper()
	b.Click(b.LineOf(name, ".who"))
}

// HasDrafts waits for Your drafts to list so many.
func (b *Tab) HasDrafts(n int) {
	b.Helper()
	b.Click("#drafts")
	b.Wait(`document.querySelectorAll("dialog .card").length === %d`, n)
	b.Click("dialog .title .tool")
}

// GoTo changes the fragment of the address, as following a link to this page does.
func (b *Tab) GoTo(fragment string) {
	Evaluate[string](b, fmt.Sprintf("location.hash = %q", fragment))
}

// Paste pastes text wherever the focus is. A text box does not take it.
func (b *Tab) Paste(text string) {
	Evaluate[bool](b, fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %q);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
	}`, text))
}

// Copied presses a button, and gives what it has put on the clipboard.
func (b *Tab) Copied(button string) string {
	b.Helper()
	Evaluate[bool](b, `{
		const write = Clipboard.prototype.writeText.bind(navigator.clipboard);
		window.copied = "";
		navigator.clipboard.writeText = text => write(text).then(() => { window.copied = text; });
		true;
	}`)
	b.Click(button)
	b.Wait("window.copied")
	return Evaluate[string](b, "window.copied")
}

// Select chooses an option of a drop-down by its value.
func (b *Tab) Select(selector, value string) {
	b.Helper()
	b.Wait("document.querySelector(%q)?.checkVisibility()", selector)
	chosen := Evaluate[string](b, fmt.Sprintf(`{
		const select = document.querySelector(%q);
		select.value = %q;
		const {value} = select;
		for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, {bubbles: true}));
		value;
	}`, selector, value))
	if chosen != value {
		b.Fatalf("%s does not offer %q", selector, value)
	}
}

// MapColumns says what columns mean, given headings and meanings in turn.
func (b *Tab) MapColumns(columns ...string) {
	b.Helper()
	b.Click("#columns")
	for i := 0; i < len(columns); i += 2 {
		b.Select(fmt.Sprintf("[data-heading=%q]", columns[i]), columns[i+1])
	}
	b.Click("dialog .main")
	b.SeeNo("dialog")
}
