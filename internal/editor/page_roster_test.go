package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"eidolon/layout/sheet/games"
	"eidolon/samples"
)

// lineOf selects a part of the line in the list whose name has some text.
func (b *tab) lineOf(name, inside string) string {
	b.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll(".who")].find(who => who.firstChild.textContent.includes(%q))`, name)
	b.wait("%s", find)
	return fmt.Sprintf("li:has([id=%q]) %s", evaluate[string](b, find+".id"), inside)
}

func (b *tab) edit(name string) {
	b.Helper()
	b.click(b.lineOf(name, ".who"))
}

const (
	rosterHeadings = "Name,Table,Seat,Conscience,Memory 1,Email\n"
	badRoster      = rosterHeadings + "Maud,2,A,1,the ferry (Joy) 10,m@example.org\n" +
		"Tom,1,B,12,the mill (Fear) 10,\n" + "Ann,2,A,1,the well (Love) 10,\n" +
		"Una,1,A,1,the bell,the book (Joy) 10,,stray\n" + "Zoë,1,C,1,the gate (Anger) 10,\n"
	mendedRoster = rosterHeadings + "Maud,2,A,1,the ferry (Joy) 10,\n" +
		"Tom,1,B,1,the mill (Fear) 10,\n" + "Ann,2,B,1,the well (Love) 10,\n" +
		"Una,1,A,1,the bell (Joy) 10,\n" + "Zoë,1,C,1,the gate (Anger) 10,\n"
)

func TestARosterIsMendedOnThePage(t *testing.T) {
	b := newBrowser(t).serve()
	b.drop("con.csv", badRoster)
	b.see("#summary", "2 of 5 characters are ready")
	b.wait(`[...document.querySelectorAll("#lines h2")].map(h => h.textContent).join() ===
		"Could not be read,Table 1,Table 2"`)
	b.seeNo(b.lineOf("Maud", ".problem"))
	b.see(b.lineOf("Ann", ".error"), "already taken")
	b.sameAs(b.download("#pack", "con-pack.pdf"), "batch", "con.csv", "--skip-invalid")
	must(t, os.Remove(filepath.Join(b.dir, "con-pack.pdf")))

	b.click("#search")
	b.press("zoe")
	b.wait(`document.querySelectorAll("#lines li").length === 1`)
	b.press(kb.Escape)
	b.click("#only-problems")
	b.wait(`document.querySelectorAll("#lines li").length === 3`)

	b.click(b.lineOf("Ann", ".problem"))
	b.wait(`document.activeElement.id === "field-seat"`)
	b.see(part("problems", "seat"), `already taken by "Maud"`)
	b.fill("seat", "B")
	b.see("#verdict", "Ready to print")
	b.click("#next")
	b.see(".file-problems", "could not be read")
	b.fill("name", "Una", "table", "1", "seat", "A")
	b.choose("conscience", "1")
	b.click(part("add", "memories"))
	b.fill("memories.1.text", "the bell", "memories.1.rating", "10")
	b.choose("memories.1.resonance", "Joy")
	b.click("#go-on")
	b.reload().click("#to-list")
	b.see("#summary", "4 of 5")

	b.click(b.lineOf("Tom", ".omit"))
	b.see("#summary", "4 of 4")
	b.click(b.lineOf("Tom", ".omit"))
	b.edit("Tom")
	b.choose("conscience", "1")
	b.wait("history.back(), true")
	b.see("#summary", "5 of 5 characters are ready to print.")
	b.click("[name=covers]")
	b.reload().see("#summary", "5 of 5")
	b.save("want.csv", mendedRoster)
	pack := b.download("#pack", "con-pack.pdf")
	b.sameAs(pack, "batch", "want.csv", "--covers")

	b.click("#roster")
	b.see("dialog", "Your own columns")
	for _, format := range []string{"csv", "xlsx", "yaml"} {
		b.click("[value=" + format + "]")
		b.press(kb.Enter)
		b.downloaded("con-mended." + format)
		b.sameAs(pack, "batch", "con-mended."+format, "--covers")
	}

	// The same file again keeps the mends, in the one draft.
	b.drop("con.csv", badRoster+"Late,3,A,1,the road (Joy) 10,\n")
	b.see("#summary", "6 of 6")
	b.hasDrafts(1)
}

// largeRoster is the starter ghost many times over, six to a table.
func largeRoster(n int) string {
	var text strings.Builder
	ghost := strings.Replace(string(samples.Read(games.All[0].Sample)), "name: Maud Ferrier", "", 1)
	for i := range n {
		fmt.Fprintf(&text, "---\nname: Ghost %d\ntable: %d\nseat: %d\n%s\n", i+1, i/6+1, i%6+1, ghost)
	}
	return text.String()
}

func TestAThousandCharactersAreKept(t *testing.T) {
	b := newBrowser(t).serve()
	b.save("many.yaml", largeRoster(1000))
	b.pick("many.yaml")
	b.see("#summary", "1,000 of 1,000")
	b.reload().click("#search")
	b.press("ghost 1000")
	b.edit("Ghost 1000")
	b.fill("seat", "1")
	b.see(part("problems", "seat"), `"Ghost 997"`)
	b.seeNo("#notices p")
}

// BenchmarkList times going back to a list of 1,000 until it has been checked and drawn again.
func BenchmarkList(bench *testing.B) {
	b := newBrowser(bench).serve()
	b.save("many.yaml", largeRoster(1000))
	b.pick("many.yaml")
	for bench.Loop() {
		bench.StopTimer()
		b.edit("Ghost 1")
		b.wait("true")
		bench.StartTimer()
		b.click("#to-list")
		b.see("#summary", "1,000")
	}
}
