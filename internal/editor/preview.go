package editor

import (
	"context"
	"hash/maphash"
	"strconv"
	"strings"
	"sync"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/render/svg"
	"eidolon/rules"
)

// maxPreview is the most pages that are redrawn at each keystroke.
const maxPreview = 20

// pageSeed differs in each run of the program, which costs only one sending of every page.
var pageSeed = sync.OnceValue(maphash.MakeSeed)

// A previewed is all that the page shows of a draft.
type previewed struct {
	// Pages has each page's SVG, or "" if the option "shown" has the same hash in that page's place.
	Pages     []string          `json:"pages"`
	Hashes    []string          `json:"hashes"`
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
	shown := strings.Split(c.Options["shown"], ",")
	for i, page := range laid.Pages[:min(len(laid.Pages), maxPreview)] {
		markup, err := svg.Render(printing.Paper, page)
		if err != nil {
			return Answer{}, err
		}
		hash := strconv.FormatUint(maphash.Bytes(pageSeed(), markup), 36)
		if i < len(shown) && shown[i] == hash {
			markup = nil
		}
		answer.Pages, answer.Hashes = append(answer.Pages, string(markup)), append(answer.Hashes, hash)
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
