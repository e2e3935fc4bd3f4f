package roster_test

import (
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format/roster/rostertest"
	"eidolon/rules"
)

func TestShiftedRows(t *testing.T) {
	const top = "Name,Conscience,Concept,"
	email, remarks := `ignored-column at row 1, column D "Email"`, `ignored-column at row 1, column D "GM Notes"`
	checkCSV(t, []rosterCase{
		{"a short row", top + "Email,Notes,Player\nEdda,1,cold, wet,secret@example.org",
			nil, list{email, "syntax at row 2, column D"}, "the rest of the one before"},
		{"with no space", top + "Email,Notes\nEdda,1,cold,wet,secret@example.org",
			nil, list{email, "syntax at row 2, column E"}, `belongs under "Email"`},
		{"an address with a name", top + "Email,Notes\nEdda,1,cold,wet,Al <secret@example.org>",
			nil, list{email, "syntax at row 2, column E"}, ""},
		{"a comma left out", "Name,Conscience,Notes,Email\nEdda,1,secret@example.org",
			nil, list{email, "syntax at row 2, column C"}, ""},
		{"any heading for addresses", top + "Reach me at,Notes\nEdda,1,cold,wet,secret@example.org",
			nil, list{`ignored-column at row 1, column D "Reach me at"`, "syntax at row 2, column E"}, ""},
		{"a phone number", top + "Phone,Notes\nEdda,1,cold,wet,+44 7700 900123",
			nil, list{`ignored-column at row 1, column D "Phone"`, "syntax at row 2, column E"}, ""},
		{"remarks, in a full row", top + "GM Notes,Notes\nEdda,1,cold, wet,secret",
			nil, list{remarks, "syntax at row 2, column D"}, ""},
		{"a comma in the remarks", top + "GM Notes,Notes,Player\nEdda,1,,Owes 5, Says secret",
			nil, list{remarks, "syntax at row 2, column E"}, ""},
		{"nothing private", top + "Player,Notes\nEdda,1,cold, wet", nil, list{"syntax at row 2, column D"}, ""},

		{"a space before a name", top + "Player,Notes\nEdda,1,cold, Robin",
			list{"name:Edda,player:Robin,concept:cold,conscience:1"}, nil, ""},
		{"a space before pronouns", top + "Pronouns,Notes\nEdda,1,cold, she/her",
			list{"name:Edda,pronouns:she/her,concept:cold,conscience:1"}, nil, ""},
		{"a number in its place", top + "Player,Shade,Notes\nEdda,1,cold, bo,7",
			list{"name:Edda,player:bo,concept:cold,conscience:1,shade:7"}, nil, ""},
		{"a space between rated entries",
			"Name,Conscience,Memory 1,Memory 2,Notes\nEdda,2,a (Joy) 5, b (Joy) 5",
			list{"name:Edda,conscience:2,memories:[{text:a,resonance:Joy,rating:5},{text:b,resonance:Joy,rating:5}]"}, nil, ""},
		{"a space after a number", top + "Player\nEdda,1, cold", list{"name:Edda,concept:cold,conscience:1"}, nil, ""},
		{"spaces throughout", top + "Pronouns,Notes\nEdda, 1, cold, she",
			list{"name:Edda,pronouns:she,concept:cold,conscience:1"}, nil, ""},
		{"an address in its place", "Name,Concept,Conscience,Email,Notes,Player\nEdda, cold,1,secret@example.org,a@b.org",
			list{"name:Edda,concept:cold,conscience:1,notes:[{text:a@b.org}]"}, list{email}, ""},
	})
}

func TestAnUnreadableRowHasItsPlaceLabelsAndProblems(t *testing.T) {
	result := formats.Read("a.csv", []byte(`3,A,Al,1
Table,Seat,Name,Conscience,Email,Concept
3,B,Edda,1,,cold, wet
3,C,Jonas,2
3,D, Cy,2,secret,,,a
`), rostertest.Options)
	problems := result.ProblemsByOwner()
	var got []string
	for _, v := range result.Characters {
		line := []string{v.At.Where}
		for _, pair := range v.Pairs {
			if v.Unreadable {
				line = append(line, pair.Key+"="+pair.Value.Text)
			}
		}
		for _, p := range problems[v] {
			line = append(line, p.Code+" at "+p.Where)
		}
		got = append(got, strings.Join(line, " "))
	}
	want := list{
		"row 1 table=3 seat=A name=Al syntax at row 1",
		"row 3 table=3 seat=B name=Edda syntax at row 3, column G",
		"row 4",
		"row 5 table=3 seat=D syntax at row 5, column H",
	}
	if !slices.Equal(got, want) || problems[nil].Count(rules.Error) > 0 {
		t.Errorf("got  %q\nwant %q\nand for the file %v", got, want, problems[nil])
	}
}
