package pipeline

import (
	"slices"

	"eidolon/render/pdf"
)

// A bookmarker nests a pack's bookmarks by slot, table and name. It leaves out
// the slots or the tables if the pack has none.
type bookmarker struct {
	doc             *pdf.Document
	bySlot, byTable bool
	last            *Table
}

func newBookmarker(doc *pdf.Document, parts []Part) *bookmarker {
	return &bookmarker{
		doc:     doc,
		bySlot:  slices.ContainsFunc(parts, func(part Part) bool { return part.Table.Slot != "" }),
		byTable: slices.ContainsFunc(parts, func(part Part) bool { return part.Table.Name != "" }),
	}
}

// add marks the page last added as the first of a part.
func (b *bookmarker) add(part Part) {
	level := 0
	mark := func(title string, isNew bool) {
		if isNew {
			b.doc.Bookmark(abridgeTitle(title), level)
		}
		level++
	}
	if b.bySlot {
		mark(part.Table.SlotTitle(), b.last == nil || b.last.Slot != part.Table.Slot)
	}
	if b.byTable {
		mark(part.Table.Title(), b.last != part.Table)
	}
	mark(part.name(), part.seat() != nil)
	b.last = part.Table
}
