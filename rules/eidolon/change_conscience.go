package eidolon

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// A MemoryNumber picks one of a ghost's Memories, from 1. It is 0 for a ghost that has none.
type MemoryNumber int

// Entries words each Memory.
func (MemoryNumber) Entries(c rules.Character) (words []string) {
	for _, m := range c.(*Ghost).Memories {
		words = append(words, fmt.Sprintf("%s (%s %d)", rules.Abridge(m.Words(), maxQuoted), m.Resonance, m.Rating))
	}
	return words
}

// A Cause is why Conscience dropped.
type Cause string

// The Causes.
const (
	ByChoice Cause = "By choice"
	ForDice  Cause = "For dice"
	RanOut   Cause = "Ran out of Æther"
	Forced   Cause = "Forced"
)

// Choices lists the Causes.
func (Cause) Choices() []string {
	return []string{string(ByChoice), string(ForDice), string(RanOut), string(Forced)}
}

// A Drop lowers Conscience by one.
type Drop struct {
	Memory MemoryNumber `key:"memory,required" label:"Memory to forget" help:"It takes its points with it."`
	Cause  Cause        `key:"cause" help:"Why it dropped. If left out, by choice, which is free once a session."`
}

func cannotDrop(g *Ghost) string {
	switch {
	case g.Conscience == 0:
		return "Conscience is 0, and can drop no further"
	case len(g.Memories) == 0 && len(g.Investments) >= g.Conscience+len(g.Forgotten):
		return "with no Memory to forget, a drop would leave too many Investments; nullify one first"
	case len(g.Memories) > 0 && len(g.Forgotten) >= rules.MaxEntries:
		return fmt.Sprintf("the list of forgotten Memories is full, at %d; remove some first", rules.MaxEntries)
	}
	return ""
}

// DropConscience lowers Conscience, and moves a Memory, if there is one, among the forgotten.
func DropConscience(g *Ghost, d Drop) rules.Outcome {
	price, line := 0, fmt.Sprintf("Let Conscience drop to %d", g.Conscience-1)
	switch d.Cause {
	case ForDice:
		price = BoostPrice
		line = fmt.Sprintf("Paid %d Æther for dice, and dropped to Conscience %d", price, g.Conscience-1)
	case RanOut:
		line = fmt.Sprintf("Ran out of Æther, and dropped to Conscience %d", g.Conscience-1)
	case Forced:
		line = fmt.Sprintf("Was forced down to Conscience %d", g.Conscience-1)
	}
	i, losses := int(d.Memory)-1, []string{"1 Conscience"}
	if i >= 0 {
		line += ", forgetting " + quoted(strings.TrimSuffix(g.Memories[i].Words(), "."))
		losses = append(losses, "a Memory")
	}
	o := g.pay(price, line+".", func(n *Ghost) {
		n.Conscience--
		if i >= 0 {
			n.Forgotten = append(n.Forgotten, n.Memories[i])
			n.Memories = slices.Delete(n.Memories, i, i+1)
		}
		if d.Cause == RanOut {
			n.Aether = new(FadeRefund)
		}
	})
	if price > 0 {
		losses = append(losses, o.Price)
	}
	o.Price = rules.And(losses)
	if d.Cause == RanOut {
		o.Price += fmt.Sprintf("; Æther starts again at %d", FadeRefund)
	}
	return o
}

// A Raise lifts Conscience by one.
type Raise struct {
	Investment InvestmentNumber `key:"investment,required" label:"Investment to nullify" help:"A raise takes one."`
}

func cannotRaise(g *Ghost) string {
	switch {
	case g.Conscience == MaxConscience:
		return fmt.Sprintf("Conscience is %d, and can rise no further", MaxConscience)
	case len(g.Investments) == 0 && g.Conscience == 0:
		return "a raise takes an Investment, and at Conscience 0 none can be bought; only the game master can help"
	case len(g.Investments) == 0:
		return fmt.Sprintf("a raise takes an Investment, and this ghost has none; the least costs %d Æther", StepsPrice(1))
	}
	return ""
}

// RaiseConscience nullifies an Investment, raises Conscience, and brings ratings down to the new cap.
func RaiseConscience(g *Ghost, r Raise) rules.Outcome {
	const price = NullifyPrice + RaisePrice
	most, lowered := MemoryCap(g.Conscience+1), ""
	over := 0
	for _, m := range g.Memories {
		if m.Rating > most {
			over++
		}
	}
	line := fmt.Sprintf("Nullified %s and rose to Conscience %d, for %d Æther.",
		quoted(g.Investments[r.Investment-1].Name), g.Conscience+1, price)
	if over > 0 {
		line += fmt.Sprintf(" %s came down to rating %d.", rules.Count(over, "Memory"), most)
		lowered = fmt.Sprintf("; %s must come down to rating %d", rules.Count(over, "Memory"), most)
	}
	o := g.pay(price, line, func(n *Ghost) {
		n.Conscience++
		n.removeInvestment(r.Investment)
		for i, m := range n.Memories {
			if m.Rating > most {
				n.Memories[i].Rating, n.Memories[i].Senses = most, m.Senses.loweredTo(most)
			}
		}
	})
	o.Price += " and an Investment" + lowered
	return o
}

// loweredTo is a copy with at most this total. Each point is taken from the highest Sense.
func (s *Senses) loweredTo(total int) *Senses {
	if !s.Given() {
		return s
	}
	lowered := *s
	for lowered.Total() > total {
		points := lowered.Points()
		highest := slices.Index(points[:], slices.Max(points[:]))
		*lowered.slots()[highest] = new(points[highest] - 1)
	}
	return &lowered
}
