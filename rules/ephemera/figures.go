package ephemera

import (
	"slices"
	"strings"
	"unicode"

	"eidolon/rules"
)

var (
	levelWord = rules.NewPattern(`(?i:low|medium|med\.?|high)|\d+`)
	// laterName ends the text before a Level with a phrase that starts with a capital: "sums; Doors (".
	laterName = rules.NewPattern(`(?:[,;./&+|\n]|\sand\s)\s*\p{Lu}[^(),;.]*[(,]?\s*$`)
)

// StrayFigures finds a Level in the name or the text.
func (x Influence) StrayFigures() rules.Figures {
	if figures := judgeLevels(x.Name, judgeInName); figures.Verdict != rules.Innocent {
		return figures
	}
	return judgeLevels(x.Text, func(level rules.Figure) rules.Verdict { return min(judgeInText(level), rules.Doubtful) })
}

// strayLevels is StrayFigures for the parts of a line. A doubtful Level is sure in the name, unless
// the line's own is in brackets; and in the text, unless that is a description, which may name costs.
func strayLevels(name, text string, bracketed, described bool) rules.Figures {
	inName, inText := judgeLevels(name, judgeInName), judgeLevels(text, judgeInText)
	if inName.Verdict == rules.Doubtful && !bracketed { // "Ledgers - Low, Doors - High"
		inName.Verdict = rules.Sure
	}
	if inText.Verdict == rules.Doubtful && !described { // "Ledgers (Low), Doors (High)"
		inText.Verdict = rules.Sure
	}
	if inText.Verdict > inName.Verdict {
		return inText
	}
	return inName
}

// judgeLevels passes over a word that only starts like a Level, as "Lowlands" does.
func judgeLevels(text string, judge func(rules.Figure) rules.Verdict) rules.Figures {
	if !strings.ContainsAny(text, ":,-–—(") {
		return rules.Figures{}
	}
	return rules.JudgeFigures(text, findLevelWord, func(level rules.Figure) rules.Verdict {
		if strings.IndexFunc(level.After, unicode.IsLower) == 0 || !isLevel(level.Text) {
			return rules.Innocent
		}
		return judge(level)
	})
}

func findLevelWord(text string) (start, end int) {
	if span := levelWord().FindStringIndex(text); span != nil {
		return span[0], span[1]
	}
	return 0, 0
}

func judgeInName(level rules.Figure) rules.Verdict {
	capital := unicode.IsUpper(rune(level.Text[0]))
	hyphenated := strings.HasSuffix(level.Before, "-") && !capital // "Sky-high winds"
	switch {
	case level.IsBracketed(), level.Follows(":") && (capital || level.IsLast() || level.Precedes(",;./&+")):
		return rules.Sure
	case level.Follows(":,-–—") && !hyphenated && level.After != "": // "Tides, high and low"
		return rules.Doubtful
	case capital && level.Precedes(",;") && strings.HasSuffix(level.Before, " "): // "Doors Low, Rain"
		return rules.Doubtful
	}
	return rules.Innocent
}

func judgeInText(level rules.Figure) rules.Verdict {
	hyphenated := strings.HasSuffix(level.Before, "-") && !strings.HasSuffix(level.Before, " -")
	switch {
	case !level.IsBracketed() && (!level.IsLast() || !level.Follows(":,-–—") || hyphenated):
		return rules.Innocent
	case strings.HasPrefix(level.After, "):"), laterName().MatchString(level.Before): // "sums; Doors (High)"
		return rules.Sure
	}
	return rules.Doubtful // "floods a cellar (Low)"
}

// StrayFigures finds a rating or packets in the name.
func (l Locus) StrayFigures() rules.Figures {
	const highestRating = 5
	return rules.JudgeNumbers(l.Name, func(n rules.Figure) rules.Verdict {
		before, key := n.CutKey()
		packets := strings.HasPrefix(strings.ToLower(strings.TrimSpace(n.After)), "packet")
		isRating := n.Value <= highestRating
		switch {
		case key == "rating" && rules.EndsInAny(before, "("), isRating && n.Follows("(") && n.Precedes("),;"):
			return rules.Sure
		case packets, slices.Contains([]string{"rating", "rated", "packet", "packets"}, key):
			return rules.Doubtful
		case isRating && n.IsLast() && strings.HasSuffix(n.Before, " "): // "Pit 2"
			return rules.Doubtful
		}
		return rules.Innocent
	})
}
