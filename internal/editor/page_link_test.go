package editor

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"eidolon/internal/editor/browsertest"
	"eidolon/internal/format"
	"eidolon/internal/format/link"
	"eidolon/internal/portrait/portraittest"
)

func linkTo(name string) string { return link.Fragment([]byte("name: " + name + "\nconscience: 5\n")) }

func TestASharedLinkHoldsTheCharacterAndNoKey(t *testing.T) {
	b := newBrowser(t)
	b.Save("private.yaml", "name: Maud\nconscience: 5\n")
	b.Serve("private.yaml").Holds("name", "Maud")
	plain, key, _ := strings.Cut(b.Address, "#")
	b.GoTo("#" + key)
	b.Fill("concept", "Zoë’s aunt")
	copied := b.Copied("#share")
	if !strings.HasPrefix(copied, plain+"#character=1.") || strings.Count(copied, "=") != 1 {
		t.Errorf("the link is %s", copied)
	}
	b.See("dialog", "only on this computer")
	b.SeeNo("dialog .warning")
	b.Click(closeDialog)
	b.SameAs(b.Download("#pdf", "maud.pdf"), "render", copied)

	addPortrait(b, portraittest.Face(300, 400, 1))
	browsertest.Evaluate[bool](b, `navigator.clipboard.writeText = () => Promise.reject(new Error()), true`)
	b.Clicks("#share", 2)
	b.See("dialog .warning", "leaves out the portrait")
	b.See("dialog [role=status]", "Copy the link from the box")
	b.Wait(`(box => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement) === %q`, copied)

	// In a new tab the followed file does not push the link's character out of sight.
	other := *b
	other.Address = plain + linkTo("Tom")
	other.Attach(b.Ctx)
	other.Load().See("#to-followed", "private.yaml")
	other.Holds("name", "Tom")
}

func TestALinkMakesOneNewDraft(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "Maud")
	b.GoTo(linkTo("Tom"))
	b.Holds("name", "Tom")
	b.Wait(`location.hash === ""`)
	b.Reload().Holds("name", "Tom")
	b.HasDrafts(2)

	b.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.Address+linkTo("Maud")))
	b.Holds("name", "Maud")
	b.Reload().HasDrafts(3)

	b.Paste("(https://example.org/" + linkTo("Una") + ")")
	b.Holds("name", "Una")
	b.Click(part("field", "concept"))
	b.Paste(linkTo("A friend"))
	b.Click("#drafts")
	b.Click("#pasted")
	b.Press(linkTo("Ivo"), "\r")
	b.Holds("name", "Ivo")
	b.HasDrafts(5)

	b.GoTo(link.Fragment([]byte("name: Odd\nconscience: 5\nwings: 2\n")))
	b.Holds("name", "Odd")
	b.See("#source", "wings")
}

func TestABadLinkSaysWhy(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "Maud")
	whole := linkTo("Tom of the long name")
	for fragment, why := range map[string]string{
		whole[:len(whole)-9]: "cut short",
		"#character=":        "cut short",
		link.Fragment(make([]byte, format.MaxYAML+1)): "4 MiB",
	} {
		b.GoTo(fragment)
		b.See("dialog .error", why)
		b.Click(closeDialog)
		b.SeeNo("dialog")
	}
	b.Holds("name", "Maud")
	b.HasDrafts(1)
}
