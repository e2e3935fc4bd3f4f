package roster

import (
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/rules"
)

// CSV and XLSX read rosters.
var (
	CSV  = format.Format{Matches: isTextRoster, Read: readCSV}
	XLSX = format.Format{Matches: format.IsWorkbook, Read: readXLSX}
)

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
	start, _ := options.Decode(data[:min(len(data), sample)])
	words := newVocabulary(options.Systems)
	_, headings := findSeparator(start, words)
	// A comment or a value in YAML may list a few keys.
	return words.match(headings).known > 1 && !slices.ContainsFunc(headings.cells, func(c cell) bool {
		return strings.HasPrefix(c.text, "# ") || strings.Contains(c.text, ": ")
	})
}
