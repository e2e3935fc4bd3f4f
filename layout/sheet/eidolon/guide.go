package eidolon

import (
	"fmt"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/eidolon"
)

func guide() sheet.Guide {
	g := eidolon.GuideGhost()
	return sheet.Guide{
		Motto: "You are dead, but you still remember.",
		Welcome: "You are a *ghost.* All that is left of your life is a handful of *Memories,* each charged with one " +
			"feeling. They are how you search, understand and lay hands on things. To use them you spend *Æther,* and " +
			"whenever that runs out, you forget one more.",
		Needs:    "a pencil, ten six-sided dice, and coins for Æther",
		Example:  g,
		Callouts: callouts(),
		Lessons:  []sheet.Lesson{making(g), rolling(g), conflict(g)},
		Vignette: func(d *layout.Drawing) {
			night := new(layout.Drawing)
			nightSky(night)
			sheet.Place(d, night, 11-towerRight-17, 5-sky, 1)
		},
		Ornament: func(d *layout.Drawing, x, y float64) {
			d.Ink(.6, across(x-sheet.OrnamentW/2, x+16, y), curls(x, y, 7), curls(0, 0, 7).Scale(1, -1).At(x, y))
			d.Solid(lozenge(x+17.5, y, 4.5, 2), ring(x, y, 1.5), ring(x-13, y, 1.1), ring(x+11, y, 1.1))
		},
	}
}

func callouts() []sheet.Callout {
	return []sheet.Callout{
		{At: "Conscience", Text: "*Conscience* is how much of you is left. You have one Memory for each point, and lose " +
			"one whenever it drops."},
		{At: "Æther", Text: "*Æther (Æ)* pays for dice, and is what you lose in a Conflict. The GM awards more " +
			"for good play."},
		{At: "Memories", Text: "*Memories* each have a *Resonance,* which is their feeling, and a *rating,* which is their " +
			"strength."},
		{At: "Senses", Text: "*Senses* are a Memory's dice: *Sight* to search, *Smell* to react, *Touch* to act " +
			"physically, *Hear* to understand, and *Taste* to eat a feeling, for the total in Æther."},
		{At: "ACCESS", Text: fmt.Sprintf("*Shade* is where you stand, from 0 to %d. You can use the Memories "+
			"and *powers* of that Shade, and of the next each way unless it is 0 or %[1]d.", eidolon.MaxShade)},
		{At: "Best", Text: "*Best Memory* is your highest rating within reach, for each Resonance. Look at it when a " +
			"Conflict starts."},
		sheet.ReferenceCallout(eidolon.Reference()[1]),
		{Back: true, At: "Rooms", Text: "*The Haunt* is the place that you call home, to fill with rooms " +
			"as you like."},
		{Back: true, At: "Investments", Text: "*Investments* are objects or rooms that you have poured Æther into. Within " +
			"range, each adds its rating in dice."},
		{Back: true, At: "Interactions", Text: fmt.Sprintf("*Interactions* trouble the living. They give *1 die* if hard "+
			"to spot, *2* if plain and eerie, or *%d* if undeniable or painful.", eidolon.MaxBonus)},
	}
}

func making(g *eidolon.Ghost) sheet.Lesson {
	m, v, p := g.Memories, g.Investments[0], sheet.Paragraphf
	return sheet.Lesson{Title: "Making a ghost", Numbered: true, Paragraphs: []sheet.Paragraph{
		p("*Say who you were:* a name and a one-line concept.").As("%s was a night porter.", g.Name),
		p("*Choose a Conscience* from 1 to %d. Low gives a few strong Memories, and high many faint ones; if in doubt, "+
			"take 3 or 4. You start at the Shade of the same number.", eidolon.MaxConscience).
			As("Tobias takes %d.", g.Conscience),
		p("*Write a Memory for each point,* in a Shade that you can use. Give each a Resonance: %s.",
			rules.Or(eidolon.Resonances)).As("%s: “%s %s.”", m[0].Resonance, eidolon.Opening, m[0].Text),
		p("*Share %d points* among their ratings: at least 1 each, so none above %d − Conscience.",
			eidolon.MemoryPoints, eidolon.MemoryPoints+1).
			As("His are %s %d, %s %d and %s %d.", m[0].Resonance, m[0].Rating, m[1].Resonance, m[1].Rating, m[2].Resonance,
				m[2].Rating),
		p("*Share each rating* among that Memory's five Senses.").
			As("His %s %d is Sight %d and Hear %d.", m[0].Resonance, m[0].Rating, *m[0].Senses.Sight, *m[0].Senses.Hear),
		p("*Describe your Haunt:* its Foundation, Walls, Door, Roof and rooms. Invent an Interaction or two."),
		p("*Ask the GM* what Æther and powers you start with. Æther buys Investments, at the sheet's prices: no "+
			"more than your Conscience, none rated over its Size.").
			As("His bell, rated %d and reaching %s, cost %d Æ.", v.Rating, v.Range, v.Cost()),
	}}
}

