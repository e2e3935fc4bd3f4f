package invent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// pronouns has the keys that list given names, with what each prints.
var pronouns = [...]struct{ key, printed string }{
	{"she", "she/her"}, {"he", "he/him"}, {"they", "they/them"}, {"it", "it/its"},
}

// givenMark stands for the given name in a pattern of a "called" line.
const givenMark = "_"

type name struct{ whole, given, pattern, key, pronouns string }

// listed joins the comma-separated lists of a key's lines.
func (l *life) listed(key string) []string {
	return slices.Concat(mapped(l.lines[key], func(x *line) []string { return split(x.text(), ",") })...)
}

// names is every given name in every pattern.
func (l *life) names() []name {
	var names []name
	patterns := l.listed("called")
	for _, p := range pronouns {
		for _, given := range l.listed(p.key) {
			for _, pattern := range patterns {
				names = append(names, name{strings.Replace(pattern, givenMark, given, 1), given, pattern, p.key, p.printed})
			}
		}
	}
	return names
}

func (l *life) checkNames() error {
	names := l.names()
	if len(names) == 0 && l.lines["called"] != nil {
		return l.errorf(`this life needs given names, on a "she", "he", "they" or "it" line`)
	}
	for _, n := range names {
		if n.given == "" || strings.Count(n.pattern, givenMark) != 1 {
			return l.errorf(`%q and %q make no name: write "she: Ada, Bess" and "called: _ Finch, Old _"`, n.given, n.pattern)
		}
	}
	return nil
}

// keyOf is "she" or "he" if pronouns start so. Any name suits the others.
func keyOf(pronouns string) string {
	first, _, _ := strings.Cut(strings.ToLower(pronouns), "/")
	first = strings.TrimSpace(first)
	if first == "she" || first == "he" {
		return first
	}
	return ""
}

func (l *life) suits(pronouns string) bool {
	key := keyOf(pronouns)
	return key == "" || l.lines[key] != nil
}

// name gives a name that nobody in the run has, with the least worn halves.
// Once a life has run out, its names come round again with a number.
func (v *inventor) name(l *life, wanted string) (text, pronouns string) {
	if l.named == nil {
		l.named = l.names()
	}
	key := keyOf(wanted)
	n := least(v, l.named, func(n name) int {
		cost := v.names[n.whole]<<16 + v.halves[n.given] + v.halves[n.pattern]
		if key != "" && key != n.key {
			cost += 1 << 15
		}
		return cost
	})
	text = n.whole
	v.halves[n.given]++
	v.halves[n.pattern]++
	for v.names[text] > 0 {
		v.names[n.whole]++
		text = fmt.Sprintf("%s the %s", n.whole, ordinal(v.names[n.whole]))
	}
	v.names[text]++
	return text, cmp.Or(wanted, n.pronouns)
}

func ordinal(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return fmt.Sprint(n, [...]string{"st", "nd", "rd"}[last-1])
	}
	return fmt.Sprint(n, "th")
}
