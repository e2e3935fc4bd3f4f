package sheet

import (
	"cmp"
	"fmt"
	"strings"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/rules"
)

// LargeSize is the smallest type in large print.
const LargeSize = 16

// Gap stands for a short answer in the Outline of a blank.
const Gap = "______"

var largeStyle = flowStyle{
	columns: 1, leading: 21, gap: 6, pitch: 32, keep: 240,
	title: layout.Style{Face: fonts.SansBold, Size: 21}, hint: layout.Style{Face: fonts.Sans, Size: LargeSize},
	text: func(s layout.Style) layout.Style {
		if s.Face == fonts.SansBold || s.Face == fonts.SerifBold {
			return layout.Style{Face: fonts.SansBold, Size: LargeSize}
		}
		return layout.Style{Face: fonts.Sans, Size: LargeSize}
	},
}

// Textf is an item in the product's own words, with bold ones between asterisks.
func Textf(format string, numbers ...any) Item {
	return Item{Text: layout.Marked(TextSize, fmt.Sprintf(format, numbers...))}
}

// LabelledItem is a label with its value or, if there is none, a line to write it on.
func LabelledItem(label, value string) Item {
	if value == "" {
		return Item{Text: Named(TextSize, label+":", ""), Unfilled: true, Rules: 1}
	}
	return Item{Text: Named(TextSize, label, value)}
}

// Gaps is a line of labels, each with a Gap after it.
func Gaps(labels ...string) Item {
	item := Textf("%s", strings.Join(labels, " "+Gap+"  ")+" "+Gap)
	item.Tall, item.Unfilled = true, true
	return item
}

// Indented is the item as a part of the one before it.
func (i Item) Indented() Item {
	i.Indent = true
	return i
}

// aboutSection is what the masthead says.
func (s *Sheet) aboutSection() Section {
	c := s.commonOrEmpty()
	about := Section{Title: s.game.Title}
	for _, f := range [][2]string{
		{"Name", c.Name}, {"Player", c.Player}, {"Pronouns", c.Pronouns}, {"Concept", c.Concept},
		{"Event", s.Event}, {"Slot", c.Slot}, {"Table", c.Table}, {"Seat", c.Seat}, {"GM", c.GM},
	} {
		if f[1] != "" || s.Blank() {
			about.Items = append(about.Items, LabelledItem(f[0], f[1]))
		}
	}
	if s.HouseRules {
		about.Items = append(about.Items, Textf("*House rules* apply to this sheet."))
	}
	return about
}

// largePrint flows the same content as the sheet's, in large plain type.
func (s *Sheet) largePrint(outline []Section) {
	sections := append([]Section{s.aboutSection()}, outline...)
	for _, topic := range s.game.Reference() {
		sections = append(sections, TopicSection(topic))
	}
	s.flowLarge(sections)
	if s.HasPortrait() {
		s.largePortrait()
	}
}

// TopicSection is a topic as a section.
func TopicSection(topic rules.Topic) Section {
	section := Section{Title: topic.Title}
	for _, line := range topic.Lines {
		section.Items = append(section.Items, Item{Text: Prose(TextSize, line), Indent: line[0] == ' '})
	}
	return section
}

