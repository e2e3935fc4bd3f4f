package yaml_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format/all"
	"eidolon/internal/pipeline"
	"eidolon/rules"
)

func check(t testing.TB, name, text string) *pipeline.CheckResult {
	t.Helper()
	result, err := pipeline.Check(t.Context(), []pipeline.Input{pipeline.Bytes(name, []byte(text))}, pipeline.CheckOptions{
		Fonts: fonts.NewLibrary(fontfiles.Read), Formats: all.Formats,
	})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// understood is the first character as "check --json" shows it.
func understood(t *testing.T, text string) string {
	t.Helper()
	result := check(t, "ghost.yaml", text)
	if len(result.Problems) > 0 {
		t.Fatalf("%s\nhas problems: %+v", text, result.Problems)
	}
	data, err := json.Marshal(result.Characters[0].Report())
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

const clean = `name: Zoë Moss
conscience: 1
aether: 4
memories:
  - text: the quay
    resonance: Joy
    rating: 10
    senses: {sight: 4, hear: 6}
investments:
  - {name: Bell, size: 3, rating: 2, range: 20}
`

func TestSpellingsOfOneGhost(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	spellings := []string{utf16, "\uFEFF" + clean, "---\n" + clean + "...\n", "```yaml\n" + clean + "```\n",
		strings.TrimSpace(clean)}
	for _, change := range [][2]string{
		{"\n", "\r\n"}, {"\n", "\r"}, {"\n", "  # why\n"}, {"  ", "\u00a0\u00a0"}, {"ë", "e\u0308"},
		{"Zoë M", "Zoë\u2003\u200bM"},
		{"name: Z", "Character Name: Z"}, {"conscience", "CONSCIENCE"}, {"aether", "Æther"}, {"hear", "Hearing"},
		{"aether: 4", `aether: "4"`}, {"aether: 4", "aether: +4"}, {"aether: 4", "aether: 4.0"}, {"aether: 4", "aether: 04"},
		{"rating: 10", "rating: 010"}, {"Joy", "joy"}, {"Joy", "Joy."}, {"Joy", "Ｊｏｙ"}, {"the quay", "I remember the quay"},
		{"size: 3", "size: Human"}, {"20}", "20 ft}"}, {"20}", "20ft}"}, {"20}", "20 feet}"}, {"20}", "20'}"},
		{" {sight: 4, hear: 6}", "\n      - sight: 4\n      - hear: 6"}, {"hear: 6", "hear: 6, taste: 0"},
		{"aether", "shade: 1\naether"},
		{"text: the quay\n    resonance: Joy\n    rating: 10\n    senses: {sight: 4, hear: 6}",
			"I remember the quay (Joy) 10; sight 4, hear 6; shade 1"},
		{"text: the quay\n    resonance: Joy\n    rating: 10\n    senses: {sight: 4, hear: 6}",
			"the quay (Joy) 10. Sight 4 hear 6."},
		{"the quay", "the\n      quay"},
		{"{name: Bell, size: 3, rating: 2, range: 20}", "Bell (size 3, rating 2, 20 ft)"},
		{"{name: Bell, size: 3, rating: 2, range: 20}", "Bell (human-sized, +2, 20')"},
	} {
		spellings = append(spellings, strings.ReplaceAll(clean, change[0], change[1]))
	}
	want := understood(t, clean)
	for _, text := range spellings {
		if got := understood(t, text); got != want || text == clean {
			t.Errorf("%q\nreads as %s\n    want %s", text, got, want)
		}
	}
}

func TestTextStaysAsTyped(t *testing.T) {
	for _, text := range []string{
		"No", "07", "1e3", "12:30", "2020-01-02", "Null", "She said: never", `She said: "never"`, "Beware:", "? who",
		"C# minor", "50%",
	} {
		want, _ := json.Marshal(text)
		if got := understood(t, clean+"notes:\n  - "+text+"\n"); !strings.Contains(got,
			`"notes":[{"text":`+string(want)+"}]") {
			t.Errorf("%s reads as %s", text, got)
		}
	}
}

func TestOneMistakeGivesOneError(t *testing.T) {
	notes := clean + "notes:\n  - "
	change := func(old, typed string) string { return strings.Replace(clean, old, typed, 1) }
	for _, c := range []struct{ text, want, says string }{
		{change("conscience", "consience"), "unknown-key 2:1", `did you mean "conscience"`},
		{change("conscience: 1", "conscience:1"), "syntax 2:11", "write conscience: 1"},
		{change("conscience: 1", "conscience: one"), "bad-value 2:13", "in digits"},
		{change("conscience: 1\n", ""), "missing 1:1", "no Conscience"},
		{clean + "aether: 5", "duplicate-key 11:1", "first at line 3"},
		{change("aether: 4", "aether: 2.5"), "bad-value 3:9", "write 2 or 3"},
		{change("aether: 4", "aether: 1,000"), "bad-value 3:9", "write 1 or 1000"},
		{change("aether: 4", "aether: 1.000"), "bad-value 3:9", "write 1 or 1000"},
		{change("Joy", "Jyo"), "bad-value 6:16", "did you mean Joy"},
		{change("Joy", "Null"), "bad-value 6:16", "of things"},
		{change("    rating", "\trating"), "syntax 7:1", "tab"},
		{change("    rating", "   rating"), "syntax 7:4", "line up"},
		{change("senses: {sight: 4, hear: 6}", "sight: 10"), "unknown-key 8:5", `inside "senses"`},
		{change("the quay", "she said: no"), "syntax 5:19", `text: "she said: no"`},
		{change("the quay", "{sic} the quay"), "syntax 5:11", `text: "{sic} the quay"`},
		{change("the quay", `"the quay`), "syntax 5:11", "never closed"},
		{change("the quay", "room #4"), "cut-text 5:11", `"room #4"`},
		{change("20}", "6 m}"), "bad-value 10:45", "feet"},
		{change("ë", "\xeb"), "encoding 1:9", "save it as UTF-8"},
		{"name: A\nconscience: 1\nmemories:\n  - text: x\n  - resonance: Joy\n  - rating: 10", "bad-value 5:5",
			"starts another Memory"},
		{"name: A\nconscience: 1\nmemories:\n  - I remember: x (Joy) 10; sight: 10", "syntax 4:34",
			`- "I remember: x (Joy) 10; sight: 10"`},
		{clean + "notes: [a,\n", "syntax 11:8", "never closed"},
		{clean + "powers:\n  Fly\n  Swim", "syntax 12:3", "a dash and a space"},
		{clean + "powers:\n  -Fly", "syntax 12:3", "a dash and a space"},
		{clean + "powers:\n  • Fly\n  • Swim", "syntax 12:3", "a dash and a space"},
		{clean + "powers:\n  - Fly\n    - Swim", "syntax 13:5", "indented too far"},
		{change("    resonance: Joy\n    rating", "  resonance: Joy\n  rating"), "syntax 6:3", "line up"},
		{change("- text", "-text"), "syntax 5:3", "a space after"},
		{change("aether: 4", "player: \"Bob\nconcept: \"x\""), "syntax 3:9", "never closed"},
		{change("20}", "1,000}"), "bad-value 10:45", "write 1 or 1000"},
		{"name: A\nconscience: 1\nmemories:\n- text: x\nresonance: Joy\nrating: 10", "unknown-key 5:1", "those after it too"},
		{"system: trials\nname: A\nintelligence: 1\ncharm: 1\nathletics: 1\nperception: 1", "unknown-key 3:1",
			`inside "abilities"`},
		{"name: A\nconscience: 1\nmemories:\n" + strings.Repeat("  text: x\n  resonance: Joy\n  rating: 10\n", 2),
			"duplicate-key 7:3", `put "- "`},
		{"name: A\nrank: 1", "missing 1:1", "for Ephemera"},
		{`{\rtf1\ansi name: A}`, "syntax 0:0", "plain text"},
		{clean + "notes: [" + strings.Repeat("a,", 500_000) + "]", "too-large 1:1", "far more values"},
		{clean + "table: #4", "cut-text 11:7", `"#4"`},
		{notes + "#1 fan", "cut-text 12:4", `"#1 fan"`},
		{notes + "!Important note", "cut-text 12:5", `"!Important note"`},
		{notes + "&c and so on", "cut-text 12:5", `"&c and so on"`},
		{notes + "*sigh* again", "syntax 12:5", `"*sigh* again"`},
		{notes + strings.Repeat("a", 20_001), "too-large 12:5", "20000"},
		{notes + "a\n" + strings.Repeat("  - a\n", 200), "too-large 12:3", "200"},
		{notes + "&a [*a]", "too-large 1:1", "aliases"},
		{clean + "#" + strings.Repeat(" ", 4<<20), "too-large 0:0", "4 MiB"},
		{strings.Repeat("name: A\n---\n", 10_001), "too-large 0:0", "10000"},
		{"# nothing\n", "missing 0:0", "no character"},
	} {
		result := check(t, "ghost.yaml", c.text)
		if len(result.Problems) != 1 || len(result.Ready()) > 0 {
			t.Errorf("%.300s\ngives %+v", c.text, result.Problems)
			continue
		}
		p := result.Problems[0]
		if got := fmt.Sprintf("%s %d:%d", p.Code, p.Line, p.Column); got != c.want ||
			!strings.Contains(p.Message+p.Hint, c.says) {
			t.Errorf("%.300s\ngives %s: %s; %s\nwant %s with %s", c.text, got, p.Message, p.Hint, c.want, c.says)
		}
	}
}

func TestAFloodOfProblemsIsCutShortAndSaysSo(t *testing.T) {
	const broken = "---\nname: A\nconscience: 1\nmemories: [a, b, c, d, e, f, g]\n"
	result := check(t, "ghosts.yaml", strings.Repeat(broken, 4000)+"---\n"+clean)
	if first := result.Characters[0].Problems; first.Count(rules.Error) != 5 || first[4].More != 3 {
		t.Errorf("the first character has %#v", first)
	}
	errors, summary := result.Problems.Count(rules.Error), result.Problems[0].Message
	if errors != 5001 || !strings.Contains(summary, "3000 more characters") {
		t.Errorf("%d errors, of which the first is %q", errors, summary)
	}
	if result.Count() != 4001 || len(result.Ready()) != 1 {
		t.Errorf("%d of %d are ready", len(result.Ready()), result.Count())
	}
}

func TestASlipOfSyntaxHidesNothing(t *testing.T) {
	for _, slip := range []string{
		"notes:\n  - 'Tis so", "notes:\n  - text: a\n  shade: 1", "player:Bob", "concept: a: b",
	} {
		var codes []string
		for _, p := range check(t, "ghost.yaml", clean+slip+"\nshade: 12").Problems {
			codes = append(codes, p.Code)
		}
		if got := strings.Join(codes, " "); got != "syntax out-of-range" {
			t.Errorf("%q gives %s", slip, got)
		}
	}
}

func TestEntriesMayBeKeysWithValues(t *testing.T) {
	const being = "system: ephemera\nname: A\nrank: 1\naspirations: [x]\ninfluences:\n  "
	if got, want := understood(t, being+"Water: Low"), understood(t, being+"- Water (Low)"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLongTextAndJSONEscapesAreRead(t *testing.T) {
	note := strings.Repeat("salt stair", 2000)
	if got := understood(t, clean+"notes:\n"+strings.Repeat("  - "+note+"\n", 200)); strings.Count(got, note) != 200 {
		t.Error("200 notes of 20,000 letters are not all read")
	}
	got := understood(t, `{"name": "A \ud83d\udc7b \\ud83d", "conscience": 1, "memories": ["x (Joy) 10"]}`)
	if !strings.Contains(got, `"name":"A 👻 \\ud83d"`) {
		t.Errorf("got %s", got)
	}
}
