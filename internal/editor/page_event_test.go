package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"eidolon/internal/editor/browsertest"
	"eidolon/internal/format/link"
)

const (
	seatHeadings = "Slot,Table,Seat,GM,System,Player,Email\n"
	seatingPlan  = seatHeadings + "Sun 9am,1,A,Imogen,,Robin,robin@example.org\n" + "Sun 9am,1,B,,,Dev,\n" +
		"Sat 2pm,1,A,Noor,trials,Asha,\n" + "Sat 2pm,1,B,,,,\n"
	edda = "name: Edda\nconscience: 1\nmemories: the quay (Joy) 10\n"
)

// seeHeadings waits for the list to have these slots and tables.
func seeHeadings(b *tab, want string) {
	b.Helper()
	b.Wait(`[...document.querySelectorAll("#lines h2")].map(h => h.textContent).join() === %q`, want)
}

func seeLines(b *tab, n int) {
	b.Helper()
	b.Wait(`document.querySelectorAll("#lines li").length === %d`, n)
}

// taken downloads a file, and leaves room for the next of its name.
func taken(b *tab, button, name string) []byte {
	b.Helper()
	data := b.Download(button, name)
	must(b, os.Remove(filepath.Join(b.Dir, name)))
	return data
}

func TestOpenSeatsAreKeptPrintedAndFilled(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", seatingPlan)
	b.See("#summary", "4 open seats")
	b.Reload()
	seeHeadings(b, "Sun 9am,Table 1,Sat 2pm,Table 1")
	b.See("#lines", "Sat 2pm · Trials · run by Noor · 2 open seats")
	b.Click("#pack")
	b.See("#toast", "Blanks for open seats")
	b.Click("[name=blanks]")
	b.Click("[name=covers]")
	b.SameAs(taken(b, "#pack", "con-pack.pdf"), "batch", "con.csv", "--blanks", "--covers")

	b.Select("#slot", "Sat 2pm")
	seeHeadings(b, "Sat 2pm,Table 1")
	b.Select("#slot", "")
	b.Click("#search")
	b.Press("sun imogen")
	seeLines(b, 2)
	b.Press(kb.Escape)

	b.Edit("for Robin")
	b.See("#source", "This seat is open")
	b.Fill("name", "Edda")
	b.Choose("conscience", "1")
	b.Fill("seat", "B")
	b.See(part("problems", "player"), `kept for "Dev"`)
	b.Fill("seat", "A")
	b.Click("#to-list")
	b.Clicks(b.LineOf("for Dev", ".fill"), 2)
	b.See("#summary", "2 of 2 characters are ready to print; 2 open seats")
	seeHeadings(b, "Sun 9am,Table 1,Sat 2pm,Table 1")

	b.Click("#roster")
	for _, format := range []string{"csv", "xlsx"} {
		b.Click("[value=" + format + "]")
		b.Download("dialog .main", "con-mended."+format)
	}
	b.Click(closeDialog)
	pack := taken(b, "#pack", "con-pack.pdf")
	b.SameAs(pack, "batch", "con-mended.csv", "--blanks", "--covers")
	b.SameAs(pack, "batch", "con-mended.xlsx", "--blanks", "--covers")
	b.SameAs(b.Download(`[aria-label="Reprint Sat 2pm, Table 1"]`, "con-sat-2pm-table-1.pdf"),
		"batch", "con-mended.csv", "--blanks", "--covers", "--slot", "Sat 2pm", "--table", "1")

	b.Clicks("#fill-all", 2)
	b.See("#summary", "4 of 4")
	b.Click("#toast button")
	b.See("#summary", "2 open seats")
	b.Edit("for Asha")
	b.Click("#surprise")
	b.SeeNo("#vacant")
	b.Holds("player", "Asha")
	b.Click("#revert")
	b.See("#source", "This seat is open")
	b.HasDrafts(1)
}

func TestACharacterJoinsAndTakesItsSeat(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", seatingPlan)
	b.See("#summary", "4 open seats")
	b.Drop("edda.yaml", edda+"slot: Sun 9am\ntable: 1\nseat: A\n")
	b.See("#toast", "Is this for con.csv?")
	b.Click("#toast button")
	b.See(b.LineOf("Edda", ".who"), "Robin")

	b.Save("tom.yaml", strings.Replace(edda, "Edda", "Tom", 1)+"slot: sun 9am\ntable: T1\nseat: b\n")
	tom, _ := os.ReadFile(filepath.Join(b.Dir, "tom.yaml"))
	b.Click("#join")
	b.Click("#pasted")
	b.Press("#character=1.y0", kb.Enter)
	b.Wait(`document.querySelector("dialog .problem")`)
	browsertest.Evaluate[string](b, `document.querySelector("#pasted").value = "Mine: `+link.Fragment(tom)+`"`)
	b.Press(kb.Enter)
	b.See("#toast", "Added Tom")
	b.Reload().See(b.LineOf("Tom", ".who"), "Dev")
	b.Click("[name=covers]")
	b.SameAs(taken(b, "#pack", "con-pack.pdf"), "batch", "con.csv", "edda.yaml", "tom.yaml", "--covers")

	b.Click("#join")
	b.Click("dialog .card")
	b.See("#toast", "has this already")

	// One that names no seat is put into a seat from there.
	b.Save("una.yaml", strings.Replace(edda, "Edda", "Una", 1))
	b.Edit("for Asha")
	b.Click("#seat-one")
	b.Do(chromedp.SetUploadFiles(chromedp.CSS("#join-picker"), []string{filepath.Join(b.Dir, "una.yaml")}))
	b.Holds("name", "Una")
	b.Holds("player", "Asha")

	b.Drop("con.csv", seatingPlan+"Sat 2pm,2,A,,,Late,\n")
	b.See("#summary", "3 of 3 characters are ready to print; 2 open seats")
}

