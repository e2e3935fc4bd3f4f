package trials

import (
	"fmt"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/dice"
	"eidolon/rules/trials"
)

func guide() sheet.Guide {
	a := trials.GuideAdventurer()
	return sheet.Guide{
		Motto: "Bring all that you have, before it tires.",
		Welcome: "You are an *adventurer:* a climber, a haggler, perhaps a mage. Whatever stands in your way is a *Trial,* " +
			"and you meet it with every talent that could help, all in one great handful of dice. But effort wears you " +
			"down, and the longer a struggle lasts, the fewer dice you have.",
		Needs:    "a pencil, an eraser and a heap of six-sided dice",
		Example:  a,
		Callouts: callouts(),
		Lessons:  []sheet.Lesson{making(a), facing(), combat()},
		Vignette: func(d *layout.Drawing) {
			const x, y = sheet.VignetteW / 2, 28
			swords(d, x, y)
			stem, leaves := sprig(36, 5)
			d.Ink(.55, both(stem.At(18, 0)).At(x, y+13))
			d.Solid(both(leaves.At(18, 0)).At(x, y+13))
		},
		Ornament: func(d *layout.Drawing, x, y float64) {
			stem, leaves := sprig(36, 4)
			grown := func(p path) path { return turned(p, 7).Scale(1.15, 1.15).At(x-sheet.OrnamentW/2, y) }
			d.Ink(.6, grown(stem))
			d.Solid(grown(leaves))
		},
	}
}

func callouts() []sheet.Callout {
	return []sheet.Callout{
		{At: "Intelligence", Text: "*Abilities* are " + rules.And(trials.AbilityNames) + ". Every Trial rolls one " +
			"of them. “3d6” means three six-sided dice."},
		{At: trials.GuideAdventurer().Abilities.Charm.Traits, Text: "*Traits* say how an Ability shows in you. They change " +
			"the story, never the dice."},
		{At: "Skills", Text: "*Skills* are what you can do, and *Knowledges* what you know. Each of them, and each " +
			"Ability, is a *set* of dice."},
		{At: "A box for each die; cross off 1s", Text: "*Every die has a box.* Cross one off when a die tires. Mark the " +
			"set's star when it earns *Karma.*"},
		{At: "Trials", Text: "*Trials* lists the rolls that you often make. The *pool* is all their dice together, and the " +
			"*Target* is the total to reach."},
		{At: "Chance on each Trial", Text: "*1st, 2nd and 3rd,* if printed, are your chances as you make the same roll " +
			"again and again without a rest."},
		{At: "Bonuses", Text: "*Bonuses* are blessings, items and knacks. Most help only when a condition is met."},
		sheet.ReferenceCallout(trials.Reference()[1]),
		{Back: true, At: "EFFECT", Text: "*Spells* are Trials too. Each has a Target, a casting time and an " +
			"effect. You can keep one going only if it has an *upkeep.*"},
		{Back: true, At: "Odds with fresh dice", Text: "*Odds with fresh dice* gives your chance of reaching " +
			"a Target, for each size of pool."},
	}
}

func making(a *trials.Adventurer) sheet.Lesson {
	const casterDice = 15
	sets := func(sets ...trials.Set) string {
		words := make([]string, len(sets))
		for i, s := range sets {
			words[i] = fmt.Sprint(s.Name, " ", int(s.Dice))
		}
		return rules.And(words)
	}
	var abilities []trials.Set
	for i, ability := range a.Abilities.All() {
		abilities = append(abilities, trials.Set{Name: trials.AbilityNames[i], Dice: ability.Dice})
	}
	p := sheet.Paragraphf
	return sheet.Lesson{Title: "Making an adventurer", Numbered: true, Paragraphs: []sheet.Paragraph{
		p("*Say who you are:* a name and a one-line concept.").As("%s is a goatherd.", a.Name),
		p("*Give dice to all four Abilities.* There are no points to spend, so agree each number with the GM. Add a trait "+
			"or two.").As("%s.", strings.Replace(sets(abilities...), " and", ",", 1)),
		p("*Invent Skills and Knowledges,* and agree the dice of each one with the GM too.").
			As("Bryn has %s.", sets(a.Skills[0], a.Skills[1], a.Knowledges[0])),
		p("*Note the Trials* that you expect. Each takes one Ability, and any of your Skills and Knowledges.").
			As("To climb: %s + %s + %s.", a.Trials[0].Ability, a.Trials[0].Skills[0], a.Trials[0].Knowledges[0]),
		p("*If you cast spells,* each needs a Knowledge that you have, any Skills that help, and a Target of %d or "+
			"more. They roll %s unless you name another Ability. Even %d dice reach %[1]d only %[4]s%% of the time.",
			trials.SpellTarget, trials.AbilityNames[0], casterDice, dice.AtLeast(casterDice, trials.SpellTarget).Percent()),
		p("*Ask the GM* whether you start with any Bonuses."),
	}}
}

