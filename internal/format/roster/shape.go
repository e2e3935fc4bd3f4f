package roster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"eidolon/rules"
)

const quoteSeparators = "put quotes around any text that has a comma or semicolon in it"

// A shapeError says that a row's cells may not be under their own headings. It
// quotes no cell, since one may have come from a private column.
type shapeError struct {
	column        int32
	message, hint string
}

// checkShape returns nil if a row's cells can be trusted to be in their columns.
func (s *section) checkShape(r Row) *shapeError {
	if i := slices.IndexFunc(r.Cells, func(c Cell) bool { return s.holdsRows(r, c) }); i >= 0 {
		return &shapeError{
			r.Cells[i].Column,
			"this cell opens a quotation mark that closes only in a later row, so it has swallowed the cells between",
			quoteWholeCell,
		}
	}
	// Empty cells too many are harmless, unless "cold, wet" has pushed them there.
	last := r.Cells[len(r.Cells)-1].Column
	if r.width > s.header.width && (int(last) > s.header.width || r.spaced() && !s.header.spaced()) {
		return &shapeError{
			last,
			fmt.Sprintf("this row has %d cells, but the heading row has %d", r.width, s.header.width),
			quoteSeparators + ", or add the missing heading",
		}
	}
	if column := s.findCutText(r); column > 0 {
		return &shapeError{
			column,
			"this cell looks like the rest of the one before it, so the cells after it may be under the wrong headings",
			quoteSeparators + "; if the row is right, delete the space that starts this cell",
		}
	}
	if column, home := s.findMovedContact(r); home != nil {
		return &shapeError{
			column,
			fmt.Sprintf("this cell looks as if it belongs under %s, so the row's cells may have moved", rules.Quote(home.text)),
			quoteSeparators + ", and give each heading a cell, even an empty one",
		}
	}
	return nil
}

// holdsRows reports whether a CSV cell's lines are whole rows, taken in by two
// stray quotes.
func (s *section) holdsRows(r Row, quoted Cell) bool {
	if s.grid.separator == 0 || !strings.Contains(quoted.Text, "\n") && !strings.Contains(quoted.Text, "\r") {
		return false
	}
	separator, spaced := string(s.grid.separator), s.header.spaced()
	var counts []int // of each line's separators
	for line := range strings.FieldsFuncSeq(quoted.Text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		n := strings.Count(line, separator)
		if !spaced {
			n -= strings.Count(line, separator+" ") // those of prose
		}
		counts = append(counts, n)
	}
	if len(counts) < 2 {
		return false
	}
	// The first and last lines share their rows with the cells on either side.
	whole, last := s.header.width-1, counts[len(counts)-1]
	starts, ends := int(quoted.Column)-1+counts[0] == whole, last+r.width-int(quoted.Column) == whole
	return slices.Contains(counts[1:len(counts)-1], whole) || ends && (last > 1 || starts && counts[0]+last > 0)
}

// spaced reports whether a separator in a row has a space after it.
func (r Row) spaced() bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.spaced })
}

// findCutText finds the "wet" of an unquoted "cold, wet", or returns 0. A space after a
// separator may be just a space, so it takes two more signs: the row is short, the cell
// starts in lower case, or what follows could have moved out of an ignored column.
func (s *section) findCutText(r Row) (column int32) {
	unspaced := func(c Cell) bool { return !c.spaced }
	if !r.spaced() || !slices.ContainsFunc(r.Cells[1:], unspaced) || s.header.spaced() || s.grid.separator == '\t' {
		return 0
	}
	lastRead := int32(0)
	for _, c := range r.Cells {
		if s.isRead(c) {
			lastRead = c.Column
		}
	}
	lastIgnored := int32(0) // to the left of lastRead
	for i := range s.headings {
		if h := &s.headings[i]; !h.known && h.column < lastRead {
			lastIgnored = h.column
		}
	}
	for i, c := range r.Cells[1:] {
		before := r.Cells[i]
		if !c.spaced || before.Column != c.Column-1 || before.Column > lastRead || before.quoted ||
			isDigits(strings.TrimSpace(before.Text)) || s.contactIsInPlace(r, c.Column) {
			continue
		}
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(c.Text))
		short, lower, leaks := r.width < s.header.width, unicode.IsLower(first), lastIgnored >= before.Column
		if leaks && (short || lower) || short && lower && !s.looksInPlace(r, c) {
			return c.Column
		}
	}
	return 0
}

