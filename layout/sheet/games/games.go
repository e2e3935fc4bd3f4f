// Package games lists the games that have a sheet.
package games

import (
	"slices"

	"eidolon/layout/sheet"
	"eidolon/layout/sheet/eidolon"
	"eidolon/layout/sheet/ephemera"
	"eidolon/layout/sheet/trials"
	"eidolon/rules"
)

// All are the games. The first is the default.
var All = []*sheet.Game{
	eidolon.Game,
	trials.Game,
	ephemera.Game,
}

// Systems are the rules of All, in the same order.
func Systems() []*rules.System {
	systems := make([]*rules.System, len(All))
	for i, g := range All {
		systems[i] = g.System
	}
	return systems
}

// Names are what users call the games.
func Names() []string {
	names := make([]string, len(All))
	for i, g := range All {
		names[i] = g.Name
	}
	return names
}

// Named finds a game by its name in any letter case.
func Named(name string) (*sheet.Game, *rules.Mistake) {
	name, mistake := rules.Choose("System", name, Names())
	if mistake != nil {
		return nil, mistake
	}
	return Of(name), nil
}

// Of is the game of a system that is known to be listed.
func Of(system string) *sheet.Game {
	return All[slices.IndexFunc(All, func(g *sheet.Game) bool { return g.Name == system })]
}
