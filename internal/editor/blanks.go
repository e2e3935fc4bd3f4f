package editor

import (
	"bytes"
	"errors"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
)

// A blankOrder is what the Blanks dialog asks for.
type blankOrder struct {
	game    *sheet.Game
	options sheet.Options
	copies  int
}

func (c call) blankOrder() (blankOrder, error) {
	game, mistake := games.Named(c.Options["system"])
	if mistake != nil {
		return blankOrder{}, errors.New(mistake.Message)
	}
	printing, err := c.printing()
	if err != nil {
		return blankOrder{}, err
	}
	copies, err := c.number("copies")
	if err != nil {
		return blankOrder{}, err
	}
	options := printing.SheetOptions()
	options.Fillable, options.BlankChoices = c.ticked("fillable"), map[string]int{}
	options.BlankCover = printing.Covers
	for _, option := range game.BlankOptions {
		if c.Options[option.Key] == "" {
			continue
		}
		options.BlankChoices[option.Key], err = c.number(option.Key)
		if err != nil {
			return blankOrder{}, err
		}
	}
	if mistake := pipeline.CheckBlanks(game, options, copies); mistake != nil {
		return blankOrder{}, mistaken(mistake)
	}
	return blankOrder{game, options, copies}, nil
}

// countBlanks gives the number of pages that downloadBlanks would.
func (c call) countBlanks() (Answer, error) {
	order, err := c.blankOrder()
	if err != nil {
		return Answer{}, err
	}
	return JSON(pipeline.BlankPages(order.game, order.options, order.copies))
}

func (c call) downloadBlanks() (Answer, error) {
	order, err := c.blankOrder()
	if err != nil {
		return Answer{}, err
	}
	var pdf bytes.Buffer
	if _, err := pipeline.Blanks(&pdf, order.game, order.options, order.copies); err != nil {
		return Answer{}, err
	}
	if order.options.Fillable {
		return pdfDownload(order.game.Name+" form", &pdf), nil
	}
	return pdfDownload(order.game.Name+" blank", &pdf), nil
}
