package games

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/layout/event"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// eventPapers lay out each kind of an event's paper from n things, whose texts come from text.
var eventPapers = map[string]func(n int, text func() string, o sheet.Options) []*layout.Page{
	"tents": func(n int, text func() string, o sheet.Options) []*layout.Page {
		seats := inventSeats(n, text)
		for i := range seats {
			seats[i].Character, seats[i].Pronouns = text(), text()
		}
		return event.Tents(seats, o)
	},
	"signs": func(n int, text func() string, o sheet.Options) []*layout.Page {
		tables := make([]event.Table, n)
		for i := range tables {
			tables[i] = event.Table{Slot: text(), Name: text(), GM: text(), Games: All[i%len(All):]}
		}
		return event.Signs(tables, o)
	},
	"sign-in": func(n int, text func() string, o sheet.Options) []*layout.Page {
		seats := inventSeats(8*n, text)
		for i := 0; i < len(seats) && !o.LargePrint; i++ {
			seats[i].Character = text()
		}
		return event.SignIn(seats, o)
	},
}

func inventSeats(n int, text func() string) []event.Seat {
	seats := make([]event.Seat, n)
	for i := range seats {
		seats[i] = event.Seat{Game: All[i%len(All)], Slot: text(), Table: text(), Seat: text(), Player: text()}
	}
	return seats
}

// upright replaces each page's insets with pages of their own, and wants each inside its quarter of the paper.
func upright(t *testing.T, pages []*layout.Page, paper layout.Paper) (flat []*layout.Page) {
	t.Helper()
	for _, page := range pages {
		flat = append(flat, &layout.Page{Stamps: page.Stamps, Drawing: page.Drawing})
		for i, inset := range page.Insets {
			quarter := paper.Height / 4
			from, to := max(0, float64(i)*quarter-layout.Margin), min(paper.H(), float64(i+1)*quarter-layout.Margin)
			for _, text := range (&layout.Page{Insets: []layout.Inset{inset}}).AllTexts() {
				if text.Y < from || text.Y > to {
					t.Fatalf("%q at y = %.1f is not on face %d", text.Text, text.Y, i+1)
				}
			}
			if inset.Turn == layout.Upright {
				flat = append(flat, inset.Page)
			} else if inset.Turn != layout.UpsideDown || inset.Page != page.Insets[i+1].Page {
				t.Fatalf("face %d is not the next one upside down", i+1)
			}
		}
	}
	return flat
}

func TestEveryWordPrintsOnAnEventsPaper(t *testing.T) {
	for name, lay := range eventPapers {
		for seed := range uint64(seeds) {
			t.Run(name+"/"+strconv.FormatUint(seed, 10), func(t *testing.T) {
				t.Parallel()
				in := &inventor{Rand: rand.New(rand.NewPCG(seed, 2))}
				in.wordy = []int{4, 12, 40, 600}[in.IntN(4)]
				text := func() string {
					if in.IntN(6) == 0 {
						return ""
					}
					return strings.TrimSpace(in.text(&rules.Field{Long: in.IntN(5) == 0}))
				}
				o := sheet.Options{Fonts: library, Paper: layout.Papers[seed%2], LargePrint: seed%9 == 8, Event: text()}
				pages := upright(t, lay(1+in.IntN(5), text, o), o.Paper)
				legible(t, pages, o)
				hasEveryWord(t, sheet.Pages{Pages: pages}, in)
			})
		}
	}
}

func TestEveryLetterOfAnyScriptPrintsOnAnEventsPaper(t *testing.T) {
	for name, lay := range eventPapers {
		for i, word := range []string{"ليلى ", "שרה ", "王小明", "प्रिया ", "สมชาย", "김민준 "} {
			for _, repeats := range []int{1, 12, 400} {
				words := 0
				text := func() string {
					words += repeats
					// The number keeps two texts from sharing a note.
					return strings.Repeat(word, repeats) + strconv.Itoa(words)
				}
				o := sheet.Options{Fonts: library, Paper: layout.Papers[i%2]}
				pages := upright(t, lay(1, text, o), o.Paper)
				legible(t, pages, o)
				var all strings.Builder
				for _, page := range pages {
					for _, text := range page.Texts {
						all.WriteString(text.Text)
					}
				}
				for _, letter := range strings.TrimSpace(word) {
					got, want := strings.Count(all.String(), string(letter)), words*strings.Count(word, string(letter))
					if got != want {
						t.Errorf("%s: %c is printed %d times, not %d", name, letter, got, want)
					}
				}
			}
		}
	}
}

func TestNamesAreReadableFromAfar(t *testing.T) {
	o := sheet.Options{Fonts: library, Paper: layout.A4}
	for name, least := range map[string]float64{
		"Edda Moss": 80, "王小明": 70, "Dragoman the Go-Between": 39,
		"Lady Wilhelmina Featherstonehaugh-Cholmondeley of the Northern Marches": 26,
	} {
		face := event.Tents([]event.Seat{{Game: All[0], Character: name}}, o)[0].Insets[0].Page
		if first := face.Texts[0]; !strings.HasPrefix(name, first.Text) || first.Size < least {
			t.Errorf("the tent of %s starts with %q in %.0f pt", name, first.Text, first.Size)
		}
	}
	sign := event.Signs([]event.Table{{Slot: "Sat 9am", Name: "T12", GM: "Imogen", Games: All[:1]}}, o)[0]
	for words, least := range map[string]float64{"12": 250, "Sat 9am": 60, "Imogen": 50, All[0].Title: 80} {
		if size := find(t, sign, words).Size; size < least {
			t.Errorf("a sign has %s in %.0f pt", words, size)
		}
	}
}

func TestEachPageOfTheSignInListHasItsHeadings(t *testing.T) {
	seats := slices.Repeat([]event.Seat{{Game: All[0], Table: "7", Seat: "A", Player: "Ann"}}, 70)
	seats[0].Player, seats[0].Seat = "", "Z"
	pages := event.SignIn(seats, sheet.Options{Paper: layout.Letter})
	for _, page := range pages {
		for _, words := range []string{"Sign-in", "PLAYER", "TABLE", "SEAT", "70 seats, 1 with no player yet", " of 3"} {
			find(t, page, words)
		}
	}
	if last := pages[len(pages)-1]; find(t, last, "Z").Y < find(t, last, "Seats with no player").Y {
		t.Error("the seat with no player is not last")
	}
}
