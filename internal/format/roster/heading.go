package roster

import (
	"slices"
	"strings"
	"unicode"

	"eidolon/internal/format"
	"eidolon/rules"
)

// Lengths in bytes.
const (
	maxHeading = 80  // more than any heading of ours has
	maxLabel   = 320 // of a longer heading, as much as is looked at for a remark
)

// A heading is the top of one column.
type heading struct {
	column int32
	text   string
	label  string // for messages: `, column G "Memory 1"`

	pattern string // see patternOf; empty if the column must not be read
	numbers []int
	kind    headingKind
	known   bool   // to some game
	mapped  bool   // the user has said what it means
	reason  string // why a known heading is ignored, as in "hidden"

	repeats  []*heading // the same heading further right, where no row fills two
	isRepeat bool
	filled   bool // in some row whose game has no use for it
}

// patternOf gives "memory#rating" and 2 for "Memory #2: rating*".
func patternOf(heading string) (pattern string, numbers []int) {
	letters := make([]rune, 0, maxHeading)
	inNumber := false
	for _, r := range rules.Fold(heading) {
		digit := '0' <= r && r <= '9'
		switch {
		case digit && inNumber:
			last := &numbers[len(numbers)-1]
			*last = min(*last*10+int(r-'0'), rules.MaxCharacters)
		case digit:
			letters, numbers = append(letters, '#'), append(numbers, int(r-'0'))
		case unicode.IsLetter(r):
			letters = append(letters, r)
		}
		inNumber = digit
	}
	return string(letters), numbers
}

// parse gives the pattern of a cell in a heading row, or of what the user has said it means.
func (v *vocabulary) parse(text string) (pattern string, numbers []int) {
	meaning, mapped := v.meaningOf(text)
	switch {
	case !mapped:
		return v.parseTyped(withoutQuestionNumber(text))
	case format.MeansIgnore(meaning):
		return "", nil
	}
	return v.parseTyped(meaning)
}

func (v *vocabulary) meaningOf(text string) (meaning string, mapped bool) {
	if len(text) <= v.longestMapped {
		meaning, mapped = v.meanings[format.HeadingKey(text)]
	}
	return meaning, mapped
}

// parseTyped takes off the remarks that a heading may have: "Conscience (0-10)" and "Notes
// (optional)" are known, but "Notes (dietary)" and "Target (GM only)" are other columns.
func (v *vocabulary) parseTyped(heading string) (pattern string, numbers []int) {
	if len(heading) > maxHeading || hasSecretSign(heading) {
		return "", nil
	}
	if bare, remark, ok := strings.Cut(heading, "("); ok {
		pattern, numbers = patternOf(bare)
		if kind, known := v.all[pattern]; known && !kind.freeText {
			if isPrivate(remark) || kind.number && changesUnit(remark) {
				return "", nil
			}
			return pattern, numbers
		}
	}
	pattern, numbers = patternOf(heading)
	switch pattern {
	case "tableno", "tablenumber":
		return "table", nil
	case "seatno", "seatnumber":
		return "seat", nil
	}
	if _, known := v.all[pattern]; !known {
		if bare, remark := cutRemark(heading); remark != "" && isInstruction(remark) {
			return v.parseTyped(bare)
		}
	}
	return pattern, numbers
}

// withoutQuestionNumber takes "2", "2.", "2)", "2 -", "2a.", "2.1" or "Q2" off the start of a heading.
func withoutQuestionNumber(heading string) string {
	const digits = "0123456789"
	text := strings.TrimLeft(heading, " (#")
	for _, word := range []string{"Question ", "Q", "q"} {
		text = strings.TrimPrefix(text, word)
	}
	rest := strings.TrimLeft(text, digits)
	if rest == text {
		return heading
	}
	if len(rest) > 1 && 'a' <= rest[0] && rest[0] <= 'h' && (rest[1] == '.' || rest[1] == ')') {
		rest = rest[1:]
	}
	if bare := strings.TrimLeft(rest, digits+".):-–_ \u00A0"); bare != rest { // "1st" is no such number
		return bare
	}
	return heading
}

