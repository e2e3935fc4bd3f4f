package pipeline

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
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

// FileTitle is what a part's own file is named after, so that files sort by table and seat.
func (part Part) FileTitle() string {
	switch {
	case part.Character == nil:
		return part.Table.Title() + " 0 cover"
	case part.Table.Name == "":
		return part.name()
	}
	return part.Table.Title() + " " + part.Character.Character.Base().Seat + " " + part.name()
}
