package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/roster/rostertest"
	"eidolon/rules"
)

var csvCases = []rosterCase{
	{"semicolons under a title with commas", "\uFEFFAutumn, Leeds, \"hall\" 2\r\nName;Conscience;\r\nEdda;1,0;\r\n;;\r\n",
		list{edda}, nil, ""},
	{"tabs and old line ends", "\tName\tConscience\r\tEdda\t1\r", list{edda}, nil, ""},
	{"sep= is not a row", "sep=|\nName|Conscience\nEdda|x", nil, list{`bad-value at row 2, column B "Conscience"`}, ""},
	{"a cell's lines are one row", "Name,Conscience,Notes\n\"Edda\",1,\"a\nb\"\n\nJonas,x",
		list{edda + ",notes:[{text:a},{text:b}]"}, list{`bad-value at row 4, column B "Conscience"`}, ""},
	{"spaces after separators", `Name, Conscience, Concept` + "\n" + `Edda, 1, "cold, ""wet"""`,
		list{`name:Edda,concept:cold, \wet\,conscience:1`}, nil, ""},
	{"quotes typed by hand", "Name,Concept,Conscience\n\"Red\" Meg,a 5\" nail,1",
		list{`name:\Red\ Meg,concept:a 5\ nail,conscience:1`}, nil, ""},
	{"an open quote", "Name,Conscience,Email\nEdda,1,\"secret\nJonas,2,\"secret\"", nil,
		list{"syntax at row 2, column C"}, ""},
	{"two stray quotes", "Name,Conscience,Concept,Email\nAl,3,\"open,secret\nBo,3,6 foot 2\",secret\nJonas,2",
		list{jonas}, list{`ignored-column at row 1, column D "Email"`, "syntax at row 2, column C"}, "swallowed"},
	{"two stray quotes in names", "Name;Conscience;Player\r\n\"Al;3;secret\r\nBo\";3;", nil,
		list{"syntax at row 2, column A"}, "swallowed"},
	{"two stray quotes, rows apart", "Name,Conscience,Concept,Player\nAl,3,\"open\nBo,3,,secret\nCy,5\"", nil,
		list{"syntax at row 2, column C"}, "swallowed"},
	{"lines of prose are not rows", "Name,Notes,Conscience\nEdda,\"a, b\nc, d, e\nowes 1,000\",1",
		list{edda + ",notes:[{text:a, b},{text:c, d, e},{text:owes 1,000}]"}, nil, ""},
	{"a comma with no quotes", "Name,Conscience,Notes,Email\nEdda,1,cold, wet,secret\nJonas,2", list{jonas},
		list{`ignored-column at row 1, column D "Email"`, "syntax at row 2, column E"}, ""},
	{"a comma with no quotes, and an empty last cell", "Name,Conscience,Concept,Player\nEdda,1,cold, wet,\nJonas,2,,,,",
		list{jonas}, list{"syntax at row 2, column D"}, "has 5 cells"},
	{"nought as formats show it", "Name;Conscience;Aether\nEdda;1;0,00", list{"name:Edda,conscience:1,aether:0"}, nil, ""},
	{"numbers as formats show them", "Table,Seat,Name,Conscience\n3.0,07,Edda,1.00E+00\n2.10,1e3,Jonas,2",
		list{"name:Edda,table:3,seat:07,conscience:1", "name:Jonas,table:2.10,seat:1e3,conscience:2"}, nil, ""},
	{"text that looks like a formatted number",
		"Name,Concept,Seat,Conscience,Haunt,Notes,Note 1\n1.0,2.0,3.0,1.0,4.0,5.00,6.0",
		list{"name:1.0,concept:2.0,seat:3,conscience:1,haunt:{name:4.0},notes:[{text:5.00},{text:6.0}]"}, nil, ""},
	{"a thousand or one", "Name;Conscience;Aether\nEdda;1;1.000", nil, list{`bad-value at row 2, column C "Aether"`}, ""},
	{"an error value", "Name,Conscience,Player\nEdda,1,#N/A", nil, list{`bad-value at row 2, column C "Player"`}, "#N/A"},
	{"apostrophes", "Name,Conscience,Player\n'Tis,1,'=Al", list{"name:'Tis,player:=Al,conscience:1"}, nil, ""},
	{"not UTF-8", "Name,Conscience,Notes,Email\nEdda,1,\"a\nb\",secret\nZo\xeb,1,,secret", nil,
		list{"encoding at row 3, column A"}, "save it as UTF-8"},
}

func TestCSV(t *testing.T) { checkCSV(t, csvCases) }

func TestEndlessErrorsAreCountedAndSoundRowsStillRead(t *testing.T) {
	o := readRoster("a.csv", []byte("Name,Conscience,Player\n"+strings.Repeat("Al,#REF!,#N/A\n", 700)+"Edda,1"))
	if len(o.Problems) != 1001 || !strings.Contains(o.All,
		"the errors of 200 more rows are not listed") || !slices.Equal(o.Characters, list{edda}) {
		t.Errorf("%d problems and the characters %q; %.200s", len(o.Problems), o.Characters, o.All)
	}
}

func TestCSVLimits(t *testing.T) {
	const top = "Name,Conscience,Notes\n"
	var strangers strings.Builder
	for i := range 501 {
		fmt.Fprintf(&strangers, ",Extra %d", i)
	}
	whole, notes := list{"too-large"}, list{`too-large at row 2, column C "Notes"`}
	checkCSV(t, []rosterCase{
		{"bytes", strings.Repeat("\n", format.MaxFile+1), nil, whole, "64 MiB"},
		{"characters", top + strings.Repeat("a,1\n", rules.MaxCharacters+1), nil, whole, "10000 characters"},
		{"rows", strings.Repeat("a\n", 30_000), nil, whole, "rows"},
		{"columns", top + strings.Repeat(",", 20_000), nil, whole, "columns"},
		{"unknown columns", "Name,Conscience" + strangers.String(), nil, whole, "columns"},
		{"cells", top + strings.Repeat(strings.Repeat("a,", 1000)+"\n", 1001), nil, whole, "cells"},
		{"numbered columns", "Name,Conscience,Note 201\nEdda,1,a", nil, whole, "200 entries"},
		{"letters", top + "Edda,1," + strings.Repeat("a", rules.MaxLetters+1), nil, notes, "letters"},
		{"entries", top + `Edda,1,"` + strings.Repeat("a\n", rules.MaxEntries+1) + `"`, nil, notes, "entries"},
	})
	if r := formats.Read("a.csv", []byte(top+strings.Repeat("a,1\n", rules.MaxCharacters)),
		rostertest.Options); len(r.Characters) != rules.MaxCharacters {
		t.Errorf("at the limit: %d characters, %v", len(r.Characters), r.Problems)
	}
}
