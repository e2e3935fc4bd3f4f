package rules

import (
	"fmt"
	"slices"
)

// systemField is the key that every character takes, though no game declares it.
var systemField = &Field{Key: "system", Label: "System", Type: ChoiceField}

// chooseSystem sets the entry's system, and reports whether it is surely the
// one that was meant.
func (d *decoder) chooseSystem(systems []*System) bool {
	d.decoded.System = systems[0]
	names := make([]string, len(systems))
	for i, s := range systems {
		names[i] = s.Name
	}
	v := d.root.Get(systemField.Key)
	if v != nil {
		v = d.resolve(v, systemField)
	}
	if d.decoded.Problems.Failed() {
		return false
	}
	if v == nil || v.empty() {
		return d.defaultSystemFits(systems)
	}
	name, mistake := Choose(systemField.Label, Clean(v.Text), names)
	if mistake != nil {
		d.report(mistake.At(v.At))
		return false
	}
	d.decoded.System = systems[slices.Index(names, name)]
	return true
}

// defaultSystemFits catches a character of another game that has no system.
func (d *decoder) defaultSystemFits(systems []*System) bool {
	misfits := func(s *System) (n int) {
		fields := s.Fields()
		for _, pair := range d.root.Pairs {
			if fields.Lookup(pair.Key) == nil {
				n++
			}
		}
		for _, f := range fields.Fields {
			if f.Required && !slices.ContainsFunc(d.root.Pairs, func(p Pair) bool { return fields.Lookup(p.Key) == f }) {
				n++
			}
		}
		return n
	}
	usual := misfits(systems[0])
	for _, s := range systems[1:] {
		if usual > 1 && misfits(s) < usual-1 {
			d.decoded.System = s
			d.report(Mistake{
				Code:    "missing",
				Message: fmt.Sprintf("this looks like a character for %s, but it does not name its system", s.Title),
				Hint:    "add {system} (in a roster, a System column)",
				Refs:    Refs{{systemField, s.Name}},
			}.At(d.root.At))
			return false
		}
	}
	return true
}
