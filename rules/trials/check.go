package trials

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// list is the key of the kind's list, in an adventurer and in a Trial.
func (k Kind) list() string { return strings.ToLower(string(k)) + "s" }

// A checker judges one adventurer's pools.
type checker struct {
	rules.Checker
	skills, knowledges index
}

// Check reports what breaks the rules of Trials.
func (a *Adventurer) Check(findings rules.Checker) {
	skills, knowledges := a.indexes()
	c := checker{findings, skills, knowledges}
	c.twins(skills)
	c.twins(knowledges)
	trials, spells := a.pools(skills, knowledges)
	for i, pool := range trials {
		c.pool(pool, "Trial", rules.Path("trials", i))
	}
	for i, pool := range spells {
		c.pool(pool, "spell", rules.Path("spells", i))
		if pool.Target < SpellTarget {
			c.Warning("spell-target", rules.Path("spells", i, "target"),
				fmt.Sprintf("this spell's Target is %d, but even the simplest spells have %d", pool.Target, SpellTarget),
				fmt.Sprintf("make it %d or more, unless your game master set it lower", SpellTarget))
		}
	}
	for i, b := range a.Bonuses {
		a.checkBonus(findings, b, rules.Path("bonuses", i, "trial"))
	}
}

func (a *Adventurer) checkBonus(c rules.Checker, b Bonus, path string) {
	switch {
	case b.Trial == "":
	case b.Always:
		c.Citing("bonuses.1.always", "").Citing("bonuses.1.trial", "").Error("bonus-trial", path,
			"this Bonus is always on, but also waits on a Trial", "keep one of {always} and {trial}")
	case a.TrialOf(b) < 0:
		hint := "add it to the adventurer's {trials}, with its Ability and Target"
		names := make([]string, len(a.Trials))
		for i, t := range a.Trials {
			names[i] = t.Name
		}
		if near, ok := rules.Nearest(b.Trial, names); ok {
			hint = fmt.Sprintf("did you mean %s? If not, %s", rules.Quote(near), hint)
		}
		c.Given("trials.*.name").Citing("trials", "").Error("bonus-trial", path,
			fmt.Sprintf("this Bonus waits on the Trial %s, which this adventurer lacks", rules.Quote(b.Trial)), hint)
	}
}

// twins reports sets with one name, which a Trial could not tell apart.
func (c checker) twins(x index) {
	k := x.kind
	for i, s := range x.sets {
		first := x.first[x.keys[i]]
		if first == i || s.Name == "" {
			continue
		}
		message := fmt.Sprintf("the %s %s is listed twice", k, rules.Quote(s.Name))
		if other := x.sets[first].Name; other != s.Name {
			message = fmt.Sprintf("%s and %s are the same %s", rules.Quote(other), rules.Quote(s.Name), k)
		}
		c.Error("duplicate-skill", rules.Path(k.list(), i, "name"), message,
			"keep one of them, with the right number of dice")
	}
}

// mostReported keeps a paragraph typed as a list of Skills from giving a problem
// for each of its commas.
const mostReported = 5

func (c checker) pool(pool Pool, noun, path string) {
	named, reported := make(map[Part]bool, len(pool.Parts)), 0
	for _, part := range pool.Parts {
		which := Part{Set: part.Set, Kind: part.Kind}
		again := named[which]
		named[which] = true
		// A set is at fault when it is repeated, and an unknown name the first time.
		if again == part.Lacking || part.Kind == BonusKind || reported == mostReported {
			continue
		}
		reported++
		list := part.Kind.list()
		at := rules.Path(path+"."+list, part.entry)
		sure := c.Given(list+".*.name").Citing(list, "").Citing("trials.1.ability", "")
		switch {
		case again:
			c.Error("duplicate-skill", at,
				fmt.Sprintf("this %s names %s twice, but a set is rolled once", noun, rules.Quote(part.Name)),
				"remove one of them")
		case part.Kind == KnowledgeKind && noun == "spell":
			sure.Warning("spell-knowledge", path+".knowledge",
				fmt.Sprintf("this spell draws on the Knowledge %s, which this adventurer lacks, so it adds no dice",
					rules.Quote(part.Name)), c.advice(part))
		default:
			sure.Error("unknown-skill", at,
				fmt.Sprintf("this %s rolls the %s %s, which this adventurer lacks", noun, part.Kind, rules.Quote(part.Name)),
				c.advice(part))
		}
	}
	if n := pool.Dice(); n > MaxPool && reported == 0 {
		c.Error("out-of-range", path, fmt.Sprintf("this %s rolls %d dice, but the most in a pool is %d", noun, n, MaxPool),
			fmt.Sprintf("leave out Skills, or lower its sets by %s in all", rules.Count(int(n)-MaxPool, "die")))
	}
}

// advice guesses what was meant by a name that no set of its kind has.
func (c checker) advice(part Part) string {
	own, other := c.skills, c.knowledges
	if part.Kind == KnowledgeKind {
		own, other = other, own
	}
	bare, _, hasDice := cutDice(part.Name)
	switch {
	case !other.part(part.Name, 0).Lacking:
		return fmt.Sprintf("%s is one of the %ss, so it cannot be named as a %s",
			rules.Quote(part.Name), other.kind, own.kind)
	case slices.ContainsFunc(AbilityNames, func(name string) bool { return strings.EqualFold(name, part.Name) }):
		return fmt.Sprintf("%s is an Ability: a Trial rolls just one, named as its {ability}", rules.Quote(part.Name))
	case hasDice && !own.part(bare, 0).Lacking:
		return fmt.Sprintf("write only the name, %s: its dice come from {%s}", rules.Quote(bare), own.kind.list())
	}
	add := fmt.Sprintf("add it to the adventurer's {%s} with its dice", own.kind.list())
	if near, ok := own.nearest(part.Name); ok {
		return fmt.Sprintf("did you mean %s? If not, %s", rules.Quote(near), add)
	}
	return add
}

// nearest finds the set whose name was misspelt or cut short.
func (x index) nearest(name string) (string, bool) {
	typed := x.kind.key(name)
	alike := slices.DeleteFunc(slices.Clone(x.keys), func(key string) bool { return len(key) > 2*len(typed)+8 })
	near, ok := rules.Nearest(typed, alike)
	i := slices.IndexFunc(x.keys, func(key string) bool {
		return ok && key == near || !ok && strings.HasPrefix(key, typed)
	})
	if i < 0 {
		return "", false
	}
	return x.sets[i].Name, true
}
