package ephemera

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/ephemera"
)

const (
	rankLines  = ephemera.TopRow + 2 // the last is for plot devices
	rankPitch  = 12
	rankWidth  = 246
	locusLines = 5

	columnGap, notesHeadingH, footerGap = 14, 20, 6
)

var (
	rankColumns = []sheet.Column{
		{Head: "Rank", W: 30, Align: layout.Centre}, {Head: "Capacity", W: 46}, {Head: "Influences"},
		{Head: "Numinous Conditions", W: 68, Align: layout.Centre},
	}
	locusColumns = []sheet.Column{
		{Head: "Where, and its kind of Essence"}, {Head: "Rating", W: 30, Align: layout.Centre},
		{Head: "Packets", W: 78, Align: layout.Centre},
	}
)

func (w writer) back() {
	footerTop := w.Foot - sheet.FooterHeight(5)
	const top, high = economyBottom + 36, rankLines * rankPitch
	ranks := sheet.TextBox{Rect: layout.Rect{Y: top, W: rankWidth, H: high}, Pitch: rankPitch, Columns: rankColumns}
	loci := sheet.TextBox{
		Rect:  layout.Rect{X: rankWidth + columnGap, Y: top, W: w.W - rankWidth - columnGap, H: high},
		Pitch: float64(high) / locusLines, Columns: locusColumns,
	}
	notes := sheet.TextBox{Title: "Notes", Path: "notes", Pitch: sheet.Pitch}
	notesTop := ranks.Bottom() + notesHeadingH
	notes.Rect = sheet.Ruled(0, notesTop, w.W, int((footerTop-footerGap-notesTop)/sheet.Pitch))
	w.Art("back", func(d *layout.Drawing) {
		economy{d, w.W}.draw()
		rankTable(d, &ranks)
		locusTable(d, &loci)
		d.Put(0, notes.Y-2, sheet.Title("Notes"))
		notes.Rule(d)
		w.Footer(d, footerTop, []float64{0, .315 * w.W, .555 * w.W, .782 * w.W}, ephemera.Feeding()...)
	})
	if row := min(w.being.CurrentRank(), rankLines-1); !w.Blank() {
		w.Art("rank row", func(d *layout.Drawing) {
			d.Ink(1.4, layout.Plate(.7, top+float64(row)*rankPitch, rankWidth-1.4, rankPitch, 2))
		}, row)
	}
	w.WriteRows(notes, sheet.Rows(sheet.Notes(w.being.Notes)...))
}

// framed draws a table's title, headings and rules.
func framed(d *layout.Drawing, t *sheet.TextBox, title, hint string) {
	sheet.Heading(d, t.X, t.Y-14, title, hint)
	t.Frame(d)
}

// writeRow puts the product's own words on a line of a table, with bold ones between asterisks.
func writeRow(d *layout.Drawing, t *sheet.TextBox, line int, size float64, cells ...string) {
	for i, text := range cells {
		r, align := t.Column(i), t.Columns[i].Align
		d.PutAligned(align, r.X+3.5+(r.W-7)*float64(align)/2, t.Y+(float64(line)+.5)*t.Pitch+.35*size,
			layout.Marked(size, text)...)
	}
}

func plotDeviceRanks() string { return fmt.Sprintf("%d–%d", ephemera.TopRow+1, ephemera.MaxRank) }

func rankTable(d *layout.Drawing, t *sheet.TextBox) {
	framed(d, t, "Ranks", "only the wrong Locus brings a being to Rank 0")
	for rank, row := range ephemera.Ranks {
		writeRow(d, t, rank, 8, fmt.Sprintf("*%d*", rank), string(row.Capacity), row.Influences(),
			strconv.Itoa(row.Conditions))
	}
	writeRow(d, t, rankLines-1, 8, "*"+plotDeviceRanks()+"*", "–", "a plot device", "–")
}

func locusTable(d *layout.Drawing, t *sheet.TextBox) {
	framed(d, t, "Loci", "shade a drop for each packet, and rub it out when it goes")
	packets := t.Column(2)
	d.Ink(.55, each(0, t.Lines(), func(line float64) path {
		return each(0, ephemera.MaxLocus, func(i float64) path { return drop(packets.X+12+i*14, t.Y+(line+.6)*t.Pitch, 4) })
	}))
}
