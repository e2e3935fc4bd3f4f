package editor

import (
	"encoding/json"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
)

func askToInvent(t *testing.T, name string, options map[string]string, members []member) (made invention) {
	t.Helper()
	e := &Editor{Fonts: fonts.NewLibrary(fontfiles.Read)}
	body, _ := json.Marshal(members)
	answer, err := e.Answer(t.Context(), Request{Name: name, Options: options, Body: body})
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(answer.Data, &made); err != nil {
		t.Fatal(err)
	}
	checks := call{Editor: e}.checks()
	checks.Strict = true
	for _, r := range made.Rows {
		checked, err := checkMembers(t.Context(), []member{r.member}, checks)
		if err != nil || len(checked[0].Problems) > 0 {
			t.Fatalf("%v is not a clean draft: %v %v", r.Draft, err, checked)
		}
	}
	return made
}

func TestASurpriseIsUnlikeThoseInHand(t *testing.T) {
	for _, system := range []string{"eidolon", "trials", "ephemera"} {
		options := map[string]string{"system": system, "seed": "7"}
		first := askToInvent(t, "invent", options, nil).Rows[0]
		second := askToInvent(t, "invent", options, []member{first.member}).Rows[0]
		if first.Draft["system"] != system || first.Draft["concept"] == second.Draft["concept"] {
			t.Errorf("%s gave %v, then %v", system, first.Draft["concept"], second.Draft["concept"])
		}
	}
}

func TestOnlyOpenSeatsAreFilled(t *testing.T) {
	made := askToInvent(t, "invent-seats", nil, []member{
		{Draft: draft{"system": "trials", "name": "Oswin", "table": "1", "gm": "Noor"}},
		{Draft: draft{"system": "trials", "concept": "Has no name yet", "table": "1"}, Open: true},
		{Draft: draft{"system": "trials", "name": "", "player": "Ann", "table": "1", "skills": []any{draft{}}},
			Open: true},
		{Draft: draft{"system": "trials", "player": "Bo", "table": "1"}, Open: true, Skip: true},
	})
	if len(made.Rows) != 1 || made.Seed == "" {
		t.Fatalf("got %+v", made)
	}
	if r := made.Rows[0]; r.Index != 2 || r.Draft["player"] != "Ann" || r.Draft["gm"] != "Noor" {
		t.Errorf("got %+v", r)
	}
}
