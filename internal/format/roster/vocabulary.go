package roster

import (
	"slices"
	"strconv"
	"strings"

	"eidolon/internal/format"
	"eidolon/rules"
)

// A fieldPath leads from a character to one of its values: a list's field is
// followed by its Item for a numbered entry.
type fieldPath []*rules.Field

func (r fieldPath) last() *rules.Field { return r[len(r)-1] }

// A target is what a heading may stand for.
type target struct {
	path     fieldPath
	spelling string // with # for each number: "Memory # Sight"
	dropped  int    // names left out of it, as Senses is; the fewest wins
}

// onlyPart ranks "Rating 1", which names no list, below every other spelling.
const onlyPart = 10

// A vocabulary has every heading that the games' declarations give rise to.
type vocabulary struct {
	systems     []*rules.System
	openSeat    *rules.System // what a row with no character is read as
	games       map[*rules.System]headingIndex
	all         map[string]headingKind // by pattern
	meanings    map[string]string      // the user's, by format.HeadingKey
	suggestions map[suggestionKey]suggestion

	longestMapped int // bytes in the longest cell that may have one of the meanings
}

// A headingKind is what a heading is, whatever the game.
type headingKind struct {
	key          string // of the character's field that it is, or is within
	required     bool   // no character of its game is whole without it
	gameSpecific bool   // a list of players would not have it
	freeText     bool   // its cells are printed as typed
	number       bool
	rated        bool // its cells are entries that cannot be read without their figures, as a Memory is
	seating      bool // it may be filled in ahead, for a seat with no character yet
	event        bool // it is read beside a link
	ambiguous    bool // its neighbours say what it means, as with "Rating 1"
}

// isNotes reports whether a key holds remarks that an organiser might keep under the same heading.
func isNotes(key string) bool { return key == "notes" || key == "chronicle" }

// A headingIndex has one game's headings, by pattern.
type headingIndex map[string][]target

func newVocabulary(options format.Options) *vocabulary {
	v := &vocabulary{
		systems:     options.Systems,
		openSeat:    options.Systems[0].OpenSeat(),
		games:       map[*rules.System]headingIndex{},
		all:         map[string]headingKind{"system": {key: "system", gameSpecific: true, seating: true}},
		meanings:    map[string]string{},
		suggestions: map[suggestionKey]suggestion{},
	}
	v.all[linkKey] = headingKind{key: linkKey, gameSpecific: true}
	for _, column := range options.Columns {
		v.meanings[format.HeadingKey(column.Heading)] = column.Means
		v.longestMapped = max(v.longestMapped, 2*len(column.Heading)+16) // room for punctuation
	}
	common := rules.Describe(new(rules.Common))
	for _, system := range v.systems {
		index := headingIndex{}
		index.addFields(system.Fields(), []target{{}})
		for pattern, targets := range index {
			key, holds, other := targets[0].path[0].Key, targets[0].path.last().Type, v.all[pattern]
			v.all[pattern] = headingKind{
				key:          key,
				required:     !slices.ContainsFunc(targets[0].path, func(f *rules.Field) bool { return !f.Required }),
				gameSpecific: common.Lookup(key) == nil && !isNotes(key) && key != "gear" && key != "forgotten",
				freeText:     other.freeText || holds == rules.TextField || holds == rules.ListField || holds == rules.RecordField,
				number:       other.number || holds == rules.NumberField,
				rated:        needsFigures(targets[0].path.last()),
				seating:      isSeatingKey(key) || holds == rules.SwitchField,
				event:        targets[0].path[0].Event,
				ambiguous:    other.ambiguous || len(targets) > 1 || targets[0].dropped >= onlyPart,
			}
		}
		v.games[system] = index
	}
	v.games[v.openSeat] = headingIndex{}
	v.games[v.openSeat].addFields(v.openSeat.Fields(), []target{{}})
	return v
}

// needsFigures reports whether a field is typed as a line with more than a name.
func needsFigures(f *rules.Field) bool {
	return f.LineParser != nil && f.LineParser.ParseLine("a name", &rules.Value{Kind: rules.Map}) != nil
}

func (index headingIndex) add(t target) {
	pattern := t.pattern()
	same := func(other target) bool { return slices.Equal(other.path, t.path) }
	switch known := index[pattern]; {
	case len(known) == 0 || t.dropped < known[0].dropped:
		index[pattern] = []target{t}
	case t.dropped == known[0].dropped && !slices.ContainsFunc(known, same):
		index[pattern] = append(known, t)
	}
}

// addFields adds a record's fields under each of the record's own spellings.
func (index headingIndex) addFields(record *rules.Field, prefixes []target) {
	for _, f := range record.Fields {
		var whole, entry []target
		for _, p := range prefixes {
			to := append(slices.Clone(p.path), f)
			for _, name := range names(f) {
				named := target{to, strings.TrimSpace(p.spelling + " " + name), p.dropped}
				if f.Type == rules.ListField {
					entry = append(entry, target{append(slices.Clone(to), f.Item), named.spelling + " #", p.dropped})
				}
				// "Haunt Room" and "Rooms" are the Haunt's, but "Room" is the hotel's.
				if f.Type != rules.ListField || p.dropped == 0 || name != f.Item.Label {
					whole = append(whole, named)
				}
			}
			if f.Type == rules.RecordField {
				entry = append(entry, target{to, p.spelling, p.dropped + 1})
			}
		}
		for _, t := range whole {
			index.addValue(t)
		}
		switch f.Type {
		case rules.RecordField:
			index.addFields(f, append(whole, entry...))
		case rules.ListField:
			for _, t := range entry {
				index.addValue(t)
			}
			index.addFields(f.Item, entry)
		}
	}
}

// addValue adds a heading such as "Memory # Rating", and with it "Memory Rating #"
// and "Rating #".
func (index headingIndex) addValue(t target) {
	index.add(t)
	if list, part, ok := strings.Cut(t.spelling, " # "); ok && !strings.Contains(part, "#") {
		index.add(target{t.path, list + " " + part + " #", t.dropped + 1})
		index.add(target{t.path, part + " #", onlyPart})
	}
}

// names are a field's names, no two alike, with the one to suggest first.
func names(f *rules.Field) (distinct []string) {
	for _, name := range append([]string{f.Label, f.Key}, f.Also...) {
		if !slices.ContainsFunc(distinct, func(d string) bool { return rules.Fold(d) == rules.Fold(name) }) {
			distinct = append(distinct, name)
		}
	}
	return distinct
}

// heading spells a target, with these numbers.
func (t target) heading(numbers []int) string {
	text := t.spelling
	for _, n := range numbers {
		text = strings.Replace(text, "#", strconv.Itoa(n), 1)
	}
	return text
}

func (t target) pattern() string {
	pattern, _ := patternOf(strings.ReplaceAll(t.spelling, "#", "1"))
	return pattern
}
