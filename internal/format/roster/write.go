package roster

import (
	"bytes"
	"encoding/csv"

	"eidolon/rules"
)

// Write writes a CSV roster with a row for each character, and spare columns for more.
func Write(entries []*rules.Decoded) []byte {
	rows := make([][]string, 1+len(entries))
	for _, c := range Columns(entries) {
		rows[0] = append(rows[0], c.Heading)
		for i, text := range c.Cells {
			if c.Field.Type != rules.NumberField && needsGuard(text) {
				text = "'" + text
			}
			rows[1+i] = append(rows[1+i], text)
		}
	}
	// Without the mark, Excel takes the file for the computer's own code page.
	b := bytes.NewBufferString("\uFEFF")
	_ = csv.NewWriter(b).WriteAll(rows) // a buffer cannot fail
	return b.Bytes()
}
