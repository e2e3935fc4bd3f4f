package format

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/rules"
)

// Takes reports whether a file met in a folder is a character file or a roster.
func Takes(name string) bool {
	return !isHidden(name) && (NamedYAML(name) || EndsIn(name, ".csv", ".tsv", ".xlsx", ".xlsm"))
}

// NamedForeignSheet reports whether a file's name is that of a spreadsheet that
// cannot be read. Hidden files do not count.
func NamedForeignSheet(name string) bool { return !isHidden(name) && isForeignSheet(name) }

func isForeignSheet(name string) bool {
	return EndsIn(name, ".xls", ".xlsb", ".ods", ".fods", ".sxc", ".numbers", ".gsheet", ".gnumeric", ".xlr", ".et")
}

// IsSchema reports whether a file starts as a JSON Schema. A character may have
// a "$schema" too, but no properties.
func IsSchema(start []byte) bool {
	text, _ := Options{}.Decode(start)
	return strings.Contains(text, `"$schema"`) && strings.Contains(text, "json-schema.org/") && strings.Contains(text, `"properties"`)
}

// isHidden knows hidden files, and the lock files of Excel.
func isHidden(name string) bool {
	name = filepath.Base(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

// EndsIn reports whether a name has one of the endings, in any letter case.
func EndsIn(name string, endings ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// NamedYAML reports whether a name is that of a character file.
func NamedYAML(name string) bool { return EndsIn(name, ".yaml", ".yml", ".yaml.txt", ".json") }

// The first bytes of a zip archive, and of an older or encrypted Office file.
const (
	zipMark    = "PK\x03\x04"
	officeMark = "\xD0\xCF\x11\xE0"
)

// IsWorkbook reports whether a file may be an Excel workbook.
func IsWorkbook(name string, data []byte, _ Options) bool {
	return bytes.HasPrefix(data, []byte(zipMark)) && !IsForeign(name, data)
}

// IsForeign knows the files of office programs that cannot be read.
func IsForeign(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte(officeMark)) || isForeignSheet(name) || isDocument(name)
}

func isDocument(name string) bool { return EndsIn(name, ".doc", ".docx", ".odt", ".pages", ".rtf") }

// SaveAsRoster is the hint for a spreadsheet that cannot be read.
const SaveAsRoster = `open it in its own program, and save or export it as an Excel workbook (.xlsx) or as "CSV UTF-8"`

func (r *Result) refuseForeign(name string, data []byte) {
	message, hint := "this kind of spreadsheet cannot be read", SaveAsRoster
	// An Office file names its parts in UTF-16.
	encrypted := strings.Join(strings.Split("EncryptedPackage", ""), "\x00")
	switch {
	case bytes.Contains(data, []byte(encrypted)):
		message, hint = "this file is protected by a password", "save a copy with no password (in Excel: File, Info, Protect Workbook)"
	case isDocument(name):
		message, hint = "this is a word processor's document", "save a character as plain text (.yaml), or paste a roster into a spreadsheet and save that as .xlsx or .csv"
	case bytes.HasPrefix(data, []byte(officeMark)):
		message = "this is a workbook in Excel's old format (.xls), which cannot be read"
	}
	r.Fail("syntax", rules.Place{File: name}, message, hint)
}

// NamedPDF reports whether a file's name says that it is a PDF. Hidden files do
// not count.
func NamedPDF(name string) bool { return !isHidden(name) && EndsIn(name, ".pdf") }

// PDFMark is how a PDF starts.
const PDFMark = "%PDF-"

// IsPDF reports whether a file starts as a PDF, or is named as one.
func IsPDF(name string, data []byte, _ Options) bool {
	return bytes.HasPrefix(data, []byte(PDFMark)) || EndsIn(name, ".pdf")
}
