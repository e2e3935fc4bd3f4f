package eidolon

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"eidolon/rules"
)

// Normalize explains Null, which players meet in the rules as a Resonance.
func (Resonance) Normalize(text string) (string, *rules.Mistake) {
	if strings.EqualFold(text, "null") {
		return "", &rules.Mistake{Message: "Null is a Resonance of things, never of Memories", Hint: "choose " + rules.Or(Resonances)}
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

// parts splits at semicolons, line breaks and commas, but not at a comma inside
// a number, so that "1,000" and "2,5" reach the number's own check.
func parts(text string) []string {
	marked := []byte(text)
	for i, c := range marked {
		inNumber := i > 0 && i+1 < len(text) && isDigit(text[i-1]) && isDigit(text[i+1])
		if c == '\n' || c == ',' && !inNumber {
			marked[i] = ';'
		}
	}
	var out []string
	for part := range strings.SplitSeq(string(marked), ";") {
		if part = strings.TrimSpace(part); part != "" {
			out = append(out, part)
		}
	}
	return out
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// keyAndValue splits "sight 3", "sight: 3" or "sight=3". The key may be empty.
func keyAndValue(part string) (key, value string) {
	end := strings.IndexFunc(part, func(r rune) bool { return !unicode.IsLetter(r) })
	if end < 0 {
		return part, ""
	}
	return part[:end], strings.TrimLeft(part[end:], " :=")
}

// withCommas parts "3. Sight 1 hear 2" before each word that has a number of its own.
func withCommas(text string) string {
	words := strings.Split(text, " ")
	for i := 1; i+1 < len(words); i++ {
		before := strings.TrimSuffix(words[i-1], ".")
		if key, value := keyAndValue(words[i]); key != "" && value == "" && before != "" && isDigit(before[len(before)-1]) && !strings.HasSuffix(words[i], ",") {
			words[i-1] = before + ";"
		}
	}
	return strings.Join(words, " ")
}

// ParseLine reads "I remember the ferry. (Sadness) 3; sight 1, hear 2; shade 5".
func (Memory) ParseLine(line string, memory *rules.Value) *rules.Mistake {
	const example = `write it as "I remember the ferry. (Sadness) 3; sight 1, hear 2; shade 5"; Senses and Shade may be left out`
	text, resonance, rest, ok := rules.LastBracket(line, func(inside, _ string) bool {
		return slices.ContainsFunc(Resonances, func(r string) bool { return strings.EqualFold(r, inside) })
	})
	if !ok {
		text, resonance, rest, ok = rules.LastBracket(line, func(_, after string) bool { return after != "" && isDigit(after[0]) })
	}
	if !ok {
		return &rules.Mistake{Code: "missing", Message: "this Memory has no Resonance in brackets, with a rating after it", Hint: example}
	}
	memory.Add("text", text)
	memory.Add("resonance", resonance)
	senses := &rules.Value{Kind: rules.Map, At: memory.At}
	for i, part := range parts(withCommas(strings.TrimSuffix(rest, "."))) {
		switch key, value := keyAndValue(part); {
		case value == "" || key == "" && i > 0:
			return &rules.Mistake{Message: fmt.Sprintf("%s is not a rating, a Sense with its points, or a Shade", rules.Quote(part)), Hint: example}
		case key == "":
			memory.Add("rating", value)
		case slices.Contains([]string{"rating", "shade"}, rules.Fold(key)):
			memory.Add(key, value)
		default:
			senses.Add(key, value)
		}
	}
	if len(senses.Pairs) > 0 {
		memory.Pairs = append(memory.Pairs, rules.Pair{Key: "senses", At: memory.At, Value: senses})
	}
	return nil
}

// ParseLine reads "Fog bell (size 3, rating 2, 10 ft)" and "Thimble (portable, rating 1, touch)".
func (Investment) ParseLine(line string, investment *rules.Value) *rules.Mistake {
	const example = `write it as "Fog bell (size 3, rating 2, 10 ft)"; with no range it is touch`
	name, inside, _, ok := rules.LastBracket(line, func(_, after string) bool { return after == "" || after == "." })
	if !ok {
		return &rules.Mistake{Code: "missing", Message: "this Investment does not end with its Size and rating in brackets", Hint: example}
	}
	investment.Add("name", name)
	for _, part := range parts(inside) {
		key, value := keyAndValue(part)
		switch {
		case strings.EqualFold(part, "touch") || key == "" && !isDigit(part[len(part)-1]):
			investment.Add("range", part)
		case part[0] == '+':
			investment.Add("rating", part)
		case key == "":
			return &rules.Mistake{Message: fmt.Sprintf("%s could be the Size, the rating or the range", rules.Quote(part)), Hint: example}
		case value == "" || strings.HasSuffix(rules.Fold(part), "sized"):
			investment.Add("size", part)
		default:
			investment.Add(key, value)
		}
	}
	return nil
}

// ParseLine reads "Frost on the mirror (+1)". Any other line is the name alone.
func (Interaction) ParseLine(line string, interaction *rules.Value) *rules.Mistake {
	name, bonus, _, ok := rules.LastBracket(line, func(inside, after string) bool {
		return after == "" && len(inside) > 1 && inside[0] == '+' && isDigit(inside[len(inside)-1])
	})
	if !ok {
		name = line
	}
	interaction.Add("name", name)
	interaction.Add("bonus", bonus)
	return nil
}
