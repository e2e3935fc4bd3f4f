// Package form reads PDFs: filled forms, and sheets that carry their character.
package form

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/internal/format/form/formkey"
	"eidolon/rules"
)

// Format reads filled forms and sheets.
var Format = format.Format{Matches: format.IsPDF, Read: readForm}

func readForm(name string, data []byte, options format.Options) (r format.Result) {
	doc, err := parsePDF(data)
	why := unreadablePDF(data, err)
	if err == nil {
		if len(doc.attachments.listed)+len(doc.attachments.onPages) > 0 {
			return doc.readSheet(name, options)
		}
		copies := doc.copies(options.Systems)
		why = doc.refusal(copies, options.Systems)
		if why == nil {
			readCopies(&r, name, copies, doc.comments)
			return r
		}
	}
	r.Report(rules.Place{File: name}, why.Mistake)
	r.Stray = why.stray
	if !r.Stray {
		r.Add(&rules.Value{Unreadable: true, At: rules.Place{File: name}}, 0) // somebody's, so a summary must count it
	}
	return r
}

// copies sorts the fields into the copies that have a key.
func (d *contents) copies(systems []*rules.System) []*formCopy {
	byNumber := map[int]*formCopy{}
	for _, f := range d.fields {
		if number, path := formkey.SplitName(f.name); path == formkey.Path {
			if key, ok := formkey.Parse(cmp.Or(f.initial, f.value()), systems); ok {
				byNumber[number] = &formCopy{Key: key, number: number, key: f}
			}
		}
	}
	if len(byNumber) == 0 {
		return nil
	}
	first := byNumber[slices.Min(slices.Collect(maps.Keys(byNumber)))]
	for _, f := range d.fields {
		number, path := formkey.SplitName(f.name)
		if byNumber[number] == nil && declares(first.System.Fields(), strings.Split(path, ".")) {
			// Its key went with its front.
			byNumber[number] = &formCopy{Key: first.Key, number: number, key: &formField{page: f.page}}
		}
		// The first copy reports a field that belongs to none.
		if c := cmp.Or(byNumber[number], first); f != c.key {
			c.fields = append(c.fields, f)
		}
	}
	return slices.SortedFunc(maps.Values(byNumber), func(a, b *formCopy) int { return cmp.Compare(a.number, b.number) })
}

func readCopies(r *format.Result, name string, copies []*formCopy, comments []comment) {
	for _, c := range copies {
		c.file = name
		if !c.filled() {
			continue
		}
		first := len(r.Problems)
		if page := c.onlyPage(); page > 0 {
			at := rules.Place{File: name, Line: page, Where: fmt.Sprintf("page %d", page)}
			r.Fail("missing", at,
				"a page of this form is missing: the other side of this sheet, with whatever was typed there", sendBothSides)
			r.Add(&rules.Value{Unreadable: true, At: at}, first)
		} else {
			r.Add(c.character(r), first)
		}
	}
	for _, note := range comments {
		r.Problems = append(r.Problems, note.problem(name))
		for _, c := range slices.Backward(copies) {
			if c.key.page <= note.page {
				if c.value != nil {
					c.value.HasErrors = c.value.HasErrors || note.typed
					r.Assign(c.value, len(r.Problems)-1)
				}
				break
			}
		}
	}
}

func (c comment) problem(file string) rules.Problem {
	at := rules.Place{File: file, Line: c.page, Where: fmt.Sprintf("page %d", c.page), Quote: c.text}
	p := rules.NewError("comment", at, "a comment or drawing on this page is not in a field, and is not printed",
		"if it belongs on the sheet, type it in a field")
	switch {
	case c.typed && c.fillSign:
		p.Message = "something on this page was added with Fill & Sign, not typed in a field, so it would not be printed"
		p.Hint = "type it in a field, and delete it with Fill & Sign; or copy the answers to a new form"
	case c.typed:
		p.Message = "this was added as a comment, not typed in a field, so it would not be printed"
		p.Hint = "type it in a field, and delete the comment"
	case c.fillSign:
		p.Severity, p.Message = rules.Warning, "Fill & Sign was used on this form, and nothing added with it is printed"
	default:
		p.Severity = rules.Warning
	}
	return p
}

// WorkIn says why a PDF, ours or not, may hold what somebody typed or drew. It is
// empty if the PDF holds nothing of the kind.
func WorkIn(data []byte, systems []*rules.System) string {
	doc, err := parsePDF(data)
	if err != nil {
		switch why := unreadablePDF(data, err); {
		case !why.stray || errors.Is(err, errLocked):
			return "it may be a form that someone has filled in (" + why.Message + ")"
		case errors.Is(err, errTooLarge) || bytes.Contains(data, []byte("/Annot")):
			return "someone may have written on it (" + why.Message + ")"
		}
		return ""
	}
	why := doc.refusal(doc.copies(systems), systems)
	switch {
	case why == nil || !why.stray || slices.ContainsFunc(doc.fields, (*formField).typed):
		return "it is a form that someone has filled in"
	case len(doc.comments) > 0:
		return "someone has written or drawn on it"
	}
	return ""
}

// IsSheet reports whether a PDF is one of our sheets to print, even if it has been saved again.
func IsSheet(data []byte) bool {
	doc, err := parsePDF(data)
	return err == nil && doc.isOurs() && len(doc.fields) == 0
}
