package sheet_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
	"eidolon/samples"
)

// These tests read figures off the page as a player would. Each expected value is worked out from the game's rules.

// A printout is a character's pages in each of their forms.
type printout struct {
	t                 *testing.T
	front, back       *layout.Page
	cover, coverBack  *layout.Page
	large, largeCover string // all the words
}

func printOut(t *testing.T, system, yaml string) printout {
	t.Helper()
	game := games.Of(system)
	var c rules.Character
	if yaml != "" {
		c = decode(t, game, yaml)
	}
	plain, large := sheet.Options{Paper: layout.Letter}, sheet.Options{Paper: layout.Letter, LargePrint: true}
	pages := game.Lay(c, plain).Pages
	p := printout{t: t, front: pages[0], back: pages[1], large: words(game.Lay(c, large).Pages...)}
	if c != nil {
		seated := []sheet.Seated{{Game: game, Character: c}}
		cover := sheet.Seating{Seated: seated}.Cover(plain).Pages
		p.cover, p.coverBack, p.largeCover = cover[0], cover[1], words(sheet.Seating{Seated: seated}.Cover(large).Pages...)
	}
	return p
}

// words is the text of pages, with one plain space wherever it has any or starts a line.
func words(pages ...*layout.Page) string {
	var b strings.Builder
	for _, page := range pages {
		y := 0.0
		for _, text := range page.AllTexts() {
			if text.Y != y {
				b.WriteString(" ")
			}
			b.WriteString(text.Text)
			y = text.Y
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

func (p printout) find(page *layout.Page, label string) layout.Text {
	p.t.Helper()
	texts := page.AllTexts()
	i := slices.IndexFunc(texts, func(t layout.Text) bool { return strings.TrimSpace(t.Text) == label })
	if i < 0 {
		p.t.Fatalf("%q is not on the page", label)
	}
	return texts[i]
}

// line wants the texts to the right of a label, on its line, to start with these.
func (p printout) line(page *layout.Page, label, want string) {
	p.t.Helper()
	from := p.find(page, label)
	texts := slices.DeleteFunc(page.AllTexts(), func(t layout.Text) bool {
		return math.Abs(t.Y-from.Y) > 1 || t.X <= from.X
	})
	slices.SortFunc(texts, func(a, b layout.Text) int { return cmp.Compare(a.X, b.X) })
	got := ""
	for _, text := range texts {
		got += strings.Join(strings.Fields(text.Text), " ") + " "
	}
	if !strings.HasPrefix(got, want+" ") {
		p.t.Errorf("beside %q is %q, want %q", label, got, want)
	}
}

// nearest is the text that starts closest to a point.
func nearest(page *layout.Page, x, y float64) string {
	distance := func(t layout.Text) float64 { return math.Hypot(t.X-x, t.Y-y) }
	return slices.MinFunc(page.AllTexts(), func(a, b layout.Text) int {
		return cmp.Compare(distance(a), distance(b))
	}).Text
}

// above wants each label to have its figure over it. They come in pairs.
func (p printout) above(page *layout.Page, pairs ...string) {
	p.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		label, got := pair[0], "nothing"
		for _, text := range page.AllTexts() {
			if text.Text == label && text.Size == sheet.HintSize {
				got = nearest(page, text.X+text.Width(nil)/2-3, text.Y-13)
			}
		}
		if got != pair[1] {
			p.t.Errorf("over %q is %q, want %q", label, got, pair[1])
		}
	}
}

// framed wants the first shape of a piece of art to go round exactly these texts, in any order.
func (p printout) framed(page *layout.Page, art string, want ...string) {
	p.t.Helper()
	low, high := p.bounds(page, art)
	var got []string
	for _, t := range page.AllTexts() {
		if low.X < t.X && t.X < high.X && low.Y < t.Y && t.Y < high.Y {
			got = append(got, t.Text)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		p.t.Errorf("%s goes round %q, want %q", art, got, want)
	}
}

// marks wants the first shape of a piece of art to be centred over or under a label.
func (p printout) marks(page *layout.Page, art, label string) {
	p.t.Helper()
	low, high := p.bounds(page, art)
	if off := (low.X+high.X)/2 - p.find(page, label).X; off < 0 || off > 15 {
		p.t.Errorf("%s is %.0f pt from %q", art, off, label)
	}
}

func (p printout) bounds(page *layout.Page, art string) (low, high layout.Point) {
	p.t.Helper()
	for _, stamp := range page.Stamps {
		if name, _, _ := strings.Cut(sheet.ArtName(stamp.Art), " ["); name != art {
			continue
		}
		low = layout.Point{X: math.Inf(1), Y: math.Inf(1)}
		for _, step := range stamp.Art.Shapes[0].Path {
			for i := range step.Points() {
				x, y := step.Point(i).X+stamp.X, step.Point(i).Y+stamp.Y
				low, high = layout.Point{X: min(low.X, x), Y: min(low.Y, y)}, layout.Point{X: max(high.X, x), Y: max(high.Y, y)}
			}
		}
		return low, high
	}
	p.t.Fatalf("the page has no art named %q", art)
	return low, high
}

func (p printout) says(text string, phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			p.t.Errorf("%q is not printed", phrase)
		}
	}
}

func (p printout) omits(text string, phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			p.t.Errorf("%q is printed", phrase)
		}
	}
}

