package editor

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"eidolon/internal/format"
	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// A draft is what a form holds: the long form with every value as the text that
// was typed, right or wrong, and with entries that are still empty.
type draft = map[string]any

// A checkedDraft is a draft written as YAML, and checked from that YAML. So the
// preview and the PDF are what "render" makes of the file that is downloaded.
type checkedDraft struct {
	*pipeline.Character
	yaml []byte
	// inForm has the form's path for each path in the YAML. They differ after an
	// empty entry, which the YAML leaves out.
	inForm map[string]string
}

var errTooMuchText = errors.New("this character has far more text than a sheet can take; shorten it")

// checkBody checks the draft that is a request's body.
func (c call) checkBody(ctx context.Context) (*checkedDraft, error) {
	if len(c.Body) > format.MaxYAML {
		return nil, errTooMuchText
	}
	var d draft
	if json.Unmarshal(c.Body, &d) != nil {
		return nil, errors.New("this is not a character from the form")
	}
	return checkDraft(ctx, d, c.checks())
}

func checkDraft(ctx context.Context, d draft, checks pipeline.CheckOptions) (*checkedDraft, error) {
	system, _ := d["system"].(string)
	game, mistake := games.Named(system)
	if mistake != nil {
		return nil, errors.New(mistake.Message)
	}
	p := &checkedDraft{inForm: map[string]string{}}
	record, _, err := p.record(game.Fields(), d, "", "")
	if err != nil {
		return nil, err
	}
	p.yaml = yaml.Write(append(rules.Record{{Key: "system", Value: game.Name}}, record...))
	cast, err := pipeline.Check(ctx, []pipeline.Input{pipeline.Bytes("character.yaml", p.yaml)}, checks)
	if err != nil {
		return nil, err
	}
	if len(cast.Characters) == 0 {
		return nil, errTooMuchText
	}
	p.Character = cast.Characters[0]
	return p, nil
}

// record is a record's long form, and whether anything in it is filled in. A
// required key is there even if it is empty, to be reported and later filled.
func (p *checkedDraft) record(f *rules.Field, typed draft, prefix, formPrefix string) (record rules.Record, filled bool, err error) {
	for key := range typed {
		if !slices.Contains(f.Keys(), key) && prefix+key != "system" {
			return nil, false, fmt.Errorf("the form has no field %s", rules.Quote(formPrefix+key))
		}
	}
	for _, child := range f.Fields {
		value, given, err := p.value(child, typed[child.Key], prefix+child.Key, formPrefix+child.Key)
		if err != nil {
			return nil, false, err
		}
		if filled = filled || given; given || child.Required {
			record = append(record, rules.Member{Key: child.Key, Value: value, Field: child})
		}
	}
	return record, filled, nil
}

func (p *checkedDraft) value(f *rules.Field, typed any, path, formPath string) (value any, filled bool, err error) {
	p.inForm[path] = formPath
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
	text = rules.Clean(text)
	if n, err := strconv.Atoi(text); err == nil && f.Type == rules.NumberField {
		return n, true, nil
	}
	if f.Type == rules.SwitchField && text == switchedOn {
		return true, true, nil
	}
	return text, text != "", nil
}

// switchedOn is what a ticked box holds.
const switchedOn = "true"

func (p *checkedDraft) list(f *rules.Field, typed []any, path, formPath string) (entries []any, filled bool, err error) {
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

// draftOf is a character from a file, as the form holds it.
func draftOf(e *rules.Entry) draft { return drafted(e.System.Fields(), e.Expanded()).(draft) }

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
