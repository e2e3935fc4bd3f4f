package format

import "eidolon/rules"

// Move changes every place in a result, for a file that was read from inside another.
// It returns the number of values.
func (r *Result) Move(to func(rules.Place) rules.Place) (values int) {
	var move func(*rules.Value)
	move = func(v *rules.Value) {
		values++
		v.At = to(v.At)
		for _, item := range v.Items {
			move(item)
		}
		for i := range v.Pairs {
			v.Pairs[i].At = to(v.Pairs[i].At)
			move(v.Pairs[i].Value)
		}
	}
	for _, character := range r.Characters {
		move(character)
	}
	for i := range r.Problems {
		r.Problems[i].Place = to(r.Problems[i].Place)
	}
	return values
}
