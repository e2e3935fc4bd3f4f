package games

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"eidolon/internal/format/yaml"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/rulestest"
)

// letters is a text without its spaces and marks, however it was wrapped.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune("*'’", r) {
			return -1
		}
		return r
	}, text)
}

// printedLetters runs together the texts of pages, leaving out what large print repeats at each turn.
func printedLetters(laid sheet.Pages, o sheet.Options) string {
	var all strings.Builder
	for _, page := range laid.Pages {
		texts := page.AllTexts()
		resumed := slices.IndexFunc(texts, func(t layout.Text) bool { return strings.Contains(t.Text, "continued from") })
		for _, t := range texts[resumed+1:] {
			if !o.LargePrint || !strings.HasPrefix(t.Text, "page ") && !strings.HasPrefix(t.Text, "continued on") {
				all.WriteString(t.Text)
			}
		}
	}
	return letters(all.String())
}

func guideTexts(g sheet.Guide, large bool) []string {
	texts := []string{g.Welcome, g.Needs}
	for _, c := range g.Callouts {
		texts = append(texts, c.Text)
	}
	for _, lesson := range g.Lessons {
		texts = append(texts, lesson.Title)
		for _, p := range lesson.Paragraphs {
			texts = append(texts, p.Text, p.Example)
		}
		if lesson.Chart == nil {
			continue
		}
		texts = append(texts, lesson.Chart.Story, lesson.Chart.Moral)
		for _, row := range lesson.Chart.Rows {
			if large {
				texts = append(texts, row.Sentence)
				continue
			}
			for _, cell := range row.Cells {
				texts = append(texts, cell.Text)
			}
		}
	}
	return texts
}

func TestGuidesPrintEveryWordInLegibleType(t *testing.T) {
	events := []string{"", "Moot", strings.Repeat("Moot ", 20), strings.Repeat("Moot ", 40), strings.Repeat("祭", 200)}
	for _, game := range All {
		for i := range 4 * len(events) {
			o := sheet.Options{Fonts: library, Paper: layout.Papers[i%2], LargePrint: i%4 > 1, Event: events[i/4]}
			laid := game.LayGuide(o)
			fitToPrint(t, laid, o)
			printed := printedLetters(laid, o)
			for _, text := range append(guideTexts(game.Guide(), o.LargePrint), game.Credit, o.Event) {
				if strings.Contains(text, "%!") || !strings.Contains(printed, letters(text)) {
					t.Errorf("%s on %s, large %v: %q is not printed", game.Name, o.Paper.Name, o.LargePrint, text)
				}
			}
			if !o.LargePrint {
				isOneLeaf(t, laid, o)
			}
		}
	}
}

// isOneLeaf wants two pages, with no small text and no art in the margins.
func isOneLeaf(t *testing.T, laid sheet.Pages, o sheet.Options) {
	t.Helper()
	if len(laid.Pages) != 2 {
		t.Fatalf("%d pages", len(laid.Pages))
	}
	for _, page := range laid.Pages {
		for _, text := range page.AllTexts() {
			if text.Size < sheet.GuideSize {
				t.Errorf("%q is in %.1f pt", text.Text, text.Size)
			}
		}
		for _, stamp := range page.Stamps {
			for _, shape := range stamp.Art.Shapes {
				for _, step := range shape.Path {
					if step.Op == layout.Close {
						continue
					}
					at := step.Point(step.Points() - 1)
					if x, y := stamp.X+at.X, stamp.Y+at.Y; x < -1 || y < -1 || x > o.Paper.W()+1 || y > o.Paper.H()+1 {
						t.Fatalf("art at %.1f, %.1f is in the margin", x, y)
					}
				}
			}
		}
	}
}

