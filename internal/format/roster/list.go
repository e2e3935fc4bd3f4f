package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"eidolon/rules"
)

// list has the entries in its own cell, then one for each numbered column.
func (r *rowReader) list(n *node, own *rules.Value) *rules.Value {
	var items []*rules.Value
	if own != nil {
		for _, text := range entriesOf(n, own.Text) {
			item := &rules.Value{Text: text, At: own.At}
			item.At.Quote = text
			if len(items) == rules.MaxEntries {
				r.fail(item.At, rules.Mistake{
					Code:    "too-large",
					Message: fmt.Sprintf("this cell has more than %d entries, the most for a list", rules.MaxEntries),
					Hint:    "shorten the list",
				})
				return &rules.Value{Unreadable: true, At: item.At}
			}
			if n.field.Item.Type == rules.RecordField {
				item = r.record(&node{field: n.field.Item}, item)
			}
			items = append(items, item)
		}
	}
	for _, child := range n.children {
		if item := r.value(child); item != nil {
			items = append(items, item)
		}
	}
	if items == nil {
		return nil
	}
	list := &rules.Value{Kind: rules.List, Items: items, At: items[0].At}
	list.At.Quote = "" // a list's problem is not that of its first entry
	return list
}

// entriesOf splits the cell of a list.
func entriesOf(n *node, text string) []string {
	lines := strings.FieldsFunc(rules.Clean(text), func(r rune) bool { return r == '\n' })
	if bare, ok := withoutBullets(lines); ok {
		lines = bare
	}
	switch inEntry := len(n.heading.numbers) > 0; {
	case len(lines) != 1:
		return lines
	case inEntry && !n.field.Long: // a spell's Skills are names, which people list on one line
		return strings.FieldsFunc(lines[0], func(r rune) bool { return r == ',' || r == ';' })
	case n.field.Key == "notes" || n.field.Long: // prose, never boxes to tick
		return lines
	}
	return splitTicks(lines[0], n.field.Item)
}

// withoutBullets takes the bullets or numbers off a list, if every line has one. Only
// a line's own position is its number, so "1914. Went to war" keeps its year.
func withoutBullets(lines []string) (bare []string, ok bool) {
	for i, line := range lines {
		mark, rest, _ := strings.Cut(line, " ")
		number := strconv.Itoa(i + 1)
		numbered := len(lines) > 1 && slices.Contains([]string{number + ".", number + ")"}, strings.TrimPrefix(mark, "0"))
		switch {
		case strings.HasPrefix(line, "•"):
			rest = strings.TrimLeft(line, "• ")
		case !numbered && !slices.Contains([]string{"-", "*", "–", "—", "·", "◦", "▪", "●"}, mark):
			return nil, false
		}
		if rest != "" {
			bare = append(bare, rest)
		}
	}
	return bare, true
}

// splitTicks splits "a;b" or "a;b;", as forms export ticked boxes. A semicolon stays if
// it is in brackets, has a space after it, or is part of one entry's own line or sentence.
func splitTicks(line string, item *rules.Field) (entries []string) {
	depth, start := 0, 0
	for i, c := range line {
		switch c {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		case ';':
			next, size := utf8.DecodeRuneInString(line[i+1:])
			if depth == 0 && (size == 0 || unicode.In(next, unicode.L, unicode.N, unicode.Pi) || next == '"') {
				entries, start = append(entries, line[start:i]), i+1
			}
		}
	}
	if start < len(line) {
		entries = append(entries, line[start:])
	}
	incomplete := func(entry string) bool {
		return entry == "" || item.LineParser != nil && item.LineParser.ParseLine(entry, &rules.Value{Kind: rules.Map}) != nil
	}
	if start == 0 || slices.ContainsFunc(entries, incomplete) ||
		item.LineParser == nil && start < len(line) && isOneSentence(entries) {
		return []string{line}
	}
	return entries
}

// isOneSentence reports whether the first part starts with a capital, and every other with a small letter.
func isOneSentence(parts []string) bool {
	startsAnew := func(part string) bool { return strings.IndexFunc(part, unicode.IsLower) != 0 }
	return strings.IndexFunc(parts[0], unicode.IsUpper) == 0 && !slices.ContainsFunc(parts[1:], startsAnew)
}
