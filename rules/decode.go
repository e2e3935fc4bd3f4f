package rules

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// An Entry is one character as far as it was understood, with its problems.
type Entry struct {
	System     *System
	Character  Character
	Problems   Problems
	HouseRules bool  // a limit was waived
	At         Place // where the character starts
	SeatAt     Place

	misread map[string]string // what was typed, by path
}

// Decode reads one character and checks it. The first system is the default.
func Decode(v *Value, systems []*System, options Options) *Entry {
	e := &Entry{At: v.At}
	d := &decoder{Options: options, root: v, entry: e, path: make([]step, 0, 4)}
	known := d.chooseSystem(systems)
	e.Character = e.System.New()
	d.value(v, e.System.Fields(), reflect.ValueOf(e.Character).Elem())
	if known {
		e.Character.Check(Checker{d: d})
	} else {
		e.Problems = e.Problems[:1] // the rest may be right in the game that was meant
	}
	if e.Character.Base().Seat != "" {
		e.SeatAt = d.place("seat")
	}
	for i := range e.Problems {
		e.Problems[i].Character = e.Character.Base().Name
	}
	e.Problems.Sort()
	return e
}

// A decoder fills one character.
type decoder struct {
	Options
	root  *Value
	entry *Entry
	path  []step // to the value being decoded
	// misplaced are the fields whose keys were reported as wrongly indented, and so are not also missing.
	misplaced []*Field
}

// A step is a field, and its number from 1 if it is a list's entry.
type step struct {
	field  *Field
	number int
}

func (d *decoder) pathString() string {
	parts := make([]string, len(d.path))
	for i, s := range d.path {
		if parts[i] = s.field.Key; s.number > 0 {
			parts[i] = strconv.Itoa(s.number)
		}
	}
	return strings.Join(parts, ".")
}

// complain reports a mistake at the current path.
func (d *decoder) complain(at Place, m Mistake) {
	problem := m.At(at)
	problem.Path = d.pathString()
	d.entry.Problems = append(d.entry.Problems, problem)
}

// refuse reports a value that cannot be understood.
func (d *decoder) refuse(v *Value, m Mistake) {
	d.complain(v.At, m)
	d.giveUp(v)
}

// giveUp keeps the game's checks away from the current value.
func (d *decoder) giveUp(v *Value) {
	if d.entry.misread == nil {
		d.entry.misread = map[string]string{}
	}
	d.entry.misread[d.pathString()] = cmp.Or(v.RawText, v.Text)
}

// absent reports whether nothing was given. A required field takes the word
// "null" as typed.
func (v *Value) absent(required bool) bool {
	if v.Kind != Scalar || v.Unreadable || v.RawText != "" {
		return false
	}
	return v.Null && !required || !strings.ContainsFunc(v.Text, unicode.IsLetter) && Clean(v.Text) == ""
}

// value decodes v into the Go value that f declares.
func (d *decoder) value(v *Value, f *Field, into reflect.Value) {
	switch {
	case v.Unreadable:
		d.giveUp(v)
	case v.RawText != "" && (!v.OnlyComment || v.Text == "" || f.Type != NumberField && f.Type != ChoiceField && f.Type != SwitchField):
		d.refuse(v, cutText(v))
	case f.Type == ListField:
		d.list(v, f, into)
	case f.Type == RecordField:
		d.record(v, f, into)
	default:
		d.scalar(v, f, into)
	}
}

func cutText(v *Value) Mistake {
	cause := fmt.Sprintf("YAML gives a leading %c a meaning of its own, and would drop it with its word", v.RawText[0])
	hint := "put the text in quotes: " + YAMLQuote(v.RawText)
	if v.OnlyComment {
		cause = "YAML takes the # for the start of a comment, and would drop the rest"
		hint += "; for a comment, put a space after the #"
	}
	return Mistake{
		Code:    "cut-text",
		Message: fmt.Sprintf("%s would not print whole: %s", Quote(v.RawText), cause),
		Hint:    hint,
	}
}

// YAMLQuote is text as YAML needs it to be taken literally.
func YAMLQuote(text string) string {
	if strings.ContainsAny(text, `"\`) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return `"` + text + `"`
}

// entries are a value's parts when it is read as a list. One thing by itself is
// a list of one, and empty entries do not count.
func (v *Value) entries() []*Value {
	if v.Kind != List {
		return []*Value{v}
	}
	empty := func(item *Value) bool { return item.absent(false) }
	if slices.ContainsFunc(v.Items, empty) {
		return slices.DeleteFunc(slices.Clone(v.Items), empty)
	}
	return v.Items
}

func (d *decoder) list(v *Value, f *Field, into reflect.Value) {
	if v.Undashed {
		d.refuse(v, Mistake{
			Code:    "syntax",
			Message: fmt.Sprintf(`%s is a list, but its entries do not start with "- "`, f.Label),
			Hint:    `put a dash and a space before each entry`,
		})
		return
	}
	if f.Item.Splitter != nil {
		v.part(f.Item)
	} else if f.Item.LineParser != nil && v.namesEntries(f.Item) {
		v.Kind, v.Items, v.Pairs = List, v.lines(), nil
	}
	items := v.entries()
	if len(items) > MaxEntries {
		d.refuse(v, Mistake{
			Code:    "too-large",
			Message: fmt.Sprintf("%s has %d entries, but the most is %d", f.Label, len(items), MaxEntries),
			Hint:    "shorten the list",
		})
		return
	}
	if len(items) == 0 {
		return
	}
	if pairs := dashedKeys(items, f.Item); len(pairs) > 1 && f.Item.Lookup(pairs[0].Key) != f.Item.Lookup(pairs[1].Key) {
		d.refuse(items[1], Mistake{
			Message: fmt.Sprintf(`each "- " starts another %s, but %s belongs to the one above`, f.Item.Label, Quote(pairs[1].Key)),
			Hint:    fmt.Sprintf(`keep the "- " only before the first key of each %s, and put two spaces in place of the others`, f.Item.Label),
		})
		d.giveUp(v)
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		d.path = append(d.path, step{f.Item, i + 1})
		d.value(item, f.Item, into.Index(i))
		d.path = d.path[:len(d.path)-1]
	}
}

// dashedKeys finds a record's keys typed as a list, with "- " before each.
func dashedKeys(items []*Value, record *Field) (pairs []Pair) {
	for _, item := range items {
		if len(item.Pairs) != 1 || record.Lookup(item.Pairs[0].Key) == nil {
			return nil
		}
		pairs = append(pairs, item.Pairs[0])
	}
	return pairs
}
