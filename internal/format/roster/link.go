package roster

import (
	"fmt"
	"slices"
	"strings"

	"eidolon/internal/format/link"
	"eidolon/rules"
)

// The column whose cells are links. It is no game's field.
const (
	// LinkHeading heads a column of links to characters.
	LinkHeading = "Character link"
	linkKey     = "characterlink" // its pattern, and the key of its kind
)

// isLinked reports whether a row's character comes from its link. With no game's own
// columns there is no other way to give one, so a name beside an empty cell lacks its link.
func (s *section) isLinked(r Row) bool {
	isTyped := func(h heading) bool { return h.kind.gameSpecific && h.kind.key != linkKey && h.kind.key != "system" }
	return s.link != nil &&
		(r.under(s.link).Text != "" || s.holdsCharacter(r) && !slices.ContainsFunc(s.headings, isTyped))
}

// linkedCharacter is the character of the row's link, with the row's own values for the
// event. It is nil if the link cannot be read.
func (r *rowReader) linkedCharacter() *rules.Value {
	cell, at := r.row.under(r.link), r.place(r.row, r.link)
	text := linkText(cell.Text, r.grid.Targets[CellRef{r.row.Number, cell.Column}])
	switch {
	case text == "":
		r.fail(at, rules.Mistake{
			Code: "missing", Message: "this row has no link",
			Hint: "paste the player's link here, or delete the row",
		})
		return nil
	case cell.Fault != 0 && text == cell.Text:
		r.fail(at, cell.mistake())
		return nil
	case cell.Merged:
		r.fail(at, rules.Mistake{
			Code: "syntax", Message: "this link is merged with the row above, but a character has one row",
			Hint: "give this row its own link, or delete it",
		})
		return nil
	}
	v, problems := r.links.Read(text, at)
	first := len(r.Problems)
	if v.Unreadable {
		r.fail(problems[0].Place, rules.Mistake{
			Code: problems[0].Code, Message: problems[0].Message, Hint: problems[0].Hint, Remedy: problems[0].Remedy,
		})
		return nil
	}
	r.Problems = append(r.Problems, problems...)
	r.addEventFields(v)
	r.warnUnusedBesideLink(v)
	if name := commonValue(v, "name"); name != nil {
		for i := first; i < len(r.Problems); i++ {
			r.Problems[i].Character = rules.Clean(name.Text)
		}
	}
	v.At = r.place(r.row, nil)
	v.HasErrors = v.HasErrors || r.hasErrors || r.fillsFaultyColumn()
	return v
}

// linkText chooses between what a cell shows and where it leads. A link that is shown
// comes first, since a spreadsheet keeps the old target of a cell that is typed over.
func linkText(shown, target string) string {
	if target != "" && (!link.Within(shown) || strings.Contains(target, strings.Trim(shown, " .…"))) {
		return target
	}
	return shown
}

// commonIndex finds the pair that gives one of the fields of every game, or returns -1.
func commonIndex(v *rules.Value, key string) int {
	common := rules.Describe(new(rules.Common))
	return slices.IndexFunc(v.Pairs, func(p rules.Pair) bool {
		f := common.Lookup(p.Key)
		return f != nil && f.Key == key
	})
}

func commonValue(v *rules.Value, key string) *rules.Value {
	if i := commonIndex(v, key); i >= 0 {
		return v.Pairs[i].Value
	}
	return v.Get(key)
}

func sameText(a, b string) bool { return rules.Fold(rules.Clean(a)) == rules.Fold(rules.Clean(b)) }

func sameValue(f *rules.Field, a, b string) bool {
	if f.Type != rules.SwitchField {
		return sameText(a, b)
	}
	first, _ := rules.ParseSwitch(f.Label, rules.Clean(a))
	second, _ := rules.ParseSwitch(f.Label, rules.Clean(b))
	return first == second
}

