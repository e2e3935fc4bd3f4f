package editor

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
)

// listed opens files, and describes their list: a line for each table.
func listed(t *testing.T, change func(rows []row), files ...string) []string {
	t.Helper()
	rows := decoded[opened](t, upload("open", files...)).Rows
	if change != nil {
		change(rows)
	}
	body, _ := json.Marshal(rows)
	list := decoded[listing](t, post("cast", string(body)))
	var lines []string
	for _, table := range list.Tables {
		line := fmt.Sprintf("%s/%s/%s/%s:", table.Slot, table.Title, table.Game, table.GM)
		for _, i := range table.Members {
			line += fmt.Sprint(" ", list.Kinds[i])
			for _, p := range slices.Concat(rows[i].Problems, list.Problems[i]) {
				if p.Severity == "error" || list.Kinds[i] != characterMember {
					line += "!" + p.Code
				}
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestOpenSeatsAreListedAsTheCommandSeatsThem(t *testing.T) {
	const (
		seats = "Slot,Table,Seat,GM,Player,System\nSun,1,A,Kit,Dev,\nSat,1,A,,,trials\n"
		edda  = "name: Edda\nconscience: 1\nslot: Sun\ntable: 1\nseat: A\n"
	)
	fillFirst := func(rows []row) { rows[0].Draft["name"], rows[0].Draft["conscience"] = "Edda", "1" }
	taken := []string{"Sun/Table 1/Eidolon/Kit: character", "Sat/Table 1/Trials/: open"}
	for name, c := range map[string]struct {
		files  []string
		change func([]row)
		want   []string
	}{
		"alone":                 {[]string{"s.csv", seats}, nil, []string{"Sun/Table 1/Eidolon/Kit: open", taken[1]}},
		"taken by a later file": {[]string{"s.csv", seats, "e.yaml", edda}, nil, taken},
		"filled in the form":    {[]string{"s.csv", seats}, fillFirst, taken},
		"with no numbers": {[]string{"s.csv", "Table,GM\n1,Kit\n1,\n"}, fillFirst,
			[]string{"/Table 1/Eidolon/Kit: character open"}},
		"kept for two": {[]string{"s.csv", "Table,Seat,Player\n1,A,Dev\n1,A,Bo\n"}, nil,
			[]string{"/Table 1/Eidolon/: open void!duplicate-seat"}},
		"for no game of ours": {[]string{"s.csv", "Player,System\nDev,chess\n"}, nil,
			[]string{"/No table//: open!bad-value"}},
	} {
		if got := listed(t, c.change, c.files...); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestACharacterGetsItsSeatsPlayerAndGM(t *testing.T) {
	both := decoded[opened](t, upload("open", "seats.csv", "Table,Seat,GM,Player\n1,A,Kit,Dev\n",
		"edda.yaml", "name: Edda\nconscience: 1\ntable: 1\nseat: A\n"))
	if len(both.Rows) != 1 || both.Rows[0].Draft["player"] != "Dev" || both.Rows[0].Draft["gm"] != "Kit" {
		t.Errorf("got %+v", both)
	}
}

func TestAColumnIsReadOnlyOnceItHasAMeaning(t *testing.T) {
	const answers = "Who are you?,How do we reach you?\nDev,dev@example.org\n"
	before := upload("open", "answers.csv", answers)
	if got := decoded[opened](t, before); len(got.Headings) != 2 || strings.Contains(string(before.Data), "Dev") {
		t.Errorf("got %s", before.Data)
	}
	columns := url.QueryEscape(`[{"heading": "Who are you?", "means": "Player"}]`)
	after := upload("open?columns="+columns, "answers.csv", answers)
	if r := decoded[opened](t, after).Rows[0]; r.Draft["player"] != "Dev" || strings.Contains(string(after.Data), "dev@") {
		t.Errorf("got %s", after.Data)
	}
}

func TestEveryMeaningOnOfferIsAHeading(t *testing.T) {
	for _, group := range decoded[[]meaningGroup](t, post("meanings", "")) {
		for _, heading := range group.Headings {
			columns := url.QueryEscape(fmt.Sprintf(`[{"heading": "Q", "means": %q}]`, heading))
			got := decoded[opened](t, upload("open?columns="+columns, "answers.csv", "Table,Q\n1,1\n"))
			if len(got.Headings) != 2 {
				t.Errorf("%s: %+v", heading, got)
			}
		}
	}
}

func TestAnswersAreNeverOfferedAsHeadings(t *testing.T) {
	for _, answers := range []string{"Dev,Trials", "Dev,GM,dev@example.org", "Dev,Player,2027/01/02 9:00,Trials"} {
		for _, separator := range []string{",", ";", "\t"} {
			text := strings.ReplaceAll("Who?,What?,How?,When?\nBo,Eidolon\n"+answers+"\n", ",", separator)
			if got := decoded[opened](t, upload("open", "answers.csv", text)).Headings; len(got) != 4 || got[0].Text != "Who?" {
				t.Errorf("%q: the headings are %v", text, got)
			}
		}
	}
}
