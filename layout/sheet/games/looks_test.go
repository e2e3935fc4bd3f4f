package games

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/format"
	"eidolon/internal/format/all"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/samples"
)

func character(t *testing.T, yaml string) rules.Character {
	t.Helper()
	result := all.Formats.Read("test.yaml", []byte(yaml), format.Options{Systems: Systems()})
	if len(result.Characters) != 1 {
		t.Fatal(result.Problems)
	}
	return rules.Decode(result.Characters[0], Systems(), rules.Options{}).Character
}

// find is the first text on a page that has some words in it.
func find(t *testing.T, page *layout.Page, words string) layout.Text {
	t.Helper()
	texts := page.AllTexts()
	i := slices.IndexFunc(texts, func(t layout.Text) bool { return strings.Contains(t.Text, words) })
	if i < 0 {
		t.Fatalf("%q is not on the page", words)
	}
	return texts[i]
}

func TestTrackersNameEveryone(t *testing.T) {
	for _, game := range All {
		for _, seats := range []int{1, 9, 12} {
			var seated []sheet.Seated
			for i := range seats {
				c := character(t, string(samples.Read(game.Sample)))
				c.Base().Name = fmt.Sprintf("Guest %c", 'A'+i)
				seated = append(seated, sheet.Seated{Game: game, Character: c})
			}
			o := sheet.Options{Paper: layout.Letter}
			cover := sheet.Seating{Table: "7", Seated: seated}.Cover(o)
			fitToPrint(t, cover, o)
			for _, one := range seated {
				find(t, cover.Pages[1], one.Character.Base().Name)
			}
		}
	}
}

func TestAFullCoverStillGivesEachBeingsBans(t *testing.T) {
	game := Of("ephemera")
	one := sheet.Seated{Game: game, Character: character(t, string(samples.Read(game.Sample)))}
	table := sheet.Seating{Table: "7", Seated: slices.Repeat([]sheet.Seated{one}, 9)}
	cover := table.Cover(sheet.Options{Paper: layout.Letter})
	find(t, cover.Pages[0], "paper boat")
}

func TestLongNamesGetRoomForTwoLines(t *testing.T) {
	const name = "Alpha of the northern marches and of the eastern Omega"
	for _, c := range []struct {
		game, yaml string
		page       int
	}{
		{"eidolon", "conscience: 1\ninvestments: [{name: " + name + ", size: 1, rating: 1}]", 1},
		{"trials", "abilities: {intelligence: 1, charm: 1, athletics: 1, perception: 1}\n" +
			"skills: [{name: " + name + ", dice: 1}]", 0},
	} {
		laid := Of(c.game).Lay(character(t, "name: Ann\nsystem: "+c.game+"\n"+c.yaml), sheet.Options{Paper: layout.Letter})
		first, last := find(t, laid.Pages[c.page], "Alpha"), find(t, laid.Pages[c.page], "Omega")
		if last.Y-first.Y <= first.Size {
			t.Errorf("%s: lines of %.1f pt are %.1f apart", c.game, first.Size, last.Y-first.Y)
		}
	}
}

func TestACrowdedGridHasOneSizeOfType(t *testing.T) {
	ghost := character(t, "name: Ann\nconscience: 2\nmemories:\n- {text: Brief, resonance: Joy, rating: 5, shade: 1}\n"+
		"- {text: "+strings.Repeat("Lengthy words ", 90)+", resonance: Joy, rating: 5}")
	front := Of("eidolon").Lay(ghost, sheet.Options{Paper: layout.Letter}).Pages[0]
	brief, lengthy := find(t, front, "Brief"), find(t, front, "Lengthy")
	if brief.Size != lengthy.Size || brief.Size == sheet.TextSize {
		t.Errorf("Memories are in %.1f and %.1f pt", brief.Size, lengthy.Size)
	}
}

func TestAShortRightToLeftEntryStartsAtTheRight(t *testing.T) {
	being := character(t, "system: ephemera\nname: Ann\nrank: 1\nnotes: [שלום]")
	note := find(t, Of("ephemera").Lay(being, sheet.Options{Fonts: library, Paper: layout.Letter}).Pages[1], "שלום")
	if right(note) < layout.Letter.W()-2 {
		t.Errorf("the note ends at %.1f", right(note))
	}
}

func TestFootersEndAboveTheCredit(t *testing.T) {
	for _, game := range All {
		for _, paper := range layout.Papers {
			o := sheet.Options{Paper: paper}
			seated := []sheet.Seated{{Game: game, Character: character(t, string(samples.Read(game.Sample)))}}
			cover := sheet.Seating{Table: "7", Seated: seated}.Cover(o)
			for _, page := range slices.Concat(game.Lay(nil, o).Pages, cover.Pages) {
				for _, text := range page.AllTexts() {
					if text.Y > paper.H()-7 && text.Text != game.Credit {
						t.Errorf("%s on %s: %q is too low", game.Name, paper.Name, text.Text)
					}
				}
			}
		}
	}
}
