// Package roster reads and writes spreadsheets with a row for each character.
package roster

import (
	"fmt"
	"slices"
	"strconv"

	"eidolon/internal/format"
	"eidolon/rules"
)

// maxHeadings counts every heading of every heading row in a file, and
// maxStrangers the different ones that no game knows.
const (
	maxHeadings  = 100_000
	maxStrangers = 500
)

// maxProblems is more than anyone mends at one go. Past it, a row with an error
// is only counted.
const maxProblems = 1_000

// A roster turns grids into characters.
type roster struct {
	format.Result
	file  string
	words *vocabulary

	headings  int
	strangers map[string]bool
	guesses   map[stranger]guess
	ignored   []string // headings, each once
	ignoredAt rules.Place
	said      map[rules.Problem]bool
	unlisted  int // rows with errors, past maxProblems
}

func readGrids(name string, grids []grid, words *vocabulary) format.Result {
	r := roster{file: name, words: words, strangers: map[string]bool{}, guesses: map[stranger]guess{}, said: map[rules.Problem]bool{}}
	starts, matches := make([]int, len(grids)), make([]match, len(grids))
	for i := range grids {
		starts[i], matches[i] = words.findHeadings(grids[i].rows)
	}
	// Beside a real roster, a worksheet of names and tables is a list of players.
	anyOwn := slices.ContainsFunc(matches, func(m match) bool { return m.own })
	var tables []*table
	for i := range grids {
		switch g := &grids[i]; {
		case matches[i].known == 0 || anyOwn && !matches[i].own:
			r.skip(g, matches[i])
		case g.cut:
			return refuseWhole(name, tooMany(rules.MaxCharacters, "characters"))
		default:
			tables = append(tables, r.tables(g, starts[i])...)
		}
	}
	if err := r.checkSize(tables); err != nil {
		return refuseWhole(name, err)
	}
	for _, t := range tables {
		t.read()
	}
	if len(r.ignored) > 0 {
		r.warnIgnored()
	}
	if r.unlisted > 0 {
		r.Fail("too-large", rules.Place{File: name},
			fmt.Sprintf("this roster has more than %d problems, so the errors of %s are not listed", maxProblems, rules.Count(r.unlisted, "more row")), "mend these, then check it again")
	}
	if len(r.Characters) == 0 && !r.Problems.Failed() {
		r.explainNobody(grids, tables)
	}
	return r.Result
}

func (r *roster) skip(g *grid, m match) {
	switch {
	case g.title == "":
	case len(g.rows) == 0:
		r.Notes = append(r.Notes, skipped(r.file, g.title, "is empty"))
	case m.known == 0:
		r.Notes = append(r.Notes, skipped(r.file, g.title, "has no heading row"))
	default:
		r.Notes = append(r.Notes, skipped(r.file, g.title, "has no column from a game"))
	}
}

func skipped(file, title, why string) string {
	return fmt.Sprintf("In %s, the worksheet %s %s, and was skipped.", file, rules.Quote(title), why)
}

func (r *roster) explainNobody(grids []grid, tables []*table) {
	const template = `"eidolon new roster.xlsx" writes a roster to start from`
	at := rules.Place{File: r.file}
	switch {
	case len(tables) > 0:
		r.Fail("missing", at, "there is no character under the headings", "give each character a row")
	case slices.ContainsFunc(grids, func(g grid) bool { return g.cut }):
		r.Result = refuseWhole(r.file, tooMany(maxRows, "rows"))
	case slices.ContainsFunc(grids, func(g grid) bool { return len(g.rows) > 0 }):
		r.Fail("missing", at, "this roster has no heading row", `above the characters, put a row that names each column: Name, Player and so on; `+template)
	default:
		r.Fail("missing", at, "there is no character in this file", template)
	}
}

