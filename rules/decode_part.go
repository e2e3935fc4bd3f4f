package rules

import "slices"

// part gives each entry of a list of Parters a value of its own, whether they
// were typed as "Haggling 2, Riding 3" or as keys with values.
func (v *Value) part(item *Field) {
	var items []*Value
	typed := *v // a single entry must not become the list that holds it
	for _, entry := range typed.entries() {
		switch {
		case entry.Unreadable || entry.RawText != "" || len(entry.Text) > MaxLetters:
			items = append(items, entry)
		case entry.Kind == Scalar:
			for _, line := range item.Splitter.Split(entry.Text) {
				items = append(items, &Value{Text: line, At: entry.At})
			}
		case entry.namesEntries(item):
			items = append(items, entry.lines()...)
		default:
			items = append(items, entry)
		}
	}
	v.Kind, v.Text, v.Pairs, v.Items = List, "", nil, items
}

// lines are a Map's pairs as one-line entries: "Haggling: 2".
func (v *Value) lines() (lines []*Value) {
	for _, pair := range v.Pairs {
		line := &Value{Text: pair.Key + ": " + pair.Value.Text, At: pair.At, Unreadable: pair.Value.Unreadable}
		if pair.Value.RawText != "" {
			line.RawText, line.OnlyComment = pair.Key+": "+pair.Value.RawText, true
		}
		lines = append(lines, line)
	}
	return lines
}

// namesEntries reports whether a Map's keys are the names of entries, and not
// the keys of one.
func (v *Value) namesEntries(item *Field) bool {
	return len(v.Pairs) > 0 && !slices.ContainsFunc(v.Pairs, func(p Pair) bool {
		return item.Lookup(p.Key) != nil || p.Value.Kind != Scalar
	})
}
