package pipeline

import (
	"fmt"
	"slices"

	"eidolon/rules"
)

// A Selection says which seats to reprint. A seat must match one value of each
// list that has any. A name is a character's or, if no character has it, a player's.
type Selection struct{ Slots, Tables, Seats, Names []string }

// A filter is one list of a Selection.
type filter struct {
	key    string // of the field that it looks at
	phrase string // for "nobody …"
	typed  []string
}

func (f filter) fold(text string) string {
	if f.key == "name" {
		return rules.Fold(rules.Clean(text))
	}
	return string(newLabel(f.key, rules.Clean(text)))
}

func (f filter) textOf(s *Seat) string {
	switch f.key {
	case "slot":
		return s.Slot
	case "table":
		return s.Table
	case "seat":
		return s.Seat
	}
	return s.Name
}

// matching lists the seats that have one value.
func (f filter) matching(seats []*Seat, typed string) (found []*Seat) {
	want := f.fold(typed)
	var played []*Seat
	for _, s := range seats {
		switch {
		case want == "":
		case f.fold(f.textOf(s)) == want:
			found = append(found, s)
		case f.key == "name" && f.fold(s.Player) == want:
			played = append(played, s)
		}
	}
	if found == nil {
		return played
	}
	return found
}

// rulesOut reports whether an item with an error is surely not among those wanted.
func (f filter) rulesOut(item *Item) bool {
	text := item.Legible[f.key]
	if c := item.Character; c != nil && !c.Misread(f.key) {
		text = f.textOf(&c.seat)
		if text == "" && !item.ReadProblems.Failed() {
			return true
		}
	}
	return text != "" && !f.matchesAny(text)
}

// unmatched says what there is, in place of a value that no seat has.
func (f filter) unmatched(seats []*Seat, typed, among string) *rules.Mistake {
	there := distinct(seats, func(s *Seat) (text, key string) {
		text = f.textOf(s)
		if f.key == "name" && s.Character == nil {
			text = s.Player
		}
		return rules.Abridge(text, 40), f.fold(text)
	})
	hint := fmt.Sprintf("the %s%s are %s", rules.Plural(f.key), among, rules.FirstFew(there, 30))
	if len(there) == 0 {
		hint = fmt.Sprintf("no character%s has a %s", among, f.key)
	} else if near, ok := rules.Nearest(typed, there); ok && f.key == "name" {
		hint = fmt.Sprintf("did you mean %q? All %s", near, hint)
	}
	return refused(hint, "nobody%s %s %q", among, f.phrase, typed)
}

func (sel Selection) filters() (filters []filter) {
	for _, f := range []filter{
		{"slot", "plays in slot", sel.Slots}, {"table", "sits at table", sel.Tables},
		{"seat", "has seat", sel.Seats}, {"name", "is called", sel.Names},
	} {
		f.typed = slices.DeleteFunc(slices.Clone(f.typed), func(typed string) bool { return typed == "" })
		if len(f.typed) > 0 {
			filters = append(filters, f)
		}
	}
	return filters
}

// Select drops all other characters and open seats, with their problems. What cannot
// be read stays if it may be among those wanted, which it is not once the selection has
// found its names, or its seats at one table. A value that matches nothing is a mistake,
// and then nothing is dropped.
func (r *CheckResult) Select(sel Selection) *rules.Mistake {
	filters := sel.filters()
	if len(filters) == 0 {
		return nil
	}
	var seats []*Seat
	for _, table := range Tables(r.Characters, r.Open...) {
		seats = append(seats, table.Seats...)
	}
	var wanted map[*Seat]bool
	among := ""
	for _, f := range filters {
		wanted = map[*Seat]bool{}
		for _, typed := range f.typed {
			found := f.matching(seats, typed)
			if found == nil {
				return f.unmatched(seats, typed, among)
			}
			for _, s := range found {
				wanted[s] = true
			}
		}
		seats, among = slices.DeleteFunc(seats, func(s *Seat) bool { return !wanted[s] }), " there"
	}
	last := filters[len(filters)-1].key
	complete := last == "name" || last == "seat" && len(sel.Tables) == 1
	for _, file := range r.Files {
		file.keep(wanted, filters, complete)
	}
	*r = *NewCheckResult(r.Files)
	return nil
}

func (f *File) keep(wanted map[*Seat]bool, filters []filter, complete bool) {
	f.Items = slices.DeleteFunc(f.Items, func(item *Item) bool {
		if c := item.Character; c != nil && (wanted[&c.seat] || c.Ready) {
			return !wanted[&c.seat]
		}
		return complete || slices.ContainsFunc(filters, func(f filter) bool { return f.rulesOut(item) })
	})
	f.seats = slices.DeleteFunc(f.seats, func(s *Seat) bool {
		elsewhere := func(f filter) bool { return f.textOf(s) != "" && !f.matchesAny(f.textOf(s)) }
		return !wanted[s] && (complete || len(s.problems) == 0 || slices.ContainsFunc(filters, elsewhere))
	})
	if complete && len(f.Items)+len(f.seats) == 0 && f.Headings == nil {
		f.Problems = nil
	}
}

func (f filter) matchesAny(text string) bool {
	return slices.ContainsFunc(f.typed, func(typed string) bool { return f.fold(typed) == f.fold(text) })
}
