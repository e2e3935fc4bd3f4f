package pipeline

import (
	"cmp"
	"context"
	"io"
	"slices"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// Printing is how characters are put on paper.
type Printing struct {
	Paper      layout.Paper
	Event      string
	LargePrint bool
	Covers     bool   // a game master's leaf before each table
	Step       func() // if not nil, called from any goroutine as each character is done
}

// Options are the choices that every sheet of the printing shares.
func (p Printing) Options() sheet.Options {
	return sheet.Options{Paper: p.Paper, Event: p.Event, LargePrint: p.LargePrint}
}

// A Part is a character's pages or, if Character is nil, a table's cover.
type Part struct {
	Table     *Table
	Character *Character
}

// Parts lists what is printed for the tables, in order.
func (p Printing) Parts(tables []Table) []Part {
	var parts []Part
	for i := range tables {
		if p.Covers {
			parts = append(parts, Part{Table: &tables[i]})
		}
		for _, c := range tables[i].Characters {
			parts = append(parts, Part{&tables[i], c})
		}
	}
	return parts
}

// Lay lays out one part. A character need not be ready.
func (p Printing) Lay(part Part) sheet.Pages {
	o := p.Options()
	if c := part.Character; c != nil {
		o.HouseRules = c.HouseRules
		return c.Game.Lay(c.Character, o)
	}
	seated := make([]sheet.Seated, len(part.Table.Characters))
	for i, c := range part.Table.Characters {
		seated[i] = sheet.Seated{Game: c.Game, Character: c.Character}
	}
	return sheet.Cover(part.Table.Name, seated, o)
}

// A Tally says what was printed.
type Tally struct {
	Characters, Covers, Pages int
	Continued                 []string // who has a continuation page
}

// Add counts another tally in.
func (t *Tally) Add(more Tally) {
	t.Characters, t.Covers, t.Pages = t.Characters+more.Characters, t.Covers+more.Covers, t.Pages+more.Pages
	t.Continued = append(t.Continued, more.Continued...)
}

func (part Part) name() string {
	if part.Character == nil {
		return "Cover of " + part.Table.Title()
	}
	return part.Character.Character.Base().Name
}

// A leaves is a part, ready for a PDF.
type leaves struct {
	pages     []pdf.Page
	continued bool
}

func encode(paper layout.Paper, laid sheet.Pages) leaves {
	l := leaves{make([]pdf.Page, len(laid.Pages)), laid.Continued}
	for i, page := range laid.Pages {
		l.pages[i] = pdf.Encode(paper, page)
	}
	return l
}

// Pack writes the parts as one PDF. Each starts on a front.
func (p Printing) Pack(ctx context.Context, w io.Writer, parts []Part) (Tally, error) {
	encoded := make([]leaves, len(parts))
	err := each(ctx, len(parts), func(i int) error {
		encoded[i] = encode(p.Paper, p.Lay(parts[i]))
		if p.Step != nil && parts[i].Character != nil {
			p.Step()
		}
		return nil
	})
	if err != nil {
		return Tally{}, err
	}
	doc, tally := pdf.New(p.Paper, p.title(parts)), Tally{}
	byTable := slices.ContainsFunc(parts, func(part Part) bool { return part.Table.Name != "" })
	for i, part := range parts {
		for n, page := range encoded[i].pages {
			if doc.Add(page); n == 0 && len(parts) > 1 {
				bookmark(doc, part, byTable, i == 0 || part.Table != parts[i-1].Table)
			}
		}
		if tally.Pages += len(encoded[i].pages); part.Character == nil {
			tally.Covers++
		} else {
			tally.Characters++
		}
		if encoded[i].continued {
			tally.Continued = append(tally.Continued, part.name())
		}
		encoded[i] = leaves{}
	}
	return tally, doc.Write(w)
}

func bookmark(doc *pdf.Document, part Part, byTable, firstOfTable bool) {
	level := 0
	if byTable {
		if level = 1; firstOfTable {
			doc.Bookmark(short(part.Table.Title()), 0)
		}
	}
	if part.Character != nil {
		doc.Bookmark(short(part.name()), level)
	}
}

// short is text as a bookmark or a window's title has room for.
func short(text string) string { return rules.Abridge(text, 120) }

func (p Printing) title(parts []Part) string {
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case len(parts) == 1:
		return short(first.name())
	case first.Table == last.Table && first.Table.Name != "":
		return short(first.Table.Title())
	}
	return short(cmp.Or(p.Event, "Character sheets"))
}

// Packs writes each list of parts as a PDF of its own. save is called from any
// goroutine, with the list's index and what writes its PDF.
func (p Printing) Packs(ctx context.Context, lists [][]Part, save func(i int, write func(io.Writer) error) error) (Tally, error) {
	tallies := make([]Tally, len(lists))
	err := each(ctx, len(lists), func(i int) error {
		return save(i, func(w io.Writer) (err error) {
			tallies[i], err = p.Pack(ctx, w, lists[i])
			return err
		})
	})
	var tally Tally
	for _, t := range tallies {
		tally.Add(t)
	}
	return tally, err
}
