package roster_test

import (
	"fmt"
	"testing"
)

func TestAPrivateRemarkHidesAnyColumn(t *testing.T) {
	for _, heading := range []string{
		"Shade (GM only)", "Shade (GM)", "Shade (for the GM)", "Shade (0-10) (spoilers)", "Shade (do not print)",
		"Shade (don't show the players)", "Shade (Game Master's eyes only)", "Shade [private]", "Shade - staff only",
		"Shade (nur SL)", "Shade (réservé au MJ)", "Shade (privado)", "Shade (только для мастера)", "Shade (非公開)",
		"Notes 🔒", "Large print (confidential)", "3. Shade (hidden)", "System (GM)",
		"Shade (G.M. only)", "Shade (keep off the sheet)", "Shade (players must not see)",
	} {
		checkCSV(t, []rosterCase{{
			heading, "Name,Conscience," + heading + "\nEdda,1,7",
			list{edda}, list{fmt.Sprintf("ignored-column at row 1, column C %q", heading)}, "",
		}})
	}
}

func TestOtherRemarksOnANumberAreLetPass(t *testing.T) {
	for _, remark := range []string{
		"only if your GM allows it", "0-10", "ask your GM", "player's choice", "not over 10", "S/M/L", "3 = within 10 m",
	} {
		checkCSV(t, []rosterCase{{
			remark, "Name,Conscience,Shade (" + remark + ")\nEdda,1,7", list{edda + ",shade:7"}, nil, "",
		}})
	}
}

func TestARemarkThatChangesTheUnit(t *testing.T) {
	const roster = "Name,Conscience,Investment 1,Size 1,Rating 1,%s\nEdda,1,Bell,2,1,30"
	for _, heading := range []string{
		"Investment 1 Range (m)", "Range 1 (in metres)", "Range 1 (yards)", "Range 1 (5ft squares)", "Range 1 (x 1.5m)",
		"Range 1 [Meter]", "Range 1 (in)", "Æther (%)", "Æther (hundreds)",
	} {
		checkCSV(t, []rosterCase{{
			heading, fmt.Sprintf(roster, heading),
			nil, list{fmt.Sprintf("unknown-key at row 1, column F %q", heading)}, "names a unit",
		}})
	}
	for _, heading := range []string{"Range 1 (ft)", "Investment 1 Range (in feet)", "Range 1 (how far it reaches)"} {
		checkCSV(t, []rosterCase{{
			heading, fmt.Sprintf(roster, heading), list{edda + ",investments:[{name:Bell,size:2,rating:1,range:30}]"}, nil, "",
		}})
	}
}

func TestPrivateGroups(t *testing.T) {
	const noted = edda + ",notes:[{text:a}]"
	notes := list{`ignored-column at row 2, column C "Notes"`}
	checkCSV(t, []rosterCase{
		{"to the end", "Ghost,,GM only\nName,Conscience,Notes,Shade\nEdda,1,secret,7", list{edda}, notes,
			`"Notes" (under "GM only") and "Shade" (under "GM only")`},
		{"to the next group", ",,Nicht drucken,Sheet\nName,Conscience,Notes,Notes\nEdda,1,secret,a", list{noted}, notes, ""},
		{"before the name", "Admin,,Ghost\nTable,Notes,Name,Conscience\n3,secret,Edda,1",
			list{"name:Edda,table:3,conscience:1"}, list{`ignored-column at row 2, column B "Notes"`}, ""},
		{"headings again", ",,Staff\nName,Conscience,Notes\nEdda,1,secret\nNotes,Conscience,Name\nsecret,2,Jonas",
			list{edda, jonas}, notes, ""},
		{"over later headings", "Name,Conscience,Notes\nEdda,1,a\n,,Private\nName,Conscience,Notes\nJonas,2,secret",
			list{noted, jonas}, list{`ignored-column at row 4, column C "Notes"`}, ""},
		{"a title", "Private: the Secret of Gannet Rock\nName,Conscience,Notes\nEdda,1,a", list{noted}, nil, ""},
		{"a title or a group", "GM only\nNotes,Player,Name,Conscience\nsecret,Al,Edda,1",
			list{"name:Edda,player:Al,conscience:1"}, list{`ignored-column at row 2, column A "Notes"`}, ""},
		{"up to a required column", ",Staff\nName,Notes,Conscience,Shade\nEdda,secret,1,7",
			list{edda + ",shade:7"}, list{`ignored-column at row 2, column B "Notes"`}, ""},
		{"over a second Name", ",,Staff\nName,Conscience,Paid,Name,Notes\nEdda,1,y,secret,secret",
			list{edda}, list{`ignored-column at row 2, column C "Paid"`}, ""},
		{"over another game's heading", ",,Staff\nName,Conscience,Notes,Wits,Concept\nEdda,1,secret,secret,secret",
			list{edda}, notes, ""},
		{"a title in the middle", ",Secret of the Mill\nName,Conscience,Notes\nEdda,1,a", list{noted}, nil, ""},
		{"a label", "Saturday,GM,Imogen\nName,Conscience,Notes\nEdda,1,a", list{noted}, nil, ""},
		{"who runs it", "Saturday,,GM: Imogen\nName,Conscience,Notes\nEdda,1,a", list{noted}, nil, ""},
	})
}

func TestTheRespondentOfMicrosoftFormsIsNotTheCharacter(t *testing.T) {
	const top, row = "ID,Start time,Completion time,Email,Name,", "\n1,9:00,9:05,secret,secret,"
	id := `ignored-column at row 1, column A "ID"`
	checkCSV(t, []rosterCase{
		{"with a name", top + "Last modified time,Character Name,Conscience" + row + ",Edda,1", list{edda}, list{id},
			`"Name" (the respondent's own)`},
		{"with a question called Name", top + "Name2,Conscience" + row + "Edda,1", list{edda}, list{id}, ""},
		{"with no name", top + "Who are you?,Conscience" + row + "Edda,1", nil, list{"missing at row 1", id}, ""},
		{"in German", "ID,Startzeit,Fertigstellungszeit,E-Mail,Name,Character,Conscience" + row + "Edda,1",
			list{edda}, list{id}, ""},
		{"with columns deleted", "ID,Completion time,Name,Name,Conscience\n1,9:05,secret,Edda,1", list{edda}, list{id}, ""},
		{"another list", "ID,Email,Name,Conscience\n1,secret,Edda,1", list{edda}, list{id}, ""},
	})
}

func TestOurHeadingOverTheOrganisersOwnCells(t *testing.T) {
	const top = "Name,Conscience,"
	ignored := func(heading string) list { return list{fmt.Sprintf("ignored-column at row 1, column C %q", heading)} }
	checkCSV(t, []rosterCase{
		{"remarks", top + "GM\nEdda,1,secret\nJonas,2,keeps the secret of the mill",
			list{edda, jonas}, ignored("GM"), "not names"},
		{"ticks", top + "GM?\nEdda,1,No", list{edda}, ignored("GM?"), ""},
		{"names", top + "GM\nEdda,1,Al and Noor van der Berg",
			list{"name:Edda,gm:Al and Noor van der Berg,conscience:1"}, nil, ""},
		{"no Memories", top + "Forgotten\nEdda,1,her secret dice", list{edda}, ignored("Forgotten"), "no Memories"},
	})
}
