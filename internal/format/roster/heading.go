package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"eidolon/rules"
)

// maxHeading is more bytes than any heading of ours has.
const maxHeading = 80

// patternOf gives "memory#rating" and 2 for "Memory #2: rating*".
func patternOf(heading string) (pattern string, numbers []int) {
	letters := make([]rune, 0, maxHeading)
	inNumber := false
	for _, r := range rules.Fold(heading) {
		digit := '0' <= r && r <= '9'
		switch {
		case digit && inNumber:
			last := &numbers[len(numbers)-1]
			*last = min(*last*10+int(r-'0'), rules.MaxCharacters)
		case digit:
			letters, numbers = append(letters, '#'), append(numbers, int(r-'0'))
		case unicode.IsLetter(r):
			letters = append(letters, r)
		}
		inNumber = digit
	}
	return string(letters), numbers
}

// parse is a typed heading's pattern. "Conscience (0-10)" and "Notes (optional)"
// may have their remarks, but "Notes (GM only)" is another column than "Notes".
func (v *vocabulary) parse(heading string) (pattern string, numbers []int) {
	if len(heading) > maxHeading {
		return "", nil
	}
	if bare, _, remark := strings.Cut(heading, "("); remark {
		pattern, numbers = patternOf(bare)
		if sense, known := v.all[pattern]; known && !sense.freeText {
			return pattern, numbers
		}
	}
	switch pattern, numbers = patternOf(heading); pattern {
	case "tableno", "tablenumber":
		return "table", nil
	case "seatno", "seatnumber":
		return "seat", nil
	}
	if _, known := v.all[pattern]; !known {
		if bare, remark := cutRemark(heading); len(remark) > 0 && !slices.ContainsFunc(remark, saysMore) {
			return v.parse(bare)
		}
	}
	return pattern, numbers
}

// A headingScore says how much a row looks like headings.
type headingScore struct {
	known        int
	gameSpecific bool // one of them is a game's own
}

func (v *vocabulary) score(r Row) (m headingScore) {
	for _, c := range r.Cells {
		pattern, _ := v.parse(c.Text)
		if sense, known := v.all[pattern]; known {
			m.known++
			m.gameSpecific = m.gameSpecific || sense.gameSpecific
		}
	}
	return m
}

func (v *vocabulary) isName(pattern string) bool {
	meanings := v.games[v.systems[0]][pattern]
	return len(meanings) > 0 && meanings[0].path[0].Key == "name"
}

// findHeadings finds the first heading row, below any titles and group names.
// If no row has a game's own heading it settles for the best of the others. The
// match is zero if there is none.
func (v *vocabulary) findHeadings(rows []Row) (index int, best headingScore) {
	for i, r := range rows {
		if best.gameSpecific && i > index+1 {
			break
		}
		m := v.score(r)
		m.gameSpecific = m.gameSpecific && m.known > 1 // one word may be a title's
		if m.known > 0 && len(r.Cells) > 1 && (m.gameSpecific && !best.gameSpecific || m.gameSpecific == best.gameSpecific && m.known > best.known) {
			index, best = i, m
		}
	}
	return index, best
}

// repeatsHeadings reports whether a row among the characters is headings again.
func (v *vocabulary) repeatsHeadings(r Row) bool {
	// This runs for every row, so the cheap sign comes first.
	named := func(c Cell) bool {
		if len(c.Text) < len("name") || len(c.Text) > 20 {
			return false
		}
		pattern, _ := patternOf(c.Text)
		return v.isName(pattern)
	}
	if !slices.ContainsFunc(r.Cells, named) {
		return false
	}
	m := v.score(r)
	return m.gameSpecific && (m.known > 3 || 2*m.known > len(r.Cells))
}

// commonHeadings are an organiser's own, though one slip away from one of ours.
var commonHeadings = []string{"game", "games", "same", "room", "played", "payer", "sent", "meat", "heat", "share", "votes", "band", "bank"}

// nearest finds the heading that a pattern misspells, if any. It is stricter than
// rules.Nearest, since any word may head a column: "GM Notes" is not "Notes".
func (h headingIndex) nearest(pattern, typed string) target {
	if slices.Contains(commonHeadings, strings.TrimSuffix(pattern, "#")) {
		return target{}
	}
	slips, length := 1, utf8.RuneCountInString(pattern)
	long := func(word string) bool { return len(word) >= 8 }
	if long(pattern) && strings.Contains(pattern, "#") || slices.ContainsFunc(strings.Fields(typed), long) {
		slips = 2
	}
	var best string
	for known := range h {
		if len(known) > length+slips || len(known) < length-slips || strings.Count(known, "#") != strings.Count(pattern, "#") {
			continue
		}
		// A word added makes another heading: "GM Concept", "Character ID".
		if length > len(known)+1 && strings.Contains(pattern, known) {
			continue
		}
		// A garbled Æ is one slip, not two.
		d := min(rules.Distance(pattern, known), rules.Distance(pattern, strings.ReplaceAll(known, "ae", "æ")))
		if d < slips || d == slips && (best == "" || known < best) {
			best, slips = known, d
		}
	}
	if best == "" {
		return target{}
	}
	return h[best][0]
}
