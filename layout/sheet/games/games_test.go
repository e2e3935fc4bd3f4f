package games

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/samples"
)

const seeds = 90

func invent(game *sheet.Game, seed uint64) (*inventor, rules.Character) {
	in := &inventor{Rand: rand.New(rand.NewPCG(seed, 1))}
	in.wordy, in.crowded = []int{4, 12, 40, 300}[in.IntN(4)], []int{3, 8, 16, 45}[in.IntN(4)]
	if in.wordy*in.crowded > 5000 {
		in.crowded = 8
	}
	entry := rules.Decode(in.value(game.Fields()), []*rules.System{game.System}, rules.Options{HouseRules: true})
	return in, entry.Character
}

func TestEveryWordPrints(t *testing.T) {
	for _, game := range All {
		for seed := range uint64(seeds) {
			t.Run(game.Name+"/"+strconv.FormatUint(seed, 10), func(t *testing.T) {
				t.Parallel()
				in, character := invent(game, seed)
				o := sheet.Options{
					Fonts: library, Paper: layout.Papers[seed%2], HouseRules: seed%5 == 0,
					LargePrint: seed%9 == 8,
					Event:      strings.Repeat("Moot ", int(seed%40)),
				}
				laid := game.Lay(character, o)
				fitToPrint(t, laid, o)
				hasEveryWord(t, laid, in)
				markersLead(t, laid)
			})
		}
	}
}

func TestBlanksAndCoversAreFitToPrint(t *testing.T) {
	for _, game := range All {
		for _, paper := range layout.Papers {
			for _, large := range []bool{false, true} {
				o := sheet.Options{Fonts: library, Paper: paper, LargePrint: large}
				blank := game.Lay(nil, o)
				fitToPrint(t, blank, o)
				if !large && len(blank.Pages) != 2 {
					t.Errorf("a blank for %s has %d pages", game.Name, len(blank.Pages))
				}
			}
			var seated []sheet.Seated
			for seed := range uint64(20) {
				_, character := invent(game, seed)
				seated = append(seated, sheet.Seated{Game: game, Character: character})
				o := sheet.Options{Fonts: library, Paper: paper, LargePrint: seed == 3}
				fitToPrint(t, sheet.Seating{Table: "7", Seated: seated}.Cover(o), o)
			}
		}
	}
}

func TestSamplesAreLegalAndTakeTwoPages(t *testing.T) {
	for _, name := range samples.Names() {
		result := all.Formats.Read(name, samples.Read(name), format.Options{Systems: Systems()})
		entry := rules.Decode(result.Characters[0], Systems(), rules.Options{Strict: true})
		if problems := slices.Concat(result.Problems, entry.Problems); len(problems) > 0 {
			t.Errorf("%s: %v", name, problems)
		}
		for _, paper := range layout.Papers {
			o := sheet.Options{Fonts: library, Paper: paper}
			laid := Of(entry.System.Name).Lay(entry.Character, o)
			fitToPrint(t, laid, o)
			if len(laid.Pages) != 2 {
				t.Errorf("%s has %d pages on %s", name, len(laid.Pages), paper.Name)
			}
		}
	}
}

// fitToPrint wants an even number of pages, and legible text inside the margins over no other.
func fitToPrint(t *testing.T, laid sheet.Pages, o sheet.Options) {
	t.Helper()
	if n := len(laid.Pages); n == 0 || n%2 != 0 {
		t.Fatalf("%d pages", n)
	}
	legible(t, laid.Pages, o)
}

func legible(t *testing.T, pages []*layout.Page, o sheet.Options) {
	t.Helper()
	least := sheet.HintSize
	if o.LargePrint {
		least = sheet.LargeSize
	}
	for n, page := range pages {
		texts := slices.DeleteFunc(page.AllTexts(), func(t layout.Text) bool { return strings.TrimSpace(t.Text) == "" })
		slices.SortFunc(texts, func(a, b layout.Text) int { return cmp.Compare(top(a), top(b)) })
		for i, a := range texts {
			if a.Size < least || a.X < -.5 || right(a) > o.Paper.W()+.5 || top(a) < 0 || a.Y > o.Paper.H()+1 {
				t.Fatalf("page %d: %q at %.1f, %.1f in %.1f pt is too small or outside the margins", n+1, a.Text, a.X, a.Y, a.Size)
			}
			for _, b := range texts[i+1:] {
				if top(b) >= a.Y+.12*a.Size {
					break
				}
				if min(right(a), right(b))-max(a.X, b.X) > .3 {
					t.Fatalf("page %d: %q at %.1f, %.1f overprints %q at %.1f, %.1f", n+1, a.Text, a.X, a.Y, b.Text, b.X, b.Y)
				}
			}
		}
	}
}

var library = fonts.NewLibrary(fontfiles.Read)

func top(t layout.Text) float64 { return t.Y - .68*t.Size }

func right(t layout.Text) float64 {
	t.Text = strings.TrimRight(t.Text, " ")
	return t.X + t.Width(library.NewShaper())
}

var invented = regexp.MustCompile(`q\pL?\d+z`)

func hasEveryWord(t *testing.T, laid sheet.Pages, in *inventor) {
	t.Helper()
	printed, long := map[string]bool{}, 0
	for _, page := range laid.Pages {
		// A word too wide for its line is split, and goes on in the next text.
		var all strings.Builder
		for _, text := range page.Texts {
			if text.Size >= sheet.LeastSize {
				all.WriteString(text.Text)
			}
		}
		for _, word := range invented.FindAllString(all.String(), -1) {
			printed[word] = true
		}
		long += strings.Count(all.String(), longLetter)
	}
	for _, word := range in.words {
		if !printed[word] {
			t.Fatalf("%s is not printed in 8 pt or more", word)
		}
	}
	if long < in.long {
		t.Fatalf("%d of %d letters of the long words are printed", long, in.long)
	}
}

var marker = regexp.MustCompile(`→ p\. (\d+)$`)

// markersLead wants each marker to name a page that points back, and markers
// exactly when something was continued.
func markersLead(t *testing.T, laid sheet.Pages) {
	t.Helper()
	marked := false
	for _, page := range laid.Pages {
		for _, text := range page.Texts {
			if m := marker.FindStringSubmatch(text.Text); m != nil {
				marked = true
				to, _ := strconv.Atoi(m[1])
				pointsBack := func(t layout.Text) bool { return strings.Contains(t.Text, "continued from page") }
				if to < 3 || !slices.ContainsFunc(laid.Pages[to-1].Texts, pointsBack) {
					t.Fatalf("a marker leads to page %d, which continues nothing", to)
				}
			}
		}
	}
	if marked != laid.Continued {
		t.Fatalf("markers: %v, but continued: %v", marked, laid.Continued)
	}
}
