package format

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
)

// Takes reports whether a file met in a folder is a character file or a roster.
func Takes(name string) bool {
	return !IsHidden(name) && (NamedYAML(name) || EndsIn(name, ".csv", ".tsv", ".xlsx", ".xlsm"))
}

// NamedForeignSheet reports whether a file's name is that of a spreadsheet that
// cannot be read. Hidden files do not count.
func NamedForeignSheet(name string) bool { return !IsHidden(name) && isForeignSheet(name) }

func isForeignSheet(name string) bool {
	return EndsIn(name, ".xls", ".xlsb", ".ods", ".fods", ".sxc", ".numbers", ".gsheet", ".gnumeric", ".xlr", ".et")
}

// IsSchema reports whether a file starts as a JSON Schema. A character may have
// a "$schema" too, but no properties.
func IsSchema(start []byte) bool {
	text, _ := Options{}.Decode(start)
	return strings.Contains(text, `"$schema"`) && strings.Contains(text, "json-schema.org/") &&
		strings.Contains(text, `"properties"`)
}

// IsHidden knows by their names the files that systems and programs make and hide.
func IsHidden(name string) bool {
	name = strings.ToLower(filepath.Base(name))
	return strings.HasPrefix(name, ".") || IsLockFile(name) ||
		slices.Contains([]string{"desktop.ini", "thumbs.db", "__macosx", "icon\r"}, name)
}

// IsLockFile knows the file that Excel keeps beside a workbook while it is open.
func IsLockFile(name string) bool { return strings.HasPrefix(filepath.Base(name), "~$") }

// EndsIn reports whether a name has one of the endings, in any letter case.
func EndsIn(name string, endings ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// NamedYAML reports whether a name is that of a character file.
func NamedYAML(name string) bool { return EndsIn(name, ".yaml", ".yml", ".yaml.txt", ".json") }

// IsWorkbook reports whether a file may be an Excel workbook.
func IsWorkbook(_ string, data []byte, _ Options) bool { return bytes.HasPrefix(data, []byte(zipMark)) }

// NamedPDF reports whether a file's name says that it is a PDF. Hidden files do
// not count.
func NamedPDF(name string) bool { return !IsHidden(name) && EndsIn(name, ".pdf") }

// PDFMark is how a PDF starts.
const PDFMark = "%PDF-"

// IsPDF reports whether a file starts as a PDF, or is named as one.
func IsPDF(name string, data []byte, _ Options) bool {
	return bytes.HasPrefix(data, []byte(PDFMark)) || EndsIn(name, ".pdf")
}
