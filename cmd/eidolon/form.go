package main

import (
	"os"

	"eidolon/internal/format"
	"eidolon/internal/format/form"
	"eidolon/layout/sheet/games"
	"eidolon/render/pdf"
)

// glance reads only the ends of a file. They tell whether it is a PDF, and
// whether it is one of our sheets as we wrote it.
func glance(path string) (isPDF, isSheet bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false, false
	}
	file, err := os.Open(path)
	if err != nil {
		return false, false
	}
	defer file.Close()
	if pdf.IsSheet(file, info.Size()) {
		return true, true
	}
	mark := make([]byte, len(format.PDFMark))
	_, _ = file.ReadAt(mark, 0) // a shorter file is no PDF
	return string(mark) == format.PDFMark, false
}

// mayBeForm reports whether a file met in a folder must be read to find out.
func mayBeForm(path string) bool {
	if !format.NamedPDF(path) {
		return false
	}
	_, isSheet := glance(path)
	return !isSheet
}

// answersIn says why a file may hold somebody's work, or is empty.
func answersIn(path string, info os.FileInfo) string {
	if isPDF, isSheet := glance(path); isSheet || info.Size() == 0 {
		return ""
	} else if !isPDF && !format.NamedPDF(path) {
		return "it is not a PDF"
	}
	data, err := readFile(path, info.Size())
	if err != nil {
		return "it cannot be read to see whether it is a filled form"
	}
	return form.Answers(data, games.Systems())
}
