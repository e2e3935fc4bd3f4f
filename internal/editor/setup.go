package editor

import (
	"context"

	"eidolon/internal/format"
	"eidolon/internal/pipeline"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/render/svg"
	"eidolon/rules"
	"eidolon/samples"
)

// A setup is all that the page builds itself from.
type setup struct {
	Games   []game   `json:"games"`
	Common  []string `json:"common"` // the keys that every game has
	Papers  []string `json:"papers"`
	Choices Choices  `json:"choices"`
	Limits  limits   `json:"limits"`
}

type limits struct {
	Entries int `json:"entries"`
	Copies  int `json:"copies"`
	Event   int `json:"event"`
	Bytes   int `json:"bytes"`
}

type game struct {
	Name    string         `json:"name"`
	Title   string         `json:"title"`
	Noun    string         `json:"noun"`
	Credit  string         `json:"credit"`
	Emblem  string         `json:"emblem"` // SVG
	Box     [2]int         `json:"box"`    // the emblem's width and height
	Fields  []*rules.Field `json:"fields"`
	Blank   []*rules.Field `json:"blankOptions,omitempty"`
	Changes bool           `json:"hasChanges,omitempty"`
	Samples []example      `json:"samples"`
}

type example struct {
	File    string `json:"file"`
	Name    string `json:"name"`
	Concept string `json:"concept"`
}

func (c call) setup(ctx context.Context) (Answer, error) {
	var inputs []pipeline.Input
	for _, name := range samples.Names() {
		inputs = append(inputs, pipeline.Bytes(name, samples.Read(name)))
	}
	cast, err := pipeline.Check(ctx, inputs, pipeline.CheckOptions{Fonts: c.Fonts, Formats: c.Formats})
	if err != nil {
		return Answer{}, err
	}
	s := setup{
		Common: rules.Describe(new(rules.Common)).Keys(), Choices: c.Choices,
		Limits: limits{rules.MaxEntries, rules.MaxCharacters, pipeline.MaxEvent, format.MaxFile},
	}
	for _, paper := range layout.Papers {
		s.Papers = append(s.Papers, paper.Name)
	}
	for _, g := range games.All {
		var emblem layout.Page
		g.Emblem(&emblem.Drawing)
		markup, err := svg.Render(layout.Letter, &emblem)
		if err != nil {
			return Answer{}, err
		}
		s.Games = append(s.Games, game{
			Name: g.Name, Title: g.Title, Noun: g.Noun, Credit: g.Credit,
			Emblem: string(markup), Box: [2]int{sheet.EmblemW, sheet.EmblemH},
			Fields: g.Fields().Fields, Blank: g.BlankOptions, Changes: g.Changes != nil, Samples: examples(g, cast),
		})
	}
	return JSON(s)
}

// examples lists a game's samples, its starter first.
func examples(g *sheet.Game, cast *pipeline.CheckResult) []example {
	var starter, others []example
	for _, c := range cast.Characters {
		base := c.Character.Base()
		switch e := (example{c.At.File, base.Name, base.Concept}); {
		case e.File == g.Sample:
			starter = append(starter, e)
		case c.Game == g:
			others = append(others, e)
		}
	}
	return append(starter, others...)
}
