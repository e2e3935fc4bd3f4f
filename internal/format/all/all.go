// Package all lists every format, for programs that can afford to link them.
package all

import (
	"eidolon/internal/format"
	"eidolon/internal/format/form"
	"eidolon/internal/format/link"
	"eidolon/internal/format/roster"
	"eidolon/internal/format/workbook"
	"eidolon/internal/format/yaml"
)

// Formats are all the formats that can be read.
var Formats = format.Formats{form.Format, workbook.Format, link.Format, roster.Format, yaml.Format}