func facing() sheet.Lesson {
	pool, rounds := trials.Example()
	chart := &sheet.Chart{
		Story: fmt.Sprintf("Bryn climbs a cliff in three stages, each with *Target %d.* It is all one encounter.",
			pool.Target),
		Columns: []sheet.Column{{Head: "Trial", W: 30}},
		Moral: fmt.Sprintf("Her %d dice have worn down to %d, and she slides back. That ends the encounter, so they all "+
			"return.", pool.Dice(), diceLeft(pool, rounds)),
	}
	for _, part := range pool.Parts {
		chart.Columns = append(chart.Columns, sheet.Column{Head: part.Name, W: min(76, 34*float64(part.Dice)+20)})
	}
	chart.Columns = append(chart.Columns, totalColumn, sheet.Column{Head: "Result"})
	for r, round := range rounds {
		chart.Rows = append(chart.Rows, roundRow(ordinals[r], pool, round, follows(pool, round)))
	}
	p := sheet.Paragraphf
	return sheet.Lesson{Title: "Facing a Trial", Chart: chart, Paragraphs: []sheet.Paragraph{
		p("*The GM names a Target.* Take one Ability, and every Skill and Knowledge that applies. Roll each set apart, " +
			"then add them all up. Reach the Target and you succeed."),
		p("*Ones tire you.* A 1 still counts, but then cross that die off. It is out until the *encounter* ends: this one " +
			"climb, fight or haggle. Then all your dice come back."),
		p("*Sixes lift you.* If every die that a set rolls is a 6, roll that set's lost dice and add them, for this Trial " +
			"only. They stay crossed off."),
		p("*Karma* comes instead if that set has lost no dice. Mark its star, and the GM gives you a " +
			"turn of luck to suit the set that earned it."),
	}}
}

func diceLeft(pool trials.Pool, rounds []trials.Round) int {
	left := int(pool.Dice())
	for _, round := range rounds {
		for _, t := range round.Throws {
			left -= t.Ones
		}
	}
	return left
}

func combat() sheet.Lesson {
	fighters := trials.GuideCombat()
	chart := &sheet.Chart{
		Story: "Next day a bandit draws a knife on her. Each rolls Athletics, and the Skill for their weapon.",
		Columns: []sheet.Column{
			{Head: "Who", W: 106}, {Head: "Athletics", W: 76}, {Head: "Weapon", W: 54}, totalColumn, {Head: "Result"},
		},
	}
	var left [len(fighters)]int
	for i, f := range fighters {
		left[i] = diceLeft(f.Pool, []trials.Round{f.Round})
		gap := f.Total - fighters[1-i].Total
		result := fmt.Sprintf("*Wins,* by %d. She drives him back.", gap)
		if gap < 0 {
			result = "*Loses.*"
		}
		if tired := int(f.Pool.Dice()) - left[i]; tired > 0 {
			result += " Cross off " + rules.Count(tired, "die") + "."
		}
		chart.Rows = append(chart.Rows, roundRow(f.Name, f.Pool, f.Round, result))
	}
	chart.Moral = fmt.Sprintf("If he fights on, it is with %d dice against her %d. He thinks better of it, and runs.",
		left[1], left[0])
	return sheet.Lesson{Title: "Combat", Chart: chart, Paragraphs: []sheet.Paragraph{
		{Text: "*There is no Target.* Both sides gather their sets and roll. The higher total wins, by the gap between " +
			"them, and a tie is a draw."},
		{Text: "*The GM tells what the gap means:* a step back, a lost weapon, a wound. Ones and sixes work as ever, so a " +
			"long fight wears down both sides."},
	}}
}

var totalColumn = sheet.Column{Head: "Total", W: 34, Align: layout.Centre}

// roundRow has a cell of dice for each set.
func roundRow(name string, pool trials.Pool, round trials.Round, result string) sheet.ChartRow {
	cells, words := []sheet.Cell{{Text: "*" + name + "*"}}, []string(nil)
	for i, t := range round.Throws {
		part := pool.Parts[i]
		cells = append(cells, sheet.Cell{Marks: func(d *layout.Drawing) float64 {
			throwArt(d, 5.5, 0, t, part.Dice)
			return 14 * float64(part.Dice)
		}})
		words = append(words, part.Name+" rolls "+sheet.RollWords(t.Faces))
		if len(t.Rallied) > 0 {
			words[i] += ", and then " + sheet.RollWords(t.Rallied)
		}
	}
	return sheet.ChartRow{
		Cells:    append(cells, sheet.Cell{Text: fmt.Sprintf("*%d*", round.Total)}, sheet.Cell{Text: result}),
		Sentence: fmt.Sprintf("*%s:* %s. Total *%d.* %s", name, strings.Join(words, "; "), round.Total, result),
	}
}
