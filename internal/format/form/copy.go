package form

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"eidolon/internal/format"
	"eidolon/internal/format/form/formkey"
	"eidolon/rules"
)

// A formCopy is the fields of one sheet of a form.
type formCopy struct {
	formkey.Key
	file   string
	number int
	key    *formField
	fields []*formField
	value  *rules.Value // once it is read
}

func (c *formCopy) filled() bool {
	return slices.ContainsFunc(c.fields, func(f *formField) bool { return f.value() != "" })
}

// onlyPage is the page that has all of a copy's fields, or 0 if no one page has.
// Each side of a whole sheet has fields of its own.
func (c *formCopy) onlyPage() (page int) {
	for _, f := range c.fields {
		if page > 0 && f.page > 0 && f.page != page {
			return 0
		}
		page = max(page, f.page)
	}
	return page
}

// A branch is the fields under one path.
type branch struct {
	path  string
	first *formField // the first that is filled in or, if none is, the first
	own   *formField // the one with this very path
	under map[string]*branch
}

func (b *branch) filled() bool { return b.first.value() != "" }

// add puts a field at the end of the steps.
func (b *branch) add(steps []string, f *formField) {
	if b.first == nil || !b.filled() && f.value() != "" {
		b.first = f
	}
	if len(steps) == 0 {
		b.own = f
		return
	}
	if b.under == nil {
		b.under = map[string]*branch{}
	}
	if b.under[steps[0]] == nil {
		b.under[steps[0]] = &branch{path: strings.TrimPrefix(b.path+"."+steps[0], ".")}
	}
	b.under[steps[0]].add(steps[1:], f)
}

// character builds the tree that the same character would give in YAML.
func (c *formCopy) character(r *format.Result) *rules.Value {
	root, hasErrors := new(branch), false
	for _, f := range c.fields {
		number, path := formkey.SplitName(f.name)
		if steps := strings.Split(path, "."); number == c.number && declares(c.System.Fields(), steps) {
			root.add(steps, f)
		} else if f.value() != "" {
			hasErrors = true
			r.Fail("unknown-key", c.place(f, "field "+rules.Quote(f.name), f.value()),
				"this field is not one of the form's own, so it would not be printed",
				"move what is typed here to one of the form's own fields")
		}
	}
	c.value = &rules.Value{Kind: rules.Map}
	if root.first != nil {
		c.value = c.read(root, c.System.Fields(), r)
	}
	c.value.Kind, c.value.HasErrors = rules.Map, hasErrors
	c.value.At = rules.Place{File: c.file, Line: c.key.page, Where: fmt.Sprintf("page %d", max(c.key.page, 1))}
	c.value.Add(formkey.Path, c.System.Name)
	return c.value
}

// declares reports whether the steps lead to a value, spelt as a form spells them.
func declares(f *rules.Field, steps []string) bool {
	for _, step := range steps {
		if n, _ := strconv.Atoi(step); f.Type == rules.ListField && n > 0 && strconv.Itoa(n) == step {
			f = f.Item
			continue
		}
		f = f.Lookup(step)
		if f == nil || f.Key != step {
			return false
		}
	}
	return true
}

// read gives a branch's value. An empty one still has its place, so that what
// is missing is reported at the field that lacks it.
func (c *formCopy) read(b *branch, declared *rules.Field, r *format.Result) *rules.Value {
	v := &rules.Value{At: c.placeOf(b)}
	switch {
	case !b.filled():
	case b.own != nil && b.own.value() != "":
		v.Text = b.own.value()
		if len(b.own.values) > 1 {
			v.Unreadable = true
			r.Fail("duplicate-key", v.At,
				fmt.Sprintf("this field has two values, %s and %s", rules.Quote(v.Text), rules.Quote(b.own.values[1])),
				"type the same wherever the form shows it")
		} else if declared.Type == rules.ListField {
			return listOfLines(v)
		}
	case declared.Type == rules.ListField:
		v.Kind = rules.List
		byNumber := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
		for _, number := range slices.SortedFunc(maps.Keys(b.under), byNumber) {
			if line := b.under[number]; line.filled() {
				v.Items = append(v.Items, c.read(line, declared.Item, r))
			}
		}
	default:
		v.Kind = rules.Map
		for _, child := range declared.Fields {
			if under := b.under[child.Key]; under != nil {
				value := c.read(under, child, r)
				value.Text = cmp.Or(value.Text, c.Implied[under.path])
				v.Pairs = append(v.Pairs, rules.Pair{Key: child.Key, At: value.At, Value: value})
			}
		}
		if declared.LineParser != nil {
			return spreadLine(b, declared, v)
		}
	}
	return v
}

// listOfLines reads one field that holds a whole list, with an entry to a line.
func listOfLines(field *rules.Value) *rules.Value {
	list := &rules.Value{Kind: rules.List, At: field.At}
	for _, line := range strings.FieldsFunc(field.Text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		list.Items = append(list.Items, &rules.Value{Text: line, At: field.At})
	}
	return list
}

// spreadLine reads a whole entry typed in its main field, as a roster would, if
// the other required fields are empty.
func spreadLine(b *branch, declared *rules.Field, record *rules.Value) *rules.Value {
	typed := func(key string) bool { return b.under[key] != nil && b.under[key].filled() }
	main := declared.MainField()
	isTypedApart := func(f *rules.Field) bool { return f.Required && f != main && typed(f.Key) }
	if !typed(main.Key) || slices.ContainsFunc(declared.Fields, isTypedApart) {
		return record
	}
	own := record.Pairs[slices.IndexFunc(record.Pairs, func(p rules.Pair) bool { return p.Key == main.Key })].Value
	line := &rules.Value{Kind: rules.Map, At: own.At}
	mistake := declared.LineParser.ParseLine(rules.Clean(own.Text), line)
	switch {
	case own.Unreadable || mistake != nil && mistake.Code == "missing":
		return record
	case mistake != nil:
		return own // for the decoder to refuse
	}
	// What the line says replaces what the row implies.
	rest := slices.DeleteFunc(record.Pairs, func(p rules.Pair) bool {
		return p.Key == main.Key || !typed(p.Key) && line.Get(p.Key) != nil
	})
	record.Pairs = rules.MergePairs(rest, rules.MergePairs(line.Pairs, nil))
	return record
}

func (c *formCopy) placeOf(b *branch) rules.Place {
	switch {
	case b.path == "":
		return rules.Place{}
	case b.own == nil:
		return c.place(b.first, fmt.Sprintf("fields %s %q", formkey.FieldName(c.number, b.path), c.Label(b.path)), "")
	}
	return c.place(b.own, fmt.Sprintf("field %s %q", b.own.name, c.Label(b.path)), b.own.value())
}

// place has the page for its line and the tab order for its column.
func (c *formCopy) place(f *formField, where, quote string) rules.Place {
	if f.page > 0 {
		where = fmt.Sprintf("page %d, %s", f.page, where)
	}
	return rules.Place{File: c.file, Line: f.page, Column: f.order, Where: where, Quote: quote}
}
