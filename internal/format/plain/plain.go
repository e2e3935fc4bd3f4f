// Package plain lists the formats that are plain text, which need no large library.
package plain

import (
	"eidolon/internal/format"
	"eidolon/internal/format/link"
	"eidolon/internal/format/roster"
	"eidolon/internal/format/yaml"
)

// Formats are tried after any others, since YAML takes any text.
var Formats = format.Formats{link.Format, roster.Format, yaml.Format}
