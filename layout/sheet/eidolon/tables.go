package eidolon

import (
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

// This file draws the back's footer, with its tables of prices and odds.

const (
	oddsWidth = 162
	rangeNote = "Rating and range each have their own price. Range may pass 50 ft."
)

// oddsX is the centre of the odds for so many dice.
func (w writer) oddsX(dice int) float64 { return w.W - oddsWidth + 6.5 + float64(dice)*14.8 }

func (w writer) backFooter(d *layout.Drawing, top float64) {
	second, odds := .218*w.W, w.W-oddsWidth
	topics := eidolon.Reference()[4:]
	w.Footer(d, top, []float64{0, second, second + (odds-second)*.555, odds},
		rules.Topic{Title: "Investment prices"}, topics[0], topics[1], rules.Topic{Title: "Control odds"})
	prices(d, second-12, top+sheet.FooterFirst)
	w.odds(d, odds, top)
}

func prices(d *layout.Drawing, right, y float64) {
	for _, row := range []struct {
		label string
		set   func(size float64, text string) layout.Span
		value func(step int) int
	}{
		{"Rating", layout.Sans, func(n int) int { return n }},
		{"or range (ft)", layout.Sans, func(n int) int { return n * eidolon.RangeStep }},
		{"Æ for this step", layout.Sans, func(n int) int { return n * eidolon.StepPrice }},
		{"Æ in total", layout.SansBold, eidolon.StepsPrice},
	} {
		d.Put(0, y, row.set(sheet.FooterSize, row.label))
		for n := 1; n <= eidolon.MaxRating; n++ {
			d.PutRight(right-float64(eidolon.MaxRating-n)*12.5, y, row.set(sheet.FooterSize, strconv.Itoa(row.value(n))))
		}
		y += sheet.FooterLeading
	}
	sheet.Explain(d, 0, y, right+3, sheet.FooterSize, rangeNote)
}

func (w writer) odds(d *layout.Drawing, left, top float64) {
	bold := func(text string) layout.Span { return layout.SansBold(sheet.FooterSize, text) }
	y := top + sheet.FooterFirst + 2
	d.PutRight(w.W, top+11.5, sheet.Hint("% chance of each total, with d6"))
	d.Put(left, y, bold("Dice"))
	d.Ink(.35, across(left, w.W, y+2.8))
	for dice := 1; dice <= eidolon.MaxConscience; dice++ {
		d.PutCentre(w.oddsX(dice), y, bold(strconv.Itoa(dice)))
	}
	for facts := 1; facts <= eidolon.ControlFacts; facts++ {
		y := y + 1.7 + float64(facts)*8.8
		d.Put(left, y, bold(strconv.Itoa(facts*eidolon.FactTarget)+"+"))
		for dice := 1; dice <= eidolon.MaxConscience; dice++ {
			percent := "–"
			if chance := eidolon.ControlOdds(dice, facts); chance > 0 {
				percent = chance.Percent()
			}
			d.PutCentre(w.oddsX(dice), y, layout.Sans(sheet.FooterSize, percent))
		}
	}
}
