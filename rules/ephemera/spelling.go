package ephemera

import (
	"strings"

	"eidolon/rules"
)

// Respell takes a Level's number, and "Med".
func (Level) Respell(text string) (string, *rules.Mistake) {
	if n, mistake := rules.ParseNumber("Level", text); mistake == nil && 1 <= n && n <= len(Levels) {
		return Levels[n-1], nil
	}
	return unabridged(text), nil
}

// Respell takes "Starving", as the game's own table has it, and "Med".
func (Capacity) Respell(text string) (string, *rules.Mistake) {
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
	text, _ = Level("").Respell(strings.TrimSpace(text))
	_, mistake := rules.Choose("Level", text, Levels)
	return mistake == nil
}

// FromLine reads "Ledgers (High)", which a text may follow, and "Ledgers: High".
func (Influence) FromLine(line string, influence *rules.Value) *rules.Mistake {
	// A word is the Level before a number is, which the text may have in brackets too.
	name, level, text, ok := rules.LastBracket(line, func(inside, _ string) bool { return len(inside) > 1 && isLevel(inside) })
	if at := strings.LastIndexAny(line, ":,-–—"); !ok && at > 0 {
		name, level = line[:at], strings.TrimLeft(line[at:], ":,-–—")
		ok = isLevel(level)
	}
	if !ok {
		// Any other bracket is taken for a Level, so that the message can name the nearest.
		name, level, text, ok = rules.LastBracket(line, func(_, after string) bool { return after == "" || after[0] == ':' })
	}
	if !ok {
		return &rules.Mistake{
			Code: "missing", Message: "this Influence has no Level in brackets",
			Hint: `write it as "Ledgers (High)"; the Levels are ` + rules.And(Levels),
		}
	}
	influence.Add("name", name)
	influence.Add("level", level)
	if mark, rest, _ := strings.Cut(text, " "); strings.Trim(mark, ":;,.-–—") == "" {
		text = rest
	}
	influence.Add("text", strings.TrimPrefix(text, ":"))
	return nil
}
