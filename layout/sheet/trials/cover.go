package trials

import (
	"fmt"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/dice"
	"eidolon/rules/trials"
)

func brief(c rules.Character) sheet.Brief {
	a := sheet.As[trials.Adventurer](c)
	var abilities []sheet.Figure
	for i, ability := range a.Abilities.All() {
		abilities = append(abilities, sheet.Figure{Label: trials.AbilityNames[i], Value: ability.Dice.String()})
	}
	counted := func(label string, sets []trials.Set) layout.Para {
		paras := make([]layout.Para, len(sets))
		for i, s := range sets {
			paras[i] = sheet.WithFigure(s.Name, number(s.Dice))
		}
		return sheet.BriefLine(label, paras...)
	}
	var spells []layout.Para
	_, pools := a.Pools()
	for i, pool := range pools {
		spells = append(spells, sheet.WithFigure(a.Spells[i].Name, pool.Against()))
	}
	return sheet.Brief{Figures: [][]sheet.Figure{abilities}, Lines: []layout.Para{
		layout.JoinParas("      ", counted("Skills", a.Skills), counted("Knowledges", a.Knowledges)),
		sheet.BriefLine("Spells", spells...),
	}}
}

const adviceHeight = 312

func opposition() sheet.Opposition {
	return sheet.Opposition{
		Hint:    "an obstacle has a Target; a foe has sets of dice, so ink in a box for each die and cross off its 1s",
		Figures: []string{"Target", "Pool"}, Lines: []string{"Ability", "Skill", "Other set"},
		Marks: func(d *layout.Drawing, right, y float64) float64 {
			left := right - boxesWidth(rowBoxes, boxPitch)
			spareBoxes(d, left, y-boxPitch+1)
			return left
		},
	}
}

// aid is the encounter tracker, over a worked example, Targets and advice.
func aid(s *sheet.Sheet, seated []rules.Character) {
	adviceTop := s.Foot - adviceHeight
	s.DrawTracker(sheet.Tracker{
		Title: "Encounter tracker",
		Hint:  "a row for each side, yours too; in combat, write the other side’s total for the Target, and beat it",
		Round: "Trial", Rounds: 6,
		Pair:  [2]sheet.Column{{Head: "Target", W: 29, Align: layout.Centre}, {Head: "Total", W: 29, Align: layout.Centre}},
		After: []sheet.Column{{Head: "Karma owed, and for which set", W: 96}},
	}, adviceTop-8, seated)
	s.Art("aid", func(d *layout.Drawing) {
		s.DrawAdvice(d, targets(d, example(d, adviceTop, s.W), s.W), onesAndSixes(), trials.Running())
	})
}

// onesAndSixes is the two rules of the reference as one topic.
func onesAndSixes() rules.Topic {
	reference := trials.Reference()
	return rules.Topic{Title: "Ones and sixes", Lines: append(reference[1].Lines, reference[2].Lines...)}
}

const exampleTitle = "An encounter, worked through"

func exampleHint(pool trials.Pool) string {
	return "three pitches of a cliff, at " + pool.WithOdds().String()
}

// example draws three Trials from top, and returns the y under them.
func example(d *layout.Drawing, top, width float64) float64 {
	pool, rounds := trials.Example()
	t := sheet.TextBox{Pitch: 19, Rect: layout.Rect{Y: top + 28, W: width, H: 19 * float64(len(rounds))}}
	t.Columns = []sheet.Column{{Head: "Trial", W: 24, Align: layout.Centre}}
	for _, part := range pool.Parts {
		t.Columns = append(t.Columns, sheet.Column{
			Head: part.Name + " " + part.Dice.String(), W: max(50, 10+14*float64(part.Dice+1)),
		})
	}
	t.Columns = append(t.Columns, sheet.Column{Head: "Total", W: 28, Align: layout.Centre},
		sheet.Column{Head: "What follows"})
	sheet.Heading(d, 0, top+13, exampleTitle, exampleHint(pool))
	t.Frame(d)
	for r, round := range rounds {
		y := t.Y + (float64(r)+.5)*t.Pitch
		d.PutCentre(12, y+3, layout.SansBold(9, ordinals[r]))
		for i, throw := range round.Throws {
			throwArt(d, t.Column(i+1).X+10, y, throw, pool.Parts[i].Dice)
		}
		total := t.Column(len(pool.Parts) + 1)
		d.PutCentre(total.X+total.W/2, y+3.4, layout.SansBold(10, strconv.Itoa(round.Total)))
		d.Put(total.Right()+3.5, y+3, layout.Marked(figureSize, follows(pool, round))...)
	}
	return t.Bottom() + 8
}

