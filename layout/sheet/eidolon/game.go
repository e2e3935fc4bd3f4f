// Package eidolon lays out Eidolon's sheet: the Ghost on the front, the Haunt on
// the back.
package eidolon

import (
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

// Game is Eidolon with its sheet.
var Game = &sheet.Game{
	System: eidolon.System, Sample: "ghost.yaml",
	Emblem: candle, Draw: draw, Outline: outline, Brief: brief, Aid: aid, Advice: advice, Guide: guide,
	BlankOptions: []*rules.Field{{
		Key: shadeOption, Label: "Shade", Type: rules.NumberField, Max: eidolon.MaxShade,
		Help: "Give the writing room to the rows that this Shade can access.",
	}},
}

const shadeOption = "shade"

// A writer lays out the sheet of one ghost. On a blank the ghost is empty.
type writer struct {
	*sheet.Sheet
	ghost *eidolon.Ghost
}

func draw(s *sheet.Sheet, c rules.Character) {
	w := writer{s, sheet.As[eidolon.Ghost](c)}
	s.Side("The Ghost", s.Concept())
	w.statLine()
	w.front()
	s.Side("The Haunt", sheet.MastheadLine{
		Label: "Haunt", Path: "haunt.name", Text: layout.SerifBold(12, w.ghost.Haunt.Name),
	})
	w.statLine()
	w.back()
}
