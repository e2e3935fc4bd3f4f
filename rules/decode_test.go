package rules_test

import "eidolon/rules"

// record builds a Map from keys and values: each a string, a []string or a *rules.Value.
// Every pair is on a line of its own.
func record(pairs ...any) *rules.Value {
	v := &rules.Value{Kind: rules.Map}
	for i := 0; i < len(pairs); i += 2 {
		value := &rules.Value{At: rules.Place{Line: i/2 + 1, Column: 10}}
		switch given := pairs[i+1].(type) {
		case string:
			value.Text = given
		case []string:
			value.Kind = rules.List
			for n, text := range given {
				value.Items = append(value.Items, &rules.Value{Text: text, At: rules.Place{Line: i/2 + 1, Column: 11 + n}})
			}
		case *rules.Value:
			value = given
		}
		v.Pairs = append(v.Pairs, rules.Pair{Key: pairs[i].(string), At: rules.Place{Line: i/2 + 1, Column: 1}, Value: value})
	}
	return v
}
