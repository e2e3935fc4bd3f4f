package pipeline

import (
	"fmt"
	"slices"
	"testing"

	"eidolon/rules"
)

func codes(problems rules.Problems) (codes []string) {
	for _, p := range problems {
		codes = append(codes, p.Code)
	}
	return codes
}

func TestEachItemHasItsOwnProblems(t *testing.T) {
	const memory = "the quay (Joy) 10"
	for name, c := range map[string]struct{ text, want string }{
		"ghosts.yaml": {
			"name: A\nconscience: 1\nmemories: " + memory + "\n---\njust words\n---\nname: C\nmemories: " + memory,
			"[] true [] false [syntax] true [missing]",
		},
		"ghosts.csv": {
			"Name,Conscience,Memory 1,Email\nA,1," + memory + ",a@example.org\nB,1,a,b,c,d\nC,," + memory + ",",
			"[ignored-column] true [] false [syntax] true [missing]",
		},
	} {
		result := check(t, name, c.text)
		got := fmt.Sprint(codes(result.Files[0].Problems))
		for _, item := range result.Items {
			got += fmt.Sprint(" ", item.Character != nil, codes(item.Problems()))
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAnUnreadableRowKeepsItsLabels(t *testing.T) {
	item := check(t, "ghosts.csv", "Table,Seat,Name,Conscience,Concept\n3,B,Edda,1,cold, wet").Items[0]
	if got := fmt.Sprint(item.Legible); item.Character != nil || got != "map[name:Edda seat:B table:3]" {
		t.Errorf("got %s and the character %v", got, item.Character)
	}
}

func TestCharactersHeldAsValuesAreSeatedTogether(t *testing.T) {
	for _, c := range []struct {
		first, second [4]string // name, player, table, seat
		want          []string
	}{
		{[4]string{"Ada", "Kim", "1", "A"}, [4]string{"Eve", "Kim", "T1", "a"}, []string{"duplicate-seat"}},
		{[4]string{"Ada Moss", "Kim", "1"}, [4]string{"ada  moss", "KIM", "2"}, []string{"duplicate-name"}},
		{[4]string{"Ada"}, [4]string{"Ada"}, []string{"duplicate-name"}},
		{[4]string{"Ada", "Kim"}, [4]string{"Ada", "Sam"}, nil},
		{[4]string{"Ada", "", "1"}, [4]string{"Ada", "", "2"}, nil},
	} {
		var values []*rules.Value
		for _, texts := range [][4]string{c.first, c.second} {
			v := &rules.Value{Kind: rules.Map}
			for i, key := range []string{"name", "player", "table", "seat"} {
				v.Add(key, texts[i])
			}
			v.Add("conscience", "1")
			v.Add("memories", "the quay (Joy) 10")
			values = append(values, v)
		}
		result, err := Check(t.Context(), []Input{Values("drafts", values...)}, CheckOptions{})
		if err != nil || values[0] == nil {
			t.Fatal(err, values)
		}
		if got := codes(result.Items[1].Problems()); !slices.Equal(got, c.want) || len(result.Problems) != len(got) {
			t.Errorf("%q and %q: got %v, want %v", c.first, c.second, result.Problems, c.want)
		}
	}
}
