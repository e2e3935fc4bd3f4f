package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// deref returns what a field's value is stored in, making it if it is optional.
func deref(into reflect.Value) reflect.Value {
	if into.Kind() != reflect.Pointer {
		return into
	}
	into.Set(reflect.New(into.Type().Elem()))
	return into.Elem()
}

// noun is what a message calls the record at the current path.
func (d *decoder) noun(f *Field) string {
	if len(d.path) == 0 {
		return "this " + d.entry.System.Noun
	}
	if d.path[len(d.path)-1].number > 0 {
		return "this " + f.Label
	}
	return f.Label
}

func (d *decoder) record(v *Value, f *Field, into reflect.Value) {
	if pairs := dashedKeys(v.Items, f); pairs != nil {
		v.Kind, v.Items, v.Pairs = Map, nil, pairs
	}
	if v.Kind != Map || len(d.path) > 0 && isSentence(v, f) {
		if v = d.expand(v, f); v == nil {
			return
		}
	}
	into = deref(into)
	d.matchKeys(v, f)
	for _, child := range f.Fields {
		d.path = append(d.path, step{field: child})
		i := slices.IndexFunc(v.Pairs, func(p Pair) bool { return p.field == child })
		switch {
		case i >= 0 && !v.Pairs[i].Value.absent(child.Required):
			d.value(v.Pairs[i].Value, child, into.FieldByIndex(child.index))
		case child.Required && i >= 0:
			d.missing(v.Pairs[i].At, f, child)
		case child.Required:
			d.missing(v.At, f, child)
		}
		d.path = d.path[:len(d.path)-1]
	}
}

func (d *decoder) missing(at Place, f, child *Field) {
	if slices.Contains(d.misplaced, child) {
		d.giveUp(&Value{})
		return
	}
	path := d.path
	d.path = path[:len(path)-1]
	message := fmt.Sprintf("%s has no %s", d.noun(f), child.Label)
	d.path = path
	hint := "give it a {" + child.Key + "}"
	switch child.Type {
	case ChoiceField:
		hint += ": " + Or(child.Choices)
	case NumberField:
		hint += " " + child.span()
	case RecordField:
		hint = fmt.Sprintf("give it {%s}, with %s", child.Key, And(child.Keys()))
	}
	d.refuse(&Value{At: at}, Mistake{Code: "missing", Message: message, Hint: hint, Refs: Refs{{Field: child}}})
}

// isSentence tells "- She said: never" from a record with one key, even a
// misspelt one.
func isSentence(v *Value, f *Field) bool {
	if v.Text == "" || f.ShortField() == nil && f.LineParser == nil {
		return false
	}
	key := v.Pairs[0].Key
	_, misspelt := Nearest(key, f.Keys())
	return f.Lookup(key) == nil && (!misspelt || key != strings.ToLower(key))
}

// expand turns a record written as plain text into a Map, or refuses it.
func (d *decoder) expand(v *Value, f *Field) *Value {
	record := &Value{Kind: Map, At: v.At}
	short := f.ShortField()
	if v.Kind == Map && v.Pairs[0].Value.RawText != "" {
		d.refuse(v, cutText(sentenceCut(v)))
		return nil
	}
	switch {
	case v.Kind != List && f.LineParser != nil:
		text, ok := d.text(v, f)
		if !ok {
			return nil
		}
		if mistake := f.LineParser.ParseLine(text, record); mistake != nil {
			d.refuse(v, *mistake)
			return nil
		}
	case v.Kind != List && short != nil:
		record.Add(short.Key, v.Text)
	case short != nil && short.Type == TextField:
		d.refuse(v, notText(v, f.Label))
		return nil
	default:
		d.refuse(v, Mistake{
			Message: fmt.Sprintf("%s must be given as keys with values", d.noun(f)),
			Hint:    fmt.Sprintf(`write each as "key: value", with a space after the colon; the keys are %s`, And(f.Keys())),
		})
		return nil
	}
	return record
}

// sentenceCut widens a cut in the second half of a sentence to all of it.
func sentenceCut(v *Value) *Value {
	half := v.Pairs[0].Value
	return &Value{RawText: v.Pairs[0].Key + ": " + half.RawText, OnlyComment: true}
}
