// Package all lists every format, for programs that can afford to link them.
package all

import (
	"eidolon/internal/format"
	"eidolon/internal/format/form"
	"eidolon/internal/format/plain"
	"eidolon/internal/format/workbook"
)

// Formats are all the formats that can be read.
var Formats = append(format.Formats{form.Format, workbook.Format}, plain.Formats...)