func TestAGhostsFigures(t *testing.T) {
	p := printOut(t, "eidolon", string(samples.Read("ghost.yaml")))
	// Shade 4 reaches 3 to 5, which leaves out the Memory of Fear at Shade 6.
	best := []string{"Love", "2", "Joy", "1", "Surprise", "1", "Anger", "4", "Sadness", "–", "Fear", "–"}
	p.above(p.front, best...)
	p.above(p.cover, append(best, "Shade", "4", "Conscience", "5", "Æther", "45")...)
	for _, side := range []*layout.Page{p.front, p.back} {
		p.framed(side, "conscience", "5")
		p.line(side, "3–5", "Memory rating cap 10 9 8 7 6 5 4 3 2 1")
	}
	p.line(p.front, "his coat around my shoulders on the pier.", "Love 2 – 1 1 – –")
	p.line(p.back, "The lamp room", "5 +3 50 ft 105")             // 5+10+15, and 5+10+15+20+25
	p.line(p.back, "Fog bell", "3 +2 10 ft 20")                   // 5+10, and 5
	p.line(p.back, "Brass oil can", "1 +1 touch 5")               // 5
	p.line(p.back, "Æ in total", "5 15 30 50 75")                 // the nth step costs 5n
	p.line(p.back, "5+", "33 83 98 >99 100")                      // 2/6, 30/36, 212/216, 1295/1296
	p.line(p.back, "10+", "– 17 63 90 98 >99 >99 >99 >99 100")    // 6/36, 135/216, 1170/1296, 7650/7776
	p.framed(p.back, "odds column", "5", "100", "98", "78", "31") // of 7776: all, 7650, 6054, 2373
	p.says(words(p.back), "needs Conscience 6")
	p.omits(words(p.back), "needs Conscience 5")
	p.says(p.large, "Shade: 4, with access to Shades 3–5", "Conscience: 5, so 5 dice for Control, and Memories rated 6",
		"Love 2, Joy 1, Surprise 1, Anger 4, Sadness none, Fear none", "3 of 5 slots", "range 50 ft, costs 105 Æther")
	// Totals of 18, 12, 12 and 5 each lose the gap to the next above.
	p.says(p.largeCover, "18 and loses nothing", "12 and loses 6 Æ", "5 and loses 7 Æ", "its own Æther")
}

