package pipeline

import (
	"cmp"
	"context"
	"io"
	"slices"

	"eidolon/fonts"
	"eidolon/internal/format"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// PrintOptions say how characters are put on paper.
type PrintOptions struct {
	Fonts      *fonts.Library
	Paper      layout.Paper
	Event      string
	LargePrint bool
	Covers     bool // a game master's leaf before each table
	// WriteYAML writes the file that a PDF of one character carries. If nil, it carries none.
	WriteYAML func(rules.Record) []byte
	Progress  func() // if not nil, called from any goroutine as each character is done
}

// SheetOptions are the choices that every sheet shares.
func (p PrintOptions) SheetOptions() sheet.Options {
	return sheet.Options{Fonts: p.Fonts, Paper: p.Paper, Event: p.Event, LargePrint: p.LargePrint}
}

// A Part is a character's pages or, if Character is nil, a table's cover.
type Part struct {
	Table     *Table
	Character *Character
}

// Parts lists what is printed for the tables, in order.
func (p PrintOptions) Parts(tables []Table) []Part {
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
func (p PrintOptions) Lay(part Part) sheet.Pages {
	o := p.SheetOptions()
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

// Totals say what was printed.
type Totals struct {
	Characters, Covers, Pages int
	Continued                 []string // who has a continuation page
}

// Add counts more totals in.
func (t *Totals) Add(more Totals) {
	t.Characters, t.Covers, t.Pages = t.Characters+more.Characters, t.Covers+more.Covers, t.Pages+more.Pages
	t.Continued = append(t.Continued, more.Continued...)
}

func (part Part) name() string {
	if part.Character == nil {
		return "Cover of " + part.Table.Title()
	}
	return part.Character.Character.Base().Name
}

// An encodedPart holds one character's or cover's pages as PDF content streams.
type encodedPart struct {
	pages     []pdf.Page
	continued bool
}

func encode(paper layout.Paper, laid sheet.Pages) (encodedPart, error) {
	l := encodedPart{make([]pdf.Page, len(laid.Pages)), laid.Continued}
	for i, page := range laid.Pages {
		l.pages[i] = pdf.Encode(paper, page)
		if err := l.pages[i].Err(); err != nil {
			return l, err
		}
	}
	return l, nil
}

// Pack writes the parts as one PDF. Each starts on a front. A character alone is attached too.
func (p PrintOptions) Pack(ctx context.Context, w io.Writer, parts []Part) (Totals, error) {
	encoded := make([]encodedPart, len(parts))
	err := inParallel(ctx, len(parts), func(i int) (err error) {
		encoded[i], err = encode(p.Paper, p.Lay(parts[i]))
		if p.Progress != nil && parts[i].Character != nil {
			p.Progress()
		}
		return err
	})
	if err != nil {
		return Totals{}, err
	}
	doc, totals := pdf.New(p.Paper, p.title(parts)), Totals{}
	byTable := slices.ContainsFunc(parts, func(part Part) bool { return part.Table.Name != "" })
	for i, part := range parts {
		for n, page := range encoded[i].pages {
			doc.Add(page)
			if n == 0 && len(parts) > 1 {
				bookmark(doc, part, byTable, i == 0 || part.Table != parts[i-1].Table)
			}
		}
		totals.Pages += len(encoded[i].pages)
		if part.Character == nil {
			totals.Covers++
		} else {
			totals.Characters++
		}
		if encoded[i].continued {
			totals.Continued = append(totals.Continued, part.name())
		}
		encoded[i] = encodedPart{}
	}
	if c := parts[0].Character; len(parts) == 1 && c != nil && p.WriteYAML != nil {
		doc.Attach(pdf.Attachment{
			Name: FileNames{}.Next(parts[0].name(), ".yaml"), MediaType: "application/yaml",
			Description: format.DescribeSheet(totals.Pages), Content: p.WriteYAML(c.Expanded().WithoutPictureNames()),
		})
	}
	return totals, doc.Write(w)
}

func bookmark(doc *pdf.Document, part Part, byTable, firstOfTable bool) {
	level := 0
	if byTable {
		level = 1
		if firstOfTable {
			doc.Bookmark(abridgeTitle(part.Table.Title()), 0)
		}
	}
	if part.Character != nil {
		doc.Bookmark(abridgeTitle(part.name()), level)
	}
}

// abridgeTitle cuts text to what a bookmark or a window's title has room for.
func abridgeTitle(text string) string { return rules.Abridge(text, 120) }

func (p PrintOptions) title(parts []Part) string {
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case len(parts) == 1:
		return abridgeTitle(first.name())
	case first.Table == last.Table && first.Table.Name != "":
		return abridgeTitle(first.Table.Title())
	}
	return abridgeTitle(cmp.Or(p.Event, "Character sheets"))
}

// Packs writes each list of parts as a PDF of its own. save is called from any
// goroutine, with the list's index and what writes its PDF.
func (p PrintOptions) Packs(
	ctx context.Context, lists [][]Part, save func(i int, write func(io.Writer) error) error,
) (Totals, error) {
	each := make([]Totals, len(lists))
	err := inParallel(ctx, len(lists), func(i int) error {
		return save(i, func(w io.Writer) (err error) {
			each[i], err = p.Pack(ctx, w, lists[i])
			return err
		})
	})
	var totals Totals
	for _, t := range each {
		totals.Add(t)
	}
	return totals, err
}
