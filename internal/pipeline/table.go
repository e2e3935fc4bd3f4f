package pipeline

import (
	"cmp"
	"math"
	"slices"

	"eidolon/layout/sheet"
	"eidolon/rules"
)

// A Table is those who play together. In each slot, those with no table are one, with no Name.
type Table struct {
	Slot, Name string       // as first spelt; either may be empty
	GM         string       // all who are named: "Imogen and Noor"
	Game       *sheet.Game  // the one that most of its seats are for
	Seats      []*Seat      // taken and open, in order
	Characters []*Character // those of Seats
}

// Title is what a bookmark or file calls the table, within its slot.
func (t Table) Title() string { return cmp.Or(sheet.TableName(t.Name), "No table") }

// SlotTitle is what a bookmark or file calls the table's slot.
func (t Table) SlotTitle() string { return cmp.Or(sheet.SlotName(t.Slot), "No slot") }

// FullTitle tells the table from all others: "Sat 9am, Table 7".
func (t Table) FullTitle() string {
	if t.Slot == "" {
		return t.Title()
	}
	return t.SlotTitle() + ", " + t.Title()
}

// Tables orders the characters and open seats of one CheckResult by slot, table and
// seat, then as they came.
func Tables(characters []*Character, open ...*Seat) []Table {
	seats := make([]*Seat, len(characters), len(characters)+len(open))
	for i, c := range characters {
		seats[i] = &c.seat
	}
	seats = append(seats, open...)
	slices.SortStableFunc(seats, func(a, b *Seat) int {
		return cmp.Or(cmp.Compare(a.slot.order(), b.slot.order()),
			a.place.table.compare(b.place.table), a.place.seat.compare(b.place.seat))
	})
	var tables []Table
	for len(seats) > 0 {
		n := 1
		for n < len(seats) && seats[n].place.wholeTable() == seats[0].place.wholeTable() {
			n++
		}
		tables, seats = append(tables, newTable(seats[:n:n])), seats[n:]
	}
	return tables
}

// order puts those with no slot last.
func (s *slot) order() int {
	if s == nil {
		return math.MaxInt
	}
	return s.number
}

func newTable(seats []*Seat) Table {
	t := Table{Name: seats[0].Table, Seats: seats}
	if slot := seats[0].slot; slot != nil {
		t.Slot = slot.name
	}
	for _, s := range seats {
		if s.Character != nil {
			t.Characters = append(t.Characters, s.Character)
		}
	}
	t.GM = rules.And(distinct(seats, func(s *Seat) (string, string) { return s.GM, rules.Fold(s.GM) }))
	t.Game = t.seating().Game()
	return t
}

// distinct lists a text of the seats, once for each key that is not empty.
func distinct(seats []*Seat, of func(*Seat) (text, key string)) (texts []string) {
	seen := map[string]bool{"": true}
	for _, s := range seats {
		if text, key := of(s); !seen[key] {
			texts, seen[key] = append(texts, text), true
		}
	}
	return texts
}

func (t Table) seating() sheet.Seating {
	seated := make([]sheet.Seated, len(t.Seats))
	for i, s := range t.Seats {
		seated[i] = sheet.Seated{Game: s.Game, Open: s.Common}
		if s.Character != nil {
			seated[i] = sheet.Seated{Game: s.Game, Character: s.Character.Character}
		}
	}
	return sheet.Seating{Slot: t.Slot, Table: t.Name, GM: t.GM, Seated: seated}
}