// throwArt draws a set's dice from x: those rolled, then those that are out.
func throwArt(d *layout.Drawing, x, y float64, t trials.Throw, set trials.Dice) {
	for i := range int(set) {
		switch out := i - len(t.Faces); {
		case out < 0:
			sheet.Die(d, x, y, t.Faces[i])
		case out < len(t.Rallied):
			if out == 0 {
				d.Ink(.9, across(x-4, x+1, y), down(x-1.5, y-2.5, y+2.5))
				x += 11
			}
			sheet.Die(d, x, y, t.Rallied[out])
		default:
			d.Dots(.5, 1.67, oblong(x-5.5, y-5.5, 11, 11))
			d.Ink(.7, both(segment(-3.5, -3.5, 3.5, 3.5)).At(x, y))
		}
		x += 14
	}
	if t.Karma {
		d.Solid(star(x+2, y+.5, 6.5, 3.1, 5))
	}
}

// follows words the outcome of a Trial.
func follows(pool trials.Pool, round trials.Round) string {
	events, ones := []string{"*Success.*"}, 0
	if round.Total < pool.Target {
		events[0] = fmt.Sprintf("*Failure,* by %d.", pool.Target-round.Total)
	}
	for i, t := range round.Throws {
		ones += t.Ones
		if t.Karma {
			events = append(events, pool.Parts[i].Name+" earns Karma.")
		}
		if len(t.Rallied) > 0 {
			events = append(events, fmt.Sprintf("All sixes: %s rolls its lost die.", pool.Parts[i].Name))
		}
	}
	if ones > 0 {
		events = append(events, "Cross off "+rules.Count(ones, "die")+".")
	}
	return strings.Join(events, " ")
}

var difficulties = []struct {
	name   string
	chance dice.Chance
}{{"Easy", .9}, {"Even", .5}, {"Hard", .25}, {"Desperate", .05}}

const targetsTitle, targetsHint = "Setting a Target", "the highest Target that fresh dice reach this often"

// targets draws a table of fair Targets from top, and returns the y under it.
func targets(d *layout.Drawing, top, width float64) float64 {
	const pitch, labelW = 12, 76
	t := sheet.TextBox{Pitch: pitch, Rect: layout.Rect{Y: top + 28, W: width, H: pitch * float64(len(difficulties))}}
	sheet.Heading(d, 0, top+13, targetsTitle, targetsHint)
	t.Rule(d)
	d.Ink(.9, across(0, width, t.Y), across(0, width, t.Bottom()))
	for row, level := range difficulties {
		y := t.Y + float64(row+1)*pitch - 3
		d.Put(3.5, y, layout.SansBold(figureSize, level.name))
		d.PutRight(labelW-6, y, layout.Sans(figureSize, level.chance.Percent()+"%"))
		for pool := leastPool; pool <= mostPool; pool++ {
			x := labelW + (float64(pool-leastPool)+.5)*(width-labelW)/(mostPool-leastPool+1)
			d.PutCentre(x, y, layout.Sans(figureSize, strconv.Itoa(trials.FairTarget(pool, level.chance))))
			if row == 0 {
				d.PutCentre(x, t.Y-4, sheet.Label(trials.Dice(pool).String()))
			}
		}
	}
	return t.Bottom() + 12
}

// advice is the aid for large print.
func advice(seated []rules.Character) []sheet.Section {
	pool, rounds := trials.Example()
	worked := sheet.Section{
		Title: exampleTitle, Items: []sheet.Item{sheet.Textf("A climber faces %s.", exampleHint(pool))},
	}
	for r, round := range rounds {
		var throws []string
		for i, t := range round.Throws {
			throws = append(throws, pool.Parts[i].Name+" "+strings.Trim(fmt.Sprint(append(t.Faces, t.Rallied...)), "[]"))
		}
		worked.Items = append(worked.Items, sheet.Textf("*%s:* %s. Total *%d*. %s", ordinals[r], strings.Join(throws, "; "),
			round.Total, follows(pool, round)))
	}
	fair := sheet.Section{Title: targetsTitle, Hint: "for fresh dice"}
	for pool := leastPool; pool <= mostPool; pool += 2 {
		var levels []string
		for _, level := range difficulties {
			levels = append(levels, fmt.Sprintf("%s %d", level.name, trials.FairTarget(pool, level.chance)))
		}
		fair.Items = append(fair.Items, sheet.LabelledItem(trials.Dice(pool).String(), strings.Join(levels, ", ")))
	}
	return []sheet.Section{
		sheet.TrackerSection("Encounter tracker", "each Trial’s total, and Karma", seated),
		sheet.TopicSection(onesAndSixes()), worked, fair, sheet.TopicSection(trials.Running()),
	}
}
