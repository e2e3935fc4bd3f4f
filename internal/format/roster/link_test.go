package roster

import (
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/link"
	"eidolon/internal/format/roster/rostertest"
)

func linkTo(yaml string) string { return "https://example.org/" + link.Fragment([]byte(yaml)) }

func readText(name, text string) rostertest.Outcome {
	return rostertest.Read(format.Formats{Format}, rostertest.Options, name, []byte(text))
}

func TestALinkGivesARowsCharacter(t *testing.T) {
	const (
		ann    = "name:Ann,conscience:0"
		seated = "name:Ann,player:Robin,table:2,seat:B,conscience:0"
		cell   = ` at row 2, column A "Character link"`
	)
	links := strings.NewReplacer(
		"ANN", linkTo("name: Ann\nconscience: 0\n"),
		"OLD", linkTo("name: Ann\nPlayer name: robin\ntable: 9\nconscience: 0\n"),
		"SAILOR", linkTo("system: tides\nname: Sal\nknacks: {wits: 2}\n"),
		"WRONG", linkTo("name: Ann\nconscience: lots\n"),
		"LARGE", linkTo("name: Ann\nlarge_print: true\nconscience: 0\n"),
		"TWO", linkTo("name: Ann\n---\nname: Bo\n"),
		"CUT", linkTo("name: Ann\nconscience: 0\n")[:50],
	)
	for _, c := range []rostertest.Case{
		{Name: "alone", Text: "Character link\nANN\n", Characters: []string{ann}},
		{Name: "under a title", Text: "Gloomcon\n\nCharacter Link (required)\nANN\n", Characters: []string{ann}},
		{Name: "seated", Text: "Table;Seat;Player;Character link\n2;B;Robin;<ANN>\n3;A;;\n", Characters: []string{seated}},
		{Name: "private columns", Text: "Email,Character link,GM Notes\nsecret@example.org,ANN,secret\n",
			Characters: []string{ann}, Problems: []string{`ignored-column at row 1, column A "Email"`}},
		{Name: "the row wins", Text: "Table,Seat,Player,Character link\n2,B,Robin,OLD\n", Characters: []string{seated},
			Problems: []string{`replaced-value at row 2, column A "Table"`}, Says: `the link has Table "9"`},
		{Name: "a switch in other words", Text: "Large print,Character link\nx,LARGE\n",
			Characters: []string{"name:Ann,large_print:true,conscience:0"}},
		{Name: "an empty cell keeps the link's", Text: "Table,Character link\n,OLD\n",
			Characters: []string{"name:Ann,player:robin,table:9,conscience:0"}},
		{Name: "repeated", Text: "System,Name,Conscience,Character link\nEidolon,ann,0,ANN\n", Characters: []string{ann}},
		{Name: "other cells", Text: "Name,Notes,Character link\nsecret,secret,ANN\n", Characters: []string{ann},
			Problems: []string{`ignored-column at row 2, column A "Name"`}, Says: `under "Name" and "Notes" was ignored`},
		{Name: "with typed rows and other games", Text: "Character link,Name,Conscience\nSAILOR,,\n,Bo,0\nANN,,\n",
			Characters: []string{"name:Sal,knacks:{wits:{dice:2}}", "name:Bo,conscience:0", ann}},
		{Name: "headings again", Text: "Character link,Table\nSAILOR,\nTable,Character link\n,ANN\n",
			Characters: []string{"name:Sal,knacks:{wits:{dice:2}}", ann}},
		{Name: "above the headings", Text: "ANN\nCharacter link\nANN\n", Characters: []string{ann},
			Problems: []string{"syntax at row 1"}},
		{Name: "words", Text: "Character link\nmy secret ghost: ANN thanks\n", Characters: []string{ann},
			Problems: []string{"ignored-text" + cell}},
		{Name: "a mistake", Text: "Character link\nWRONG\n", Problems: []string{"bad-value" + cell},
			Says: "conscience: lots"},
		{Name: "cut", Text: "Character link\nCUT\nANN\n", Characters: []string{ann}, Problems: []string{"syntax" + cell},
			Says: "cut short"},
		{Name: "two characters", Text: "Character link\nTWO\n", Problems: []string{"syntax" + cell}, Says: "2 characters"},
		{Name: "no link", Text: "Character link\nsecret\n", Problems: []string{"syntax" + cell}, Says: "not a character's"},
		{Name: "empty", Text: "Character link,Name\n,Ann\n", Problems: []string{"missing" + cell}},
		{Name: "an open seat", Text: "Character link,Player\n,Robin\n"},
		{Name: "twice", Text: "Character link,Character link\nANN,OLD\n",
			Problems: []string{`duplicate-key at row 1, column B "Character link"`}},
		{Name: "another heading", Text: "Player,Your ghost\nRobin,ANN\n",
			Problems: []string{`unknown-key at row 1, column B "Your ghost"`}, Says: `head it "Character link"`},
		{Name: "no heading of ours", Text: "Email,Your ghost\nsecret,ANN\n",
			Problems: []string{"unknown-key at row 1, column B"}, Says: `head it "Character link"`},
	} {
		c.Check(t, readText("links.csv", links.Replace(c.Text)))
	}
}

func TestARostersLinksShareOneLimit(t *testing.T) {
	const rows = 2_000
	for name, yaml := range map[string]string{
		"past the limit": strings.Repeat("#", format.MaxYAML+1),
		"just within it": "name: Ann\n" + strings.Repeat("#", format.MaxYAML-20),
		"aliases": "a: &a [x,x,x,x,x,x,x,x,x,x]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a,*a]\n" +
			"c: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b,*b]\nd: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c,*c]\ne: [*d,*d,*d,*d,*d]\n",
	} {
		r := Format.Read("links.csv", []byte("Character link\n"+strings.Repeat(linkTo(yaml)+"\n", rows)), rostertest.Options)
		unread := 0
		for _, p := range r.Problems {
			unread += strings.Count(p.Message, "so it was not read")
		}
		if len(r.Characters) != rows || unread < maxProblems-16 {
			t.Errorf("%s: %d rows, and %d listed as not read", name, len(r.Characters), unread)
		}
	}
}
