package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// A draft is what a form holds: the long form with every value as the text that
// was typed, right or wrong, and with entries that are still empty.
type draft = map[string]any

// A parsedDraft is a draft in the long form, as its downloaded YAML has it.
type parsedDraft struct {
	long rules.Record
	// formPaths has the form's path for each path in the long form. They differ
	// after an empty entry, which the long form leaves out. It is nil until formPath needs it.
	formPaths map[string]string
	// filler, if not empty, stands in for the required texts that are, so that no entry is left out.
	filler string
}

func parseDraft(d draft, filler string) (*parsedDraft, error) {
	system, _ := d["system"].(string)
	game, mistake := games.Named(system)
	if mistake != nil {
		return nil, errors.New(mistake.Message)
	}
	p := &parsedDraft{filler: filler}
	record, _, err := p.record(game.Fields(), d, "", "")
	p.long = append(rules.Record{{Key: "system", Value: game.Name}}, record...)
	return p, err
}

// formPath is the form's path for one in the long form, or empty if the form has none.
func (d *checkedDraft) formPath(path string) string {
	if d.formPaths == nil { // most of a large cast have no problem to place
		d.formPaths = map[string]string{}
		game, _ := games.Named(d.long.Get("system").(string))
		_, _, _ = d.record(game.Fields(), d.typed, "", "") // it has been parsed before
	}
	return d.formPaths[path]
}

// record is a record's long form, and whether anything in it is filled in. A
// required key is there even if it is empty, to be reported and later filled.
func (p *parsedDraft) record(f *rules.Field, typed draft, prefix, formPrefix string) (rules.Record, bool, error) {
	for key := range typed {
		isKey := func(child *rules.Field) bool { return child.Key == key }
		if !slices.ContainsFunc(f.Fields, isKey) && prefix+key != "system" {
			return nil, false, fmt.Errorf("the form has no field %s", rules.Quote(formPrefix+key))
		}
	}
	record, filled := make(rules.Record, 0, len(typed)), false
	for _, child := range f.Fields {
		if typed[child.Key] == nil && !child.Required && p.formPaths == nil && p.filler == "" {
			continue
		}
		value, given, err := p.value(child, typed[child.Key], prefix+child.Key, formPrefix+child.Key)
		if err != nil {
			return nil, false, err
		}
		filled = filled || given
		if given || child.Required {
			record = append(record, rules.Member{Key: child.Key, Value: value, Field: child})
		}
	}
	return record, filled, nil
}

func (p *parsedDraft) value(f *rules.Field, typed any, path, formPath string) (value any, filled bool, err error) {
	if p.formPaths != nil {
		p.formPaths[path] = formPath
	}
	text, isText := typed.(string)
	entries, isList := typed.([]any)
	members, isRecord := typed.(draft)
	switch {
	case f.Type == rules.RecordField && (isRecord || typed == nil):
		return p.record(f, members, path+".", formPath+".")
	case f.Type == rules.ListField && (isList || typed == nil):
		return p.list(f, entries, path, formPath)
	case f.Type == rules.RecordField || f.Type == rules.ListField || !isText && typed != nil:
		return nil, false, fmt.Errorf("the form cannot hold this as %s", rules.Quote(formPath))
	}
	if f.Picture {
		text = strings.TrimSpace(text)
		return text, text != "", nil
	}
	text = rules.Clean(text)
	if f.Required && f.Type == rules.TextField {
		text = cmp.Or(text, p.filler)
	}
	if f.Type == rules.NumberField {
		if n, err := strconv.Atoi(text); err == nil {
			return n, true, nil
		}
	}
	if f.Type == rules.SwitchField && text == switchedOn {
		return true, true, nil
	}
	return text, text != "", nil
}

// switchedOn is what a ticked box holds.
const switchedOn = "true"

func (p *parsedDraft) list(f *rules.Field, typed []any, path, formPath string) ([]any, bool, error) {
	var entries []any
	if len(typed) > rules.MaxEntries {
		return nil, false, fmt.Errorf("%s has %d entries, but the most is %d", f.Label, len(typed), rules.MaxEntries)
	}
	for i, item := range typed {
		entry, given, err := p.value(f.Item, item, rules.Path(path, len(entries)), rules.Path(formPath, i))
		if err != nil {
			return nil, false, err
		}
		if given {
			entries = append(entries, entry)
		}
	}
	return entries, len(entries) > 0, nil
}

// valueOf is a long form as a reader would give it.
func valueOf(long any, at rules.Place) *rules.Value {
	v := &rules.Value{At: at}
	switch long := long.(type) {
	case rules.Record:
		v.Kind, v.Pairs = rules.Map, make([]rules.Pair, 0, len(long))
		for _, m := range long {
			v.Pairs = append(v.Pairs, rules.Pair{Key: m.Key, At: at, Value: valueOf(m.Value, at)})
		}
	case []any:
		v.Kind = rules.List
		for _, entry := range long {
			v.Items = append(v.Items, valueOf(entry, at))
		}
	case string:
		v.Text = long
	default:
		v.Text = fmt.Sprint(long)
	}
	return v
}

// draftOf is a character from a file, as the form holds it.
func draftOf(e *rules.Decoded) draft { return drafted(e.System.Fields(), e.Expanded()).(draft) }

func drafted(f *rules.Field, long any) any {
	switch long := long.(type) {
	case rules.Record:
		members := draft{}
		for _, m := range long {
			members[m.Key] = drafted(m.Field, m.Value)
		}
		return members
	case []any:
		entries := make([]any, len(long))
		for i, entry := range long {
			entries[i] = drafted(f.Item, entry)
		}
		return entries
	}
	if f == nil || f.Type != rules.RecordField {
		return fmt.Sprint(long)
	}
	// A line that was not understood goes whole into its record's first field.
	return draft{f.Fields[0].Key: drafted(f.Fields[0], long)}
}