func TestEveryConscienceIsRinged(t *testing.T) {
	for n := 1; n <= 10; n++ {
		p := printOut(t, "eidolon", fmt.Sprintf("name: Ann\nconscience: %d", n))
		p.framed(p.front, "conscience", fmt.Sprint(n))
	}
}

func TestLargePrintOpensAMemoryOnce(t *testing.T) {
	for text, want := range map[string]string{
		"the quay": "I remember the quay", "I remember the quay": "I remember the quay",
		"I remembered the quay": "now I remembered the quay", "i remember!": "now i remember!",
	} {
		p := printOut(t, "eidolon", "name: Ann\nconscience: 1\nmemories: [{resonance: Joy, rating: 10, text: "+text+"}]")
		p.says(p.large, want+" Joy 10")
	}
}

func TestAnAdventurersFigures(t *testing.T) {
	p := printOut(t, "trials", `name: Ann
abilities: {intelligence: 1, charm: 2, athletics: 1, perception: 4}
skills: [Haggling 3]
knowledges: [Fire 1]
trials:
- {name: Leap, ability: Athletics, target: 4}
- {name: Plead, ability: Charm, target: 7}
- {name: Brawl, ability: Athletics}
- {name: Appraise, ability: Perception, skills: Haggling, knowledges: Fire, target: 49}
spells: [{name: Spark, knowledge: Fire, target: 7}]`)
	// A die is still in with chance 5/6 on the second Trial and 25/36 on the third.
	p.line(p.front, "Leap", "Athletics 1 1d6 4 50% 42% 35%")
	p.line(p.front, "Brawl", "Athletics 1 1d6 – av. 4 av. 3 av. 2")
	// Two dice reach 7 on 21 of 36 rolls. In one set, a lone six brings the lost die back; in two, it does not.
	p.line(p.front, "Plead", "Charm 2 2d6 7 58% 45% 35%")
	p.line(p.front, "Spark", "spell Intelligence 1 + Fire 1 2d6 7 58% 41% 28%")
	p.line(p.front, "Appraise", "Perception 4 + Haggling 3 + Fire 1 8d6 49 0% 0% 0%")
	p.line(p.front, "Haggling", "3d6")
	p.says(words(p.back), "1 + 1 = 2d6 against", "58%41%28%")
	p.line(p.back, "10+", "17 63 90 98 >99") // from 2d6: 6/36, 135/216, 1170/1296, 7650/7776
	p.above(p.cover, "Intelligence", "1d6", "Charm", "2d6", "Athletics", "1d6", "Perception", "4d6")
	// Of 36 rolls of 2d6, 33 reach 4, 21 reach 7, 10 reach 9 and 3 reach 11.
	for level, want := range map[string]string{"Easy": "90% 4", "Even": "50% 7", "Hard": "25% 9", "Desperate": "5% 11"} {
		p.line(p.coverBack, level, want)
	}
	p.says(p.large, "2d6 against 7: 58%, then 45%, then 35%", "1d6: on average 4, then 3, then 2", "2d6: 10+ is 17%")
	for _, text := range []string{words(p.front), words(p.coverBack), p.large, p.largeCover} {
		p.says(text, "tie is a draw")
	}
}

func TestATrialsBlankAsksOnlyForOddsThatItsBackHas(t *testing.T) {
	p := printOut(t, "trials", "")
	for _, text := range append(p.front.AllTexts(), p.back.AllTexts()...) {
		if text.Text == "2nd" || text.Text == "3rd" {
			t.Fatalf("the blank has a line for %s odds", text.Text)
		}
	}
}

const being = "name: Ann\nrank: 5\ninfluences: [Cats (Low), Rats (Medium), Bats (High)]\n"

