package pdf

import (
	"strconv"

	"eidolon/render/internal/decimal"
)

// Bookmark marks the page last added. Level 1 goes under the last of level 0.
func (d *Document) Bookmark(title string, level int) {
	d.fpdf.Bookmark(textString(title), level, 0)
	d.bookmarked = append(d.bookmarked, d.fpdf.PageNo()-1)
}

// finishBookmarks mends two things that fpdf gets wrong: it counts no bookmark's
// children, and it assumes a page's object number instead of looking it up.
func (d *Document) finishBookmarks(f *file, root ref, pages []ref) {
	if len(d.bookmarked) == 0 {
		return
	}
	_, height := d.fpdf.GetPageSize()
	topOfPage := "/XYZ 0 " + string(decimal.Append(nil, height)) + " null]"
	rest := d.bookmarked // in the order of a walk through the tree
	var finishChildren func(parent dict) int
	finishChildren = func(parent dict) (count int) {
		for r := parent.ref("/First"); r != 0 && len(rest) > 0; count++ {
			item, page := f.dict(r), pages[rest[0]]
			rest = rest[1:]
			closed := "null"
			if children := finishChildren(item); children > 0 {
				closed = strconv.Itoa(-children)
			}
			f.merge(r, dict{{"/Dest", "[" + page.String() + topOfPage}, {"/Count", closed}})
			r = item.ref("/Next")
		}
		return count
	}
	f.merge(root, dict{{"/Count", strconv.Itoa(finishChildren(f.dict(root)))}})
}
