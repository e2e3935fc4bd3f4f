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
		Welcome: "You are a *being* from just outside the world: a ghost, a spirit or an angel. You never roll dice, and you " +
			"have no health to lose. Where your *Influences* reach you simply act, and beyond them you always fail. You live " +
			"on *Essence,* so where you go matters as much as what you do.",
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
		{At: "Rank", Text: "*Rank* is how mighty you are. It sets most of the rest."},
		{At: "Capacity", Text: "*Capacity* is how much Essence you hold: High, Medium, Low, *Starved* (no uses or automatic " +
			"Successes) or *Dormant* (you cannot act). *Glut* makes it count a step higher."},
		{At: "Willpower", Text: "*Willpower* buys a Success, or a turn of bearing a Bane."},
		{At: "Uses before a refresh", Text: "*Uses* pay for your powers, at a cost that the GM judges. Cross off those of " +
			"one cost only, until you *refresh* them."},
		{At: "Influences", Text: "*Influences* are what you have power over. Each gives *Successes,* the measure of how well " +
			"you do."},
		{At: "Aspirations", Text: "*Aspirations* are what you want. Complete one to gain 1 Willpower."},
		{At: "Numinous Conditions", Text: "*Numinous Conditions* are lasting quirks. Each says when it earns a *Beat,* a " +
			"story reward worth 1 Willpower."},
		{At: "Bans", Text: fmt.Sprintf("*Bans* are rules that you cannot choose to break. *Banes* cost you %d Willpower for "+
			"each turn that they touch you.", ephemera.BanePrice)},
		{Back: true, At: "As each scene starts", Text: "*Areas* feed or drain you. As each scene starts, ask the GM what " +
			"this place is to you, and follow its rules."},
	}
}

func making(b *ephemera.Being) sheet.Lesson {
	var ranks []string
	for rank, row := range ephemera.Ranks {
		if rank > 0 {
			ranks = append(ranks, fmt.Sprintf("*Rank %d:* %s", rank, row.Influences()))
		}
	}
	row, p := ephemera.RowOf(b.Rank), sheet.Pointf
	return sheet.Lesson{Title: "Making a being", Numbered: true, Points: []sheet.Point{
		p("*Say what you are:* a name, a kind and a concept. Agree a *Rank* from 1 to %d with the GM.", ephemera.TopRow).
			As("%s is a ghost of Rank %d.", b.Name, b.Rank),
		p("*Name your Influences.* %s.", strings.Join(ranks, ". ")).
			As("He has %s and %s, both %s.", b.Influences[0].Name, b.Influences[1].Name, b.Influences[0].Level),
		p("*Mark your Capacity:* %s.", byRank(func(r ephemera.Row) string { return string(r.Capacity) })).
			As("His is %s.", row.Capacity),
		p("*Write Aspirations:* one if your highest Influence is Low, two if Medium, three if High.").
			As("“%s.”", b.Aspirations[0]),
		p("*Invent Numinous Conditions:* %s.", byRank(func(r ephemera.Row) string {
			return [...]string{"none", "one", "two", "three"}[r.Conditions]
		})),
		p("*Add Bans and Banes,* and ask the GM what Willpower you start with.").
			As("He %s, and cannot bear %s.", strings.ToLower(b.Bans[0]), strings.ToLower(b.Banes[0])),
	}}
}

// byRank words a column of the Rank table for a new being: "Low at Rank 1 or 2, Medium at 3 or 4, High at 5".
func byRank(value func(ephemera.Row) string) string {
	var parts []string
	for rank := 1; rank <= ephemera.TopRow; rank++ {
		switch now := value(ephemera.Ranks[rank]); {
		case rank == 1:
			parts = append(parts, now+" at Rank 1")
		case now == value(ephemera.Ranks[rank-1]):
			parts[len(parts)-1] += fmt.Sprintf(" or %d", rank)
		default:
			parts = append(parts, fmt.Sprintf("%s at %d", now, rank))
		}
	}
	return strings.Join(parts, ", ")
}

