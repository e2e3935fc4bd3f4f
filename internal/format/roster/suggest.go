package roster

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"eidolon/rules"
)

// A suggestion is what an unknown heading was likely meant to be. It only ever words an
// error: no cell is read by it. Its path is nil if the column is taken for the organiser's own.
type suggestion struct {
	target
	numbers []int
}

// A suggestionKey is an unknown heading, as one game sees it.
type suggestionKey struct {
	system *rules.System
	text   string
}

// suggest caches headingIndex.suggest, which compares a heading with every known one.
func (v *vocabulary) suggest(system *rules.System, text string) suggestion {
	key := suggestionKey{system, text}
	found, cached := v.suggestions[key]
	if !cached {
		found = v.games[system].suggest(withoutQuestionNumber(text))
		// Too many of an organiser's own headings are like these: "Plot", "PM", "Year", "Focus", "Slot (second choice)".
		if found.path != nil && len(found.path) <= 2 && hasWord("slot gm gear loci", found.path[0].Key) {
			found = suggestion{}
		}
		v.suggestions[key] = found
	}
	return found
}

// suggest knows a misspelling, a known heading with a remark, and an entry in other words.
func (index headingIndex) suggest(text string) suggestion {
	text = text[:min(len(text), maxLabel)]
	bare, remark := cutRemark(text)
	if mayBePrivate(remark) || hasSecretSign(text) {
		return suggestion{}
	}
	pattern, numbers := patternOf(text)
	if near := index.nearest(pattern, text); near.path != nil {
		return suggestion{near, numbers}
	}
	pattern, numbers = patternOf(bare)
	switch targets := index[pattern]; {
	case targets == nil:
		return index.rewordedEntry(wordsOf(bare))
	case len(numbers) == 0 && slices.Contains([]string{"name", "player", "notes", "chronicle"}, targets[0].path[0].Key):
		return suggestion{} // any list of players has these: "Notes (dietary)"
	default:
		return suggestion{targets[0], numbers}
	}
}

// commonHeadings are an organiser's own, though one typo away from one of ours.
const commonHeadings = "game games same room played payer sent meat heat share votes band bank"

// nearest finds the heading that a pattern misspells, if any. It is stricter than
// rules.Nearest, since any word may head a column: "GM Notes" is not "Notes".
func (index headingIndex) nearest(pattern, typed string) target {
	if hasWord(commonHeadings, strings.TrimSuffix(pattern, "#")) {
		return target{}
	}
	typos, length := 1, utf8.RuneCountInString(pattern)
	long := func(word string) bool { return len(word) >= 8 }
	if long(pattern) && strings.Contains(pattern, "#") || slices.ContainsFunc(strings.Fields(typed), long) {
		typos = 2
	}
	var best string
	for known := range index {
		if len(known) > length+typos || len(known) < length-typos ||
			strings.Count(known, "#") != strings.Count(pattern, "#") {
			continue
		}
		// A word added makes another heading: "GM Concept", "Character ID".
		if length > len(known)+1 && strings.Contains(pattern, known) {
			continue
		}
		// A garbled Æ is one typo, not two.
		d := min(rules.Distance(pattern, known), rules.Distance(pattern, strings.ReplaceAll(known, "ae", "æ")))
		if d < typos || d == typos && (best == "" || known < best) {
			best, typos = known, d
		}
	}
	if best == "" {
		return target{}
	}
	return index[best][0]
}

var (
	cardinals = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	ordinals  = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
)

// rewordedEntry knows "1st Memory", "Memory one", "Memory no. 1" and "Mem 1 Rating".
func (index headingIndex) rewordedEntry(words []string) (best suggestion) {
	var names []string
	for _, word := range words {
		letters, numbers := patternOf(word)
		if n := max(slices.Index(cardinals, word), slices.Index(ordinals, word)); n >= 0 {
			letters, numbers = "", []int{n + 1}
		}
		best.numbers = append(best.numbers, numbers...)
		for name := range strings.SplitSeq(letters, "#") {
			if name != "" && !hasWord("st nd rd th no number optional", name) {
				names = append(names, name)
			}
		}
	}
	if len(best.numbers) != 1 || len(names) == 0 || len(names[0]) < len("mem") {
		return suggestion{}
	}
	all, rest := strings.Join(names, ""), strings.Join(names[1:], "")
	for known, targets := range index {
		list, part, numbered := strings.Cut(known, "#")
		t := targets[0]
		fits := list+part == all || part == rest && strings.HasPrefix(list, names[0])
		if !numbered || t.dropped >= onlyPart || !fits {
			continue
		}
		order := cmp.Or(t.dropped-best.dropped, len(t.spelling)-len(best.spelling), cmp.Compare(t.spelling, best.spelling))
		if best.path == nil || order < 0 {
			best.target = t
		}
	}
	return best
}

// findMisspeltHeadings looks near the top for a row that would head a roster but for
// its spelling: it has a Name, and a game's required value or numbered entry.
func (v *vocabulary) findMisspeltHeadings(rows []Row) (index int, found bool) {
	const topRows, mostSuggestions = 10, 5_000 // a workbook may hold a million other cells
	for i, row := range rows[:min(len(rows), topRows)] {
		var named, specific bool
		for _, c := range row.Cells {
			pattern, _ := v.parse(c.Text)
			kind, known := v.all[pattern]
			if !known && pattern != "" && len(v.suggestions) < mostSuggestions {
				kind = v.misspeltKind(c.Text)
			}
			named, specific = named || kind.key == "name", specific || kind.gameSpecific
		}
		if named && specific {
			return i, true
		}
	}
	return 0, false
}

func (v *vocabulary) misspeltKind(text string) headingKind {
	for _, system := range v.systems {
		if near := v.suggest(system, text); near.path != nil && (near.path[0].Required || len(near.numbers) > 0) {
			return v.all[near.pattern()]
		}
	}
	return headingKind{}
}
