package roster

import (
	"slices"
	"strconv"
	"strings"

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
	systems []*rules.System
	games   map[*rules.System]headingIndex
	all     map[string]headingKind // by pattern
}

// A headingKind is what a heading is, whatever the game.
type headingKind struct {
	gameSpecific bool // a game's own, which a list of players would not have
	freeText     bool // its cells are printed as typed
	seating      bool // it may be filled in ahead, for a seat with no character yet
}

// headingIndex are one game's, by pattern.
type headingIndex map[string][]target

func newVocabulary(systems []*rules.System) *vocabulary {
	v := &vocabulary{systems: systems, games: map[*rules.System]headingIndex{}, all: map[string]headingKind{"system": {gameSpecific: true, seating: true}}}
	common := rules.Describe(new(rules.Common))
	for _, s := range systems {
		h := headingIndex{}
		h.addFields(s.Fields(), []target{{}})
		for pattern, meanings := range h {
			key, kind := meanings[0].path[0].Key, meanings[0].path.last().Type
			v.all[pattern] = headingKind{
				gameSpecific: common.Lookup(key) == nil && key != "notes",
				freeText:     v.all[pattern].freeText || kind != rules.NumberField && kind != rules.ChoiceField && kind != rules.SwitchField,
				seating:      key == "table" || key == "seat" || kind == rules.SwitchField,
			}
		}
		v.games[s] = h
	}
	return v
}

func (h headingIndex) add(m target) {
	pattern, _ := patternOf(strings.ReplaceAll(m.spelling, "#", "1"))
	switch known := h[pattern]; {
	case len(known) == 0 || m.dropped < known[0].dropped:
		h[pattern] = []target{m}
	case m.dropped == known[0].dropped && !slices.ContainsFunc(known, func(k target) bool { return slices.Equal(k.path, m.path) }):
		h[pattern] = append(known, m)
	}
}

// addFields adds a record's fields under each of the record's own spellings.
func (h headingIndex) addFields(record *rules.Field, prefixes []target) {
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
		for _, m := range whole {
			h.addValue(m)
		}
		switch f.Type {
		case rules.RecordField:
			h.addFields(f, append(whole, entry...))
		case rules.ListField:
			for _, m := range entry {
				h.addValue(m)
			}
			h.addFields(f.Item, entry)
		}
	}
}

// addValue adds a heading such as "Memory # Rating", and with it "Memory Rating #"
// and "Rating #".
func (h headingIndex) addValue(m target) {
	h.add(m)
	if list, part, ok := strings.Cut(m.spelling, " # "); ok && !strings.Contains(part, "#") {
		h.add(target{m.path, list + " " + part + " #", m.dropped + 1})
		h.add(target{m.path, part + " #", onlyPart})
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

// heading is a meaning's heading, for these numbers.
func (m target) heading(numbers []int) string {
	text := m.spelling
	for _, n := range numbers {
		text = strings.Replace(text, "#", strconv.Itoa(n), 1)
	}
	return text
}
