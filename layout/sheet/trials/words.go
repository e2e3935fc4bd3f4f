package trials

import (
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/trials"
)

// This file words entries as paragraphs, for any page that they may be on.

const figureSize = 8.5

// ordinals name the Trials of an encounter.
var ordinals = [trials.OddsTrials]string{"1st", "2nd", "3rd"}

// rolls is "Charm 2 + Haggling 2". A short name stays on one line with its dice.
func rolls(pool trials.PoolOdds) layout.Para {
	parts := make([]string, len(pool.Parts))
	for i, part := range pool.Parts {
		if !part.Lacking {
			part.Name = sheet.Unbroken(part.Name)
		}
		parts[i] = part.Name + sheet.Unbroken(" "+number(part.Dice))
	}
	return layout.Para{layout.Sans(figureSize, strings.Join(parts, " + "))}
}

// sum is "5 + 3 + 2".
func sum(pool trials.PoolOdds) string {
	counts := make([]string, len(pool.Parts))
	for i, part := range pool.Parts {
		counts[i] = number(part.Dice)
	}
	return strings.Join(counts, " + ")
}

// poolPara is a pool from its sets to its odds.
func poolPara(pool trials.PoolOdds) layout.Para {
	return layout.JoinParas(" = ", rolls(pool), layout.Para{layout.SansBold(figureSize, pool.String())})
}

// casting is a spell's casting time and upkeep.
func casting(s trials.Spell) layout.Para {
	return layout.JoinParas("  ·  ", labelled("Casting time", s.CastingTime), labelled("Upkeep", s.Upkeep))
}

func labelled(label, text string) layout.Para {
	if text == "" {
		return nil
	}
	return layout.Para{layout.Sans(figureSize, label+": "+text)}
}

func named(name string) layout.Para { return layout.Para{layout.SerifBold(sheet.TextSize, name)} }

func trialPara(name string, pool trials.PoolOdds) layout.Para {
	return layout.JoinParas(": ", named(name), poolPara(pool))
}

func spellPara(s trials.Spell, pool trials.PoolOdds) layout.Para {
	return layout.JoinParas("\n", trialPara(s.Name, pool), casting(s), sheet.Text(s.Effect))
}

func bonusDice(b trials.Bonus) layout.Para {
	if b.Dice == 0 {
		return nil
	}
	return layout.Para{layout.SansBold(9.5, "+"+b.Dice.String())}
}

func bonusPara(b trials.Bonus) layout.Para {
	gives := layout.JoinParas(" ", named(b.Name), bonusDice(b), layout.Para{layout.Sans(figureSize, string(b.Ability))})
	return layout.JoinParas(": ", gives, bonusWhen(b))
}

// bonusWhen says when a Bonus works. One that is always on has boxes, since its dice tire.
func bonusWhen(b trials.Bonus) layout.Para {
	var always, trial layout.Para
	if b.Always {
		always = layout.Para{layout.SansBold(figureSize, "Always on")}
		if b.Dice > 0 {
			always = append(always, layout.Sans(sheet.TextSize, "  "+boxText(b.Dice)))
		}
	}
	if b.Trial != "" {
		trial = append(layout.Para{layout.SansBold(figureSize, "Spell-like: "), layout.Sans(figureSize, "first pass ")},
			named(b.Trial)...)
	}
	return layout.JoinParas("  ·  ", always, trial, sheet.Text(b.When))
}

// boxText is a set's boxes and star as type, for pages that have no art.
func boxText(n trials.Dice) string {
	boxes := strings.Repeat("☐☐☐☐☐ ", int(n)/5) + strings.Repeat("☐", int(n)%5)
	return strings.TrimSpace(boxes) + "  ☆"
}

func setPara(s trials.Set) layout.Para {
	return layout.JoinParas(" ", named(s.Name), layout.Para{
		layout.SansBold(sheet.TextSize, s.Dice.String()), layout.Sans(sheet.TextSize, "  "+boxText(s.Dice)),
	})
}
