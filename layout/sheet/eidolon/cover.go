package eidolon

import (
	"fmt"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

func brief(c rules.Character) sheet.Brief {
	g := sheet.As[eidolon.Ghost](c)
	aether := ""
	if g.Aether != nil {
		aether = strconv.Itoa(*g.Aether)
	}
	stats := []sheet.Figure{
		{Label: "Shade", Value: strconv.Itoa(g.CurrentShade())},
		{Label: "Conscience", Value: strconv.Itoa(g.Conscience)},
		{Label: "Æther", Value: aether},
	}
	best := make([]sheet.Figure, len(eidolon.Resonances))
	for i, rating := range g.BestMemories() {
		best[i] = sheet.Figure{Label: eidolon.Resonances[i], Value: dashed(rating)}
	}
	var powers []layout.Para
	low, high := eidolon.Access(g.CurrentShade())
	for _, p := range g.Powers {
		if row := g.Row(p.Shade); low <= row && row <= high {
			powers = append(powers, layout.Para{layout.Serif(9, sheet.Unbroken(p.Name))})
		}
	}
	lines := []layout.Para{sheet.BriefLine("Powers within reach", powers...), sheet.BriefLine("Investments", recaps(g)...)}
	if g.Haunt.Name != "" {
		lines = append(lines, sheet.BriefLine("Haunt", layout.Para{layout.Serif(9, g.Haunt.Name)}))
	}
	return sheet.Brief{
		Figures: [][]sheet.Figure{stats, best}, Lines: lines,
		Key: "with each Resonance, the rating of its best Memory within reach",
	}
}

const adviceHeight = 250

func opposition() sheet.Opposition {
	return sheet.Opposition{
		Hint:    "a foe or a task: it rolls its rating in dice, for free, and is beaten at 0 Æther",
		Figures: []string{"Rating", "Æther"}, Lines: []string{"Resonance", "Æther left", "What it wants"},
	}
}

// aid is the Conflict tracker, over a worked example and advice.
func aid(s *sheet.Sheet, seated []rules.Character) {
	adviceTop := s.Foot - adviceHeight
	s.DrawTracker(sheet.Tracker{
		Title: "Conflict tracker", Hint: "a row for each participant, yours too", Round: "Round", Rounds: 7,
		Before: []sheet.Column{{Head: "Æther", W: 38, Align: layout.Centre}},
		Pair:   [2]sheet.Column{{Head: "Total", W: 27, Align: layout.Centre}, {Head: "Æ lost", W: 27, Align: layout.Centre}},
	}, adviceTop-8, seated)
	s.Art("aid", func(d *layout.Drawing) {
		d.PutRight(s.W-110, sheet.Top+13, sheet.Label("RESONANCE"))
		d.Ink(.45, across(s.W-107, s.W, sheet.Top+15))
		s.DrawAdvice(d, example(d, adviceTop, s.W), eidolon.RunningConflict(), eidolon.Awards())
	})
}

// example draws a round of Conflict from top, and returns the y under it.
func example(d *layout.Drawing, top, width float64) float64 {
	round := eidolon.ConflictExample()
	t := sheet.TextBox{Pitch: sheet.Pitch, Rect: sheet.Ruled(0, top+28, width, len(round)), Columns: []sheet.Column{
		{Head: "Who", W: 72}, {Head: "Gathers"}, {Head: "Pays", W: 32, Align: layout.Centre},
		{Head: "Rolls", W: 76}, {Head: "Total", W: 28, Align: layout.Centre}, {Head: "Loses", W: 112},
	}}
	sheet.Heading(d, 0, top+13, "A round, worked through", "the Resonance is Anger")
	t.Frame(d)
	for i, c := range round {
		y := t.Y + float64(i+1)*t.Pitch - 5
		d.Put(3.5, y, layout.SerifBold(9.5, c.Name))
		d.Put(t.Column(1).X+3.5, y, layout.Marked(8.5, gathers(c))...)
		d.PutCentre(t.Column(2).X+16, y, layout.Sans(8.5, fmt.Sprintf("%d Æ", c.Pays)))
		for k, face := range c.Faces {
			sheet.Die(d, t.Column(3).X+10+14*float64(k), y-3, face)
		}
		d.PutCentre(t.Column(4).X+14, y, layout.SansBold(10, strconv.Itoa(c.Total)))
		d.Put(t.Column(5).X+3.5, y, layout.Marked(8.5, loses(c))...)
	}
	return t.Bottom() + 12
}

// advice is the aid for large print.
func advice(seated []rules.Character) []sheet.Section {
	worked := sheet.Section{Title: "A round, worked through", Hint: "the Resonance is Anger"}
	for _, c := range eidolon.ConflictExample() {
		text := fmt.Sprintf("*%s:* %s, for %d Æ. Rolls *%d* and loses %s.", c.Name, gathers(c), c.Pays, c.Total, loses(c))
		worked.Items = append(worked.Items, sheet.Item{Text: sheet.Prose(sheet.TextSize, text)})
	}
	return []sheet.Section{
		sheet.TrackerSection("Conflict tracker", "each round’s total and Æther lost", seated),
		sheet.TopicSection(eidolon.RunningConflict()), worked, sheet.TopicSection(eidolon.Awards()),
	}
}

func loses(c eidolon.Contender) string {
	if c.Loses == 0 {
		return "*nothing:* the top total"
	}
	return fmt.Sprintf("*%d Æ,* the gap up to %d", c.Loses, c.Total+c.Loses)
}

func gathers(c eidolon.Contender) string {
	var parts []string
	for i, n := range []int{c.Memory, c.Bonus, c.Investment} {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", []string{"Anger Memory", "Interaction", "Investment"}[i], n))
		}
	}
	sum := strings.Join(parts, " + ")
	if c.Memory == 0 {
		sum += fmt.Sprintf(" − %d (no Memory)", eidolon.ConflictDock)
	}
	return fmt.Sprintf("%s = *%s*", sum, rules.Count(c.Dice(), "die"))
}
