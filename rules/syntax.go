package rules

// A Syntax is what a format knows about how one value was spelt. It is for
// formats in which the meaning of what was typed depends on the field, which
// only the decoder knows: "a: b" may be a record, or a sentence.
type Syntax interface {
	// Resolve returns v as a value for f, and any problem with reading it so.
	// After an error the result is Unreadable. It must not change v.
	Resolve(v *Value, f *Field) (*Value, *Problem)
	// KeyHint says how to mend a key of this Map.
	KeyHint(BadKey) string
}

// A BadKey is a key that its record cannot take.
type BadKey struct {
	Pair
	System  *System
	Record  *Field // System.Fields() for the character itself
	InEntry bool   // the record is an entry of a list

	Repeated bool     // an earlier key means the same
	Near     string   // the key that it may be a misspelling of
	Parents  []*Field // the record's fields that do take this key
	Followed bool     // the keys just after it have Parents too, and are not reported
	Hint     string   // the advice that suits any format
}
