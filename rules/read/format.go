package read

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"eidolon/rules"
)

// Takes reports whether a file met in a folder is a character file or a roster.
func Takes(name string) bool {
	return !isHidden(name) && (namedYAML(name) || endsIn(name, ".csv", ".tsv", ".xlsx", ".xlsm"))
}

// NamedForeignSheet reports whether a file's name is that of a spreadsheet that
// cannot be read. Hidden files do not count.
func NamedForeignSheet(name string) bool { return !isHidden(name) && isForeignSheet(name) }

func isForeignSheet(name string) bool {
	return endsIn(name, ".xls", ".xlsb", ".ods", ".fods", ".sxc", ".numbers", ".gsheet", ".gnumeric", ".xlr", ".et")
}

// IsSchema reports whether a file starts as a JSON Schema. A character may have
// a "$schema" too, but no properties.
func IsSchema(start []byte) bool {
	text, _ := Options{}.decode(start)
	return strings.Contains(text, `"$schema"`) && strings.Contains(text, "json-schema.org/") && strings.Contains(text, `"properties"`)
}

// ResemblesInput reports whether text starts like a character file or a roster.
func ResemblesInput(start []byte, options Options) bool {
	text, _ := options.decode(start)
	for line := range strings.Lines(text) {
		if key, _, ok := strings.Cut(line, ":"); ok && slices.Contains([]string{"name", "charactername"}, rules.Fold(strings.Trim(key, "{[\" \t"))) {
			return true
		}
	}
	return isTextRoster("", start, options)
}

// isHidden knows hidden files, and the lock files of Excel.
func isHidden(name string) bool {
	name = filepath.Base(name)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

func endsIn(name string, endings ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func namedYAML(name string) bool { return endsIn(name, ".yaml", ".yml", ".yaml.txt", ".json") }

// The first bytes of a zip archive, and of an older or encrypted Office file.
const (
	zipMark    = "PK\x03\x04"
	officeMark = "\xD0\xCF\x11\xE0"
)

func isWorkbook(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipMark)) && !isForeign(name, data)
}

// isForeign knows the files of office programs that cannot be read.
func isForeign(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte(officeMark)) || isForeignSheet(name) || isDocument(name)
}

func isDocument(name string) bool { return endsIn(name, ".doc", ".docx", ".odt", ".pages", ".rtf") }

const saveAsRoster = `open it in its own program, and save or export it as an Excel workbook (.xlsx) or as "CSV UTF-8"`

func (r *Result) refuseForeign(name string, data []byte) {
	message, hint := "this kind of spreadsheet cannot be read", saveAsRoster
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
	r.fail("syntax", rules.Place{File: name}, message, hint)
}

// isTextRoster goes by the name if it can, and else looks for a heading row.
func isTextRoster(name string, data []byte, options Options) bool {
	if namedYAML(name) {
		return false
	}
	if endsIn(name, ".csv", ".tsv", ".xlsx") {
		return true
	}
	start, _ := options.decode(data[:min(len(data), sample)])
	words := newVocabulary(options.Systems)
	_, headings := findSeparator(start, words)
	// A comment or a value in YAML may list a few keys.
	return words.match(headings).known > 1 && !slices.ContainsFunc(headings.cells, func(c cell) bool {
		return strings.HasPrefix(c.text, "# ") || strings.Contains(c.text, ": ")
	})
}
