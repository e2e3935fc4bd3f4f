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

	"eidolon/internal/editor/browsertest"
)

// A formState is a character's name, player and notes.
type formState struct {
	name, player string
	notes        []string
}

func shows(b *tab, s formState) {
	b.Helper()
	b.Wait(`[...document.querySelectorAll('#field-name, #field-player, [id^="field-notes."][id$=".text"]')]
		.map(box => box.value).join() === %q`, strings.Join(append([]string{s.name, s.player}, s.notes...), ","))
}

func TestRandomEditsUndosReloadsAndTabsLoseNothing(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "M")
	tabs, random := []*tab{b, b.Another()}, rand.New(rand.NewPCG(11, 0))
	b.ToFront()
	states, at := []formState{{}, {name: "M"}}, 1
	change := func(s formState) { states, at = append(states[:at+1], s), at+1 }
	lastTyped := "name"
	// Each text is one insertion. Typing on in the same field would be undone with what came before.
	enter := func(path, text string) {
		if path == lastTyped {
			b.Click("#undo")
			b.Click("#redo")
		}
		b.Click(part("field", path))
		browsertest.Evaluate[bool](b, "document.activeElement.select(), true")
		_, err := chromedp.Call(b.Ctx, input.InsertText, input.InsertTextParams{Text: text})
		must(t, err)
		lastTyped = path
	}
	for step := range 40 {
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
			b.Click(part("add", "notes"))
			change(formState{s.name, s.player, append(slices.Clone(s.notes), "")})
			s.notes, lastTyped = append(s.notes, text), ""
			enter(fmt.Sprintf("notes.%d.text", len(s.notes)), text)
			change(s)
		case action == 4 && len(s.notes) > 0:
			i := random.IntN(len(s.notes))
			b.Clicks(part("remove", fmt.Sprint("notes.", i+1)), 2)
			s.notes = slices.Delete(s.notes, i, i+1)
			change(s)
		case action == 5 && len(s.notes) > 1:
			b.Click(part("up", "notes.2"))
			s.notes[0], s.notes[1] = s.notes[1], s.notes[0]
			change(s)
		case action <= 6:
			b.Do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
			at, lastTyped = max(at-1, 0), ""
		case action == 7:
			b.Click("#redo")
			at, lastTyped = min(at+1, len(states)-1), ""
		default:
			slices.Reverse(tabs)
			b = tabs[0]
			b.ToFront()
		}
		if random.IntN(8) == 0 {
			b.Reload() // at once, while the change may still be on its way to the store
		}
		shows(b, states[at])
	}
	for ; at > 0; at-- {
		b.Click("#undo")
		shows(b, states[at-1])
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Wait(`window.saved = 0, HTMLAnchorElement.prototype.click = () => saved++`)
	b.Drop("two.csv", "Name,Conscience,Memory 1\nMaud,1,a (Joy) 10\nTom,1,b (Joy) 10\n")
	b.Clicks("#pack", 2)
	b.Clicks(b.LineOf("Tom", ".who"), 2)
	b.Holds("name", "Tom")
	b.Clicks("#pdf", 2)
	b.See("#toast", "tom.pdf")
	b.Wait(`saved === 2 && document.querySelector("#undo").ariaDisabled`)
	b.Clicks(part("field", "conscience-3"), 2)
	b.Clicks(part("field", "large_print"), 2)
	b.Wait(`document.querySelector("#field-large_print").checked`)
	b.Clicks("#undo", 2)
	b.Wait(`document.querySelector("#field-conscience-1").checked`)
}

func TestTabsAgreeOnDrafts(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Fill("name", "Maud")
	other := b.Another()
	other.Click("#new")
	other.Click("#drafts")
	b.ToFront()
	b.Fill("player", "Robin")
	other.ToFront()
	other.Click("dialog .card")
	other.Holds("player", "Robin")

	other.Click("#drafts")
	other.Click(".cards .tool")
	other.Holds("name", "")
	b.ToFront()
	b.Holds("name", "")
	b.Reload().HasDrafts(0)
	other.ToFront()
	other.Press(kb.Enter) // Undo
	other.Holds("player", "Robin")
	other.Click("dialog .title .tool")

	// An opened file is kept with nothing typed, and once however often it is opened.
	for _, player := range []string{"Ann", "Sam"} {
		other.Drop("tom.yaml", "name: Tom\nconscience: 1\nplayer: "+player)
		other.Holds("player", player)
	}
	b.ToFront()
	b.Reload().HasDrafts(2)
}

// The fixture is the localStorage that the first release left after three characters were typed in.
func TestDraftsOfTheFirstReleaseOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/first-release-drafts.json")
	must(t, err)
	var items map[string]string
	must(t, json.Unmarshal(data, &items))
	b := newBrowser(t).Serve()
	b.Wait("Object.assign(localStorage, %s)", data)
	b.Reload().Wait(`!Object.keys(localStorage).some(key => key.startsWith("draft "))`)
	b.Reload().HasDrafts(3)
	for _, key := range slices.Sorted(maps.Keys(items)) {
		var old struct{ Draft draft }
		must(t, json.Unmarshal([]byte(items[key]), &old))
		if old.Draft == nil {
			continue
		}
		b.Click("#drafts")
		b.Wait(`[...document.querySelectorAll(".card b")].find(name => name.textContent === %q).click(), true`,
			old.Draft["name"])
		b.Holds("name", old.Draft["name"].(string))
		if old.Draft["name"] == "Tom Hat" {
			b.See(".file-problems", "hat: tall")
			// The form is still settling, so a click at the button's last place could miss it.
			b.Wait(`document.querySelector("#go-on")?.click(), !document.querySelector("#go-on")`)
		}
		body, _ := json.Marshal(old.Draft)
		want := post("yaml", string(body))
		if got := b.Download("#yaml", want.FileName); string(got) != string(want.Data) {
			t.Errorf("%s became\n%s", body, got)
		}
	}
}

func TestAFullOrBlockedStoreIsSaid(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Wait(`window.put = IDBObjectStore.prototype.put,
		IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`)
	b.Fill("name", "Maud")
	b.See("#notices", "storage is full")
	b.Click("#new")
	b.Wait("IDBObjectStore.prototype.put = put")
	b.Fill("name", "Tom")
	b.SeeNo("#notices p")
	b.Another().HasDrafts(2)

	b.ToFront()
	_, err := chromedp.Call(b.Ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }});
		}`,
	})
	must(t, err)
	b.Reload().Fill("name", "Una")
	b.See("#notices", "storage is blocked")
	b.See("#pages", "Una")
}
