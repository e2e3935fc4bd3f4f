package form

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"eidolon/rules"
)

// contents are a PDF's metadata, fields, comments and attached characters.
type contents struct {
	title, creator, subject string
	pages                   int
	attachments             attachments
	fields                  []*formField // in tab order
	comments                []comment
	hasForm                 bool // it lists fields, and has not merely some widgets left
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
	page     int
	text     string
	typed    bool // it shows as text on the page, as an answer would
	fillSign bool // it was added with Acrobat's Fill & Sign
}

// maxLevels is the most levels of a tree of pages or fields.
const maxLevels = 32

// A walk gathers the contents.
type walk struct {
	*parsedPDF
	doc          contents
	byName       map[string]*formField
	seen         map[types.IndirectRef]bool
	page         int
	usedFillSign bool
}

func (p *parsedPDF) contents() contents {
	w := walk{parsedPDF: p, byName: map[string]*formField{}, seen: map[types.IndirectRef]bool{}}
	if p.Info != nil {
		info := p.dict(*p.Info)
		w.doc.title, w.doc.creator = p.text(info["Title"]), p.text(info["Creator"])
		w.doc.subject = p.text(info["Subject"])
	}
	root := p.dict(*p.Root)
	w.usedFillSign = root[fillSignMark+"Info"] != nil
	w.pages(root["Pages"], 0)
	if w.page == 0 {
		p.err = cmp.Or(p.err, errDamaged)
	}
	w.doc.pages = w.page
	w.listedAttachments(p.dict(root["Names"])["EmbeddedFiles"], 0)
	if w.usedFillSign && !slices.ContainsFunc(w.doc.comments, func(c comment) bool { return c.fillSign }) {
		// What it added may have been deleted again, so this is only a warning.
		w.doc.comments = append(w.doc.comments, comment{page: 1, fillSign: true})
	}
	fields := p.array(p.dict(root["AcroForm"])["Fields"])
	w.doc.hasForm = len(fields) > 0
	w.tree(fields, nil)
	return w.doc
}

// visit gives a dictionary only the first time, since a damaged tree may loop.
func (w *walk) visit(o types.Object, depth int) types.Dict {
	if depth > maxLevels {
		w.err = errDamaged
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
		w.annotation(w.visit(o, 0), i+1)
	}
	w.fillAndSign(node)
	w.pageAttachments(node)
}

func (w *walk) annotation(d types.Dict, order int) {
	switch subtype := w.name(d["Subtype"]); subtype {
	case "", "Link", "Popup":
	case "Widget":
		w.widget(d, order)
	default: // a note, highlight, shape, stamp or pen stroke
		text := w.text(d["Contents"])
		if subtype == "FreeText" {
			text = cmp.Or(text, w.text(d["RC"]))
		}
		typed := subtype == "FreeText" && rules.Clean(text) != ""
		w.doc.comments = append(w.doc.comments, comment{page: w.page, text: text, typed: typed})
	}
}

// fillSignMark is the name with which Acrobat's Fill & Sign tags what it adds.
const fillSignMark = "ADBE_FillSign"

// fillAndSign finds what Fill & Sign has added, which is part of the page and no annotation.
func (w *walk) fillAndSign(page types.Dict) {
	calls := w.fillSignCalls(page)
	if !w.usedFillSign && len(calls) == 0 {
		return
	}
	w.usedFillSign = true
	streams := w.array(page["Contents"])
	if streams == nil {
		streams = types.Array{page["Contents"]}
	}
	// Pages may share their resources, so only its content shows what a page has.
	for _, stream := range streams {
		content := w.text(stream)
		has := func(mark string) bool { return strings.Contains(content, mark) }
		if has("/"+fillSignMark) || slices.ContainsFunc(calls, has) {
			w.doc.comments = append(w.doc.comments, comment{page: w.page, typed: true, fillSign: true})
			return
		}
	}
}

// fillSignCalls lists the operators with which a page would draw Fill & Sign's objects.
func (w *walk) fillSignCalls(page types.Dict) (calls []string) {
	for name, o := range w.dict(w.dict(page["Resources"])["XObject"]) {
		if w.steps.Err() != nil {
			break
		}
		if stream, ok := w.object(o).(types.StreamDict); ok && stream.Dict[fillSignMark] != nil {
			calls = append(calls, "/"+name+" Do")
		}
	}
	return calls
}

// widget takes a field as a page shows it.
func (w *walk) widget(d types.Dict, order int) {
	var chain []types.Dict
	for ; d != nil && len(chain) < maxLevels; d = w.dict(d["Parent"]) {
		chain = append(chain, d)
	}
	slices.Reverse(chain)
	f := w.field(chain)
	f.widgets++
	if f.page == 0 {
		f.page, f.order = w.page, order
	}
	f.decided = w.take(f, chain) || f.decided
}

// tree takes the values that only the form's own list has. Some programs leave
// stale copies there, so what a page shows comes first.
func (w *walk) tree(kids types.Array, chain []types.Dict) {
	for _, kid := range kids {
		d := w.visit(kid, len(chain))
		if d == nil {
			continue
		}
		chain := append(slices.Clip(chain), d)
		if kids := w.array(d["Kids"]); len(kids) > 0 {
			w.tree(kids, chain)
		} else if f := w.field(chain); !f.decided {
			w.take(f, chain)
		}
	}
}

// field finds or adds the field of a dictionary, given after its ancestors.
func (w *walk) field(chain []types.Dict) *formField {
	var parts []string
	for _, d := range chain {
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
func (w *walk) take(f *formField, chain []types.Dict) (found bool) {
	for _, d := range slices.Backward(chain) {
		f.initial = cmp.Or(f.initial, w.text(d["DV"]))
		v := w.object(d["V"])
		values, several := v.(types.Array) // a drop-down's
		found = found || v != nil
		if !several {
			values = types.Array{v}
		}
		for _, v := range values {
			// Two values are enough to show that they differ.
			text := w.text(v)
			if len(f.values) < 2 && rules.Clean(text) != "" && rules.Clean(text) != rules.Clean(f.value()) {
				f.values = append(f.values, text)
			}
		}
		if d["T"] != nil && found {
			break
		}
	}
	return found
}
