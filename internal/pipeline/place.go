package pipeline

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"eidolon/rules"
)

// A place is where somebody sits, in the form in which it is compared.
type place struct{ slot, table, seat label }

func placeOf(c *rules.Common) place {
	return place{newLabel("slot", c.Slot), newLabel("table", c.Table), newLabel("seat", c.Seat)}
}

// isNumbered reports whether the place is one seat, and no other.
func (p place) isNumbered() bool { return p.table != "" && p.seat != "" }

// wholeTable is the place that all the seats of a table share.
func (p place) wholeTable() place { return place{slot: p.slot, table: p.table} }

// A label is a slot, table or seat in the form in which it is compared: its runs of
// digits and of other signs, with a space between. It is empty if not given.
type label string

// newLabel makes "T7", "Table 7", "#7" and "07" one table.
func newLabel(word, text string) label {
	if text == "" {
		return ""
	}
	text = strings.ToLower(norm.NFKC.String(text))
	for _, prefix := range []string{word, word[:1], "#"} {
		rest, ok := strings.CutPrefix(text, prefix)
		trimmed := strings.TrimLeft(rest, " #.:-")
		if ok && trimmed != "" && (isDigit(rune(trimmed[0])) || prefix == word && trimmed != rest) {
			text = trimmed
			break
		}
	}
	var runs []string
	for text != "" {
		digits := isDigit(rune(text[0]))
		end := strings.IndexFunc(text, func(r rune) bool { return isDigit(r) != digits })
		if end < 0 {
			end = len(text)
		}
		if digits {
			runs = append(runs, cmp.Or(strings.TrimLeft(text[:end], "0"), "0"))
		} else if run := rules.Fold(text[:end]); run != "" {
			runs = append(runs, run)
		}
		text = text[end:]
	}
	return label(strings.Join(runs, " "))
}

func isDigit(r rune) bool { return r <= unicode.MaxASCII && unicode.IsDigit(r) }

// compare puts 2 before 10, and what is not given last.
func (a label) compare(b label) int {
	if a == "" || b == "" || a == b {
		return cmp.Compare(len(b), len(a))
	}
	return slices.CompareFunc(strings.Fields(string(a)), strings.Fields(string(b)), func(x, y string) int {
		if isDigit(rune(x[0])) && isDigit(rune(y[0])) && len(x) != len(y) {
			return cmp.Compare(len(x), len(y))
		}
		return cmp.Compare(x, y)
	})
}
