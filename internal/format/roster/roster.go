// Package roster reads and writes spreadsheets with a row for each character. It
// handles CSV itself; package workbook brings the cells of Excel files.
package roster

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"eidolon/internal/format"
	"eidolon/internal/format/link"
	"eidolon/rules"
)

// Limits on a file's headings.
const (
	maxHeadings        = 100_000 // in all its heading rows
	maxUnknownHeadings = 500     // different ones that no game knows
)

// maxProblems is more than anyone mends at one go. Past it, a row with an error
// is only counted.
const maxProblems = 1_000

// A reader turns one file's grids into characters.
type reader struct {
	format.Result
	file       string
	vocabulary *vocabulary
	links      link.Reader
	flush      func(*format.Result, int) // may be nil

	rowCount     int // of all sections
	headingCount int
	unknown      map[string]bool // headings that no game knows
	listed       map[string]int  // each heading's index in Headings
	ignored      []string        // as the warning names them, each once
	ignoredAt    rules.Place
	reported     map[rules.Problem]bool
	unlisted     int // rows with errors, past maxProblems
}

// ReadGrids reads the characters in a workbook's worksheets. Name is the file's, for messages.
func ReadGrids(name string, grids []Grid, options format.Options) format.Result {
	return readGrids(name, grids, newVocabulary(options), options)
}

func readGrids(name string, grids []Grid, vocabulary *vocabulary, options format.Options) format.Result {
	r := reader{
		file: name, vocabulary: vocabulary, links: link.Reader{Systems: vocabulary.systems}, flush: options.Flush,
		unknown: map[string]bool{}, listed: map[string]int{}, reported: map[rules.Problem]bool{},
	}
	r.checkMeanings()
	if r.Problems.Failed() {
		return r.Result
	}
	sections, err := r.findSections(grids)
	if err != nil {
		return Refuse(name, err)
	}
	for _, s := range sections {
		s.read()
	}
	if len(r.ignored) > 0 {
		r.warnIgnored()
	}
	if r.unlisted > 0 {
		message := fmt.Sprintf("this roster has more than %d problems, so the errors of %s are not listed",
			maxProblems, rules.Count(r.unlisted, "more row"))
		r.Fail("too-large", rules.Place{File: name}, message, "mend these, then check it again")
	}
	if len(r.Characters)+len(r.OpenSeats) == 0 && !r.Problems.Failed() {
		r.failEmpty(grids, sections)
	}
	return r.Result
}

// checkMeanings reports each of the user's column meanings that is no heading of ours.
func (r *reader) checkMeanings() {
	v := r.vocabulary
	for _, meaning := range slices.Sorted(maps.Values(v.meanings)) {
		pattern, _ := v.parseTyped(meaning)
		if _, known := v.all[pattern]; known || format.MeansIgnore(meaning) {
			continue
		}
		hint := `use a heading such as Name, Player, Table or "Memory 1", or the word "ignore"`
		for _, system := range slices.Backward(v.systems) {
			if near := v.suggest(system, meaning); near.path != nil {
				hint = fmt.Sprintf("did you mean %s?", rules.Quote(near.heading(near.numbers)))
			}
		}
		r.failOnce(rules.Place{File: r.file}, rules.Mistake{
			Code:    "unknown-key",
			Message: fmt.Sprintf("a column is said to mean %s, which is not a heading of a roster", rules.Quote(meaning)),
			Hint:    hint,
		})
	}
}

// findSections finds the heading rows of every grid, and notes the grids that are no roster.
func (r *reader) findSections(grids []Grid) (sections []*section, err error) {
	starts, scores := make([]int, len(grids)), make([]headingScore, len(grids))
	for i := range grids {
		grids[i].index = i
		starts[i], scores[i] = r.vocabulary.findHeadings(grids[i].Rows)
		if scores[i].gameSpecific {
			continue
		}
		if start, found := r.vocabulary.findMisspeltHeadings(grids[i].Rows); found {
			starts[i], scores[i] = start, headingScore{known: 1, gameSpecific: true}
		}
	}
	// Beside a real roster, a worksheet of names and tables is a list of players.
	anyRoster := slices.ContainsFunc(scores, func(s headingScore) bool { return s.gameSpecific })
	for i := range grids {
		g, why := &grids[i], ""
		if scores[i].known == 0 {
			why = "has no heading row"
		} else if anyRoster && !scores[i].gameSpecific {
			why = r.vocabulary.whyNoSeatingPlan(g.Rows[starts[i]:])
		}
		switch {
		case why != "":
			r.noteSkipped(g, why)
			if !anyRoster && r.failUnheadedLinks(g) {
				r.listTopRows(grids[i : i+1])
			}
		case g.Truncated:
			return nil, TooMany(rules.MaxCharacters, "characters")
		default:
			sections = append(sections, r.split(g, starts[i])...)
		}
	}
	return sections, r.checkSize(sections)
}

func (r *reader) noteSkipped(g *Grid, why string) {
	switch {
	case g.Title == "":
		return
	case g.Hidden:
		why = "is hidden"
	case len(g.Rows) == 0:
		why = "is empty"
	}
	note := fmt.Sprintf("In %s, the worksheet %s %s, and was skipped.", r.file, rules.Quote(g.Title), why)
	r.Notes = append(r.Notes, note)
}

