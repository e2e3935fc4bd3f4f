package rules

import "reflect"

// A Change is something that may happen to a character between games, such as a purchase.
type Change struct {
	Key, Label string
	Terms      string // its price and conditions, whatever the inputs

	inputs reflect.Type
	barred func(Character) string
	apply  func(Character, reflect.Value) Outcome
}

// An Outcome is what a Change would come to. Its texts are in the game's words.
type Outcome struct {
	Price     string    // it may be known even for a change that is refused
	Refusal   string    // why the rules or the character's means forbid it
	Problems  Problems  // with the inputs, by their keys
	Character Character // as changed; nil if there is a Refusal, or an error among the Problems
	Line      string    // what the change has added to the chronicle
}

// An EntryChooser is an input's type that picks one of the character's entries, by its number from 1.
type EntryChooser interface {
	Entries(Character) []string
}

// NewChange declares a change. The struct I declares its inputs with tags: see Field. Barred, which may be
// nil, gives the refusal that holds whatever they are. Apply is called only if there is none, with inputs
// that are within their declared ranges, and must leave its character as it was.
func NewChange[C Character, I any](key, label, terms string, barred func(C) string, apply func(C, I) Outcome) Change {
	return Change{
		Key: key, Label: label, Terms: terms, inputs: reflect.TypeFor[I](),
		barred: func(c Character) string {
			if barred == nil {
				return ""
			}
			return barred(c.(C))
		},
		apply: func(c Character, inputs reflect.Value) Outcome { return apply(c.(C), inputs.Interface().(I)) },
	}
}

// Barred says why no inputs would let a character make the change, or is empty.
func (ch Change) Barred(c Character) string { return ch.barred(c) }

// Inputs declares what the change asks of this character, as one record. It leaves out a choice among no entries.
func (ch Change) Inputs(c Character) *Field {
	record := new(Field)
	record.describe(ch.inputs)
	asked := []*Field{}
	for _, f := range record.Fields {
		if chooser, ok := reflect.Zero(ch.inputs.FieldByIndex(f.index).Type).Interface().(EntryChooser); ok {
			f.Choices = chooser.Entries(c)
			f.Min, f.Max = 1, len(f.Choices)
		}
		if f.Max >= f.Min {
			asked = append(asked, f)
		}
	}
	record.Fields = asked
	return record
}

// Try reads the inputs from a Map, and works out the change for a character that has no errors. It leaves c as it is.
func (ch Change) Try(c Character, typed *Value, options Options) Outcome {
	if refusal := ch.Barred(c); refusal != "" {
		return Outcome{Refusal: refusal}
	}
	d := &decoder{Options: options, root: typed, decoded: &Decoded{System: &System{Noun: "change"}}}
	inputs := reflect.New(ch.inputs).Elem()
	d.value(typed, ch.Inputs(c), inputs)
	if d.decoded.Problems.Failed() {
		return Outcome{Problems: d.decoded.Problems}
	}
	outcome := ch.apply(c, inputs)
	outcome.Problems = d.decoded.Problems
	return outcome
}
