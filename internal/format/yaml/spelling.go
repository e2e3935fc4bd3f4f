package yaml

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A spelling is how a value was typed, where its meaning depends on the field
// that it fills. It is the rules.Syntax of every value in a character file.
type spelling struct {
	null     bool   // an unquoted null or ~
	undashed bool   // laid out like a list, but with no "- " before its lines
	sentence string // the whole of a list entry such as "She said: never", which YAML reads as a pair
	// apostrophes marks text between single quotes in braces, where two apostrophes can swallow a key.
	apostrophes bool
	cut         *cut
}

// ordinary is the spelling of most values.
var ordinary = new(spelling)

func spellingOf(v *rules.Value) *spelling {
	if s, ok := v.Syntax.(*spelling); ok {
		return s
	}
	return ordinary
}

// Resolve implements rules.Syntax.
func (s *spelling) Resolve(v *rules.Value, f *rules.Field) (*rules.Value, *rules.Problem) {
	switch {
	case s.cut != nil && s.cut.matters(v, f):
		return s.cut.resolve(v, f)
	case s.null && !f.Required:
		return &rules.Value{At: v.At}, nil
	case f.Type == rules.ListField:
		return s.asList(v, f)
	case f.Type == rules.RecordField:
		return s.asRecord(v, f)
	case s.sentence != "":
		return asLine(v, s.sentence, v.Pairs[0], f)
	case v.Kind != rules.Scalar:
		return notText(v, f)
	case f.Type != rules.TextField && startsCurly(v.Text):
		return refuse(v, v.Text, rules.Mistake{
			Message: fmt.Sprintf("%s is in curly quotes, which YAML takes for part of the value", f.Label),
			Hint:    "leave them out: " + trimCurly(v.Text),
		})
	}
	return v, nil
}

// refuse is Resolve's result for an error at v.
func refuse(v *rules.Value, typed string, m rules.Mistake) (*rules.Value, *rules.Problem) {
	problem := m.At(v.At)
	return &rules.Value{Text: typed, At: v.At, Unreadable: true}, &problem
}

func notText(v *rules.Value, f *rules.Field) (*rules.Value, *rules.Problem) {
	if v.Kind == rules.List {
		return refuse(v, "", rules.Mistake{
			Message: f.Label + " must be one value, but this is a list",
			Hint:    `if the text starts with "[" or "- ", put it in quotes`,
		})
	}
	return refuse(v, "", rules.Mistake{
		Message: f.Label + " must be one value, but this has keys of its own",
		Hint:    `if the text starts with "{" or has a colon in it, put it in quotes`,
	})
}

func (s *spelling) asList(v *rules.Value, f *rules.Field) (*rules.Value, *rules.Problem) {
	item := f.Item
	if s.undashed {
		return refuse(v, v.Text, rules.Mistake{
			Code: "syntax", Message: fmt.Sprintf(`%s is a list, but its entries do not start with "- "`, f.Label),
			Hint: "put a dash and a space before each entry",
		})
	}
	if pairs := dashedKeys(v.Items, item); len(pairs) > 1 && item.Lookup(pairs[0].Key) != item.Lookup(pairs[1].Key) {
		return refuse(v.Items[1], "", rules.Mistake{
			Message: fmt.Sprintf(`each "- " starts another %s, but %s belongs to the one above`,
				item.Label, rules.Quote(pairs[1].Key)),
			Hint: fmt.Sprintf(`keep the "- " only before the first key of each %s, and put two spaces in place of the others`,
				item.Label),
		})
	}
	entries := v.Items
	switch {
	case item.LineParser != nil && namesEntries(v, item):
		entries = []*rules.Value{v}
	case item.Splitter == nil || v.Kind != rules.List:
		return v, nil
	}
	list := &rules.Value{Kind: rules.List, At: v.At}
	for _, entry := range entries {
		if !namesEntries(entry, item) {
			list.Items = append(list.Items, entry)
			continue
		}
		for _, pair := range entry.Pairs {
			list.Items = append(list.Items, line(pair.At, pair.Key+": "+pair.Value.Text, pair))
		}
	}
	return list, nil
}

// namesEntries reports whether a Map's keys are the names of entries, as in
// "Haggling: 2", and not the keys of one.
func namesEntries(v *rules.Value, item *rules.Field) bool {
	return len(v.Pairs) > 0 && !v.Unreadable && !slices.ContainsFunc(v.Pairs, func(p rules.Pair) bool {
		return item.Lookup(p.Key) != nil || p.Value.Kind != rules.Scalar
	})
}

// dashedKeys finds a record's keys typed as a list, with "- " before each.
func dashedKeys(items []*rules.Value, record *rules.Field) (pairs []rules.Pair) {
	for _, item := range items {
		if len(item.Pairs) != 1 || record.Lookup(item.Pairs[0].Key) == nil {
			return nil
		}
		pairs = append(pairs, item.Pairs[0])
	}
	return pairs
}

