package editor

import (
	"cmp"
	"net/http"

	"eidolon/internal/format/all"
	"eidolon/internal/pipeline"
	"eidolon/layout"
	"eidolon/rules"
)

// Choices are what the flags are to the command line. The page sends them in
// the query of each request, under their JSON names.
type Choices struct {
	Paper      string `json:"paper"`
	Event      string `json:"event"`
	LargePrint bool   `json:"largePrint"`
	Strict     bool   `json:"strict"`
	HouseRules bool   `json:"houseRules"`
}

func ticked(r *http.Request, name string) bool { return r.URL.Query().Get(name) == "true" }

func choicesOf(r *http.Request) Choices {
	query := r.URL.Query()
	return Choices{
		Paper: cmp.Or(query.Get("paper"), layout.Letter.Name), Event: rules.Clean(query.Get("event")),
		LargePrint: ticked(r, "largePrint"), Strict: ticked(r, "strict"), HouseRules: ticked(r, "houseRules"),
	}
}

func (c Choices) checks() pipeline.Checks {
	return pipeline.Checks{Formats: all.Formats, Strict: c.Strict, HouseRules: c.HouseRules}
}

func (c Choices) printing() (pipeline.Printing, error) {
	paper, ok := layout.PaperNamed(c.Paper)
	if !ok {
		return pipeline.Printing{}, badRequest("%s is not a paper size", rules.Quote(c.Paper))
	}
	if mistake := pipeline.CheckEvent(c.Event); mistake != nil {
		return pipeline.Printing{}, mistaken(mistake)
	}
	return pipeline.Printing{Paper: paper, Event: c.Event, LargePrint: c.LargePrint}, nil
}

func mistaken(m *rules.Mistake) error { return badRequest("%s; %s", m.Message, onPage(m.Hint)) }

// number reads a whole number from the query.
func number(r *http.Request, name string) (int, error) {
	n, mistake := rules.ParseNumber(name, r.URL.Query().Get(name))
	if mistake != nil {
		return 0, mistaken(mistake)
	}
	return n, nil
}
