package form

import (
	"cmp"
	"slices"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"eidolon/internal/format"
)

// A carried is a character file that one of our sheets has attached.
type carried struct {
	yaml  string
	pages int // of the sheet that it was attached to
}

// attachments are the characters in a PDF. A program that joins PDFs may keep the
// document's list of files, each page's own, both or neither.
type attachments struct {
	listed, onPages []carried // each once
	claimedPages    int       // those that name their own
}

// characters are those of a PDF with so many pages, and the number of pages that are none of theirs.
func (a *attachments) characters(pages int) (all []carried, otherPages int) {
	if a.claimedPages == pages {
		return a.onPages, 0 // the list may have those of pages that were left out
	}
	all, otherPages = slices.Clone(a.onPages), pages-a.claimedPages
	for _, c := range a.listed {
		if !slices.Contains(a.onPages, c) {
			all, otherPages = append(all, c), otherPages-c.pages
		}
	}
	return all, max(otherPages, 0)
}

// pageAttachments takes the files that a page names as its source.
func (w *walk) pageAttachments(page types.Dict) {
	claimed := false
	for _, spec := range w.array(page["AF"]) {
		claimed = w.attachment(spec, &w.doc.attachments.onPages) || claimed
	}
	if claimed {
		w.doc.attachments.claimedPages++
	}
}

// listedAttachments takes the files in a name tree.
func (w *walk) listedAttachments(o types.Object, depth int) {
	node := w.visit(o, depth)
	for _, kid := range w.array(node["Kids"]) {
		w.listedAttachments(kid, depth+1)
	}
	for _, nameOrSpec := range w.array(node["Names"]) {
		w.attachment(nameOrSpec, &w.doc.attachments.listed)
	}
}

// attachment adds a file to a list, and reports whether it is one of ours.
func (w *walk) attachment(o types.Object, list *[]carried) bool {
	spec := w.dict(o)
	pages, ours := format.SheetPages(w.text(spec["Desc"]))
	files := w.dict(spec["EF"])
	stream, whole := w.object(cmp.Or(files["F"], files["UF"])).(types.StreamDict)
	if !ours || !whole {
		return false
	}
	c := carried{string(w.bytes(stream)), pages}
	if !slices.Contains(*list, c) {
		*list = append(*list, c)
	}
	if len(*list) > maxJoined {
		w.err = errTooLarge
	}
	return true
}

// maxJoined is the most sheets in one PDF, which is more than maxObjects leaves room for.
const maxJoined = 5_000
