package pipeline

import (
	"bytes"
	"context"
	"io"
	"slices"

	"eidolon/layout"
	"eidolon/layout/event"
	"eidolon/layout/sheet"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// A Kit is all the paper of an event.
type Kit struct {
	PDFs   []KitPDF
	Order  []byte // the file named OrderName
	Totals Totals // of the pack
}

// A KitPDF is one PDF of a Kit. It has at least one page.
type KitPDF struct {
	Name     string
	Data     []byte
	Pages    int
	OneSided bool
	Holds    string // as in "48 name tents"

	finishing string // what a print shop does with it
}

// Sheets is the paper that the file takes.
func (f KitPDF) Sheets() int {
	if f.OneSided {
		return f.Pages
	}
	return f.Pages / 2
}

// Sheets is the paper that the whole kit takes.
func (k *Kit) Sheets() (sheets int) {
	for _, f := range k.PDFs {
		sheets += f.Sheets()
	}
	return sheets
}

// Kit makes the same files for any tables, of which there must be one or more. Its pack
// always has covers and blanks, and Progress counts that pack's characters and blanks.
func (p PrintOptions) Kit(ctx context.Context, tables []Table) (*Kit, error) {
	p.Covers, p.Blanks = true, true
	kit, o := new(Kit), p.SheetOptions()
	seats, signs, guides := kitSeats(tables), kitSigns(tables), p.kitGuides(tables)
	kit.PDFs = []KitPDF{
		{Name: "pack.pdf", finishing: "Keep in order. No stapling."},
		{Name: "tents.pdf", OneSided: true, Holds: rules.Count(len(seats), "name tent"),
			finishing: "On card, if you have it. Cut in half along the dashed line. Leave flat."},
		{Name: "signs.pdf", OneSided: true, Holds: rules.Count(len(signs), "table sign"),
			finishing: "On card, if you have it."},
		{Name: "sign-in.pdf", OneSided: true, Holds: "a sign-in list of " + rules.Count(len(seats), "seat"),
			finishing: "Keep in order."},
		{Name: "guides.pdf", Holds: rules.Count(len(guides), "guide") + " for new players",
			finishing: "Keep in order. No stapling."},
	}
	writers := []func(w io.Writer) (pages int, err error){
		func(w io.Writer) (_ int, err error) {
			kit.Totals, err = p.Pack(ctx, w, p.Parts(tables))
			return kit.Totals.Pages, err
		},
		func(w io.Writer) (int, error) { return p.oneSided(w, "Name tents", event.Tents(seats, o)) },
		func(w io.Writer) (int, error) { return p.oneSided(w, "Table signs", event.Signs(signs, o)) },
		func(w io.Writer) (int, error) { return p.oneSided(w, "Sign-in", event.SignIn(byPlayer(seats), o)) },
		func(w io.Writer) (int, error) { return p.bindGuides(w, guides) },
	}
	err := inParallel(ctx, len(writers), func(i int) (err error) {
		var data bytes.Buffer
		kit.PDFs[i].Pages, err = writers[i](&data)
		kit.PDFs[i].Data = data.Bytes()
		return err
	})
	if err != nil {
		return nil, err
	}
	characters := ""
	if kit.Totals.Characters > 0 {
		characters = rules.Count(kit.Totals.Characters, "character")
	}
	kit.PDFs[0].Holds = kit.Totals.Contents(characters)
	kit.Order = p.printOrder(kit)
	return kit, nil
}

// Contents words what was printed, given the words for its characters, if it has any.
func (t Totals) Contents(characters string) string {
	var things []string
	if characters != "" {
		things = append(things, characters)
	}
	if t.Blanks > 0 {
		things = append(things, rules.Count(t.Blanks, "blank"))
	}
	if t.Covers > 0 {
		things = append(things, rules.Count(t.Covers, "cover"))
	}
	return rules.And(things)
}

func (p PrintOptions) oneSided(w io.Writer, title string, pages []*layout.Page) (int, error) {
	encoded, err := encode(p.Paper, pages)
	if err != nil {
		return 0, err
	}
	if p.Event != "" {
		title += ": " + p.Event
	}
	doc := pdf.New(p.Paper, abridgeTitle(title))
	doc.OneSided = true
	for _, page := range encoded {
		doc.Add(page)
	}
	return len(pages), doc.Write(w)
}

// kitSeats has only what may be shown in a hall.
func kitSeats(tables []Table) (seats []event.Seat) {
	for _, t := range tables {
		for _, s := range t.Seats {
			seats = append(seats, event.Seat{
				Game: s.Game, Slot: t.Slot, Table: t.Name, Seat: s.Seat,
				Character: s.Name, Player: s.Player, Pronouns: s.Pronouns, Portrait: s.Portrait,
			})
		}
	}
	return seats
}

// kitSigns leaves out those with no table, unless nobody has one: then they are the table.
func kitSigns(tables []Table) (signs []event.Table) {
	anyNamed := slices.ContainsFunc(tables, func(t Table) bool { return t.Name != "" })
	for _, t := range tables {
		if t.Name != "" || !anyNamed {
			signs = append(signs, event.Table{Slot: t.Slot, Name: t.Name, GM: t.GM, Games: t.games()})
		}
	}
	return signs
}

// games lists what is played at the table, its own game first.
func (t Table) games() []*sheet.Game {
	games := []*sheet.Game{t.Game}
	for _, s := range t.Seats {
		if !slices.Contains(games, s.Game) {
			games = append(games, s.Game)
		}
	}
	return games
}

// kitGuides gives each table a guide to each of its games, in each size of print that is read there.
func (p PrintOptions) kitGuides(tables []Table) (copies []guideCopy) {
	for _, t := range tables {
		for _, game := range t.games() {
			for _, large := range []bool{false, true} {
				reads := func(s *Seat) bool { return s.Game == game && large == (s.LargePrint || p.LargePrint) }
				if !slices.ContainsFunc(t.Seats, reads) {
					continue
				}
				bookmark := abridgeTitle(t.FullTitle()) + ": " + game.Title
				if large {
					bookmark += ", large print"
				}
				copies = append(copies, guideCopy{guideEdition{game, large}, bookmark})
			}
		}
	}
	return copies
}
