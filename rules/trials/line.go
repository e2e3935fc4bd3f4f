package trials

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"eidolon/rules"
)

// isDice reports whether a word is meant as dice, even if it is a wrong one.
func isDice(word string) bool {
	return strings.ContainsFunc(word, unicode.IsNumber) &&
		!strings.ContainsFunc(width.Fold.String(word), func(r rune) bool {
			return !unicode.IsNumber(r) && !strings.ContainsRune("dD+-−.,", r)
		})
}

// cutDice splits "Haggling 2", "Haggling: 2 dice", "Haggling (2d6)" or "2d6 Haggling".
func cutDice(line string) (name, dice string, ok bool) {
	line = strings.TrimSuffix(strings.TrimSpace(line), ".")
	words := strings.FieldsFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("():=（）：", r)
	})
	last := len(words) - 1
	if last < 1 {
		return "", "", false
	}
	if first := words[0]; isDice(first) && strings.HasSuffix(strings.ToLower(first), "d6") && !isDice(words[last]) {
		_, name, _ = strings.Cut(line, first)
		return strings.TrimLeft(name, " :)"), first, true
	}
	dice = words[last]
	if unit := strings.ToLower(dice); (unit == "dice" || unit == "die" || unit == "d6") && isDice(words[last-1]) {
		line, dice = line[:strings.LastIndex(line, dice)], words[last-1]
	}
	name = strings.TrimRight(line[:strings.LastIndex(line, dice)], " \t\n(:=（：,-–—")
	return name, dice, name != "" && isDice(dice)
}

// isSeparator reports whether r may separate the entries of a list.
func isSeparator(r rune) bool { return strings.ContainsRune(",;\n，、", r) }

// listed splits at commas, semicolons and line breaks.
func listed(line string) (parts []string) {
	for part := range strings.FieldsFuncSeq(line, isSeparator) {
		if part := strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Split cuts "Haggling 2, Riding 3, and Lore 1" after each number of dice, so that the
// comma in "Lore, ancient 3" stays in the name.
func (Set) Split(line string) (sets []string) {
	start, from := 0, 0
	for i, r := range line {
		if !isSeparator(r) {
			continue
		}
		next := i + len(string(r))
		inNumber := r == ',' && i > 0 && next < len(line) && isDice(line[i-1:i]) && isDice(line[next:next+1])
		if _, _, ok := cutDice(line[from:i]); ok && !inNumber {
			sets = append(sets, line[start:i])
			start = len(line) - len(strings.TrimPrefix(strings.TrimLeft(line[next:], " "), "and "))
		}
		from = next
	}
	if len(sets) > 0 && strings.TrimSpace(line[start:]) == "" {
		return sets
	}
	return append(sets, line[start:])
}

// ParseLine reads "Haggling 2" and "Haggling (2d6)".
func (s Set) ParseLine(line string, set *rules.Value) *rules.Mistake {
	parts := s.Split(line)
	if len(parts) > 1 {
		return &rules.Mistake{
			Message: fmt.Sprintf("%s is a list, where there is room for one", rules.Quote(line)),
			Hint:    "give each a place of its own",
		}
	}
	name, dice, ok := cutDice(parts[0])
	if !ok {
		return &rules.Mistake{
			Code: "missing", Message: fmt.Sprintf("%s needs a name and then its number of dice", rules.Quote(line)),
			Hint: `write it as "Haggling 2" or "Haggling (2d6)"`,
		}
	}
	own := dice
	if strings.HasSuffix(parts[0], name) || markedDice().MatchString(parts[0]) {
		own = ""
	}
	if strayDice(name, own).Verdict == rules.Sure {
		return &rules.Mistake{
			Code:    "stray-figures",
			Message: fmt.Sprintf("%s has more than one number that could be its dice", rules.Quote(line)),
			Hint: `write "Haggling 4" with nothing added, or "Haggling 2, Riding 3" for two; ` +
				`a name with a number takes its dice in brackets, as "Formula 1 Racing (3)"`,
		}
	}
	set.AddText("name", name)
	set.Add("dice", dice)
	return nil
}

// markedDice end a line in brackets or after a colon, which shows where the name ends.
var markedDice = rules.NewPattern(`[(:=（：]\s*\p{Nd}+\s?(?i:d6?|dice|die)?\s*[)）]?\.?$`)

// ParseLine reads "5", "5d6 (patient, well read)" and "5; patient, well read".
func (Ability) ParseLine(line string, ability *rules.Value) *rules.Mistake {
	end := strings.IndexAny(line, "(;:\n")
	if comma := strings.Index(line, ", "); comma >= 0 && (end < 0 || comma < end) {
		end = comma
	}
	if end <= 0 {
		ability.Add("dice", line)
		return nil
	}
	traits := line[end+1:]
	if line[end] == '(' {
		traits = line[end:]
		if strings.IndexByte(traits, ')') == len(traits)-1 {
			traits = traits[1 : len(traits)-1]
		}
	}
	if mistake := (Ability{Traits: traits}).StrayFigures().Refuse("Ability", "5 (patient, well read)"); mistake != nil {
		return mistake
	}
	ability.Add("dice", line[:end])
	ability.AddText("traits", traits)
	return nil
}
