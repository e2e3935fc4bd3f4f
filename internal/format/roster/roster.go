// Package roster reads and writes spreadsheets with a row for each character. It
// handles CSV itself; package workbook brings the cells of Excel files.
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
	maxHeadings        = 100_000
	maxUnknownHeadings = 500
)

// maxProblems is more than anyone mends at one go. Past it, a row with an error
// is only counted.
const maxProblems = 1_000

// A reader turns grids into characters.
type reader struct {
	format.Result
	file       string
	vocabulary *vocabulary

	headings    int
	unknown     map[string]bool
	suggestions map[suggestionKey]suggestion
	ignored     []string // headings, each once
	ignoredAt   rules.Place
	reported    map[rules.Problem]bool
	unlisted    int // rows with errors, past maxProblems
}

// ReadGrids reads the characters in a workbook's worksheets. Name is the file's, for messages.
func ReadGrids(name string, grids []Grid, options format.Options) format.Result {
	return readGrids(name, grids, newVocabulary(options.Systems))
}

func readGrids(name string, grids []Grid, words *vocabulary) format.Result {
	r := reader{file: name, vocabulary: words, unknown: map[string]bool{}, suggestions: map[suggestionKey]suggestion{}, reported: map[rules.Problem]bool{}}
	starts, matches := make([]int, len(grids)), make([]headingScore, len(grids))
	for i := range grids {
		grids[i].index = i
		starts[i], matches[i] = words.findHeadings(grids[i].Rows)
	}
	// Beside a real roster, a worksheet of names and tables is a list of players.
	anyOwn := slices.ContainsFunc(matches, func(m headingScore) bool { return m.gameSpecific })
	var tables []*section
	for i := range grids {
		switch g := &grids[i]; {
		case matches[i].known == 0 || anyOwn && !matches[i].gameSpecific:
			r.skip(g, matches[i])
		case g.Truncated:
			return Refuse(name, TooMany(rules.MaxCharacters, "characters"))
		default:
			tables = append(tables, r.sections(g, starts[i])...)
		}
	}
	if err := r.checkSize(tables); err != nil {
		return Refuse(name, err)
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
		r.failEmpty(grids, tables)
	}
	return r.Result
}

func (r *reader) skip(g *Grid, m headingScore) {
	switch {
	case g.Title == "":
	case g.Hidden:
		r.Notes = append(r.Notes, skipped(r.file, g.Title, "is hidden"))
	case len(g.Rows) == 0:
		r.Notes = append(r.Notes, skipped(r.file, g.Title, "is empty"))
	case m.known == 0:
		r.Notes = append(r.Notes, skipped(r.file, g.Title, "has no heading row"))
	default:
		r.Notes = append(r.Notes, skipped(r.file, g.Title, "has no column from a game"))
	}
}

func skipped(file, title, why string) string {
	return fmt.Sprintf("In %s, the worksheet %s %s, and was skipped.", file, rules.Quote(title), why)
}

func (r *reader) failEmpty(grids []Grid, tables []*section) {
	at := rules.Place{File: r.file}
	switch {
	case len(tables) > 0:
		r.Fail("missing", at, "there is no character under the headings", "give each character a row")
	case slices.ContainsFunc(grids, func(g Grid) bool { return g.Truncated }):
		r.Result = Refuse(r.file, TooMany(maxRows, "rows"))
	case slices.ContainsFunc(grids, func(g Grid) bool { return len(g.Rows) > 0 }):
		r.Report(at, rules.Mistake{
			Code: "missing", Message: "this roster has no heading row",
			Hint: "above the characters, put a row that names each column: Name, Player and so on", Remedy: rules.StartRoster,
		})
	default:
		r.Report(at, rules.Mistake{Code: "missing", Message: "there is no character in this file", Remedy: rules.StartRoster})
	}
}

// sections cuts a grid at each heading row that differs from the one before.
func (r *reader) sections(g *Grid, start int) []*section {
	t := r.newSection(g, g.Rows[start])
	t.above = g.Rows[:start]
	tables := []*section{t}
	sameCell := func(a, b Cell) bool { return a.Column == b.Column && a.Text == b.Text }
	var vacant []string
	for i := start + 1; i < len(g.Rows) && r.headings <= maxHeadings; i++ {
		switch row := g.Rows[i]; {
		case slices.EqualFunc(row.Cells, t.header.Cells, sameCell):
		case r.vocabulary.repeatsHeadings(row):
			t = r.newSection(g, row)
			tables = append(tables, t)
		case len(row.Cells) == 1 && i+1 < len(g.Rows) && r.vocabulary.repeatsHeadings(g.Rows[i+1]), !t.holdsCharacter(row):
			vacant = append(vacant, strconv.Itoa(row.Number))
		default:
			t.rows = append(t.rows, row)
		}
	}
	if len(vacant) > 0 {
		r.noteVacant(g, vacant)
	}
	return tables
}

func (r *reader) noteVacant(g *Grid, rows []string) {
	where, note := r.file, "In %s, row %s has no character, and was skipped."
	if g.Title != "" {
		where += ", worksheet " + rules.Quote(g.Title)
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

func (r *reader) checkSize(tables []*section) error {
	characters := 0
	for _, t := range tables {
		characters += len(t.rows)
		for _, h := range t.headings {
			if h.known && len(h.numbers) > 0 && slices.Max(h.numbers) > rules.MaxEntries {
				return LimitError(fmt.Sprintf("the heading %s is past the end of a list, which has at most %d entries", rules.Quote(h.text), rules.MaxEntries))
			}
		}
	}
	switch {
	case characters > rules.MaxCharacters:
		return TooMany(rules.MaxCharacters, "characters")
	case r.headings > maxHeadings:
		return TooMany(maxHeadings, "headings")
	case len(r.unknown) > maxUnknownHeadings:
		return TooMany(maxUnknownHeadings, "columns that are not a character's")
	}
	return nil
}

func (r *reader) ignore(h *heading, at rules.Place) {
	name := rules.Quote(h.text)
	if len(r.ignored) == 0 {
		r.ignoredAt = at
	}
	if !slices.Contains(r.ignored, name) {
		r.ignored = append(r.ignored, name)
	}
}

func (r *reader) warnIgnored() {
	message := "the column %s is not part of a character, and was ignored"
	if len(r.ignored) > 1 {
		message = "the columns %s are not part of a character, and were ignored"
	}
	r.warn(r.ignoredAt, fmt.Sprintf(message, firstFew(r.ignored)), "nothing in such a column is printed; if it should be, head it with a name from the sheet, such as Notes")
}

func (r *reader) warn(at rules.Place, message, hint string) {
	r.Problems = append(r.Problems, rules.Problem{Severity: rules.Warning, Code: "ignored-column", Place: at, Message: message, Hint: hint})
}

// failOnce reports a heading's problem, which each game or row may find again.
func (r *reader) failOnce(code string, at rules.Place, message, hint string) {
	if key := (rules.Problem{Code: code, Place: at, Message: message}); !r.reported[key] {
		r.reported[key] = true
		r.Fail(code, at, message, hint)
	}
}

// place is a row, or one cell of it with what to call its column.
func (g *Grid) place(file string, row int, column int32, label string) rules.Place {
	var worksheet string
	if g.Title != "" {
		worksheet = "worksheet " + rules.Quote(g.Title) + ", "
	}
	if column > 0 && label == "" {
		label = columnLabel(column)
	}
	return rules.Place{File: file, Line: row, Column: int(column), Worksheet: g.index, Where: worksheet + "row " + strconv.Itoa(row) + label}
}

func columnLabel(column int32) string { return ", column " + columnName(column) }
