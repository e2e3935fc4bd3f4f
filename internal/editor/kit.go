package editor

import (
	"archive/zip"
	"bytes"
	"context"
	"time"

	"eidolon/internal/pipeline"
)

// downloadKit is "eidolon kit" for a cast, as a zip. The same cast gives the same bytes.
func (c call) downloadKit(ctx context.Context) (Answer, error) {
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
	kit, err := printing.Kit(ctx, tables)
	if err != nil {
		return Answer{}, err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, f := range kit.PDFs {
		if err := addToZip(archive, f.Name, f.Data); err != nil {
			return Answer{}, err
		}
	}
	if err := addToZip(archive, pipeline.OrderName, kit.Order); err != nil {
		return Answer{}, err
	}
	if err := archive.Close(); err != nil {
		return Answer{}, err
	}
	return download(c.castName("kit"), ".zip", "application/zip", data.Bytes()), nil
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
