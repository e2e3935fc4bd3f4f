package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A Column is a heading, and a cell for each character.
type Column struct {
	Heading string
	Field   *rules.Field
	Cells   []string
}

// A columnList is columns from left to right. Games share those with one heading.
type columnList struct {
	columns []*Column
	top     *rules.Field // of the game being added
}

// leading are the columns that an organiser looks for first.
var leading = []string{"Slot", "Table", "Seat", "Name", "Player"}

// Columns has a column for each field of the characters' games, with room for twice
// as many entries as their longest lists have.
func Columns(entries []*rules.Decoded) []*Column {
	var l columnList
	var systems []*rules.System
	system := &rules.Field{Type: rules.ChoiceField, Help: "The game that this character is for."}
	names := make([]any, len(entries))
	for i, e := range entries {
		names[i] = e.System.Name
		if !slices.Contains(systems, e.System) {
			systems = append(systems, e.System)
		}
		if !slices.Contains(system.Choices, e.System.Name) { // an open seat's system has its game's name
			system.Choices = append(system.Choices, e.System.Name)
		}
	}
	l.addColumn("System", system, names)
	for _, s := range systems {
		records := make([]any, len(entries))
		for i, e := range entries {
			if e.System == s {
				records[i] = e.Expanded()
			}
		}
		l.top = s.Fields()
		for _, f := range l.top.Fields {
			l.add("", f, members(records, f))
		}
	}
	rank := func(c *Column) uint { return uint(slices.Index(leading, c.Heading)) } // -1 comes last
	slices.SortStableFunc(l.columns, func(a, b *Column) int { return cmp.Compare(rank(a), rank(b)) })
	return l.columns
}

// mapValues maps every character's value, where it is a T, to another.
func mapValues[T any](values []any, to func(T) any) []any {
	out := make([]any, len(values))
	for i, value := range values {
		if v, ok := value.(T); ok {
			out[i] = to(v)
		}
	}
	return out
}

func members(records []any, f *rules.Field) []any {
	return mapValues(records, func(r rules.Record) any { return r.Get(f.Key) })
}

// add adds a field's columns, with each character's value or nil.
func (l *columnList) add(prefix string, f *rules.Field, values []any) {
	switch f.Type {
	case rules.ListField:
		l.addList(prefix, f, values)
	case rules.RecordField:
		l.addRecord(prefix+f.Label, f, values)
	default:
		l.addColumn(prefix+f.Label, f, values)
	}
}

func (l *columnList) addColumn(heading string, f *rules.Field, values []any) {
	i := slices.IndexFunc(l.columns, func(c *Column) bool { return c.Heading == heading })
	if i < 0 {
		i, l.columns = len(l.columns), append(l.columns, &Column{heading, f, make([]string, len(values))})
	}
	for row, value := range values {
		switch value {
		case nil:
		case true:
			l.columns[i].Cells[row] = "yes"
		default:
			l.columns[i].Cells[row] = fmt.Sprint(value)
		}
	}
}

func (l *columnList) addList(prefix string, f *rules.Field, lists []any) {
	longest, fitsLines := 0, f.Item.Type == rules.TextField || len(f.Item.Fields) == 1 && f.Item.LineParser == nil
	separators := "\n;" // at which entriesOf may split a cell
	if prefix != "" {
		separators += ","
	}
	lines := mapValues(lists, func(items []any) any {
		longest = max(longest, len(items))
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = fmt.Sprint(rules.Shortened(item, f.Item))
			fitsLines = fitsLines && !strings.ContainsAny(texts[i], separators)
		}
		return strings.Join(texts, "\n")
	})
	if fitsLines {
		l.addColumn(prefix+f.Label, f, lines)
		return
	}
	for i := range max(2*longest, 2) {
		heading := fmt.Sprintf("%s%s %d", prefix, f.Item.Label, i+1)
		items := mapValues(lists, func(items []any) any {
			if i >= len(items) {
				return nil
			}
			return items[i]
		})
		if f.Item.Type == rules.RecordField {
			l.addRecord(heading, f.Item, items)
		} else {
			l.addColumn(heading, f.Item, items)
		}
	}
}

func (l *columnList) addRecord(heading string, f *rules.Field, records []any) {
	needsColumn := func(child *rules.Field) bool { return child.Type != rules.NumberField || child.Required }
	if !slices.ContainsFunc(f.Fields, needsColumn) {
		l.addColumn(heading, f, mapValues(records, namedNumbers))
		return
	}
	main := f.MainField()
	for _, child := range f.Fields {
		switch values := members(records, child); {
		case child == main && readsAlone(f, main, values):
			l.addColumn(heading, child, values)
		case slices.Contains(l.top.Fields, f) && l.isUnique(child):
			l.add("", child, values)
		default:
			l.add(heading+" ", child, values)
		}
	}
}

// namedNumbers is "sight 1, hear 2".
func namedNumbers(record rules.Record) any {
	parts := make([]string, len(record))
	for i, m := range record {
		parts[i] = fmt.Sprint(m.Key, " ", m.Value)
	}
	return strings.Join(parts, ", ")
}

// readsAlone reports whether the main field's values, under the record's own
// heading, would be taken as they are and not as the record on one line.
func readsAlone(f, main *rules.Field, values []any) bool {
	alsoRequired := func(child *rules.Field) bool { return child.Required && child != main }
	if f.LineParser == nil || slices.ContainsFunc(f.Fields, alsoRequired) {
		return true
	}
	return !slices.ContainsFunc(values, func(value any) bool {
		line := &rules.Value{Kind: rules.Map}
		text := fmt.Sprint(value)
		return value != nil &&
			(f.LineParser.ParseLine(text, line) != nil || line.Get(main.Key) == nil || line.Get(main.Key).Text != text)
	})
}

// isUnique reports whether a part's heading needs no record's name before it,
// as "Door" needs no "Haunt".
func (l *columnList) isUnique(part *rules.Field) bool {
	return l.top.Lookup(part.Label) == nil && !slices.ContainsFunc(l.top.Fields, func(f *rules.Field) bool {
		other := f.Lookup(part.Label)
		return other != nil && other != part
	})
}
