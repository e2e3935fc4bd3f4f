package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"eidolon/rules"
)

// A reporter prints problems for people.
type reporter struct {
	*bufio.Writer
	colour bool
}

func newReporter(to *os.File) reporter {
	// The old Windows console shows colour codes as text; Windows Terminal names itself.
	capable := os.Getenv("TERM") != "" && os.Getenv("TERM") != "dumb" || os.Getenv("WT_SESSION") != ""
	return reporter{bufio.NewWriter(to), isTerminal(to) && capable && os.Getenv("NO_COLOR") == ""}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// Terminal codes.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
	cyan   = "36"
)

func (r reporter) paint(code, text string) string {
	if !r.colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (r reporter) failure(f failure) {
	fmt.Fprintf(r, "eidolon: %s %s\n", r.paint(red, "error:"), sanitizeForTerminal(f.message))
	r.hint(f.hint)
	_ = r.Flush()
}

func (r reporter) hint(hint string) {
	if hint != "" {
		fmt.Fprintf(r, "   %s %s\n", r.paint(cyan, "hint:"), sanitizeForTerminal(rules.Abridge(hint, 600)))
	}
}

func (r reporter) problems(problems rules.Problems) {
	for _, p := range problems {
		colour, place := red, p.String()
		if p.Severity == rules.Warning {
			colour = yellow
		}
		if p.Where != "" && p.Character != "" {
			place += " (" + rules.Abridge(p.Character, 40) + ")"
		}
		fmt.Fprintf(r, "%s %s %s [%s]\n", r.paint(bold, sanitizeForTerminal(place)+":"),
			r.paint(colour, string(p.Severity)+":"), sanitizeForTerminal(p.Message), p.Code)
		switch {
		case strings.TrimSpace(p.Quote) == "":
		case p.Where != "":
			fmt.Fprintf(r, "      | %s\n", sanitizeForTerminal(rules.Abridge(p.Quote, quoteWidth)))
		default:
			quote, indent := excerpt(p.Quote, p.Column)
			number := fmt.Sprintf("%5d", p.Line)
			fmt.Fprintf(r, "%s | %s\n%*s | %*s%s\n", number, quote, len(number), "", indent, "", r.paint(colour, "^"))
		}
		r.hint(wording.ProblemHint(p))
	}
	_ = r.Flush()
}

// quoteWidth is the most letters of a line that are shown.
const quoteWidth = 100

// excerpt is the part of a line around a column, and the cells before that column.
func excerpt(line string, column int) (quote string, indent int) {
	var shown []rune
	first, n := max(0, column-1-quoteWidth*2/3), 0
	if len(line) <= quoteWidth {
		first = 0
	}
	for _, c := range line {
		n++
		switch {
		case n <= first:
			continue
		case n == first+1 && first > 0:
			c = '…'
		case len(shown) == quoteWidth:
			return sanitizeForTerminal(string(shown)) + "…", indent
		case c == '\t':
			c = '→'
		}
		shown = append(shown, c)
		if n < column {
			indent += cells(c)
		}
	}
	return sanitizeForTerminal(string(shown)), indent
}

// cells is how wide a terminal shows a letter.
func cells(c rune) int {
	switch kind := width.LookupRune(c).Kind(); {
	case unicode.Is(unicode.Mn, c):
		return 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// sanitizeForTerminal keeps the user's text from acting on the terminal.
func sanitizeForTerminal(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\n' || c == '\t':
			return ' '
		case unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c):
			return unicode.ReplacementChar
		}
		return c
	}, text)
}
