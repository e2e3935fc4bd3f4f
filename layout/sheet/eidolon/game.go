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
	Emblem: candle, Frame: window, Draw: draw, Outline: outline, Brief: brief, Aid: aid, Advice: advice,
	Opposition: opposition, Guide: guide,
	BlankOptions: []*rules.Field{{
		Key: shadeOption, Label: "Shade", Type: rules.NumberField, Max: eidolon.MaxShade,
		Help: "Give the writing room to the rows that this Shade can access.",
	}},
}

const shadeOption = "shade"

// A writer lays out the sheet of one ghost. On a blank the ghost is empty.
type writer struct {
	*sheet.Sheet
	ghost    *eidolon.Ghost
	bandLeft float64 // where the stat line starts, beside a portrait
}

func draw(s *sheet.Sheet, c rules.Character) {
	w := writer{Sheet: s, ghost: sheet.As[eidolon.Ghost](c)}
	front := w
	if s.HasPortrait() {
		front.bandLeft = s.SideWithPortrait("The Ghost", s.Concept(), bandBottom).Right() + sheet.FrameGap
	} else {
		s.Side("The Ghost", s.Concept())
	}
	front.statLine()
	w.front()
	s.Side("The Haunt", sheet.MastheadLine{
		Label: "Haunt", Path: "haunt.name", Text: layout.SerifBold(12, w.ghost.Haunt.Name),
	})
	w.statLine()
	w.back()
}
