package eidolon_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eidolon/internal/format/yaml"
	"eidolon/layout"
	"eidolon/layout/sheet"
	ghostsheet "eidolon/layout/sheet/eidolon"
	"eidolon/rules"
	"eidolon/rules/eidolon"
	"eidolon/rules/rulestest"
	"eidolon/samples"
)

func sound(t *testing.T, text string) *eidolon.Ghost {
	t.Helper()
	e := decode(t, text, rules.Options{})
	if e.Problems.Failed() {
		t.Fatalf("%s\n%v", text, e.Problems)
	}
	return e.Character.(*eidolon.Ghost)
}

// try makes a change that is written as "drop memory=1,cause=forced".
func try(g *eidolon.Ghost, change string) rules.Outcome {
	key, typed, _ := strings.Cut(change, " ")
	inputs := &rules.Value{Kind: rules.Map}
	for pair := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' }) {
		name, value, _ := strings.Cut(pair, "=")
		inputs.Add(name, value)
	}
	changes := eidolon.System.Changes()
	i := slices.IndexFunc(changes, func(c rules.Change) bool { return c.Key == key })
	return changes[i].Try(g, inputs, rules.Options{})
}

func after(t *testing.T, g *eidolon.Ghost, changes ...string) *eidolon.Ghost {
	t.Helper()
	for _, change := range changes {
		o := try(g, change)
		if o.Character == nil {
			t.Fatalf("%s: %+v", change, o)
		}
		g = o.Character.(*eidolon.Ghost)
	}
	return g
}

const bell = "investments:\n- Bell (size 5, rating 1, 10 ft)\n"

// The prices are the text's own examples.
func TestPrices(t *testing.T) {
	for change, price := range map[string]int{
		"buy name=Oar,size=1,rating=1":            5,
		"buy name=Oar,size=3,rating=3":            30,
		"buy name=Oar,size=5,rating=1,range=50":   5 + 75,
		"improve investment=1,rating=2":           10,
		"improve investment=1,range=20 ft":        10,
		"improve investment=1,rating=5,range=30":  70 + 25,
		"nullify investment=1":                    10,
		"nullify investment=1,forced=yes":         0,
		"raise investment=1":                      50,
		"drop memory=1":                           0,
		"drop memory=1,cause=forced":              0,
		"drop memory=1,cause=for dice":            5,
		"drop memory=1,cause=Ran out of Æther":    100 - 10,
		"shade shade=10":                          0,
		"spend amount=100":                        100,
		"gain amount=5,reason=a page of my diary": -5,
	} {
		g := after(t, sound(t, ghost(2, 5, 5)+bell+"aether: 100"), change)
		if *g.Aether != 100-price || len(g.Chronicle) != 1 {
			t.Errorf("%s leaves %d Æther, want %d; the chronicle is %q", change, *g.Aether, 100-price, g.Chronicle)
		}
	}
}

func TestRefusals(t *testing.T) {
	two, rich := ghost(2, 5, 5), ghost(2, 5, 5)+bell+"aether: 100\n"
	for _, c := range []struct{ text, change, want string }{
		{two, "buy name=Oar,size=1,rating=1", "none recorded"},
		{two, "spend amount=1", "no Æther"},
		{two + "aether: 4", "drop memory=1,cause=for dice", "has only 4"},
		{two + bell + "aether: 49", "raise investment=1", "costs 50 Æther, but the ghost has only 49"},
		{two + "aether: 100", "raise", "has none"},
		{two, "nullify", "no Investment"},
		{two, "improve", "no Investment"},
		{two, "shade shade=2", "already"},
		{two + "aether: 999999999", "gain amount=1", "cannot record"},
		{two, "gain amount=1,reason=" + strings.Repeat("a", rules.MaxLetters), "too long"},
		{rich, "spend amount=101", "drop its Conscience instead"},
		{rich, "buy name=Oar,size=2,rating=3", "highest rating is 2"},
		{rich, "buy name=Oar,size=5,rating=6", "highest rating is 5"},
		{rich, "buy name=Oar,size=2,rating=1,range=15", "steps of 10"},
		{rich, "improve investment=1,range=25", "steps of 10"},
		{rich, "improve investment=1,rating=2,range=0", "sold back"},
		{rich, "improve investment=1", "choose a higher"},
		{ghost(1, 10) + bell + "aether: 100", "buy name=Oar,size=1,rating=1", "nullify 1 first"},
		{ghost(10) + bell + "aether: 100", "raise investment=1", "no further"},
		{ghost(0), "drop", "no further"},
		{ghost(0), "buy", "no slot"},
		{ghost(0), "raise", "game master"},
		{ghost(1) + bell, "drop", "nullify one first"},
		{rich + "chronicle:\n" + strings.Repeat("- a\n", rules.MaxEntries), "gain amount=1", "chronicle is full"},
		{rich + "forgotten:\n" + strings.Repeat("- a (Joy) 1\n", rules.MaxEntries), "drop memory=1", "is full"},
	} {
		if o := try(sound(t, c.text), c.change); o.Character != nil || !strings.Contains(o.Refusal, c.want) {
			t.Errorf("%.200s\n%.40s: got %q, %v; want %q", c.text, c.change, o.Refusal, o.Problems, c.want)
		}
	}
}

