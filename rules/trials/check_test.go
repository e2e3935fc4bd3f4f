package trials_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/rulestest"
	"eidolon/rules/trials"
)

const (
	abilities = "abilities: {intelligence: 5, charm: 2, athletics: 30, perception: 3}\n"
	sets      = abilities + "skills: [Haggling 2, Vocal Channeling 3]\nknowledges: [Fire Magic 3, Light 1]\n"
)

func decode(t *testing.T, text string) *rules.Decoded {
	t.Helper()
	return rulestest.Decode(t, trials.System, "mage.yaml", "name: Oswin\n"+text, rules.Options{})
}

func trial(parts string) string { return "trials: {name: Try, ability: charm, " + parts + "}\n" }

func spell(knowledge string, target int) string {
	return fmt.Sprintf("spells: {name: Flame, knowledge: %s, target: %d}\n", knowledge, target)
}

func pool(last int) string {
	return abilities + fmt.Sprintf("skills: A 30, B 30, C %d\ntrials: {name: Try, ability: athletics, skills: [A, B, C]}",
		last)
}

func TestRulesAtTheirBoundaries(t *testing.T) {
	for _, c := range []struct{ text, codes, says string }{
		{abilities, "", ""},
		{"", "missing", "intelligence, charm, athletics and perception"},
		{"abilities: {intelligence: 5, charm: 2, athletics: 2}", "missing", "Perception"},
		{strings.Replace(abilities, "30", "31d6", 1), "out-of-range", "from 0 to 30"},
		{abilities + "skills: Riding 0", "", ""},
		{abilities + "skills: Riding -1", "out-of-range", "from 0 to 30"},
		{abilities + "skills: Riding 2d8", "bad-value", "six-sided"},
		{abilities + "skills: Riding 2d6+1", "bad-value", "nothing added"},
		{abilities + "skills: Riding 2,5", "bad-value", "write 2 or 3"},
		{abilities + "skills: Riding", "missing", "Haggling 2"},
		{abilities + "skills: Riding 2, Haggling", "missing", "Haggling"},
		{pool(10), "", ""},
		{pool(11), "out-of-range", "101 dice"},

		{sets + trial("skills: HAGGLING, knowledges: fire"), "", ""},
		{sets + trial("skills: Hagling"), "unknown-skill", `did you mean "Haggling"`},
		{sets + trial("skills: Vocal"), "unknown-skill", `did you mean "Vocal Channeling"`},
		{sets + trial("skills: Haggling 2"), "unknown-skill", "only the name"},
		{sets + trial("skills: Light"), "unknown-skill", "one of the Knowledges"},
		{sets + trial("skills: Perception"), "unknown-skill", "is an Ability"},
		{sets + trial("knowledges: Water"), "unknown-skill", "add it to the adventurer's {knowledges}"},
		{sets + trial("skills: [Haggling, haggling]"), "duplicate-skill", "twice"},
		{sets + trial("target: 1"), "", ""},
		{sets + trial("target: 0"), "out-of-range", "least is 1"},
		{abilities + "skills: [Riding 1, riding 2]", "duplicate-skill", "same Skill"},
		{abilities + "knowledges: [Fire 1, Fire Magic 2]", "duplicate-skill", "same Knowledge"},
		{abilities + "skills: [Fire 1, Fire Magic 2]\nknowledges: [Fire 1, Magic 1]", "", ""},

		{sets + spell("Light Magic", 50), "", ""},
		{sets + spell("Fire", 49), "spell-target?", "50"},
		{sets + spell("Fier", 50), "spell-knowledge?", `did you mean "Fire Magic"`},
		{sets + "spells: {name: Flame, knowledge: Fire, target: 50, skills: Chanting}", "unknown-skill", "this spell"},

		// One mistake is one error.
		{sets + "spells: {name: Spark, knowledge: Fire}", "missing", "Target"},
		{sets + "spells: {name: Spark, target: 50}", "missing", "Knowledge"},
		{sets + trial("skills: [Hagling, Hagling]"), "unknown-skill", ""},
		{abilities + "skills: [Riding]\n" + trial("skills: Riding"), "missing", ""},
		{abilities + "skills: [Riding 40]\n" + trial("skills: Riding"), "out-of-range", ""},
		{abilities + "knowledges: [{dice: 2}]\n" + spell("Fire", 50), "missing", ""},
	} {
		e := decode(t, c.text)
		if got := rulestest.Found(e); got != c.codes {
			t.Errorf("%s\ngot %q, want %q: %v", c.text, got, c.codes, e.Problems)
		} else if got != "" && !strings.Contains(e.Problems[0].Message+" "+e.Problems[0].Hint, c.says) {
			t.Errorf("%s\n%v does not say %q", c.text, e.Problems[0], c.says)
		}
	}
}

