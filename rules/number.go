package rules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxNumber is the largest number that a field takes, so that sums cannot overflow.
const MaxNumber = 999_999_999

// ParseNumber reads a whole number as people type it: 4, +4, 04, 4.0 or 4,0.
// Label names the value in a mistake. Numbers past MaxNumber come back just
// past it.
func ParseNumber(label, text string) (int, *Mistake) {
	if n, err := strconv.Atoi(text); err == nil {
		return max(-MaxNumber-1, min(n, MaxNumber+1)), nil
	}
	digits, sign := PlainDigits(text), 1
	if rest, negative := strings.CutPrefix(digits, "-"); negative {
		digits, sign = rest, -1
	} else {
		digits = strings.TrimPrefix(digits, "+")
	}
	whole, part, _ := strings.Cut(strings.Replace(strings.TrimSpace(digits), ",", ".", 1), ".")
	switch {
	case whole == "" || !allDigits(whole+part):
		return 0, &Mistake{
			Message: fmt.Sprintf("%s must be a whole number, not %s", label, Quote(text)),
			Hint:    "write it in digits alone, such as 3",
		}
	case len(part) == 3 && len(whole) <= 3 && whole != "0":
		return 0, &Mistake{
			Message: fmt.Sprintf("%s is %s, which is about %s in some countries and %s in others", label, Quote(text), whole,
				whole+part),
			Hint: fmt.Sprintf("write %s or %s, with no comma or point", whole, whole+part),
		}
	}
	n, err := strconv.Atoi(whole)
	if err != nil || n > MaxNumber {
		n = MaxNumber + 1
	}
	if strings.Trim(part, "0") != "" {
		return 0, &Mistake{
			Message: fmt.Sprintf("%s must be a whole number, not %s", label, Quote(text)),
			Hint:    fmt.Sprintf("write %d or %d", sign*n, sign*(n+1)),
		}
	}
	return sign * n, nil
}

// PlainDigits turns full-width and other styled digits, letters and signs into ASCII.
// Raised, lowered and ringed digits stay as they are unless they stand alone: 4² is not 42.
func PlainDigits(text string) string {
	isFigure := func(r rune) bool { return unicode.Is(unicode.No, r) }
	if utf8.RuneCountInString(text) > 1 && strings.ContainsFunc(text, isFigure) {
		return text
	}
	return strings.Replace(norm.NFKC.String(text), "−", "-", 1)
}

func allDigits(s string) bool { return strings.Trim(s, "0123456789") == "" }
