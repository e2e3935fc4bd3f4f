package eidolon

import (
	"fmt"
	"strings"
	"unicode"

	"eidolon/rules"
)

// Normalize explains Null, which players meet in the rules as a Resonance.
func (Resonance) Normalize(text string) (string, *rules.Mistake) {
	if strings.EqualFold(text, "null") {
		return "", &rules.Mistake{
			Message: "Null is a Resonance of things, never of Memories",
			Hint:    "choose " + rules.Or(Resonances),
		}
	}
	return text, nil
}

// Normalize takes "human-sized" for "human".
func (Size) Normalize(text string) (string, *rules.Mistake) {
	if word, ok := strings.CutSuffix(rules.Fold(text), "sized"); ok && word != "" {
		return word, nil
	}
	return text, nil
}

// Normalize takes "touch", and feet with or without their unit.
func (Feet) Normalize(text string) (string, *rules.Mistake) {
	number := strings.ToLower(text)
	if number == "touch" {
		return "0", nil
	}
	for _, unit := range []string{"feet", "foot", "ft.", "ft", "'", "’", "′"} {
		if n, ok := strings.CutSuffix(number, unit); ok {
			number = strings.TrimSpace(n)
			break
		}
	}
	if number == "" || strings.ContainsFunc(number, unicode.IsLetter) {
		return "", &rules.Mistake{
			Message: fmt.Sprintf("Range must be touch or a distance in feet, not %s", rules.Quote(text)),
			Hint:    "write touch, 10 ft, 20 ft and so on",
		}
	}
	return number, nil
}
