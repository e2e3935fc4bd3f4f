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
	path := d.path
	d.path = path[:len(path)-1]
	message := fmt.Sprintf("%s has no %s", d.noun(f), child.Label)
	d.path = path
	hint := fmt.Sprintf(`give it a "%s"`, child.Key)
	switch child.Type {
	case ChoiceField:
		hint += ": " + Or(child.Choices)
	case NumberField:
		hint += " " + child.span()
	case RecordField:
		hint += " with " + And(child.Keys())
	}
	d.refuse(&Value{At: at}, Mistake{"missing", message, hint})
}

// isSentence tells "- She said: never" from a record with one key, even a
// misspelt one.
func isSentence(v *Value, f *Field) bool {
	if v.Text == "" || f.ShortField() == nil && f.Liner == nil {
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
	if v.Kind == Map && v.Pairs[0].Value.Whole != "" {
		d.refuse(v, cutText(sentenceCut(v)))
		return nil
	}
	switch {
	case v.Kind != List && f.Liner != nil:
		text, ok := d.text(v, f)
		if !ok {
			return nil
		}
		if mistake := f.Liner.FromLine(text, record); mistake != nil {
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
	return &Value{Whole: v.Pairs[0].Key + ": " + half.Whole, OnlyComment: true}
}

// matchKeys finds each pair's field. A misspelt key is reported but still read,
// so that its field is not also missing and its own mistakes show.
func (d *decoder) matchKeys(v *Value, f *Field) {
	var strangers []*Pair
	for i := range v.Pairs {
		pair := &v.Pairs[i]
		pair.field = nil
		field := f.Lookup(pair.Key)
		isSystem := field == nil && len(d.path) == 0 && Fold(pair.Key) == "system"
		first := slices.IndexFunc(v.Pairs[:i], func(p Pair) bool {
			return field != nil && p.field == field || isSystem && Fold(p.Key) == "system"
		})
		switch {
		case first >= 0:
			d.duplicate(pair, &v.Pairs[first])
		case field != nil:
			pair.field = field
		case !isSystem:
			strangers = append(strangers, pair)
		}
	}
	for _, pair := range strangers {
		d.unknown(v, f, pair)
	}
}

func (d *decoder) duplicate(pair, first *Pair) {
	where := first.At.Where
	if where == "" {
		where = fmt.Sprintf("line %d", first.At.Line)
	}
	hint := "keep one of them"
	switch {
	case pair.At.Where != "": // not YAML
	case first.field != nil && first.field.Key == "name" && len(d.path) == 0:
		hint += `; to start another character, put a line of "---" above it`
	case len(d.path) > 0 && d.path[len(d.path)-1].number > 0:
		hint += `; to start another entry, put "- " before it`
	}
	d.complain(pair.At, Mistake{"duplicate-key", fmt.Sprintf("%s is given twice: first at %s", Quote(pair.Key), where), hint})
	if first.field != nil {
		// Nobody knows which was meant, so the rules judge neither.
		d.path = append(d.path, step{field: first.field})
		d.giveUp(first.Value)
		d.path = d.path[:len(d.path)-1]
	}
}

func (d *decoder) unknown(v *Value, f *Field, pair *Pair) {
	hint := "the keys here are " + And(f.Keys())
	known := f.Keys()
	if len(d.path) == 0 {
		known = append(known, "system")
	}
	key, _, glued := strings.Cut(pair.Key, ":")
	near, ok := Nearest(key, known)
	switch owner := d.owner(f, pair.Key); {
	case ok && glued:
		hint = fmt.Sprintf(`put a space after the colon: "%s: …"`, near)
	case owner != "":
		hint = owner
	case ok:
		hint = fmt.Sprintf(`did you mean "%s"?`, near)
	case pair.Value.absent(true):
		hint = "if it is part of the text before it, put that text in quotes; " + hint
	}
	if field := f.Lookup(near); ok && !slices.ContainsFunc(v.Pairs, func(p Pair) bool { return p.field == field }) {
		if pair.field = field; glued {
			pair.Value = &Value{Broken: true}
		}
	}
	d.complain(pair.At, Mistake{"unknown-key", fmt.Sprintf("%s is not a key of %s", Quote(pair.Key), d.noun(f)), hint})
}

// owner says where a key belongs if it is only indented wrongly.
func (d *decoder) owner(f *Field, key string) string {
	var parents []string
	for _, child := range f.Fields {
		if child.Lookup(key) != nil || child.Item != nil && child.Item.Lookup(key) != nil {
			parents = append(parents, `"`+child.Key+`"`)
		}
	}
	if len(parents) > 0 {
		return "it belongs inside " + Or(parents) + ": indent it to line up with the keys there"
	}
	if len(d.path) > 0 && d.entry.System.Fields().Lookup(key) != nil && Fold(key) != "name" {
		return fmt.Sprintf("if it is the %s's own, start it at the left edge; the keys here are %s", d.entry.System.Noun, And(f.Keys()))
	}
	return ""
}
