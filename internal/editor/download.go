package editor

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"strings"
	"sync/atomic"

	"eidolon/internal/format/roster"
	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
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
	d, err := c.checkOne(ctx)
	if err != nil {
		return Answer{}, err
	}
	return download(d.name(), ".yaml", "application/yaml", yaml.Write(d.saved())), nil
}

// saved is the draft as it was typed or, if it has defaults that would move, with those spelt out.
func (d *checkedDraft) saved() rules.Record {
	if pinned := d.Entry.Pinned(); pinned != d.Entry {
		return pinned.Expanded()
	}
	return d.long
}

func (c call) downloadPDF(ctx context.Context) (Answer, error) {
	d, err := c.checkOne(ctx)
	if err != nil {
		return Answer{}, err
	}
	return c.pack(ctx, d.name(), []*checkedDraft{d})
}

// downloadPack is "eidolon batch" for a cast.
func (c call) downloadPack(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	return c.pack(ctx, c.castName("pack"), cast)
}

// castName names a download after the cast's file, but never the same.
func (c call) castName(suffix string) string {
	return strings.TrimSuffix(c.Options["name"], path.Ext(c.Options["name"])) + " " + suffix
}

// downloadCast writes a cast, finished or not, as one file that opens here again.
func (c call) downloadCast(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	name, entries := c.castName("mended"), make([]*rules.Entry, len(cast))
	for i, d := range cast {
		entries[i] = d.Entry.Pinned()
	}
	switch kind := c.Options["format"]; {
	case kind == "yaml":
		documents := make([][]byte, len(cast))
		for i, d := range cast {
			documents[i] = yaml.Write(d.saved())
		}
		return download(name, ".yaml", "application/yaml", bytes.Join(documents, []byte("---\n"))), nil
	case kind == "csv":
		return download(name, ".csv", "text/csv", roster.Write(entries)), nil
	case kind == "xlsx" && c.WriteWorkbook != nil:
		const workbook = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
		return download(name, ".xlsx", workbook, c.WriteWorkbook(entries)), nil
	default:
		return Answer{}, fmt.Errorf("a roster cannot be written as %s here", rules.Quote(kind))
	}
}

// tablesOf seats drafts, unless any has an error.
func tablesOf(drafts []*checkedDraft) ([]pipeline.Table, error) {
	characters, wrong := make([]*pipeline.Character, len(drafts)), 0
	for i, d := range drafts {
		characters[i], wrong = d.Character, wrong+d.Problems.Count(rules.Error)
	}
	if wrong > 0 {
		return nil, fmt.Errorf("there is no PDF yet: %s must be put right first", rules.Count(wrong, "error"))
	}
	return pipeline.Tables(characters), nil
}

// countUpTo passes each of total steps to the request's Progress. It is nil if there is none.
func (c call) countUpTo(total int) (step func()) {
	if c.Progress == nil {
		return nil
	}
	var done atomic.Int64
	return func() { c.Progress(int(done.Add(1)), total) }
}

func (c call) pack(ctx context.Context, words string, drafts []*checkedDraft) (Answer, error) {
	tables, err := tablesOf(drafts)
	if err != nil {
		return Answer{}, err
	}
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	printing.Progress = c.countUpTo(len(drafts))
	var pdf bytes.Buffer
	if _, err := printing.Pack(ctx, &pdf, printing.Parts(tables)); err != nil {
		return Answer{}, err
	}
	return pdfDownload(words, &pdf), nil
}
