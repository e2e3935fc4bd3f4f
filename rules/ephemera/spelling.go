package ephemera

import (
	"strings"

	"eidolon/rules"
)

// Normalize takes a Level's number, and "Med".
func (Level) Normalize(text string) (string, *rules.Mistake) {
	if n, mistake := rules.ParseNumber("Level", text); mistake == nil && 1 <= n && n <= len(Levels) {
		return Levels[n-1], nil
	}
	return unabridged(text), nil
}

// Normalize takes "Starving", as the game's own table has it, and "Med".
func (Capacity) Normalize(text string) (string, *rules.Mistake) {
	if strings.EqualFold(text, "starving") {
		return string(Starved), nil
	}
	return unabridged(text), nil
}

func unabridged(text string) string {
	if strings.EqualFold(strings.TrimSuffix(text, "."), "med") {
		return string(Medium)
	}
	return text
}

func isLevel(text string) bool {
	text, _ = Level("").Normalize(strings.TrimSpace(text))
	_, mistake := rules.Choose("Level", text, Levels)
	return mistake == nil
}

// marks may part an Influence's name from its Level, or that from its text.
const marks = ":;,.-–—"

// ParseLine reads "Ledgers (High)", which a text may follow, and "Ledgers: High".
func (Influence) ParseLine(line string, influence *rules.Value) *rules.Mistake {
	name, level, text, ok := cutLevel(line)
	if !ok {
		return &rules.Mistake{
			Code: "missing", Message: "this Influence has no Level in brackets",
			Hint: `write it as "Ledgers (High)"; the Levels are ` + rules.And(Levels),
		}
	}
	if mark, rest, _ := strings.Cut(text, " "); strings.Trim(mark, marks) == "" {
		text = rest
	}
	influence.Add("name", name)
	influence.Add("level", level)
	influence.Add("text", strings.TrimPrefix(text, ":"))
	return nil
}

// cutLevel splits a line around its first Level, since the text may name others as costs.
func cutLevel(line string) (name, level, text string, ok bool) {
	for at, r := range line {
		if r != '(' {
			continue
		}
		if end := strings.IndexAny(line[at+1:], "()") + at + 1; line[end] == ')' && isLevel(line[at+1:end]) {
			return line[:at], line[at+1 : end], strings.TrimSpace(line[end+1:]), true
		}
	}
	if at := strings.LastIndexAny(line, ":,-–—"); at > 0 {
		if level = strings.TrimLeft(line[at:], marks); isLevel(level) {
			return line[:at], level, "", true
		}
	}
	// Any other bracket is taken for a Level, so that the message can name the nearest.
	return rules.LastBracket(line, func(_, after string) bool { return after == "" || after[0] == ':' })
}
