package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"eidolon/internal/format"
	"eidolon/internal/format/form"
	"eidolon/internal/pipeline"
	"eidolon/layout/sheet/games"
	"eidolon/render/pdf"
)

// This file decides which existing files an output may replace.

const notOurs = "this program did not write it, or it has been changed since"

// whyKeep says why a file must not be replaced, or is empty. typed means that the
// user gave this very name.
func (j *job) whyKeep(path string, old os.FileInfo, typed bool) string {
	switch {
	case slices.ContainsFunc(j.sources, func(source os.FileInfo) bool { return os.SameFile(source, old) }):
		return "it is one of the inputs"
	case format.Takes(path):
		return "it is a character file or a roster"
	case old.Mode().Perm()&0o200 == 0:
		return "it is read-only"
	case old.Size() == 0:
		return ""
	}
	data := peekPDF(path)
	switch {
	case len(data) == 0:
		return "it cannot be read to see what it holds"
	case !typed && filepath.Base(path) == pipeline.OrderName:
		if pipeline.IsUnchangedOrder(data) {
			return ""
		}
		return notOurs
	case !bytes.HasPrefix(data, []byte(format.PDFMark)):
		return "it is not a PDF"
	case isUnchanged(data):
		if typed {
			return ""
		}
		return j.whyKeepCharacter(carriedBy(data))
	}
	why := form.WorkIn(data, games.Systems())
	if why == "" && !typed {
		return notOurs
	}
	return why
}

// whyKeepCharacter says why a sheet's character must not be lost, or is empty.
func (j *job) whyKeepCharacter(carried []byte) string {
	if name, lacking := j.cast.lacks(carried); lacking && !isStarter(carried) {
		return "it is the sheet of " + name + ", and may be the only copy of that character"
	}
	return ""
}

// maxPack is in bytes, and more than a pack of the most characters takes.
const maxPack = 1 << 30

// peekPDF reads enough of a file to judge it: all of one that may be our own pack,
// and of any other as much as of an input.
func peekPDF(path string) []byte {
	data := peek(path, format.MaxFile)
	if len(data) > format.MaxFile && bytes.Contains(data[:16], []byte(binaryMark)) {
		return peek(path, maxPack)
	}
	return data
}

// binaryMark is the second line of our PDFs.
const binaryMark = "\n%µ¶\n"

// isUnchanged reports whether a PDF is as this program wrote it.
func isUnchanged(data []byte) bool { return pdf.Unchanged(data) || isUnchangedFirstRelease(data) }

// isUnchangedFirstRelease knows the PDFs that were written with no digest. A program
// that rewrites one changes its start, and one that adds to it changes its end.
func isUnchangedFirstRelease(data []byte) bool {
	const (
		start = binaryMark + "3 0 obj\n<</Type /Page\n/Parent 1 0 R\n"
		end   = "trailer\n<<\n/Size 0\n/Root 0 0 R\n/Info 0 0 R\n>>\nstartxref\n0\n%%EOF\n" // 0 is any number
	)
	if len(data) < 256 || !bytes.HasPrefix(data[len("%PDF-1.3"):], []byte(start)) {
		return false
	}
	tail := strings.FieldsFunc(string(data[len(data)-128:]), unicode.IsDigit)
	return strings.HasSuffix(strings.Join(tail, "0"), end) && bytes.Contains(data, []byte("/Creator ("+pdf.Creator+")"))
}

func isUnchangedSheet(data []byte) bool { return isUnchanged(data) && !hasFields(data) }

func hasFields(data []byte) bool { return bytes.Contains(data, []byte("/AcroForm")) }

// earlierSheets lists our sheets in a folder, changed or not, other than those just written.
func earlierSheets(dir string, written []string) (names []string) {
	// A file system may ignore letter case, and keep the earlier file's.
	newPaths := make(map[string]string, len(written))
	for _, path := range written {
		newPaths[strings.ToLower(filepath.Base(path))] = path
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path, twin := filepath.Join(dir, entry.Name()), newPaths[strings.ToLower(entry.Name())]
		if !format.NamedPDF(path) || path == twin || twin != "" && sameFile(path, twin) {
			continue
		}
		if data := peekPDF(path); !hasFields(data) && (isUnchanged(data) || form.IsSheet(data)) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
