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
