package editor

import (
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const unplayed = `{"system": "eidolon", "name": "Edda", "conscience": "2", "aether": "20",
	"memories": [{}, {"text": "the quay", "resonance": "Joy", "rating": "6"},
		{"text": "I remember the mill.", "resonance": "Fear", "rating": "3"}]}`

func try(t *testing.T, body, change, inputs string) triedChange {
	t.Helper()
	return decoded[triedChange](t, post("change?strict=true&change="+change+"&inputs="+url.QueryEscape(inputs), body))
}

func TestChangesAreOfferedForTheDraft(t *testing.T) {
	byKey := map[string]offeredChange{}
	for _, o := range decoded[[]offeredChange](t, post("changes?strict=true", unplayed)) {
		byKey[o.Key] = o
	}
	drop, raise := byKey["drop"], byKey["raise"]
	if want := []string{"the quay (Joy 6)", "the mill. (Fear 3)"}; drop.Refusal != "" ||
		!slices.Equal(drop.Inputs[0].Choices, want) || drop.Inputs[0].Min != 1 || drop.Inputs[0].Max != 2 {
		t.Errorf("the drop is %+v, with %+v", drop, drop.Inputs[0])
	}
	if !strings.Contains(raise.Refusal, "takes an Investment") || !strings.Contains(raise.Terms, "pay 40") {
		t.Errorf("the raise is %+v", raise)
	}
	if got := strings.TrimSpace(string(post("changes", `{"system": "trials"}`).Data)); got != "[]" {
		t.Errorf("Trials offers %s", got)
	}
}

func TestAChangeGivesTheNewDraft(t *testing.T) {
	got := try(t, unplayed, "drop", `{"memory": "2", "cause": "For dice"}`)
	const line = "Paid 5 Æther for dice, and dropped to Conscience 1, forgetting “the mill”."
	want := draft{
		"system": "eidolon", "name": "Edda", "conscience": "1", "shade": "2", "aether": "15",
		"memories":  []any{draft{"text": "the quay", "resonance": "Joy", "rating": "6", "shade": "2"}},
		"forgotten": []any{draft{"text": "I remember the mill.", "resonance": "Fear", "rating": "3", "shade": "2"}},
		"chronicle": []any{line},
	}
	if !reflect.DeepEqual(got.Draft, want) || got.Line != line || got.Price != "1 Conscience, a Memory and 5 Æther" {
		t.Errorf("got %+v", got)
	}
}

func TestAChangeThatCannotBeMadeGivesNoDraft(t *testing.T) {
	for _, c := range []struct{ body, change, inputs, price, refusal, problems string }{
		{unplayed, "buy", `{"name": "Bell", "size": "3", "rating": "3"}`, "30 Æther", "has only 20", ""},
		{unplayed, "buy", `{"name": "Bell", "size": "huge"}`, "", "", "bad-value size, missing rating"},
		{unplayed, "drop", `{"memory": "3"}`, "", "", "out-of-range memory"},
		{unplayed, "drop", "", "", "", "missing memory"},
		{unplayed, "gain", `{"amount": "5", "reason": "\ue000"}`, "", "", "missing-glyph reason"},
		{strings.Replace(unplayed, `"20"`, `"lots"`, 1), "gain", `{"amount": "5"}`, "", "1 error in the form", ""},
	} {
		got := try(t, c.body, c.change, c.inputs)
		if got.Draft != nil || got.Price != c.price || !strings.Contains(got.Refusal, c.refusal) ||
			codes(got.Problems) != c.problems {
			t.Errorf("%s %s: got %+v", c.change, c.inputs, got)
		}
	}
	for _, call := range []string{"change?change=fly", "change?change=gain&inputs=5"} {
		if post(call, unplayed).err == nil {
			t.Errorf("%s is answered", call)
		}
	}
}

func TestADownloadSpellsOutEveryShade(t *testing.T) {
	if got := string(post("yaml", unplayed).Data); strings.Count(got, "shade: 2") != 3 {
		t.Errorf("got\n%s", got)
	}
}
