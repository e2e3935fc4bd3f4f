package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/roster/rostertest"
)

func TestNumberedQuestions(t *testing.T) {
	for _, number := range []string{"%d ", "%d. ", "%d) ", "%d - ", "Q%d ", "Q%d: ", "1.%d ", "%da. ", "(%d) ",
		"Question %d: "} {
		top := fmt.Sprintf(number+"Character Name,"+number+"Conscience (0-10),"+number+"Note 1", 1, 2, 3)
		checkCSV(t, []rosterCase{{top, top + "\nEdda,1,a", list{edda + ",notes:[{text:a}]"}, nil, ""}})
	}
	checkCSV(t, []rosterCase{{
		"misspelt", "1. Name,2. Consience\nEdda,1",
		nil, list{`unknown-key at row 1, column B "2. Consience"`}, `"Conscience"`,
	}})
}

func TestHeadingsRepeatedBySections(t *testing.T) {
	const top = "System,Name,Conscience,Notes,System,Name,Wits,Notes\n"
	checkCSV(t, []rosterCase{
		{"one each", top + "eidolon,Edda,1,a\n,,,,tides,Ada,3,b",
			list{edda + ",notes:[{text:a}]", "name:Ada,knacks:{wits:{dice:3}},notes:[{text:b}]"}, nil, ""},
		{"a problem has its own column", "Name,Conscience,Conscience\nEdda,1\nJonas,,x",
			list{edda}, list{`bad-value at row 3, column C "Conscience"`}, ""},
		{"a row fills two", "Name,Conscience,Notes,Notes\nEdda,1\nJonas,2,secret,secret",
			list{edda}, list{`duplicate-key at row 1, column D "Notes"`}, ""},
	})
}

// withColumns takes meanings as "heading=meaning", with commas between.
func withColumns(meanings string) format.Options {
	options := rostertest.Options
	for meaning := range strings.SplitSeq(meanings, ",") {
		heading, means, _ := strings.Cut(meaning, "=")
		options.Columns = append(options.Columns, format.ColumnMeaning{Heading: heading, Means: means})
	}
	return options
}

func TestColumnMeanings(t *testing.T) {
	const forms = "Completion time,Name,Character,Conscience\n9:05,Robin,Edda,1"
	robin := list{"name:Edda,player:Robin,conscience:1"}
	for meanings, c := range map[string]rosterCase{
		"you=Player,who were you=Character name,Guilt?=Conscience (0-10),Email=ignore": {
			Text: "You;Who were you?;GUILT;Email\nRobin;Edda;1;secret", Characters: robin,
		},
		"Name=Player,Completion time=ignore": {Text: forms, Characters: robin},
		"Notes (GM)=Concept": {
			Text:       "Name,Conscience,Notes (GM)\nEdda,1,cold",
			Characters: list{"name:Edda,concept:cold,conscience:1"},
		},
		"Notes=Concept": {
			Text:       "Name,Conscience,Notes (GM)\nEdda,1,secret",
			Characters: list{edda}, Problems: list{`ignored-column at row 1, column C "Notes (GM)"`},
		},
		"Notes=ignore,Nmae=ignore,Game=ignore": {
			Text: "Name,Conscience,Notes,Nmae,Game\nEdda,1,secret,secret,Tides", Characters: list{edda},
		},
		"Ghost=Name,Spirit=Name": {Text: "Ghost,Spirit,Conscience\nEdda,,1\n,Jonas,2", Characters: list{edda, jonas}},
		"You=Plyer": {
			Text: "Name,Conscience,You\nEdda,1,Robin", Problems: list{"unknown-key"}, Says: `did you mean "Player"?`,
		},
	} {
		c.Name = meanings
		c.Check(t, rostertest.Read(formats, withColumns(meanings), "a.csv", []byte(c.Text)))
	}
}

func TestUnreadHeadingsAreListed(t *testing.T) {
	for text, want := range map[string]list{
		"Name,Conscience,You,Paid?,Email,Shdae,Notes (GM),Wits\nEdda,1": {"Paid?", "Email", "Shdae", "Notes (GM)"},
		"Sign-ups\nWho were you?,Guilt\nEdda,1":                         {"Who were you?", "Guilt"},
	} {
		var got list
		for _, h := range formats.Read("a.csv", []byte(text), withColumns("You=Player,Email=ignore")).Headings {
			if h.Unread {
				got = append(got, h.Text)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
