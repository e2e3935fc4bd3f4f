package read

import (
	"encoding/xml"
	"strconv"
	"strings"
)

// A numberFormat is as much of a cell's format as changes what it says: table 7
// may be shown as "T07". Decimal places and thousands are only looks.
type numberFormat struct {
	before, after string
	digits        int // the least before the point
	percent, date bool
}

func (b *workbook) readFormats(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	custom := map[string]numberFormat{}
	return b.scan(part, func(s *scanner, group xml.StartElement) error {
		if group.Name.Local != "numFmts" && group.Name.Local != "cellXfs" {
			return nil
		}
		s.children(func(tag xml.StartElement) {
			switch id := attribute(tag, "numFmtId"); tag.Name.Local {
			case "numFmt":
				custom[id] = parseFormat(attribute(tag, "formatCode"))
			case "xf":
				format, ok := custom[id]
				if !ok {
					format = builtInFormat(id)
				}
				b.formats = append(b.formats, format)
			}
			if len(b.formats) > maxCells {
				s.err = errDamaged
			}
		})
		return nil
	})
}

func builtInFormat(id string) numberFormat {
	n, _ := strconv.Atoi(id)
	return numberFormat{percent: n == 9 || n == 10, date: n >= 14 && n <= 22 || n >= 27 && n <= 36 || n >= 45 && n <= 47 || n >= 50 && n <= 58}
}

// parseFormat reads the part of a format code that is for positive numbers.
func parseFormat(code string) (f numberFormat) {
	const longest = 255 // as in Excel
	letters := []rune(strings.NewReplacer("General", "#", "GENERAL", "#").Replace(code[:min(len(code), longest)]))
	literal, whole := &f.before, true
	for i := 0; i < len(letters) && letters[i] != ';'; i++ {
		switch r := letters[i]; {
		case r == '"':
			for i++; i < len(letters) && letters[i] != '"'; i++ {
				*literal += string(letters[i])
			}
		case r == '[': // a colour, a condition or a language
			for i < len(letters) && letters[i] != ']' {
				i++
			}
		case r == '\\' && i+1 < len(letters):
			i++
			*literal += string(letters[i])
		case r == '_' || r == '*': // padding
			i++
		case strings.ContainsRune("0#?@", r):
			if literal, f.after = &f.after, ""; r == '0' && whole {
				f.digits++
			}
		case strings.ContainsRune(".Ee/", r):
			whole = false
		case strings.ContainsRune("dmyhsDMYHS", r):
			f.date = true
		case r == '%':
			f.percent = true
		case r != ',':
			*literal += string(r)
		}
	}
	return f
}

func (f numberFormat) cell(value string) cell {
	number := plainNumber(value)
	switch n, err := strconv.ParseFloat(number, 64); {
	case err != nil:
		return cell{text: value}
	case f.date:
		return cell{text: number, fault: madeDate}
	case f.percent:
		return cell{text: strconv.FormatFloat(100*n, 'g', significant, 64) + "%"}
	case n < 0:
		return cell{text: number}
	}
	whole, _, _ := strings.Cut(number, ".")
	return cell{text: f.before + strings.Repeat("0", max(f.digits-len(whole), 0)) + number + f.after, number: number}
}

// significant is the digits that a spreadsheet shows, so 2.9999999999999996 is 3.
const significant = 15

func plainNumber(value string) string {
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || len(value) < significant && strings.Trim(value, "0123456789") == "" {
		return value
	}
	return strconv.FormatFloat(n, 'g', significant, 64)
}
