package rules

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
)

// A Record is a character, or a part of one, with nothing on one line: keys in their
// declared order, each with a string, int, bool, []any or Record.
type Record []Member

// A Member is one key of a Record.
type Member struct {
	Key   string
	Value any
	Field *Field // nil for keys that are not declared, such as "system"
}

// MarshalJSON writes an object with the keys in order.
func (r Record) MarshalJSON() ([]byte, error) {
	var b bytes.Buffer
	out := json.NewEncoder(&b)
	out.SetEscapeHTML(false)
	b.WriteByte('{')
	for i, m := range r {
		if i > 0 {
			b.WriteByte(',')
		}
		b.WriteString(strconv.Quote(m.Key) + ":")
		if err := out.Encode(m.Value); err != nil {
			return nil, err
		}
	}
	b.WriteByte('}')
	return b.Bytes(), nil
}

// Expanded is the character as it was given, as a Record. What was left out
// stays out, and what was not understood appears as it was typed.
func (e *Decoded) Expanded() Record { return e.expand(e.Character) }

// Pinned is the entry as it should be saved: a copy with a Pinner's defaults spelt out. It is e itself for
// any other character, and for one that was not all understood, whose defaults may be wrong.
func (e *Decoded) Pinned() *Decoded {
	p, ok := e.Character.(Pinner)
	if !ok || len(e.misread) > 0 {
		return e
	}
	pinned := *e
	pinned.Character = p.Pinned()
	return &pinned
}

// Report is the character as other programs are given it: with defaults spelt out,
// every list present, and the derived values. A picture that will print is just true.
func (e *Decoded) Report() Record {
	r := e.expand(e.Character.Normal()).WithoutPictureNames()
	for i, m := range r {
		if m.isPicture() {
			r[i].Value = true
		}
	}
	for _, f := range e.System.Fields().Fields {
		if f.Type == ListField && r.Get(f.Key) == nil {
			r = append(r, Member{f.Key, []any{}, f})
		}
	}
	return append(r, Member{Key: "derived", Value: e.Character.Derived()})
}

// Get returns a key's value, or nil.
func (r Record) Get(key string) any {
	for _, m := range r {
		if m.Key == key {
			return m.Value
		}
	}
	return nil
}

func (e *Decoded) expand(c Character) Record {
	fields := e.expandRecord(e.System.Fields(), reflect.ValueOf(c).Elem(), "")
	return append(Record{{Key: "system", Value: e.System.Name}}, fields...)
}

func (e *Decoded) expandRecord(f *Field, v reflect.Value, prefix string) Record {
	r := Record{}
	for _, child := range f.Fields {
		if value := e.expandValue(child, v.FieldByIndex(child.index), prefix+child.Key); value != nil {
			r = append(r, Member{child.Key, value, child})
		}
	}
	return r
}

// expandValue is nil for a value that was not given.
func (e *Decoded) expandValue(f *Field, v reflect.Value, path string) any {
	if typed, misread := e.misread[path]; misread && v.IsZero() {
		return asTyped(f, typed)
	}
	if v.IsZero() && !f.Required && (v.Kind() != reflect.Struct || !e.misreadWithin(path)) {
		return nil
	}
	v = reflect.Indirect(v)
	switch f.Type {
	case NumberField:
		return int(v.Int())
	case SwitchField:
		return v.Bool()
	case RecordField:
		return e.expandRecord(f, v, path+".")
	case ListField:
		items := make([]any, 0, v.Len())
		for i := range v.Len() {
			if item := e.expandValue(f.Item, v.Index(i), Path(path, i)); item != nil {
				items = append(items, item)
			}
		}
		return items
	}
	return v.String()
}

// misreadWithin reports whether a record is empty only because its values were not understood.
func (e *Decoded) misreadWithin(path string) bool {
	for misread := range e.misread {
		if strings.HasPrefix(misread, path+".") {
			return true
		}
	}
	return false
}

func asTyped(f *Field, typed string) any {
	if n, err := strconv.Atoi(typed); err == nil && f.Type == NumberField {
		return n
	}
	switch {
	case strings.TrimSpace(typed) == "":
		return nil
	case f.Type == ListField:
		return []any{typed}
	}
	return typed
}

// Shortened is a record's short field if it has nothing else, as a power may
// be its name alone.
func Shortened(value any, f *Field) any {
	r, _ := value.(Record)
	if len(r) == 1 && f != nil && f.LineParser == nil && r[0].Field != nil && r[0].Field.Short && r[0].Value != "" {
		return r[0].Value
	}
	return value
}
