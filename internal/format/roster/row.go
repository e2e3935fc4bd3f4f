package roster

import (
	"fmt"
	"slices"

	"eidolon/rules"
)

// A rowReader turns one row into a character's value.
type rowReader struct {
	*section
	row       Row
	columns   *columnMap
	hasErrors bool
	overLimit bool // it has an error past maxProblems
}

func (r *rowReader) read() *rules.Value {
	trusted := int32(MaxColumns)
	var v *rules.Value
	switch err := r.checkShape(r.row); {
	case err != nil:
		trusted = r.lastTrusted(r.row, err.column)
		r.failWithin(trusted, r.grid.place(r.file, r.row.Number, err.column, ""),
			rules.Mistake{Code: "syntax", Message: err.message, Hint: err.hint})
	case r.isLinked(r.row):
		v = r.linkedCharacter()
	case r.row.under(r.name).Merged:
		r.fail(r.place(r.row, r.name), rules.Mistake{
			Code:    "syntax",
			Message: "this name is merged with the row above, but a character has one row",
			Hint:    "move this row's cells up, into numbered columns or onto more lines of a cell",
		})
	default:
		v = r.character()
	}
	if r.overLimit {
		r.unlisted++
	}
	if v == nil || r.overLimit {
		return r.unreadable(r.row, trusted)
	}
	return v
}

func (r *rowReader) character() *rules.Value {
	root := &r.columns.root
	v := &rules.Value{Kind: rules.Map, At: r.place(r.row, nil), Pairs: make([]rules.Pair, 0, len(root.children)+1)}
	r.addSystem(v)
	r.addFields(v, root)
	r.addBlanks(v, root)
	if r.columns.system != r.vocabulary.openSeat {
		r.checkUnusedCells()
	}
	v.HasErrors = r.hasErrors || r.fillsFaultyColumn()
	return v
}

func (r *rowReader) fillsFaultyColumn() bool {
	return slices.ContainsFunc(r.columns.faulty, func(h *heading) bool { return r.row.under(h).Text != "" })
}

// fail reports an error in this row.
func (r *rowReader) fail(at rules.Place, m rules.Mistake) { r.failWithin(MaxColumns, at, m) }

// failWithin names the character only if its name is in a column up to trusted.
func (r *rowReader) failWithin(trusted int32, at rules.Place, m rules.Mistake) {
	r.hasErrors, r.overLimit = true, len(r.Problems) >= maxProblems
	if r.overLimit {
		return
	}
	problem := m.At(at)
	if name := r.row.under(r.name); name.Column <= trusted && name.isLegible() {
		problem.Character = rules.Clean(name.Text)
	}
	r.Problems = append(r.Problems, problem)
}

func (r *rowReader) addSystem(v *rules.Value) {
	if named := r.cell(&node{field: &rules.Field{}, heading: r.system}); named != nil {
		addPair(v, "system", named)
		return
	}
	system := r.columns.system
	if system == r.vocabulary.openSeat {
		return // its table may say
	}
	v.Add("system", system.Name)
	switch {
	case system == r.vocabulary.systems[0]:
	case r.system == nil:
		r.hasErrors = true // requireColumns has said why
	default:
		r.fail(r.place(r.row, r.system), rules.Mistake{
			Code:    "missing",
			Message: fmt.Sprintf("this looks like a character for %s, but it does not name its system", system.Title),
			Hint:    "write " + system.Name + " here",
		})
	}
}

// checkUnusedCells accounts for the filled cells under another game's headings.
// None is quoted, since it may be private.
func (r *rowReader) checkUnusedCells() {
	for _, cell := range r.row.Cells {
		switch h := r.headingOf(cell); {
		case h == nil || !h.known || r.columns.uses[h]:
		case r.columnMapUsing(h) == nil:
			h.filled = true
		case r.row.under(r.system).Text == "" || r.namedSystem(r.row) != nil:
			r.fail(r.place(r.row, h), rules.Mistake{
				Code: "unknown-key",
				Message: fmt.Sprintf("%s is a column for %s, but this row is a character for %s",
					rules.Quote(h.text), r.columnMapUsing(h).system.Title, r.columns.system.Title),
				Hint: "empty this cell, or change the row's System",
			})
		}
	}
}

func addPair(record *rules.Value, key string, v *rules.Value) {
	record.Pairs = append(record.Pairs, rules.Pair{Key: key, At: v.At, Value: v})
}
