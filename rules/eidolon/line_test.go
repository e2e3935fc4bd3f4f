package eidolon_test

import (
	"fmt"
	"testing"

	"eidolon/rules"
	"eidolon/rules/eidolon"
	"eidolon/rules/rulestest"
)

func linesOf(key string, entries func(*eidolon.Ghost) []string) rulestest.Lines {
	return rulestest.Lines{
		System: eidolon.System, Head: "conscience: 2", Key: key,
		Entries: func(c rules.Character) []string { return entries(c.(*eidolon.Ghost)) },
	}
}

var (
	memoryLines = linesOf("memories", func(g *eidolon.Ghost) (entries []string) {
		for _, m := range g.Memories {
			entries = append(entries, fmt.Sprintf("%s|%s|%d", m.Text, m.Resonance, m.Rating))
		}
		return entries
	})
	investmentLines = linesOf("investments", func(g *eidolon.Ghost) (entries []string) {
		for _, x := range g.Investments {
			entries = append(entries, fmt.Sprintf("%s|%d|%d|%d", x.Name, x.Size, x.Rating, x.Range))
		}
		return entries
	})
	interactionLines = linesOf("interactions", func(g *eidolon.Ghost) (entries []string) {
		for _, x := range g.Interactions {
			entry := x.Name
			if x.Bonus != nil {
				entry += fmt.Sprint("|", *x.Bonus)
			}
			entries = append(entries, entry)
		}
		return entries
	})
)

func TestAMemoryOnOneLine(t *testing.T) {
	memoryLines.Expect(t, map[string]string{
		"the 3 sisters (Love) 3":                    "the 3 sisters|Love|3",
		"1914. The war (Fear) 4":                    "1914. The war|Fear|4",
		"the flood (1953) (Fear) 4":                 "the flood (1953)|Fear|4",
		"my aunt (Joy) singing (Love) 2":            "my aunt (Joy) singing|Love|2",
		"Tom (my son) 3 days old (Joy) 2":           "Tom (my son) 3 days old|Joy|2",
		"her touch 2 days later (Love) 2":           "her touch 2 days later|Love|2",
		"my girl (Joy), 6 years old (Love) 2":       "my girl (Joy), 6 years old|Love|2 ! stray-figures?",
		"the mill (Joy) 6 the quay (Fear) 4":        "stray-figures",
		"the mill (Joy) 6, the quay":                "unknown-key",
		"the mill (Sadnes) 6, the quay (Fear) 4":    "the mill (Sadnes) 6, the quay|Fear|4 ! stray-figures?",
		"the mill, Joy 6; the quay (Fear) 4":        "the mill, Joy 6; the quay|Fear|4 ! stray-figures?",
		"my girl (Joy) - 6 years old (Love) 2":      "my girl (Joy) - 6 years old|Love|2 ! stray-figures?",
		"the mill; shade 3 (Joy) 4":                 "the mill; shade 3|Joy|4 ! stray-figures?",
		"the mill (shade 3) (Joy) 4":                "the mill (shade 3)|Joy|4 ! stray-figures?",
		"the mill (joy): rating 6 / quay (Fear) 4.": "stray-figures",
	})
}

func TestAnInvestmentOnOneLine(t *testing.T) {
	investmentLines.Expect(t, map[string]string{
		"Locker 12 (size 3, rating 2)":                    "Locker 12|3|2|0",
		"Boots (size 9) (portable, rating 1)":             "Boots (size 9)|1|1|0",
		"Mirror (large) (size 4, rating 2, 10 ft).":       "Mirror (large)|4|2|10",
		"Clock (1914, brass) (small, +2)":                 "Clock (1914, brass)|2|2|0",
		"Bell (size 1, rating 5), Oar (size 3, rating 2)": "stray-figures",
		"Bell size 1 rating 5, Oar (size 3, rating 2)":    "stray-figures",
		"Bell (size 1, rating 1), Oar":                    "missing",
		"Sword (+1) (size 3, rating 2)":                   "Sword (+1)|3|2|0 ! stray-figures?",
		"Bell (1, 5), Oar (size 3, rating 2)":             "Bell (1, 5), Oar|3|2|0 ! stray-figures?",
	})
}

