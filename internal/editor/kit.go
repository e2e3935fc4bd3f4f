package editor

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"time"

	"eidolon/internal/pipeline"
)

// downloadKit is "eidolon kit" for a cast.
func (c call) downloadKit(ctx context.Context) (Answer, error) {
	if c.ZipKit == nil {
		return Answer{}, errors.New("a kit cannot be made here")
	}
	cast, err := c.checkCast(ctx)
	if err != nil {
		return Answer{}, err
	}
	tables, err := readyTables(cast)
	if err != nil {
		return Answer{}, err
	}
	printing, err := c.printing()
	if err != nil {
		return Answer{}, err
	}
	printing.Progress = c.countUpTo(sheetCount(tables, true))
	data, err := c.ZipKit(ctx, printing, tables)
	if err != nil {
		return Answer{}, err
	}
	return download(c.castName("kit"), ".zip", "application/zip", data), nil
}

// ZipKit makes a kit as a zip. The same tables give the same bytes.
func ZipKit(ctx context.Context, printing pipeline.PrintOptions, tables []pipeline.Table) ([]byte, error) {
	kit, err := printing.Kit(ctx, tables)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, f := range kit.PDFs {
		if err := addToZip(archive, f.Name, f.Data); err != nil {
			return nil, err
		}
	}
	if err := addToZip(archive, pipeline.OrderName, kit.Order); err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// addToZip adds a file with a fixed date. It deflates, since some programs that read a zip as a
// stream refuse a stored file whose size follows it.
func addToZip(archive *zip.Writer, name string, data []byte) error {
	w, err := archive.CreateHeader(&zip.FileHeader{
		Name: name, Method: zip.Deflate, Modified: time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC),
	})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