// cutRemark splits "Concept (one line)" and "Concept - one line". Numbers alone
// are no remark: "Player (2)" is another column than "Player".
func cutRemark(heading string) (bare, remark string) {
	for _, mark := range []string{"(", "[", " - ", " – ", ": "} {
		if bare, rest, ok := strings.Cut(heading, mark); ok && strings.ContainsFunc(rest, isLetterOrPercent) {
			return bare, rest
		}
	}
	return heading, ""
}

func isLetterOrPercent(r rune) bool { return unicode.IsLetter(r) || r == '%' }

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// isInstruction reports whether a remark only says how to fill a column in.
func isInstruction(remark string) bool {
	const plain = "optional required if any a an the one single per each to on in for up max " +
		"line lines word words sentence short brief text public printed sheet character"
	return !strings.Contains(remark, "%") && !slices.ContainsFunc(wordsOf(remark), func(word string) bool {
		return !hasWord(plain, word) && !isDigits(word)
	})
}

// changesUnit reports whether a remark on a number names a unit or scale that no field
// has: distances are in feet, and all else is a plain count.
func changesUnit(remark string) bool {
	const units = "meter* metre* mètre* metro* metri* metr metry mtr mtrs метр* 米 メートル cm mm km centim* kilom* " +
		"yard* yd yds inch* mile miles square* sq hex hexes pace paces kg lb lbs " +
		"percent* tens hundreds thousands x10 x100"
	if strings.Contains(remark, "=") { // a key to the values, as in "5 = fills 10 square metres"
		return false
	}
	words := wordsOf(remark)
	for i, word := range words {
		if bare := strings.TrimLeft(word, "0123456789"); bare != "" {
			words[i] = bare
		}
	}
	// In "S/M/L" the letter is not a unit.
	metres := hasWord("m м", words...) && !slices.Contains(words, "l")
	return metres || hasWord(units, words...) || slices.Equal(words, []string{"in"}) || strings.Contains(remark, "%")
}

// A headingScore says how much a row looks like headings.
type headingScore struct {
	known        int
	gameSpecific bool // one of them is
	links        bool // one of them is the column of links, which needs no other
}

func (v *vocabulary) score(r Row) (score headingScore) {
	for _, c := range r.Cells {
		pattern, _ := v.parse(c.Text)
		if kind, known := v.all[pattern]; known {
			score.known++
			score.gameSpecific = score.gameSpecific || kind.gameSpecific
			score.links = score.links || kind.key == linkKey
		}
	}
	return score
}

func (s headingScore) beats(other headingScore) bool {
	if s.gameSpecific != other.gameSpecific {
		return s.gameSpecific
	}
	return s.known > other.known
}

// findHeadings finds the first heading row, below any titles and group names.
// If no row has a game's own heading it settles for the best of the others. The
// score is zero if there is none.
func (v *vocabulary) findHeadings(rows []Row) (index int, best headingScore) {
	widest := 0
	for i, r := range rows {
		if best.gameSpecific && i > index+1 {
			break
		}
		score := v.score(r)
		if score.known > 0 && v.holdsAnswers(r, score, widest) {
			continue
		}
		widest = max(widest, len(r.Cells))
		score.gameSpecific = score.gameSpecific && score.known > 1 || score.links // one word may be a title's
		// A list of links or of players may have just the one column.
		if (len(r.Cells) > 1 || score.links || i == 0 && v.kindOf(r.Cells[0]).key == "player") && score.beats(best) {
			index, best = i, score
		}
	}
	return index, best
}

// repeatsHeadings reports whether a row among the characters is headings again.
func (v *vocabulary) repeatsHeadings(r Row) bool {
	// This runs for every row, so the cheap sign comes first.
	isName := func(c Cell) bool {
		unlike := len(c.Text) < len("name") || len(c.Text) > 20 || isDigits(c.Text[len(c.Text)-1:])
		if unlike && len(c.Text) > v.longestMapped {
			return false
		}
		key := v.kindOf(c).key
		return key == "name" || key == linkKey
	}
	if !slices.ContainsFunc(r.Cells, isName) {
		return false
	}
	score := v.score(r)
	return score.gameSpecific && (score.links || score.known > 3 || 2*score.known > len(r.Cells))
}
