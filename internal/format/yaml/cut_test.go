package yaml_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format/yaml"
	"eidolon/rules"
)

func TestTextThatYAMLWouldChangeIsReported(t *testing.T) {
	for _, c := range []struct{ typed, want, says string }{
		{"concept: 'Tis the widow\nshade: 1\nplayer: Chris'", "error syntax 11:10", "swallows line 12"},
		{"concept: \"Big\n  Jo\nshade: 1\nplayer: 6 ft 2\"", "error syntax 11:10", "swallows line 13"},
		{"notes:\n  - 'Tis so\n  - the boys'", "error syntax 12:5", `- "'Tis so"`},
		{"powers:\n  - name: 'Tis so\n    text: the boys'", "error syntax 12:11", "swallows line 13"},
		{"powers:\n  - {name: 'Tis so, text: the boys'}", "error syntax 12:12", `swallows the key "text"`},
		{`pronouns: "he\they"`, "error cut-text 11:11", `'he\they'`},
		{`pronouns: "fae\faer"`, "error cut-text 11:11", `\f`},
		{`pronouns: "he \ him"`, "error cut-text 11:11", `'he \ him'`},
		{`pronouns: "she\her"`, "error syntax 11:11", `'she\her'`},
		{`pronouns: "ne\nem"`, "warning cut-text 11:11", `'ne\nem'`},
		{"powers:\n  - {name: Hide, text: keeps to light, shade}", "error cut-text 12:24", `"keeps to light, shade"`},
		{"powers:\n  - {name: Locker, 12, top row}", "error cut-text 12:12", `"Locker, 12, top row"`},
		{"notes:\n  - null", "error cut-text 12:5", `"null"`},
		{"notes: [a, ~]", "error cut-text 11:12", `"~"`},
		{"concept: Patient # 9 of the ward", "warning cut-text 11:10", `"Patient # 9 of the ward"`},
		{"notes: Patient # 9", "warning cut-text 11:8", `"Patient # 9"`},
		{"notes:\n  - She said: room # 9", "warning cut-text 12:5", `"She said: room # 9"`},
		{"concept: “A widow: still waiting”", "error syntax 11:10", `curly quotes are not quotes to YAML`},
		{"concept: “room #4”", "error cut-text 11:10", `type straight quotes: "room #4"`},
		{"powers:\n  - {name: “Hide, seek”}", "error cut-text 12:12", "curly"},
		{"notes: [a, “cold, wet”]", "error cut-text 11:12", `type straight quotes: "cold, wet"`},
		{"shade: “1”", "error bad-value 11:8", "curly"},
		{"“player”: Jo", "error unknown-key 11:1", "curly"},
		{"gm_notes: the killer", "error unknown-key 11:1", "private"},
	} {
		problems := check(t, "ghost.yaml", clean+c.typed).Problems
		if len(problems) != 1 {
			t.Errorf("%s\ngives %#v", c.typed, problems)
			continue
		}
		p := problems[0]
		got := fmt.Sprintf("%s %s %d:%d", p.Severity, p.Code, p.Line, p.Column)
		if got != c.want || !strings.Contains(p.Message+p.Hint, c.says) {
			t.Errorf("%s\ngives %s: %s; %s\nwant %s with %s", c.typed, got, p.Message, p.Hint, c.want, c.says)
		}
	}
}

func TestYAMLThatWasMeantIsRead(t *testing.T) {
	for typed, want := range map[string]string{
		`"one line\nand another"`:        "one line\nand another",
		`"a\\them \"b\" \u00e9t\xe9"`:    `a\them "b" été`,
		"\"a long\\\n    \\ line\"":      "a long line",
		"\"a long\n    Note: line\"":     "a long Note: line",
		"'it''s\n    - so'":              "it's - so",
		`Path: "C:\temp"`:                `Path: "C:\temp"`,
		"{text: 'Run, she said: now'}":   "Run, she said: now",
		"{text: a, shade: }":             "a",
		"a  # why":                       "a",
		"\"a\" # why":                    "a",
		"text: a\n    shade: null # why": "a",
		"'null'":                         "null",
		"?":                              "?",
		"“Boo”":                          "“Boo”",
		"\uF0B7 a\uFFFC":                 "• a",
	} {
		text, _ := json.Marshal(want)
		if got := understood(t, clean+"notes:\n  - "+typed); !strings.Contains(got, `"notes":[{"text":`+string(text)+"}]") {
			t.Errorf("%s reads as %s", typed, got)
		}
	}
}

func TestJSONMeansItsNullsAndEscapes(t *testing.T) {
	got := understood(t, `{"name": "a\tb", "conscience": 1, "memories": [null, "x (Joy) 10"]}`)
	if !strings.Contains(got, `"name":"a b"`) {
		t.Errorf("got %s", got)
	}
	problems := check(t, "a.json", `{"name": null, "conscience": 1, "memories": ["x (Joy) 10"]}`).Problems
	if len(problems) != 1 || problems[0].Code != "missing" {
		t.Errorf("a null name gives %v", problems)
	}
}

func TestADirectiveMayStartEachDocument(t *testing.T) {
	const start = "%YAML 1.2\n---\n"
	result := check(t, "ghosts.yaml", start+clean+"...\n"+start+strings.Replace(clean, "Zoë", "Ann", 1))
	if len(result.Problems) > 0 || len(result.Ready()) != 2 {
		t.Errorf("%d are ready, with %#v", len(result.Ready()), result.Problems)
	}
}

func TestWrittenTextIsReadBack(t *testing.T) {
	signs := []rune("ant01 \t\n\\\"'#:,-?!&*{}[]|>%~“”é\u00a0")
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		text := []rune{'a'}
		for range random.IntN(8) {
			text = slices.Insert(text, random.IntN(len(text)+1), signs[random.IntN(len(signs))])
		}
		file := yaml.Write(rules.Record{{Key: "concept", Value: string(text)}})
		result := check(t, "ghost.yaml", clean+string(file))
		if len(result.Problems) > 0 || result.Characters[0].Character.Base().Concept != rules.Clean(string(text)) {
			t.Fatalf("%q is written as %s and read with %#v", string(text), file, result.Problems)
		}
	}
}
