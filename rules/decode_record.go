package rules

import (
	"fmt"
	"reflect"
	"slices"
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
	switch {
	case len(d.path) == 0:
		return "this " + d.decoded.System.Noun
	case d.inEntry():
		return "this " + f.Label
	}
	return f.Label
}

func (d *decoder) record(v *Value, f *Field, into reflect.Value) {
	v = d.asMap(v, f)
	if v == nil {
		return
	}
	into = deref(into)
	pairs := d.matchKeys(v, f)
	addSuggested(pairs, f)
	for i, pair := range pairs {
		child, at := f.Fields[i], &v.At
		if pair != nil {
			at = &pair.At
		}
		given := pair != nil && d.member(pair, child, into.FieldByIndex(child.index))
		if !given && child.Required {
			d.missing(*at, f, child)
		}
	}
	d.warnOfFigures(v, f, into)
}

// member decodes one pair of a record, and reports whether it has a value.
func (d *decoder) member(pair *Pair, f *Field, into reflect.Value) bool {
	d.push(step{field: f})
	defer d.pop()
	if pair.Value.Kind == Scalar && pair.Value.Text != "" {
		d.visit(&pair.Value.At)
	} else {
		d.visit(&pair.At) // a list or record is shown by its key
	}
	v := d.resolve(pair.Value, f)
	if v.empty() {
		return false
	}
	d.value(v, f, into)
	return true
}

func (d *decoder) missing(at Place, f, child *Field) {
	message := fmt.Sprintf("%s has no %s", d.noun(f), child.Label)
	d.push(step{field: child})
	defer d.pop()
	if slices.Contains(d.misplaced, child) {
		d.markMisread("")
		return
	}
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

// asMap turns a record written as plain text into a Map. It returns nil if it refuses v.
func (d *decoder) asMap(v *Value, f *Field) *Value {
	if v.Kind == Map {
		return v
	}
	record, short := &Value{Kind: Map, At: v.At}, f.ShortField()
	switch {
	case v.Kind == Scalar && f.LineParser != nil:
		text, ok := d.text(v, f)
		if !ok {
			return nil
		}
		if mistake := f.LineParser.ParseLine(text, record); mistake != nil {
			d.refuse(v, *mistake)
			return nil
		}
	case v.Kind == Scalar && short != nil:
		if short.Suggestions != nil && short.suggestion(v.Text) == nil {
			d.refuse(v, notSuggested(v.Text, f))
			return nil
		}
		record.AddText(short.Key, v.Text)
	default:
		d.refuse(v, Mistake{
			Message: fmt.Sprintf("%s must be given as keys with values", d.noun(f)),
			Hint:    "the keys are " + And(f.Keys()),
		})
		return nil
	}
	return record
}
