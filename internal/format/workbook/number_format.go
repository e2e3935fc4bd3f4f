package workbook

import (
	"strconv"
	"strings"

	"github.com/xuri/nfp"

	"eidolon/internal/format/roster"
)

// A numberFormat is as much of a cell's format as changes what it says: table 7
// may be shown as "T07". Decimal places and thousands are only looks.
type numberFormat struct {
	before, after string
	digits        int // the least before the point
	percent, date bool
	style         uint16 // a workbook has at most 65,490
}

// format is the number format of a cell's style.
func (b *workbook) format(style string) numberFormat {
	id, _ := strconv.Atoi(style)
	f, known := b.formats[id]
	if known {
		return f
	}
	switch s, err := b.GetStyle(id); {
	case err != nil:
		return f
	case s.CustomNumFmt != nil:
		f = customFormat(*s.CustomNumFmt)
	default:
		n := s.NumFmt
		f.percent = n == 9 || n == 10
		f.date = n >= 14 && n <= 22 || n >= 27 && n <= 36 || n >= 45 && n <= 47 || n >= 50 && n <= 58
	}
	f.style = uint16(id)
	b.formats[id] = f
	return f
}

// customFormat reads the part of a format code that is for positive numbers.
func customFormat(code string) (f numberFormat) {
	const longest = 255 // as in Excel
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(backslashed(code[:min(len(code), longest)]))
	if len(sections) == 0 {
		return f
	}
	literal, whole := &f.before, true
	for _, token := range sections[0].Items {
		switch token.TType {
		case nfp.TokenTypeLiteral:
			*literal += token.TValue
		case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder,
			nfp.TokenTypeGeneral, nfp.TokenTypeTextPlaceHolder:
			literal, f.after = &f.after, ""
			if whole {
				f.digits += strings.Count(token.TValue, "0")
			}
		case nfp.TokenTypeDecimalPoint, nfp.TokenTypeExponential, nfp.TokenTypeFraction:
			whole = false
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			f.date = true
		case nfp.TokenTypePercent:
			f.percent = true
		}
	}
	return f
}

// backslashed spells "10" as \1\0, since nfp takes digits and signs for codes
// even between quotes.
func backslashed(code string) (spelt string) {
	var quoted, escaped bool
	for _, r := range code {
		switch {
		case r == '"' && !escaped:
			quoted = !quoted
		case quoted:
			spelt += `\` + string(r)
		default:
			spelt += string(r)
		}
		escaped = r == '\\' && !escaped && !quoted
	}
	return spelt
}

func (f numberFormat) cell(value string) roster.Cell {
	number := roster.PlainNumber(value)
	switch n, err := strconv.ParseFloat(number, 64); {
	case err != nil:
		return roster.Cell{Text: value}
	case f.date:
		return roster.Cell{Text: number, Fault: roster.Date, Style: f.style}
	case f.percent:
		return roster.Cell{Text: strconv.FormatFloat(100*n, 'g', roster.SignificantDigits, 64) + "%"}
	case n < 0:
		return roster.Cell{Text: number}
	}
	whole, _, _ := strings.Cut(number, ".")
	zeros := strings.Repeat("0", max(f.digits-len(whole), 0))
	return roster.Cell{Text: f.before + zeros + number + f.after, Number: number}
}
