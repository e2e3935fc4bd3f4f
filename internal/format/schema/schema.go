// Package schema writes a game's field declarations as a JSON Schema, which
// gives a text editor completion, help and a first check. It knows the shape of
// a character; the rules between values are left to the game.
package schema

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"

	"eidolon/rules"
)

// A node is one schema, with its keywords in the order in which they read best.
// Each keyword bears only on values of its own type, so one node can take a
// record and its one-line spelling, and an editor still says what is wrong.
type node struct {
	Draft       string       `json:"$schema,omitempty"`
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	Type        any          `json:"type,omitempty"`
	Enum        []string     `json:"enum,omitempty"`
	Examples    []string     `json:"examples,omitempty"`
	Minimum     *int         `json:"minimum,omitempty"`
	Maximum     *int         `json:"maximum,omitempty"`
	Pattern     string       `json:"pattern,omitempty"`
	MinLength   int          `json:"minLength,omitempty"`
	MaxLength   int          `json:"maxLength,omitempty"`
	MaxItems    int          `json:"maxItems,omitempty"`
	Items       *node        `json:"items,omitempty"`
	Required    []string     `json:"required,omitempty"`
	Properties  rules.Record `json:"properties,omitempty"`
	Aliases     rules.Record `json:"patternProperties,omitempty"`
	Additional  *bool        `json:"additionalProperties,omitempty"`
	MinKeys     int          `json:"minProperties,omitempty"`
	MaxKeys     int          `json:"maxProperties,omitempty"`
	Keys        *node        `json:"propertyNames,omitempty"`
	If          *node        `json:"if,omitempty"`
	Else        *node        `json:"else,omitempty"`
	AnyOf       []*node      `json:"anyOf,omitempty"`
}

// Of is a system's schema, in draft 7, which editors know best. Only the
// default system may leave its name out.
func Of(system *rules.System, isDefault bool) []byte {
	root := record(system.Fields())
	root.Draft, root.Type = "http://json-schema.org/draft-07/schema#", "object"
	root.Title, root.Description = "A character for "+system.Title, system.Credit
	name := &node{Title: "System", Description: "The game.", AnyOf: words([]string{system.Name}, "")}
	root.Properties = append(rules.Record{{Key: "system", Value: name}}, root.Properties...)
	if !isDefault {
		root.Required = append([]string{"system"}, root.Required...)
	}
	text, err := json.MarshalIndent(root, "", "  ")
	if err != nil {
		panic(err)
	}
	return append(text, '\n')
}

// field describes a value, which may be left empty unless it is required.
func field(f *rules.Field) *node {
	n, types := shape(f)
	switch {
	case f.Required:
	case n.AnyOf != nil:
		n.AnyOf = append(n.AnyOf, &node{Type: "null"})
	default:
		types = append(types, "null")
	}
	if n.AnyOf == nil {
		n.Type = types
	}
	n.Title, n.Description = f.Label, f.Help
	return n
}

// shape gives a node with either its AnyOf or the types that it takes.
func shape(f *rules.Field) (n *node, types []string) {
	switch f.Type {
	case rules.NumberField:
		return number(f)
	case rules.ChoiceField:
		return &node{AnyOf: words(f.Choices, "")}, nil
	case rules.SwitchField:
		words := []string{"yes", "no", "y", "n", "true", "false", "on", "off", "x"}
		return &node{Pattern: anyCase(words, "")}, []string{"boolean", "string"}
	case rules.ListField:
		return list(f)
	case rules.RecordField:
		return recordOrLine(f)
	}
	if f.Picture {
		return &node{MaxLength: rules.MaxDataURI}, []string{"string"}
	}
	// "table: 7" is text too, and prints as it was typed.
	n = &node{MaxLength: rules.MaxLetters, Examples: f.Suggested()}
	if f.Required {
		n.MinLength = 1
	}
	return n, []string{"string", "number", "boolean"}
}

func number(f *rules.Field) (*node, []string) {
	n := &node{Minimum: &f.Min, Maximum: &f.Max, Pattern: `^[+-]?[0-9]+$`}
	if f.Choices != nil {
		n.Type = []string{"integer", "string"}
		return &node{AnyOf: append([]*node{n}, words(f.Choices, "([ -]sized)?")...)}, nil
	}
	if f.Normalizer != nil {
		n.Pattern = "" // the game has spellings of its own, such as "20 ft"
	}
	return n, []string{"integer", "string"}
}

func list(f *rules.Field) (*node, []string) {
	entry := field(f.Item)
	n, types := &node{MaxItems: rules.MaxEntries, Items: entry}, []string{"array"}
	if f.Item.Type == rules.RecordField && f.Item.LineParser == nil && f.Item.ShortField() == nil {
		return n, types
	}
	// To YAML, a line such as "- She said: never" or "- Haggling: 2" is a key with a value.
	n.Items = &node{AnyOf: []*node{entry, {Type: "object", MinKeys: 1, MaxKeys: 1, Keys: &node{Pattern: "[^a-z_]"}}}}
	if f.Item.Splitter != nil {
		types = append(types, "object") // the entries by their names
	}
	return n, append(types, "string") // one entry by itself
}

func recordOrLine(f *rules.Field) (*node, []string) {
	n, short := record(f), f.ShortField()
	switch {
	case short != nil && short.Type == rules.NumberField:
		n.Minimum, n.Maximum = &short.Min, &short.Max
		return n, []string{"object", "string", "integer"}
	case short != nil && short.Suggestions != nil:
		// An entry that the game supplies needs only its name.
		supplied := &node{Pattern: anyCase(short.Suggested(), "")}
		n.If = &node{Pattern: supplied.Pattern, Properties: rules.Record{{Key: short.Key, Value: supplied}}}
		n.Else, n.Required = &node{Type: "object", Required: n.Required}, []string{short.Key}
		n.Examples = short.Suggested()
		return n, []string{"object", "string"}
	case short != nil || f.LineParser != nil:
		return n, []string{"object", "string"}
	}
	return n, []string{"object"}
}

func record(f *rules.Field) *node {
	n := &node{Additional: new(false)}
	for _, child := range f.Fields {
		n.Properties = append(n.Properties, rules.Member{Key: child.Key, Value: field(child)})
		if child.Required {
			n.Required = append(n.Required, child.Key)
			continue
		}
		// Other spellings are let through, but an editor offers only the key itself.
		spellings := append([]string{child.Key, child.Label}, child.Also...)
		n.Aliases = append(n.Aliases, rules.Member{Key: anyCase(spellings, ""), Value: true})
	}
	return n
}

// words offers a set of words, and takes them in any letter case.
func words(choices []string, ending string) []*node {
	return []*node{{Enum: choices}, {Type: "string", Pattern: anyCase(choices, ending)}}
}

// anyCase spells out both cases of each letter, since a schema's patterns have no flags.
func anyCase(words []string, ending string) string {
	var patterns []string
	seen := map[string]bool{}
	for _, word := range words {
		pattern := ""
		for _, r := range strings.ToLower(word) {
			switch {
			case unicode.IsLetter(r):
				pattern += "[" + string(unicode.ToUpper(r)) + string(r) + "]"
			case strings.ContainsRune(" _-", r):
				pattern += "[ _-]?"
			default:
				pattern += regexp.QuoteMeta(string(r))
			}
		}
		if !seen[pattern] {
			seen[pattern], patterns = true, append(patterns, pattern)
		}
	}
	return "^(" + strings.Join(patterns, "|") + ")" + ending + "$"
}
