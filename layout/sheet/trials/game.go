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
	Emblem: shield, Frame: escutcheon, Draw: draw, Outline: outline, Brief: brief, Aid: aid, Advice: advice,
	Opposition: opposition, Guide: guide,
}

// A writer lays out the sheet of one adventurer. On a blank the adventurer is empty.
type writer struct {
	*sheet.Sheet
	adventurer     *trials.Adventurer
	trials, spells []trials.PoolOdds
	tight          bool    // the front has no lines to spare for the long names of sets
	drop           float64 // how far a portrait pushes the band down; the banners' tails are that much shorter
}

func draw(s *sheet.Sheet, c rules.Character) {
	adventurer := sheet.As[trials.Adventurer](c)
	t, spells := adventurer.PoolOdds()
	w := writer{Sheet: s, adventurer: adventurer, trials: t, spells: spells}
	front := w
	if s.HasPortrait() {
		front.drop = s.SideWithPortrait("The Dice", s.Concept(), 0).Bottom() + sheet.FrameGap - bandTop
	} else {
		s.Side("The Dice", s.Concept())
	}
	front.abilityLine()
	front.front()
	s.Side("The Spells", s.Concept())
	w.abilityLine()
	w.back()
}
