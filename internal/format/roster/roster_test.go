package roster_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/roster"
	"eidolon/internal/format/roster/rostertest"
	"eidolon/rules"
)

// A rosterCase is a rostertest.Case that may be written without its field names.
type rosterCase rostertest.Case

func (c rosterCase) Check(t *testing.T, o rostertest.Outcome) {
	t.Helper()
	rostertest.Case(c).Check(t, o)
}

var formats = format.Formats{roster.Format}

func readRoster(name string, data []byte) rostertest.Outcome {
	return rostertest.Read(formats, rostertest.Options, name, data)
}

func checkCSV(t *testing.T, cases []rosterCase) {
	t.Helper()
	for _, c := range cases {
		c.Check(t, readRoster("a.csv", []byte(c.Text)))
	}
}

type list = []string

const (
	edda  = "name:Edda,conscience:1"
	jonas = "name:Jonas,conscience:2"
	gate  = edda + ",memories:[{text:the gate,resonance:Love,rating:10"
)

var headingCases = []rosterCase{
	{"other spellings", "Table No.,CHARACTER NAME*,Conscience (0-10),æther:,Large print\n7,Edda,1,0,x",
		list{"name:Edda,table:7,large_print:true,conscience:1,aether:0"}, nil, ""},
	{"one line", "Name,Conscience,Memory #1\nEdda,1,the gate (Love) 10; sight 10", list{gate + ",senses:{sight:10}}]"},
		nil, ""},
	{"own columns", "Name,Conscience,Memory 1,Resonance 1,Memory Rating 1,Memory 1 Sight,Hearing 1\nEdda,1,the gate," +
		"love,10,4,6", list{gate + ",senses:{sight:4,hear:6}}]"}, nil, ""},
	{"one line beside columns",
		"Name,Conscience,Memory 1,Rating 1,Shade 1,Hear 1\nEdda,1,the gate (Love) 10; sight 4,,2,6",
		list{gate + ",shade:2,senses:{sight:4,hear:6}}]"}, nil, ""},
	{"Senses in one cell", "Name,Conscience,Memory 1,Memory 1 Senses\nEdda,1,the gate (Love) 10,sight: 4; hear 6",
		list{gate + ",senses:{sight:4,hear:6}}]"}, nil, ""},
	{"a Sense twice", "Name,Conscience,Memory 1,Sight 1\nEdda,1,the gate (Love) 10; sight 4,6", nil,
		list{`duplicate-key at row 2, column D "Sight 1"`}, ""},
	{"an empty part", "Name,Conscience,Memory 1,Resonance 1,Rating 1\nEdda,1,the gate,,10", nil,
		list{`missing at row 2, column D "Resonance 1"`}, "no Resonance"},
	{"a part alone", "Name,Conscience,Memory 1,Resonance 1,Rating 1\nEdda,1,,Love,10", nil,
		list{`missing at row 2, column C "Memory 1"`}, "no Text"},
	{"Rating goes by its neighbour",
		"Name,Conscience,Investment 1,Size 1,Rating 1,Memory 1,Resonance 1,Rating 1\nEdda,1,Bell,small,2,the gate,Love,10",
		list{gate + "}],investments:[{name:Bell,size:2,rating:2}]"}, nil, ""},
	{"Rating with no neighbour", "Name,Conscience,Rating 1,Memory 1,Investment 1\nEdda,1,3", nil,
		list{`unknown-key at row 1, column C "Rating 1"`}, `"Memory 1 Rating" or "Investment 1 Rating"`},
	{"entries in the order of their numbers", "Name,Conscience,Note 10,Note 2,Note 3,Notes\nEdda,1,d,c,,\"a\r\n\r\nb\"",
		list{edda + ",notes:[{text:a},{text:b},{text:c},{text:d}]"}, nil, ""},
	{"bullets", "Name,Conscience,Notes\nEdda,1,\"- a\n•\tb\n\n * c\n4. d\"\nJonas,2,- e",
		list{edda + ",notes:[{text:a},{text:b},{text:c},{text:d}]", jonas + ",notes:[{text:e}]"}, nil, ""},
	{"not bullets", "Name,Conscience,Notes\nEdda,1,\"- a\n-1 die\"\nJonas,2,1914. War",
		list{edda + ",notes:[{text:- a},{text:-1 die}]", jonas + ",notes:[{text:1914. War}]"}, nil, ""},
	{"the Haunt", "Name,Conscience,Haunt,Haunt Door,Room 1,Room 1 Text\nEdda,1,Quay,Red,Loft,Dusty",
		list{edda + ",haunt:{name:Quay,door:Red,rooms:[{name:Loft,text:Dusty}]}"}, nil, ""},
	{"the organiser's columns", "Name,Conscience,Game,Room,GM Notes,Email,Paid?,Notes (GM),GM Concept,Consent\nEdda,1" +
		strings.Repeat(",secret", 8),
		list{edda}, list{`ignored-column at row 1, column C "Game"`},
		`"Game", "Room", "GM Notes", "Email", "Paid?", "Notes (GM)", "GM Concept" and "Consent"`},
	{"more of the organiser's", "Name,Conscience,Player ID,Player Age,Character ID,Game 1,Table GM\nEdda,1" +
		strings.Repeat(",secret", 5), list{edda}, list{`ignored-column at row 1, column C "Player ID"`}, ""},
	{"remarks on how to fill in",
		"Name (required),Conscience,Concept (one line),Memory 3 [optional],Notes - public\nEdda,1,cold,the gate (Love) 10,a",
		list{"name:Edda,concept:cold,conscience:1,memories:[{text:the gate,resonance:Love,rating:10}],notes:[{text:a}]"},
		nil, ""},
	{"the organiser's, reworded",
		"Name,Conscience,Notes (private),Name (real),Player Email,Notes (dietary),Memory 1 (GM only),Concept (not " +
			"printed),First Name,Day 2,1st Choice,Player (2)\nEdda,1" + strings.Repeat(",secret", 10),
		list{edda}, list{`ignored-column at row 1, column C "Notes (private)"`}, ""},
	{"two slips in a long word", "Name,Conshiense\nEdda,1", nil, list{`unknown-key at row 1, column B "Conshiense"`}, ""},
	{"a misspelling spoils those with something in it", "Name,Conscience,Investmnet 2\nEdda,1,secret\nJonas,2,",
		list{jonas}, list{`unknown-key at row 1, column C "Investmnet 2"`}, `did you mean "Investment 2"`},
	{"a misspelling is one error", "Name,Consience\nEdda,1", nil, list{`unknown-key at row 1, column B "Consience"`}, ""},
	{"headings garbled by another program", "ï»¿Table,Name,Conscience,Ã†ther\n1,Edda,1,5", nil,
		list{`unknown-key at row 1, column A "ï»¿Table"`, `unknown-key at row 1, column D "Ã†ther"`}, `"Æther"`},
	{"a part with no number", "Name,Conscience,Memory 2,Sight\nEdda,1,the gate (Love) 10,10", nil,
		list{`unknown-key at row 1, column D "Sight"`}, `did you mean "Memory 2 Sight"`},
	{"a heading twice", "Name,Conscience,Notes,notes\nEdda,1,secret,secret", nil,
		list{`duplicate-key at row 1, column D "notes"`}, "column C"},
	{"two names", "Name,Character Name,Conscience\nBob,Edda,1", nil,
		list{`duplicate-key at row 1, column B "Character Name"`}, `column A has the players' names, head it "Player"`},
	{"two names, the player's last", "Character,Name,Conscience\nEdda,Bob,1", nil,
		list{`duplicate-key at row 1, column B "Name"`}, `column B has the players' names`},
	{"a required column missing", "Name,Shade\nEdda,1\nJonas,2", nil, list{"missing at row 1"},
		"no column for Conscience"},
	{"a cell under no heading", "Name,,Conscience\nEdda,secret,1\nJonas,secret,2", list{edda, jonas},
		list{"ignored-column at row 2, column B"}, ""},
}

