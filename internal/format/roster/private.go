package roster

import (
	"slices"
	"strings"
	"unicode"

	"eidolon/internal/format"
	"eidolon/rules"
)

// Word lists, in English and the commonest other languages. See hasWord for "*".
const (
	// secretWords make a remark private by themselves.
	secretWords = "priv* prywat* secret* secrèt* segret* sekret* geheim* hemlig* hemmelig* tajn* confiden* " +
		"vertraulich* vertrouwelijk* poufn* internal intern interne interno interna hidden hide caché* masqué* " +
		"ocult* nascost* versteckt* verborgen* ukryt* spoiler* unprinted restricted backstage riservat* " +
		"секрет* тайн* скрыт* приват*"
	// secretSigns do too, and need no spaces around them.
	secretSigns = "🔒 🔐 🤫 秘密 機密 机密 非公開 保密 私密 内部 仅限 僅限 仅gm gm用 gm専用 gmのみ 비공개 비밀"

	staffWords = "gm gms dm dms mj sl mg st gamemaster* master masters keeper* referee* storyteller* " +
		"organis* organiz* orga staff admin* office crew spielleit* spelleid* meneur* maître " +
		"narrador* narratore mestre máster мастер* ведущ* гм"
	onlyWords = "only eyes nur seul* uniquement réservé* solo sólo solamente só apenas somente alleen tylko " +
		"endast kun только"
	// linkWords may stand beside a staff word, as in "for the GM's use".
	linkWords = "for the s game dungeon use info information notes note section area columns stuff für den die " +
		"pour le du jeu para el o per il voor de dla для"

	negationWords = "not no off never don dont non nicht ne pas niet nie não не"
	showingWords  = "print* show* shar* reveal* tell told see seen visible public* publish* players sheet* " +
		"druck* imprim* stamp* afdruk* mostr* montr* zeig* печат*"
)

// hasWord reports whether one of the words is in a list. An entry of the list
// that ends in "*" stands for any word that starts so.
func hasWord(list string, words ...string) bool {
	for entry := range strings.FieldsSeq(list) {
		stem, open := strings.CutSuffix(entry, "*")
		if slices.ContainsFunc(words, func(word string) bool {
			return word == stem || open && strings.HasPrefix(word, stem)
		}) {
			return true
		}
	}
	return false
}

