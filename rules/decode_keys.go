package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// matchKeys finds each pair's field. A misspelt key is reported but still read,
// so that its field is not also missing and its own mistakes show.
func (d *decoder) matchKeys(v *Value, f *Field) {
	var strangers []int
	var restarted *Field
	lastRepeat := -2
	for i := range v.Pairs {
		pair := &v.Pairs[i]
		pair.field = nil
		field := f.Lookup(pair.Key)
		isSystem := field == nil && len(d.path) == 0 && Fold(pair.Key) == "system"
		first := slices.IndexFunc(v.Pairs[:i], func(p Pair) bool {
			return field != nil && p.field == field || isSystem && Fold(p.Key) == "system"
		})
		switch {
		case first >= 0 && lastRepeat == i-1 && v.Pairs[0].field == restarted:
			lastRepeat = i // more of the same second entry
			d.distrust(&v.Pairs[first])
		case first >= 0:
			lastRepeat, restarted = i, field
			d.duplicate(pair, &v.Pairs[first])
			d.distrust(&v.Pairs[first])
		case field != nil:
			pair.field = field
		case !isSystem:
			strangers = append(strangers, i)
		}
	}
	lastMisplaced := -2
	for _, i := range strangers {
		known := len(d.misplaced)
		owner := d.owner(f, v.Pairs[i].Key)
		if len(d.misplaced) > known {
			run := lastMisplaced == i-1 && v.Pairs[i].At.Where == ""
			if lastMisplaced = i; run {
				problem := &d.entry.Problems[len(d.entry.Problems)-1]
				problem.Hint = strings.TrimSuffix(problem.Hint, likewise) + likewise
				continue
			}
		}
		d.unknown(v, f, &v.Pairs[i], owner)
	}
}

const likewise = ", and those after it too"

func (d *decoder) duplicate(pair, first *Pair) {
	where := first.At.Where
	if where == "" {
		where = fmt.Sprintf("line %d", first.At.Line)
	}
	hint := "keep one of them"
	switch {
	case pair.At.Where != "": // not YAML
	case first.field != nil && first.field.Key == "name" && len(d.path) == 0:
		hint += `; to start another character, put a line of "---" above it`
	case len(d.path) > 0 && d.path[len(d.path)-1].number > 0:
		hint += `; to start another entry, put "- " before it`
	}
	d.complain(pair.At, Mistake{
		Code:    "duplicate-key",
		Message: fmt.Sprintf("%s is given twice: first at %s", Quote(pair.Key), where),
		Hint:    hint,
	})
}

// distrust keeps the rules from judging a repeated key, since nobody knows which was meant.
func (d *decoder) distrust(first *Pair) {
	if first.field != nil {
		d.path = append(d.path, step{field: first.field})
		d.giveUp(first.Value)
		d.path = d.path[:len(d.path)-1]
	}
}

func (d *decoder) unknown(v *Value, f *Field, pair *Pair, owner string) {
	hint := "the keys here are " + And(f.Keys())
	known := f.Keys()
	if len(d.path) == 0 {
		known = append(known, "system")
	}
	key, _, glued := strings.Cut(pair.Key, ":")
	near, ok := Nearest(key, known)
	switch {
	case ok && glued:
		hint = fmt.Sprintf(`put a space after the colon: "%s: …"`, near)
	case owner != "":
		hint = owner
	case ok:
		hint = fmt.Sprintf(`did you mean "%s"?`, near)
	case pair.Value.absent(true):
		hint = "if it is part of the text before it, put that text in quotes; " + hint
	}
	if field := f.Lookup(near); ok && !slices.ContainsFunc(v.Pairs, func(p Pair) bool { return p.field == field }) {
		if pair.field = field; glued {
			pair.Value = &Value{Unreadable: true}
		}
	}
	d.complain(pair.At, Mistake{
		Code:    "unknown-key",
		Message: fmt.Sprintf("%s is not a key of %s", Quote(pair.Key), d.noun(f)),
		Hint:    hint,
	})
}

// owner says where a key belongs if it is only indented wrongly.
func (d *decoder) owner(f *Field, key string) string {
	var parents []string
	for _, child := range f.Fields {
		if inner := cmp.Or(child.Item, child).Lookup(key); inner != nil {
			d.misplaced = append(d.misplaced, child, inner)
			parents = append(parents, `"`+child.Key+`"`)
		}
	}
	if len(parents) > 0 {
		return "it belongs inside " + Or(parents) + ": indent it to line up with the keys there"
	}
	if len(d.path) > 0 && d.entry.System.Fields().Lookup(key) != nil && Fold(key) != "name" {
		return fmt.Sprintf("if it is the %s's own, start it at the left edge; the keys here are %s", d.entry.System.Noun, And(f.Keys()))
	}
	return ""
}
