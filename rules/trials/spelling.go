package trials

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"eidolon/rules"
)

// String is the dice as players write them.
func (n Dice) String() string { return strconv.Itoa(int(n)) + "d6" }

// Normalize takes 5d6, 5D and "5 dice" for 5, and d6 for 1.
func (Dice) Normalize(text string) (string, *rules.Mistake) {
	number, unit, hasUnit := strings.Cut(strings.ToLower(norm.NFKC.String(text)), "d")
	number, unit = strings.TrimSpace(number), strings.TrimSpace(unit)
	switch {
	case strings.ContainsFunc(number, unicode.IsLetter) || hasUnit && unit != "6" && unit != "" && unit != "ice" && unit != "ie":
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

// isDice reports whether a word is meant as dice, even if it is a wrong one.
func isDice(word string) bool {
	word = strings.ToLower(norm.NFKC.String(word))
	return strings.ContainsFunc(word, unicode.IsDigit) && strings.Trim(word, "0123456789d+-−.,") == ""
}

// cutDice splits "Haggling 2", "Haggling: 2 dice", "Haggling (2d6)" or "2d6 Haggling".
func cutDice(line string) (name, dice string, ok bool) {
	line = strings.TrimSuffix(strings.TrimSpace(line), ".")
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("():=（）：", r) })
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

// isSeparator reports whether r may part the entries of a list.
func isSeparator(r rune) bool { return strings.ContainsRune(",;\n，、", r) }

// listed splits at commas, semicolons and line breaks.
func listed(line string) (parts []string) {
	for part := range strings.FieldsFuncSeq(line, isSeparator) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// Split cuts "Haggling 2, Riding 3" after each number of dice, so that the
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
			sets, start = append(sets, line[start:i]), next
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
	const example = `write it as "Haggling 2" or "Haggling (2d6)"`
	parts := s.Split(line)
	if len(parts) > 1 {
		return &rules.Mistake{Message: fmt.Sprintf("%s is a list, where there is room for one", rules.Quote(line)), Hint: "give each a place of its own"}
	}
	name, dice, ok := cutDice(parts[0])
	if !ok {
		return &rules.Mistake{Code: "missing", Message: fmt.Sprintf("%s needs a name and then its number of dice", rules.Quote(line)), Hint: example}
	}
	set.Add("name", name)
	set.Add("dice", dice)
	return nil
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
		if traits = line[end:]; strings.IndexByte(traits, ')') == len(traits)-1 {
			traits = traits[1 : len(traits)-1]
		}
	}
	ability.Add("dice", line[:end])
	ability.Add("traits", traits)
	return nil
}
