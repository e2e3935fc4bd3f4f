package roster

import (
	"slices"
	"strings"

	"eidolon/internal/format"
)

// Format reads a roster in CSV or TSV.
var Format = format.Format{Matches: isTextRoster, Read: readCSV}

// isTextRoster goes by the name if it can, and else looks for a heading row.
func isTextRoster(name string, data []byte, options format.Options) bool {
	if format.NamedYAML(name) {
		return false
	}
	if format.EndsIn(name, ".csv", ".tsv", ".xlsx") {
		return true
	}
	start, _ := options.Decode(data[:min(len(data), sampleSize)])
	vocabulary := newVocabulary(options)
	_, headings := findSeparator(start, vocabulary)
	// A comment or a value in YAML may list a few keys.
	score := vocabulary.score(headings)
	return (score.known > 1 || score.links) && !slices.ContainsFunc(headings.Cells, func(c Cell) bool {
		return strings.HasPrefix(c.Text, "# ") || strings.Contains(c.Text, ": ")
	})
}
