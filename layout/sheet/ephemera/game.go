// Package ephemera lays out Ephemera's sheet: the Being on the front, on the
// wings of a moth, and the Essence economy on the back.
package ephemera

import (
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

// Game is Ephemera with its sheet.
var Game = &sheet.Game{
	System: ephemera.System, Sample: "being.yaml",
	Emblem: emblem, Frame: cameo, Draw: draw, Outline: outline, Brief: brief, Aid: aid, Advice: advice,
	Opposition: opposition, Guide: guide,
}

// A writer lays out the sheet of one being. On a blank the being is empty.
type writer struct {
	*sheet.Sheet
	being *ephemera.Being
}

func draw(s *sheet.Sheet, c rules.Character) {
	w := writer{s, sheet.As[ephemera.Being](c)}
	s.Side("The Being", s.Concept())
	w.statLine()
	w.front()
	s.Side("The Wells", s.Concept())
	w.statLine()
	w.back()
}
