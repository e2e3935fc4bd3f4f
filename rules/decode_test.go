package rules_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/rules"
	"eidolon/rules/eidolon"
	"eidolon/rules/trials"
)

// record builds a Map from keys and values: each a string, a []string or a *rules.Value.
// Every pair is on a line of its own.
func record(pairs ...any) *rules.Value {
	v := &rules.Value{Kind: rules.Map}
	for i := 0; i < len(pairs); i += 2 {
		value := &rules.Value{At: rules.Place{Line: i/2 + 1, Column: 10}}
		switch given := pairs[i+1].(type) {
		case string:
			value.Text = given
		case []string:
			value.Kind = rules.List
			for n, text := range given {
				value.Items = append(value.Items, &rules.Value{Text: text, At: rules.Place{Line: i/2 + 1, Column: 11 + n}})
			}
		case *rules.Value:
			value = given
		}
		v.Pairs = append(v.Pairs, rules.Pair{Key: pairs[i].(string), At: rules.Place{Line: i/2 + 1, Column: 1}, Value: value})
	}
	return v
}

var systems = []*rules.System{eidolon.System, trials.System}

func ghost(more ...any) *rules.Value {
	return record(append([]any{"name", "Maud", "conscience", "1"}, more...)...)
}

// summary is each problem's code, path and place.
func summary(e *rules.Decoded) string {
	var lines []string
	for _, p := range e.Problems {
		lines = append(lines, fmt.Sprintf("%s %s %d:%d", p.Code, p.Path, p.Line, p.Column))
	}
	return strings.Join(lines, "; ")
}

func TestProblemsPointAtTheirValues(t *testing.T) {
	const memory = "the quay (Joy) 10"
	for _, c := range []struct {
		v    *rules.Value
		want string
	}{
		{ghost("memories", memory), ""},
		{ghost("Memories", []string{"", " ", memory}), ""},
		{ghost("memories", []string{"", memory + "; sight 9, hear 2"}), "sense-points memories.1.senses 3:12"},
		{ghost("memories", []string{"a (Joy) 5", "b (Joy) 5"}), "memory-count memories 3:1"},
		{ghost("memories", "a (Joy) 2.5"), "bad-value memories.1.rating 3:10"},
		{ghost("memories", memory, "shade", "11"), "out-of-range shade 4:10"},
		{ghost("memories", memory, "shde", "x"), "unknown-key  4:1; bad-value shade 4:10"},
		{ghost("memories", memory, "Conscience", "5"), "duplicate-key  4:1"},
		{ghost("memories", memory, "player", []string{"a"}), "bad-value player 4:10"},
		{ghost("memories", &rules.Value{Unreadable: true}), ""},
		{record("name", "Maud", "conscience", " ", "memories", memory), "missing conscience 2:1"},
		{ghost("system", "chess", "moves", "3"), "bad-value  3:10"},
	} {
		if got := summary(rules.Decode(c.v, systems, rules.Options{})); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestOptionsChooseSeverityAndRemedy(t *testing.T) {
	over, under := ghost("memories", "a (Joy) 10; sight 9, hear 2"), ghost("memories", "a (Joy) 9")
	for _, c := range []struct {
		v        *rules.Value
		options  rules.Options
		severity rules.Severity
		remedy   rules.Remedy
	}{
		{over, rules.Options{}, rules.Error, rules.AllowHouseRules},
		{over, rules.Options{HouseRules: true}, rules.Warning, rules.NoRemedy},
		{under, rules.Options{}, rules.Warning, rules.NoRemedy},
		{under, rules.Options{Strict: true}, rules.Error, rules.DropStrict},
	} {
		e := rules.Decode(c.v, systems, c.options)
		if len(e.Problems) != 1 || e.Problems[0].Severity != c.severity || e.Problems[0].Remedy != c.remedy ||
			e.HouseRules != c.options.HouseRules {
			t.Errorf("%+v gives %#v", c.options, e.Problems)
		}
	}
}

func TestStopAtErrorKeepsTheVerdict(t *testing.T) {
	for memories, want := range map[string]int{
		"a (Joy) 10": 0, "a (Jyo) 1|b (Jyo) 1": 1, "a (Joy) 9|b (Joy) 9; sight 10": 1,
	} {
		e := rules.Decode(ghost("memories", strings.Split(memories, "|")), systems, rules.Options{StopAtError: true})
		if got := e.Problems.Count(rules.Error); got != want {
			t.Errorf("%s gives %s", memories, summary(e))
		}
	}
}

func TestPrivateKeysAreNeverSteeredToPrintedOnes(t *testing.T) {
	for _, key := range []string{
		"gm_notes", "GM notes", "gmnotes", "notesGM", "dm-notes", "notes (GM)", "gm_name", "secret",
	} {
		e := rules.Decode(ghost("memories", "a (Joy) 10", key, "the killer"), systems, rules.Options{})
		if len(e.Problems) != 1 || !strings.Contains(e.Problems[0].Hint, "private") ||
			strings.Contains(e.Problems[0].Hint, "notes") || strings.Contains(fmt.Sprint(e.Expanded()), "killer") {
			t.Errorf("%s gives %#v and %v", key, e.Problems, e.Expanded())
		}
	}
}

func TestAKeyWithSomethingAddedIsNoMisspelling(t *testing.T) {
	for key, misspelt := range map[string]bool{
		"sl_notes": false, "notes_mj": false, "notes🔒": false, "notess": true, "nots": true,
	} {
		e := rules.Decode(ghost("memories", "a (Joy) 10", key, "the killer"), systems, rules.Options{})
		read := strings.Contains(fmt.Sprint(e.Expanded()), "killer")
		if strings.Contains(e.Problems[0].Hint, "did you mean") != misspelt || read != misspelt {
			t.Errorf("%s gives %#v and %v", key, e.Problems, e.Expanded())
		}
	}
}

func TestDecodeDoesNotChangeItsInput(t *testing.T) {
	for _, text := range []string{
		"name: A\nconsience: 1\nshade:3: x\nmemories:\n  - text: a\n    senses:\n      - sight: 1\nnotes: [a, '']",
		"system: trials\nname: A\nskills: Haggling 2, Riding 3\nknowledges: {Fire: 2}\nnotes:\n  - She said: no # 4",
		"system: trials\nname: A\nskills:\n  - Haggling: 2\n  - Riding 3, Lore 1\nname: B",
	} {
		read := func() *rules.Value {
			return all.Formats.Read("a.yaml", []byte(text), format.Options{Systems: systems}).Characters[0]
		}
		v := read()
		first := rules.Decode(v, systems, rules.Options{})
		if v.Unreadable || !reflect.DeepEqual(v, read()) {
			t.Errorf("%q was not read, or was changed", text)
		}
		if again := rules.Decode(v, systems, rules.Options{}); !reflect.DeepEqual(first, again) {
			t.Errorf("%q gives %s, and then %s", text, summary(first), summary(again))
		}
	}
}
