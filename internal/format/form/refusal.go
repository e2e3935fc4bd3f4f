package form

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"eidolon/internal/format"
	"eidolon/internal/format/form/formkey"
	"eidolon/render/pdf"
	"eidolon/rules"
)

// A refusal is why a PDF gives no character.
type refusal struct {
	rules.Mistake
	// stray means that, as far as can be told, nobody filled in one of our forms.
	stray bool
}

const (
	sendTheForm   = "ask for the form as it was saved (with Save, not Print or Export)"
	sendBothSides = "ask for the whole form as it was saved, with both sides of each sheet"
	sendAgain     = "copy or download it again, or ask for it to be sent again"
)

func unreadablePDF(data []byte, err error) *refusal {
	if err == nil {
		return nil
	}
	m := rules.Mistake{Code: "syntax", Message: "this PDF is damaged", Hint: sendAgain}
	switch {
	case len(data) == 0:
		m.Code, m.Message = "missing", "this file is empty"
	case errors.Is(err, errTooLarge):
		m.Code, m.Hint = "too-large", "save the form with no pictures, attachments or other pages added"
		m.Message = fmt.Sprintf("this PDF is over %d MiB, packed or unpacked, or has far more parts than a form",
			format.MaxFile>>20)
	case !bytes.Contains(data[:min(len(data), 1024)], []byte(format.PDFMark)):
		m.Message = "this file is not a PDF, though its name says so"
	case errors.Is(err, errCutOff):
		m.Message = "this PDF is cut off: its end is missing"
	case errors.Is(err, errLocked) || bytes.Contains(data, []byte("/Encrypt")):
		m.Message, m.Hint = "this PDF is locked with a password", "save a copy with no password"
	}
	return &refusal{m, !looksLikeForm(data, err)}
}

// looksLikeForm judges a PDF that cannot be parsed by the names in it, which
// are never encrypted. The first release's forms have their fields last, so one that
// is cut short is known by its art, and by a version that its sheets do not have.
func looksLikeForm(data []byte, err error) bool {
	has := func(name string) bool { return bytes.Contains(data, []byte(name)) }
	return has("/AcroForm") || has("/Widget") ||
		errors.Is(err, errCutOff) && !bytes.HasPrefix(data, []byte(format.PDFMark+"1.3")) && has("/TPL")
}

// refusal says why a PDF that was parsed gives no character, or is nil.
func (d *contents) refusal(copies []*formCopy, systems []*rules.System) *refusal {
	_, hadCharacter := format.SheetPages(d.subject)
	switch {
	case slices.ContainsFunc(copies, func(c *formCopy) bool { return c.key.widgets > 1 }):
		return &refusal{Mistake: rules.Mistake{
			Code: "duplicate-key", Message: "this PDF is several forms joined together, which mixes up their fields",
			Remedy: rules.UseSeparateForms,
		}}
	case slices.ContainsFunc(copies, (*formCopy).filled):
		return nil
	case len(copies) == 0 && slices.ContainsFunc(systems, d.isBackOf) && slices.ContainsFunc(d.fields, (*formField).typed):
		return &refusal{Mistake: rules.Mistake{
			Code: "missing", Message: "a page of this form is missing: the front, which names its game",
			Hint: sendBothSides,
		}}
	case len(copies) == 0 && d.titledAsForm(systems) && slices.ContainsFunc(d.fields, (*formField).typed):
		return &refusal{Mistake: rules.Mistake{
			Code: "syntax", Hint: sendTheForm, Remedy: rules.ReplaceForm,
			Message: "this form has lost the hidden field that names its game, so its answers cannot be read safely",
		}}
	case len(copies) == 0 && d.titledAsForm(systems), len(copies) > 0 && (!d.hasForm || len(copies[0].fields) == 0):
		return &refusal{Mistake: rules.Mistake{
			Code: "syntax", Message: "this form has been flattened: its answers are part of the page now, and cannot be read",
			Hint: sendTheForm, Remedy: rules.ReplaceForm,
		}}
	case len(copies) > 0 && len(d.comments) > 0:
		return &refusal{Mistake: rules.Mistake{
			Code: "missing", Message: "this form's fields are empty: what is on it was added as comments, which cannot be read",
			Hint: `click in the fields themselves and type there, rather than with "Add text", "Fill & Sign" or a pen`,
		}}
	case len(copies) > 0:
		return &refusal{stray: true, Mistake: rules.Mistake{
			Code: "missing", Message: "this form is empty: nothing is filled in",
			Hint: "fill it in and save it; in a browser, download it with your changes",
		}}
	case hadCharacter:
		return &refusal{stray: true, Mistake: rules.Mistake{
			Code: "missing", Message: "this sheet has lost its attached character, since another program saved it again",
			Hint: "use the PDF as it was first made", Remedy: rules.UseSheetSource,
		}}
	case d.isOurs():
		return &refusal{stray: true, Mistake: rules.Mistake{
			Code: "syntax", Remedy: rules.UseSheetSource,
			Message: "this is a sheet to print that carries no character: " +
				"a pack, a blank, a cover, a guide or an early release's sheet",
		}}
	case len(d.fields) == 0:
		return &refusal{stray: true, Mistake: rules.Mistake{
			Code: "syntax", Hint: "use the form or sheet as it was saved (with Save, not Print or Export)",
			Message: "this PDF has no fields and no attached character: it is not one of our forms or sheets, " +
				"or lost them when it was printed to PDF, flattened or joined to others",
		}}
	}
	return &refusal{stray: true, Mistake: rules.Mistake{
		Code: "syntax", Message: "this PDF is not one of our forms",
		Hint: sendTheForm, Remedy: rules.ReplaceForm,
	}}
}

func (d *contents) isOurs() bool { return d.creator == pdf.Creator }

func (d *contents) titledAsForm(systems []*rules.System) bool {
	return slices.ContainsFunc(systems, func(s *rules.System) bool {
		return strings.HasPrefix(d.title, formkey.Title(s))
	})
}

// isBackOf knows the back of a game's form by its fields, since cutting a page
// out of a file often loses the title.
func (d *contents) isBackOf(system *rules.System) bool {
	numbered := false // no other form would name a field "notes.1.text"
	for _, f := range d.fields {
		_, path := formkey.SplitName(f.name)
		if !declares(system.Fields(), strings.Split(path, ".")) {
			return false
		}
		numbered = numbered || strings.ContainsAny(path, "123456789")
	}
	return numbered && (&formCopy{fields: d.fields}).onlyPage() > 0
}
