package pdf

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"eidolon/layout"
)

// A Field is a place to type in. Fields with one name show one value.
type Field struct {
	layout.Input
	Name    string
	Tip     string   // shown under the pointer, and spoken by screen readers
	Choices []string // for a drop-down, which takes other text too
	Tick    bool     // a box to tick
	Fixed   string   // if not empty, the value of a field that is hidden and read-only
}

// A form is a document's fields, in the order of their first widgets.
type form struct {
	fields [][]*widget
	byName map[string]int
	pages  [][]*widget
}

// A widget is a field on one page.
type widget struct {
	Field
	page, number int // of the objects
	box          [4]float64
}

// AddFields puts fields on the page last added. Their order is the Tab key's.
func (p *Document) AddFields(fields []Field) {
	f := &p.form
	if f.byName == nil {
		f.byName = map[string]int{}
	}
	_, height := p.doc.GetPageSize()
	page := make([]*widget, len(fields))
	for i, field := range fields {
		x, y := layout.Margin+field.X, height-layout.Margin-field.Y
		if field.Align == layout.Left {
			x, field.W = x+1, field.W-1 // Chromium starts at the very edge
		}
		// fpdf numbers each page and its content from 3.
		page[i] = &widget{Field: field, page: 1 + 2*p.doc.PageCount(), box: [4]float64{x, y - field.H, x + field.W, y}}
		if _, ok := f.byName[field.Name]; !ok {
			f.byName[field.Name], f.fields = len(f.fields), append(f.fields, nil)
		}
		at := f.byName[field.Name]
		f.fields[at] = append(f.fields[at], page[i])
	}
	if len(page) > 0 {
		f.pages = append(f.pages, page)
	}
}

// appendTo adds the fields to a finished PDF. Each has its whole name, dots and
// all, and no parent: in a tree, programs that look only at a field's own part
// of the name would take "haunt.name" for "name".
func (f *form) appendTo(out *appendix) {
	if len(f.fields) == 0 {
		return
	}
	copy(out.body, formHeader)
	// How a box looks with a tick and, in the next object, without. Viewers draw the other fields.
	const square = "/Type/XObject/Subtype/Form/BBox[0 0 18 18]/Resources<<>>"
	ticked := out.stream(square, pack([]byte("1.7 w 1 J 1 j 4 8.5 m 7.5 4.5 l 14 13.5 l S")))
	out.stream(square, pack([]byte("q Q")))
	var all strings.Builder
	for _, widgets := range f.fields {
		fmt.Fprintf(&all, "%d 0 R ", writeField(out, widgets, ticked))
	}
	for _, page := range f.pages {
		out.amend(page[0].page, "/Type /Page", "/Tabs/S/Annots[%s]", references(page))
	}
	// Typing needs whole fonts, and every viewer has these.
	const font = "<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding>>"
	sans, serif := out.object(font, "Helvetica"), out.object(font, "Times-Roman")
	signs := out.object("<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>")
	acroForm := out.object("<</Fields[%s]/NeedAppearances true/DA(/Helv 9 Tf 0 g)/DR<</Font<</Helv %d 0 R/TiRo %d 0 R/ZaDb %d 0 R>>>>>>",
		all.String(), sans, serif, signs)
	out.amend(out.root, "/Type /Catalog", "/AcroForm %d 0 R", acroForm)
}

// writeField returns the number of the field's object.
func writeField(out *appendix, widgets []*widget, ticked int) int {
	first := widgets[0]
	if len(widgets) == 1 {
		first.number = out.object("<<%s%s>>", first.entries(), first.look(ticked))
		return first.number
	}
	parent := out.next() + len(widgets)
	for _, w := range widgets {
		w.number = out.object("<</Parent %d 0 R%s>>", parent, w.look(ticked))
	}
	return out.object("<<%s%s/Kids[%s]>>", first.entries(), first.style(), references(widgets))
}

func references(widgets []*widget) (list []byte) {
	for _, w := range widgets {
		list = fmt.Appendf(list, "%d 0 R ", w.number)
	}
	return list
}

// The flags of a field, and of a widget.
const (
	readOnly  = 1
	multiline = 1 << 12
	dropDown  = 1 << 17
	editable  = 1 << 18

	hidden  = 2
	printed = 4
)

// entries are what the widgets of a field share.
func (f *Field) entries() string {
	names := "/T" + literal(f.Name) + "/TU" + literal(f.Tip)
	switch {
	case f.Fixed != "":
		return fmt.Sprintf("%s/FT/Tx/Ff %d/V%s/DV%[3]s", names, readOnly, literal(f.Fixed))
	case f.Choices != nil:
		options := "()" // to take a choice back
		for _, choice := range f.Choices {
			options += literal(choice)
		}
		return fmt.Sprintf("%s/FT/Ch/Ff %d/Opt[%s]", names, dropDown|editable, options)
	case f.Tick:
		return names + "/FT/Btn"
	case f.Multiline:
		return fmt.Sprintf("%s/FT/Tx/Ff %d", names, multiline)
	}
	return names + "/FT/Tx"
}

// style follows the sheet: words are in a serif, which is also the narrower, and
// centred figures are not.
func (f *Field) style() string {
	font := "Helv"
	switch {
	case f.Tick:
		font = "ZaDb"
	case f.Align == layout.Left || f.Choices != nil:
		font = "TiRo"
	}
	return fmt.Sprintf("/DA(/%s %g Tf 0 g)/Q %d", font, f.Size, f.Align)
}

func (w *widget) look(ticked int) string {
	flags, box := printed, ops{}
	if w.Fixed != "" {
		flags = hidden
	}
	box.num(w.box[:]...)
	look := fmt.Sprintf("/Type/Annot/Subtype/Widget/P %d 0 R/F %d/Rect[%s]%s", w.page, flags, box.buf, w.style())
	if w.Tick {
		look += fmt.Sprintf("/MK<</CA(4)>>/AS/Off/AP<</N<</Yes %d 0 R/Off %d 0 R>>>>", ticked, ticked+1)
	}
	return look
}

// literal is text as a PDF string.
func literal(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > unicode.MaxASCII || r == '(' || r == ')' || r == '\\' }) {
		return fmt.Sprintf("<%X>", textString(text))
	}
	return "(" + text + ")"
}

// How files start. A form needs the later version for its tab order.
const (
	sheetHeader = "%PDF-1.3\n%µ¶\n3 0 obj\n<</Type /Page\n/Parent 1 0 R\n"
	formHeader  = "%PDF-1.7"
)

// IsSheet reports whether a file is a PDF with no form, as this package wrote
// it. It reads only the two ends, so a pack of any size costs the same.
func IsSheet(file io.ReaderAt, size int64) bool {
	head, tail := make([]byte, len(sheetHeader)), make([]byte, 128)
	if _, err := file.ReadAt(head, 0); err != nil || string(head) != sheetHeader {
		return false
	}
	if _, err := file.ReadAt(tail, size-int64(len(tail))); err != nil {
		return false
	}
	// A program that adds to a file leaves its start alone, but has its own way to end it.
	digits := func(text string) string { return strings.Join(strings.FieldsFunc(text, unicode.IsDigit), "0") }
	return digits(lastTrailer(tail)) == fmt.Sprintf(trailer, 0, 0, 0, 0)
}
