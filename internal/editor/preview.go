package editor

import (
	"context"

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

func (c call) preview(ctx context.Context) (Answer, error) {
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	p, err := c.checkBody(ctx)
	if err != nil {
		return Answer{}, err
	}
	laid := printing.Lay(pipeline.Part{Character: p.Character})
	answer := previewed{PageCount: len(laid.Pages), Continued: laid.Continued, Problems: p.problems(), Totals: map[string]string{}}
	for _, page := range laid.Pages[:min(len(laid.Pages), maxPreview)] {
		markup, err := svg.Render(printing.Paper, page)
		if err != nil {
			return Answer{}, err
		}
		answer.Pages = append(answer.Pages, string(markup))
	}
	for path, total := range p.Entry.Character.Totals() {
		answer.Totals[p.inForm[path]] = total
	}
	return JSON(answer)
}
