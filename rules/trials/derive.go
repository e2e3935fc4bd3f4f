package trials

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"eidolon/rules"
	"eidolon/rules/dice"
)

// Normal spells out each spell's Ability, and spells each name in a Trial, spell
// or Bonus as what it names does.
func (a *Adventurer) Normal() rules.Character {
	n := *a
	n.Trials, n.Spells = slices.Clone(a.Trials), slices.Clone(a.Spells)
	trials, spells := a.Pools()
	for i, pool := range trials {
		n.Trials[i].Skills, n.Trials[i].Knowledges = pool.names(SkillKind), pool.names(KnowledgeKind)
	}
	for i, pool := range spells {
		if s := &n.Spells[i]; s.Name != "" {
			s.Ability, s.Skills, s.Knowledge = s.Casts(), pool.names(SkillKind), strings.Join(pool.names(KnowledgeKind), "")
		}
	}
	n.Bonuses = slices.Clone(a.Bonuses)
	for i, b := range a.Bonuses {
		if trial := a.TrialOf(b); trial >= 0 {
			n.Bonuses[i].Trial = a.Trials[trial].Name
		}
	}
	return &n
}

func (p Pool) names(k Kind) (names []string) {
	for _, part := range p.Parts {
		if part.Kind == k {
			names = append(names, part.Name)
		}
	}
	return names
}

// Figure words the odds: the chance, or with no Target the average total.
func (p Pool) Figure(o Odds) string {
	if p.Target == 0 {
		return strconv.Itoa(int(math.Round(o.Mean)))
	}
	return o.Chance.Percent() + "%"
}

// Against is the pool with its Target: "15d6 against 50".
func (p Pool) Against() string {
	if p.Target == 0 {
		return p.Dice().String()
	}
	return fmt.Sprintf("%s against %d", p.Dice(), p.Target)
}

// String is the pool with its odds: "15d6 against 50: 67%, then 26%, then 9%".
func (p PoolOdds) String() string {
	var figures []string
	for _, o := range p.Odds {
		figures = append(figures, p.Figure(o))
	}
	switch {
	case figures == nil:
		return p.Against()
	case p.Target == 0:
		return p.Against() + ": on average " + strings.Join(figures, ", then ")
	}
	return p.Against() + ": " + strings.Join(figures, ", then ")
}

type derivedPool struct {
	Name    string        `json:"name"`
	Sets    []Dice        `json:"sets"`
	Pool    Dice          `json:"pool"`
	Odds    []dice.Chance `json:"odds,omitempty"` // on the first, second and third Trial
	Average []float64     `json:"average,omitempty"`
}

func (p PoolOdds) derived(name string) derivedPool {
	d := derivedPool{Name: name, Sets: []Dice{}, Pool: p.Dice()}
	for _, part := range p.Parts {
		d.Sets = append(d.Sets, part.Dice)
	}
	for _, o := range p.Odds {
		d.Average = append(d.Average, math.Round(o.Mean*100)/100)
		if p.Target > 0 {
			d.Odds = append(d.Odds, o.Chance)
		}
	}
	return d
}

// Derived is each Trial's and spell's pool, with its odds.
func (a *Adventurer) Derived() any {
	trials, spells := a.PoolOdds()
	d := struct {
		Trials []derivedPool `json:"trials"`
		Spells []derivedPool `json:"spells"`
	}{make([]derivedPool, len(trials)), make([]derivedPool, len(spells))}
	for i, pool := range trials {
		d.Trials[i] = pool.derived(a.Trials[i].Name)
	}
	for i, pool := range spells {
		d.Spells[i] = pool.derived(a.Spells[i].Name)
	}
	return d
}

// Totals are each Trial's and spell's pool, with its odds.
func (a *Adventurer) Totals() map[string]string {
	totals := map[string]string{}
	trials, spells := a.PoolOdds()
	for i, pool := range trials {
		totals[rules.Path("trials", i)] = pool.String()
	}
	for i, pool := range spells {
		totals[rules.Path("spells", i)] = pool.String()
	}
	return totals
}
