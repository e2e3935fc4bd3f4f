package eidolon

import (
	"cmp"
	"fmt"
	"slices"

	"eidolon/rules"
)

// Check reports what breaks the rules of Eidolon.
func (g *Ghost) Check(c rules.Checker) {
	if g.Conscience == 0 {
		c.Warning("conscience-zero", "conscience", "at Conscience 0 a ghost has no Memories and no Control dice",
			"play can lead here; a new ghost starts at 1 or more")
	}
	g.checkPoints(c)
	g.checkMemoryCount(c)
	for i, m := range g.Memories {
		m.check(c, i, g.Conscience)
	}
	for i, m := range g.Forgotten {
		if m.isOutOfRange() { // the other limits are for Memories that give dice
			m.checkRating(c, rules.Path("forgotten", i, "rating"), 0)
		}
	}
	g.checkInvestmentCount(c)
	g.checkInvestments(c)
	for i, x := range g.Interactions {
		if x.Bonus != nil && (*x.Bonus < 1 || *x.Bonus > MaxBonus) {
			c.Waivable("interaction-bonus", rules.Path("interactions", i, "bonus"),
				fmt.Sprintf("this Interaction's bonus is %+d, but an Interaction gives +1 to +%d", *x.Bonus, MaxBonus),
				fmt.Sprintf("make it %d", min(max(*x.Bonus, 1), MaxBonus)))
		}
	}
}

// playedFor reports whether the checks allow for what play does to a ghost.
func (g *Ghost) playedFor(c rules.Checker) bool { return g.Played() && !c.Strict() }

func (g *Ghost) checkPoints(c rules.Checker) {
	switch points := g.Points(); {
	case slices.ContainsFunc(g.Memories, Memory.isOutOfRange): // which is the one mistake
	case points > MemoryPoints:
		c.Waivable("memory-points", "memories",
			fmt.Sprintf("the Memories' ratings total %d, but a ghost has %d points", points, MemoryPoints),
			fmt.Sprintf("lower the ratings by %d in all%s", points-MemoryPoints,
				inPlay(c, " (raising Conscience grants no points)")))
	case points < MemoryPoints && g.Conscience > 0 && !g.playedFor(c):
		c.Given("conscience", "memories.*.rating").Citing("forgotten", "").Warning("memory-points-unspent", "memories",
			fmt.Sprintf("the Memories' ratings total %d of %d points", points, MemoryPoints),
			fmt.Sprintf("a new ghost has %d more to spend%s", MemoryPoints-points,
				inPlay(c, "; if a Memory was lost in play, list it under {forgotten}")))
	}
}

// inPlay is the part of a hint that a new ghost has no use for.
func inPlay(c rules.Checker, advice string) string {
	if c.Strict() {
		return ""
	}
	return advice
}

func (g *Ghost) checkMemoryCount(c rules.Checker) {
	n := len(g.Memories)
	if n == g.Conscience || n < g.Conscience && g.playedFor(c) {
		return
	}
	hint, more := "add "+rules.Count(g.Conscience-n, "Memory"), ""
	switch short := g.Points() + g.Conscience - n - MemoryPoints; {
	case n > g.Conscience:
		hint = "remove " + rules.Count(n-g.Conscience, "Memory")
		more = inPlay(c, "; one that was lost to a drop of Conscience goes under {forgotten}")
	case short > 0:
		hint += fmt.Sprintf(" and take %s from the others", rules.Count(short, "point"))
		more = inPlay(c, "; raising Conscience makes room for a Memory, but grants no points")
	}
	if n <= MaxConscience && n > 0 {
		hint += fmt.Sprintf(", or make Conscience %d", n)
	}
	c.Given("conscience").Citing("forgotten", "").Warning("memory-count", "memories",
		fmt.Sprintf("this ghost has %s, but Conscience %d means %d", rules.Count(n, "Memory"), g.Conscience, g.Conscience),
		hint+more)
}

// isOutOfRange reports a rating that not even house rules allow.
func (m Memory) isOutOfRange() bool { return m.Rating > MemoryPoints }

