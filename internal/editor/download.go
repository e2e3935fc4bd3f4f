package editor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync/atomic"

	"eidolon/internal/format/roster"
	"eidolon/internal/format/yaml"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet"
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
	d, err := c.checkOne(ctx)
	if err != nil {
		return Answer{}, err
	}
	return download(d.name(), ".yaml", "application/yaml", yaml.Write(d.saved())), nil
}

// saved is the draft as it was typed or, if it has defaults that would move or has taken an open
// seat, with those values spelt out.
func (d *checkedDraft) saved() rules.Record {
	base := d.Decoded.Character.Base()
	tookSeat := base.Player != "" && d.long.Get("player") == nil || base.LargePrint && d.long.Get("large_print") == nil
	if pinned := d.Pinned(); pinned != d.Decoded || tookSeat {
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

// downloadPack is "eidolon batch" for a cast. The option "part" names a pack that is not the whole.
func (c call) downloadPack(ctx context.Context) (Answer, error) {
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	return c.pack(ctx, c.castName(cmp.Or(c.Options["part"], "pack")), cast)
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
	name, entries := c.castName("mended"), entriesOf(cast)
	switch kind := c.Options["format"]; {
	case kind == "yaml":
		return castAsYAML(name, cast)
	case kind == "csv":
		return download(name, ".csv", "text/csv", roster.Write(entries)), nil
	case kind == "xlsx" && c.WriteWorkbook != nil:
		const workbook = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
		return download(name, ".xlsx", workbook, c.WriteWorkbook(entries)), nil
	default:
		return Answer{}, fmt.Errorf("a roster cannot be written as %s here", rules.Quote(kind))
	}
}

// entriesOf has a roster's row for each member, but for the seats that are taken.
func entriesOf(cast []*checkedDraft) (entries []*rules.Decoded) {
	openSeats := map[*sheet.Game]*rules.System{}
	for _, game := range games.All {
		openSeats[game] = game.OpenSeat()
	}
	for _, d := range cast {
		if d.seat == nil {
			entries = append(entries, d.Pinned())
		} else if d.kind() != takenMember {
			entries = append(entries, entryOfSeat(d.seat, openSeats[d.seat.Game]))
		}
	}
	return entries
}

// castAsYAML leaves out the open seats, which only a roster can hold.
func castAsYAML(name string, cast []*checkedDraft) (Answer, error) {
	var documents [][]byte
	for _, d := range cast {
		if d.seat == nil {
			documents = append(documents, yaml.Write(d.saved()))
		}
	}
	if documents == nil {
		return Answer{}, errors.New("there is no character yet, and YAML cannot hold open seats; choose XLSX or CSV")
	}
	return download(name, ".yaml", "application/yaml", bytes.Join(documents, []byte("---\n"))), nil
}

// readyTables seats the drafts that are not skipped, unless one of them has an error.
func readyTables(drafts []*checkedDraft) ([]pipeline.Table, error) {
	wrong := 0
	for _, d := range drafts {
		if !d.skip {
			wrong += d.found().Count(rules.Error)
		}
	}
	if wrong > 0 {
		return nil, fmt.Errorf("there is no PDF yet: %s must be put right first", rules.Count(wrong, "error"))
	}
	tables := tablesOf(drafts, func(d *checkedDraft) bool { return !d.skip && (d.seat == nil || d.seat.IsOpen()) })
	if len(tables) == 0 {
		return nil, errors.New("there is nothing to print")
	}
	return tables, nil
}

// sheetCount is the number of characters at the tables, and of open seats if they get blanks.
func sheetCount(tables []pipeline.Table, blanks bool) (n int) {
	for _, table := range tables {
		if blanks {
			n += len(table.Seats)
		} else {
			n += len(table.Characters)
		}
	}
	return n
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
	tables, err := readyTables(drafts)
	if err != nil {
		return Answer{}, err
	}
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	sheets := sheetCount(tables, printing.Blanks)
	if sheets == 0 {
		return Answer{}, errors.New("these seats are all open; fill them, or tick “Blanks for open seats”")
	}
	printing.Progress = c.countUpTo(sheets)
	var pdf bytes.Buffer
	if _, err := printing.Pack(ctx, &pdf, printing.Parts(tables)); err != nil {
		return Answer{}, err
	}
	return pdfDownload(words, &pdf), nil
}
