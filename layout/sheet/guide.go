package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"eidolon/layout"
	"eidolon/rules"
)

// GuideSize is the smallest type in a guide.
const GuideSize = 10

// A Guide is one leaf for someone who has never seen the game. Its texts are the
// product's own, with bold words between asterisks.
type Guide struct {
	Motto    string // one short line
	Welcome  string // what you play
	Needs    string // to play, after "You need"
	Example  rules.Character
	Callouts []Callout // on a picture of the Example's sheet
	Lessons  []Lesson  // the back

	// Vignette draws beside the masthead, within VignetteW by EmblemH.
	Vignette func(d *layout.Drawing)
	// Ornament ends a heading's rule. It is centred on x, y, and reaches OrnamentW/2 each way.
	Ornament func(d *layout.Drawing, x, y float64)
}

// The room for a guide's art.
const (
	VignetteW = 112
	OrnamentW = 44
)

// A Callout explains a part of the sheet.
type Callout struct {
	Back bool   // the side that it is on
	At   string // the whole of the first text there that its number covers in the picture
	Text string // it names the part, since large print has no picture
}

// ReferenceCallout points to the rules at the foot of a sheet's front, by the title of one topic.
func ReferenceCallout(topic rules.Topic) Callout {
	const text = "*The rules in brief* are on the sheet too, so there is nothing to learn by heart."
	return Callout{At: topic.Title, Text: text}
}

// A Lesson is a heading, its paragraphs in two columns, and any chart.
type Lesson struct {
	Title      string
	Numbered   bool
	Paragraphs []Paragraph
	Chart      *Chart
}

// A Paragraph is a part of a Lesson.
type Paragraph struct {
	Text    string
	Example string // what the Guide's Example makes of it, set as a player's own words
}

// Paragraphf is a Paragraph with figures from the rules.
func Paragraphf(format string, figures ...any) Paragraph {
	return Paragraph{Text: fmt.Sprintf(format, figures...)}
}

// As is the paragraph with an example.
func (p Paragraph) As(format string, figures ...any) Paragraph {
	p.Example = fmt.Sprintf(format, figures...)
	return p
}

// A Chart is a Lesson's worked example, or figures to look up.
type Chart struct {
	Story   string // above the rows
	Columns []Column
	Rows    []ChartRow
	Moral   string // under them
}

// A ChartRow has a cell for each column.
type ChartRow struct {
	Cells    []Cell
	Sentence string // the same in words, for large print
}

// A Cell is one line of text, or marks, or marks and then text.
type Cell struct {
	Text string
	// Marks draws to the right of the origin, about 5.5 above and below it, and returns its width.
	Marks func(d *layout.Drawing) float64
}

// DiceCell draws a roll.
func DiceCell(faces []int) Cell {
	const pitch = 14
	return Cell{Marks: func(d *layout.Drawing) float64 {
		for i, face := range faces {
			Die(d, 5.5+pitch*float64(i), 0, face)
		}
		return pitch * float64(len(faces))
	}}
}

// RollWords words a roll: "4, 2 and 5".
func RollWords(faces []int) string {
	words := make([]string, len(faces))
	for i, face := range faces {
		words[i] = fmt.Sprint(face)
	}
	return rules.And(words)
}

// The titles of a guide's front.
const (
	guideTitle     = "A guide for new players"
	welcomeTitle   = "What you play"
	firstGameTitle = "Your first game"
	readingTitle   = "Reading your sheet"
)

// firstGame is for someone who has played no role-playing game at all.
func (g *Guide) firstGame() string {
	return "A role-playing game is a story told aloud together. The *game master (GM)* describes a scene, you say what " +
		"your character does, and the rules settle what is in doubt. There is no script, and you can always ask. You need " +
		g.Needs + "."
}

// LayGuide lays out the game's guide: two pages, or in large print as many as it takes.
func (g *Game) LayGuide(o Options) Pages {
	s, guide := g.newSheet(o), g.Guide()
	if o.LargePrint {
		s.common = &rules.Common{Name: g.Title + ": a guide for new players"}
		sections := guide.sections()
		if layout.Sans(LargeSize, o.Event).Width(s.Shaper) > s.W { // so the head of each page cuts it short
			sections = slices.Insert(sections, 0, Section{Title: "Event", Items: []Item{{Text: Text(o.Event)}}})
		}
		s.flowLarge(sections)
	} else {
		s.guideSide(&guide, "The Game", s.guideFront)
		s.guideSide(&guide, "The Rules", (*guideWriter).lessons)
	}
	return Pages{Pages: s.pages}
}

// sections are the guide for large print, which has no picture and gives dice in figures.
func (g *Guide) sections() []Section {
	items := func(texts ...string) (items []Item) {
		for _, text := range slices.DeleteFunc(texts, func(text string) bool { return text == "" }) {
			items = append(items, Item{Text: Prose(TextSize, text)})
		}
		return items
	}
	welcome := Section{Title: welcomeTitle, Items: items(g.Welcome)}
	reading := Section{Title: readingTitle}
	for _, c := range g.Callouts {
		reading.Items = append(reading.Items, items(c.Text)...)
	}
	sections := []Section{welcome, {Title: firstGameTitle, Items: items(g.firstGame())}, reading}
	for _, lesson := range g.Lessons {
		section := Section{Title: lesson.Title}
		for i, p := range lesson.Paragraphs {
			if lesson.Numbered {
				p.Text = fmt.Sprintf("*%d.* %s", i+1, p.Text)
			}
			section.Items = append(section.Items, items(p.Text)...)
			if p.Example != "" {
				section.Items = append(section.Items, items("Example. " + p.Example)[0].Indented())
			}
		}
		chart := cmp.Or(lesson.Chart, new(Chart))
		var texts []string
		if chart.Story != "" {
			texts = append(texts, "*An example.* "+chart.Story)
		}
		for _, row := range chart.Rows {
			texts = append(texts, row.Sentence)
		}
		section.Items = append(section.Items, items(append(texts, chart.Moral)...)...)
		sections = append(sections, section)
	}
	return sections
}
