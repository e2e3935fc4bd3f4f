package editor

import (
	"context"
	"strconv"
	"strings"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/render/svg"
	"eidolon/rules"
)

// maxPreview is the most pages that are redrawn at each keystroke.
const maxPreview = 20

// A previewed is all that the page shows of a draft.
type previewed struct {
	Pages     []string          `json:"pages"` // SVG
	PageCount int               `json:"pageCount"`
	Continued bool              `json:"continued"`
	Problems  []problem         `json:"problems"`
	Totals    map[string]string `json:"totals"` // by path
	// Defaults has, by path, the value in effect of each optional number that has one.
	Defaults map[string]string `json:"defaults"`
	Reading  *reading          `json:"reading,omitempty"` // if the option "reading" is ticked
}

func (c call) preview(ctx context.Context) (Answer, error) {
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	d, err := c.checkOne(ctx)
	if err != nil {
		return Answer{}, err
	}
	laid := printing.Lay(pipeline.Part{Character: d.Character})
	answer := previewed{
		PageCount: len(laid.Pages), Continued: laid.Continued, Problems: d.problems(),
		Totals: map[string]string{}, Defaults: map[string]string{},
	}
	for _, page := range laid.Pages[:min(len(laid.Pages), maxPreview)] {
		markup, err := svg.Render(printing.Paper, page)
		if err != nil {
			return Answer{}, err
		}
		answer.Pages = append(answer.Pages, string(markup))
	}
	if c.ticked("reading") {
		answer.Reading = d.reading(printing.SheetOptions())
	}
	for path, total := range d.Decoded.Character.Totals() {
		answer.Totals[d.formPath(path)] = total
	}
	// An entry that has only just been added has defaults too.
	filled, err := parseDraft(d.typed, "?")
	if err != nil {
		return Answer{}, err
	}
	entry := rules.Decode(valueOf(filled.long, rules.Place{}), games.Systems(), rules.Options{})
	addNumbers(answer.Defaults, entry.Report(), "")
	return JSON(answer)
}

// addNumbers adds the optional numbers of a long form, by its path.
func addNumbers(numbers map[string]string, long any, path string) {
	switch long := long.(type) {
	case rules.Record:
		for _, m := range long {
			if m.Field != nil && (!m.Field.Required || m.Field.Type != rules.NumberField) {
				addNumbers(numbers, m.Value, strings.TrimPrefix(path+"."+m.Key, "."))
			}
		}
	case []any:
		for i, entry := range long {
			addNumbers(numbers, entry, rules.Path(path, i))
		}
	case int:
		numbers[path] = strconv.Itoa(long)
	}
}
