package ephemera

import (
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/ephemera"
)

const (
	locusLines = 5
	dropPitch  = 14
)

var locusColumns = []sheet.Column{
	{Key: "name", Head: "Where, and its kind of Essence"}, {Key: "rating", Head: "Rating", W: 30, Align: layout.Centre},
	{Key: "packets", Head: "Packets", W: 78, Align: layout.Centre},
}

// drops are a row of them, for a cell of the Packets column with its top left corner at the origin.
func drops(n int, pitch float64) path {
	return each(0, n, func(i float64) path { return drop(12+i*dropPitch, .6*pitch, 4) })
}

// locusTable has drops to shade, except on a form, where the packets are typed as a number.
func (w writer) locusTable(d *layout.Drawing, t *sheet.TextBox) {
	if w.Fillable {
		framed(d, t, "Loci", "each is rated 1 to 5, and holds that many packets at most")
		return
	}
	framed(d, t, "Loci", "a shaded drop is a packet: rub it out or cross it off when it goes")
	d.Ink(.55, each(0, t.Lines(), func(line float64) path {
		return drops(ephemera.MaxLocus, t.Pitch).At(t.Column(2).X, t.Y+line*t.Pitch)
	}))
}

func (w writer) loci(t *sheet.TextBox) {
	w.WriteRows(*t, nil) // for a form's inputs
	all := w.being.Loci
	shown := all[:min(len(all), locusLines)]
	for i, l := range shown {
		cell := func(column int) layout.Rect {
			r := t.Column(column)
			r.Y, r.H = t.Y+float64(i)*t.Pitch, t.Pitch
			return r
		}
		name, packets := cell(0), cell(2)
		name.X, name.W = name.X+1.5, name.W-2.5
		w.Line(sheet.Line{Title: "Locus " + strconv.Itoa(i+1), Rect: name}, sheet.Text(l.Name)...)
		if l.Rating > 0 {
			w.Line(sheet.Line{Rect: cell(1), Align: layout.Centre}, layout.SansBold(10, strconv.Itoa(l.Rating)))
		}
		room := ephemera.MaxLocus
		if l.Rating > 0 {
			room = max(l.Rating, l.Held())
		}
		w.ArtAt(packets.X, packets.Y, "packets", func(d *layout.Drawing) {
			const firstEdge, inset = 12 - dropPitch/2, 1
			d.Erase(oblong(firstEdge+float64(room)*dropPitch, inset, float64(ephemera.MaxLocus-room)*dropPitch, t.Pitch-2*inset))
			d.Solid(drops(l.Held(), t.Pitch))
		}, room, l.Held())
	}
	var more []layout.Para
	for _, l := range all[len(shown):] {
		more = append(more, locusPara(l))
	}
	w.Continue("Loci", t.Right(), t.Bottom()+8, more...)
}

// locusPara words a Locus in full.
func locusPara(l ephemera.Locus) layout.Para {
	var figures []string
	if l.Rating > 0 {
		figures = append(figures, "rating "+strconv.Itoa(l.Rating))
	}
	if l.Packets != nil {
		figures = append(figures, rules.Count(l.Held(), "packet"))
	}
	return layout.JoinParas(": ", sheet.Named(9, l.Name, ""), layout.Para{layout.Sans(9, strings.Join(figures, ", "))})
}

// lociSection is the tracker for large print.
func lociSection(loci []ephemera.Locus) sheet.Section {
	const usual = 3
	s := sheet.Section{Title: "Loci to track"}
	for _, l := range loci {
		s.Items = append(s.Items, sheet.Item{Text: locusPara(l), Rules: 1})
	}
	for range max(1, usual-len(loci)) {
		s.Items = append(s.Items, sheet.Gaps("Where "+strings.Repeat(sheet.Gap, 5)+"  Rating", "Packets"))
	}
	return s
}
