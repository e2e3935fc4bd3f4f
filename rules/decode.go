package rules

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"
)

// A Decoded is one character as far as it was understood, with its problems.
type Decoded struct {
	System     *System
	Character  Character
	Problems   Problems
	HouseRules bool  // a limit was waived
	At         Place // where the character starts
	SeatAt     Place

	misread map[string]string // what was typed, by path
}

// Decode reads one character and checks it. The first system is the default.
// It does not change v.
func Decode(v *Value, systems []*System, options Options) *Decoded {
	e := &Decoded{At: v.At}
	d := &decoder{Options: options, root: v, decoded: e, path: make([]step, 0, 4)}
	known := d.chooseSystem(systems)
	e.Character = e.System.New()
	d.value(v, e.System.Fields(), reflect.ValueOf(e.Character).Elem())
	switch {
	case !known:
		e.Problems = e.Problems[:1] // the rest may be right in the game that was meant
	case !d.stopped():
		e.Character.Check(Checker{d: d})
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
	root    *Value
	decoded *Decoded
	path    []step  // to the value being decoded
	visits  []visit // every value met so far, each before those inside it
	// misplaced are the fields whose keys were reported in the wrong record, and so are not also missing.
	misplaced []*Field
}

// A step is a field, and its number from 1 if it is a list's entry.
type step struct {
	field  *Field
	number int
}

func (s step) String() string {
	if s.number > 0 {
		return strconv.Itoa(s.number)
	}
	return s.field.Key
}

func (d *decoder) stopped() bool { return d.StopAtError && d.decoded.Problems.Failed() }

func (d *decoder) push(s step) { d.path = append(d.path, s) }
func (d *decoder) pop()        { d.path = d.path[:len(d.path)-1] }

// inEntry reports whether the current value is an entry of a list.
func (d *decoder) inEntry() bool { return len(d.path) > 0 && d.path[len(d.path)-1].number > 0 }

func (d *decoder) pathString() string {
	parts := make([]string, len(d.path))
	for i, s := range d.path {
		parts[i] = s.String()
	}
	return strings.Join(parts, ".")
}

// A visit is where a value was typed, kept for the checks that point at it.
type visit struct {
	step
	depth int // the length of its path
	at    *Place
}

// visit notes the place of the value at the current path.
func (d *decoder) visit(at *Place) {
	d.visits = append(d.visits, visit{d.path[len(d.path)-1], len(d.path), at})
}

// place finds where the value at path was typed, or else what holds it.
func (d *decoder) place(path string) Place {
	at, depth := &d.root.At, 1
	key, rest, _ := strings.Cut(path, ".")
	for _, v := range d.visits {
		if v.depth < depth || key == "" {
			break
		}
		if v.depth == depth && v.String() == key {
			at, depth = v.at, depth+1
			key, rest, _ = strings.Cut(rest, ".")
		}
	}
	return *at
}

// report adds a problem at the current path.
func (d *decoder) report(problem Problem) {
	problem.Path = d.pathString()
	d.decoded.Problems = append(d.decoded.Problems, problem)
}

// refuse reports a value that cannot be understood.
func (d *decoder) refuse(v *Value, m Mistake) {
	d.report(m.At(v.At))
	d.markMisread(v.Text)
}

// markMisread keeps the game's checks away from the current value.
func (d *decoder) markMisread(typed string) {
	if d.decoded.misread == nil {
		d.decoded.misread = map[string]string{}
	}
	d.decoded.misread[d.pathString()] = typed
}

// resolve lets v's format say what it means as a value for f.
func (d *decoder) resolve(v *Value, f *Field) *Value {
	if v.Syntax == nil || v.Unreadable {
		return v
	}
	v, problem := v.Syntax.Resolve(v, f)
	if problem != nil {
		d.report(*problem)
	}
	return v
}

// empty reports whether nothing was given.
func (v *Value) empty() bool {
	return v.Kind == Scalar && !v.Unreadable && !strings.ContainsFunc(v.Text, unicode.IsLetter) && Clean(v.Text) == ""
}

// value decodes v, which is resolved, into the Go value that f declares.
func (d *decoder) value(v *Value, f *Field, into reflect.Value) {
	switch {
	case d.stopped():
	case v.Unreadable:
		d.markMisread(v.Text)
	case f.Type == ListField:
		d.list(v, f, into)
	case f.Type == RecordField:
		d.record(v, f, into)
	default:
		d.scalar(v, f, into)
	}
}

func (d *decoder) list(v *Value, f *Field, into reflect.Value) {
	items := d.entries(v, f.Item)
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
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		d.push(step{f.Item, i + 1})
		d.visit(&item.At)
		d.value(item, f.Item, into.Index(i))
		d.pop()
	}
}

// entries are v's parts, resolved, when it is read as a list. One thing by itself
// is a list of one, empty entries do not count, and a Splitter's may share a line.
func (d *decoder) entries(v *Value, item *Field) []*Value {
	typed := v.Items
	if v.Kind != List {
		typed = []*Value{v}
	}
	entries := make([]*Value, 0, len(typed))
	for _, entry := range typed {
		d.push(step{item, len(entries) + 1})
		entry = d.resolve(entry, item)
		d.pop()
		switch {
		case entry.empty():
		case item.Splitter != nil && entry.Kind == Scalar && !entry.Unreadable && len(entry.Text) <= MaxLetters:
			for _, line := range item.Splitter.Split(entry.Text) {
				if part := (&Value{Text: line, At: entry.At}); !part.empty() {
					entries = append(entries, part)
				}
			}
		default:
			entries = append(entries, entry)
		}
	}
	return entries
}