// addEventFields puts the row's Table, Seat and so on in place of the link's.
func (r *rowReader) addEventFields(v *rules.Value) {
	for _, n := range r.columns.root.children {
		if !n.field.Event {
			continue
		}
		own := r.value(n)
		if own == nil {
			continue
		}
		if i := commonIndex(v, n.field.Key); i >= 0 {
			old := v.Pairs[i].Value.Text
			v.Pairs = slices.Delete(v.Pairs, i, i+1)
			if old != "" && !own.Unreadable && !sameValue(n.field, old, own.Text) {
				r.Problems = append(r.Problems, rules.Problem{
					Severity: rules.Warning, Code: "replaced-value", Place: own.At,
					Message: fmt.Sprintf("the link has %s %s, but this row's is used", n.field.Label, rules.Quote(old)),
					Hint:    "to use the link's, empty this cell",
				})
			}
		}
		addPair(v, n.field.Key, own)
		v.NoFolder = v.NoFolder && !n.field.Picture // the row may name a file, though the link may not
	}
}

// warnUnusedBesideLink accounts for the row's other cells, unless they repeat the link.
// None is quoted, since it may be private.
func (r *rowReader) warnUnusedBesideLink(v *rules.Value) {
	var unused []*heading
	var names []string
	for _, cell := range r.row.Cells {
		h := r.headingOf(cell)
		if h == nil || !h.known || h.kind.key == linkKey || h.kind.event {
			continue
		}
		var linked string
		if given := commonValue(v, h.kind.key); given != nil {
			linked = given.Text
		} else if h.kind.key == "system" {
			linked = r.vocabulary.systems[0].Name
		}
		if linked == "" || !sameText(linked, cell.Text) {
			unused, names = append(unused, h), append(names, rules.Quote(h.text))
		}
	}
	if unused == nil {
		return
	}
	hint := "to change the character, open the link in the editor and paste a new one; or empty the link's cell"
	if unused[0].kind.key == "name" {
		hint = `if this column has the players' names, head it "Player"`
	}
	r.warn(r.place(r.row, unused[0]), rules.Mistake{
		Message: "this row's link gives its character, so what it has under " + rules.FirstFew(names, maxNamed) +
			" was ignored",
		Hint: hint,
	})
}

// strayLink finds a link in a row that gives no character, under a heading that is not understood.
func (s *section) strayLink(r Row) *heading {
	givesCharacter := func(c Cell) bool {
		h := s.headingOf(c)
		return h != nil && h.kind.gameSpecific && h.kind.key != "system"
	}
	if slices.ContainsFunc(r.Cells, givesCharacter) {
		return nil
	}
	for _, c := range r.Cells {
		if h := s.headingOf(c); h != nil && !h.known && !h.mapped && h.reason == "" && s.grid.hasLink(r, c) {
			return h
		}
	}
	return nil
}

func (g *Grid) hasLink(r Row, c Cell) bool {
	return link.Within(c.Text) || g.Targets[CellRef{r.Number, c.Column}] != ""
}

// unheadedLinks is the mistake of a column of links under any other heading.
func unheadedLinks(heading string) rules.Mistake {
	return rules.Mistake{
		Code:    "unknown-key",
		Message: fmt.Sprintf("the column %s has characters' links, but they are not read", rules.Quote(heading)),
		Hint:    "head it " + rules.Quote(LinkHeading),
		Remedy:  rules.MapColumn,
	}
}

// failUnheadedLinks looks for links in a grid that has no heading of ours, and reports whether it has any.
func (r *reader) failUnheadedLinks(g *Grid) bool {
	for i, row := range g.Rows {
		for _, c := range row.Cells {
			if !g.hasLink(row, c) {
				continue
			}
			mistake := unheadedLinks(headingText(g.Rows[0].At(c.Column)))
			if i == 0 {
				mistake.Message, mistake.Remedy = "this column has characters' links, but no heading", rules.NoRemedy
			}
			r.failOnce(g.place(r.file, g.Rows[0].Number, c.Column, ""), mistake)
			return true
		}
	}
	return false
}
