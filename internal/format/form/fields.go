package form

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"eidolon/rules"
)

// A contents is what matters of a PDF.
type contents struct {
	title, creator string
	fields         []*formField // in tab order
	comments       []comment
	hasForm        bool // it lists fields, and has not merely some widgets left
}

// A formField is all that a PDF has under one name.
type formField struct {
	name        string
	values      []string // those that differ, and none that is empty
	initial     string   // what resetting the form gives
	page, order int      // of its first widget, from 1; 0 if it is on no page
	widgets     int
	decided     bool // something on a page gives it a value, if only an empty one
}

func (f *formField) value() string { return cmp.Or(f.values...) }

func (f *formField) typed() bool { return f.value() != "" && f.value() != f.initial }

// A comment is something that was written on a page, outside the fields.
type comment struct {
	page  int
	text  string
	typed bool // it shows as text on the page, as an answer would
}

// maxLevels is the most levels of a tree of pages or fields.
const maxLevels = 32

// A walk gathers the contents.
type walk struct {
	*pdf
	doc    contents
	byName map[string]*formField
	seen   map[types.IndirectRef]bool
	page   int
}

func (p *pdf) contents() contents {
	w := walk{pdf: p, byName: map[string]*formField{}, seen: map[types.IndirectRef]bool{}}
	if p.Info != nil {
		info := p.dict(*p.Info)
		w.doc.title, w.doc.creator = p.text(info["Title"]), p.text(info["Creator"])
	}
	root := p.dict(*p.Root)
	if w.pages(root["Pages"], 0); w.page == 0 {
		p.err = cmp.Or(p.err, errUnsound)
	}
	fields := p.array(p.dict(root["AcroForm"])["Fields"])
	w.doc.hasForm = len(fields) > 0
	w.tree(fields, nil)
	return w.doc
}

// visit gives a dictionary only the first time, since a damaged tree may loop.
func (w *walk) visit(o types.Object, depth int) types.Dict {
	if depth > maxLevels {
		w.err = errUnsound
	}
	w.err = cmp.Or(w.err, w.steps.Err())
	if ref, ok := o.(types.IndirectRef); ok {
		if w.seen[ref] {
			return nil
		}
		w.seen[ref] = true
	}
	if w.err != nil {
		return nil
	}
	return w.dict(o)
}

func (w *walk) pages(o types.Object, depth int) {
	node := w.visit(o, depth)
	if node == nil {
		return
	}
	if kids, ok := node["Kids"]; ok {
		for _, kid := range w.array(kids) {
			w.pages(kid, depth+1)
		}
		return
	}
	w.page++
	for i, o := range w.array(node["Annots"]) {
		switch note := w.visit(o, 0); w.name(note["Subtype"]) {
		case "Widget":
			w.widget(note, i+1)
		case "FreeText":
			if text := cmp.Or(w.text(note["Contents"]), w.text(note["RC"])); rules.Clean(text) != "" {
				w.doc.comments = append(w.doc.comments, comment{w.page, text, true})
			}
		case "Ink", "Stamp":
			w.doc.comments = append(w.doc.comments, comment{page: w.page, text: w.text(note["Contents"])})
		case "", "Link", "Popup":
		default:
			if text := w.text(note["Contents"]); rules.Clean(text) != "" {
				w.doc.comments = append(w.doc.comments, comment{page: w.page, text: text})
			}
		}
	}
}

// widget takes a field as a page shows it.
func (w *walk) widget(d types.Dict, order int) {
	var line []types.Dict
	for ; d != nil && len(line) < maxLevels; d = w.dict(d["Parent"]) {
		line = append(line, d)
	}
	slices.Reverse(line)
	f := w.field(line)
	if f.widgets++; f.page == 0 {
		f.page, f.order = w.page, order
	}
	f.decided = w.take(f, line) || f.decided
}

// tree takes the values that only the form's own list has. Some programs leave
// stale copies there, so what a page shows comes first.
func (w *walk) tree(kids types.Array, line []types.Dict) {
	for _, kid := range kids {
		d := w.visit(kid, len(line))
		if d == nil {
			continue
		}
		line := append(slices.Clip(line), d)
		if kids := w.array(d["Kids"]); len(kids) > 0 {
			w.tree(kids, line)
		} else if f := w.field(line); !f.decided {
			w.take(f, line)
		}
	}
}

// field finds the field that a line of descent names.
func (w *walk) field(line []types.Dict) *formField {
	var parts []string
	for _, d := range line {
		if part := w.text(d["T"]); part != "" {
			parts = append(parts, part)
		}
	}
	name := strings.Join(parts, ".")
	// qpdf adds "+1" to a name that it meets on a second page.
	if before, number, ok := strings.Cut(name, "+"); ok && strings.Trim(number, "0123456789") == "" {
		name = before
	}
	if w.byName[name] == nil {
		w.byName[name] = &formField{name: name}
		w.doc.fields = append(w.doc.fields, w.byName[name])
	}
	return w.byName[name]
}

// take adds the values of a widget and of its field, and reports whether either
// has one.
func (w *walk) take(f *formField, line []types.Dict) (found bool) {
	for _, d := range slices.Backward(line) {
		f.initial = cmp.Or(f.initial, w.text(d["DV"]))
		v := w.object(d["V"])
		values, several := v.(types.Array) // a drop-down's
		if found = found || v != nil; !several {
			values = types.Array{v}
		}
		for _, v := range values {
			// Two values are enough to show that they differ.
			if text := w.text(v); len(f.values) < 2 && rules.Clean(text) != "" && rules.Clean(text) != rules.Clean(f.value()) {
				f.values = append(f.values, text)
			}
		}
		if d["T"] != nil && found {
			break
		}
	}
	return found
}