func acting() sheet.Lesson {
	table := &sheet.Table{Columns: []sheet.Column{{Head: "The Lamplighter", W: 180}, {Head: "Counts"}, {Head: "Successes", W: 110}}}
	for _, a := range ephemera.GuideActions() {
		result := sheet.Cell{Text: "*He fails.*"}
		words := result.Text
		if a.Successes > 0 {
			words = "*" + rules.Count(a.Successes, "Success") + ".*"
			result = sheet.Cell{Text: fmt.Sprintf("*%d*", a.Successes), Marks: func(d *layout.Drawing, x, y float64) float64 {
				d.Solid(each(0, a.Successes, func(i float64) path { return star(x+5.5+12*i, y, 5.5) }))
				return x + 12*float64(a.Successes)
			}}
		}
		table.Rows = append(table.Rows, sheet.TableRow{
			Cells:    []sheet.Cell{{Text: a.Story}, {Text: a.Sum}, result},
			Sentence: fmt.Sprintf("He %s. %s. %s", strings.ToLower(a.Story[:1])+a.Story[1:], a.Sum, words),
		})
	}
	p := sheet.Pointf
	return sheet.Lesson{Title: "Acting without dice", Table: table, Points: []sheet.Point{
		p("*Name the Influence* behind your action. It gives 1 Success if Low, 2 if Medium and 3 if High. The GM says what " +
			"they achieve; only mortals roll."),
		p("*Take %d off* if it is tangential (a stretch), and %d in a Closed area. *Add %d* if it resonates with your theme "+
			"or you spend a Low-cost use, and %d for a point of Willpower.", ephemera.TangentPenalty, ephemera.ClosedPenalty,
			ephemera.ResonanceBonus, ephemera.WillpowerBonus),
	}}
}

func haunting(b *ephemera.Being) sheet.Lesson {
	table := &sheet.Table{
		Story: fmt.Sprintf("Nobody can fight the Lamplighter, so they try to starve him. He starts at *%s,* with %s.",
			b.NormalCapacity(), rules.Count(b.Uses()[0], "Low-cost use")),
		Columns: []sheet.Column{
			{Head: "The scene", W: 130}, {Head: "Area", W: 50}, {Head: "As it starts"}, {Head: "Capacity", W: 62},
			{Head: "Uses left", W: 44, Align: layout.Centre},
		},
	}
	for _, s := range ephemera.GuideHaunting() {
		capacity := sheet.Cell{Text: string(s.After.Capacity), Marks: func(d *layout.Drawing, x, y float64) float64 {
			full := new(layout.Drawing)
			flask(full, 0, 0, s.After.Capacity)
			sheet.Place(d, full, x+5, y+1.4, .68)
			return x + 10
		}}
		table.Rows = append(table.Rows, sheet.TableRow{
			Cells: []sheet.Cell{
				{Text: s.Story}, {Text: "*" + string(s.Area) + "*"}, {Text: s.Outcome}, capacity,
				{Text: fmt.Sprintf("*%d*", s.After.Left())},
			},
			Sentence: fmt.Sprintf("%s, which is *%s.* %s Now %s, with %s left.", s.Story, s.Area, s.Outcome, s.After.Capacity,
				rules.Count(s.After.Left(), "use")),
		})
	}
	return sheet.Lesson{Title: "A struggle for Essence", Table: table, Points: []sheet.Point{
		{Text: "*A Closed area drains you* as each scene starts: first your Glut, or else a Low-cost use, or else a step of " +
			"Capacity. So does each turn of a Bane that you do not pay for. An *Unlocked* area is thin fare, and counts as " +
			"Closed at High Capacity."},
		{Text: "*Other areas feed you:* refresh your uses, or rise a step. *Unlocked* takes you up to Low, and *Open* to " +
			"your normal Capacity. A *Locus* is an Open wellspring where you can also gain Glut, but feeding at the wrong " +
			"one costs a Rank."},
	}}
}
