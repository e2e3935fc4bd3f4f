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
	b := newBrowser(t).Serve()
	b.Drop("con.csv", badRoster)
	b.See("#summary", "2 of 5 characters are ready")
	b.Wait(`[...document.querySelectorAll("#lines h2")].map(h => h.textContent).join() ===
		"Could not be read,Table 1,Table 2"`)
	b.SeeNo(b.LineOf("Maud", ".problem"))
	b.See(b.LineOf("Ann", ".error"), "already taken")
	b.SameAs(b.Download("#pack", "con-pack.pdf"), "batch", "con.csv", "--skip-invalid")
	must(t, os.Remove(filepath.Join(b.Dir, "con-pack.pdf")))

	b.Click("#search")
	b.Press("zoe")
	b.Wait(`document.querySelectorAll("#lines li").length === 1`)
	b.Press(kb.Escape)
	b.Click("#only-problems")
	b.Wait(`document.querySelectorAll("#lines li").length === 3`)

	b.Click(b.LineOf("Ann", ".problem"))
	b.Wait(`document.activeElement.id === "field-seat"`)
	b.See(part("problems", "seat"), `already taken by "Maud"`)
	b.Fill("seat", "B")
	b.See("#verdict", "Ready to print")
	b.Click("#next")
	b.See(".file-problems", "could not be read")
	b.See(".file-problems", "the bell | the book")
	b.Click("#as-trials")
	b.Holds("abilities.charm.dice", "")
	b.Click("#as-eidolon")
	b.Holds("name", "Una")
	b.Choose("conscience", "1")
	b.Click(part("add", "memories"))
	b.Fill("memories.1.text", "the bell", "memories.1.rating", "10")
	b.Choose("memories.1.resonance", "Joy")
	b.Click("#go-on")
	b.Reload().Click("#to-list")
	b.See("#summary", "4 of 5")

	b.Click(b.LineOf("Tom", ".omit"))
	b.See("#summary", "4 of 4")
	b.Click(b.LineOf("Tom", ".omit"))
	b.Edit("Tom")
	b.Choose("conscience", "1")
	b.Wait("history.back(), true")
	b.See("#summary", "5 of 5 characters are ready to print")
	b.Click("[name=covers]")
	b.Reload().See("#summary", "5 of 5")
	b.Save("want.csv", mendedRoster)
	pack := b.Download("#pack", "con-pack.pdf")
	b.SameAs(pack, "batch", "want.csv", "--covers")

	b.Click("#roster")
	b.See("dialog", "Your own columns")
	for _, format := range []string{"csv", "xlsx", "yaml"} {
		b.Click("[value=" + format + "]")
		b.Press(kb.Enter)
		b.Downloaded("con-mended." + format)
		b.SameAs(pack, "batch", "con-mended."+format, "--covers")
	}

	// The same file again keeps the mends, in the one draft.
	b.Drop("con.csv", badRoster+"Late,3,A,1,the road (Joy) 10,\n")
	b.See("#summary", "6 of 6")
	b.HasDrafts(1)
}

// largeRoster is the starter ghost 1,000 times over, six to a table.
func largeRoster() string {
	var text strings.Builder
	ghost := strings.Replace(string(samples.Read(games.All[0].Sample)), "name: Maud Ferrier", "", 1)
	for i := range 1000 {
		fmt.Fprintf(&text, "---\nname: Ghost %d\ntable: %d\nseat: %d\n%s\n", i+1, i/6+1, i%6+1, ghost)
	}
	return text.String()
}

func TestAThousandCharactersAreKept(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Save("many.yaml", largeRoster())
	b.Pick("many.yaml")
	b.See("#summary", "1,000 of 1,000")
	b.Reload().Click("#search")
	b.Press("ghost 1000")
	b.Edit("Ghost 1000")
	b.Fill("seat", "1")
	b.See(part("problems", "seat"), `"Ghost 997"`)
	b.SeeNo("#notices p")
}

// BenchmarkList times going back to a list of 1,000 until it has been checked and drawn again.
func BenchmarkList(bench *testing.B) {
	b := newBrowser(bench).Serve()
	b.Save("many.yaml", largeRoster())
	b.Pick("many.yaml")
	for bench.Loop() {
		bench.StopTimer()
		b.Edit("Ghost 1")
		b.Wait("true")
		bench.StartTimer()
		b.Click("#to-list")
		b.See("#summary", "1,000")
	}
}
