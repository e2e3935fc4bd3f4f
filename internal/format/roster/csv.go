package roster

import (
	"errors"
	"regexp"
	"strings"
	"sync"

	"eidolon/internal/format"
	"eidolon/rules"
)

// sampleSize is how many bytes are searched for the headings that tell a separator.
const sampleSize = 128 << 10

const quoteWholeCell = `put the whole cell in quotes and double those inside it, as in "the ""short"" cut"; ` +
	`a spreadsheet program does this when it saves`

func readCSV(name string, data []byte, options format.Options) (r format.Result) {
	if !r.Fits(name, len(data), format.MaxFile) {
		return r
	}
	text, readable := r.Text(name, data, options)
	vocabulary := newVocabulary(options)
	text, separator := cutSeparatorLine(text)
	if separator == 0 {
		separator, _ = findSeparator(text[:min(len(text), sampleSize)], vocabulary)
	}
	s := csvScanner{rest: text, separator: separator}
	g, err := s.grid()
	switch {
	case !readable:
		// The whole line would show the columns that are not ours.
		r.Problems[0].Place = g.firstDamage(name)
		return r
	case err != nil && !errors.Is(err, errQuote):
		return Refuse(name, err)
	case err != nil:
		r.Fail("syntax", g.place(name, s.row, s.column, ""),
			"this cell opens a quotation mark that does not close at its end, so the cells after it cannot be told apart",
			quoteWholeCell)
		return r
	}
	return readGrids(name, []Grid{g}, vocabulary, options)
}

func (g *Grid) firstDamage(file string) rules.Place {
	for _, r := range g.Rows {
		for _, c := range r.Cells {
			if strings.ContainsFunc(c.Text, format.IsDamaged) {
				return g.place(file, r.Number, c.Column, "")
			}
		}
	}
	return rules.Place{File: file}
}

// cutSeparatorLine takes off a first line of "sep=;", which Excel does not
// count as a row. The separator is 0 if there is none.
func cutSeparatorLine(text string) (string, byte) {
	line := strings.TrimPrefix(text, `"`)
	end := strings.IndexAny(line, "\r\n")
	if end < len("sep=;") || !strings.EqualFold(line[:4], "sep=") || strings.Trim(line[5:end], "\",;\t ") != "" {
		return text, 0
	}
	return cutLineEnd(line[end:]), line[4]
}

func cutLineEnd(text string) string {
	return strings.TrimPrefix(strings.TrimPrefix(text, "\r"), "\n")
}

// findSeparator chooses the separator that gives the best heading row or, if no heading is
// known, the widest first row.
func findSeparator(start string, vocabulary *vocabulary) (separator byte, headings Row) {
	separator, most, widest := ',', 0, 0
	for _, candidate := range []byte(",;\t") {
		s := csvScanner{rest: start, separator: candidate, sampling: true}
		g, _ := s.grid()
		if i, score := vocabulary.findHeadings(g.Rows); score.known > most {
			separator, headings, most = candidate, g.Rows[i], score.known
		} else if most == 0 && len(g.Rows) > 0 && len(g.Rows[0].Cells) > widest {
			separator, widest = candidate, len(g.Rows[0].Cells)
		}
	}
	return separator, headings
}

// A csvScanner cuts text into cells. Package csv cannot serve: it drops empty
// lines, which count as rows; it either refuses 5" nail or lets an open quote
// swallow the file; and it sets no limit on a row.
type csvScanner struct {
	rest      string
	separator byte
	sampling  bool // a bad quote may only mean the wrong separator
	row       int
	column    int32
}

var errQuote = errors.New("a quote is not closed")

func (s *csvScanner) grid() (g Grid, err error) {
	g.separator = s.separator
	var size SizeCounter
	var cells []Cell
	for s.rest != "" && !g.Truncated {
		s.row++
		cells, s.column = cells[:0], 0
		for more := true; more; {
			s.column++
			if s.column > MaxColumns {
				return g, TooMany(MaxColumns, "columns")
			}
			text, quoted, err := s.cell()
			if err != nil {
				return g, err
			}
			if text != "" && !IsBlank(text) {
				c := csvCell(s.column, text)
				c.quoted, c.spaced = quoted, !quoted && s.column > 1 && text[0] == ' '
				cells = append(cells, c)
				if err := size.Add(c); err != nil {
					return g, err
				}
			}
			more = s.rest != "" && s.rest[0] == s.separator
			if more {
				s.rest = s.rest[1:]
			}
		}
		s.rest = cutLineEnd(s.rest)
		if len(cells) > 0 {
			g.Add(Row{s.row, cells, int(s.column)})
		}
	}
	return g, nil
}

func (s *csvScanner) endsCell(c byte) bool { return c == s.separator || c == '\n' || c == '\r' }

// cell reads up to the next separator or line end.
func (s *csvScanner) cell() (text string, quoted bool, err error) {
	end := 0
	for end < len(s.rest) && !s.endsCell(s.rest[end]) {
		end++
	}
	text = s.rest[:end]
	if open := len(text) - len(strings.TrimLeft(text, " ")); open < end && text[open] == '"' {
		inside, after, closed := cutQuoted(s.rest[open+1:])
		after = strings.TrimLeft(after, " ")
		if closed && (after == "" || s.endsCell(after[0])) {
			s.rest = after
			return strings.ReplaceAll(inside, `""`, `"`), true, nil
		}
		// Text that only starts with a quotation, as in "Red" Meg, is as typed.
		if (!closed || len(inside) >= end-open) && !s.sampling {
			return "", false, errQuote
		}
	}
	s.rest = s.rest[end:]
	return text, false, nil
}

// cutQuoted cuts at the first quote that is not doubled.
func cutQuoted(text string) (inside, after string, closed bool) {
	for at := 0; ; at += 2 {
		next := strings.IndexByte(text[at:], '"')
		if next < 0 {
			return "", "", false
		}
		at += next
		if !strings.HasPrefix(text[at:], `""`) {
			return text[:at], text[at+1:], true
		}
	}
}

func csvCell(column int32, text string) Cell {
	c := Cell{Column: column, Text: text}
	if rest, guarded := strings.CutPrefix(text, "'"); guarded && needsGuard(rest) {
		c.Text = rest
	} else if isErrorValue(text) {
		c.Fault = ErrorValue
	} else if isSpreadsheetNumber(text) {
		c.Number = PlainNumber(strings.Replace(strings.TrimSpace(text), ",", ".", 1))
	}
	return c
}

// needsGuard reports whether text in a CSV file would be taken for a formula, an
// error or a number. An apostrophe before it keeps it text, and is not read.
func needsGuard(text string) bool {
	text = strings.TrimLeft(text, "'")
	return strings.IndexAny(text, "=+-@\t\r") == 0 || isErrorValue(text) || isSpreadsheetNumber(text)
}

func isErrorValue(text string) bool {
	switch strings.TrimSpace(text) {
	case "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!":
		return true
	}
	return false
}

// spreadsheetNumber is a number as a format shows it, and nobody types it: 2,0
// or 2.00E+00. Three zeros could be a thousand.
var spreadsheetNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^ *([1-9]\d{0,8}[.,]00?|\d([.,]\d{1,15})?E\+0\d) *$`)
})

func isSpreadsheetNumber(text string) bool {
	return len(text) > 2 && len(text) < 24 && text[0] <= '9' && spreadsheetNumber().MatchString(text)
}
