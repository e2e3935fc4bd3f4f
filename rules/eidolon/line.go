package eidolon

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"eidolon/rules"
)

const (
	memoryExample      = "I remember the ferry. (Sadness) 3; sight 1, hear 2; shade 5"
	investmentExample  = "Fog bell (size 3, rating 2, 10 ft)"
	interactionExample = "Frost on the mirror (+1)"
)

// interactionBonus ends a line, in one of three spellings. Each has a group for its number.
var interactionBonus = rules.NewPattern(`(?i)(?:` +
	`[(（]\s*([+＋]\s?\p{Nd}+(?:[.,]\d+)?)(?:` + diceUnit + `)?\s*[)）]|` + // (+1)
	`\((\d+)` + diceUnit + `\)|` + // (1 die)
	`([+＋]\s?[01]?\p{Nd})(?:` + diceUnit + `)?` + // +1 to +19; above that it is a dialling code
	`)[.,;]?$`)

const diceUnit = `\s?(?:dice|die|d6?)`

func isResonance(text string) bool {
	return slices.ContainsFunc(Resonances, func(r string) bool { return strings.EqualFold(r, text) })
}

// ParseLine reads "I remember the ferry. (Sadness) 3; sight 1, hear 2; shade 5".
func (Memory) ParseLine(line string, memory *rules.Value) *rules.Mistake {
	const hint = `write it as "` + memoryExample + `"; Senses and Shade may be left out`
	text, resonance, rest, ok := rules.LastBracket(line, func(inside, _ string) bool { return isResonance(inside) })
	if !ok {
		// Any bracket before a number is taken for the Resonance, so that the message can name the nearest.
		text, resonance, rest, ok = rules.LastBracket(line, func(_, after string) bool {
			return after != "" && isDigit(after[0])
		})
	}
	if !ok {
		return &rules.Mistake{
			Code: "missing", Message: "this Memory has no Resonance in brackets, with a rating after it", Hint: hint,
		}
	}
	if mistake := (Memory{Text: text}).StrayFigures().Refuse("Memory", memoryExample); mistake != nil {
		return mistake
	}
	memory.AddText("text", text)
	memory.Add("resonance", resonance)
	senses := &rules.Value{Kind: rules.Map, At: memory.At}
	for i, part := range splitParts(separateNumbers(strings.TrimSuffix(rest, "."))) {
		key, value := rules.CutKey(part)
		switch {
		case value == "" || key == "" && i > 0:
			return &rules.Mistake{
				Message: fmt.Sprintf("%s is not a rating, a Sense with its points, or a Shade", rules.Quote(part)),
				Hint:    hint,
			}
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
	const hint = `write it as "` + investmentExample + `"; with no range it is touch`
	name, inside, _, ok := rules.LastBracket(line, func(_, after string) bool { return after == "" || after == "." })
	if !ok {
		return &rules.Mistake{
			Code: "missing", Message: "this Investment does not end with its Size and rating in brackets", Hint: hint,
		}
	}
	if mistake := (Investment{Name: name}).StrayFigures().Refuse("Investment", investmentExample); mistake != nil {
		return mistake
	}
	investment.AddText("name", name)
	for _, part := range splitParts(inside) {
		key, value := rules.CutKey(part)
		switch {
		case strings.EqualFold(part, "touch") || key == "" && !isDigit(part[len(part)-1]):
			investment.Add("range", part)
		case part[0] == '+':
			investment.Add("rating", part)
		case key == "":
			return &rules.Mistake{
				Message: fmt.Sprintf("%s could be the Size, the rating or the range", rules.Quote(part)), Hint: hint,
			}
		case value == "" || strings.HasSuffix(rules.Fold(part), "sized"):
			investment.Add("size", part)
		default:
			investment.Add(key, value)
		}
	}
	return nil
}

// ParseLine reads "Frost (+1)", "Frost +1" and "Frost (+2 dice).". A line with no bonus is the name alone.
func (Interaction) ParseLine(line string, interaction *rules.Value) *rules.Mistake {
	name, bonus := cutBonus(line)
	if mistake := (Interaction{Name: name}).StrayFigures().Refuse("Interaction", interactionExample); mistake != nil {
		return mistake
	}
	interaction.AddText("name", name)
	interaction.Add("bonus", bonus)
	return nil
}

func cutBonus(line string) (name, bonus string) {
	if !strings.ContainsFunc(line, unicode.IsDigit) {
		return line, ""
	}
	match := interactionBonus().FindStringSubmatch(line)
	if match == nil {
		return line, ""
	}
	before := strings.TrimSuffix(line, match[0])
	name, bonus = strings.TrimSpace(before), width.Fold.String(match[1]+match[2]+match[3])
	if match[3] == "" {
		return name, bonus
	}
	if name == "" || isSum(before, strings.Trim(bonus, "+0123456789")) {
		return line, ""
	}
	return strings.TrimRight(name, " :,=-–—"), bonus
}

// splitParts splits at semicolons, line breaks and commas, but not at a comma inside
// a number, so that "1,000" and "2,5" reach the number's own check.
func splitParts(text string) (parts []string) {
	marked := []byte(text)
	for i, c := range marked {
		inNumber := i > 0 && i+1 < len(text) && isDigit(text[i-1]) && isDigit(text[i+1])
		if c == '\n' || c == ',' && !inNumber {
			marked[i] = ';'
		}
	}
	for part := range strings.SplitSeq(string(marked), ";") {
		if part := strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// separateNumbers turns "3. Sight 1 hear 2" into "3; Sight 1; hear 2".
func separateNumbers(text string) string {
	words := strings.Split(text, " ")
	for i := 1; i+1 < len(words); i++ {
		before := strings.TrimSuffix(words[i-1], ".")
		key, value := rules.CutKey(words[i])
		isKey := key != "" && value == ""
		if isKey && before != "" && isDigit(before[len(before)-1]) {
			words[i-1] = before + ";"
		}
	}
	return strings.Join(words, " ")
}
