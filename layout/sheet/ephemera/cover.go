package ephemera

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

func brief(c rules.Character) sheet.Brief {
	b := sheet.As[ephemera.Being](c)
	stats := []sheet.Figure{
		{Label: "Rank", Value: strconv.Itoa(b.CurrentRank())},
		{Label: "Capacity", Value: capacityWords(b.CurrentCapacity(), b.Glut)},
		{Label: "Willpower", Value: willpower(b)},
	}
	var uses []sheet.Figure
	for i, n := range b.Uses() {
		uses = append(uses, sheet.Figure{Label: ephemera.Levels[i] + "-cost", Value: strconv.Itoa(n)})
	}
	influences := make([]layout.Para, len(b.Influences))
	for i, x := range b.Influences {
		influences[i] = sheet.WithFigure(x.Name, strconv.Itoa(b.Successes(x, false).Related))
	}
	return sheet.Brief{
		Figures: [][]sheet.Figure{stats, uses},
		Lines: []layout.Para{
			sheet.BriefLine("Influences", influences...),
			sheet.BriefLine("Bans", texts(b.Bans)...),
			sheet.BriefLine("Banes", texts(b.Banes)...),
			sheet.BriefLine("Aspirations", texts(b.Aspirations)...),
		},
		Key: "with each Influence, its Successes; with each cost, the uses before a refresh",
	}
}

// willpower is empty if none was given.
func willpower(b *ephemera.Being) string {
	if b.Willpower == nil {
		return ""
	}
	return strconv.Itoa(*b.Willpower)
}

const (
	trackerScenes = 6
	trackerTop    = sheet.Top + 62
	adviceHeight  = 262
)

func opposition() sheet.Opposition {
	return sheet.Opposition{
		Hint:    "your own beings; for a mortal, note only what they want, and which Bans and Banes they know",
		Figures: []string{"Rank", "Capacity", "Willpower"}, Lines: []string{"Influences", "Aspirations", "Bans, Banes"},
	}
}

// aid is the scene tracker, over a worked example and advice.
func aid(s *sheet.Sheet, seated []rules.Character) {
	adviceTop := s.Foot - adviceHeight
	rows, named := sheet.TrackerRows(adviceTop-trackerTop, 28, 8, seated)
	t := sheet.TextBox{Pitch: (adviceTop - trackerTop) / float64(rows), Columns: []sheet.Column{{}}}
	t.Rect = layout.Rect{Y: trackerTop, W: s.W, H: adviceTop - trackerTop}
	for range trackerScenes {
		t.Columns = append(t.Columns, sheet.Column{W: 72})
	}
	s.Art("aid", func(d *layout.Drawing) {
		tracker(d, &t)
		s.DrawAdvice(d, example(d, adviceTop, s.W), ephemera.Running(), ephemera.Ending())
	}, rows)
	// Rows to spare are for the game master's own beings.
	for i, c := range named {
		b, name := sheet.As[ephemera.Being](c), t.Column(0)
		name.W, name.Y, name.H = name.W-4, name.Y+float64(i)*t.Pitch+2, t.Pitch-13
		s.WriteName(name, c)
		s.Put(1, name.Bottom()+7, sheet.Hint(fmt.Sprintf("%s; normally %s", capacityWords(b.CurrentCapacity(), b.Glut),
			b.NormalCapacity())))
	}
}

func tracker(d *layout.Drawing, t *sheet.TextBox) {
	sheet.Heading(d, 0, t.Y-47, "Scene tracker",
		"for each being, note what the area is to it, and shade its Capacity as the scene ends")
	d.PutRight(t.Right(), t.Y-47, layout.Marked(sheet.HintSize,
		"*D*ormant, *S*tarved, *L*ow, *M*edium, *H*igh, and *G*lut")...)
	d.PutRight(t.Column(1).X-4, t.Y-6, sheet.Label("WHERE"))
	d.Ink(.5, each(1, t.Lines(), func(i float64) path { return across(0, t.W, t.Y+i*t.Pitch) }))
	d.Ink(.9, across(0, t.W, t.Y), across(0, t.W, t.Bottom()))
	for scene := 1; scene <= trackerScenes; scene++ {
		r := t.Column(scene)
		d.PutCentre(r.X+r.W/2, t.Y-29, layout.SerifBold(9, "Scene "), layout.SansBold(8.5, strconv.Itoa(scene)))
		d.Ink(.7, down(r.X, t.Y-37, t.Bottom()))
		d.Dotted(across(r.X+4, r.Right()-4, t.Y-5))
		for row := range t.Lines() {
			y := t.Y + float64(row+1)*t.Pitch - 8
			d.Dotted(across(r.X+4, r.Right()-4, y-9))
			for i, initial := range "DSLMHG" {
				x := r.X + 8.5 + 11*float64(i)
				if i == glutStep() {
					d.Ink(.4, oblong(x-4.2, y-4.2, 8.4, 8.4))
				} else {
					d.Ink(.4, ring(x, y, 4.6))
				}
				d.PutCentre(x, y+2.3, sheet.Hint(string(initial)))
			}
		}
	}
}

const exampleTitle = "A haunting, worked through"

func exampleHint() string {
	return fmt.Sprintf("a Rank %d spirit, fresh at %s", ephemera.ExampleRank,
		ephemera.Ranks[ephemera.ExampleRank].Capacity)
}

// example draws a being's scenes from top, and returns the y under them.
func example(d *layout.Drawing, top, width float64) float64 {
	scenes := ephemera.Example()
	t := sheet.TextBox{Pitch: sheet.Pitch, Rect: sheet.Ruled(0, top+36, width, len(scenes)), Columns: []sheet.Column{
		{Head: "The story", W: 124}, {Head: "Area", W: 50}, {Head: "As the scene starts"}, {Head: "Capacity", W: 64},
		{Head: "Low-cost uses left", W: 62, Align: layout.Centre},
	}}
	framed(d, &t, exampleTitle, exampleHint())
	for i, s := range scenes {
		writeRow(d, &t, i, 8.5, s.Story, "*"+string(s.Area)+"*", s.Outcome, capacityWords(s.After.Capacity, s.After.Glut),
			fmt.Sprintf("*%d*", s.After.Left()))
	}
	return t.Bottom() + 12
}

func capacityWords(c ephemera.Capacity, glut bool) string {
	if glut {
		return string(c) + " + Glut"
	}
	return string(c)
}

// advice is the aid for large print.
func advice(seated []rules.Character) []sheet.Section {
	worked := sheet.Section{Title: exampleTitle, Hint: exampleHint()}
	for _, s := range ephemera.Example() {
		worked.Items = append(worked.Items, sheet.Textf("*%s:* %s.", s.Area, s.Story),
			sheet.Textf("%s Now %s, with %s left.", s.Outcome, capacityWords(s.After.Capacity, s.After.Glut),
				rules.Count(s.After.Left(), "Low-cost use")).Indented())
	}
	return []sheet.Section{
		sheet.TrackerSection("Scene tracker", "each scene’s area and Capacity", seated),
		worked, sheet.TopicSection(ephemera.Running()), sheet.TopicSection(ephemera.Ending()),
	}
}