func hasSecretSign(text string) bool {
	if isASCII(text) {
		return false
	}
	text = rules.Fold(text)
	return slices.ContainsFunc(strings.Fields(secretSigns), func(sign string) bool {
		return strings.Contains(text, sign)
	})
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

// isPrivate reports whether a remark or a group heading says to keep cells off the
// sheet: "secret", "GM only", "for the GM" or "do not print", but not "ask your GM".
func isPrivate(text string) bool {
	words := wordsOf(strings.ReplaceAll(strings.ToLower(text[:min(len(text), maxLabel)]), "g.m", "gm"))
	if hasWord(secretWords, words...) || hasSecretSign(text) {
		return true
	}
	if hasWord("if unless", words...) { // "only if your GM allows it"
		return false
	}
	saysMore := func(word string) bool {
		return !hasWord(staffWords, word) && !hasWord(linkWords, word) && !isDigits(word)
	}
	forStaff := hasWord(staffWords, words...) && (hasWord(onlyWords, words...) || !slices.ContainsFunc(words, saysMore))
	return forStaff || hasWord(negationWords, words...) && hasWord(showingWords, words...)
}

// mayBePrivate is looser than isPrivate. It is for text, where any remark keeps the
// column from printing, and chooses only between a warning and an error.
func mayBePrivate(remark string) bool {
	return isPrivate(remark) || hasWord(staffWords+" real player email not", wordsOf(remark)...)
}

// privacyReason says why a column with a heading of ours must not be read, or is
// empty. The heading is s.headings[i].
func (s *section) privacyReason(i int, groups []columnGroup) string {
	h := &s.headings[i]
	if (isNotes(h.kind.key) || h.kind.key == "gm") && s.grid.isHidden(h.column) {
		return "hidden"
	}
	if h.pattern == "name" && followsFormsColumns(s.headings[:i]) {
		return "the respondent's own"
	}
	// Organisers fill these in themselves, so they often stand in such a group.
	if isPlaceKey(h.kind.key) || h.kind.key == "system" || h.kind.key == "large_print" {
		return ""
	}
	for _, group := range groups {
		if group.contains(h.column) && (!group.notesOnly || isNotes(h.kind.key)) {
			return "under " + rules.Quote(group.text)
		}
	}
	return ""
}

// followsFormsColumns reports whether headings end with those that Microsoft Forms puts
// before the respondent's name: ID, Start time, Completion time and Email.
func followsFormsColumns(headings []heading) bool {
	back := func(n int) string {
		if n > len(headings) {
			return ""
		}
		return format.HeadingKey(headings[len(headings)-n].text)
	}
	// Some may have been deleted, or be in another language.
	english := back(2) == "completiontime"
	other := strings.HasPrefix(back(3), "start") && back(4) == "id"
	return back(1) == "completiontime" || strings.Contains(back(1), "mail") && (english || other)
}

// A columnGroup is a heading above several headings.
type columnGroup struct {
	ColumnRange
	text      string
	notesOnly bool // it may be a title or a label, and no group at all
}

// privateGroups finds the private group headings in the rows above the headings.
func (s *section) privateGroups() (groups []columnGroup) {
	var names []int32
	for _, h := range s.headings {
		if h.kind.key == "name" {
			names = append(names, h.column)
		}
	}
	const mostTiers = 4 // only a merged cell counts above the nearest two, where titles and instructions stand
	tiers := s.above[max(len(s.above)-mostTiers, 0):]
	for tier, row := range tiers {
		anyMerged := slices.ContainsFunc(row.Cells, func(c Cell) bool { return c.Span > 1 })
		for i, c := range row.Cells {
			if names == nil || len(groups) == maxUnknownHeadings || tier < len(tiers)-2 && c.Span < 2 || !isPrivate(c.Text) {
				continue
			}
			groups = append(groups, s.reach(row, i, anyMerged, names))
		}
	}
	return groups
}

// reach finds the columns under the row's ith cell. Names are the columns headed Name.
func (s *section) reach(row Row, i int, anyMerged bool, names []int32) columnGroup {
	c := row.Cells[i]
	group := columnGroup{ColumnRange: ColumnRange{c.Column, MaxColumns}, text: headingText(c)}
	words := wordsOf(c.Text)
	switch {
	case anyMerged:
		group.Last = c.Column + max(int32(c.Span), 1) - 1
	case i+1 < len(row.Cells): // a CSV file keeps no merging, so there a group reaches to the next
		group.Last = row.Cells[i+1].Column - 1
		// "GM" beside "Imogen" is a label.
		group.notesOnly = group.Last == group.First && len(words) == 1 && hasWord(staffWords, words...)
	}
	// What reaches over the Name is likely a title, as in "The Secret of Gannet Rock".
	if group.contains(names[0]) && group.contains(names[len(names)-1]) {
		group.Last, group.notesOnly = names[0], true
		return group
	}
	// No one hides what every character needs, unless the remark is right above it and is no title.
	isRemark := len(words) <= 2 || hasWord(staffWords+" "+negationWords, words...)
	mixed := slices.ContainsFunc(s.headings, func(h heading) bool { return h.kind.key == "system" })
	firstGame := s.vocabulary.games[s.vocabulary.systems[0]]
	for _, h := range s.headings {
		needed := h.kind.required && h.kind.gameSpecific && (mixed || firstGame[h.pattern] != nil)
		if !anyMerged && needed && group.contains(h.column) && (h.column > group.First || !isRemark) {
			group.Last = h.column - 1
		}
	}
	return group
}

// ignoreOwnColumns finds the columns that have a heading of ours, but whose cells show
// that the organiser means something else by it.
func (s *section) ignoreOwnColumns() {
	for i := range s.headings {
		h := &s.headings[i]
		if h.mapped || h.pattern != "gm" && h.pattern != "forgotten" {
			continue
		}
		var texts []string
		for _, r := range s.rows {
			if text := r.under(h).Text; text != "" {
				texts = append(texts, text)
			}
		}
		hasBracket := func(text string) bool { return strings.ContainsAny(text, "()") }
		switch {
		case texts == nil:
		case h.pattern == "gm" && slices.ContainsFunc(texts, isNoName):
			h.ignore("it has remarks or ticks, not names")
		case h.pattern == "forgotten" && !slices.ContainsFunc(texts, hasBracket):
			h.ignore("it has no Memories")
		}
	}
}

// isNoName reports whether text is a tick, or a sentence: it has more words in small letters than "van der" has.
func isNoName(text string) bool {
	const fewestInSentence = 4
	small := slices.DeleteFunc(strings.Fields(text[:min(len(text), maxLabel)]), func(word string) bool {
		return strings.IndexFunc(word, unicode.IsLower) != 0
	})
	return len(small) >= fewestInSentence || hasWord("yes no true false", strings.ToLower(strings.TrimSpace(text)))
}

// ignore makes a heading of ours one of the organiser's own.
func (h *heading) ignore(reason string) {
	h.pattern, h.numbers, h.kind, h.known, h.reason = "", nil, headingKind{}, false, reason
}
