package sheet

import (
	"slices"
	"strconv"

	"eidolon/layout"
	"eidolon/rules"
)

// A List is free text that stands with a sheet's notes.
type List struct {
	Title   string
	Path    string // in a form
	Key     string // of an entry's text in a form; "." if the entry is the text itself
	Entries []layout.Para
	// Joint, if set, lets entries that do not fit a line each run on, with this between them.
	Joint string
}

// NoteList is a character's notes.
func NoteList(notes []rules.Note) List {
	return List{Title: "Notes", Path: "notes", Key: "text", Entries: Notes(notes)}
}

// Chronicle is what has happened to a character. Its entries are numbered, so that they can run on.
func Chronicle(entries []string) List {
	l := List{Title: "Chronicle", Path: "chronicle", Key: ".", Joint: "   "}
	for i, text := range entries {
		number := layout.SansBold(LeastSize, strconv.Itoa(i+1)+noBreak+noBreak)
		l.Entries = append(l.Entries, layout.Para{number, layout.Serif(TextSize, text)})
	}
	return l
}

// ListSections are the lists for large print, with lines to add to each.
func ListSections(blank bool, lists ...List) (sections []Section) {
	spare := Item{Rules: 1}
	if blank {
		spare.Rules = 4
	}
	for _, l := range shownLists(blank, lists) {
		section := Section{Title: l.Title}
		for _, p := range l.Entries {
			section.Items = append(section.Items, Item{Text: p})
		}
		section.Items = append(section.Items, spare)
		sections = append(sections, section)
	}
	return sections
}

// ListRows are a list's rows in a box: one for each entry if they sit on its rules, and else run on if they may.
func (s *Sheet) ListRows(t *TextBox, l List) []Row {
	rows := Rows(l.Entries...)
	if l.Joint == "" || len(rows) <= t.Lines() && s.Needs(t, rows, Densities[0], t.Pitch, t.Lines()) <= t.Lines() {
		return rows
	}
	return Rows(layout.JoinParas(l.Joint, l.Entries...))
}

const listGap = 12

// listBoxes sets lists side by side, each the wider for having more to say.
func (s *Sheet) listBoxes(r layout.Rect, lists []List) []TextBox {
	const units, least = 12, 3 // of the width; few, since each width is another piece of art
	shares, lengths := make([]int, len(lists)), make([]float64, len(lists))
	for i, l := range lists {
		shares[i], lengths[i] = least, 1
		for _, p := range l.Entries {
			lengths[i] += p.Width(s.Shaper)
		}
	}
	for Sum(shares) < units {
		tightest := 0
		for i := range shares {
			if lengths[i]/float64(shares[i]) > lengths[tightest]/float64(shares[tightest]) {
				tightest = i
			}
		}
		shares[tightest]++
	}
	boxes, unit := make([]TextBox, len(lists)), (r.W+listGap)/units
	for i, l := range lists {
		r.W = float64(shares[i])*unit - listGap
		boxes[i] = TextBox{Title: l.Title, Path: l.Path, Rect: r, Pitch: Pitch}
		if s.Blank() {
			boxes[i].Columns = []Column{{Key: l.Key}}
		}
		r.X += r.W + listGap
	}
	return boxes
}

// shownLists are the lists that get room: all on a blank, and else the notes and those with entries.
func shownLists(blank bool, lists []List) []List {
	return slices.DeleteFunc(slices.Clone(lists), func(l List) bool {
		return !blank && len(l.Entries) == 0 && l.Path != "notes"
	})
}

// ListsFit reports whether WriteLists would set every entry on the rules, in full size.
func (s *Sheet) ListsFit(r layout.Rect, lists ...List) bool {
	lists = shownLists(s.Blank(), lists)
	for i, t := range s.listBoxes(r, lists) {
		if s.Needs(&t, s.ListRows(&t, lists[i]), Densities[0], Pitch, t.Lines()) > t.Lines() {
			return false
		}
	}
	return true
}

// WriteLists rules and fills up to four lists side by side, with their titles above r.
func (s *Sheet) WriteLists(r layout.Rect, lists ...List) {
	const titleH = 14
	lists = shownLists(s.Blank(), lists)
	for i, t := range s.listBoxes(r, lists) {
		s.ArtAt(t.X, t.Y-titleH, t.Title+" list", func(d *layout.Drawing) {
			d.Put(0, titleH-2, Title(t.Title))
			ruled := TextBox{Rect: Ruled(0, titleH, t.W, t.Lines()), Pitch: Pitch}
			ruled.Rule(d)
		}, int(t.W), t.Lines())
		s.WriteRows(t, s.ListRows(&t, lists[i]))
	}
}
