package roster

import (
	"fmt"
	"slices"

	"eidolon/internal/format"
	"eidolon/rules"
)

// listHeading records whether a column was read, once the section's rows have been.
func (s *section) listHeading(h *heading) {
	// An empty column of another game is only a part of the template.
	ignored := s.columnMapUsing(h) == nil && (!h.known || h.filled)
	s.addHeading(h.text, ignored || !h.known)
	if !ignored || len(s.columnMaps) == 0 || h.mapped && !h.known {
		return
	}
	name := rules.Quote(h.text)
	if h.reason != "" {
		name += " (" + h.reason + ")"
	}
	if len(s.ignored) == 0 {
		s.ignoredAt = s.place(s.header, h)
	}
	if !slices.Contains(s.ignored, name) {
		s.ignored = append(s.ignored, name)
	}
}

func (r *reader) addHeading(text string, unread bool) {
	i, listed := r.listed[text]
	if !listed {
		i = len(r.Headings)
		r.listed[text], r.Headings = i, append(r.Headings, format.Heading{Text: text})
	}
	r.Headings[i].Unread = r.Headings[i].Unread || unread
}

func (r *reader) warnIgnored() {
	message := "the column %s is not part of a character, and was ignored"
	if len(r.ignored) > 1 {
		message = "the columns %s are not part of a character, and were ignored"
	}
	r.warn(r.ignoredAt, rules.Mistake{
		Message: fmt.Sprintf(message, rules.FirstFew(r.ignored, maxNamed)),
		Hint:    "nothing in such a column is printed; if it should be, head it with a name from the sheet, such as Notes",
	})
}