func TestEntriesKeepTheirRows(t *testing.T) {
	was := sound(t, ghost(2, 5, 5)+bell+"aether: 50\npowers: [Fog]\nnotes: [loose, {text: placed, shade: 1}]")
	for change, shade := range map[string]int{"shade shade=7": 7, "drop memory=2": 2, "raise investment=1": 2} {
		g := after(t, was, change)
		if g.CurrentShade() != shade || g.Row(g.Memories[0].Shade) != 2 || g.Row(g.Powers[0].Shade) != 2 ||
			g.Notes[0].Shade != nil || *g.Notes[1].Shade != 1 {
			t.Errorf("%s gives %s", change, asJSON(g))
		}
	}
}

func TestARaiseBringsRatingsDownToTheCap(t *testing.T) {
	was := sound(t, "conscience: 1\naether: 50\nmemories:\n- the quay (Joy) 10; sight 3, hear 7\n"+bell)
	o := try(was, "raise investment=1")
	if want := "50 Æther and an Investment; 1 Memory must come down to rating 9"; o.Price != want {
		t.Errorf("the price is %q", o.Price)
	}
	g := o.Character.(*eidolon.Ghost)
	if m := g.Memories[0]; g.Conscience != 2 || m.Rating != 9 || m.Senses.Points() != [5]int{3, 0, 0, 6, 0} ||
		len(g.Memories) != 1 || len(g.Investments) != 0 || *g.Aether != 0 {
		t.Errorf("got %s", asJSON(g))
	}
}

func TestAGhostMayFadeToNothing(t *testing.T) {
	g := after(t, sound(t, ghost(2, 9)), "drop memory=1", "drop")
	if g.Conscience != 0 || len(g.Forgotten) != 1 || len(g.Chronicle) != 2 || g.Aether != nil {
		t.Errorf("got %s", asJSON(g))
	}
}

func asJSON(g *eidolon.Ghost) string {
	text, _ := json.Marshal(g)
	return string(text)
}

// randomInputs are mostly within their ranges, and mostly small enough to afford.
func randomInputs(r *rand.Rand, record *rules.Field) *rules.Value {
	inputs := &rules.Value{Kind: rules.Map}
	for _, f := range record.Fields {
		text := "the old bell"
		switch {
		case !f.Required && r.IntN(3) == 0:
			continue
		case f.Type == rules.ChoiceField:
			text = f.Choices[r.IntN(len(f.Choices))]
		case f.Type == rules.SwitchField:
			text = "yes"
		case f.Unit != "":
			text = strconv.Itoa([]int{0, 10, 10, 15, 20, 30}[r.IntN(6)])
		case f.Type == rules.NumberField:
			text = strconv.Itoa(f.Min + r.IntN(min(f.Max, 150)-f.Min+2))
		}
		inputs.Add(f.Key, text)
	}
	return inputs
}

func TestAnyRunOfChangesLeavesAGhostThatPrints(t *testing.T) {
	changes, made := eidolon.Changes(), map[string]int{}
	starts := []string{"name: Edda\n" + ghost(3) + bell, "name: Edda\n" + ghost(0)}
	for _, name := range samples.Names() {
		if strings.HasPrefix(name, "ghost") {
			starts = append(starts, string(samples.Read(name)))
		}
	}
	read := func(text string) *rules.Decoded {
		return rulestest.Decode(t, eidolon.System, "ghost.yaml", text, rules.Options{})
	}
	for seed := range 20 {
		r, e := rand.New(rand.NewPCG(uint64(seed), 1)), read(starts[seed%len(starts)])
		for range 60 {
			change, was := changes[r.IntN(len(changes))], e.Character.(*eidolon.Ghost)
			before := asJSON(was)
			var o rules.Outcome
			for tries := 0; tries < 12 && o.Character == nil; tries++ { // most inputs are refused for some changes
				o = change.Try(was, randomInputs(r, change.Inputs(was)), rules.Options{})
			}
			context := fmt.Sprintf("seed %d, %s of %s", seed, change.Key, before)
			if asJSON(was) != before {
				t.Fatalf("%s: the ghost before the change was altered", context)
			}
			refused := o.Refusal != "" || o.Problems.Failed()
			if refused != (o.Character == nil) {
				t.Fatalf("%s: %+v", context, o)
			}
			if refused {
				continue
			}
			made[change.Key]++
			e = read(string(yaml.Write((&rules.Decoded{System: eidolon.System, Character: o.Character}).Expanded())))
			g := e.Character.(*eidolon.Ghost)
			lasting := func(p rules.Problem) bool { return p.Code != "investment-count" && p.Code != "conscience-zero" }
			if e.Problems.Failed() || e.HouseRules || slices.ContainsFunc(e.Problems, lasting) {
				t.Fatalf("%s: %v", context, e.Problems)
			}
			if !slices.Equal(g.Chronicle, append(was.Chronicle, o.Line)) ||
				len(g.Memories)+len(g.Forgotten) != len(was.Memories)+len(was.Forgotten) {
				t.Fatalf("%s gives %s", context, asJSON(g))
			}
		}
		if pages := ghostsheet.Game.Lay(e.Character, sheet.Options{Paper: layout.Letter}).Pages; len(pages) > 4 {
			t.Errorf("seed %d takes %d pages", seed, len(pages))
		}
	}
	for _, change := range changes {
		if made[change.Key] < 10 {
			t.Errorf("%s was made only %d times", change.Key, made[change.Key])
		}
	}
}
