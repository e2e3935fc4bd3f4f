package trials

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/rules"
)

// list is the key of the kind's list, in an adventurer and in a Trial.
func (k Kind) list() string { return strings.ToLower(string(k)) + "s" }

func (a *Adventurer) sets(k Kind) []Set {
	if k == SkillKind {
		return a.Skills
	}
	return a.Knowledges
}

// Check reports what breaks the rules of Trials.
func (a *Adventurer) Check(c rules.Checker) {
	a.checkTwins(c, SkillKind)
	a.checkTwins(c, KnowledgeKind)
	trials, spells := a.Pools()
	for i, pool := range trials {
		a.checkPool(c, pool, "Trial", rules.Path("trials", i))
	}
	for i, pool := range spells {
		a.checkPool(c, pool, "spell", rules.Path("spells", i))
		if pool.Target < SpellTarget {
			c.Warning("spell-target", rules.Path("spells", i, "target"),
				fmt.Sprintf("this spell's Target is %d, but even the simplest spells have %d", pool.Target, SpellTarget),
				fmt.Sprintf("make it %d or more, unless your game master set it lower", SpellTarget))
		}
	}
}

// checkTwins reports sets with one name, which a Trial could not tell apart.
func (a *Adventurer) checkTwins(c rules.Checker, k Kind) {
	x := newIndex(k, a.sets(k))
	for i, s := range x.sets {
		first := x.first[k.key(s.Name)]
		if first == i || s.Name == "" {
			continue
		}
		message := fmt.Sprintf("the %s %s is listed twice", k, rules.Quote(s.Name))
		if other := x.sets[first].Name; other != s.Name {
			message = fmt.Sprintf("%s and %s are the same %s", rules.Quote(other), rules.Quote(s.Name), k)
		}
		c.Error("duplicate-skill", rules.Path(k.list(), i, "name"), message, "keep one of them, with the right number of dice")
	}
}

// mostReported keeps a paragraph typed as a list of Skills from giving a problem
// for each of its commas.
const mostReported = 5

func (a *Adventurer) checkPool(c rules.Checker, pool Pool, noun, path string) {
	named, reported := make(map[Part]bool, len(pool.Parts)), 0
	for _, part := range pool.Parts {
		which := Part{Set: part.Set, Kind: part.Kind}
		again := named[which]
		if named[which] = true; again == part.Lacking || reported == mostReported {
			continue
		}
		reported++
		list := part.Kind.list()
		at, sure := rules.Path(path+"."+list, part.entry), c.Given(list+".*.name")
		switch {
		case again:
			c.Error("duplicate-skill", at, fmt.Sprintf("this %s names %s twice, but a set is rolled once", noun, rules.Quote(part.Name)), "remove one of them")
		case part.Kind == KnowledgeKind && noun == "spell":
			sure.Warning("spell-knowledge", path+".knowledge",
				fmt.Sprintf("this spell draws on the Knowledge %s, which this adventurer lacks, so it adds no dice", rules.Quote(part.Name)), a.remedy(part))
		default:
			sure.Error("unknown-skill", at,
				fmt.Sprintf("this %s rolls the %s %s, which this adventurer lacks", noun, part.Kind, rules.Quote(part.Name)), a.remedy(part))
		}
	}
	if n := pool.Dice(); n > MaxPool && reported == 0 {
		c.Error("out-of-range", path, fmt.Sprintf("this %s rolls %d dice, but the most in a pool is %d", noun, n, MaxPool),
			fmt.Sprintf("leave out Skills, or lower its sets by %s in all", rules.Count(int(n)-MaxPool, "die")))
	}
}

// remedy guesses what was meant by a name that no set of its kind has.
func (a *Adventurer) remedy(part Part) string {
	other := SkillKind
	if part.Kind == SkillKind {
		other = KnowledgeKind
	}
	has := func(k Kind, name string) bool {
		return slices.ContainsFunc(a.sets(k), func(s Set) bool { return k.key(s.Name) == k.key(name) })
	}
	bare, _, hasDice := cutDice(part.Name)
	switch {
	case has(other, part.Name):
		return fmt.Sprintf("%s is one of the %ss, so it cannot be named as a %s", rules.Quote(part.Name), other, part.Kind)
	case slices.ContainsFunc(AbilityNames, func(name string) bool { return strings.EqualFold(name, part.Name) }):
		return fmt.Sprintf(`%s is an Ability: a Trial rolls just one, named as its "ability"`, rules.Quote(part.Name))
	case hasDice && has(part.Kind, bare):
		return fmt.Sprintf(`write only the name, %s: its dice come from "%s"`, rules.Quote(bare), part.Kind.list())
	}
	add := fmt.Sprintf(`add it to the adventurer's "%s" with its dice`, part.Kind.list())
	if near, ok := a.nearest(part); ok {
		return fmt.Sprintf("did you mean %s? If not, %s", rules.Quote(near), add)
	}
	return add
}

// nearest finds the set whose name was misspelt or cut short.
func (a *Adventurer) nearest(part Part) (string, bool) {
	sets, typed := a.sets(part.Kind), part.Kind.key(part.Name)
	keys := make([]string, len(sets))
	for i, s := range sets {
		keys[i] = part.Kind.key(rules.Abridge(s.Name, 80))
	}
	near, ok := rules.Nearest(typed, keys)
	i := slices.IndexFunc(keys, func(key string) bool { return ok && key == near || !ok && strings.HasPrefix(key, typed) })
	if i < 0 {
		return "", false
	}
	return sets[i].Name, true
}
