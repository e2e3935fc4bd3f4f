package sheet

import (
	"slices"

	"eidolon/rules"
)

// A Reading is what large print says, for a screen: it has nothing that is only there to be written on.
type Reading struct {
	About     Section // the common fields but the name, under the game's title
	Sections  []Section
	Reference []Section // the same for every character of the game
}

// Reading gives a character, which may be half-finished, as text.
func (g *Game) Reading(c rules.Character, o Options) Reading {
	unnamed := *c.Base()
	unnamed.Name = ""
	s := &Sheet{Options: o, game: g, common: &unnamed}
	r := Reading{About: s.aboutSection()}
	for _, topic := range g.Reference() {
		r.Reference = append(r.Reference, TopicSection(topic))
	}
	for _, section := range g.Outline(c) {
		section.Items = slices.DeleteFunc(section.Items, func(i Item) bool { return i.Unfilled || i.Text.Empty() })
		switch {
		case section.Table != nil:
			r.Reference = append(r.Reference, section)
		case len(section.Items) > 0:
			r.Sections = append(r.Sections, section)
		}
	}
	return r
}
