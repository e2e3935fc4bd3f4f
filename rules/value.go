package rules

import "slices"

// A Kind is the shape of a value.
type Kind uint8

// The shapes.
const (
	Scalar Kind = iota
	List
	Map
)

// A Value is input as it was typed, with its place. Every reader produces this
// tree, so every format goes through the same decoder and checks.
type Value struct {
	Kind  Kind
	Text  string // of a Scalar; empty means not given
	Items []*Value
	Pairs []Pair
	At    Place

	// Syntax is nil where the value means the same for any field.
	Syntax Syntax
	// fromLine marks a name or text that a LineParser cut from a whole entry.
	fromLine bool
	// Unreadable marks a value whose reader has already reported a problem with it.
	Unreadable bool
	// HasErrors marks a character that can be checked but must not print, because
	// its reader has reported an error in it.
	HasErrors bool
	// NoFolder marks a character from a link or a PDF. The files beside those are not its own.
	NoFolder bool
}

// A Pair is a key, as it was typed, and its value.
type Pair struct {
	Key   string
	At    Place
	Value *Value
}

// Add appends a scalar to a Map, at the Map's own place.
func (v *Value) Add(key, text string) {
	if v.Pairs == nil {
		v.Pairs = make([]Pair, 0, 4) // as many as most one-line entries have
	}
	v.Pairs = append(v.Pairs, Pair{Key: key, At: v.At, Value: &Value{Text: text, At: v.At}})
}

// Get finds a Map's value by a key in any spelling, or returns nil.
func (v *Value) Get(key string) *Value {
	key = Fold(key)
	for _, pair := range v.Pairs {
		if Fold(pair.Key) == key {
			return pair.Value
		}
	}
	return nil
}

// MergePairs joins two Maps' pairs. It leaves a key that both have twice,
// for the decoder to report.
func MergePairs(pairs, more []Pair) []Pair {
	pairs = slices.DeleteFunc(pairs, func(p Pair) bool { return p.Value.Kind == Scalar && p.Value.Text == "" })
	for _, pair := range more {
		i := slices.IndexFunc(pairs, func(p Pair) bool { return p.Key == pair.Key })
		if i >= 0 && pairs[i].Value.Kind == Map && pair.Value.Kind == Map {
			pairs[i].Value.Pairs = MergePairs(pairs[i].Value.Pairs, pair.Value.Pairs)
		} else {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}
