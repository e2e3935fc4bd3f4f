package editor

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"testing"

	"eidolon/internal/format/all"
	"eidolon/internal/pipeline"
	"eidolon/layout"
)

func TestTheKitIsAZipOfTheCommandsFiles(t *testing.T) {
	const roster = "Name,Player,Table,Seat,Conscience\nMaud,Ann,2,A,1\nEdda,Bo,1,A,1\n"
	r := request("kit?name=moot.csv&paper=a4&event=Moot")
	r.Body, _ = json.Marshal(decoded[opened](t, upload("open", "a.csv", roster)).Rows)
	got := send(r)
	must(t, got.err)
	if got.FileName != "moot-kit.zip" || !bytes.Equal(got.Data, send(r).Data) {
		t.Errorf("%q is misnamed, or differs from one request to the next", got.FileName)
	}
	inputs := []pipeline.Input{pipeline.Bytes("a.csv", []byte(roster))}
	result, err := pipeline.Check(t.Context(), inputs, pipeline.CheckOptions{Formats: all.Formats})
	must(t, err)
	kit, err := pipeline.PrintOptions{Paper: layout.A4, Event: "Moot"}.Kit(t.Context(), result.Tables())
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(got.Data), int64(len(got.Data)))
	must(t, err)
	for _, want := range append(kit.PDFs, pipeline.KitPDF{Name: pipeline.OrderName, Data: kit.Order}) {
		if data, err := fs.ReadFile(archive, want.Name); !bytes.Equal(data, want.Data) {
			t.Errorf("%s differs: %v", want.Name, err)
		}
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	r.Progress = func(_, _ int) { stop() }
	if _, err := newEditor().Answer(ctx, r); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped kit gives %v", err)
	}
}
