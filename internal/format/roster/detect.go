package roster

import (
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/rules"
)

// Format reads a roster in CSV or TSV.
var Format = format.Format{Matches: isTextRoster, Read: readCSV}

// ResemblesInput reports whether text starts like a character file or a roster.
func ResemblesInput(start []byte, options format.Options) bool {
	text, _ := options.Decode(start)
	for line := range strings.Lines(text) {
		if key, _, ok := strings.Cut(line, ":"); ok && slices.Contains([]string{"name", "charactername"}, rules.Fold(strings.Trim(key, "{[\" \t"))) {
			return true
		}
	}
	return isTextRoster("", start, options)
}

// isTextRoster goes by the name if it can, and else looks for a heading row.
func isTextRoster(name string, data []byte, options format.Options) bool {
	if format.NamedYAML(name) || format.IsForeign(name, data) {
		return false
	}
	if format.EndsIn(name, ".csv", ".tsv", ".xlsx") {
		return true
	}
	start, _ := options.Decode(data[:min(len(data), sampleSize)])
	words := newVocabulary(options.Systems)
	_, headings := findSeparator(start, words)
	// A comment or a value in YAML may list a few keys.
	return words.score(headings).known > 1 && !slices.ContainsFunc(headings.Cells, func(c Cell) bool {
		return strings.HasPrefix(c.Text, "# ") || strings.Contains(c.Text, ": ")
	})
}
