package editor

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format/all"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

var testChecks = pipeline.CheckOptions{Fonts: fonts.NewLibrary(fontfiles.Read), Formats: all.Formats}

func codes(problems []problem) string {
	var found []string
	for _, p := range problems {
		found = append(found, strings.TrimSpace(p.Code+" "+cmp.Or(p.Place, p.Path)))
	}
	return strings.Join(found, ", ")
}

func TestProblemsAndTotalsLandPastEmptyEntries(t *testing.T) {
	got := decoded[previewed](t, post("preview", `{"system": "eidolon", "name": "Maud", "conscience": "5",
		"memories": [{}, {"text": " ", "senses": {"sight": ""}},
			{"text": "a", "resonance": "Joy", "rating": "7"}, {}, {"rating": "x"}],
		"investments": [{}, {"name": "Bell", "size": "3", "rating": "2", "range": "10 ft"}],
		"interactions": [{"name": "Frost"}, {"bonus": "2"}],
		"haunt": {"rooms": [{}, {"text": "dark"}]}}`))
	want := "missing memories.5.text, missing memories.5.resonance, bad-value memories.5.rating, " +
		"missing interactions.2.name, missing haunt.rooms.2.name, memory-count memories, memory-cap memories.3.rating"
	if codes(got.Problems) != want {
		t.Errorf("got %s\nwant %s", codes(got.Problems), want)
	}
	if got.Totals["investments.2"] != "costs 20 Æther" || got.Totals["investments.1"] != "" ||
		got.Totals["memories.3.senses"] != "7 points to share" {
		t.Errorf("totals: %v", got.Totals)
	}
}

func TestHintsNameThePagesChoices(t *testing.T) {
	const capped = `{"system": "eidolon", "name": "\ue000", "conscience": "5",
		"memories": [{"text": "a", "resonance": "Joy", "rating": "7"}]}`
	problems := slices.Concat(
		decoded[previewed](t, post("preview?strict=true", capped)).Problems,
		decoded[opened](t, upload("open", "a.yaml", "name: Ren\xe9", "b.yaml", "")).Rows[0].Problems,
		decoded[opened](t, upload("open", "b.yaml", "")).Rows[0].Problems)
	hints := fmt.Sprint(problems)
	for _, want := range []string{
		"tick “House rules”", "while “Strict” is ticked", "again with --font",
		"choose its encoding", "“Download YAML”",
	} {
		if !strings.Contains(hints, want) {
			t.Errorf("no hint has %s: %s", want, hints)
		}
	}
}

func TestSamplesPassThroughTheFormUnchanged(t *testing.T) {
	for _, name := range samples.Names() {
		picked := decoded[opened](t, upload("open", name, string(samples.Read(name)))).Rows[0]
		cast, err := pipeline.Check(t.Context(), []pipeline.Input{pipeline.Bytes(name, samples.Read(name))}, testChecks)
		must(t, err)
		checked, err := checkMembers(t.Context(), []member{picked.member}, testChecks)
		must(t, err)
		if !reflect.DeepEqual(checked[0].Decoded.Character, cast.Characters[0].Character) || len(picked.Problems) > 0 {
			t.Errorf("%s became\n%v\nleaving %v", name, checked[0].long, picked.Problems)
		}
	}
}

func TestWhatTheFormCannotHoldIsListed(t *testing.T) {
	const ghost = "name: Maud\nconscience: 1\n"
	for _, c := range []struct{ file, query, inDraft, problems string }{
		{ghost + "shade: deep\nlarge_print: maybe", "", `"large_print":"maybe","name":"Maud","shade":"deep"`, ""},
		{ghost + "hat: tall", "", `"name":"Maud"`, "unknown-key a.yaml:3:1"},
		{ghost + "player: A\nplayer: B", "", `"player":"A"`, "duplicate-key a.yaml:4:1"},
		{ghost + "concept: room #4", "", `"concept":"room #4"`, "cut-text a.yaml:3:10"},
		{ghost + "player: [A, B]", "", `"name":"Maud"`, "bad-value a.yaml:3:9"},
		{ghost + "memories: [the ferry]", "", `"memories":[{"text":"the ferry"}]`, "missing a.yaml:3:12"},
		{ghost + "interactions: [Frost (+2) on the glass]", "", `Frost (+2) on`, "stray-figures a.yaml:3:16"},
		{ghost + "concept: she said: no", "", `"concept":"she said: no"`, "syntax a.yaml:3:18"},
		{ghost + "---\nname: Tom\nconscience: 2\nhat: tall", "", `"name":"Maud"`, ""},
		{ghost + "---\n- not\n- a character", "", `"name":"Maud"`, ""},
		{"name: Ren\xe9\nconscience: 1", "?encoding=windows-1252", `"name":"René"`, ""},
	} {
		picked := decoded[opened](t, upload("open"+c.query, "a.yaml", c.file)).Rows[0]
		d, _ := json.Marshal(picked.Draft)
		if !strings.Contains(string(d), c.inDraft) || codes(picked.Problems) != c.problems {
			t.Errorf("%q became %s, leaving %s", c.file, d, codes(picked.Problems))
		}
	}
}