func TestHeadings(t *testing.T) { checkCSV(t, headingCases) }

func TestRewordedHeadingsAreToldTheirSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"1st Memory": "Memory 1", "Second power": "Power 2", "Memory one": "Memory 1", "Mem 2": "Memory 2",
		"Inv3":         "Investment 3",
		"Memory No. 4": "Memory 4", "2nd Note Text": "Note 2 Text", "Mem 2 (optional)": "Memory 2",
		"Memory 3 (the saddest)": "Memory 3", "Concept (who were you?)": "Concept",
	} {
		checkCSV(t, []rosterCase{{
			typed, "Name,Conscience," + typed + "\nEdda,1,secret\nJonas,2", list{jonas},
			list{fmt.Sprintf("unknown-key at row 1, column C %q", typed)}, fmt.Sprintf("did you mean %q", want),
		}})
	}
}

func TestGamesInOneRoster(t *testing.T) {
	const top = "System,Name,Conscience,Wits,Traits,Knacks Brawn Dice,Shanty 1,Rating 1,Shanty 1 Voices,Shanty 1 " +
		"Voice 3,Omens\n"
	checkCSV(t, []rosterCase{
		{"mixed", top + ",Edda,1\nTides,Ada,,3,quick,2,Haul,4,\"Bo, Cy\",Di,\"Red sky, at dawn\"",
			list{edda, "name:Ada,knacks:{wits:{dice:3,traits:quick},brawn:{dice:2}},shanties:[{name:Haul,rating:4," +
				"voices:[Bo,Cy,Di]}],omens:[Red sky, at dawn]"}, nil, ""},
		{"another game's cell", top + "eidolon,Edda,1,3\ntides,Ada,,3", list{"name:Ada,knacks:{wits:{dice:3}}"},
			list{`unknown-key at row 2, column D "Wits"`}, "a column for Tides"},
		{"the columns of a game that nobody plays", top + ",Edda,1,,,,,,,,secret", list{edda},
			list{`ignored-column at row 1, column K "Omens"`}, ""},
		{"an empty System", top + ",Ada,,3,quick,2", nil, list{`missing at row 2, column A "System"`}, "write tides here"},
		{"a misspelt System", top + "tdes,Ada,,3,quick,2", nil, list{`bad-value at row 2, column A "System"`},
			"did you mean tides"},
		{"System under another heading", "Game,Name,Conscience,Wits\nTides,Ada,,3\nEidolon,Edda,1", nil,
			list{`unknown-key at row 1, column A "Game"`}, `head it "System"`},
		{"a Game column of the organiser's", "Game,Name,Conscience\nTides,Edda,1\nsecret,Jonas,2", list{edda, jonas},
			list{`ignored-column at row 1, column A "Game"`}, ""},
		{"a Game column that changes nothing", "Game,Name,Conscience\nEidolon,Edda,1", list{edda},
			list{`ignored-column at row 1, column A "Game"`}, ""},
		{"no System column", "Name,Wits,Brawn\nAda,3,2\nBo,1,1", nil, list{"missing at row 1"}, "no System column"},
	})
}

