package ephemera

import (
	"strings"
	"unicode"

	"eidolon/rules"
)

const (
	influenceExample = "Ledgers (High)"

	// marks may separate an Influence's name from its Level, or that from its text.
	marks = ":;,.-–—"
)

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

	bracketed := strings.HasPrefix(line[len(name):], "(")
	figures := strayLevels(strings.TrimSpace(name), text, bracketed, isDescription(after))
	if mistake := figures.Refuse("Influence", influenceExample); mistake != nil {
		return mistake
	}
	influence.AddText("name", name)
	influence.Add("level", level)
	influence.AddText("text", text)
	return nil
}

// isDescription reports whether what follows a Level starts with a colon, or a dash and a small letter.
func isDescription(after string) bool {
	phrase := strings.TrimLeft(after, "-–— ")
	return strings.HasPrefix(after, ":") || phrase != after && strings.IndexFunc(phrase, unicode.IsLower) == 0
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

var locusEnd = rules.NewPattern(locusBracket + `\.?$`)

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
