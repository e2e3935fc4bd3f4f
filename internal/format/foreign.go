package format

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"

	"eidolon/rules"
)

// The first bytes of a zip archive, and of an older or encrypted Office file.
const (
	zipMark    = "PK\x03\x04"
	officeMark = "\xD0\xCF\x11\xE0"
)

// SaveAsRoster is the hint for a spreadsheet that cannot be read.
const SaveAsRoster = `open it in its own program, and save or export it as an Excel workbook (.xlsx) or as "CSV UTF-8"`

// foreign says what a file is if it is of a kind that is often sent in but that no
// format reads, and is nil for any other.
func foreign(name string, data []byte) *rules.Mistake {
	is := func(message, hint string) *rules.Mistake {
		return &rules.Mistake{Code: "syntax", Message: message, Hint: hint}
	}
	office := startsWith(data, officeMark)
	switch {
	case startsWith(data, PDFMark):
		return nil
	case isPicture(data):
		return is("this is a picture, and words cannot be read from one",
			"use the character file, roster or filled form itself, or type in what the picture shows")
	case isWebPage(data):
		return is("this is a saved web page, not the file that the page shows",
			"download the file itself (in Google Sheets: File, Download, Microsoft Excel); "+
				"if Excel saved it, save it again as an Excel workbook (.xlsx)")
	// An Office file names its parts in UTF-16.
	case office && bytes.Contains(data, []byte(strings.Join(strings.Split("EncryptedPackage", ""), "\x00"))):
		return is("this file is protected by a password",
			"save a copy with no password (in Excel: File, Info, Protect Workbook)")
	case EndsIn(name, ".doc", ".docx", ".odt", ".pages", ".rtf"):
		return is("this is a word processor's document",
			"save a character as plain text (.yaml), or paste a roster into a spreadsheet and save that as .xlsx or .csv")
	case office:
		return is("this is a workbook in Excel's old format (.xls), which cannot be read", SaveAsRoster)
	case isForeignSheet(name):
		return is("this kind of spreadsheet cannot be read", SaveAsRoster)
	case isZipArchive(data):
		return is("this is a zip archive", "unzip it, and use the files in it")
	}
	return nil
}

func startsWith(data []byte, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) })
}

// isPicture knows PNG, JPEG, GIF, TIFF, WebP, and a phone's HEIC and AVIF.
func isPicture(data []byte) bool {
	return startsWith(data, "\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a", "II*\x00", "MM\x00*") ||
		len(data) > 12 && (startsWith(data[8:], "WEBPVP8") || startsWith(data[4:], "ftyphei", "ftypmif", "ftypavif"))
}

// isWebPage knows HTML, and the single files that Chrome, Office and Safari make of a page.
func isWebPage(data []byte) bool {
	start := bytes.ToLower(bytes.TrimLeft(data[:min(len(data), 256)], "\uFEFF \t\r\n"))
	return startsWith(start, "<!doctype html", "<html", "<head", "<meta ", "<table", "<!-- saved from",
		"from: <saved by", "mime-version:") || startsWith(data, "bplist") && bytes.Contains(data, []byte("WebMainResource"))
}

// isZipArchive tells a sound zip from a workbook, which is one too, by the names in it.
func isZipArchive(data []byte) bool {
	if !startsWith(data, zipMark, "PK\x05\x06") || len(data) > MaxFile {
		return false
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && !slices.ContainsFunc(archive.File, func(f *zip.File) bool {
		return EndsIn(f.Name, "[content_types].xml", ".rels", "workbook.xml")
	})
}