func TestStrictMakesWarningsErrors(t *testing.T) {
	e := rulestest.Decode(t, trials.System, "mage.yaml", "name: Oswin\n"+sets+spell("Air", 49),
		rules.Options{Strict: true, HouseRules: true})
	if got := rulestest.Found(e); got != "spell-knowledge spell-target" {
		t.Error(got)
	}
}

func TestAProblemPointsAtItsName(t *testing.T) {
	e := decode(t, sets+"trials:\n- name: Try\n  ability: charm\n  skills:\n  - Haggling\n  - Riding\n")
	if p := e.Problems[0]; p.Line != 10 || p.Path != "trials.1.skills.2" {
		t.Errorf("%+v", p)
	}
}

func report(t *testing.T, e *rules.Decoded) string {
	t.Helper()
	data, err := json.Marshal(e.Report())
	if err != nil || len(e.Problems) > 0 {
		t.Fatal(err, e.Problems)
	}
	return string(data)
}

func TestSpellingsOfOneAdventurerAreEqual(t *testing.T) {
	for _, same := range [][]string{
		{
			"skills: [{name: Haggling, dice: 2}, {name: 'Lore, old', dice: 1}]",
			"skills: ['Haggling (2d6)', 'Lore, old (d6)']", "skills: Haggling 2D6, Lore, old 1 die",
			"skills: Haggling +2;Lore, old - 1,", "skills:\n- Haggling: 2 dice\n- Lore, old: 1d",
			"skills:\n  Haggling: 2 d6\n  Lore, old: 1", "skills: 2d6 Haggling; Lore, old 1",
			"skills: |\n  Haggling　２\n  Lore, old=1.0",
		},
		{"skills: [{name: Area 51, dice: 2}]", "skills: {name: Area 51, dice: 2}", "skill: Area 51 2", "skills: Area 51 (2)"},
		{
			"skills: [A 1, B 2]\nknowledges: Fire Magic 3\n" +
				"spells: {name: F, knowledge: Fire Magic, target: 50, ability: Intelligence, skills: [A, B], upkeep: 1d6}",
			"skills: A 1,B 2\nknowledges: Fire Magic 3\n" +
				"spells: {name: F, knowledge: fire, target: 50, skills: 'a, b', maint: 1d6}",
		},
	} {
		want := report(t, decode(t, abilities+same[0]))
		for _, text := range same[1:] {
			if got := report(t, decode(t, abilities+text)); got != want {
				t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestAnAbilityOnOneLine(t *testing.T) {
	for line, traits := range map[string]string{
		"5d6": "", "5 (calm, wise)": "calm, wise", "5d6; calm, wise": "calm, wise", "5, calm (mostly)": "calm (mostly)",
		"5 (calm) and (wise)": "(calm) and (wise)",
	} {
		e := decode(t, strings.Replace(abilities, "5", `"`+line+`"`, 1))
		if got := e.Character.(*trials.Adventurer).Abilities.Intelligence; got != (trials.Ability{Dice: 5, Traits: traits}) ||
			len(e.Problems) > 0 {
			t.Errorf("%s: %+v %v", line, got, e.Problems)
		}
	}
}

func TestARosterRowEqualsItsYAML(t *testing.T) {
	row := "Name,Intelligence,Charm,Athletics,Perception,Skills,Knowledge 1,Knowledge 2," +
		"Trial 1,Trial 1 Ability,Trial 1 Skills\n" +
		`Oswin,5d6,2,30,3,"Haggling 2, Vocal Channeling 3",Fire Magic (3d6),Light 1,Try,Charm,"Haggling, Vocal Channeling"`
	got, want := report(t, rulestest.Decode(t, trials.System, "a.csv", row, rules.Options{})),
		report(t, decode(t, sets+trial("skills: [Haggling, Vocal Channeling]")))
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