func TestAnInteractionOnOneLine(t *testing.T) {
	interactionLines.Expect(t, map[string]string{
		"Chilling the hall +1":    "Chilling the hall|1",
		"Frost (+2).":             "Frost|2",
		"Frost (+2 dice)":         "Frost|2",
		"Frost (1 die)":           "Frost|1",
		"Frost: +3":               "Frost|3",
		"Frost – +3 dice.":        "Frost|3",
		"Frost（＋２）":               "Frost|2",
		"Knocking in room 2 +1":   "Knocking in room 2|1",
		"Knocking 3 times (+1)":   "Knocking 3 times|1",
		"Knocking 3 times":        "Knocking 3 times",
		"Chalking 2+2":            "Chalking 2+2",
		"Chalking 2 + 2 = 5 (+2)": "Chalking 2 + 2 = 5|2",
		"Ringing +44 20 7946":     "Ringing +44 20 7946",
		"Hurling the piano +9":    "interaction-bonus",
		"Frost (+2); Rain (+1)":   "stray-figures",
		"Frost (+2), Rain":        "stray-figures",
		"+1 Frost":                "stray-figures",
		"Dials +44":               "Dials +44 ! stray-figures?",
		"Dials +44 (+1)":          "Dials +44|1",
		"Catch 22 +2":             "Catch 22|2",
		"Frost (+12)":             "interaction-bonus",
		"Frost +10":               "interaction-bonus",
		"Frost (2d) Rain (1d)":    "stray-figures",
		"Frost (bonus 2)":         "Frost (bonus 2) ! stray-figures?",
		"Frost 2d":                "Frost 2d ! stray-figures?",
		"Frost (2)":               "Frost (2) ! stray-figures?",
		"Frost 2":                 "Frost 2 ! stray-figures?",
	})
}

func TestFiguresInANameWithItsOwnKeyGetAWarning(t *testing.T) {
	for entry, want := range map[string]string{
		`{name: "Bell (size 1, rating 5), Oar", size: 3, rating: 2}`: "stray-figures?",
		`{name: "Fire door, rating 2", size: 3, rating: 2}`:          "",
	} {
		if _, got := investmentLines.ReadYAML(t, entry); got != want {
			t.Errorf("%s gives %q, want %q", entry, got, want)
		}
	}
}

func TestJoinedLinesGiveTwoEntriesOrAnError(t *testing.T) {
	names := []string{"Bell", "the quay.", "Locker 12", "the 3 sisters", "salt, and (wet) rope", "Éowyn", "山"}
	memoryLines.Joins(t, names, []string{
		"%s (Joy) 6", "%s (fear) 10.", "%s(Love)3; sight 1, hear 2; shade 5", "%s (Anger) rating: 2", "%s (Joy) +1",
		"%s (Sadness) shade 2, rating 4",
	}, nil)
	investmentLines.Joins(t, names, []string{
		"%s (size 3, rating 2)", "%s (portable, rating 1, touch).", "%s (human-sized, +2, 20')",
		"%s(Rating: 1; Size: 2)",
	}, nil)
	interactionLines.Joins(t, names, []string{"%s (+1)", "%s +2", "%s (+3 dice).", "%s: +1 die", "%s (2 dice)"}, nil)
}

func TestFiguresBesideARostersOtherColumns(t *testing.T) {
	const head = "Name,Conscience,Memory 1,Investment 1,Investment 1 Size,Investment 1 Rating\nA,1,a (Joy) 10,"
	for cells, want := range map[string]string{
		`"Bell (size 1, rating 5), Oar",3,2`: "stray-figures?",
		`"Sword +1 (size 3, rating 2)",,`:    "stray-figures?",
		`Sword +1,3,2`:                       "",
	} {
		if got := rulestest.Found(rulestest.Decode(t, eidolon.System, "a.csv", head+cells, rules.Options{})); got != want {
			t.Errorf("%s gives %q, want %q", cells, got, want)
		}
	}
}