func TestAFollowedSeatKeepsItsCharacterWhenItsPlayerMoves(t *testing.T) {
	b := newBrowser(t)
	const moved = seatHeadings + "Sat,1,A,,,Bo,\n" + "Sun,1,A,,,Bo,\n" + "Sat,2,C,,,Dev,\n"
	b.Save("con.csv", seatHeadings+"Sat,1,A,,,Dev,\n"+"Sun,1,A,,,Bo,\n")
	b.Serve("con.csv").Edit("for Dev")
	b.Fill("name", "Edda")
	b.Choose("conscience", "1")
	b.Replace("con.csv", moved)
	b.Holds("seat", "C")
	b.Holds("name", "Edda")
	b.SeeNo("#load-file")
	b.Click("#to-list")
	seeHeadings(b, "Sat,Table 1,Table 2,Sun,Table 1")
	seeLines(b, 3)
}

func TestNamesakesInTwoSlotsKeepTheirOwnChanges(t *testing.T) {
	const headings, sat, sun = "Slot,Table,Seat,Name,Conscience\n", "Sat,1,A,Edda,", "Sun,1,A,Edda,"
	b := newBrowser(t).Serve()
	b.Drop("con.csv", headings+sat+"1\n"+sun+"1\n")
	b.Edit("Edda")
	b.Fill("concept", "Of Saturday")
	b.Drop("con.csv", headings+sun+"2\n"+sat+"2\n")
	b.Click(".slot ~ .slot + .part .who")
	b.Holds("concept", "Of Saturday")
}

const formAnswers = "When,How do we reach you?,Who are you?,What do we call you?,Anything else?\n" +
	"1/2/2027,robin@example.org,Robin,she/her,A private worry\n" + "2/2/2027,dev@example.org,Dev,he/him,\n"

func TestColumnsAreGivenTheirMeanings(t *testing.T) {
	b := newBrowser(t).Serve()
	const nothingPrivate = `!/example\.org|private worry/.test(document.body.textContent)`
	b.Drop("answers.csv", formAnswers)
	b.See("#columns", "5 not read")
	b.Click("#columns")
	b.Select(`[data-heading="Who are you?"]`, "*")
	b.Click(".column input:not([hidden])")
	b.Press("Playr", kb.Enter)
	b.See("dialog", `did you mean "Player"?`)
	b.Wait(nothingPrivate)
	b.Click(closeDialog)

	b.MapColumns("Who are you?", "Player", "When", "ignore")
	b.See("#summary", "2 open seats")
	b.Edit("for Robin")
	b.Fill("name", "Edda")
	b.Choose("conscience", "1")
	b.Click("#to-list")
	b.MapColumns("What do we call you?", "Pronouns")
	b.Reload().See("#columns", "2 not read")
	b.Wait(nothingPrivate)
	b.Edit("Edda")
	b.Holds("pronouns", "she/her")
	b.SeeNo("#load-file")

	// A meaning that is taken back takes its cells with it, and no mend.
	b.Click("#to-list")
	b.MapColumns("What do we call you?", "ignore")
	b.Drop("answers.csv", formAnswers+"3/2/2027,,Bo,,\n3/2/2027,,Mei,,\n4/2/2027,,Kofi,,\n")
	b.See("#summary", "1 of 1 character is ready to print; 4 open seats")
	b.Edit("Edda")
	b.Holds("pronouns", "")
	b.HasDrafts(1)
}

func TestAMeaningThatClashesWithAMendAsks(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", "Name,Conscience,Pitch\nEdda,1,From the file\nTom,1,\n")
	b.Edit("Edda")
	b.Fill("concept", "Mine")
	b.Click("#to-list")
	b.MapColumns("Pitch", "Concept")
	b.Edit("Edda")
	b.Holds("concept", "Mine")
	b.Click("#load-file")
	b.Holds("concept", "From the file")
}