// looksInPlace reports whether a cell is where small letters are usual, or whether a
// number, a choice or a rated entry would get its own error if the row were cut there.
func (s *section) looksInPlace(r Row, from Cell) bool {
	if h := s.headingOf(from); h != nil && h.kind.key == "pronouns" && strings.Contains(from.Text, "/") {
		return true
	}
	return slices.ContainsFunc(r.Cells, func(c Cell) bool {
		h, left := s.headingOf(c), s.headingOf(Cell{Column: c.Column - 1})
		if h == nil || left == nil || !h.known || c.Column < from.Column {
			return false
		}
		return !h.kind.freeText && left.kind.freeText ||
			c.Column == from.Column && h.kind.key == left.kind.key && h.kind.rated
	})
}

func (s *section) isRead(c Cell) bool {
	h := s.headingOf(c)
	return h != nil && h.known
}

// contactIsInPlace reports whether an email address or phone number, in a column or
// to its right, is under its own heading, which shows that nothing has moved.
func (s *section) contactIsInPlace(r Row, from int32) bool {
	return slices.ContainsFunc(s.contacts, func(c contactColumn) bool {
		return c.column >= from && c.within(r.under(c.heading).Text)
	})
}

// findMovedContact finds a cell that would print and is just an email address or phone
// number, while the column for those has none. If that column has other text, the next
// cell need only have one among its words.
func (s *section) findMovedContact(r Row) (column int32, home *heading) {
	for _, contact := range s.contacts {
		own := r.under(contact.heading).Text
		if contact.within(own) {
			continue
		}
		for _, c := range r.Cells {
			moved := contact.holds(c.Text) || own != "" && c.Column == contact.column+1 && contact.within(c.Text)
			if moved && s.isRead(c) && s.headingOf(c).kind.freeText {
				return c.Column, contact.heading
			}
		}
	}
	// Whatever the column for addresses is called, a stray comma moves one just out of it.
	for i := 1; i < len(r.Cells) && s.contacts == nil && s.grid.separator != 0; i++ {
		c, before := r.Cells[i], r.Cells[i-1]
		left := s.headingOf(before)
		if isEmail(c.Text) && s.isRead(c) && before.Column == c.Column-1 && left != nil && !left.known &&
			!isEmail(before.Text) && (r.width < s.header.width || isNotes(s.headingOf(c).kind.key)) {
			return c.Column, left
		}
	}
	return 0, nil
}

// A contactColumn is an ignored column whose cells can be told by their form.
type contactColumn struct {
	*heading
	holds func(text string) bool
}

func (c contactColumn) within(text string) bool {
	return c.holds(text) || slices.ContainsFunc(strings.Fields(text), c.holds)
}

// contactColumns finds the first column for email addresses, and for phone numbers.
func (s *section) contactColumns() (columns []contactColumn) {
	add := func(words string, holds func(string) bool) {
		i := slices.IndexFunc(s.headings, func(h heading) bool { return !h.known && hasWord(words, wordsOf(h.text)...) })
		if i >= 0 {
			columns = append(columns, contactColumn{&s.headings[i], holds})
		}
	}
	add("email* mail courriel correo contact* kontakt* contatt* username", isEmail)
	add("phone* telephone* téléphone* telefon* teléfono* tel mobile cell", isPhone)
	return columns
}

func isEmail(text string) bool {
	user, host, _ := strings.Cut(strings.TrimSpace(text), "@")
	return user != "" && strings.Contains(host, ".") && !strings.ContainsFunc(user+host, unicode.IsSpace)
}

func isPhone(text string) bool {
	const fewestDigits = 9 // "1914-1918" has eight
	if strings.Trim(text, "0123456789+-(). ") != "" {
		return false
	}
	return len(strings.Join(wordsOf(text), "")) >= fewestDigits
}

// lastTrusted is the last column of a misshapen row that is safe to show: no stray
// separator or quote is known to come before it, nor any ignored column.
func (s *section) lastTrusted(r Row, fault int32) int32 {
	spaced := s.header.spaced()
	for _, c := range r.Cells {
		if c.Column < fault && (!s.isRead(c) || c.spaced && !spaced) {
			return c.Column - 1
		}
	}
	return fault - 1
}
