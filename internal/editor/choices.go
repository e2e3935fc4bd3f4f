package editor

import (
	"cmp"
	"fmt"

	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/layout"
	"eidolon/rules"
)

// Choices are what the flags are to the command line. The page sends them as
// options of each request, under their JSON names.
type Choices struct {
	Paper      string `json:"paper"`
	Event      string `json:"event"`
	LargePrint bool   `json:"largePrint"`
	Strict     bool   `json:"strict"`
	HouseRules bool   `json:"houseRules"`
}

func (c call) ticked(name string) bool { return c.Options[name] == "true" }

func (c call) checks() pipeline.CheckOptions {
	return pipeline.CheckOptions{
		Fonts: c.Fonts, Formats: c.Formats, Strict: c.ticked("strict"), HouseRules: c.ticked("houseRules"),
	}
}

func (c call) printing() (pipeline.PrintOptions, error) {
	paper, ok := layout.PaperNamed(cmp.Or(c.Options["paper"], layout.Letter.Name))
	if !ok {
		return pipeline.PrintOptions{}, fmt.Errorf("%s is not a paper size", rules.Quote(c.Options["paper"]))
	}
	event := rules.Clean(c.Options["event"])
	mistake, err := pipeline.CheckEvent(event, c.Fonts)
	if err != nil {
		return pipeline.PrintOptions{}, err
	}
	if mistake != nil {
		return pipeline.PrintOptions{}, mistaken(mistake)
	}
	return pipeline.PrintOptions{
		Fonts: c.Fonts, Paper: paper, Event: event, LargePrint: c.ticked("largePrint"), Covers: c.ticked("covers"),
		Blanks: c.ticked("blanks"), WriteYAML: yaml.Write,
	}, nil
}

func mistaken(m *rules.Mistake) error { return fmt.Errorf("%s; %s", m.Message, wording.Hint(*m)) }

// number reads a whole number from the options.
func (c call) number(name string) (int, error) {
	n, mistake := rules.ParseNumber(name, c.Options[name])
	if mistake != nil {
		return 0, mistaken(mistake)
	}
	return n, nil
}
