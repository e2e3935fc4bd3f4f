package pdf

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"strings"
)

// An Attachment is a file that a document carries.
type Attachment struct {
	Name string // as in "character.yaml"
	// Description is the document's subject too, so it outlives the attachment.
	Description string
	MediaType   string // as in "application/yaml", with no parameters
	Content     Compressed
}

// Compressed is a file, ready to be attached.
type Compressed struct {
	size     int
	deflated []byte
}

// Compress prepares a file. It needs no document, so it may run while the pages are laid out.
func Compress(content []byte) Compressed { return Compressed{len(content), deflate(content)} }

// Attach makes the document carry a file as its source, in place of any earlier one.
func (d *Document) Attach(a Attachment) {
	d.attachment = &a
	d.fpdf.SetSubject(textString(a.Description), false)
}

// finishAttachment adds the attachment, and returns entries for the catalog. fpdf's own
// call garbles letters past U+FFFF, and allocates a compressor for each document.
func (d *Document) finishAttachment(f *file, pages []ref) dict {
	a := d.attachment
	if a == nil {
		return dict{{"/Names", "null"}} // fpdf lists attachments even when there are none
	}
	entries := fmt.Sprintf("/Type/EmbeddedFile/Subtype/%s/Params<</Size %d/ModDate%s>>",
		strings.ReplaceAll(a.MediaType, "/", "#2F"), a.Content.size, fixedDate().Format("(D:20060102150405Z)"))
	stream, name := f.addStream(entries, a.Content.deflated), literal(a.Name)
	spec := f.add("<</Type/Filespec/F%s/UF%[1]s/Desc%s/AFRelationship/Source/EF<</F %v>>>>",
		name, literal(a.Description), stream)
	// The pages name it as their source. pdfcpu refuses a file whose catalog does.
	for _, page := range pages {
		f.merge(page, dict{{"/AF", fmt.Sprint([]ref{spec})}})
	}
	return dict{
		{"/Names", fmt.Sprintf("<</EmbeddedFiles<</Names[%s %v]>>>>", name, spec)},
		{"/Version", "/2.0"}, // which brought /AF; the header stays at 1.7, as PDF/A-3 wants
	}
}

// Attached returns up to limit bytes of the file that an Unchanged PDF carries, or nil.
// It parses only the objects on the way there, and so is quick.
func Attached(data []byte, limit int64) []byte {
	f, err := parseFile(data)
	if err != nil {
		return nil
	}
	_, stream, _ := f.parse(f.child(f.child(f.firstPage(), "/AF"), "/EF").ref("/F"))
	z, err := zlib.NewReader(bytes.NewReader(bytes.TrimPrefix(stream, []byte("\nstream\n"))))
	if err != nil {
		return nil
	}
	content, _ := io.ReadAll(io.LimitReader(z, limit)) // Unchanged has checked the bytes
	return content
}