// largeCover is a table's cover in large print.
func (s *Sheet) largeCover(cards []card, players []rules.Character) {
	var sections []Section
	about := Section{Title: "The Table"}
	for _, f := range [][2]string{
		{"Event", s.Event}, {"Slot", s.common.Slot}, {"Table", s.common.Table}, {"Run by", s.common.GM},
	} {
		if f[1] != "" {
			about.Items = append(about.Items, LabelledItem(f[0], f[1]))
		}
	}
	if key := keys(cards); key != "" {
		about.Items = append(about.Items, LabelledItem("The figures", key+"."))
	}
	if len(about.Items) > 0 {
		sections = append(sections, about)
	}
	for _, one := range cards {
		c := one.base()
		section := Section{Title: rules.Abridge(one.title(), 80), Hint: rules.Abridge(SeatName(c.Seat), 40)}
		lines := []layout.Para{
			layout.JoinParas(", ", Text(c.Player), Text(c.Pronouns), Text(s.otherGame(one))), Text(c.Concept),
		}
		for _, group := range one.Figures {
			var figures []layout.Para
			for _, f := range group {
				figures = append(figures, layout.Para{
					layout.Sans(TextSize, f.Label+noBreak), layout.SansBold(TextSize, cmp.Or(f.Value, Gap)),
				})
			}
			lines = append(lines, layout.JoinParas(", ", figures...))
		}
		for _, row := range Rows(append(lines, one.Lines...)...) {
			section.Items = append(section.Items, Item{Text: row.Cells[0]})
		}
		sections = append(sections, section)
	}
	s.flowLarge(append(sections, s.game.Advice(players)...))
}

// flowLarge ends the sections with the credit, on an even number of pages.
func (s *Sheet) flowLarge(sections []Section) {
	f := flow{Sheet: s, flowStyle: &largeStyle, open: s.largeHead()}
	for _, section := range sections {
		f.section(section)
	}
	f.y += f.leading / 2
	f.item(f.block(Item{Text: Text(s.game.Credit)}))
	if len(s.pages)%2 == 1 {
		f.ensureRoom(s.Foot)
	}
	if f.y+6*f.pitch < s.Foot {
		f.heading("Notes", "")
		f.ruleRest()
	}
	for i, page := range s.pages {
		page.PutRight(s.W, LargeSize, layout.Sans(LargeSize, fmt.Sprintf("page %d of %d", i+1, len(s.pages))))
	}
}

// largeHead returns what starts each page: the name, and the place and event.
// Both are on the first page in full, so here they may be cut short.
func (s *Sheet) largeHead() (open func() float64) {
	const pageNumberW = 125
	c := s.commonOrEmpty()
	name := cmp.Or(c.Name, "Name: "+strings.Repeat(Gap, 5))
	head := []layout.Para{s.abridged(layout.SansBold(LargeSize, name), s.W-pageNumberW)}
	seating := layout.JoinParas(", ",
		Text(SlotName(c.Slot)), Text(TableName(c.Table)), Text(SeatName(c.Seat)), Text(s.Event))
	if !seating.Empty() {
		head = append(head, s.abridged(layout.Sans(LargeSize, seating.String()), s.W))
	}
	return func() float64 {
		s.newPage()
		y := float64(LargeSize)
		for _, line := range head {
			s.Put(0, y, line...)
			y += largeStyle.leading
		}
		return y - 8
	}
}

// abridged is the start of a text, on one line.
func (s *Sheet) abridged(text layout.Span, width float64) layout.Para {
	if text.Text == "" {
		return nil
	}
	dots := layout.Span{Style: text.Style, Text: "…"}
	m := layout.Measure{Shaper: s.Shaper, Width: width, Lines: 1, Last: dots.Width(s.Shaper)}
	lines, rest := m.Fill(layout.Para{text})
	if rest.Empty() {
		return lines[0]
	}
	return append(lines[0], dots)
}

// TableName is what a table is called in a heading: "Table 7" for "7", "T7" or "#7".
func TableName(table string) string {
	if number := strings.TrimLeft(table, "Tt# "); number != "" && strings.Trim(number, "0123456789") == "" {
		table = number
	}
	return prefixed("Table", table)
}

// SlotName is what a slot is called in a heading: "Slot 2" for "2", but "Sat 9am" as it is.
func SlotName(slot string) string {
	if len(slot) > 2 {
		return slot
	}
	return prefixed("Slot", slot)
}

// SeatName is what a seat is called beside its table: "Seat B".
func SeatName(seat string) string { return prefixed("Seat", seat) }

func prefixed(word, text string) string {
	if text == "" || strings.Contains(strings.ToLower(text), strings.ToLower(word)) {
		return text
	}
	return word + " " + text
}
