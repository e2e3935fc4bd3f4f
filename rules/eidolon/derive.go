package eidolon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"eidolon/rules"
	"eidolon/rules/dice"
)

// MemoryCap is the highest rating that one Memory may have.
func MemoryCap(conscience int) int { return min(MemoryPoints, MemoryPoints+1-conscience) }

// CurrentShade is the ghost's Shade, which is its Conscience unless given.
func (g *Ghost) CurrentShade() int { return valueOr(g.Shade, g.Conscience) }

// Row is the Shade that a Memory or power sits in: its own, or else the ghost's.
func (g *Ghost) Row(shade *int) int { return valueOr(shade, g.CurrentShade()) }

func valueOr(n *int, otherwise int) int {
	if n == nil {
		return otherwise
	}
	return *n
}

// Access is the lowest and highest Shade that a ghost can use: its own and the
// neighbours, though 0 and 10 are never reached as neighbours.
func Access(shade int) (low, high int) {
	return min(shade, max(shade-1, 1)), max(shade, min(shade+1, MaxShade-1))
}

// Played reports whether the ghost bears the marks of play.
func (g *Ghost) Played() bool { return len(g.Forgotten) > 0 || len(g.Chronicle) > 0 }

// ExtraInvestments is how many more Investments the ghost has than slots.
func (g *Ghost) ExtraInvestments() int { return max(0, len(g.Investments)-g.Conscience) }

// Points is the total of the Memories' ratings.
func (g *Ghost) Points() int {
	total := 0
	for _, m := range g.Memories {
		total += m.Rating
	}
	return total
}

// BestMemories is the highest accessible rating for each of the Resonances, or 0.
func (g *Ghost) BestMemories() []int {
	best := make([]int, len(Resonances))
	low, high := Access(g.CurrentShade())
	for _, m := range g.Memories {
		if i, row := slices.Index(Resonances, string(m.Resonance)), g.Row(m.Shade); i >= 0 && low <= row && row <= high {
			best[i] = max(best[i], m.Rating)
		}
	}
	return best
}

func (s *Senses) slots() [5]**int { return [5]**int{&s.Sight, &s.Smell, &s.Touch, &s.Hear, &s.Taste} }

// Given reports whether any Sense has a number, even 0.
func (s *Senses) Given() bool { return s != nil && *s != Senses{} }

// Points are the Senses in the order of SenseNames.
func (s *Senses) Points() (points [5]int) {
	if s != nil {
		for i, slot := range s.slots() {
			points[i] = valueOr(*slot, 0)
		}
	}
	return points
}

// Total is the sum of the Senses.
func (s *Senses) Total() int {
	total := 0
	for _, n := range s.Points() {
		total += n
	}
	return total
}

// Opening starts every Memory.
const Opening = "I remember"

// Opens reports whether the Memory's text has its own Opening, or a form of it such as "I remembered".
func (m Memory) Opens() bool {
	return len(m.Text) >= len(Opening) && strings.EqualFold(m.Text[:len(Opening)], Opening)
}

// Words is the Memory's text without "I remember", which the sheet prints once.
func (m Memory) Words() string {
	if !m.Opens() {
		return m.Text
	}
	rest := m.Text[len(Opening):]
	words := strings.TrimLeft(rest, " \n,:…")
	words = strings.TrimLeft(strings.TrimPrefix(words, "..."), " ")
	if words == rest || !strings.ContainsFunc(words, func(r rune) bool { return !unicode.IsPunct(r) }) {
		return m.Text // "I remembered", or nothing more
	}
	return words
}

// StepsPrice is the price of the first n steps of rating or range.
func StepsPrice(n int) int { return StepPrice * n * (n + 1) / 2 }

// Cost is the Investment's price in Æther.
func (v Investment) Cost() int { return StepsPrice(v.Rating) + StepsPrice(int(v.Range)/RangeStep) }

// String words a range.
func (f Feet) String() string {
	if f == 0 {
		return "touch"
	}
	return strconv.Itoa(int(f)) + " ft"
}

// ControlOdds is the chance that a Control roll wins this many facts.
func ControlOdds(conscience, facts int) dice.Chance {
	return dice.AtLeast(conscience, facts*FactTarget)
}

// ControlFacts is how many facts the odds are given for.
const ControlFacts = 4

