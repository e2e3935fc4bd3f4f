package eidolon

import (
	"slices"
	"strings"
	"unicode"

	"eidolon/rules"
)

// StrayFigures finds another Memory's Resonance and rating in the text.
func (m Memory) StrayFigures() rules.Figures { return rules.JudgeNumbers(m.Text, judgeInMemory) }

func judgeInMemory(n rules.Figure) rules.Verdict {
	before, key := n.CutKey()
	keyed := slices.Contains([]string{"rating", "shade", "sight", "smell", "touch", "hear", "hearing", "taste"}, key)
	if key != "" && !keyed && !isResonance(key) {
		return rules.Innocent
	}
	_, bracket, _, bracketed := rules.LastBracket(before, func(_, after string) bool {
		return strings.Trim(after, " \n,;:-–") == ""
	})
	inSentence := strings.IndexFunc(strings.TrimLeft(n.After, " "), unicode.IsLower) == 0
	switch {
	case isResonance(bracket) && (n.Value > MemoryPoints || n.Follows(",-–")): // "my girl (Joy), 6 years old"
		return rules.Doubtful
	case isResonance(bracket): // "(Joy) 6", "(Joy) shade 2"
		return rules.Sure
	case inSentence || n.Value > MemoryPoints: // "Tom (my son) 3 days old"
		return rules.Innocent
	case bracketed, key != "" && rules.EndsInAny(before, ",;("): // "(Sadnes) 6,", "; shade 3", ", Joy 3"
		return rules.Doubtful
	}
	return rules.Innocent
}

// StrayFigures finds another Investment's rating in the name.
func (x Investment) StrayFigures() rules.Figures {
	return rules.JudgeNumbers(x.Name, judgeInInvestment)
}

func judgeInInvestment(n rules.Figure) rules.Verdict {
	const largestSize = 5
	before, key := n.CutKey()
	switch {
	case key == "rating" && (n.InBracket() || strings.Contains(strings.ToLower(before), "size")):
		return rules.Sure
	case len(n.Text) > 1:
		return rules.Innocent
	case hasPlus(n) && n.InBracket() && (rules.EndsInAny(before, ",;") || n.Precedes(",;")): // "(small, +2)"
		return rules.Sure
	case key == "rating", hasPlus(n): // "Sword +1"
		return rules.Doubtful
	case key == "size" && n.InBracket() && n.Value <= largestSize, n.Follows("(") && n.Precedes(",;/"): // "(1, 5)"
		return rules.Doubtful
	}
	return rules.Innocent
}

// StrayFigures finds another bonus in the name.
func (x Interaction) StrayFigures() rules.Figures { return rules.JudgeNumbers(x.Name, x.judge) }

func (x Interaction) judge(n rules.Figure) rules.Verdict {
	const largestBonus = 3
	_, key := n.CutKey()
	n, isDice := n.CutUnit()
	isDice = isDice || n.After == "d" || strings.HasPrefix(n.After, "d)")
	endsLine := n.IsLast() && x.Bonus == nil // not so in "Knocking in room 2 (+1)"
	switch {
	case hasPlus(n) && (len(n.Text) == 1 || n.InBracket()), isDice && n.Follows("("): // "+1", "(2 dice)"
		return rules.Sure
	case hasPlus(n) && endsLine: // "Dials +44"
		return rules.Doubtful
	case len(n.Text) > 1:
		return rules.Innocent
	case isDice, key == "bonus", n.Follows("(-−") && n.InBracket() && n.Precedes(")"): // "2 dice", "(2)", "(-1)"
		return rules.Doubtful
	case n.Value <= largestBonus && (endsLine || n.Precedes(",;")) && isApart(n): // "Frost 2"
		return rules.Doubtful
	}
	return rules.Innocent
}

func hasPlus(n rules.Figure) bool {
	signed := strings.TrimRight(n.Before, " ")
	before, found := strings.CutSuffix(signed, "+")
	return found && !isSum(before, n.Before[len(signed):])
}

// isSum reports whether a plus, with this text before it and these spaces after it, joins two numbers.
// "2+2" and "2 + 2" are sums, but "Room 2 +2" has a bonus.
func isSum(before, spaces string) bool {
	return rules.EndsInAny(before, "0123456789") && (!strings.HasSuffix(before, " ") || spaces != "")
}

// isApart reports whether a number is a word of its own, and no term of a sum.
func isApart(n rules.Figure) bool {
	before := strings.TrimSuffix(n.Before, "-")
	return (strings.HasSuffix(before, " ") || strings.HasSuffix(before, ":")) && !n.Follows("+")
}

// StrayFigures finds a Shade, which plain text cannot give: "Wail (shade 5)".
func (p Power) StrayFigures() rules.Figures {
	return rules.JudgeNumbers(p.Name, func(n rules.Figure) rules.Verdict {
		before, key := n.CutKey()
		if key == "shade" && (before == "" || rules.EndsInAny(before, ",;(")) && (n.IsLast() || n.Precedes(":)")) {
			return rules.Doubtful
		}
		return rules.Innocent
	})
}
