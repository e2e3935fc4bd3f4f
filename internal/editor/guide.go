package editor

import (
	"bytes"

	"eidolon/layout/sheet/games"
)

func (c call) downloadGuide() (Answer, error) {
	game, mistake := games.Named(c.Options["system"])
	if mistake != nil {
		return Answer{}, mistaken(mistake)
	}
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	var pdf bytes.Buffer
	if _, err := printing.Guides(&pdf, game, 1); err != nil {
		return Answer{}, err
	}
	return pdfDownload(game.Name+" guide", &pdf), nil
}
