// Package trials lays out the sheet of Trials: the sets of dice and their Trials
// on the front, the spellbook on the back.
package trials

import (
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/trials"
)

// Game is Trials with its sheet.
var Game = &sheet.Game{
	System: trials.System, Sample: "mage.yaml",
	Emblem: shield, Draw: draw, Outline: outline, Brief: brief, Aid: aid, Advice: advice, Guide: guide,
}

// A writer lays out the sheet of one adventurer. On a blank the adventurer is empty.
type writer struct {
	*sheet.Sheet
	adventurer     *trials.Adventurer
	trials, spells []trials.PoolOdds
	tight          bool // the front has no lines to spare for the long names of sets
}

func draw(s *sheet.Sheet, c rules.Character) {
	adventurer := sheet.As[trials.Adventurer](c)
	t, spells := adventurer.PoolOdds()
	w := writer{Sheet: s, adventurer: adventurer, trials: t, spells: spells}
	s.Side("The Dice", s.Concept())
	w.abilityLine()
	w.front()
	s.Side("The Spells", s.Concept())
	w.abilityLine()
	w.back()
}
