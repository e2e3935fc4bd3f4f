package trials

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"eidolon/rules"
)

// String is the dice as players write them.
func (n Dice) String() string { return strconv.Itoa(int(n)) + "d6" }

// Normalize takes 5d6, 5D and "5 dice" for 5, and d6 for 1.
func (Dice) Normalize(text string) (string, *rules.Mistake) {
	number, unit, _ := strings.Cut(strings.ToLower(rules.PlainDigits(text)), "d")
	number, unit = strings.TrimSpace(number), strings.TrimSpace(unit)
	switch {
	case strings.ContainsFunc(number, unicode.IsLetter) || !slices.Contains([]string{"", "6", "ice", "ie"}, unit):
		return "", &rules.Mistake{
			Message: fmt.Sprintf("%s is not a number of six-sided dice, which are all that Trials rolls", rules.Quote(text)),
			Hint:    "write it as 3 or 3d6, with nothing added",
		}
	case unit == "6" && (number == "" || number == "+"):
		return "1", nil
	}
	number = cmp.Or(number, text)
	n, mistake := rules.ParseNumber("the number of dice", number)
	if mistake == nil && (n < 0 || n > MaxSet) {
		mistake = &rules.Mistake{
			Code: "out-of-range", Message: fmt.Sprintf("this is %.20s dice, but a set has from 0 to %d", number, MaxSet),
			Hint: fmt.Sprintf("use a number from 0 to %d", MaxSet),
		}
	}
	return number, mistake
}
