package roster

import (
	"slices"
	"strconv"
	"strings"

	"eidolon/rules"
)

// A route leads from a character to one of its values: a list's field is
// followed by its Item for a numbered entry.
type route []*rules.Field

func (r route) last() *rules.Field { return r[len(r)-1] }

// A meaning is what a heading may stand for.
type meaning struct {
	route    route
	spelling string // with # for each number: "Memory # Sight"
	dropped  int    // names left out of it, as Senses is; the fewest wins
}

// onlyPart ranks "Rating 1", which names no list, below every other spelling.
const onlyPart = 10

// A vocabulary has every heading that the games' declarations give rise to.
type vocabulary struct {
	systems []*rules.System
	games   map[*rules.System]headings
	all     map[string]sense // by pattern
}

// A sense is what a heading is, whatever the game.
type sense struct {
	own     bool // a game's own, which a list of players would not have
	text    bool // its cells are printed as typed
	setting bool // it may be filled in ahead, for a seat with no character yet
}

// headings are one game's, by pattern.
type headings map[string][]meaning

func newVocabulary(systems []*rules.System) *vocabulary {
	v := &vocabulary{systems: systems, games: map[*rules.System]headings{}, all: map[string]sense{"system": {own: true, setting: true}}}
	common := rules.Describe(new(rules.Common))
	for _, s := range systems {
		h := headings{}
		h.addFields(s.Fields(), []meaning{{}})
		for pattern, meanings := range h {
			key, kind := meanings[0].route[0].Key, meanings[0].route.last().Type
			v.all[pattern] = sense{
				own:     common.Lookup(key) == nil && key != "notes",
				text:    v.all[pattern].text || kind != rules.NumberField && kind != rules.ChoiceField && kind != rules.SwitchField,
				setting: key == "table" || key == "seat" || kind == rules.SwitchField,
			}
		}
		v.games[s] = h
	}
	return v
}

func (h headings) add(m meaning) {
	pattern, _ := patternOf(strings.ReplaceAll(m.spelling, "#", "1"))
	switch known := h[pattern]; {
	case len(known) == 0 || m.dropped < known[0].dropped:
		h[pattern] = []meaning{m}
	case m.dropped == known[0].dropped && !slices.ContainsFunc(known, func(k meaning) bool { return slices.Equal(k.route, m.route) }):
		h[pattern] = append(known, m)
	}
}

// addFields adds a record's fields under each of the record's own spellings.
func (h headings) addFields(record *rules.Field, prefixes []meaning) {
	for _, f := range record.Fields {
		var whole, entry []meaning
		for _, p := range prefixes {
			to := append(slices.Clone(p.route), f)
			for _, name := range names(f) {
				named := meaning{to, strings.TrimSpace(p.spelling + " " + name), p.dropped}
				if f.Type == rules.ListField {
					entry = append(entry, meaning{append(slices.Clone(to), f.Item), named.spelling + " #", p.dropped})
				}
				// "Haunt Room" and "Rooms" are the Haunt's, but "Room" is the hotel's.
				if f.Type != rules.ListField || p.dropped == 0 || name != f.Item.Label {
					whole = append(whole, named)
				}
			}
			if f.Type == rules.RecordField {
				entry = append(entry, meaning{to, p.spelling, p.dropped + 1})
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
func (h headings) addValue(m meaning) {
	h.add(m)
	if list, part, ok := strings.Cut(m.spelling, " # "); ok && !strings.Contains(part, "#") {
		h.add(meaning{m.route, list + " " + part + " #", m.dropped + 1})
		h.add(meaning{m.route, part + " #", onlyPart})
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

// spelt is a meaning's heading, for these numbers.
func (m meaning) spelt(numbers []int) string {
	text := m.spelling
	for _, n := range numbers {
		text = strings.Replace(text, "#", strconv.Itoa(n), 1)
	}
	return text
}
