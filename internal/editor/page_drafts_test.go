package editor

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) hasDrafts(n int) {
	b.Helper()
	b.click("#drafts")
	b.wait(`document.querySelectorAll("dialog .card").length === %d`, n)
	b.click("dialog .title .tool")
}

// A formState is a character's name, player and notes.
type formState struct {
	name, player string
	notes        []string
}

func (b *tab) shows(s formState) {
	b.Helper()
	b.wait(`[...document.querySelectorAll('#field-name, #field-player, [id^="field-notes."][id$=".text"]')]
		.map(box => box.value).join() === %q`, strings.Join(append([]string{s.name, s.player}, s.notes...), ","))
}

func TestRandomEditsUndosReloadsAndTabsLoseNothing(t *testing.T) {
	b := newBrowser(t).serve()
	b.fill("name", "M")
	tabs, random := []*tab{b, b.another()}, rand.New(rand.NewPCG(11, 0))
	b.toFront()
	states, at := []formState{{}, {name: "M"}}, 1
	change := func(s formState) { states, at = append(states[:at+1], s), at+1 }
	lastTyped := "name"
	// Each text is one insertion. Typing on in the same field would be undone with what came before.
	enter := func(path, text string) {
		if path == lastTyped {
			b.click("#undo")
			b.click("#redo")
		}
		b.click(part("field", path))
		evaluate[bool](b, "document.activeElement.select(), true")
		_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
		must(t, err)
		lastTyped = path
	}
	for step := range 60 {
		s, text := states[at], fmt.Sprint("v", step)
		s.notes = slices.Clone(s.notes)
		switch action := random.IntN(10); {
		case action == 0:
			s.name = text
			enter("name", text)
			change(s)
		case action == 1:
			s.player = text
			enter("player", text)
			change(s)
		case action <= 3:
			b.click(part("add", "notes"))
			change(formState{s.name, s.player, append(slices.Clone(s.notes), "")})
			s.notes, lastTyped = append(s.notes, text), ""
			enter(fmt.Sprintf("notes.%d.text", len(s.notes)), text)
			change(s)
		case action == 4 && len(s.notes) > 0:
			i := random.IntN(len(s.notes))
			b.clicks(part("remove", fmt.Sprint("notes.", i+1)), 2)
			s.notes = slices.Delete(s.notes, i, i+1)
			change(s)
		case action <= 6:
			b.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(input.ModifierCtrl)))
			at, lastTyped = max(at-1, 0), ""
		case action == 7:
			b.click("#redo")
			at, lastTyped = min(at+1, len(states)-1), ""
		default:
			slices.Reverse(tabs)
			b = tabs[0]
			b.toFront()
		}
		if random.IntN(8) == 0 {
			b.reload() // at once, while the change may still be on its way to the store
		}
		b.shows(states[at])
	}
	for ; at > 0; at-- {
		b.click("#undo")
		b.shows(states[at-1])
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	b := newBrowser(t).serve()
	b.wait(`window.saved = 0, HTMLAnchorElement.prototype.click = () => saved++`)
	b.drop("two.csv", "Name,Conscience,Memory 1\nMaud,1,a (Joy) 10\nTom,1,b (Joy) 10\n")
	b.clicks("#pack", 2)
	b.clicks(b.lineOf("Tom", ".who"), 2)
	b.holds("name", "Tom")
	b.clicks("#pdf", 2)
	b.see("#toast", "tom.pdf")
	b.wait(`saved === 2 && document.querySelector("#undo").ariaDisabled`)
	b.clicks(part("field", "conscience-3"), 2)
	b.clicks(part("field", "large_print"), 2)
	b.wait(`document.querySelector("#field-large_print").checked`)
	b.clicks("#undo", 2)
	b.wait(`document.querySelector("#field-conscience-1").checked`)
}

func TestTabsAgreeOnDrafts(t *testing.T) {
	b := newBrowser(t).serve()
	b.fill("name", "Maud")
	other := b.another()
	other.click("#new")
	other.click("#drafts")
	b.toFront()
	b.fill("player", "Robin")
	other.toFront()
	other.click("dialog .card")
	other.holds("player", "Robin")

	other.click("#drafts")
	other.click(".cards .tool")
	other.holds("name", "")
	b.toFront()
	b.holds("name", "")
	b.reload().hasDrafts(0)
	other.toFront()
	other.press(kb.Enter) // Undo
	other.holds("player", "Robin")
	other.click("dialog .title .tool")

	// An opened file is kept with nothing typed, and once however often it is opened.
	for _, player := range []string{"Ann", "Sam"} {
		other.drop("tom.yaml", "name: Tom\nconscience: 1\nplayer: "+player)
		other.holds("player", player)
	}
	b.toFront()
	b.reload().hasDrafts(2)
}

// The fixture is the localStorage that the first release left after three characters were typed in.
func TestDraftsOfTheFirstReleaseOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/first-release-drafts.json")
	must(t, err)
	var items map[string]string
	must(t, json.Unmarshal(data, &items))
	b := newBrowser(t).serve()
	b.wait("Object.assign(localStorage, %s)", data)
	b.reload().wait(`!Object.keys(localStorage).some(key => key.startsWith("draft "))`)
	b.reload().hasDrafts(3)
	for _, key := range slices.Sorted(maps.Keys(items)) {
		var old struct{ Draft draft }
		must(t, json.Unmarshal([]byte(items[key]), &old))
		if old.Draft == nil {
			continue
		}
		b.click("#drafts")
		b.wait(`[...document.querySelectorAll(".card b")].find(name => name.textContent === %q).click(), true`, old.Draft["name"])
		b.holds("name", old.Draft["name"].(string))
		if old.Draft["name"] == "Tom Hat" {
			b.see(".file-problems", "hat: tall")
			b.click("#go-on")
		}
		body, _ := json.Marshal(old.Draft)
		want := post("yaml", string(body))
		if got := b.download("#yaml", want.FileName); string(got) != string(want.Data) {
			t.Errorf("%s became\n%s", body, got)
		}
	}
}

func TestAFullOrBlockedStoreIsSaid(t *testing.T) {
	b := newBrowser(t).serve()
	b.wait(`window.put = IDBObjectStore.prototype.put,
		IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`)
	b.fill("name", "Maud")
	b.see("#notices", "storage is full")
	b.click("#new")
	b.wait("IDBObjectStore.prototype.put = put")
	b.fill("name", "Tom")
	b.seeNo("#notices p")
	b.another().hasDrafts(2)

	b.toFront()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
		}`,
	})
	must(t, err)
	b.reload().fill("name", "Una")
	b.see("#notices", "storage is blocked")
	b.see("#pages", "Una")
}
