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
	Emblem: shield, Draw: draw, Outline: outline, Brief: brief, Aid: aid, Advice: advice,
}

// A leaf is the sheet of one adventurer. On a blank the adventurer is empty.
type leaf struct {
	*sheet.Sheet
	who            *trials.Adventurer
	trials, spells []trials.Reckoning
	tight          bool // the front has no lines to spare for the long names of sets
}

func draw(s *sheet.Sheet, c rules.Character) {
	who := sheet.As[trials.Adventurer](c)
	t, spells := who.Reckon()
	l := leaf{Sheet: s, who: who, trials: t, spells: spells}
	s.Side("The Dice", s.Concept())
	l.abilityLine()
	l.front()
	s.Side("The Spells", s.Concept())
	l.abilityLine()
	l.back()
}