func (r *reader) failEmpty(grids []Grid, sections []*section) {
	mistake := rules.Mistake{Code: "missing", Message: "there is no character in this file", Remedy: rules.StartRoster}
	switch {
	case len(sections) > 0:
		mistake.Message = "there is no character under the headings"
		mistake.Hint, mistake.Remedy = "give each character a row", rules.NoRemedy
	case slices.ContainsFunc(grids, func(g Grid) bool { return g.Truncated }):
		r.Result = Refuse(r.file, TooMany(maxRows, "rows"))
		return
	case slices.ContainsFunc(grids, func(g Grid) bool { return len(g.Rows) > 0 }):
		mistake.Message = "this roster has no heading row"
		mistake.Hint = "above the characters, put a row that names each column: Name, Player and so on"
		r.listTopRows(grids)
	}
	r.failOnce(rules.Place{File: r.file}, mistake)
}

// listTopRows offers each grid's first wide row, or else its first row, as headings,
// for a form whose questions are all in its own words.
func (r *reader) listTopRows(grids []Grid) {
	for _, g := range grids {
		if len(g.Rows) == 0 {
			continue
		}
		top := g.Rows[max(0, slices.IndexFunc(g.Rows, func(row Row) bool { return len(row.Cells) > 1 }))]
		for _, c := range top.Cells[:min(len(top.Cells), maxUnknownHeadings)] {
			r.addHeading(headingText(c), true)
		}
	}
}

// split cuts a grid at each heading row that differs from the one before.
func (r *reader) split(g *Grid, start int) []*section {
	s := r.newSection(g, g.Rows[:start], g.Rows[start], nil)
	sections := []*section{s}
	var vacant []string
	var above []Row
	for i := start + 1; i < len(g.Rows) && r.headingCount <= maxHeadings; i++ {
		row := g.Rows[i]
		if h := s.strayLink(row); h != nil {
			r.failOnce(s.place(s.header, h), unheadedLinks(h.text))
			continue
		}
		// A title, or the first group headings again, may stand over headings again.
		mayBeTitle := len(row.Cells) == 1 && !g.hasLink(row, row.Cells[0]) || start > 0 && row.equal(g.Rows[start-1])
		switch {
		case above == nil && row.equal(s.header):
		case above != nil || r.vocabulary.repeatsHeadings(row):
			s = r.newSection(g, above, row, s)
			sections, above = append(sections, s), nil
		case mayBeTitle && i+1 < len(g.Rows) && r.vocabulary.repeatsHeadings(g.Rows[i+1]):
			above = g.Rows[i : i+1]
			fallthrough
		case !s.holdsCharacter(row) && !s.holdsSeat(row):
			vacant = append(vacant, strconv.Itoa(row.Number))
		default:
			s.rows = append(s.rows, row)
		}
	}
	if len(vacant) > 0 {
		r.noteVacant(g, vacant)
	}
	return sections
}

func (r Row) equal(other Row) bool {
	return slices.EqualFunc(r.Cells, other.Cells, func(a, b Cell) bool { return a.Column == b.Column && a.Text == b.Text })
}

func (r *reader) noteVacant(g *Grid, rows []string) {
	where, note := r.file, "In %s, row %s has no character or seat, and was skipped."
	if g.Title != "" {
		where += ", worksheet " + rules.Quote(g.Title)
	}
	if len(rows) > 1 {
		note = "In %s, rows %s have no character or seat, and were skipped."
	}
	r.Notes = append(r.Notes, fmt.Sprintf(note, where, rules.FirstFew(rows, maxNamed)))
}

// maxNamed is how many rows or columns a message names.
const maxNamed = 20

func (r *reader) checkSize(sections []*section) error {
	for _, s := range sections {
		r.rowCount += len(s.rows)
		for _, h := range s.headings {
			if h.known && len(h.numbers) > 0 && slices.Max(h.numbers) > rules.MaxEntries {
				return LimitError(fmt.Sprintf("the heading %s is past the end of a list, which has at most %d entries",
					rules.Quote(h.text), rules.MaxEntries))
			}
		}
	}
	switch {
	case r.rowCount > rules.MaxCharacters:
		return TooMany(rules.MaxCharacters, "characters")
	case r.headingCount > maxHeadings:
		return TooMany(maxHeadings, "headings")
	case len(r.unknown) > maxUnknownHeadings:
		return TooMany(maxUnknownHeadings, "columns that are not a character's")
	}
	return nil
}

func (r *reader) warn(at rules.Place, m rules.Mistake) {
	problem := m.At(at)
	problem.Severity, problem.Code = rules.Warning, "ignored-column"
	r.Problems = append(r.Problems, problem)
}

// failOnce reports a heading's problem, which each game may find again.
func (r *reader) failOnce(at rules.Place, m rules.Mistake) {
	if key := (rules.Problem{Place: at, Message: m.Message}); !r.reported[key] {
		r.reported[key] = true
		r.Problems = append(r.Problems, m.At(at))
	}
}
