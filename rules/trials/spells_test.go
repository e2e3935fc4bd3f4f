package trials_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"eidolon/rules"
	"eidolon/rules/rulestest"
	"eidolon/rules/trials"
)

func caster(t *testing.T, text string) (*trials.Adventurer, *rules.Decoded) {
	t.Helper()
	const start = "name: Oswin\nabilities: {intelligence: 4, charm: 2, athletics: 2, perception: 3}\n" +
		"knowledges: Fire Magic 1, Weaving 2, Air 1, Earth 1, Light 1\n"
	e := rulestest.Decode(t, trials.System, "mage.yaml", start+text, rules.Options{})
	return e.Character.(*trials.Adventurer), e
}

func TestThePostsSpellsByName(t *testing.T) {
	for _, names := range []string{"[Flame, Mend, Blow, Dig, Flash]", "Flame, Mend; Blow, Dig, and Flash"} {
		a, e := caster(t, "spells: "+names)
		var got []string
		for _, s := range a.Spells {
			got = append(got, fmt.Sprintf("%s %d %s %s", s.Knowledge, s.Target, s.CastingTime, s.Upkeep))
		}
		const want = "Fire 50 1 round 1d6 a turn|Weaving 50 1 round 1d6 a turn|Air Magic 50 1 round 1d6 a turn|" +
			"Earth Magic 50 1 round 1d6 a turn|Light 50 1 round "
		if strings.Join(got, "|") != want || len(e.Problems) > 0 || a.Spells[4].Effect == "" {
			t.Errorf("%s gives %q, %v", names, got, e.Problems)
		}
	}
}

func TestGivenKeysOverrideASpell(t *testing.T) {
	changed := trials.Spells()[1]
	changed.Name, changed.Target, changed.Effect = "mend", 60, "Darns"
	for text, want := range map[string]trials.Spell{
		"{name: mend, target: 60, effect: Darns}":   changed,
		"{name: Mend, target: 60, knowledge: Fire}": {Name: "Mend", Target: 60, Knowledge: "Fire"}, // the player's own
	} {
		if a, _ := caster(t, "spells: "+text); !reflect.DeepEqual(a.Spells[0], want) {
			t.Errorf("%s gives %+v", text, a.Spells[0])
		}
	}
}

func TestAnUnknownSpellAloneIsOneError(t *testing.T) {
	for name, hint := range map[string]string{"Mnd": "did you mean Mend?", "Mend, Fireball": "may be named alone"} {
		_, e := caster(t, "spells: "+name)
		if rulestest.Found(e) != "missing" || !strings.Contains(e.Problems[0].Hint, hint) {
			t.Errorf("%s gives %v", name, e.Problems)
		}
	}
}

func TestOnlyBonusesThatAreAlwaysOnJoinPools(t *testing.T) {
	a, e := caster(t, `
trials: [{name: Sing, ability: Charm}, {name: Leap, ability: Athletics}]
spells: Mend
bonuses:
- {name: Luck, dice: 1, always: yes}
- {name: Luck, dice: 1, always: yes}
- {name: Voice, dice: 4, ability: Charm, always: yes}
- {name: Song, dice: 8, trial: sing}
- {name: Root, dice: 16, when: eaten}`)
	pools, spells := a.Pools()
	if got := fmt.Sprint(pools[0].Dice(), pools[1].Dice(), spells[0].Dice()); got != "8d6 4d6 8d6" || len(e.Problems) > 0 {
		t.Errorf("got %s, %v", got, e.Problems)
	}
}

func TestASpellLikeSkillNeedsItsTrial(t *testing.T) {
	for _, bonus := range []string{"{name: Song, trial: Snig}", "{name: Song, trial: Sing, always: yes}"} {
		if _, e := caster(t, "trials: {name: Sing, ability: Charm}\nbonuses: "+bonus); rulestest.Found(e) != "bonus-trial" {
			t.Errorf("%s gives %v", bonus, e.Problems)
		}
	}
}