func rolling(g *eidolon.Ghost) sheet.Lesson {
	check, control := eidolon.GuideRolls()
	m, p := g.Memories[0], sheet.Paragraphf
	row := func(name, gathers string, r eidolon.Roll, won, lost string) sheet.ChartRow {
		result := fmt.Sprintf("Short of %d: *%s*", r.Target, lost)
		if r.Succeeds() {
			result = fmt.Sprintf("Reaches %d: *%s*", r.Target, won)
		}
		gathers += " = *" + rules.Count(len(r.Faces), "die") + "*"
		return diceRow(name, gathers, r.Pays, r.Faces, r.Total, result)
	}
	return sheet.Lesson{Title: "Rolling the dice", Paragraphs: []sheet.Paragraph{
		p("*A check* usually needs a total of *%d.* Pay %d Æ for a Memory with the same Resonance as the thing you act on, "+
			"and take the dice of the Sense that fits. Add an Interaction (%d Æ), an Investment (free) or single dice "+
			"(%d Æ each).", eidolon.CheckTarget, eidolon.MemoryPrice, eidolon.InteractionPrice, eidolon.DiePrice),
		p("*Control* lets you, the player, add facts to the story. First say how many: the target is *%d for each.* Then "+
			"roll as many dice as your Conscience. Reach the target and all your facts are true; fall short and you get none.",
			eidolon.FactTarget),
	}, Chart: &sheet.Chart{
		Story: fmt.Sprintf("Tobias hunts for a locket full of *%s,* and makes a lamp flicker. Then his player tries to add "+
			"%s.", m.Resonance, rules.Count(eidolon.GuideFacts, "fact")),
		Columns: diceColumns("Roll"),
		Rows: []sheet.ChartRow{
			row("Check", fmt.Sprintf("Sight %d + Interaction %d", *m.Senses.Sight, *g.Interactions[0].Bonus), check,
				"he finds it.", "it stays lost."),
			row("Control", fmt.Sprintf("Conscience %d", g.Conscience), control, "every fact.", "no facts."),
		},
	}}
}

func conflict(g *eidolon.Ghost) sheet.Lesson {
	round, resonance, p := eidolon.GuideConflict(), g.Memories[1].Resonance, sheet.Paragraphf
	chart := &sheet.Chart{
		Story: fmt.Sprintf("A black hound corners Tobias and the Widow by his bell. The GM names *%s,* and she has no "+
			"such Memory.", resonance),
		Columns: diceColumns("Who"),
		Moral: fmt.Sprintf("The Widow loses the gap up to the Hound's %d, not to Tobias's %d. Nobody gives up, so all "+
			"roll again.", round[1].Total, round[0].Total),
	}
	for _, c := range round {
		var gathers, result string
		switch {
		case c.Opposition:
			gathers = fmt.Sprintf("The GM gives it %s %d", resonance, c.Memory)
		case c.Memory > 0:
			gathers = fmt.Sprintf("%s %d + Investment %d", resonance, c.Memory, c.Investment)
		default:
			gathers = fmt.Sprintf("Interaction %d + Investment %d − %d", c.Bonus, c.Investment, eidolon.ConflictDock)
		}
		result = fmt.Sprintf("*Loses %d Æ* (%d − %d).", c.Loses, c.Total+c.Loses, c.Total)
		if c.Loses == 0 {
			result = "Top total: *loses nothing.*"
		}
		gathers += " = *" + rules.Count(c.Dice(), "die") + "*"
		chart.Rows = append(chart.Rows, diceRow(c.Name, gathers, c.Pays, c.Faces, c.Total, result))
	}
	return sheet.Lesson{Title: "Conflict", Chart: chart, Paragraphs: []sheet.Paragraph{
		p("*For a fight or a quarrel,* the GM names a Resonance. Everyone gathers dice, pays and rolls. A Memory now gives "+
			"its whole *rating,* but unless you use one that matches, you *drop %d dice.*", eidolon.ConflictDock),
		p("*The top total is safe.* The rest each lose Æther: the gap to the next total above their own. Repeat until "+
			"someone gives up or runs out. *If you run out,* lose 1 Conscience and a Memory, take %d Æ, and fade until the "+
			"scene ends.", eidolon.FadeRefund),
	}}
}

func diceColumns(first string) []sheet.Column {
	return []sheet.Column{
		{Head: first, W: 58}, {Head: "Gathers"}, {Head: "Pays", W: 34, Align: layout.Centre}, {Head: "Rolls", W: 90},
		{Head: "Total", W: 34, Align: layout.Centre}, {Head: "Result", W: 110},
	}
}

func diceRow(name, gathers string, pays int, faces []int, total int, result string) sheet.ChartRow {
	price, paying := "–", ""
	if pays > 0 {
		price = fmt.Sprintf("%d Æ", pays)
		paying = ", for " + price
	}
	return sheet.ChartRow{
		Cells: []sheet.Cell{
			{Text: "*" + name + "*"}, {Text: gathers}, {Text: price}, sheet.DiceCell(faces),
			{Text: fmt.Sprintf("*%d*", total)}, {Text: result},
		},
		Sentence: fmt.Sprintf("*%s:* %s%s. Rolls %s, a total of *%d.* %s",
			name, gathers, paying, sheet.RollWords(faces), total,
			result),
	}
}
