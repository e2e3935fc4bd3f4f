package roster

import (
	"bytes"
	"encoding/csv"

	"eidolon/rules"
)

// WriteCSV writes a roster with a row for each character, and spare columns for more.
func WriteCSV(entries []*rules.Entry) []byte {
	rows := make([][]string, 1+len(entries))
	for _, c := range columns(entries) {
		rows[0] = append(rows[0], c.heading)
		for i, text := range c.cells {
			if c.field.Type != rules.NumberField && NeedsGuard(text) {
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
