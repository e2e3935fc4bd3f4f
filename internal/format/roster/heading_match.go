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
		if sense, known := v.all[pattern]; known && !sense.text {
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

// A match says how much a row looks like headings.
type match struct {
	known int
	own   bool // one of them is a game's own
}

func (v *vocabulary) match(r row) (m match) {
	for _, c := range r.cells {
		pattern, _ := v.parse(c.text)
		if sense, known := v.all[pattern]; known {
			m.known++
			m.own = m.own || sense.own
		}
	}
	return m
}

func (v *vocabulary) isName(pattern string) bool {
	meanings := v.games[v.systems[0]][pattern]
	return len(meanings) > 0 && meanings[0].route[0].Key == "name"
}

// findHeadings finds the first heading row, below any titles and group names.
// If no row has a game's own heading it settles for the best of the others. The
// match is zero if there is none.
func (v *vocabulary) findHeadings(rows []row) (index int, best match) {
	for i, r := range rows {
		if best.own && i > index+1 {
			break
		}
		m := v.match(r)
		m.own = m.own && m.known > 1 // one word may be a title's
		if m.known > 0 && len(r.cells) > 1 && (m.own && !best.own || m.own == best.own && m.known > best.known) {
			index, best = i, m
		}
	}
	return index, best
}

// repeatsHeadings reports whether a row among the characters is headings again.
func (v *vocabulary) repeatsHeadings(r row) bool {
	// This runs for every row, so the cheap sign comes first.
	named := func(c cell) bool {
		if len(c.text) < len("name") || len(c.text) > 20 {
			return false
		}
		pattern, _ := patternOf(c.text)
		return v.isName(pattern)
	}
	if !slices.ContainsFunc(r.cells, named) {
		return false
	}
	m := v.match(r)
	return m.own && (m.known > 3 || 2*m.known > len(r.cells))
}

// ordinaryHeadings are an organiser's own, though one slip away from one of ours.
var ordinaryHeadings = []string{"game", "games", "same", "room", "played", "payer", "sent", "meat", "heat", "share", "votes", "band", "bank"}

// nearest finds the heading that a pattern misspells, if any. It is stricter than
// rules.Nearest, since any word may head a column: "GM Notes" is not "Notes".
func (h headings) nearest(pattern, typed string) meaning {
	if slices.Contains(ordinaryHeadings, strings.TrimSuffix(pattern, "#")) {
		return meaning{}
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
		return meaning{}
	}
	return h[best][0]
}