// ConflictLosses is the Æther that each total loses in a round: the gap to the
// next higher total.
func ConflictLosses(totals []int) []int {
	losses := make([]int, len(totals))
	for i, mine := range totals {
		for _, other := range totals {
			if gap := other - mine; gap > 0 && (losses[i] == 0 || gap < losses[i]) {
				losses[i] = gap
			}
		}
	}
	return losses
}

// Pinned spells out every Shade, so that nothing changes row when the ghost does.
func (g *Ghost) Pinned() rules.Character { return g.pinned() }

// pinned has its own Memories and powers, and shares the ghost's other lists.
func (g *Ghost) pinned() *Ghost {
	n := *g
	n.Shade = new(g.CurrentShade())
	n.Memories, n.Forgotten, n.Powers = slices.Clone(g.Memories), slices.Clone(g.Forgotten), slices.Clone(g.Powers)
	for _, list := range [][]Memory{n.Memories, n.Forgotten} {
		for i, m := range list {
			if m != (Memory{}) {
				list[i].Shade = new(g.Row(m.Shade))
			}
		}
	}
	for i, p := range g.Powers {
		if p != (Power{}) {
			n.Powers[i].Shade = new(g.Row(p.Shade))
		}
	}
	return &n
}

// Normal spells out every Shade, and drops "I remember" and Senses of 0.
func (g *Ghost) Normal() rules.Character {
	n := g.pinned()
	for _, list := range [][]Memory{n.Memories, n.Forgotten} {
		for i, m := range list {
			list[i].Text, list[i].Senses = m.Words(), m.Senses.normal()
		}
	}
	return n
}

// normal keeps zeros only if there is nothing else, to tell them from no Senses.
func (s *Senses) normal() *Senses {
	if !s.Given() {
		return nil
	}
	out := new(Senses)
	for i, n := range s.Points() {
		if n > 0 || s.Total() == 0 {
			*out.slots()[i] = new(n)
		}
	}
	return out
}

type derived struct {
	MemoryCap        int            `json:"memory_cap"`
	MemoryPoints     int            `json:"memory_points"`
	ControlDice      int            `json:"control_dice"`
	InvestmentSlots  int            `json:"investment_slots"`
	InvestmentCosts  []int          `json:"investment_costs"`
	AccessibleShades []int          `json:"accessible_shades"`
	BestMemory       map[string]int `json:"best_memory"`
	ControlOdds      []dice.Chance  `json:"control_odds"` // for 1, 2, … facts
}

// Derived is what the rules work out from the ghost.
func (g *Ghost) Derived() any {
	d := derived{
		MemoryCap: MemoryCap(g.Conscience), MemoryPoints: g.Points(), ControlDice: g.Conscience,
		InvestmentSlots: g.Conscience, InvestmentCosts: []int{}, BestMemory: map[string]int{},
	}
	for _, v := range g.Investments {
		d.InvestmentCosts = append(d.InvestmentCosts, v.Cost())
	}
	for shade, high := Access(g.CurrentShade()); shade <= high; shade++ {
		d.AccessibleShades = append(d.AccessibleShades, shade)
	}
	for i, rating := range g.BestMemories() {
		d.BestMemory[Resonances[i]] = rating
	}
	for facts := 1; facts <= ControlFacts; facts++ {
		d.ControlOdds = append(d.ControlOdds, ControlOdds(g.Conscience, facts))
	}
	return d
}

// Totals are the points spent so far, and each Investment's cost.
func (g *Ghost) Totals() map[string]string {
	low, high := Access(g.CurrentShade())
	totals := map[string]string{
		"conscience":  fmt.Sprintf("Memories rated %d at most", MemoryCap(g.Conscience)),
		"shade":       fmt.Sprintf("access to %d–%d", low, high),
		"memories":    fmt.Sprintf("%d of %d points", g.Points(), MemoryPoints),
		"investments": fmt.Sprintf("%d of %s", len(g.Investments), rules.Count(g.Conscience, "slot")),
	}
	for i, m := range g.Memories {
		path, points := rules.Path("memories", i, "senses"), rules.Count(m.Rating, "point")
		switch {
		case m.Rating == 0: // not yet given
		case m.Senses.Given():
			totals[path] = fmt.Sprintf("%d of %s", m.Senses.Total(), points)
		default:
			totals[path] = points + " to share"
		}
	}
	for i, v := range g.Investments {
		totals[rules.Path("investments", i)] = fmt.Sprintf("costs %d Æther", v.Cost())
	}
	return totals
}
