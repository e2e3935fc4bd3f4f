package ephemera

import (
	"fmt"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

func guide() sheet.Guide {
	b := ephemera.GuideBeing()
	return sheet.Guide{
		Motto: "You cannot be killed, but you can be starved.",
		Welcome: "You are a *being* from just outside the world: a ghost, a spirit or an angel. You never roll dice, and " +
			"have no health to lose. Where your *Influences* reach you simply act, and beyond them you fail. You live on " +
			"*Essence,* and some places have none to give.",
		Needs:    "only a pencil and an eraser",
		Example:  b,
		Callouts: callouts(),
		Lessons:  []sheet.Lesson{making(b), acting(), haunting(b)},
		Vignette: func(d *layout.Drawing) {
			const scale = .78
			spring := new(layout.Drawing)
			locusWell(spring, 0)
			spring.Ink(.7, across(-46, 46, ground))
			sheet.Place(d, spring, sheet.VignetteW-47*scale, sheet.EmblemH-ground*scale, scale)
		},
		Ornament: func(d *layout.Drawing, x, y float64) {
			d.Solid(star(x-14, y, 3.6), crescent(x+1, y-.8, 5.6), star(x+1, y-3.4, 2.6), star(x+16, y, 3.6))
		},
	}
}

func callouts() []sheet.Callout {
	return []sheet.Callout{
		{At: "Rank", Text: "*Rank* is how mighty you are, and sets your Capacity."},
		{At: "Capacity", Text: "*Capacity* is your store of Essence: High, Medium, Low, *Starved* (no uses or automatic " +
			"Successes) or *Dormant* (you cannot act). *Glut* makes it count a step higher."},
		{At: "Willpower", Text: "*Willpower* buys a Success, or a turn of bearing a Bane."},
		{At: "Uses before a refresh", Text: "*Uses* pay for powers, at a Low, Medium or High cost. Spend those of one cost " +
			"only, until you *refresh.*"},
		{At: "Influences", Text: "*Influences* are what you have power over. Each gives *Successes,* the measure of " +
			"how well you do."},
		{At: "Aspirations", Text: "*Aspirations* are what you want. Each time that you complete one, you gain 1 Willpower."},
		{At: "Numinous Conditions", Text: "*Numinous Conditions* are lasting quirks. Each says when it earns a *Beat,* a " +
			"story reward worth 1 Willpower."},
		{At: "Bans", Text: fmt.Sprintf("*Bans* are rules that you cannot choose to break. *Banes* cost you %d Willpower for "+
			"each turn that they touch you.", ephemera.BanePrice)},
		{Back: true, At: "As each scene starts", Text: "*Areas* are Closed, Unlocked, Open or a Locus, by how " +
			"well they feed you. As each scene starts, ask the GM which this one is to you, and follow its rules."},
	}
}

func making(b *ephemera.Being) sheet.Lesson {
	p := sheet.Paragraphf
	return sheet.Lesson{Title: "Making a being", Numbered: true, Chart: ranksChart(), Paragraphs: []sheet.Paragraph{
		p("*Say what you are:* a name, a kind and a concept."),
		p("*Agree a Rank* with the GM, and mark its Capacity.").
			As("%s, a ghost, has Rank %d.", b.Name, b.Rank),
		p("*Invent that Rank's Influences* and Conditions.").
			As("%s and %s, both %s; and %s.", b.Influences[0].Name, b.Influences[1].Name, b.Influences[0].Level,
				b.Conditions[0].Name),
		p("*Write Aspirations:* one if your highest Influence is Low, two if Medium, three if High."),
		p("*Add Bans and Banes,* for mortals to discover.").
			As("It %s, and shuns %s.", strings.ToLower(b.Bans[0]), strings.ToLower(b.Banes[0])),
		p("*Ask the GM* what Willpower you start with."),
	}}
}

// ranksChart has a column for each Rank that a new being may have.
func ranksChart() *sheet.Chart {
	chart := &sheet.Chart{Columns: []sheet.Column{{}}}
	for _, label := range []string{"Capacity", "Influences", "Numinous Conditions"} {
		chart.Rows = append(chart.Rows, sheet.ChartRow{
			Cells: []sheet.Cell{{Text: "*" + label + "*"}}, Sentence: "*" + label + ":*",
		})
	}
	for rank := 1; rank <= ephemera.TopRow; rank++ {
		row := ephemera.Ranks[rank]
		chart.Columns = append(chart.Columns, sheet.Column{
			Head: fmt.Sprint("Rank ", rank), W: 40 + 28*float64(len(row.Options)), Align: layout.Centre,
		})
		for i, value := range []string{string(row.Capacity), row.Influences(), fmt.Sprint(row.Conditions)} {
			r := &chart.Rows[i]
			r.Cells = append(r.Cells, sheet.Cell{Text: value})
			r.Sentence += fmt.Sprintf(" Rank %d has %s.", rank, value)
		}
	}
	return chart
}

func acting() sheet.Lesson {
	chart := &sheet.Chart{
		Columns: []sheet.Column{{Head: "The Lamplighter", W: 190}, {Head: "Counts"}, {Head: "Successes", W: 112}},
	}
	for _, a := range ephemera.GuideActions() {
		result := sheet.Cell{Text: "*It fails.*"}
		words := result.Text
		if a.Successes > 0 {
			words = "*" + rules.Count(a.Successes, "Success") + ".*"
			result = sheet.Cell{Text: fmt.Sprintf("*%d*", a.Successes), Marks: func(d *layout.Drawing) float64 {
				d.Solid(each(0, a.Successes, func(i float64) path { return star(5+11*i, 0, 5) }))
				return 11 * float64(len(ephemera.Levels))
			}}
		}
		chart.Rows = append(chart.Rows, sheet.ChartRow{
			Cells:    []sheet.Cell{{Text: a.Story}, {Text: a.Sum}, result},
			Sentence: fmt.Sprintf("The Lamplighter %s. %s. %s", strings.ToLower(a.Story[:1])+a.Story[1:], a.Sum, words),
		})
	}
	p := sheet.Paragraphf
	return sheet.Lesson{Title: "Acting without dice", Chart: chart, Paragraphs: []sheet.Paragraph{
		p("*Name the Influence* behind your action. Low gives 1 Success, Medium 2 and High 3. The GM says what " +
			"they achieve; only mortals roll."),
		p("*Take %d off* if it is tangential (a stretch), and %d in a Closed area. *Add %d* if it resonates with your theme "+
			"or you spend a Low-cost use, and %d for a point of Willpower.", ephemera.TangentPenalty, ephemera.ClosedPenalty,
			ephemera.ResonanceBonus, ephemera.WillpowerBonus),
	}}
}

func haunting(b *ephemera.Being) sheet.Lesson {
	chart := &sheet.Chart{
		Story: fmt.Sprintf("Mortals cannot kill the Lamplighter, so they try to starve it. It starts at *%s,* with %s.",
			b.NormalCapacity(), rules.Count(b.Uses()[0], "Low-cost use")),
		Columns: []sheet.Column{
			{Head: "The scene", W: 130}, {Head: "Area", W: 50}, {Head: "As it starts"}, {Head: "Capacity", W: 62},
			{Head: "Uses left", W: 50, Align: layout.Centre},
		},
	}
	for _, s := range ephemera.GuideHaunting() {
		capacity := sheet.Cell{Text: string(s.After.Capacity), Marks: func(d *layout.Drawing) float64 {
			full := new(layout.Drawing)
			flask(full, 0, 0, s.After.Capacity)
			sheet.Place(d, full, 4, 1.1, .56)
			return 8
		}}
		chart.Rows = append(chart.Rows, sheet.ChartRow{
			Cells: []sheet.Cell{
				{Text: s.Story}, {Text: "*" + string(s.Area) + "*"}, {Text: s.Outcome}, capacity,
				{Text: fmt.Sprintf("*%d*", s.After.Left())},
			},
			Sentence: fmt.Sprintf("*%s:* %s. %s Now %s, with %s left.", s.Area, s.Story, strings.ReplaceAll(s.Outcome, "*", ""),
				s.After.Capacity, rules.Count(s.After.Left(), "use")),
		})
	}
	return sheet.Lesson{Title: "The struggle for Essence", Chart: chart, Paragraphs: []sheet.Paragraph{
		{Text: "*A Closed area drains you* as each scene starts: you lose your Glut, or else a Low-cost use, or else a " +
			"step of Capacity. Each turn of an unpaid Bane does the same, and so does an Unlocked area if you are at High."},
		{Text: "*Other areas feed you:* refresh your uses, or rise a step. *Unlocked* lifts you up to Low, and *Open* " +
			"up to normal for your Rank. A *Locus* is an Open wellspring that can also give Glut, but feeding " +
			"at the wrong one costs a Rank."},
	}}
}
