package trials

import (
	"slices"
	"strings"
	"unicode"

	"eidolon/rules"
)

// StrayFigures finds dice in the name.
func (s Set) StrayFigures() rules.Figures { return strayDice(s.Name, "") }

// strayDice judges the numbers in a set's name. Bare is the line's own dice if they leave it
// open where the name ends, as "3" and "(+1)" do and "(3)" does not; otherwise it is empty.
func strayDice(name, bare string) rules.Figures {
	return rules.JudgeNumbers(name, func(n rules.Figure) rules.Verdict {
		if isSpeltAsDice(n) {
			return rules.Sure
		}
		if n.Value > MaxSet || !followsName(n) || hasSuffix(n) { // "Area 51", "F-16", "Early 20th Century"
			return rules.Innocent
		}
		capitalD := strings.HasPrefix(n.After, "D ") || strings.HasPrefix(n.After, "D)") || n.After == "D"
		inFraction := n.Precedes(".,/") && strings.IndexFunc(n.After, unicode.IsDigit) == 1
		switch {
		case inFraction: // "Web 2.0"
			return rules.Doubtful
		case n.Follows("(") && strings.HasPrefix(strings.TrimPrefix(n.After, "d"), ")"), n.Follows(":=+"): // "(2)", ": 2"
			return rules.Sure
		case precedesSeparator(n): // "Singing 2 and Dancing"
			return rules.Sure
		case capitalD: // "Singing 2D Dancing 4D", but "Advanced 3D Printing 2"
			return sureIf(strings.HasSuffix(bare, "D"))
		case n.After == "": // "Haggling 3 +1", but "Formula 1 3" and "Catch 22 +2"
			return sureIf(strings.ContainsAny(bare, "+-−") && n.Value <= usualSet)
		}
		return sureIf(bare != "" && !n.InBracket()) // "Singing 2 Dancing 4", but "Formula 1 Racing (3)"
	})
}

// usualSet is the most dice that anyone is likely to add a modifier to.
const usualSet = 12

func sureIf(sure bool) rules.Verdict {
	if sure {
		return rules.Sure
	}
	return rules.Doubtful
}

// isSpeltAsDice knows "2d6", "2 dice", "d6" and "2d8", and the "2 d" that "Climbing 2 d 6" leaves.
func isSpeltAsDice(n rules.Figure) bool {
	_, hasUnit := n.CutUnit()
	before, key := n.CutKey()
	count := strings.TrimRight(before, "0123456789")
	inWord := strings.TrimRightFunc(count, unicode.IsLetter) != count // "R2D2"
	sides := key == "d" && !strings.HasSuffix(n.Before, " ") && (n.Value == 6 || count != before && !inWord)
	return hasUnit || sides || n.After == " d"
}

// followsName reports whether a number stands apart, after something that could be a name.
func followsName(n rules.Figure) bool {
	name := strings.TrimRight(n.Before, " \n(:=+")
	return name != "" && name != n.Before
}

// hasSuffix reports whether a number has a short ending of its own, as "20th" and "9mm" have.
func hasSuffix(n rules.Figure) bool {
	rest := strings.TrimLeft(n.After, "abcdefghijklmnopqrstuvwxyz")
	suffix := n.After[:len(n.After)-len(rest)]
	return suffix != "" && suffix != "d" && len(suffix) <= 2
}

// precedesSeparator reports whether what follows a number parts the entries of a list.
func precedesSeparator(n rules.Figure) bool {
	n.After = strings.TrimPrefix(n.After, "d")
	word, _, more := strings.Cut(strings.TrimLeft(n.After, " "), " ")
	isSign := more && word != ")" && !strings.ContainsFunc(word, unicode.IsLetter) && !isDice(word)
	return n.Precedes(",;/&+|.、•") || isSign || slices.Contains([]string{"and", "or", "plus"}, strings.ToLower(word))
}

// StrayFigures finds dice among the traits.
func (a Ability) StrayFigures() rules.Figures {
	return rules.JudgeNumbers(a.Traits, func(n rules.Figure) rules.Verdict {
		before, key := n.CutKey()
		bare, _ := n.CutUnit()
		startsPhrase := key == "and" || key == "" && (before == "" || rules.EndsInAny(before, ",;/&)"))
		switch {
		case slices.Contains([]string{"intelligence", "charm", "athletics", "perception"}, key): // "Charm 3"
			return rules.Sure
		case startsPhrase && n.Value <= MaxSet && (bare.After == "" || bare.Precedes("(;,:")): // "and 3 (witty)"
			return rules.Sure
		}
		return judgeInText(n)
	})
}

// StrayFigures finds dice, which plain text cannot give.
func (b Bonus) StrayFigures() rules.Figures { return rules.JudgeNumbers(b.Name, judgeInText) }

// judgeInText doubts "2d6", "2 dice" and "+1".
func judgeInText(n rules.Figure) rules.Verdict {
	if _, hasUnit := n.CutUnit(); hasUnit || len(n.Text) == 1 && n.Follows("+") {
		return rules.Doubtful
	}
	return rules.Innocent
}
