package invent

import (
	"strconv"

	"eidolon/internal/pipeline"
	"eidolon/rules"
)

// AtTables turns an event's tables into the arguments of Characters. open has the
// seats that isOpen chose, in the order of seats.
func AtTables(
	tables []pipeline.Table, isOpen func(*pipeline.Seat) bool,
) (open []*pipeline.Seat, seats []Seat, seated []Seated) {
	for i, t := range tables {
		table := ""
		if t.Name != "" {
			table = strconv.Itoa(i)
		}
		for _, s := range t.Seats {
			if !isOpen(s) {
				seated = append(seated, Seated{s.Character.Decoded, table})
				continue
			}
			base := rules.Common{
				Slot: s.Slot, Table: s.Table, Seat: s.Seat, GM: s.GM,
				Player: s.Player, Pronouns: s.Pronouns, LargePrint: s.LargePrint,
			}
			open, seats = append(open, s), append(seats, Seat{s.Game.System, base, table})
		}
	}
	return open, seats, seated
}
