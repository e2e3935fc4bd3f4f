package trials

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"eidolon/rules"
)

const (
	// count is a number that a set could have: up to MaxSet. The 51 of "Area 51" is not.
	count = `(?:[0-2]?\d|30)`
	// spacedCount is a count that follows a word.
	spacedCount = `\S[\s(:=]+` + count
)

// What is left of other dice in a name or in traits.
var (
	setFigures = rules.NewPattern(`(?i:\b\d+ ?d ?\d+|\dd6|\bd6)|\b\d+ ?(?i:dice|die)(?:\P{Ll}|$)|\d d$|` +
		`\(\+?` + count + `d?\)|\D[:=]\s?` + count + `\b|[\s(:=]\+\s?` + count + `|` +
		spacedCount + `[dD]?(?:\s?[,;/&+|.、](?:\D|$)|\s(?i:and|or|plus)\b|\s[^\pL\d\s]\s|\p{Lu}\p{Ll})`)
	// innerCount is the 2 of "Singing 2 Dancing", but also of "World War 2 History".
	innerCount = rules.NewPattern(spacedCount + `(?:d?\s|\pL{3}|[^\x00-\x7f]|-\p{Lu})`)
	setDoubts  = rules.NewPattern(spacedCount + `(?:[dD]?(?:[^\pL\d]|$)|\pL{3}|[^\x00-\x7f])`)
	// markedDice end a line in brackets or after a colon, which shows where the name ends.
	markedDice = rules.NewPattern(`[(:=][^(:=\pL]*(?i:d6?|dice|die)?\)?\.?$`)

	traitFigures = rules.NewPattern(`(?i)(?:^|[,;/&+)]|\band)\s*\+?` + count + `(?:d6?| dice)?\s*(?:[(;,:]|$)|` +
		`\b(?:intelligence|charm|athletics|perception)[\s:=(]*\d`)
	diceDoubts = rules.NewPattern(`(?i)\b\d+ ?(?:d6|dice|die)\b|(?:^|[\s(])\+\d\b`)
)

// StrayFigures finds dice in the name.
func (s Set) StrayFigures() rules.Figures { return rules.FindFigures(s.Name, setFigures, setDoubts) }

// StrayFigures finds dice among the traits.
func (a Ability) StrayFigures() rules.Figures {
	return rules.FindFigures(a.Traits, traitFigures, diceDoubts)
}

// StrayFigures finds dice, which plain text cannot give.
func (b Bonus) StrayFigures() rules.Figures { return rules.FindFigures(b.Name, nil, diceDoubts) }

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
	figures := Set{Name: name}.StrayFigures()
	if figures.Sure || figures.Text != "" && hasOtherDice(parts[0], name, dice) {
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

// hasOtherDice decides by the rest of the line whether a doubtful number in its name is dice.
func hasOtherDice(line, name, dice string) bool {
	switch {
	case strings.HasSuffix(dice, "D") && strings.Contains(name, "D"): // "Singing 2D Dancing 4D", not "Art 3D 2"
		return true
	case strings.HasSuffix(line, name) || markedDice.Find(line) != "":
		return false
	case strings.ContainsAny(dice, "+-−") && isDice(name[strings.LastIndexByte(name, ' ')+1:]): // "Haggling 3 +1"
		return true
	}
	return innerCount.Find(name) != ""
}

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
