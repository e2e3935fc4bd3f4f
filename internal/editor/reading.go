package editor

import (
	"eidolon/fonts"
	"eidolon/layout/sheet"
	"eidolon/rules"
)

// A reading is a sheet.Reading as the page takes it.
type reading struct {
	Name      string        `json:"name"`
	Portrait  rules.Picture `json:"portrait,omitempty"`
	About     section       `json:"about"`
	Sections  []section     `json:"sections"`
	Reference []section     `json:"reference"`
}

type section struct {
	Title string      `json:"title"`
	Hint  string      `json:"hint,omitempty"`
	Table *table      `json:"table,omitempty"`
	Items []paragraph `json:"items,omitempty"`
}

type table struct {
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
}

type paragraph struct {
	Spans []span      `json:"spans"`
	Parts []paragraph `json:"parts,omitempty"`
}

type span struct {
	Text string `json:"text"`
	Bold bool   `json:"bold,omitempty"`
	Own  bool   `json:"own,omitempty"` // in the face of the player's own words
}

func (d *checkedDraft) reading(o sheet.Options) *reading {
	o.HouseRules = d.HouseRules
	text := d.Game.Reading(d.Decoded.Character, o)
	r := &reading{
		Name: d.name(), About: sectionOf(text.About),
		Sections: sectionsOf(text.Sections), Reference: sectionsOf(text.Reference),
	}
	if picture := d.Decoded.Character.Base().Portrait; picture.Ready() {
		r.Portrait = picture
	}
	return r
}

func sectionsOf(all []sheet.Section) []section {
	sections := make([]section, len(all))
	for i, s := range all {
		sections[i] = sectionOf(s)
	}
	return sections
}

func sectionOf(s sheet.Section) section {
	shown := section{Title: s.Title, Hint: s.Hint}
	if s.Table != nil {
		shown.Table = &table{s.Table.Columns, s.Table.Rows}
	}
	for _, item := range s.Items {
		if last := len(shown.Items) - 1; item.Indent && last >= 0 {
			shown.Items[last].Parts = append(shown.Items[last].Parts, paragraphOf(item))
		} else {
			shown.Items = append(shown.Items, paragraphOf(item))
		}
	}
	return shown
}

func paragraphOf(item sheet.Item) (p paragraph) {
	for _, s := range item.Text {
		p.Spans = append(p.Spans, span{
			Text: s.Text,
			Bold: s.Face == fonts.SansBold || s.Face == fonts.SerifBold,
			Own:  s.Face == fonts.Serif || s.Face == fonts.SerifBold,
		})
	}
	return p
}
