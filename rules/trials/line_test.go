package trials_test

import (
	"fmt"
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/rulestest"
	"eidolon/rules/trials"
)

var skillLines = rulestest.Lines{
	System: trials.System, Head: abilities, Key: "skills",
	Entries: func(c rules.Character) (entries []string) {
		for _, s := range c.(*trials.Adventurer).Skills {
			entries = append(entries, fmt.Sprintf("%s|%d", s.Name, s.Dice))
		}
		return entries
	},
}

func TestASkillOnOneLine(t *testing.T) {
	skillLines.Expect(t, map[string]string{
		"Area 51 Lore 3":             "Area 51 Lore|3",
		"Early 20th Century Art 2":   "Early 20th Century Art|2",
		"3D Printing 2":              "3D Printing|2",
		"2 Weapon Fighting 3":        "2 Weapon Fighting|3",
		"Shooting 9mm 2":             "Shooting 9mm|2",
		"F-16 Piloting 3":            "F-16 Piloting|3",
		"R2D2 Repair 2":              "R2D2 Repair|2",
		"C++ 3":                      "C++|3",
		"Catch 22 +2":                "Catch 22|2 ! stray-figures?",
		"Web 2.0 Design (3)":         "Web 2.0 Design|3 ! stray-figures?",
		"Lore (the 3 kings) 2":       "Lore (the 3 kings)|2 ! stray-figures?",
		"Haggling 2d8 3":             "stray-figures",
		"Haggling 3 (+1)":            "stray-figures",
		"Climbing 2d 6":              "stray-figures",
		"Singing 2 * Dancing (4)":    "stray-figures",
		"Web 2.0 Design 3":           "Web 2.0 Design|3 ! stray-figures?",
		"Formula 1 3":                "Formula 1|3 ! stray-figures?",
		"Formula 1 Racing (3)":       "Formula 1 Racing|3 ! stray-figures?",
		"Advanced 3D Printing 2":     "Advanced 3D Printing|2 ! stray-figures?",
		"Haggling 2, Riding 3":       "Haggling|2 // Riding|3",
		"Haggling 2, and Riding 3":   "Haggling|2 // Riding|3",
		"Craft (3D) 2":               "Craft (3D)|2 ! stray-figures?",
		"Singing 2D Dancing 4D":      "stray-figures",
		"Haggling 3d6 +1":            "stray-figures",
		"Haggling 3 +1":              "stray-figures",
		"Haggling 3 + 1":             "stray-figures",
		"Haggling 2 or 3":            "stray-figures",
		"Haggling (2) 3":             "stray-figures",
		"Climbing 2 d 6":             "stray-figures",
		"Singing 2 and Dancing (4)":  "stray-figures",
		"Singing 2 Dancing 4":        "stray-figures",
		"2d6 Singing 4d6 Dancing":    "stray-figures",
		"Haggling 2²":                "bad-value",
		"Haggling 1²d6":              "bad-value",
		"Singing 2 dice Dancing (4)": "stray-figures",
	})
}

func TestFiguresAmongAnAbilitysTraits(t *testing.T) {
	for line, want := range map[string]string{
		"5, 3": "stray-figures", "5 (calm) +1": "stray-figures", "5 (calm), Charm 3": "stray-figures",
		"5 (calm) and 3 (witty)": "stray-figures", "5 (+1d6 at night)": "stray-figures?", "5 (speaks 3 tongues)": "",
	} {
		if got := rulestest.Found(decode(t, strings.Replace(abilities, "5", `"`+line+`"`, 1))); got != want {
			t.Errorf("%s gives %q, want %q", line, got, want)
		}
	}
}

func TestJoinedLinesGiveTwoEntriesOrAnError(t *testing.T) {
	skillLines.Joins(t,
		[]string{"Singing", "horse riding", "Lore (old)", "Area 51 Lore", "Éloquence", "剣術"},
		[]string{
			"%s 2", "%s 12", "%s (3)", "%s (2d6)", "%s: 4", "%s 3 dice", "%s 2d6", "%s +2", "%s - 1", "2d6 %s", "(2d6) %s",
		},
		// "Singing 2 Dancing (4)" is spelt just as "Formula 1 Racing (4)" is.
		func(_, between, second string) bool {
			return strings.ContainsAny(second, "(:") && (strings.TrimSpace(between) == "" || between == " then ")
		})
}