func TestABeingsFigures(t *testing.T) {
	p := printOut(t, "ephemera", being+"rank_lost: 1\ncapacity: Low\nglut: yes\nwillpower: 3")
	// The Level, one less if tangential and one more if resonant; then all one less in a Closed area.
	p.line(p.front, "Cats", "Low 0 1 2 0 0 1")
	p.line(p.front, "Rats", "Medium 1 2 3 0 1 2")
	p.line(p.front, "Bats", "High 2 3 4 1 2 3")
	p.marks(p.front, "capacity", "Low")
	p.marks(p.front, "uses now", "Medium") // a step up, for the Glut
	p.framed(p.back, "rank row", "4", "Medium", "3 Medium, or 2 High", "2")
	p.above(p.cover, "Rank", "4", "Willpower", "3", "Low-cost", "2", "Medium-cost", "1", "High-cost", "0")
	p.says(words(p.cover), "Cats 1 · Rats 2 · Bats 3")
	p.says(p.large, "5, less 1 lost, so 4 for now", "Low (normally Medium)", "Glut: yes, so it counts as Medium",
		"Uses before a refresh: 2 Low or 1 Medium", "2 tangential, 3 related, 4 resonant; in a Closed area 1, 2, 3.")
	p.omits(p.largeCover, "diagram")
}

func TestAStarvedOrDormantBeingHasNoSuccesses(t *testing.T) {
	for _, capacity := range []string{"Starved", "Dormant"} {
		p := printOut(t, "ephemera", being+"capacity: "+capacity)
		p.line(p.front, "Bats", "High 0 0 0 0 0 0")
		p.says(words(p.front), "No Successes while "+capacity)
		p.says(words(p.cover), "Cats 0 · Rats 0 · Bats 0")
		p.says(p.large, "No Successes while "+capacity)
		p.omits(p.large, "3 related")
	}
}

func TestEveryPageOwnsUpToOurRulings(t *testing.T) {
	for _, game := range games.All {
		p := printOut(t, game.Name, string(samples.Read(game.Sample)))
		for _, text := range []string{words(p.front), words(p.back), words(p.cover), p.large, p.largeCover} {
			p.says(text, "our rulings fill the gaps")
		}
	}
}

func TestACoverWithNoTableLeavesItsLineEmpty(t *testing.T) {
	p := printOut(t, "trials", string(samples.Read("mage.yaml")))
	p.omits(words(p.cover), "none")
}

func TestALongEventAddsNoPage(t *testing.T) {
	const ninety = "The Fourteenth Annual Midwinter Festival of Tabletop Games at the Old Corn Exchange, Leeds"
	slotsAndGMs := [][2]string{{}, {"Saturday morning, 9:00 to 13:00, upstairs", "Imogen"}, {"Sat", ninety[:60]}}
	for _, game := range games.All {
		c := decode(t, game, string(samples.Read(game.Sample)))
		for _, paper := range layout.Papers {
			for _, event := range []string{ninety[:50], ninety[:70], ninety, ninety + " " + ninety, strings.Repeat("W", 200)} {
				for _, when := range slotsAndGMs {
					o, base := sheet.Options{Paper: paper, Event: event}, c.Base()
					base.Slot, base.GM, base.Table, base.Seat = when[0], when[1], "7", "B"
					table := sheet.Seating{Slot: when[0], Table: "7", GM: when[1], Seated: []sheet.Seated{{Game: game, Character: c}}}
					for _, laid := range []sheet.Pages{game.Lay(c, o), table.Cover(o), game.LayOpenSeat(base, o)} {
						if len(laid.Pages) != 2 {
							t.Fatalf("%s on %s: %d pages with %q and %q", game.Name, paper.Name, len(laid.Pages), event, when)
						}
						if p := (printout{t: t}); event[0] != 'W' {
							p.says(words(laid.Pages[0]), event, when[0])
							p.says(words(laid.Pages[1]), event, when[0], when[1])
						} else if n := strings.Count(words(laid.Pages...), "W"); n < len(event) || !o.HoldsEvent() {
							t.Errorf("%s on %s: only %d wide letters print", game.Name, paper.Name, n)
						}
					}
				}
			}
		}
	}
}
