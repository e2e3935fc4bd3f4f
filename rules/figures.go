package rules

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// This file finds figures that are left over in an entry's name or text, as when two entries
// share a line. Each game judges every number there by what stands around it.

// A Verdict says whether a figure in a name was meant to count.
type Verdict int

// The verdicts, from the mildest.
const (
	Innocent Verdict = iota // the 12 of "Locker 12"
	Doubtful                // the 2 of "Frost (2)": a line with it gets a warning
	Sure                    // spelt as an entry's own figures are: a line with it is refused
)

// Figures are the gravest that a name or text holds. The zero value means none.
type Figures struct {
	Text    string // with the word before it
	Verdict Verdict
}

// A FigureFinder is a record whose name or text could hide another entry.
type FigureFinder interface {
	StrayFigures() Figures
}

// A Figure is one number or Level in a name or text.
type Figure struct {
	Before, Text, After string // Before and After have up to figureContext bytes
	Value               int    // of a number
}

// figureContext is more than any entry's figures take, and keeps the judging of a long text linear.
const figureContext = 100

// digitRun is the span of the first run of digits, which is empty if there is none.
func digitRun(text string) (start, end int) {
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	start = strings.IndexFunc(text, isDigit)
	if start < 0 {
		return 0, 0
	}
	return start, len(text) - len(strings.TrimLeftFunc(text[start:], isDigit))
}

// JudgeNumbers is JudgeFigures for every run of digits.
func JudgeNumbers(text string, judge func(Figure) Verdict) Figures {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return Figures{}
	}
	return JudgeFigures(text, digitRun, judge)
}

// JudgeFigures returns the first figure with the gravest verdict. Find gives the span of a text's first
// figure, which is empty if it has none. Full-width signs and digits count as plain ones.
func JudgeFigures(text string, find func(string) (start, end int), judge func(Figure) Verdict) (gravest Figures) {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 }) { // folding always allocates
		text = width.Fold.String(text)
	}
	for from := 0; gravest.Verdict < Sure; {
		start, end := find(text[from:])
		if start == end {
			break
		}
		start, from = from+start, from+end
		f := Figure{
			Before: text[max(start-figureContext, 0):start], Text: text[start:from],
			After: text[from:min(from+figureContext, len(text))],
		}
		f.Value, _ = strconv.Atoi(f.Text) // too many digits give the largest int
		if verdict := judge(f); verdict > gravest.Verdict {
			gravest = Figures{f.excerpt(), verdict}
		}
	}
	return gravest
}

func (f Figure) excerpt() string {
	start := strings.LastIndexAny(strings.TrimRight(f.Before, " +("), " \n") + 1
	end := strings.IndexAny(f.After+" ", " \n,;")
	return strings.ToValidUTF8(f.Before[start:]+f.Text+f.After[:end], "")
}

// CutKey returns the word that labels the figure, in lower case, and what is before that word:
// "rating" and "(size 1, " for the 5 of "(size 1, Rating: +5)". The key may be empty.
func (f Figure) CutKey() (before, key string) {
	lead := strings.TrimRight(f.Before, " :=+")
	before = strings.TrimRightFunc(lead, unicode.IsLetter)
	return before, strings.ToLower(lead[len(before):])
}

// Follows reports whether one of the signs comes before the figure, spaces apart.
func (f Figure) Follows(signs string) bool { return EndsInAny(f.Before, signs) }

// Precedes reports whether one of the signs comes after the figure, spaces apart.
func (f Figure) Precedes(signs string) bool {
	return strings.IndexAny(strings.TrimLeft(f.After, " "), signs) == 0
}

// IsBracketed reports whether the figure has a bracket to itself.
func (f Figure) IsBracketed() bool { return f.Follows("(") && f.Precedes(")") }

// InBracket reports whether a bracket is open at the figure.
func (f Figure) InBracket() bool {
	return strings.LastIndexByte(f.Before, '(') > strings.LastIndexByte(f.Before, ')')
}

// IsLast reports whether no more than a full stop follows the figure.
func (f Figure) IsLast() bool { return f.After == "" || f.After == "." }

// CutUnit returns the figure without a unit of dice after it, as in "2d6", "2 d 6", "2 dice" and "1 die".
func (f Figure) CutUnit() (_ Figure, found bool) {
	unit := diceUnit().FindStringSubmatch(f.After)
	if unit != nil {
		f.After = f.After[len(unit[1]):]
	}
	return f, unit != nil
}

var diceUnit = NewPattern(`^( ?(?i:d ?6|dice|die))(?:\P{Ll}|$)`)

// EndsInAny reports whether text ends in one of the signs, spaces apart.
func EndsInAny(text, signs string) bool {
	text = strings.TrimRight(text, " ")
	return strings.TrimRight(text, signs) != text
}

// Refuse returns the mistake of a line that holds sure figures, or nil.
// Example is one entry in the right spelling.
func (f Figures) Refuse(noun, example string) *Mistake {
	if f.Verdict != Sure {
		return nil
	}
	return &Mistake{
		Code:    "stray-figures",
		Message: fmt.Sprintf("this %s has figures left over, at %s: it may be two run together", noun, Quote(f.Text)),
		Hint: fmt.Sprintf(`give each %s a line of its own, as "%s"; `+
			"if this is only one, give its parts their own keys, columns or fields", noun, example),
	}
}

// warnOfFigures looks at a decoded record. Doubtful figures count only in one that was typed as a
// line: with keys, columns or fields, the user has said where its name ends.
func (d *decoder) warnOfFigures(v *Value, f *Field, record reflect.Value) {
	finder, ok := record.Addr().Interface().(FigureFinder)
	if !ok {
		return
	}
	figures := finder.StrayFigures()
	fromLine := func(p Pair) bool { return p.Value.fromLine }
	if figures.Verdict == Innocent || figures.Verdict == Doubtful && !slices.ContainsFunc(v.Pairs, fromLine) {
		return
	}
	problem := Mistake{
		Code:    "stray-figures",
		Message: fmt.Sprintf("%s in this %s prints as text, and counts for nothing", Quote(figures.Text), f.Label),
		Hint:    "if it should count, move it to its own place, with one entry to a line",
	}.At(v.At)
	problem.Severity, problem.Path = Warning, d.pathString()
	d.decoded.Problems = append(d.decoded.Problems, problem)
}
