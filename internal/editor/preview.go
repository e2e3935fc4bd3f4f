package editor

import (
	"net/http"

	"eidolon/internal/pipeline"
	"eidolon/render/svg"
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
}

func preview(w http.ResponseWriter, r *http.Request) error {
	printing, err := choicesOf(r).printing()
	if err != nil {
		return err
	}
	p, err := proveRequest(w, r)
	if err != nil {
		return err
	}
	laid := printing.Lay(pipeline.Part{Character: p.Character})
	answer := previewed{PageCount: len(laid.Pages), Continued: laid.Continued, Problems: p.problems(), Totals: map[string]string{}}
	for _, page := range laid.Pages[:min(len(laid.Pages), maxPreview)] {
		answer.Pages = append(answer.Pages, string(svg.Render(printing.Paper, page)))
	}
	for path, total := range p.Entry.Character.Totals() {
		answer.Totals[p.inForm[path]] = total
	}
	return sendJSON(w, answer)
}
