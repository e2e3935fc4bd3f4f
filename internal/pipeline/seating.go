package pipeline

import (
	"cmp"
	"fmt"
	"slices"

	"eidolon/layout/sheet"
	"eidolon/rules"
)

// seat makes one event of the files. It orders the slots, lets characters take open
// seats, shares what is known of each table, and reports what must not be shared.
func seat(files []*File, asOneFile bool) {
	var all, open []*Seat
	for _, file := range files {
		first := len(all)
		for _, item := range file.Items {
			if item.Character != nil {
				all = append(all, &item.Character.seat)
			}
		}
		for _, s := range file.seats {
			if !s.gone {
				all, open = append(all, s), append(open, s)
			}
		}
		if len(file.seats) > 0 {
			slices.SortStableFunc(all[first:], func(a, b *Seat) int {
				return cmp.Or(cmp.Compare(a.At.Worksheet, b.At.Worksheet), cmp.Compare(a.At.Line, b.At.Line))
			})
		}
	}
	if len(all) == 1 && all[0].place.slot == "" {
		return
	}
	if asOneFile {
		for _, s := range all {
			s.file = files[0]
		}
	}
	numberSlots(all)
	shareTables(all)
	takeOpenSeats(all, open)
	taken, named, playing := numberedSeats{}, namesakes{}, players{}
	for _, s := range all {
		if !s.gone {
			taken.add(s)
			named.add(s)
			playing.add(s)
		}
	}
}

// numberSlots orders slots as they first appear. A file with open seats is the
// event's plan, so it counts first wherever it is among the inputs.
func numberSlots(seats []*Seat) {
	slots := map[label]*slot{}
	for _, plans := range []bool{true, false} {
		for _, s := range seats {
			if name := s.place.slot; name != "" && slots[name] == nil && plans == (len(s.file.seats) > 0) {
				slots[name] = &slot{name: s.Slot, number: len(slots) + 1}
			}
		}
	}
	if len(slots) == 0 {
		return
	}
	slotted := map[label]*Seat{} // by table
	for _, s := range seats {
		if s.place.slot != "" {
			s.slot = slots[s.place.slot]
			s.slot.of = len(slots)
			slotted[s.place.table] = cmp.Or(slotted[s.place.table], s)
		}
	}
	for _, s := range seats {
		if other := slotted[s.place.table]; other != nil && s.slot == nil && s.place.table != "" {
			s.warn("no-slot", "slot", "give the slot on every row, and in every character's file",
				"no slot is given here, so this is not %s (%s)", other.tableName(), other.At)
		}
	}
}

// shareTables gives each table's GM to all its seats, and its game to those that name none.
func shareTables(seats []*Seat) {
	tables := map[place][]*Seat{}
	for _, s := range seats {
		if s.place.table != "" {
			tables[s.place.wholeTable()] = append(tables[s.place.wholeTable()], s)
		}
	}
	for _, table := range tables {
		dropGMRows(table)
		shareGM(table)
		var known sheet.Seating
		for _, s := range table {
			if s.namesGame {
				known.Seated = append(known.Seated, sheet.Seated{Game: s.Game})
			}
		}
		game := known.Game()
		for _, s := range table {
			if !s.namesGame && game != nil {
				s.Game = game
			}
		}
	}
}

// dropGMRows takes a row with just a GM, at a table whose seats are numbered, for no seat.
func dropGMRows(table []*Seat) {
	if !slices.ContainsFunc(table, func(s *Seat) bool { return s.place.isNumbered() }) {
		return
	}
	for _, s := range table {
		s.gone = s.Character == nil && s.GM != "" && s.Seat == "" && s.Player == ""
	}
}

func shareGM(table []*Seat) {
	i := slices.IndexFunc(table, func(s *Seat) bool { return s.GM != "" })
	if i < 0 {
		return
	}
	first := table[i]
	named := map[string]bool{rules.Fold(first.GM): true}
	for _, s := range table {
		s.GM = cmp.Or(s.GM, first.GM)
		if gm := rules.Fold(s.GM); !named[gm] {
			named[gm] = true
			s.warn("different-gm", "gm", "its cover names both; if one is wrong, correct it or leave it empty",
				"%s is run by %s here, but by %s at %s", s.tableName(), rules.Quote(s.GM), rules.Quote(first.GM), first.At)
		}
	}
}

// A claim is what a character and an open seat must share for the one to take the other.
type claim struct {
	place
	player string      // if the place is not one numbered seat
	game   *sheet.Game // if there is no player either
}

func claimOf(s *Seat) claim {
	switch {
	case s.place.isNumbered():
		return claim{place: s.place}
	case s.Player != "":
		return claim{place: s.place, player: rules.Fold(s.Player)}
	}
	return claim{place: s.place, game: s.Game}
}

