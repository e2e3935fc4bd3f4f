package pipeline

import (
	"cmp"
	"context"
	"io"
	"sync"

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
	Blanks     bool // a stamped blank for each open seat
	// WriteYAML writes the file that a PDF of one character carries. If nil, it carries none.
	WriteYAML func(rules.Record) []byte
	Progress  func() // if not nil, called from any goroutine as each character or blank is done
}

// SheetOptions are the choices that every sheet shares.
func (p PrintOptions) SheetOptions() sheet.Options {
	return sheet.Options{Fonts: p.Fonts, Paper: p.Paper, Event: p.Event, LargePrint: p.LargePrint}
}

// A Part is a character's pages, an open seat's blank or, with neither, a table's cover.
type Part struct {
	Table     *Table
	Character *Character
	Open      *Seat
}

// seat is nil for a cover.
func (part Part) seat() *Seat {
	if part.Character != nil {
		return &part.Character.seat
	}
	return part.Open
}

// Parts lists what is printed for the tables, in order.
func (p PrintOptions) Parts(tables []Table) []Part {
	var parts []Part
	for i := range tables {
		if p.Covers {
			parts = append(parts, Part{Table: &tables[i]})
		}
		for _, s := range tables[i].Seats {
			if s.Character != nil {
				parts = append(parts, Part{Table: &tables[i], Character: s.Character})
			} else if p.Blanks {
				parts = append(parts, Part{Table: &tables[i], Open: s})
			}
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
	if s := part.Open; s != nil {
		return s.Game.LayOpenSeat(s.Common, o)
	}
	return part.Table.seating().Cover(o)
}

// Totals say what was printed.
type Totals struct {
	Characters, Blanks, Covers, Pages int
	Continued                         []string // who has a continuation page
}

// Add counts more totals in.
func (t *Totals) Add(more Totals) {
	t.Characters, t.Covers, t.Pages = t.Characters+more.Characters, t.Covers+more.Covers, t.Pages+more.Pages
	t.Blanks, t.Continued = t.Blanks+more.Blanks, append(t.Continued, more.Continued...)
}

func (part Part) name() string {
	if s := part.seat(); s != nil {
		return s.Title()
	}
	return "Cover of " + part.Table.FullTitle()
}

// An encodedPart holds one character's or cover's pages as PDF content streams.
type encodedPart struct {
	pages     []pdf.Page
	continued bool
}

// encode uses all cores for many pages. A few are not worth it, and mostly have other parts beside them.
func encode(paper layout.Paper, pages []*layout.Page) ([]pdf.Page, error) {
	const few = 8
	encoded := make([]pdf.Page, len(pages))
	err := inParallel(context.Background(), (len(pages)+few-1)/few, func(batch int) error {
		for i := batch * few; i < min(batch*few+few, len(pages)); i++ {
			encoded[i] = pdf.Encode(paper, pages[i])
			if err := encoded[i].Err(); err != nil {
				return err
			}
		}
		return nil
	})
	return encoded, err
}

// Pack writes the parts as one PDF. Each starts on a front. A character alone is attached too.
func (p PrintOptions) Pack(ctx context.Context, w io.Writer, parts []Part) (Totals, error) {
	encoded, carried := make([]encodedPart, len(parts)), p.startCarriedFile(parts)
	err := inParallel(ctx, len(parts), func(i int) (err error) {
		laid := p.Lay(parts[i])
		encoded[i].continued = laid.Continued
		encoded[i].pages, err = encode(p.Paper, laid.Pages)
		if p.Progress != nil && parts[i].seat() != nil {
			p.Progress()
		}
		return err
	})
	if err != nil {
		return Totals{}, err
	}
	doc, totals := pdf.New(p.Paper, p.title(parts)), Totals{}
	bookmarks := newBookmarker(doc, parts)
	for i, part := range parts {
		for n, page := range encoded[i].pages {
			doc.Add(page)
			if n == 0 && len(parts) > 1 {
				bookmarks.add(part)
			}
		}
		totals.Pages += len(encoded[i].pages)
		switch {
		case part.Character != nil:
			totals.Characters++
		case part.Open != nil:
			totals.Blanks++
		default:
			totals.Covers++
		}
		if encoded[i].continued {
			totals.Continued = append(totals.Continued, part.name())
		}
		encoded[i] = encodedPart{}
	}
	if carried != nil {
		doc.Attach(pdf.Attachment{
			Name: FileNames{}.Next(parts[0].name(), ".yaml"), MediaType: "application/yaml",
			Description: format.DescribeSheet(totals.Pages), Content: carried(),
		})
	}
	return totals, doc.Write(w)
}

// startCarriedFile writes a lone character's file on another core, and returns what waits
// for it. That is nil if the parts' PDF carries no file.
func (p PrintOptions) startCarriedFile(parts []Part) func() pdf.Compressed {
	c := parts[0].Character
	if len(parts) > 1 || c == nil || p.WriteYAML == nil {
		return nil
	}
	carried := sync.OnceValue(func() pdf.Compressed {
		return pdf.Compress(p.WriteYAML(c.Pinned().Expanded().WithoutPictureNames()))
	})
	go carried()
	return carried
}

// abridgeTitle cuts text to what a bookmark or a window's title has room for.
func abridgeTitle(text string) string { return rules.Abridge(text, 120) }

func (p PrintOptions) title(parts []Part) string {
	first, last := parts[0], parts[len(parts)-1]
	switch {
	case len(parts) == 1:
		return abridgeTitle(first.name())
	case first.Table == last.Table && first.Table.Name != "":
		return abridgeTitle(first.Table.FullTitle())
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
