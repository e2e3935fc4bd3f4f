package sheet

import (
	"slices"
	"strings"

	"eidolon/layout"
)

// A Section is a title and what stands under it, with no geometry.
type Section struct {
	Title string
	Hint  string
	Table *ReferenceTable // if not nil, it comes before the Items
	Items []Item
}

// A ReferenceTable is figures that are the same for every character. A row's first cell names it.
type ReferenceTable struct {
	Columns []string
	Rows    [][]string
	// Line words a row for large print, which has no room for columns.
	Line func(cells []string) Item
}

// OddsLine words a row of chances as "3d6: 10+ is 63%", without the cells that are among omit.
func (t *ReferenceTable) OddsLine(cells []string, omit ...string) Item {
	var chances []string
	for i, cell := range cells[1:] {
		if !slices.Contains(omit, cell) {
			chances = append(chances, t.Columns[i+1]+" is "+cell)
		}
	}
	return LabelledItem(cells[0], strings.Join(chances, ";  "))
}

// An Item is a paragraph of a Section. Only the weight of its type matters.
type Item struct {
	Text     layout.Para
	Indent   bool // it belongs to the item before it
	Tall     bool // it has Gaps, so needs room for a pen
	Unfilled bool // its text only asks for an answer, so a screen leaves it out
	Rules    int  // lines to write on; the first starts where the text ends
}

// lines are the table's rows in words, and then the items.
func (s Section) lines() (items []Item) {
	if s.Table == nil {
		return s.Items
	}
	for _, row := range s.Table.Rows {
		items = append(items, s.Table.Line(row))
	}
	return append(items, s.Items...)
}
