package eidolon

import (
	"fmt"
	"slices"

	"eidolon/rules"
)

// Changes are what may happen to a ghost between games.
func Changes() []rules.Change {
	f := fmt.Sprintf
	return []rules.Change{
		rules.NewChange("gain", "Gain Æther", "From the game master, or from eating a Resonance.", nil, GainAether),
		rules.NewChange("spend", "Spend Æther", "On dice, or lost in a Conflict.", hasNoAether, SpendAether),
		rules.NewChange("buy", "Buy an Investment",
			f("The nth point of rating, and the nth %d ft of range, each cost %d × n Æther.", RangeStep, StepPrice),
			hasNoSlot, BuyInvestment),
		rules.NewChange("improve", "Improve an Investment", "Pay for the added steps of rating and range.",
			hasNoInvestment, ImproveInvestment),
		rules.NewChange("nullify", "Nullify an Investment",
			f("%d Æther. A raise of Conscience nullifies one of its own.", NullifyPrice),
			hasNoInvestment, NullifyInvestment),
		rules.NewChange("drop", "Drop Conscience", "It costs a Memory of your choice.", cannotDrop, DropConscience),
		rules.NewChange("raise", "Raise Conscience",
			f("Nullify an Investment for %d Æther, then pay %d. It makes room for a Memory, but grants no points.",
				NullifyPrice, RaisePrice),
			cannotRaise, RaiseConscience),
		rules.NewChange("shade", "Move Shade", "Free. Memories, powers and notes stay in their rows.", nil, MoveShade),
	}
}

// maxQuoted is the most letters of a name or Memory in a choice or a line of the chronicle.
const maxQuoted = 60

// held is the ghost's Æther. What is not recorded is lost.
func (g *Ghost) held() int { return valueOr(g.Aether, 0) }

func refuse(format string, values ...any) rules.Outcome {
	return rules.Outcome{Refusal: fmt.Sprintf(format, values...)}
}

// pay makes a change on a copy of the ghost, at a price in Æther, and adds its line to the chronicle.
// The copy's entries are pinned to their rows, and edit may change any of its lists.
func (g *Ghost) pay(price int, line string, edit func(*Ghost)) rules.Outcome {
	o := rules.Outcome{Price: "free"}
	if price > 0 {
		o.Price = fmt.Sprintf("%d Æther", price)
	}
	switch {
	case price > g.held() && g.Aether == nil:
		o.Refusal = fmt.Sprintf("this costs %d Æther, but the ghost has none recorded; gain some first", price)
	case price > g.held():
		o.Refusal = fmt.Sprintf("this costs %d Æther, but the ghost has only %d", price, g.held())
	case len(g.Chronicle) >= rules.MaxEntries:
		o.Refusal = fmt.Sprintf("the chronicle is full, at %d entries; join or remove some first", rules.MaxEntries)
	}
	if o.Refusal != "" {
		return o
	}
	n := g.pinned()
	n.Investments, n.Chronicle = slices.Clone(g.Investments), append(slices.Clone(g.Chronicle), line)
	if price > 0 {
		n.Aether = new(g.held() - price)
	}
	edit(n)
	o.Character, o.Line = n, line
	return o
}

// A Sum is Æther that is gained or spent.
type Sum struct {
	Amount int    `key:"amount,required" label:"Æther" range:"1," help:"How much."`
	Reason string `key:"reason" help:"What happened, for the chronicle."`
}

func (s Sum) line(verb string) string {
	if s.Reason == "" {
		return fmt.Sprintf("%s %d Æther.", verb, s.Amount)
	}
	return fmt.Sprintf("%s %d Æther: %s", verb, s.Amount, s.Reason)
}

// maxReason leaves room in a value for the rest of the line.
const maxReason = rules.MaxLetters - 100

func (s Sum) refusal() string {
	if len([]rune(s.Reason)) > maxReason {
		return "the reason is too long for the chronicle; shorten it"
	}
	return ""
}

// GainAether adds to the ghost's Æther.
func GainAether(g *Ghost, s Sum) rules.Outcome {
	switch {
	case s.refusal() != "":
		return rules.Outcome{Refusal: s.refusal()}
	case g.held()+s.Amount > rules.MaxNumber:
		return refuse("a sheet cannot record more than %d Æther", rules.MaxNumber)
	}
	return g.pay(0, s.line("Gained"), func(n *Ghost) { n.Aether = new(g.held() + s.Amount) })
}

func hasNoAether(g *Ghost) string {
	if g.held() == 0 {
		return "this ghost has no Æther to spend"
	}
	return ""
}

// SpendAether takes from the ghost's Æther. Running out in a scene is a Drop.
func SpendAether(g *Ghost, s Sum) rules.Outcome {
	if refusal := s.refusal(); refusal != "" {
		return rules.Outcome{Refusal: refusal}
	}
	o := g.pay(s.Amount, s.line("Spent"), func(*Ghost) {})
	if s.Amount > g.held() && g.Conscience > 0 {
		o.Refusal += "; if it ran out in a scene, drop its Conscience instead"
	}
	return o
}

// A Move is a change of Shade.
type Move struct {
	Shade int `key:"shade,required" range:"0,10" help:"Where the ghost now stands."`
}

// MoveShade moves the ghost, and nothing else.
func MoveShade(g *Ghost, m Move) rules.Outcome {
	if m.Shade == g.CurrentShade() {
		return refuse("this ghost is already in Shade %d", m.Shade)
	}
	return g.pay(0, fmt.Sprintf("Moved from Shade %d to %d.", g.CurrentShade(), m.Shade),
		func(n *Ghost) { n.Shade = &m.Shade })
}

// quoted is a name or Memory, short enough for a choice or the chronicle.
func quoted(text string) string { return "“" + rules.Abridge(text, maxQuoted) + "”" }