func (m Memory) checkRating(c rules.Checker, path string, conscience int) {
	most := MemoryCap(conscience)
	if m.Rating <= most {
		return
	}
	message := fmt.Sprintf("this Memory is rated %d, but the most is %d", m.Rating, most)
	if conscience > 0 {
		message = fmt.Sprintf("this Memory is rated %d, but at Conscience %d the most is %d (%d − %d)",
			m.Rating, conscience, most, MemoryPoints+1, conscience)
	}
	hint := fmt.Sprintf("lower it to %d", most)
	if m.isOutOfRange() {
		c.Error("out-of-range", path, message, hint)
	} else {
		c.Given("conscience").Waivable("memory-cap", path, message,
			hint+inPlay(c, " (ratings must come down when a raise of Conscience lowers the cap)"))
	}
}

func (m Memory) check(c rules.Checker, i, conscience int) {
	m.checkRating(c, rules.Path("memories", i, "rating"), conscience)
	total := m.Senses.Total()
	if !m.Senses.Given() || total == m.Rating || m.isOutOfRange() {
		return
	}
	senses := rules.Path("memories", i, "senses")
	c = c.Given(rules.Path("memories", i, "rating"))
	message := fmt.Sprintf("this Memory's Senses total %d, but it is rated %d", total, m.Rating)
	if total > m.Rating {
		c.Waivable("sense-points", senses, message, fmt.Sprintf("lower the Senses by %d in all", total-m.Rating))
	} else {
		c.Given(senses+".*").Warning("sense-points-unspent", senses, message,
			fmt.Sprintf("share %s among its Senses", rules.Count(m.Rating-total, "more point")))
	}
}

func (g *Ghost) checkInvestmentCount(c rules.Checker) {
	extra := g.ExtraInvestments()
	if extra == 0 {
		return
	}
	message := fmt.Sprintf("this ghost has %s, but at Conscience %d the most is %d",
		rules.Count(len(g.Investments), "Investment"), g.Conscience, g.Conscience)
	hint := fmt.Sprintf("nullify one for %d Æther and remove it", NullifyPrice)
	if extra > 1 {
		hint = fmt.Sprintf("nullify %d for %d Æther each and remove them", extra, NullifyPrice)
	}
	c = c.Given("conscience", "forgotten").Citing("forgotten", "")
	if extra <= len(g.Forgotten) && g.playedFor(c) {
		c.Warning("investment-count", "investments", message, "a drop of Conscience can leave this; when you can, "+hint)
		return
	}
	c.Waivable("investment-count", "investments", message,
		hint+inPlay(c, " (one extra may stay for each Memory under {forgotten})"))
}

func (g *Ghost) checkInvestments(c rules.Checker) {
	for i, v := range g.Investments {
		v.checkRating(c, rules.Path("investments", i, "rating"))
		if over := v.Range % RangeStep; over != 0 {
			c.Error("investment-range", rules.Path("investments", i, "range"),
				fmt.Sprintf("this Investment's range is %s, but range is bought in steps of %d feet", v.Range, RangeStep),
				fmt.Sprintf("make it %s or %s", (v.Range-over).spelt(), v.Range-over+RangeStep))
		}
	}
}

func (v Investment) checkRating(c rules.Checker, path string) {
	most := cmp.Or(int(v.Size), MaxRating)
	if v.Rating <= most {
		return
	}
	message := fmt.Sprintf("this Investment is rated %d, but the most is %d", v.Rating, most)
	if v.Size > 0 {
		message = fmt.Sprintf("this Investment is rated %d, but at Size %d (%s) the most is %d",
			v.Rating, v.Size, v.Size.Choices()[v.Size-1], most)
	}
	hint := fmt.Sprintf("lower it to %d", most)
	if v.Rating > MaxRating {
		c.Error("out-of-range", path, message, hint)
	} else {
		c.Waivable("investment-size", path, message, hint+" or choose something bigger")
	}
}

// spelt words a range with its number, even for touch.
func (f Feet) spelt() string {
	if f == 0 {
		return "touch (0)"
	}
	return f.String()
}
