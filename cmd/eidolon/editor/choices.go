package editor

import (
	"cmp"
	"net/http"
	"strconv"
	"unicode/utf8"

	"eidolon/cmd/eidolon/press"
	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/rules"
)

// maxEvent is the most letters in an event's name.
const maxEvent = 200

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

func (c Choices) checks() press.Checks {
	return press.Checks{Strict: c.Strict, HouseRules: c.HouseRules}
}

func (c Choices) printing() (press.Printing, error) {
	paper, ok := layout.PaperNamed(c.Paper)
	if !ok {
		return press.Printing{}, badRequest("%s is not a paper size", rules.Quote(c.Paper))
	}
	if utf8.RuneCountInString(c.Event) > maxEvent {
		return press.Printing{}, badRequest("the event's name is longer than %d letters; shorten it", maxEvent)
	}
	if r, missing := fonts.Missing(c.Event); missing {
		return press.Printing{}, badRequest("no font here has the letter %U in the event's name; spell it another way", r)
	}
	return press.Printing{Paper: paper, Event: c.Event, LargePrint: c.LargePrint}, nil
}

// number reads a whole number from the query.
func number(r *http.Request, name string, least, most int) (int, error) {
	n, err := strconv.Atoi(r.URL.Query().Get(name))
	if err != nil || n < least || n > most {
		return 0, badRequest("%s must be a number from %d to %d", name, least, most)
	}
	return n, nil
}
