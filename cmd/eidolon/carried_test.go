package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
)

// The other programs that save a sheet again are in testdata/script/sheet_saved_again.txtar.
func TestSheetsSurvivePdfcpu(t *testing.T) {
	run := func(input []byte, args ...string) []byte {
		cmd := exec.Command("eidolon", args...)
		cmd.Stdin = bytes.NewReader(input)
		out, err := cmd.Output()
		mustSucceed(t, err)
		return out
	}
	var sheets []io.ReadSeeker
	var files [][]byte
	for _, sample := range []string{"ghost.yaml", "mage.yaml"} {
		source, err := os.ReadFile(filepath.Join("../../samples", sample))
		mustSucceed(t, err)
		sheet, want := run(source, "render", "-"), run(source, "convert", "-", "-o", "-")
		var saved bytes.Buffer
		mustSucceed(t, api.Optimize(t.Context(), bytes.NewReader(sheet), &saved, model.NewStatelessConfiguration(), nil))
		if got := run(saved.Bytes(), "convert", "-", "-o", "-"); !bytes.Equal(got, want) {
			t.Errorf("%s comes back as %s", sample, got)
		}
		sheets, files = append(sheets, bytes.NewReader(sheet)), append(files, want)
	}
	var joined bytes.Buffer
	mustSucceed(t, api.MergeRaw(t.Context(), sheets, &joined, false, model.NewStatelessConfiguration()))
	if got := run(joined.Bytes(), "convert", "-", "-o", "-"); !bytes.Equal(got, bytes.Join(files, []byte("---\n"))) {
		t.Errorf("the joined sheets come back as %s", got)
	}
}