func TestRows(t *testing.T) {
	checkCSV(t, []rosterCase{
		{"titles and group names", "Autumn,\n\nCharacter,Memories\nName,Conscience,Shade\nEdda,1\n,,\nJonas,x", list{edda},
			list{`bad-value at row 7, column B "Conscience"`}, ""},
		{"headings again", "Name,Conscience\nEdda,1\nName,Conscience\nSunday\nCONSCIENCE,NAME\n2,Jonas", list{edda, jonas},
			nil, "row 4 has no character"},
		{"a ghost named like a heading", "Name,Conscience,Haunt\nShade,1,Door",
			list{"name:Shade,conscience:1,haunt:{name:Door}"}, nil, ""},
		{"seats numbered ahead", "Table,Seat,Name,Conscience,Large print\n,,Edda,1\n1,B,,,FALSE\n,,,,no\n,,,,no",
			list{edda}, nil, "rows 4 and 5 have"},
		{"a slot and a GM", "Slot,GM,Name,Conscience\nSat 9am,Imogen,Edda,1",
			list{"name:Edda,slot:Sat 9am,gm:Imogen,conscience:1"}, nil, ""},
		{"columns that are only like Slot and GM",
			"Name,Conscience,GM Notes,Notes (GM),GM (private),GM email,DM,PM,Plot,Slots,Slot (second choice)\n" +
				"Edda,1" + strings.Repeat(",secret", 9), list{edda}, list{`ignored-column at row 1, column C "GM Notes"`}, ""},
		{"a GM in a private group", ",,Organiser only,\nName,Conscience,Slot,GM\nEdda,1,Sat,secret",
			list{"name:Edda,slot:Sat,conscience:1"}, list{`ignored-column at row 2, column D "GM"`}, ""},
		{"sign-ups with a Game", "Player,Game\nRobin,Tides\nDev,secret", nil,
			list{`unknown-key at row 1, column B "Game"`}, `head it "System"`},
		{"a Game for a seat that nobody has", "Table,Game,Name,Conscience\n,Eidolon,Edda,1\n2,Tides", list{edda},
			list{`ignored-column at row 1, column B "Game"`}, ""},
		{"captions", "Slot,Table,Name,Conscience\nSaturday\n,,Edda,1\n-----\nTotal,12", list{edda}, nil, "rows 2, 4 and 5"},
		{"sign-ups with Notes", "Player,Notes\nRobin,x", nil, list{"missing at row 1", "missing at row 1"},
			`change the heading "Notes"`},
		{"a player's character under misspelt headings", "Player,Nmae,Conscence\nRobin,Edda,1", nil,
			list{`unknown-key at row 1, column B "Nmae"`, `unknown-key at row 1, column C "Conscence"`}, `mean "Name"`},
		{"every heading misspelt", "Table,Nmae,Conscence\n1,Edda,1", nil,
			list{`unknown-key at row 1, column B "Nmae"`, `unknown-key at row 1, column C "Conscence"`}, ""},
		{"sign-ups under Name", "Name,Table\nRobin,1", nil, list{"missing at row 1"}, `head column A "Player"`},
		{"no name", "Name,Conscience\n,1", nil, list{`missing at row 2, column A "Name"`}, ""},
		{"headings sorted into the middle", "Edda,1,3\nName,Conscience,Shade\nJonas,2", list{jonas}, list{"syntax at row 1"},
			"above the headings"},
		{"only headings", "Name,Conscience\n", nil, list{"missing"}, "under the headings"},
		{"no headings", "Edda,1\n", nil, list{"missing"}, "no heading row"},
	})
}