// line is a pair as one text, cut wherever its value is.
func line(at rules.Place, text string, pair rules.Pair) *rules.Value {
	v := &rules.Value{Text: text, At: at, Unreadable: pair.Value.Unreadable}
	if half := spellingOf(pair.Value).cut; half != nil && !strings.Contains(text, half.typed) {
		whole := *half
		whole.typed = pair.Key + ": " + half.typed
		v.Syntax = &spelling{cut: &whole}
	}
	return v
}

// asLine resolves a Map of one pair as the sentence that it was meant to be.
func asLine(v *rules.Value, sentence string, pair rules.Pair, f *rules.Field) (*rules.Value, *rules.Problem) {
	v = line(v.At, sentence, pair)
	if cut := spellingOf(v).cut; cut != nil {
		return cut.resolve(v, f)
	}
	return v, nil
}

func (s *spelling) asRecord(v *rules.Value, f *rules.Field) (*rules.Value, *rules.Problem) {
	short := f.ShortField()
	takesText := short != nil || f.LineParser != nil
	if pairs := dashedKeys(v.Items, f); pairs != nil {
		return &rules.Value{Kind: rules.Map, Pairs: pairs, At: v.At, Syntax: ordinary}, nil
	}
	switch {
	case s.sentence != "" && takesText && !isKeyOf(v.Pairs[0].Key, f):
		return asLine(v, s.sentence, v.Pairs[0], f)
	case v.Kind == rules.Map:
		return findSwallowedKey(v, f)
	case v.Kind == rules.Scalar && (takesText || rules.Clean(v.Text) == ""):
		return v, nil
	case short != nil && short.Type == rules.TextField:
		return notText(v, f)
	}
	noun := f.Label
	if f.Key == "" {
		noun = "this " + noun // a list's entry
	}
	return refuse(v, v.Text, rules.Mistake{
		Message: noun + " must be given as keys with values",
		Hint:    `write each as "key: value", with a space after the colon; the keys are ` + rules.And(f.Keys()),
	})
}

// isKeyOf tells a record's key, even a misspelt one, from the start of a sentence.
func isKeyOf(key string, record *rules.Field) bool {
	if record.Lookup(key) != nil {
		return true
	}
	_, misspelt := rules.Nearest(key, record.Keys())
	return misspelt && key == strings.ToLower(key)
}

// findSwallowedKey refuses {name: 'Tis so, text: the boys'}.
func findSwallowedKey(v *rules.Value, record *rules.Field) (*rules.Value, *rules.Problem) {
	for _, pair := range v.Pairs {
		if !spellingOf(pair.Value).apostrophes {
			continue
		}
		for _, part := range strings.Split(pair.Value.Text, ",")[1:] {
			key, _, isPair := strings.Cut(part, ": ")
			if isPair && record.Lookup(key) != nil && v.Get(key) == nil {
				return refuse(pair.Value, pair.Value.Text, rules.Mistake{
					Code:    "syntax",
					Message: "YAML takes this ' for a quote, which swallows the key " + rules.Quote(strings.TrimSpace(key)),
					Hint:    `put double quotes around each text that has a ' in it`,
				})
			}
		}
	}
	return v, nil
}

// KeyHint implements rules.Syntax.
func (*spelling) KeyHint(key rules.BadKey) string {
	character := key.System.Fields()
	field, inCharacter := character.Lookup(key.Key), key.Record == character
	isName := field != nil && field.Key == "name"
	switch {
	case key.Repeated && inCharacter && isName:
		return key.Hint + `; to start another character, put a line of "---" above it`
	case key.Repeated && key.InEntry:
		return key.Hint + `; to start another entry, put "- " before it`
	case key.Repeated:
	case startsCurly(key.Key):
		return `YAML takes curly quotes for part of the text: leave them out, or type straight ones (")`
	case key.Near != "" && strings.Contains(key.Key, ":"):
		return fmt.Sprintf(`put a space after the colon: "%s: …"`, key.Near)
	case key.Parents != nil:
		return indentHint(key)
	case field != nil && !inCharacter && !isName:
		return fmt.Sprintf("if it is the %s's own, start it at the left edge; the keys here are %s",
			key.System.Noun, rules.And(key.Record.Keys()))
	case key.Near == "" && key.Value.Kind == rules.Scalar && key.Value.Text == "":
		return "if it is part of the text before it, put that text in quotes; " + key.Hint
	}
	return key.Hint
}

func indentHint(key rules.BadKey) string {
	parents := make([]string, len(key.Parents))
	for i, parent := range key.Parents {
		parents[i] = rules.Quote(parent.Key)
	}
	hint := "it belongs inside " + rules.Or(parents) + ": indent it to line up with the keys there"
	if key.Followed {
		hint += ", and those after it too"
	}
	return hint
}
