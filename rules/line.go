package rules

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"
)

// Figures are numbers or Levels that an entry's name or text holds, and that may
// have been meant to count. The zero value means none.
type Figures struct {
	Text string // as found
	// Sure says that they are spelt just as an entry's own figures are. A line
	// with such figures is refused, and one with others gets a warning.
	Sure bool
}

// A FigureFinder is a record whose name or text could hide another entry.
type FigureFinder interface {
	StrayFigures() Figures
}

// A Pattern is a regular expression that is compiled on first use, to keep it out of start-up.
type Pattern func() *regexp.Regexp

// NewPattern returns the Pattern for expr, which must be valid.
func NewPattern(expr string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// Find returns the first match in text, or "". Full-width signs and digits match as plain ones.
func (p Pattern) Find(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 }) { // folding always allocates
		text = width.Fold.String(text)
	}
	return strings.TrimSpace(p().FindString(text))
}

// FindFigures tries the sure pattern and then the doubtful one. Either may be nil.
// Both must need a digit, since text with none is passed over.
func FindFigures(text string, sure, doubtful Pattern) Figures {
	if !strings.ContainsAny(text, "0123456789０１２３４５６７８９") {
		return Figures{}
	}
	if sure != nil {
		if found := sure.Find(text); found != "" {
			return Figures{Text: found, Sure: true}
		}
	}
	if doubtful != nil {
		return Figures{Text: doubtful.Find(text)}
	}
	return Figures{}
}

// Refuse returns the mistake of a line that holds sure figures, or nil.
// Example is one entry in the right spelling.
func (f Figures) Refuse(noun, example string) *Mistake {
	if !f.Sure {
		return nil
	}
	return &Mistake{
		Code:    "stray-figures",
		Message: fmt.Sprintf("this %s has figures left over, at %s: it may be two run together", noun, Quote(f.Text)),
		Hint: fmt.Sprintf(`give each %s a line of its own, as "%s"; `+
			"if this is only one, give its parts their own keys, columns or fields", noun, example),
	}
}

// AddText is Add for the name or text that a line leaves, in which even doubtful figures get a warning.
func (v *Value) AddText(key, text string) {
	v.Add(key, text)
	v.Pairs[len(v.Pairs)-1].Value.fromLine = true
}

// LastBracket splits a line around the last bracket that holds what is wanted.
func LastBracket(line string, wanted func(inside, after string) bool) (before, inside, after string, ok bool) {
	for open := strings.LastIndexByte(line, '('); open >= 0; open = strings.LastIndexByte(line[:open], '(') {
		inside, after, closed := strings.Cut(line[open+1:], ")")
		inside, after = strings.TrimSpace(inside), strings.TrimSpace(after)
		if closed && wanted(inside, after) {
			return strings.TrimSpace(line[:open]), inside, after, true
		}
	}
	return "", "", "", false
}

// CutKey splits "sight 3", "sight: 3" or "sight=3". The key may be empty.
func CutKey(part string) (key, value string) {
	end := strings.IndexFunc(part, func(r rune) bool { return !unicode.IsLetter(r) })
	if end < 0 {
		return part, ""
	}
	return part[:end], strings.TrimLeft(part[end:], " :=")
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
	if figures.Text == "" || !figures.Sure && !slices.ContainsFunc(v.Pairs, fromLine) {
		return
	}
	problem := Mistake{
		Code:    "stray-figures",
		Message: fmt.Sprintf("%s in this %s prints as text, and counts for nothing", Quote(figures.Text), f.Label),
		Hint:    "if it should count, move it to its own place, with one entry to a line",
	}.At(v.At)
	problem.Severity, problem.Path = Warning, d.pathString()
	d.entry.Problems = append(d.entry.Problems, problem)
}
