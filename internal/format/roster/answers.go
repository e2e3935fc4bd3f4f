package roster

import (
	"slices"
	"strings"
	"unicode"

	"eidolon/rules"
)

// holdsAnswers reports whether a row is somebody's answers to a form, of which one or two happen
// to be headings too, as "Trials" and "GM" are. widest is the most cells in any row above it.
func (v *vocabulary) holdsAnswers(r Row, score headingScore, widest int) bool {
	isName := func(c Cell) bool { return v.kindOf(c).key == "name" }
	if widest < len(r.Cells) || score.links || 2*score.known > len(r.Cells) || slices.ContainsFunc(r.Cells, isName) {
		return false
	}
	return slices.ContainsFunc(r.Cells, func(c Cell) bool {
		isGame := func(system *rules.System) bool { return strings.EqualFold(c.Text, system.Name) }
		isFigure := strings.ContainsFunc(c.Text, unicode.IsDigit) && !strings.ContainsFunc(c.Text, unicode.IsLetter)
		return isEmail(c.Text) || isFigure || slices.ContainsFunc(v.systems, isGame)
	})
}
