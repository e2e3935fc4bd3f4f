package read

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"eidolon/rules"
)

// NamedPDF reports whether a file's name says that it is a PDF. Hidden files do
// not count.
func NamedPDF(name string) bool { return !isHidden(name) && endsIn(name, ".pdf") }

// PDFMark is how a PDF starts.
const PDFMark = "%PDF-"

func isPDF(name string, data []byte) bool {
	return bytes.HasPrefix(data, []byte(PDFMark)) || endsIn(name, ".pdf")
}

// A refusal is why a PDF gives no character.
type refusal struct {
	code, message, hint string
	// stray means that, as far as can be told, nobody filled in one of our forms.
	stray bool
}

const (
	sendTheForm = `ask for the form as it was saved (with Save, not Print or Export); "eidolon blank --fillable" makes a new one`
	sendAgain   = "copy or download it again, or ask for it to be sent again"
)

func readForm(name string, data []byte, options Options) (r Result) {
	doc, err := parsePDF(data)
	why := unreadablePDF(data, err)
	if err == nil {
		copies := doc.copies(options.Systems)
		if why = doc.refusal(copies, options.Systems); why == nil {
			r.readCopies(name, copies, doc.comments)
			return r
		}
	}
	r.fail(why.code, rules.Place{File: name}, why.message, why.hint)
	r.Stray = why.stray
	return r
}

func unreadablePDF(data []byte, err error) *refusal {
	if err == nil {
		return nil
	}
	stray := !looksLikeForm(data)
	switch {
	case len(data) == 0:
		return &refusal{"missing", "this file is empty", sendAgain, stray}
	case errors.Is(err, errTooLarge):
		return &refusal{
			"too-large", fmt.Sprintf("this PDF is over %d MiB, packed or unpacked, or has far more parts than a form", MaxFile>>20),
			"save the form with no pictures, attachments or other pages added", stray,
		}
	case !bytes.Contains(data[:min(len(data), 1024)], []byte(PDFMark)):
		return &refusal{"syntax", "this file is not a PDF, though its name says so", sendAgain, stray}
	case errors.Is(err, errCutOff):
		return &refusal{"syntax", "this PDF is cut off: its end is missing", sendAgain, stray}
	case errors.Is(err, errLocked) || bytes.Contains(data, []byte("/Encrypt")):
		return &refusal{"syntax", "this PDF is locked with a password", "save a copy with no password", stray}
	}
	return &refusal{"syntax", "this PDF is damaged", sendAgain, stray}
}

// looksLikeForm judges a PDF that cannot be parsed by the names in it, which
// are never encrypted: those of a form, or of our own fonts and art.
func looksLikeForm(data []byte) bool {
	return slices.ContainsFunc([]string{"/AcroForm", "/Widget", "/EIDOL", "cm/TPL"}, func(mark string) bool {
		return bytes.Contains(data, []byte(mark))
	})
}

// copies sorts the fields into the copies that have a key.
func (d *contents) copies(systems []*rules.System) []*formCopy {
	byNumber := map[int]*formCopy{}
	for _, f := range d.fields {
		if number, path := splitName(f.name); path == KeyPath {
			if key, ok := parseKey(cmp.Or(f.initial, f.value()), systems); ok {
				byNumber[number] = &formCopy{FormKey: key, number: number, key: f}
			}
		}
	}
	if len(byNumber) == 0 {
		return nil
	}
	var copies []*formCopy
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		copies = append(copies, byNumber[number])
	}
	for _, f := range d.fields {
		// The first copy reports a field that belongs to none.
		number, _ := splitName(f.name)
		if c := cmp.Or(byNumber[number], copies[0]); f != c.key {
			c.fields = append(c.fields, f)
		}
	}
	return copies
}

// refusal says why a sound PDF gives no character, or is nil.
func (d *contents) refusal(copies []*formCopy, systems []*rules.System) *refusal {
	switch {
	case slices.ContainsFunc(copies, (*formCopy).joined):
		return &refusal{code: "duplicate-key", message: "this PDF is several forms joined together, which mixes up their fields", hint: "name the forms themselves, or the folder that they are in"}
	case slices.ContainsFunc(copies, (*formCopy).filled):
		return nil
	case d.flattened(copies, systems):
		return &refusal{code: "syntax", message: "this form has been flattened: its answers are part of the page now, and cannot be read", hint: sendTheForm}
	case len(copies) > 0 && len(d.comments) > 0:
		return &refusal{
			code: "missing", message: "this form's fields are empty: what is on it was added as comments, which cannot be read",
			hint: `click in the fields themselves and type there, rather than with "Add text" or a pen`,
		}
	case len(copies) > 0:
		return &refusal{"missing", "this form is empty: nothing is filled in", "fill it in and save it; in a browser, download it with your changes", true}
	case d.creator == creator:
		return &refusal{
			"syntax", "this is a sheet to print, not a form, so it has no fields to read",
			`name the file that it was made from; "eidolon blank --fillable" makes a form`, true,
		}
	}
	return &refusal{"syntax", "this PDF is not one of our forms", sendTheForm, true}
}

// creator is the program that our PDFs name as theirs.
const creator = "Eidolon Sheets"

// flattened reports whether this was one of our forms, and has lost its fields.
func (d *contents) flattened(copies []*formCopy, systems []*rules.System) bool {
	if len(copies) > 0 {
		return !d.hasForm || len(copies[0].fields) == 0
	}
	return slices.ContainsFunc(systems, func(s *rules.System) bool { return strings.HasPrefix(d.title, FormTitle(s)) })
}

func (r *Result) readCopies(name string, copies []*formCopy, comments []comment) {
	for _, c := range copies {
		if c.file = name; c.filled() {
			r.Characters = append(r.Characters, c.character(r))
		}
	}
	for _, note := range comments {
		at := rules.Place{File: name, Line: note.page, Where: fmt.Sprintf("page %d", note.page), Quote: note.text}
		problem := rules.NewError("comment", at, "this was added as a comment, not typed in a field, so it would not be printed", "type it in a field, and delete the comment")
		if !note.typed {
			problem.Severity, problem.Message = rules.Warning, "a comment or drawing on this page is not in a field, and is not printed"
			problem.Hint = "if it belongs on the sheet, type it in a field"
		}
		r.Problems = append(r.Problems, problem)
		for _, c := range slices.Backward(copies) {
			if c.key.page <= note.page {
				if c.value != nil && note.typed {
					c.value.Spoilt = true
				}
				break
			}
		}
	}
}

// Filled reports whether a PDF is a form, ours or not, that somebody has or may
// have filled in.
func Filled(data []byte, systems []*rules.System) bool {
	doc, err := parsePDF(data)
	if err != nil {
		return bytes.Contains(data, []byte("/AcroForm")) || bytes.Contains(data, []byte("/Widget")) || errors.Is(err, errLocked)
	}
	why := doc.refusal(doc.copies(systems), systems)
	return why == nil || !why.stray || slices.ContainsFunc(doc.fields, func(f *formField) bool {
		return f.value() != "" && f.value() != f.initial
	})
}
