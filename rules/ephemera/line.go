package ephemera

import (
	"strings"

	"eidolon/rules"
)

const (
	influenceExample = "Ledgers (High)"

	// marks may separate an Influence's name from its Level, or that from its text.
	marks = ":;,.-–—"

	levelWord    = `(?i:low|medium|med\.?|high|[1-3])`
	capitalLevel = `(?:Low|Medium|High)`
	// levelEnd allows a capital, for two entries with nothing between them.
	levelEnd = `[^\p{Ll}\d]`
)

// What is left of another Influence in a name or text.
var (
	nameLevel = rules.NewPattern(`:\s*(?:` + capitalLevel + levelEnd + `|` + levelWord + `(?:[,;./&+]|$))|` +
		`\(` + levelWord + `\)`)
	nameDoubts  = rules.NewPattern(`(?:[:,–—]|-\s)\s*` + levelWord + levelEnd + `|-` + capitalLevel + levelEnd)
	levelInText = rules.NewPattern(`\(\s*` + levelWord + `\s*\)|(?:[:,–—]|\s-)\s*` + levelWord + `\.?$`)
	// nextInfluence is a Level with a text of its own, or one that ends a phrase which starts with a capital.
	nextInfluence = rules.NewPattern(`^[^()]*(?:\(` + levelWord + `\):|` +
		`(?:[,;./&+|\n]|\sand\s)\s*\p{Lu}[^(),;.]*(?:\(` + levelWord + `\)|[:,–—-]\s*` + levelWord + `\.?$))`)
)

// StrayFigures finds a Level in the name or the text. In the text it may be a power's cost.
func (x Influence) StrayFigures() rules.Figures {
	if strings.ContainsAny(x.Name, ":,-–—(") {
		if found := nameLevel.Find(x.Name); found != "" {
			return rules.Figures{Text: found, Sure: true}
		}
		if found := nameDoubts.Find(x.Name); found != "" {
			return rules.Figures{Text: found}
		}
	}
	if !strings.ContainsAny(x.Text, ":,-–—(") {
		return rules.Figures{}
	}
	return rules.Figures{Text: levelInText.Find(x.Text)}
}

// ParseLine reads "Ledgers (High)", which a text may follow, and "Ledgers: High".
func (Influence) ParseLine(line string, influence *rules.Value) *rules.Mistake {
	name, level, after, ok := cutLevel(line)
	if !ok {
		return &rules.Mistake{
			Code: "missing", Message: "this Influence has no Level in brackets",
			Hint: `write it as "` + influenceExample + `"; the Levels are ` + rules.And(Levels),
		}
	}
	text := after
	if mark, rest, _ := strings.Cut(text, " "); strings.Trim(mark, marks) == "" {
		text = rest
	}
	text = strings.TrimPrefix(text, ":")

	figures := Influence{Name: strings.TrimSpace(name)}.StrayFigures()
	if figures.Text != "" && line[len(name)] != '(' {
		figures.Sure = true // "Ledgers - Low, Doors - High"
	}
	if inText := (Influence{Text: text}).StrayFigures(); inText.Text != "" && !figures.Sure {
		figures = rules.Figures{Text: inText.Text, Sure: !mayNameCosts(after)}
	}
	if mistake := figures.Refuse("Influence", influenceExample); mistake != nil {
		return mistake
	}
	influence.AddText("name", name)
	influence.Add("level", level)
	influence.AddText("text", text)
	return nil
}

// mayNameCosts reports whether what follows an Influence's Level is a description, whose Levels can be costs.
func mayNameCosts(after string) bool {
	phrase := strings.TrimLeft(after, "-–— ")
	afterDash := phrase != after && strings.IndexAny(phrase, "abcdefghijklmnopqrstuvwxyz") == 0
	return (strings.HasPrefix(after, ":") || afterDash) && nextInfluence.Find(after) == ""
}

func isLevel(text string) bool {
	text, _ = Level("").Normalize(strings.TrimSpace(text))
	_, mistake := rules.Choose("Level", text, Levels)
	return mistake == nil
}

// cutLevel splits a line around its first Level, since the text may name others as costs.
func cutLevel(line string) (name, level, after string, ok bool) {
	for at, r := range line {
		if r != '(' {
			continue
		}
		if end := strings.IndexAny(line[at+1:], "()") + at + 1; line[end] == ')' && isLevel(line[at+1:end]) {
			return line[:at], line[at+1 : end], strings.TrimSpace(line[end+1:]), true
		}
	}
	if at := strings.LastIndexAny(line, ":,-–—"); at > 0 {
		if level := strings.TrimLeft(line[at:], marks); isLevel(level) {
			return line[:at], level, "", true
		}
	}
	// Any other bracket is taken for a Level, so that the message can name the nearest.
	return rules.LastBracket(line, func(_, after string) bool { return after == "" || after[0] == ':' })
}

const (
	locusExample = "The wheel pit (rating 2, 1 packet)"
	// locusBracket's groups are the rating, and the packets in either order.
	locusBracket = `(?i)\((?:rating[\s:=]*)?(\d+)(?:[,;]\s*(?:packets?[\s:=]*(\d+)|(\d+)\s*packets?))?\)`
)

var (
	locusEnd     = rules.NewPattern(locusBracket + `\.?$`)
	locusFigures = rules.NewPattern(`(?i)\(rating[\s:=]*\d[^()]*\)`)
	locusDoubts  = rules.NewPattern(`(?i)\b(?:rating|rated|packets?)[\s:=]*\d|\d\s*packets?\b|\(\d\b|[\s:][1-5]\.?$`)
)

// StrayFigures finds a rating or packets in the name.
func (l Locus) StrayFigures() rules.Figures {
	return rules.FindFigures(l.Name, locusFigures, locusDoubts)
}

// ParseLine reads "The wheel pit (rating 2, 1 packet)" and "The wheel pit (2)". Any other line is the name alone.
func (Locus) ParseLine(line string, locus *rules.Value) *rules.Mistake {
	match := locusEnd().FindStringSubmatch(line)
	if match == nil {
		match = make([]string, 4)
	}
	name := strings.TrimSpace(strings.TrimSuffix(line, match[0]))
	if mistake := (Locus{Name: name}).StrayFigures().Refuse("Locus", locusExample); mistake != nil {
		return mistake
	}
	locus.AddText("name", name)
	locus.Add("rating", match[1])
	locus.Add("packets", match[2]+match[3])
	return nil
}