func takeOpenSeats(all, open []*Seat) {
	if len(open) == 0 {
		return
	}
	waiting := map[claim][]*Seat{}
	for _, s := range open {
		if s.gone {
			continue
		}
		key := claimOf(s)
		if earlier := waiting[key]; len(earlier) > 0 && s.place.isNumbered() {
			earlier[0].join(s)
		} else {
			waiting[key] = append(earlier, s)
		}
	}
	for _, s := range all {
		if s.Character == nil {
			continue
		}
		key := claimOf(s)
		// In one file, two rows with no seat and no player are two seats.
		mayTake := func(open *Seat) bool { return key.game == nil || open.file != s.file }
		if i := slices.IndexFunc(waiting[key], mayTake); i >= 0 {
			s.take(waiting[key][i])
			waiting[key] = slices.Delete(waiting[key], i, i+1)
		}
	}
}

func differentPlayers(a, b *Seat) bool {
	return a.Player != "" && b.Player != "" && rules.Fold(a.Player) != rules.Fold(b.Player)
}

// join makes one of two rows for the same open seat, unless they clash.
func (s *Seat) join(again *Seat) {
	if differentPlayers(s, again) {
		return
	}
	if again.file == s.file {
		again.warn("duplicate-seat", "seat", "it counts once; if there are two, give one of them another seat",
			"seat %s at %s is here twice (first at %s)", rules.Quote(again.Seat), again.tableName(), s.At)
	}
	if !s.namesGame {
		s.Game, s.namesGame = again.Game, again.namesGame
	}
	s.Pronouns = cmp.Or(s.Pronouns, again.Pronouns)
	s.take(again)
}

// take gives s what is known of an open seat, which is then no longer open.
func (s *Seat) take(open *Seat) {
	if differentPlayers(s, open) {
		s.warn("different-player", "player",
			fmt.Sprintf("%s is printed; if they are two people, give one of them another seat", rules.Quote(s.Player)),
			"the player here is %s, but this seat is kept for %s (%s)", rules.Quote(s.Player), rules.Quote(open.Player), open.At)
	}
	if open.namesGame && open.Game != s.Game {
		s.warn("different-game", "seat", "change the seat, or its System",
			"this is for %s, but its seat is kept for %s (%s)", s.Game.Title, open.Game.Title, open.At)
	}
	s.Player, s.GM = cmp.Or(s.Player, open.Player), cmp.Or(s.GM, open.GM)
	s.LargePrint, open.gone = s.LargePrint || open.LargePrint, true
}

// numberedSeats remembers who sits where.
type numberedSeats map[place]*Seat

// add gives a seat an error if another has its number.
func (taken numberedSeats) add(s *Seat) {
	if !s.place.isNumbered() {
		return
	}
	first := taken[s.place]
	if first == nil {
		taken[s.place] = s
		return
	}
	if first.Character == nil && s.Character != nil { // it took the seat of an earlier row
		taken[s.place], first, s = s, s, first
	}
	problem := rules.NewError("duplicate-seat", s.numberAt(),
		fmt.Sprintf("seat %s at %s is already taken by %s (%s)",
			rules.Quote(s.Seat), s.tableName(), first.holder(), first.numberAt()),
		`give one of them another seat; if they play at different times, give each a slot, such as "Sat 9am"`)
	problem.Path = "seat"
	s.report(problem)
	s.gone = s.Character == nil
}

// namesakes has the first character of each name and player in a slot.
type namesakes map[namesake]*Seat

type namesake struct {
	name, player string
	slot         label
	table        label // only with no player: a ready-made character may be at many tables
}

// add warns of a character that seems to have been sent in twice.
func (n namesakes) add(s *Seat) {
	if s.Name == "" {
		return
	}
	key := namesake{name: rules.Fold(s.Name), player: rules.Fold(s.Player), slot: s.place.slot}
	if key.player == "" {
		key.table = s.place.table
	}
	first, found := n[key]
	if !found {
		n[key] = s
		return
	}
	who := rules.Quote(s.Name)
	if s.Player != "" {
		who += ", played by " + rules.Quote(s.Player) + ","
	}
	s.warn("duplicate-name", "name", "both are printed; if one is an earlier version, delete it",
		"%s is here twice (first at %s)", who, first.At)
}

// players has each player's first seat at a table in a slot.
type players map[[2]string]*Seat

// add warns of a player at two tables at once. With no slots, the tables may be at different times.
func (p players) add(s *Seat) {
	if s.Player == "" || s.place.slot == "" || s.place.table == "" {
		return
	}
	key := [2]string{rules.Fold(s.Player), string(s.place.slot)}
	first, found := p[key]
	switch {
	case !found:
		p[key] = s
	case s.Name != "" && rules.Fold(s.Name) == rules.Fold(first.Name): // that is a duplicate-name
	case first.place.table != s.place.table:
		s.warn("duplicate-player", "player", "move one of them; if they are two people, add a surname or initial",
			"%s sits at %s, and at table %s at the same time (%s)",
			rules.Quote(s.Player), s.tableName(), rules.Quote(first.Table), first.At)
	}
}
