package eidolon

import (
	"fmt"
	"slices"

	"eidolon/rules"
)

// An InvestmentNumber picks one of a ghost's Investments, from 1.
type InvestmentNumber int

// Entries words each Investment.
func (InvestmentNumber) Entries(c rules.Character) (words []string) {
	for _, v := range c.(*Ghost).Investments {
		words = append(words, fmt.Sprintf("%s (size %d, %s)", rules.Abridge(v.Name, maxQuoted), v.Size, v.figures()))
	}
	return words
}

func (v Investment) figures() string { return fmt.Sprintf("rating %d, %s", v.Rating, v.Range) }

func (g *Ghost) removeInvestment(n InvestmentNumber) {
	g.Investments = slices.Delete(g.Investments, int(n)-1, int(n))
}

func hasNoSlot(g *Ghost) string {
	switch {
	case g.Conscience == 0:
		return "at Conscience 0 a ghost has no slot for an Investment"
	case len(g.Investments) >= g.Conscience:
		return fmt.Sprintf("Conscience %d allows %s, and this ghost has %d; nullify %d first", g.Conscience,
			rules.Count(g.Conscience, "Investment"), len(g.Investments), g.ExtraInvestments()+1)
	}
	return ""
}

func hasNoInvestment(g *Ghost) string {
	if len(g.Investments) == 0 {
		return "this ghost has no Investment"
	}
	return ""
}

// forbidden says why the rules allow no such Investment, or is empty.
func (v Investment) forbidden() string {
	switch {
	case v.Rating > int(v.Size):
		return fmt.Sprintf("at Size %d the highest rating is %[1]d", v.Size)
	case v.Range%RangeStep != 0:
		return fmt.Sprintf("range is bought in steps of %d feet", RangeStep)
	}
	return ""
}

// BuyInvestment makes a new Investment, at its full cost.
func BuyInvestment(g *Ghost, v Investment) rules.Outcome {
	if refusal := v.forbidden(); refusal != "" {
		return rules.Outcome{Refusal: refusal}
	}
	return g.pay(v.Cost(), fmt.Sprintf("Invested %d Æther in %s.", v.Cost(), quoted(v.Name)),
		func(n *Ghost) { n.Investments = append(n.Investments, v) })
}

// An Improvement raises an Investment's rating, its range or both.
type Improvement struct {
	Investment InvestmentNumber `key:"investment,required" help:"The one to improve."`
	Rating     *int             `key:"rating" label:"New rating" range:"1,5" help:"If left out, as it is."`
	Range      *Feet            `key:"range" label:"New range" range:"0,10000" unit:"ft" help:"In tens of feet. If left out, as it is."`
}

// ImproveInvestment buys the steps that an Investment does not have yet.
func ImproveInvestment(g *Ghost, x Improvement) rules.Outcome {
	was := g.Investments[x.Investment-1]
	v := was
	v.Rating = valueOr(x.Rating, v.Rating)
	if x.Range != nil {
		v.Range = *x.Range
	}
	switch {
	case v.Rating < was.Rating || v.Range < was.Range:
		return refuse("steps cannot be sold back, and this Investment has %s", was.figures())
	case v == was:
		return refuse("choose a higher rating or a longer range than it has: %s", was.figures())
	case v.forbidden() != "":
		return rules.Outcome{Refusal: v.forbidden()}
	}
	price := v.Cost() - was.Cost()
	return g.pay(price, fmt.Sprintf("Improved %s to %s, for %d Æther.", quoted(v.Name), v.figures(), price),
		func(n *Ghost) { n.Investments[x.Investment-1] = v })
}

// A Nullification ends an Investment.
type Nullification struct {
	Investment InvestmentNumber `key:"investment,required" help:"The one to give up."`
	Forced     bool             `key:"forced" label:"Destroyed or exorcised" help:"The living did it, so it costs nothing."`
}

// NullifyInvestment removes an Investment. Its cost is not refunded.
func NullifyInvestment(g *Ghost, x Nullification) rules.Outcome {
	name := quoted(g.Investments[x.Investment-1].Name)
	remove := func(n *Ghost) { n.removeInvestment(x.Investment) }
	if x.Forced {
		return g.pay(0, fmt.Sprintf("Lost %s to the living.", name), remove)
	}
	return g.pay(NullifyPrice, fmt.Sprintf("Nullified %s, for %d Æther.", name, NullifyPrice), remove)
}
