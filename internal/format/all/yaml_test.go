package all_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/internal/format/yaml"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

var systems = games.Systems()

// readBack is each character in a file that has no errors.
func readBack(t testing.TB, name string, data []byte) []*rules.Decoded {
	t.Helper()
	result := all.Formats.Read(name, data, format.Options{Systems: systems})
	problems := result.Problems
	var entries []*rules.Decoded
	for _, v := range result.Characters {
		entry := rules.Decode(v, systems, rules.Options{})
		if entry.Problems.Failed() {
			problems = append(problems, entry.Problems...)
		}
		entries = append(entries, entry)
	}
	if len(problems) > 0 {
		t.Fatalf("%v\nin\n%.3000s", problems, data)
	}
	return entries
}

func wantEqual(t *testing.T, got, want []*rules.Decoded) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d characters, want %d", len(got), len(want))
	}
	for i := range got {
		a, _ := json.Marshal(got[i].Expanded())
		b, _ := json.Marshal(want[i].Expanded())
		if string(a) != string(b) {
			t.Fatalf("got  %s\nwant %s", a, b)
		}
	}
}

const tidy = `system: eidolon
name: "No"
concept: "Room #4: the lodger"
table: "07"
large_print: true
conscience: 1
aether: 0

memories:
  - text: I remember the "short" cut.
    resonance: Anger
    rating: 10
    senses: {sight: 4, hear: 6}

powers:
  - Call the fog
  - name: Borrow a voice
    text: |-
      Only of the drowned.

      # Once a night.
    shade: 5

haunt: Quay House

notes:
  - '"Never", she said'
`

func TestYAMLIsTidy(t *testing.T) {
	if got := string(yaml.Write(readBack(t, "a.yaml", []byte(tidy))[0].Expanded())); got != tidy {
		t.Errorf("got\n%s\nwant\n%s", got, tidy)
	}
}

var awkward = []string{
	"#", " #4", ": ", ":", `"`, "'", `\`, `\n`, "-", "- ", "+", "=", "@", "!", "&", "*", "?", "|", ">", "%", "`", "[",
	"]", "{", "}", ",", ";",
	"null", "~", "No", "true", "07", "1e3", "2,0", "12:30", "---", "...", "<<", "\n", "\n\n", " ", " ", "name", "text: ",
	"shade 5",
	"(Joy) 3", "(+1)", "=1+1", "#N/A", "_x000A_", "<b>", "sep=", "Łucja", "山", "שלום", "می\u200cخواهم", "👩\u200d🚀",
	"\uFFFD", "\uFFFE", "\x7f", "\x1b", "word", "I remember ",
}

// awkwardGhost is a legal ghost whose every text is made of awkward pieces.
func awkwardGhost(t *testing.T, random *rand.Rand, pieces []string) *rules.Decoded {
	text := func() string {
		for {
			var b strings.Builder
			for range 1 + random.IntN(4) {
				b.WriteString(pieces[random.IntN(len(pieces))])
			}
			if s := rules.Clean(b.String()); s != "" {
				return s
			}
		}
	}
	type object = map[string]any
	ghost, _ := json.Marshal(object{
		"name": text(), "player": text(), "concept": text(), "table": text(), "seat": text(), "conscience": 2,
		"aether": random.IntN(3),
		"memories": []object{
			{"text": text(), "resonance": "Joy", "rating": 7, "shade": 0, "senses": object{"sight": 7, "hear": 0}},
			{"text": text(), "resonance": "Fear", "rating": 3},
		},
		"powers":       []object{{"name": text()}, {"name": text(), "text": text(), "shade": 2}}[:1+random.IntN(2)],
		"investments":  []object{{"name": text(), "size": 2, "rating": 1, "range": 10 * random.IntN(2)}},
		"interactions": []object{{"name": text()}, {"name": text(), "bonus": 2}}[:1+random.IntN(2)],
		"haunt":        []object{{"name": text()}, {"door": text(), "rooms": []object{{"name": text()}}}}[random.IntN(2)],
		"notes":        []object{{"text": text()}, {"text": text()}},
	})
	escape := strings.NewReplacer("\uFFFD", `\uFFFD`, "\uFFFE", `\uFFFE`, "\x7f", `\u007f`)
	return readBack(t, "a.json", []byte(escape.Replace(string(ghost))))[0]
}

func TestYAMLReadsBackWhateverTheText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		ghost := awkwardGhost(t, random, awkward)
		wantEqual(t, readBack(t, "a.yaml", yaml.Write(ghost.Expanded())), []*rules.Decoded{ghost})
	}
}
