package ephemera

import (
	"fmt"
	"strconv"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/ephemera"
)

const (
	rankLines = ephemera.TopRow + 2 // the last is for plot devices
	rankPitch = 12
	rankWidth = 246

	columnGap, notesHeadingH, footerGap = 14, 20, 6
)

var (
	rankColumns = []sheet.Column{
		{Head: "Rank", W: 30, Align: layout.Centre}, {Head: "Capacity", W: 46}, {Head: "Influences"},
		{Head: "Numinous Conditions", W: 68, Align: layout.Centre},
	}
)

func (w writer) back() {
	footerTop := w.Foot - sheet.FooterHeight(5)
	const top, high = economyBottom + 36, rankLines * rankPitch
	ranks := sheet.TextBox{Rect: layout.Rect{Y: top, W: rankWidth, H: high}, Pitch: rankPitch, Columns: rankColumns}
	loci := sheet.TextBox{
		Path:  "loci",
		Rect:  layout.Rect{X: rankWidth + columnGap, Y: top, W: w.W - rankWidth - columnGap, H: high},
		Pitch: float64(high) / locusLines, Columns: locusColumns,
	}
	notesTop := ranks.Bottom() + notesHeadingH
	notes := sheet.Ruled(0, notesTop, w.W, int((footerTop-footerGap-notesTop)/sheet.Pitch))
	w.Art("back", func(d *layout.Drawing) {
		economy{d, w.W}.draw()
		rankTable(d, &ranks)
		w.locusTable(d, &loci)
		w.Footer(d, footerTop, []float64{0, .315 * w.W, .555 * w.W, .782 * w.W}, ephemera.Feeding()...)
	})
	if row := min(w.being.CurrentRank(), rankLines-1); !w.Blank() {
		w.Art("rank row", func(d *layout.Drawing) {
			d.Ink(1.4, layout.Plate(.7, top+float64(row)*rankPitch, rankWidth-1.4, rankPitch, 2))
		}, row)
	}
	w.loci(&loci)
	w.WriteLists(notes, backLists(w.being)...)
}

func backLists(b *ephemera.Being) []sheet.List {
	return []sheet.List{sheet.NoteList(b.Notes), sheet.Chronicle(b.Chronicle)}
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
