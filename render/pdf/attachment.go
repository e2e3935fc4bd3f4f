package pdf

import (
	"fmt"
	"strings"

	"codeberg.org/go-pdf/fpdf"
)

// An Attachment is a file that a document carries.
type Attachment struct {
	Name        string // as in "character.yaml"
	Description string
	MediaType   string // as in "application/yaml", with no parameters
	Content     []byte
}

// Attach makes the document carry a file as its source, in place of any earlier one.
func (d *Document) Attach(a Attachment) {
	d.attachment = &a
	d.fpdf.SetAttachments([]fpdf.Attachment{{Content: a.Content}})
}

// finishAttachment adds the attachment's names, type and relationship to the
// document, and returns entries for the catalog. fpdf's own names would garble
// letters past U+FFFF.
func (d *Document) finishAttachment(f *file, catalog dict) dict {
	a := d.attachment
	if a == nil {
		return dict{{"/Names", "null"}} // fpdf lists attachments even when there are none
	}
	_, afterKey, _ := strings.Cut(f.child(f.child(catalog, "/Names"), "/EmbeddedFiles").get("/Names"), ")")
	spec, name := firstRef(afterKey), literal(a.Name)
	f.merge(spec, dict{{"/F", name}, {"/UF", name}, {"/Desc", literal(a.Description)}, {"/AFRelationship", "/Source"}})
	stream := f.child(f.dict(spec), "/EF").ref("/F")
	params := f.child(f.dict(stream), "/Params").merge(dict{{"/ModDate", fixedDate().Format("(D:20060102150405Z)")}})
	f.merge(stream, dict{{"/Subtype", "/" + strings.ReplaceAll(a.MediaType, "/", "#2F")}, {"/Params", params.String()}})
	// The pages name it as their source. pdfcpu refuses a file whose catalog does.
	for _, page := range refsIn(f.child(catalog, "/Pages").get("/Kids")) {
		f.merge(page, dict{{"/AF", fmt.Sprint([]ref{spec})}})
	}
	return dict{
		{"/Names", fmt.Sprintf("<</EmbeddedFiles<</Names[%s %v]>>>>", name, spec)},
		{"/Version", "/2.0"}, // which brought /AF; the header stays at 1.7, as PDF/A-3 wants
	}
}
