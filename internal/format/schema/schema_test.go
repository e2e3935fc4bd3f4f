package schema_test

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	goyaml "go.yaml.in/yaml/v4"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/internal/format/schema"
	"eidolon/internal/format/yaml"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

var update = flag.Bool("update", false, "rewrite docs/schemas")

func generated(system string) []byte {
	return schema.Of(games.Of(system).System, system == games.All[0].Name)
}

func validate(t *testing.T, system string, file []byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(generated(system)))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	var character any
	if err := goyaml.Unmarshal(file, &character); err != nil {
		t.Fatal(err)
	}
	return compiler.MustCompile("schema.json").Validate(character)
}

func decode(file []byte) *rules.Decoded {
	return rules.Decode(all.Formats.Read("a.yaml", file, format.Options{Systems: games.Systems()}).Characters[0],
		games.Systems(), rules.Options{})
}

func TestKeptSchemasAreCurrent(t *testing.T) {
	for _, system := range games.Names() {
		path := "../../../docs/schemas/" + system + ".schema.json"
		if *update {
			if err := os.WriteFile(path, generated(system), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if kept, _ := os.ReadFile(path); !bytes.Equal(kept, generated(system)) {
			t.Errorf("%s is out of date: run go test ./internal/format/schema -update", path)
		}
	}
}

func TestSamplesFitTheirOwnSchemaOnly(t *testing.T) {
	for _, name := range samples.Names() {
		entry := decode(samples.Read(name))
		for _, system := range games.Names() {
			for _, file := range [][]byte{samples.Read(name), yaml.Write(entry.Expanded())} {
				if err := validate(t, system, file); (err == nil) != (system == entry.System.Name) {
					t.Errorf("%s as %s: %v", name, system, err)
				}
			}
		}
	}
}

func TestSchemaAgreesWithTheDecoder(t *testing.T) {
	const ghost = "name: Maud\nconscience: 1\n"
	const adventurer = "system: trials\nname: Oswin\n" +
		"abilities: {intelligence: 5d6, charm: 1, athletics: {dice: 2}, perception: 3}\n"
	for file, legal := range map[string]bool{
		ghost + "system: Eidolon\nÆther: '4'\ntable: 7\nplayer:\nLarge print: yes":               true,
		ghost + "memories: [The ferry. (Sadness) 3; sight 1]":                                    true,
		ghost + "memories: [{text: a, resonance: joy, rating: 1}]":                               true,
		ghost + "investments: [{name: a, size: Human-sized, rating: 1, range: touch}]":           true,
		ghost + "notes: One note\nhaunt: The mill\npowers: [Fog, {name: Tide}]":                  true,
		ghost + "notes:\n- She said: never":                                                      true,
		adventurer + "skills: {Haggling: 2}\nknowledges: [Fire 2d6, Light: 1]":                   true,
		"system: ephemera\nname: Tally\nrank: 1\ninfluences: [Cats (Low)]\nglut: no\nbans: Iron": true,

		adventurer + "spells: [mend, {name: Dig, target: 60}]": true,
		adventurer + "spells: [Fireball]":                      false,
		adventurer + "spells: [{name: Fireball, target: 60}]":  false,

		adventurer + "skills: [{name: Haggling, dice: 31}]":         false,
		ghost + "notes:\n- txet: never":                             false,
		"name: Maud":                                                false,
		"name: ''\nconscience: 1":                                   false,
		"name: Maud\nconscience: 11":                                false,
		ghost + "shade: 2.5":                                        false,
		ghost + "shade: deep":                                       false,
		ghost + "memorys: []":                                       false,
		ghost + "system: chess":                                     false,
		ghost + "memories: [{text: a, resonance: Envy, rating: 1}]": false,
		ghost + "memories: [{text: a, rating: 1}]":                  false,
		ghost + "memories: [{text: a, resonance: Joy, rating: 1, senses: {see: 1}}]": false,
		ghost + "investments: [{name: a, size: 6, rating: 1}]":                       false,
		ghost + "investments: [{name: a, size: vast, rating: 1}]":                    false,
	} {
		entry := decode([]byte(file))
		if err := validate(t, entry.System.Name, []byte(file)); (err == nil) != legal || entry.Problems.Failed() == legal {
			t.Errorf("%q: the schema says %v, and the decoder %v", file, err, entry.Problems)
		}
	}
}

func TestSchemaHasHelpAndChoices(t *testing.T) {
	text := strings.Join(strings.Fields(string(generated("eidolon"))), " ")
	for _, want := range []string{
		`"description": "The emotion that it carries."`, `"enum": [ "Love", "Joy",`,
		`"required": [ "name", "conscience" ], "properties": {`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the schema lacks %s", want)
		}
	}
}
