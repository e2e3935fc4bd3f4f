package rules

import (
	"fmt"
	"slices"
)

// A Suggestion is an entry that the game supplies, and that may be given by its name alone.
type Suggestion struct {
	Text   string            `json:"text"`   // of the record's short field
	Values map[string]string `json:"values"` // of its other fields, by key
}

// A Suggester is a record with a short field, some of whose entries the game supplies.
type Suggester interface{ Suggestions() []Suggestion }

// Suggested lists the texts of the field's Suggestions.
func (f *Field) Suggested() (texts []string) {
	for _, s := range f.Suggestions {
		texts = append(texts, s.Text)
	}
	return texts
}

func (f *Field) suggestion(text string) *Suggestion {
	key := Fold(text)
	if i := slices.IndexFunc(f.Suggestions, func(s Suggestion) bool { return Fold(s.Text) == key }); i >= 0 {
		return &f.Suggestions[i]
	}
	return nil
}

// addSuggested fills the gaps among a record's pairs from the Suggestion that it names.
// A record with every required key is the user's own, whatever its name, and takes nothing.
func addSuggested(pairs []*Pair, record *Field) {
	short := slices.IndexFunc(record.Fields, func(f *Field) bool { return f.Suggestions != nil })
	if short < 0 || pairs[short] == nil {
		return
	}
	isGap := func(i int) bool { return pairs[i] == nil || pairs[i].Value.empty() }
	name, complete := pairs[short].Value, true
	for i, f := range record.Fields {
		complete = complete && (!f.Required || !isGap(i))
	}
	suggestion := record.Fields[short].suggestion(name.Text)
	if complete || suggestion == nil {
		return
	}
	for i, f := range record.Fields {
		if text, ok := suggestion.Values[f.Key]; ok && isGap(i) {
			pairs[i] = &Pair{Key: f.Key, At: name.At, Value: &Value{Text: text, At: name.At}}
		}
	}
}

// notSuggested is the mistake of a name alone that the game does not know.
func notSuggested(name string, record *Field) Mistake {
	var needed []string
	for _, f := range record.Fields {
		if f.Required && !f.Short {
			needed = append(needed, f.Label)
		}
	}
	known := record.ShortField().Suggested()
	hint := fmt.Sprintf("give its %s too; only %s may be named alone", And(needed), And(known))
	if near, ok := Nearest(name, known); ok {
		hint = fmt.Sprintf("did you mean %s? If not, give its %s too", near, And(needed))
	}
	return Mistake{
		Code: "missing", Message: fmt.Sprintf("the %s %s has no %s", record.Label, Quote(name), Or(needed)), Hint: hint,
	}
}
