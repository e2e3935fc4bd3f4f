package workbook

import (
	"encoding/xml"
	"regexp"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"

	"eidolon/internal/format/link"
	"eidolon/internal/format/roster"
)

// noteTarget keeps where a cell leads, if that is a character's link.
func (w *worksheet) noteTarget(row, column int, target string) {
	if !link.Within(target) {
		return
	}
	if w.Targets == nil {
		w.Targets = map[roster.CellRef]string{}
	}
	w.Targets[roster.CellRef{Row: row, Column: int32(column)}] = target
}

// noteHyperlink reads a <hyperlink>. Excel keeps an address with the worksheet's
// relationships, and its fragment in the tag.
func (w *worksheet) noteHyperlink(tag xml.StartElement) error {
	if w.addresses == nil {
		// Without them a cell has only the text that it shows, which is an error if a link is wanted.
		relationships, _ := w.relationships(w.part)
		w.addresses = map[string]string{}
		for _, r := range relationships {
			w.addresses[r.ID] = r.Target
		}
	}
	target := w.addresses[attribute(tag, "id")]
	if fragment := attribute(tag, "location"); fragment != "" {
		target += "#" + fragment
	}
	// Many cells may lead to one long address.
	if err := w.size.Add(roster.Cell{Text: target}); err != nil {
		return err
	}
	first, _, _ := strings.Cut(attribute(tag, "ref"), ":")
	column, row, _ := excelize.CellNameToCoordinates(first)
	w.noteTarget(row, column, target)
	return nil
}

// hyperlinkCall matches a formula whose target is spelt out. Excel splits a text of over
// 255 letters with _LONGTEXT, and people with "&".
var hyperlinkCall = sync.OnceValue(func() *regexp.Regexp {
	const text = `\s*"[^"]*"\s*`
	return regexp.MustCompile(`(?i)^[=\s]*HYPERLINK\(` +
		`(?:_xlfn\._LONGTEXT\(((?:` + text + `,?)+)\)|((?:` + text + `&?)+))\s*[,;)]`)
})

// formulaTarget is where a HYPERLINK formula leads, or empty.
func formulaTarget(formula []byte) string {
	match := hyperlinkCall().FindSubmatch(formula)
	if match == nil {
		return ""
	}
	var target strings.Builder
	for i, part := range strings.Split(string(match[1])+string(match[2]), `"`) {
		if i%2 == 1 {
			target.WriteString(part)
		}
	}
	return target.String()
}
