package ephemera

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// Check reports what breaks the rules of Ephemera.
func (b *Being) Check(c rules.Checker) {
	ranked := c.Given("rank")
	if b.RankLost > b.Rank {
		ranked.Citing("rank", "").Citing("rank_lost", "").Error("out-of-range", "rank_lost",
			fmt.Sprintf("Rank lost is %d, but this being has only Rank %d to lose", b.RankLost, b.Rank),
			"give the full Rank as {rank}, and as {rank_lost} how much of it is gone")
	}
	if b.Rank == 0 {
		ranked.NotNew("rank-zero", "rank", "a new being cannot have Rank 0, which only feeding at the wrong Locus leads to",
			"make its Rank 1 or more")
	}
	if b.PlotDevice() {
		ranked.Warning("plot-device", "rank",
			fmt.Sprintf("at Rank %d a being is a plot device, "+
				"so its Capacity, Influences and Numinous Conditions are not checked", b.Rank),
			fmt.Sprintf("the Rank table ends at %d; use that or less for a being that plays by it", TopRow))
	} else {
		b.checkCapacity(ranked)
		b.checkInfluences(ranked)
		b.checkConditions(ranked)
	}
	b.checkAspirations(c)
	for i, l := range b.Loci {
		if l.Rating > 0 && l.Held() > l.Rating {
			c.Waivable("locus-packets", rules.Path("loci", i, "packets"),
				fmt.Sprintf("this Locus holds %d packets, but is rated %d", l.Held(), l.Rating),
				fmt.Sprintf("lower them to %d", l.Rating))
		}
	}
}

func (b *Being) checkCapacity(c rules.Checker) {
	if most := ceiling(RowOf(b.Rank).Capacity); b.Capacity.Step() > most.Step() {
		hint := fmt.Sprintf("lower it to %s", most)
		if b.Capacity == most.moved(1) && !b.Glut {
			hint += " (with {glut} if it has eaten a packet)"
		}
		c.Citing("glut", "yes").Waivable("capacity", "capacity",
			fmt.Sprintf("this being's Capacity is %s, but at Rank %d the most is %s", b.Capacity, b.Rank, most), hint)
	}
}

// checkInfluences accepts any row from the current Rank to the full one.
func (b *Being) checkInfluences(c rules.Checker) {
	var fixes []string
	for rank := b.Rank; rank >= b.CurrentRank(); rank-- {
		for _, o := range Ranks[rank].Options {
			if !o.holds(b.Influences) {
				continue
			}
			fix := o.shortfall(b.Influences)
			if fix == "" {
				return
			}
			if !slices.Contains(fixes, fix) {
				fixes = append(fixes, fix)
			}
		}
	}
	message := fmt.Sprintf("this being has %s, but Rank %d gives %s",
		tally(b.Influences), b.Rank, Ranks[b.Rank].Influences())
	if fixes != nil {
		c.Given("rank_lost", "influences.*.level").Warning("influences-unspent", "influences", message,
			strings.Join(fixes, "; or "))
		return
	}
	hint := "lower or remove Influences until they fit"
	for rank := b.Rank + 1; rank <= TopRow; rank++ {
		if slices.ContainsFunc(Ranks[rank].Options, func(o Option) bool { return o.holds(b.Influences) }) {
			hint += fmt.Sprintf(", or make its Rank %d", rank)
			break
		}
	}
	c.Given("influences.*.level").Waivable("influences", "influences", message, hint)
}

// tally words Influences by their Levels: "1 High and 2 Medium Influences".
func tally(influences []Influence) string {
	var words []string
	for _, level := range slices.Backward(Levels) {
		o := Option{Level: Level(level)}
		for _, x := range influences {
			if x.Level == o.Level {
				o.Count++
			}
		}
		if o.Count > 0 {
			words = append(words, o.String())
		}
	}
	switch len(influences) {
	case 0:
		return "no Influences"
	case 1:
		return rules.And(words) + " Influence"
	}
	return rules.And(words) + " Influences"
}

func (b *Being) checkConditions(c rules.Checker) {
	const noun = "Numinous Condition"
	n := len(b.Conditions)
	message := func(rank int) string {
		return fmt.Sprintf("this being has %s, but Rank %d gives %d", rules.Count(n, noun), rank, Ranks[rank].Conditions)
	}
	if extra := n - Ranks[b.Rank].Conditions; extra > 0 {
		c.Waivable("conditions", "conditions", message(b.Rank), "remove "+rules.Count(extra, noun))
	} else if short := Ranks[b.CurrentRank()].Conditions - n; short > 0 {
		c.Given("rank_lost").Warning("conditions-unspent", "conditions", message(b.CurrentRank()),
			"add "+rules.Count(short, noun))
	}
}

func (b *Being) checkAspirations(c rules.Checker) {
	c = c.Given("influences.*.level")
	n, slots := len(b.Aspirations), b.AspirationSlots()
	has := "this being has " + rules.Count(n, "Aspiration")
	if slots == 0 {
		// The lack of Influences has its own message. Only what none could allow is wrong here.
		if extra := n - len(Levels); extra > 0 {
			c.Waivable("aspirations", "aspirations",
				fmt.Sprintf("%s, but even a High Influence gives only %d", has, len(Levels)),
				"remove "+rules.Count(extra, "Aspiration"))
		}
		return
	}
	message := fmt.Sprintf("%s, but its highest Influence is %s, which gives %d", has, Levels[slots-1], slots)
	if n > slots {
		c.Waivable("aspirations", "aspirations", message, "remove "+rules.Count(n-slots, "Aspiration"))
	} else if n < slots {
		c.Warning("aspirations-unspent", "aspirations", message, "add "+rules.Count(slots-n, "Aspiration"))
	}
}