// tables cuts a grid at each heading row that differs from the one before.
func (r *roster) tables(g *grid, start int) []*table {
	t := r.newTable(g, g.rows[start])
	t.above = g.rows[:start]
	tables := []*table{t}
	sameCell := func(a, b cell) bool { return a.column == b.column && a.text == b.text }
	var vacant []string
	for i := start + 1; i < len(g.rows) && r.headings <= maxHeadings; i++ {
		switch row := g.rows[i]; {
		case slices.EqualFunc(row.cells, t.top.cells, sameCell):
		case r.words.repeatsHeadings(row):
			t = r.newTable(g, row)
			tables = append(tables, t)
		case len(row.cells) == 1 && i+1 < len(g.rows) && r.words.repeatsHeadings(g.rows[i+1]), !t.holdsCharacter(row):
			vacant = append(vacant, strconv.Itoa(row.number))
		default:
			t.rows = append(t.rows, row)
		}
	}
	if len(vacant) > 0 {
		r.noteVacant(g, vacant)
	}
	return tables
}

func (r *roster) noteVacant(g *grid, rows []string) {
	where, note := r.file, "In %s, row %s has no character, and was skipped."
	if g.title != "" {
		where += ", worksheet " + rules.Quote(g.title)
	}
	if len(rows) > 1 {
		note = "In %s, rows %s have no character, and were skipped."
	}
	r.Notes = append(r.Notes, fmt.Sprintf(note, where, firstFew(rows)))
}

// firstFew lists things, or as many of them as a message has room for.
func firstFew(things []string) string {
	const most = 20
	if len(things) > most {
		things = append(slices.Clone(things[:most-1]), fmt.Sprintf("%d more", len(things)-most+1))
	}
	return rules.And(things)
}

func (r *roster) checkSize(tables []*table) error {
	characters := 0
	for _, t := range tables {
		characters += len(t.rows)
		for _, h := range t.headings {
			if h.known && len(h.numbers) > 0 && slices.Max(h.numbers) > rules.MaxEntries {
				return tooLarge(fmt.Sprintf("the heading %s is past the end of a list, which has at most %d entries", rules.Quote(h.text), rules.MaxEntries))
			}
		}
	}
	switch {
	case characters > rules.MaxCharacters:
		return tooMany(rules.MaxCharacters, "characters")
	case r.headings > maxHeadings:
		return tooMany(maxHeadings, "headings")
	case len(r.strangers) > maxStrangers:
		return tooMany(maxStrangers, "columns that are not a character's")
	}
	return nil
}

func (r *roster) ignore(h *heading, at rules.Place) {
	name := rules.Quote(h.text)
	if len(r.ignored) == 0 {
		r.ignoredAt = at
	}
	if !slices.Contains(r.ignored, name) {
		r.ignored = append(r.ignored, name)
	}
}

func (r *roster) warnIgnored() {
	message := "the column %s is not part of a character, and was ignored"
	if len(r.ignored) > 1 {
		message = "the columns %s are not part of a character, and were ignored"
	}
	r.warn(r.ignoredAt, fmt.Sprintf(message, firstFew(r.ignored)), "nothing in such a column is printed; if it should be, head it with a name from the sheet, such as Notes")
}

func (r *roster) warn(at rules.Place, message, hint string) {
	r.Problems = append(r.Problems, rules.Problem{Severity: rules.Warning, Code: "ignored-column", Place: at, Message: message, Hint: hint})
}

// failOnce reports a heading's problem, which each game or row may find again.
func (r *roster) failOnce(code string, at rules.Place, message, hint string) {
	if key := (rules.Problem{Code: code, Place: at, Message: message}); !r.said[key] {
		r.said[key] = true
		r.Fail(code, at, message, hint)
	}
}

// place is a row, or one cell of it with what to call its column.
func (g *grid) place(file string, row int, column int32, label string) rules.Place {
	var worksheet string
	if g.title != "" {
		worksheet = "worksheet " + rules.Quote(g.title) + ", "
	}
	if column > 0 && label == "" {
		label = columnLabel(column)
	}
	return rules.Place{File: file, Line: row, Column: int(column), Worksheet: g.index, Where: worksheet + "row " + strconv.Itoa(row) + label}
}

func columnLabel(column int32) string { return ", column " + columnName(column) }
