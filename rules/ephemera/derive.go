package ephemera

import (
	"cmp"
	"fmt"

	"eidolon/rules"
)

// CurrentRank is the full Rank less what the wrong Locus has taken.
func (b *Being) CurrentRank() int { return max(b.Rank-b.RankLost, 0) }

// PlotDevice reports whether the being is beyond the Rank table.
func (b *Being) PlotDevice() bool { return b.Rank > TopRow }

// NormalCapacity is that of the current Rank.
func (b *Being) NormalCapacity() Capacity { return RowOf(b.CurrentRank()).Capacity }

// CurrentCapacity is the normal one unless another is given.
func (b *Being) CurrentCapacity() Capacity { return cmp.Or(b.Capacity, b.NormalCapacity()) }

// EffectiveCapacity is the current one, with any Glut.
func (b *Being) EffectiveCapacity() Capacity { return b.CurrentCapacity().WithGlut(b.Glut) }

// Powerless reports whether the being counts as Starved or Dormant, so that its Influences give no Successes.
func (b *Being) Powerless() bool { return b.EffectiveCapacity().Step() <= Starved.Step() }

// AspirationSlots is how many Aspirations the being has: its highest Level.
func (b *Being) AspirationSlots() int { return highest(b.Influences) }

// ceiling is the most that feeding gives a being with this normal Capacity.
// Any being can reach Low.
func ceiling(normal Capacity) Capacity { return Capacities[max(normal.Step(), Low.Step())] }

// Uses are how many Low-, Medium- or High-cost uses there are before a refresh.
// The three are alternatives.
type Uses [3]int

// UsesAt is the uses of a Capacity, which Glut makes those of the next.
func UsesAt(c Capacity, glut bool) (uses Uses) {
	if glut && c == High {
		uses = UsesAt(High, false)
		uses[len(uses)-1] = GluttedHighUses
		return uses
	}
	c = c.WithGlut(glut)
	for i := range uses {
		uses[i] = max(c.Step()-Starved.Step()-i, 0)
	}
	return uses
}

// Uses is what the being has after a refresh.
func (b *Being) Uses() Uses { return UsesAt(b.CurrentCapacity(), b.Glut) }

// String words the uses: "2 Low or 1 Medium".
func (u Uses) String() string {
	var words []string
	for i, n := range u {
		if n > 0 {
			words = append(words, Option{n, Level(Levels[i])}.String())
		}
	}
	return cmp.Or(rules.Or(words), "none")
}

// Successes are an Influence's automatic Successes, by how well an action fits it.
type Successes struct {
	Tangential int `json:"tangential"`
	Related    int `json:"related"`
	Resonant   int `json:"resonant"` // or related, with a Low-cost use
}

// Successes is what the Level gives a healthy being before any Willpower is spent.
func (l Level) Successes(closed bool) Successes {
	n := l.Number()
	if closed {
		n -= ClosedPenalty
	}
	return Successes{max(n-TangentPenalty, 0), max(n, 0), n + ResonanceBonus}
}

// Successes is what an Influence gives the being at its Capacity now.
func (b *Being) Successes(x Influence, closed bool) Successes {
	if b.Powerless() {
		return Successes{}
	}
	return x.Level.Successes(closed)
}

// Held is the Locus's packets, or 0 if they are not given.
func (l Locus) Held() int {
	if l.Packets == nil {
		return 0
	}
	return *l.Packets
}

// Normal spells out the Capacity.
func (b *Being) Normal() rules.Character {
	n := *b
	n.Capacity = b.CurrentCapacity()
	return &n
}

type derived struct {
	CurrentRank     int            `json:"current_rank"`
	NormalCapacity  Capacity       `json:"normal_capacity"`
	Uses            map[string]int `json:"uses"`
	AspirationSlots int            `json:"aspiration_slots"`
	Successes       []Successes    `json:"successes"` // for each Influence
	SuccessesClosed []Successes    `json:"successes_closed"`
}

// Derived is what the rules work out from the being.
func (b *Being) Derived() any {
	d := derived{b.CurrentRank(), b.NormalCapacity(), map[string]int{}, b.AspirationSlots(), []Successes{}, []Successes{}}
	for i, n := range b.Uses() {
		d.Uses[Levels[i]] = n
	}
	for _, x := range b.Influences {
		d.Successes = append(d.Successes, b.Successes(x, false))
		d.SuccessesClosed = append(d.SuccessesClosed, b.Successes(x, true))
	}
	return d
}

// Totals are what the Rank allows, and each Influence's Successes.
func (b *Being) Totals() map[string]string {
	totals := map[string]string{
		"rank":     fmt.Sprintf("normally %s Capacity", b.NormalCapacity()),
		"capacity": "uses: " + b.Uses().String(),
	}
	if b.PlotDevice() {
		totals["rank"] = "a plot device"
	} else {
		totals["influences"] = fmt.Sprintf("Rank %d has %s", b.Rank, RowOf(b.Rank).Influences())
		totals["conditions"] = fmt.Sprintf("%d of %d", len(b.Conditions), RowOf(b.Rank).Conditions)
	}
	if b.Glut && b.CurrentCapacity() != High {
		totals["glut"] = "counts as " + string(b.EffectiveCapacity())
	}
	if b.RankLost > 0 {
		totals["rank_lost"] = fmt.Sprintf("Rank %d for now", b.CurrentRank())
	}
	if slots := b.AspirationSlots(); slots > 0 {
		totals["aspirations"] = fmt.Sprintf("%d of %d", len(b.Aspirations), slots)
	}
	for i, x := range b.Influences {
		switch path := rules.Path("influences", i); {
		case x.Level == "":
		case b.Powerless():
			totals[path] = "no Successes while " + string(b.EffectiveCapacity())
		default:
			totals[path] = rules.Count(x.Level.Number(), "automatic Success")
		}
	}
	return totals
}
