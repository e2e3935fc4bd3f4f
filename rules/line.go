package rules

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// A Pattern is a regular expression that is compiled on first use, to keep it out of start-up.
type Pattern func() *regexp.Regexp

// NewPattern returns the Pattern for expr, which must be valid.
func NewPattern(expr string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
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