// fillIn fills some of a field as a player might, and notes each text that must be kept.
func fillIn(t *rapid.T, f *rules.Field, texts *[]string) any {
	switch f.Type {
	case rules.RecordField:
		members := draft{}
		for _, child := range f.Fields {
			if rapid.Bool().Draw(t, child.Key) {
				members[child.Key] = fillIn(t, child, texts)
			}
		}
		return members
	case rules.ListField:
		entries := make([]any, rapid.IntRange(0, 3).Draw(t, "entries"))
		for i := range entries {
			entries[i] = fillIn(t, f.Item, texts)
		}
		return entries
	}
	awkward := []string{
		"", " ", "2", "11", "-1", "null", "~", "a: b", "#1", "a #b", "- a", "'", `"\`, "a\n---\nb", "```",
		"</text>", "*a", "a, b", "a (Joy) 3", "山",
	}
	text := rapid.SampledFrom(append(awkward, f.Choices...)).Draw(t, "text")
	if f.Type == rules.TextField && rules.Clean(text) != "" {
		*texts = append(*texts, text)
	}
	return text
}

func textsOf(f *rules.Field, value any) (texts []string) {
	members, _ := value.(draft)
	for _, child := range f.Fields {
		texts = append(texts, textsOf(child, members[child.Key])...)
	}
	entries, _ := value.([]any)
	for _, entry := range entries {
		texts = append(texts, textsOf(f.Item, entry)...)
	}
	if text, _ := value.(string); f.Type == rules.TextField && text != "" {
		texts = append(texts, text)
	}
	return texts
}

func TestAnyDraftPreviewsAndComesBackFromItsYAML(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		must(t, seed.Set("1"))
	}
	rapid.Check(t, func(r *rapid.T) {
		var typed []string
		game := rapid.SampledFrom(games.All).Draw(r, "game")
		d := fillIn(r, game.Fields(), &typed).(draft)
		d["system"] = game.Name
		body, _ := json.Marshal(d)
		shown := decoded[previewed](t, post("preview", string(body)))
		if len(shown.Pages) < 2 || slices.ContainsFunc(shown.Problems, func(p problem) bool { return p.Path == "" }) {
			r.Fatalf("%d pages, with %v", len(shown.Pages), shown.Problems)
		}
		yaml := string(post("yaml", string(body)).Data)
		picked := decoded[opened](t, upload("open", "a.yaml", yaml)).Rows[0]
		if got := textsOf(game.Fields(), picked.Draft); !slices.Equal(got, typed) || len(picked.Problems) > 0 {
			r.Fatalf("typed %q, and got back %q and %v from\n%s", typed, got, picked.Problems, yaml)
		}
		// The page checks a draft's values, and "render" its YAML.
		file := []pipeline.Input{pipeline.Bytes("a.yaml", []byte(yaml))}
		read, err := pipeline.Check(t.Context(), file, testChecks)
		must(t, err)
		direct, err := checkMembers(t.Context(), []member{{Draft: d}}, testChecks)
		must(t, err)
		c := read.Characters[0]
		if !reflect.DeepEqual(c.Character, direct[0].Decoded.Character) || c.Ready != direct[0].Ready {
			r.Fatalf("the page has %+v, which is not\n%s", direct[0].Decoded.Character, yaml)
		}
	})
}

func TestEveryMemberIsListedHoweverManyErrors(t *testing.T) {
	const n = 3000
	body := "[" + strings.Repeat(`{"draft": {"system": "trials", "table": "1", "seat": "A"}},`, n-1) +
		`{"draft": ` + bareGhost + `}]`
	got := decoded[listing](t, post("cast", body))
	if len(got.Tables) != 2 || len(got.Tables[0].Members) != n-1 || got.Tables[1].Members[0] != n-1 ||
		!strings.Contains(codes(got.Problems[n-2]), "duplicate-seat seat") {
		t.Errorf("%d tables, and the last at the first has %s", len(got.Tables), codes(got.Problems[n-2]))
	}
}

func BenchmarkCast(b *testing.B) {
	body, _ := json.Marshal(decoded[opened](b, upload("open", "many.yaml", largeRoster())).Rows)
	for b.Loop() {
		must(b, post("cast", string(body)).err)
	}
}

func BenchmarkPreview(b *testing.B) {
	for _, game := range games.All {
		body, _ := json.Marshal(decoded[opened](b, post("sample?file="+game.Sample, "")).Rows[0].Draft)
		b.Run(game.Name, func(b *testing.B) {
			for b.Loop() {
				b.SetBytes(int64(len(post("preview", string(body)).Data)))
			}
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	text := largeRoster()
	for b.Loop() {
		must(b, upload("open", "many.yaml", text).err)
	}
}