func TestAnUnderstoodColumnCanMeanSomethingElse(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", "Name,Table,Game\nRobin,1,Trials\nDev,2,Eidolon\n")
	b.Click("#mend-columns")
	b.Select("[data-heading=Game]", "System")
	b.Click("#understood summary")
	b.Select("[data-heading=Name]", "Player")
	b.Click("dialog .main")
	b.See(b.LineOf("Open seat for Robin", ".who"), "Trials")

	// The meaning of a column that has gone is an error, which can be taken back.
	b.Drop("con.csv", "Name,Table,System\nRobin,1,Trials\nDev,2,Eidolon\n")
	b.See("#list", "no column has that heading")
	b.MapColumns("Game", "")
	b.See("#summary", "2 open seats.")
}

func TestACharacterThatJoinsAFilledSeatAsks(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", seatingPlan)
	b.Click("#fill-all")
	b.See("#summary", "4 of 4")
	b.Drop("edda.yaml", edda+"slot: Sun 9am\ntable: 1\nseat: A\n")
	b.See("#toast", "Is this for")
	b.Click("#toast button")
	b.See("#toast", "already filled")
	b.Click("#lines .who")
	b.Click("#load-file")
	b.Holds("name", "Edda")
}

func TestATableHasOneGM(t *testing.T) {
	b := newBrowser(t).Serve()
	runBy := func(want string) {
		t.Helper()
		b.Click("#to-list")
		b.Wait(`[...document.querySelectorAll("#lines .about")].map(p => p.textContent.match(/run by (.*) ·/)?.[1])
			.join() === %q`, want)
		b.Edit("Edda")
	}
	b.Drop("con.csv", "Table,GM,Name,Conscience\n1,Kit,Edda,1\n1,,Tom,1\n2,Noor,Una,1\n3,,Bo,1\n")
	b.Edit("Edda")
	b.Fill("gm", "J")
	runBy("J,Noor,")
	b.Click("#undo")
	runBy("Kit,Noor,")
	b.Click("#redo")
	b.Fill("table", "2")
	b.Holds("gm", "Noor")
	runBy("J,Noor,")
	b.Fill("table", "3")
	runBy("J,Noor,")
	b.Click("#undo")
	b.Holds("gm", "Noor")
}

func TestOneColumnCanBeGivenAMeaning(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("answers.csv", "Who are you?\nRobin\nDev\n")
	b.MapColumns("Who are you?", "Player")
	b.See("#summary", "2 open seats")
}

func TestARosterExportedAgainKeepsItsWork(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("answers.csv", formAnswers)
	b.MapColumns("Who are you?", "Player")
	b.Click("#fill-all")
	b.See("#summary", "2 of 2")
	b.Drop("answers (1).csv", formAnswers+"3/2/2027,,Bo,,\n")
	b.See("#summary", "2 of 2 characters are ready to print; 1 open seat")
	b.See("#cast-name", "answers (1).csv")
	b.HasDrafts(1)
	b.Drop("answers (2).csv", "Who are you?,When\nMei,\nKofi,\n")
	b.See("#cast-name", "answers (2).csv")
	b.HasDrafts(2)
}

func TestTheKitSaysThatASeatIsNotReady(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", "Player,System\nRobin,Trials\nDev,Eidolon\nAsha,No preference\n")
	b.See("#kit", "Kit of the 2 ready")
}

func TestAMissingPortraitIsListedOnce(t *testing.T) {
	b := newBrowser(t)
	b.Save("con.csv", "Name,Conscience,Portrait\nEdda,1,lost.jpg\nTom,1,\n")
	b.Serve("con.csv").See("#lines [data-code=portrait]", "cannot be found")
	b.Wait(`document.querySelectorAll("#lines [data-code=portrait]").length === 1`)
}

func TestBackClosesACharactersDialog(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("con.csv", "Name,Conscience\nEdda,1\nTom,1\n")
	b.Edit("Edda")
	b.Click("#changes")
	b.See("dialog", "Edda")
	b.Wait(`history.back(), true`)
	b.Wait(`document.body.dataset.view === "list" && !document.querySelector("dialog")`)
}

func TestARosterOfOneOffersItsColumns(t *testing.T) {
	b := newBrowser(t).Serve()
	b.Drop("one.csv", "Who is it?,Conscience,Shade\nEdda,1,1\n")
	b.Click("#mend-columns")
	b.Select(`[data-heading="Who is it?"]`, "Name")
	b.Click("dialog .main")
	b.Holds("name", "Edda")
}

// eachEventView is eachView for a list of sign-ups.
func eachEventView(b *tab, look func(name string)) {
	b.Drop("answers.csv", formAnswers)
	b.See("#columns", "not read")
	look("sign-ups")
	b.Drop("plan.csv", seatingPlan)
	b.Click(b.LineOf("for Dev", ".fill"))
	b.See("#summary", "3 open seats")
	look("seats")
	b.Click("#columns")
	b.Select("[data-heading=Email]", "*")
	b.Click("#understood summary")
	look("columns")
	b.Click(closeDialog)
	b.Click("#join")
	look("join")
	b.Click(closeDialog)
	b.Edit("for Robin")
	look("seat")
}
