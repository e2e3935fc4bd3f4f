package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A keyMatcher finds the field for each key of a Map.
type keyMatcher struct {
	*decoder
	v      *Value
	record *Field
	pairs  []*Pair // by the index of their field in record; nil where there is none
}

// matchKeys returns the pair for each of a record's fields, or nil. A misspelt key is
// reported but still read, so that its field is not also missing and its own mistakes show.
func (d *decoder) matchKeys(v *Value, record *Field) []*Pair {
	m := keyMatcher{d, v, record, make([]*Pair, len(record.Fields))}
	m.reportUnknown(m.matchKnown())
	return m.pairs
}

// slot is where the pair for a key belongs, or nil.
func (m keyMatcher) slot(key string) **Pair {
	if i := slices.Index(m.record.Fields, m.record.Lookup(key)); i >= 0 {
		return &m.pairs[i]
	}
	return nil
}

// matchKnown reports repeated keys, and returns the indexes of the unknown ones.
func (m keyMatcher) matchKnown() (unknown []int) {
	var system *Pair
	lastRepeat, restarted := -2, false
	for i := range m.v.Pairs {
		pair := &m.v.Pairs[i]
		slot := m.slot(pair.Key)
		if slot == nil && len(m.path) == 0 && Fold(pair.Key) == systemField.Key {
			slot = &system
		}
		switch {
		case slot == nil:
			unknown = append(unknown, i)
		case *slot == nil:
			*slot = pair
		default:
			// A run of repeats from the first key on is one mistake: a second record with nothing to part it.
			if !restarted || lastRepeat != i-1 {
				restarted = *slot == &m.v.Pairs[0]
				m.reportRepeat(pair, *slot)
			}
			lastRepeat = i
			if field := m.record.Lookup(pair.Key); field != nil {
				m.push(step{field: field})
				m.markMisread((*slot).Value.Text) // nobody knows which was meant
				m.pop()
			}
		}
	}
	return unknown
}

func (m keyMatcher) reportRepeat(pair, first *Pair) {
	where := cmp.Or(first.At.Where, fmt.Sprintf("line %d", first.At.Line))
	m.reportKey("duplicate-key", fmt.Sprintf("%s is given twice: first at %s", Quote(pair.Key), where),
		BadKey{Pair: *pair, Repeated: true, Hint: "keep one of them"})
}

func (m keyMatcher) reportUnknown(unknown []int) {
	var bad []BadKey
	for n, i := range unknown {
		key := m.diagnose(m.v.Pairs[i])
		// Keys on consecutive lines that all belong further in are one mistake.
		if key.Parents != nil && m.v.Syntax != nil && n > 0 && unknown[n-1] == i-1 && bad[len(bad)-1].Parents != nil {
			bad[len(bad)-1].Followed = true
		} else {
			bad = append(bad, key)
		}
	}
	for _, key := range bad {
		if looksPrivate(key.Key) {
			m.report(Mistake{
				Code: "unknown-key", Message: m.notAKey(key),
				Hint: "all that a character holds is printed, so keep anything private elsewhere",
			}.At(key.At))
		} else {
			m.reportKey("unknown-key", m.notAKey(key), key)
		}
	}
}

func (m keyMatcher) notAKey(key BadKey) string {
	return fmt.Sprintf("%s is not a key of %s", Quote(key.Key), m.noun(m.record))
}

// diagnose guesses what an unknown key was meant to be.
func (m keyMatcher) diagnose(pair Pair) BadKey {
	bad := BadKey{Pair: pair, Hint: "the keys here are " + And(m.record.Keys())}
	if looksPrivate(pair.Key) {
		return bad // it must never be read as a key that prints
	}
	for _, child := range m.record.Fields {
		if inner := cmp.Or(child.Item, child).Lookup(pair.Key); inner != nil {
			m.misplaced = append(m.misplaced, child, inner)
			bad.Parents = append(bad.Parents, child)
		}
	}
	known := m.record.Keys()
	if len(m.path) == 0 {
		known = append(known, systemField.Key)
	}
	key, _, holdsValue := strings.Cut(pair.Key, ":")
	near, ok := Nearest(key, known)
	if !ok || qualifies(key, near) {
		return bad
	}
	bad.Near, bad.Hint = near, fmt.Sprintf(`did you mean "%s"?`, near)
	if holdsValue {
		pair.Value = &Value{Unreadable: true}
	}
	if slot := m.slot(near); slot != nil && *slot == nil {
		*slot = &pair
	}
	return bad
}

// qualifies reports whether typed is a key with something added, as in "my_notes". That is
// no slip of the finger, and in any language it may be what keeps the text private.
func qualifies(typed, key string) bool {
	before, after, found := strings.Cut(Fold(typed), Fold(key))
	return found && len(strings.TrimFunc(before+after, unicode.IsPunct)) > 1
}

// reportKey gives the format the last word on the hint.
func (m keyMatcher) reportKey(code, message string, key BadKey) {
	if m.v.Syntax != nil {
		key.System, key.Record, key.InEntry = m.decoded.System, m.record, m.inEntry()
		key.Hint = m.v.Syntax.KeyHint(key)
	}
	m.report(NewError(code, key.At, message, key.Hint))
}

// privateWords mark a key as not meant for the player's sheet.
var privateWords = []string{
	"gm", "gms", "dm", "dms", "master", "gamemaster", "private", "secret", "secrets", "hidden", "confidential",
	"internal", "staff", "admin", "organiser", "organisers", "organizer", "organizers", "real", "email",
}

// looksPrivate reports whether a key has a word such as "GM" or "secret".
// The shortest of them count with no space too, as in "gmnotes" and "notesGM".
func looksPrivate(key string) bool {
	words := strings.FieldsFunc(strings.ToLower(key), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(privateWords, word) || strings.HasPrefix(word, "gm") || strings.HasPrefix(word, "dm") ||
			strings.HasSuffix(word, "gm") || strings.HasSuffix(word, "dm")
	})
}
