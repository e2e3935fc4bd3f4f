package pdf

import (
	"fmt"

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
	page   int // from 0
	box    [4]float64
	object ref // once it is in a file
}

// AddFields puts fields on the page last added. Their order is the Tab key's.
func (d *Document) AddFields(fields []Field) {
	f := &d.form
	if f.byName == nil {
		f.byName = map[string]int{}
	}
	_, height := d.fpdf.GetPageSize()
	page := make([]*widget, len(fields))
	for i, field := range fields {
		x, y := layout.Margin+field.X, height-layout.Margin-field.Y
		if field.Align == layout.Left {
			x, field.W = x+1, field.W-1 // Chromium starts at the very edge
		}
		page[i] = &widget{Field: field, page: d.fpdf.PageNo() - 1, box: [4]float64{x, y - field.H, x + field.W, y}}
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

// addTo adds the fields to a file. Each has its whole name, dots and
// all, and no parent: in a tree, programs that look only at a field's own part
// of the name would take "haunt.name" for "name".
func (f *form) addTo(out *file, pages []ref) {
	if len(f.fields) == 0 {
		return
	}
	// Viewers draw the other fields themselves.
	const square = "/Type/XObject/Subtype/Form/BBox[0 0 18 18]/Resources<<>>"
	ticked := out.addStream(square, deflate([]byte("1.7 w 1 J 1 j 4 8.5 m 7.5 4.5 l 14 13.5 l S")))
	tickAppearances := fmt.Sprintf("<</N<</Yes %v/Off %v>>>>", ticked, out.addStream(square, deflate([]byte("q Q"))))
	fields := make([]ref, len(f.fields))
	for i, widgets := range f.fields {
		fields[i] = addField(out, widgets, pages, tickAppearances)
	}
	for _, page := range f.pages {
		out.merge(pages[page[0].page], dict{{"/Tabs", "/S"}, {"/Annots", fmt.Sprint(objectsOf(page))}})
	}
	// Typing needs whole fonts, and every viewer has these.
	const font = "<</Type/Font/Subtype/Type1/BaseFont/%s/Encoding/WinAnsiEncoding>>"
	sans, serif := out.add(font, "Helvetica"), out.add(font, "Times-Roman")
	signs := out.add("<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>")
	acroForm := out.add("<</Fields%v/NeedAppearances true/DA(/Helv 9 Tf 0 g)/DR<</Font<</Helv %v/TiRo %v/ZaDb %v>>>>>>",
		fields, sans, serif, signs)
	out.merge(out.root, dict{{"/AcroForm", acroForm.String()}})
}

// addField adds a field and its widgets, and returns the field.
func addField(out *file, widgets []*widget, pages []ref, tickAppearances string) ref {
	first := widgets[0]
	if len(widgets) == 1 {
		first.object = out.add("<<%s%s>>", first.entries(), first.annotation(pages, tickAppearances))
		return first.object
	}
	parent := out.next() + ref(len(widgets))
	for _, w := range widgets {
		w.object = out.add("<</Parent %v%s>>", parent, w.annotation(pages, tickAppearances))
	}
	return out.add("<<%s%s/Kids%v>>", first.entries(), first.style(), objectsOf(widgets))
}

func objectsOf(widgets []*widget) (refs []ref) {
	for _, w := range widgets {
		refs = append(refs, w.object)
	}
	return refs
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

// annotation is the entries that belong to one widget.
func (w *widget) annotation(pages []ref, tickAppearances string) string {
	flags, box := printed, content{}
	if w.Fixed != "" {
		flags = hidden
	}
	box.num(w.box[:]...)
	entries := fmt.Sprintf("/Type/Annot/Subtype/Widget/P %v/F %d/Rect[%s]%s", pages[w.page], flags, box.buf, w.style())
	if w.Tick {
		entries += "/MK<</CA(4)>>/AS/Off/AP" + tickAppearances
	}
	return entries
}
