package workbook

import (
	"strconv"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format/roster"
)

// A dateFormatter shows dates and times as their cells' formats do. Excelize formats
// only the cells of a sheet that it has loaded whole, so each is copied to a small workbook.
type dateFormatter struct {
	source, scratch *excelize.File
	shown           map[roster.Cell]string
}

// show is the text of a cell with the Date fault, or empty if it cannot be told.
func (d *dateFormatter) show(c roster.Cell) string {
	serial, err := strconv.ParseFloat(c.Text, 64)
	if err != nil {
		return c.Text // it was stored as an ISO date
	}
	if d.scratch == nil {
		d.scratch, d.shown = excelize.NewFile(), map[roster.Cell]string{}
		if props, err := d.source.GetWorkbookProps(); err == nil {
			check(d.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: props.Date1904}))
		}
	}
	key := roster.Cell{Text: c.Text, Style: c.Style}
	if _, known := d.shown[key]; !known {
		d.shown[key] = d.format(serial, int(c.Style))
	}
	return d.shown[key]
}

func (d *dateFormatter) format(serial float64, styleID int) string {
	const sheet, cell = "Sheet1", "A1"
	const shortDate, shortDateTime = 14, 22 // each computer shows these in its own order
	style, err := d.source.GetStyle(styleID)
	if err != nil {
		return ""
	}
	code := style.CustomNumFmt
	switch {
	case code == nil && style.NumFmt == shortDateTime:
		code = new("yyyy-mm-dd h:mm")
	case code == nil && style.NumFmt == shortDate:
		code = new("yyyy-mm-dd")
	}
	id, err := d.scratch.NewStyle(&excelize.Style{NumFmt: style.NumFmt, CustomNumFmt: code})
	if err != nil {
		return ""
	}
	check(d.scratch.SetCellFloat(sheet, cell, serial, -1, 64))
	check(d.scratch.SetCellStyle(sheet, cell, cell, id))
	text, err := d.scratch.GetCellValue(sheet, cell)
	if _, notNumber := strconv.ParseFloat(text, 64); err != nil || notNumber == nil {
		return "" // a format that excelize does not know
	}
	return text
}
