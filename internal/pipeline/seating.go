package pipeline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"eidolon/layout/sheet"
	"eidolon/rules"
)

// A label is a table or seat in the form in which it is compared: its runs of
// digits and of other signs, with a space between. It is empty if not given.
type label string

// newLabel makes "T7", "Table 7", "#7" and "07" one table.
func newLabel(word, text string) label {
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

// seat reports what characters of one run must not share.
func seat(files []*File) {
	taken, named := seats{}, namesakes{}
	for _, file := range files {
		for _, item := range file.Items {
			if c := item.Character; c != nil {
				taken.take(c)
				named.add(c)
			}
		}
	}
}

// namesakes has the first character of each name and player.
type namesakes map[namesake]*Character

type namesake struct {
	name, player string
	table        label // only with no player: a ready-made character may be at many tables
}

// add warns of a character that seems to have been sent in twice.
func (n namesakes) add(c *Character) {
	base := c.Character.Base()
	if base.Name == "" {
		return
	}
	key := namesake{name: rules.Fold(base.Name), player: rules.Fold(base.Player)}
	if key.player == "" {
		key.table = c.table
	}
	first, found := n[key]
	if !found {
		n[key] = c
		return
	}
	who := rules.Quote(base.Name)
	if base.Player != "" {
		who += ", played by " + rules.Quote(base.Player) + ","
	}
	c.Problems = append(c.Problems, rules.Problem{
		Severity: rules.Warning, Code: "duplicate-name", Place: c.At, Character: base.Name, Path: "name",
		Message: fmt.Sprintf("%s is here twice (first at %s)", who, first.At),
		Hint:    "both are printed; if one is an earlier version, delete it",
	})
}

// seats remembers who sits where.
type seats map[[2]label]*Character

// take seats a character, or gives it an error if the seat is taken.
func (s seats) take(c *Character) {
	if c.table == "" || c.seat == "" {
		return
	}
	first, taken := s[[2]label{c.table, c.seat}]
	if !taken {
		s[[2]label{c.table, c.seat}] = c
		return
	}
	base, holder := c.Character.Base(), "a character with no name"
	if name := first.Character.Base().Name; name != "" {
		holder = rules.Quote(name)
	}
	problem := rules.NewError("duplicate-seat", c.SeatAt,
		fmt.Sprintf("seat %s at table %s is already taken by %s (%s)",
			rules.Quote(base.Seat), rules.Quote(base.Table), holder, first.SeatAt),
		`give one of them another seat; if they play at different times, name the tables apart, as in "Sat 1" and "Sun 1"`)
	problem.Character, problem.Path = base.Name, "seat"
	c.Problems, c.Ready = append(c.Problems, problem), false
}

// A Table is the characters who play together, by seat.
type Table struct {
	Name       string // as the first of them has it; empty for those with none
	Characters []*Character
}

// Title is what a bookmark or file calls the table.
func (t Table) Title() string { return cmp.Or(sheet.TableName(t.Name), "No table") }

// Tables orders characters by table, then seat, then as they came.
func Tables(characters []*Character) []Table {
	characters = slices.Clone(characters)
	slices.SortStableFunc(characters, func(a, b *Character) int {
		return cmp.Or(a.table.compare(b.table), a.seat.compare(b.seat))
	})
	var tables []Table
	for i, c := range characters {
		if i == 0 || c.table != characters[i-1].table {
			tables = append(tables, Table{Name: c.Character.Base().Table})
		}
		last := &tables[len(tables)-1]
		last.Characters = append(last.Characters, c)
	}
	return tables
}

// SitsAt reports whether the character sits at a table, however it is spelt.
func (c *Character) SitsAt(table string) bool {
	return c.table == newLabel("table", rules.Clean(table))
}
