package pipeline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"eidolon/rules"
)

// maxStem is in bytes, and leaves room for a folder's path on Windows.
const maxStem = 80

var deviceNames = []string{"con", "prn", "aux", "nul"}

// FileNames hands out names that are safe on any system, and differ even where
// letter case does not count. The zero value is not usable: make one.
type FileNames map[string]int

// Next makes a name of the user's words, such as "maud-ferrier.pdf".
func (taken FileNames) Next(words, extension string) string {
	stem := fileStem(words)
	for name := stem; ; name = stem + "-" + strconv.Itoa(taken[strings.ToUpper(stem)]) {
		if taken[strings.ToUpper(name)] == 0 {
			taken[strings.ToUpper(name)] = 1
			return name + extension
		}
		taken[strings.ToUpper(stem)]++
	}
}

func fileStem(words string) string {
	words = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(words), "'", ""), "’", "")
	isSeparator := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) }
	stem := strings.Join(strings.FieldsFunc(words, isSeparator), "-")
	if len(stem) > maxStem {
		stem = strings.TrimRight(strings.ToValidUTF8(stem[:maxStem], ""), "-")
	}
	port := len(stem) == 4 && isDigit(rune(stem[3])) && (stem[:3] == "com" || stem[:3] == "lpt")
	if port || slices.Contains(deviceNames, stem) {
		return stem + "-sheet"
	}
	return cmp.Or(stem, "character")
}

// FileTitle is what a table's own file is named after. A slot comes with its
// number, so that files sort in the order of play.
func (t Table) FileTitle() string {
	slot := t.Seats[0].slot
	if slot == nil {
		return t.Title()
	}
	const most = 24 // letters, to leave room for the rest
	digits := len(strconv.Itoa(slot.of))
	return fmt.Sprintf("%0*d %s %s", digits, slot.number, rules.Abridge(t.SlotTitle(), most), t.Title())
}

// FileTitle is what a part's own file is named after, so that files sort by slot, table and seat.
func (part Part) FileTitle() string {
	s := part.seat()
	if s == nil {
		return part.Table.FileTitle() + " 0 cover"
	}
	name := s.Name
	if s.Character == nil {
		name = "blank " + s.Player
	}
	if part.Table.Name == "" && part.Table.Slot == "" {
		return name
	}
	return part.Table.FileTitle() + " " + s.Seat + " " + name
}