func TestCalloutsPointAtTheRealSheet(t *testing.T) {
	for _, game := range All {
		for _, paper := range layout.Papers {
			o, guide := sheet.Options{Paper: paper}, game.Guide()
			sides := game.Lay(guide.Example, o).Pages
			numbers := slices.DeleteFunc(game.LayGuide(o).Pages[0].AllTexts(), func(t layout.Text) bool { return !t.White })
			if len(numbers) != 2*len(guide.Callouts) {
				t.Fatalf("%s: %d numbers for %d callouts", game.Name, len(numbers), len(guide.Callouts))
			}
			for i, c := range guide.Callouts {
				side := sides[0]
				if c.Back {
					side = sides[1]
				}
				if !slices.ContainsFunc(side.AllTexts(), func(t layout.Text) bool { return t.Text == c.At && t.Y > sheet.Top }) {
					t.Errorf("%s: the sheet has no %q", game.Name, c.At)
				}
				if n := numbers[i]; n.Text != strconv.Itoa(i+1) || c.Back != (n.X > paper.W()/2) {
					t.Errorf("%s: %s stands for callout %d, at %.1f", game.Name, n.Text, i+1, n.X)
				}
				for _, other := range numbers[:i] {
					if math.Hypot(other.X-numbers[i].X, other.Y-numbers[i].Y) < 15 {
						t.Errorf("%s: callout %d touches %s", game.Name, i+1, other.Text)
					}
				}
			}
		}
	}
}

func TestAGuidesExampleIsALegalNewCharacter(t *testing.T) {
	for _, game := range All {
		example := rules.Decoded{System: game.System, Character: game.Guide().Example}
		text := string(yaml.Write(example.Expanded()))
		if entry := rulestest.Decode(t, game.System, "a.yaml", text, rules.Options{Strict: true}); len(entry.Problems) > 0 {
			t.Errorf("%s: %v", game.Name, entry.Problems)
		}
	}
}

func TestGuidesWorkedFigures(t *testing.T) {
	for name, sentences := range map[string][]string{
		"eidolon": {
			"His bell, rated 2 and reaching 10 ft, cost 20 Æ.",
			"Sight 3 + Interaction 1 = 4 dice, for 10 Æ. Rolls 4, 2, 5 and 1, a total of 12. Reaches 10: he finds it.",
			"Conscience 3 = 3 dice. Rolls 3, 4 and 2, a total of 9. Short of 10: no facts.",
			"Fear 3 + Investment 2 = 5 dice, for 5 Æ. Rolls 6, 4, 2, 5 and 1, a total of 18. Top total: loses nothing.",
			"Fear 4 = 4 dice. Rolls 3, 5, 2 and 4, a total of 14. Loses 4 Æ (18 − 14).",
			"Interaction 3 + Investment 1 − 2 = 2 dice, for 5 Æ. Rolls 5 and 3, a total of 8. Loses 6 Æ (14 − 8).",
		},
		"trials": {
			"Even 15 dice reach 50 only 67% of the time.",
			"Athletics rolls 5, 4, 3 and 1; Climbing rolls 5, 2 and 1; Mountains rolls 6. Total 27. Success. " +
				"Mountains earns Karma. Cross off 2 dice.",
			"Athletics rolls 4, 2 and 1; Climbing rolls 6 and 6, and then 3; Mountains rolls 4. Total 26. Success.",
			"Athletics rolls 5 and 2; Climbing rolls 4 and 3; Mountains rolls 2. Total 16. Failure, by 9.",
			"Her 8 dice have worn down to 5",
			"Athletics rolls 5, 3, 4 and 2; Staff rolls 6 and 3. Total 23. Wins, by 5.",
			"Athletics rolls 6, 4 and 1; Knife rolls 5 and 2. Total 18. Loses. Cross off 1 die.",
			"with 4 dice against her 6",
		},
		"ephemera": {
			"Rank 4 has 3 Medium, or 2 High.",
			"Lamps 2, +1 as it resonates. 3 Successes.",
			"Lamps 2, −1 tangential, +1 Willpower. 2 Successes.",
			"Lamps 2, −1 for the Closed area. 1 Success.",
			"Crosses off a Low-cost use. Now Medium, with 1 use left.",
			"drops to Low. Now Low, with 0 uses left.",
			"Refreshes. Now Low, with 1 use left.",
			"Rises to Medium. The area ends the scene Unlocked. Now Medium, with 2 uses left.",
		},
	} {
		o := sheet.Options{Paper: layout.Letter, LargePrint: true}
		printed := printedLetters(Of(name).LayGuide(o), o)
		for _, sentence := range sentences {
			if !strings.Contains(printed, letters(sentence)) {
				t.Errorf("%s does not say %q", name, sentence)
			}
		}
	}
}
