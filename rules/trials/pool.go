package trials

import (
	"cmp"
	"slices"
	"strings"

	"eidolon/rules"
	"eidolon/rules/dice"
)

// A Kind says whether a set is an Ability, a Skill, a Knowledge or a Bonus that is always on.
type Kind string

// The kinds.
const (
	AbilityKind   Kind = "Ability"
	SkillKind     Kind = "Skill"
	KnowledgeKind Kind = "Knowledge"
	BonusKind     Kind = "Bonus"
)

// key is the form in which names are compared. "Fire" and "Fire Magic" are one
// Knowledge.
func (k Kind) key(name string) string {
	key := rules.Fold(name)
	if k == KnowledgeKind {
		return cmp.Or(strings.TrimSuffix(key, "magic"), key)
	}
	return key
}

// A Part is a set that a Trial names.
type Part struct {
	Set
	Kind    Kind
	Lacking bool // the adventurer has no such set, so it has no dice
	entry   int  // in the Trial's list
}

// A Pool is all that a Trial or a spell rolls, and what it must reach.
type Pool struct {
	Parts  []Part
	Target int // 0 in combat
}

// Pools are those of the adventurer's Trials and spells, in their order.
func (a *Adventurer) Pools() (trials, spells []Pool) {
	return a.pools(a.indexes())
}

func (a *Adventurer) indexes() (skills, knowledges index) {
	return newIndex(SkillKind, a.Skills), newIndex(KnowledgeKind, a.Knowledges)
}

func (a *Adventurer) pools(skills, knowledges index) (trials, spells []Pool) {
	for _, t := range a.Trials {
		parts := skills.add(a.ability(t.Ability), t.Skills)
		trials = append(trials, Pool{a.addBonuses(knowledges.add(parts, t.Knowledges), t.Ability), t.Target})
	}
	for _, s := range a.Spells {
		parts := skills.add(a.ability(s.Casts()), s.Skills)
		if s.Knowledge != "" {
			parts = append(parts, knowledges.part(s.Knowledge, 0))
		}
		spells = append(spells, Pool{a.addBonuses(parts, s.Casts()), s.Target})
	}
	return trials, spells
}

// addBonuses adds a set for each Bonus that always helps an Ability.
func (a *Adventurer) addBonuses(parts []Part, ability AbilityName) []Part {
	for _, b := range a.Bonuses {
		if b.Always && b.Dice > 0 && (b.Ability == "" || b.Ability == ability) {
			parts = append(parts, Part{Set: Set{b.Name, b.Dice}, Kind: BonusKind})
		}
	}
	return parts
}

// TrialOf is the index of the Trial that a spell-like skill must pass, or -1.
func (a *Adventurer) TrialOf(b Bonus) int {
	if b.Trial == "" {
		return -1
	}
	key := rules.Fold(b.Trial)
	return slices.IndexFunc(a.Trials, func(t Trial) bool { return rules.Fold(t.Name) == key })
}

// Casts is the Ability that the spell rolls.
func (s Spell) Casts() AbilityName { return cmp.Or(s.Ability, AbilityName(AbilityNames[0])) }

func (a *Adventurer) ability(name AbilityName) []Part {
	i := slices.Index(AbilityNames, string(name))
	if i < 0 {
		return nil
	}
	return []Part{{Set: Set{string(name), a.Abilities.All()[i].Dice}, Kind: AbilityKind}}
}

// An index finds the sets of one kind by name.
type index struct {
	kind  Kind
	sets  []Set
	keys  []string // of the sets
	first map[string]int
}

func newIndex(kind Kind, sets []Set) index {
	x := index{kind, sets, make([]string, len(sets)), make(map[string]int, len(sets))}
	for i, s := range slices.Backward(sets) {
		x.keys[i] = kind.key(s.Name)
		x.first[x.keys[i]] = i
	}
	return x
}

func (x index) part(name string, entry int) Part {
	if i, ok := x.first[x.kind.key(name)]; ok {
		return Part{Set: x.sets[i], Kind: x.kind, entry: entry}
	}
	return Part{Set: Set{Name: name}, Kind: x.kind, Lacking: true, entry: entry}
}

// add looks up names. One with commas is a list, unless a set has that name.
func (x index) add(parts []Part, names []string) []Part {
	parts = slices.Grow(parts, len(names)+1)
	for i, name := range names {
		if whole := x.part(name, i); !whole.Lacking && name != "" {
			parts = append(parts, whole)
			continue
		}
		for _, one := range listed(name) {
			parts = append(parts, x.part(one, i))
		}
	}
	return parts
}

// Dice is the size of the pool.
func (p Pool) Dice() (n Dice) {
	for _, part := range p.Parts {
		n += part.Dice
	}
	return n
}

// Odds are how a pool fares on one Trial of an encounter.
type Odds struct {
	Chance dice.Chance // of reaching the Target
	Mean   float64     // total
}

// A PoolOdds is a pool with its odds on the first OddsTrials Trials of an
// encounter, if each rolls that pool. One over MaxPool has no odds.
type PoolOdds struct {
	Pool
	Odds []Odds
}

// PoolOdds works out the odds of each Trial and spell.
func (a *Adventurer) PoolOdds() (trials, spells []PoolOdds) {
	withOdds := func(pools []Pool) []PoolOdds {
		all := make([]PoolOdds, len(pools))
		for i, p := range pools {
			all[i] = p.WithOdds()
		}
		return all
	}
	trialPools, spellPools := a.Pools()
	return withOdds(trialPools), withOdds(spellPools)
}

// WithOdds works out the pool's odds.
func (p Pool) WithOdds() PoolOdds {
	if p.Dice() > MaxPool {
		return PoolOdds{Pool: p}
	}
	sets := make([]int, 0, len(p.Parts))
	for _, part := range p.Parts {
		if part.Dice > 0 {
			sets = append(sets, int(part.Dice))
		}
	}
	slices.Sort(sets) // so that the last bit does not depend on their order
	odds := make([]Odds, OddsTrials)
	for rolled := range odds {
		totals := dice.Tired(sets, rolled)
		odds[rolled] = Odds{totals.AtLeast(p.Target), totals.Mean()}
	}
	return PoolOdds{p, odds}
}