func TestSampleRosterIsStrictlyLegal(t *testing.T) {
	data, err := os.ReadFile("../../../samples/roster.csv")
	if err != nil {
		t.Fatal(err)
	}
	result := formats.Read("roster.csv", data, rostertest.Options)
	problems := result.Problems
	for _, v := range result.Characters {
		problems = append(problems, rules.Decode(v, rostertest.Options.Systems, rules.Options{Strict: true}).Problems...)
	}
	if len(result.Characters) != 12 || len(problems)+len(result.Notes) > 0 {
		t.Errorf("%d characters; %v %v", len(result.Characters), problems, result.Notes)
	}
}

func TestAListOfPlayersBesideARoster(t *testing.T) {
	grid := func(title string, rows ...string) roster.Grid {
		g := roster.Grid{Title: title}
		for i, line := range rows {
			row := roster.Row{Number: i + 1}
			for j, text := range strings.Split(line, ",") {
				row.Cells = append(row.Cells, roster.Cell{Text: text, Column: int32(j + 1)})
			}
			g.Add(row)
		}
		return g
	}
	for _, c := range []struct {
		rows  list
		seats int
		note  string
	}{
		{list{"Table,Seat,Player", "1,A,Al", "1,B,Bo"}, 2, ""},
		{list{"Table,Seat,Name", "1,A,Al"}, 0, "has no column from a game"},
		{list{"Table,Seat,Player,Notes", "1,A,Al,paid"}, 0, "has no column from a game"},
		{list{"Name,Forgotten", "Al,dice"}, 0, "has no column from a game"},
		{list{"Table,Seat,Player,Game", "1,A,Al,Tides", "2,A,Bo,Chess"}, 0, "not headed System"},
		{list{"Day,Table,Seat,Player", "Sat,1,A,Al", "Sun,1,A,Bo"}, 0, "lists a seat again in row 3"},
	} {
		grids := []roster.Grid{grid("Ghosts", "Name,Conscience", "Edda,1"), grid("Players", c.rows...)}
		r := roster.ReadGrids("a.xlsx", grids, rostertest.Options)
		if len(r.OpenSeats) != c.seats || r.Problems.Failed() || !strings.Contains(strings.Join(r.Notes, ""), c.note) {
			t.Errorf("%q gives %d seats, %v and %q", c.rows, len(r.OpenSeats), r.Problems, r.Notes)
		}
	}
}
