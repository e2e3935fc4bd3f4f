package editor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync/atomic"

	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/rules"
)

// download is a file that is named after the user's words.
func download(words, extension, mediaType string, data []byte) Answer {
	return Answer{Type: mediaType, FileName: pipeline.FileNames{}.Next(words, extension), Data: data}
}

func pdfDownload(words string, pdf *bytes.Buffer) Answer {
	return download(words, ".pdf", "application/pdf", pdf.Bytes())
}

// downloadYAML takes a half-finished character too, so that it can be put away.
func (c call) downloadYAML(ctx context.Context) (Answer, error) {
	p, err := c.checkBody(ctx)
	if err != nil {
		return Answer{}, err
	}
	return download(p.name(), ".yaml", "application/yaml", p.yaml), nil
}

func (p *checkedDraft) name() string { return p.Entry.Character.Base().Name }

func (c call) downloadPDF(ctx context.Context) (Answer, error) {
	p, err := c.checkBody(ctx)
	if err != nil {
		return Answer{}, err
	}
	if !p.Ready {
		return Answer{}, unprintable(p.Problems)
	}
	return c.pack(ctx, p.name(), []*pipeline.Character{p.Character})
}

func unprintable(problems rules.Problems) error {
	return fmt.Errorf("there is no PDF yet: %s must be put right first", rules.Count(problems.Count(rules.Error), "error"))
}

// downloadPack is "eidolon batch" for the files that were opened.
func (c call) downloadPack(ctx context.Context) (Answer, error) {
	cast, first, err := c.checkFiles(ctx)
	if err != nil {
		return Answer{}, err
	}
	ready := cast.Ready()
	if len(ready) == 0 || cast.Problems.Failed() && !c.ticked("skipInvalid") {
		return Answer{}, unprintable(cast.Problems)
	}
	return c.pack(ctx, strings.TrimSuffix(first, path.Ext(first))+" pack", ready)
}

func (c call) pack(ctx context.Context, words string, characters []*pipeline.Character) (Answer, error) {
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	if c.Progress != nil {
		var done atomic.Int64
		printing.Progress = func() { c.Progress(int(done.Add(1)), len(characters)) }
	}
	var pdf bytes.Buffer
	if _, err := printing.Pack(ctx, &pdf, printing.Parts(pipeline.Tables(characters))); err != nil {
		return Answer{}, err
	}
	return pdfDownload(words, &pdf), nil
}

func (c call) downloadBlanks() (Answer, error) {
	game, mistake := games.Named(c.Options["system"])
	if mistake != nil {
		return Answer{}, errors.New(mistake.Message)
	}
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	options := printing.SheetOptions()
	options.Fillable = c.ticked("fillable")
	kind := "blank"
	if options.Fillable {
		kind = "form"
	}
	copies, err := c.number("copies")
	if err != nil {
		return Answer{}, err
	}
	options.BlankChoices = map[string]int{}
	for _, option := range game.BlankOptions {
		if c.Options[option.Key] == "" {
			continue
		}
		if options.BlankChoices[option.Key], err = c.number(option.Key); err != nil {
			return Answer{}, err
		}
	}
	if mistake := pipeline.CheckBlanks(game, options, copies); mistake != nil {
		return Answer{}, mistaken(mistake)
	}
	var pdf bytes.Buffer
	if _, err := pipeline.Blanks(&pdf, game, options, copies); err != nil {
		return Answer{}, err
	}
	return pdfDownload(game.Name+" "+kind, &pdf), nil
}
