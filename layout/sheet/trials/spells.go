package trials

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules"
	"eidolon/rules/trials"
)

// A spell's measurements. Its words lie between its head and its foot, which
// has the odds and the gap before the next.
const (
	spellHead  = 2*sealRadius + 2
	spellFoot  = 22
	leastSpell = spellHead + 19 + spellFoot
)

// A spellFit is the heights of the spells on each page of the book.
type spellFit struct {
	heights [2][]float64
	whole   int // how many have room for every word
}

func spellWords(s trials.Spell, pool trials.PoolOdds) []sheet.Row {
	return sheet.Rows(rolls(pool), casting(s), sheet.Text(s.Effect))
}

// fitSpells gives each spell a whole slot if it can, and else what its words need.
// The spells that the book cannot hold are left whole for a later page.
func (w writer) fitSpells(b book) (fit spellFit) {
	page := b.pages[0]
	words := sheet.TextBox{Rect: page}
	needs := make([]float64, min(len(w.spells), 2*int(page.H/leastSpell)))
	for try, density := range []sheet.Density{sheet.Densities[2], sheet.Densest()} {
		for i := range needs {
			rows := spellWords(w.adventurer.Spells[i], w.spells[i])
			needs[i] = b.slot
			if try > 0 || len(needs) > 2*pageSlots || !w.short(rows, page.W, b.slot-spellHead-spellFoot) {
				needs[i] = float64(max(leastSpell, spellHead+w.Needs(&words, rows, density, 1, int(page.H))+spellFoot))
			}
		}
		for _, least := range []float64{b.slot, 0} {
			fit = pack(needs, least, page.H)
			if fit.whole == len(w.spells) {
				return fit
			}
		}
	}
	return fit
}

// short reports, with no wrapping, whether rows surely fit in some density.
func (w writer) short(rows []sheet.Row, width, height float64) bool {
	for _, row := range rows {
		p := row.Cells[0]
		height -= (math.Ceil(p.Width(w.Shaper)/width) + float64(strings.Count(p.String(), "\n"))) * sheet.Densities[2].Leading
	}
	return height > sheet.Densities[2].Leading
}

func pack(needs []float64, least, room float64) (fit spellFit) {
	side, used := 0, 0.0
	for _, need := range needs {
		height := min(max(need, least), room)
		if used+height > room+.01 {
			side, used = side+1, 0
			if side > 1 {
				break
			}
		}
		fit.heights[side], used = append(fit.heights[side], height), used+height
		if need <= room {
			fit.whole++
		}
	}
	return fit
}

// spellbook writes the spells, and rules the room that is left for new ones.
func (w writer) spellbook(b book) {
	fit, next, drawn := w.fitSpells(b), 0, 0
	for side, page := range b.pages {
		heights, left := fit.heights[side], page.H
		for _, h := range heights {
			left -= h
		}
		spare := int(left/b.slot + .01)
		stretch := (left - float64(spare)*b.slot) / float64(len(heights)+spare)
		r := page
		for i := range len(heights) + spare {
			if i > 0 {
				w.ArtAt(r.X, r.Y-3, "flourish", func(d *layout.Drawing) { flourish(d, r.W) })
			}
			w.ArtAt(r.Right()-sealRadius, r.Y+sealRadius+1, "seal", func(d *layout.Drawing) { seal(d, drawn%sealKinds) },
				drawn%sealKinds)
			if i < len(heights) {
				r.H = heights[i] + stretch
				w.spell(next, r)
				next++
			} else {
				r.H = b.slot
				w.spareSpell(drawn, r)
				r.Y += stretch
			}
			r.Y, drawn = r.Bottom(), drawn+1
		}
	}
	var more []layout.Para
	for i := next; i < len(w.spells); i++ {
		more = append(more, spellPara(w.adventurer.Spells[i], w.spells[i]))
	}
	w.Continue("Spells", b.pages[1].Right(), b.pages[1].Bottom()+1, more...)
}

func (w writer) spell(i int, r layout.Rect) {
	s, pool, title := w.adventurer.Spells[i], w.spells[i], fmt.Sprintf("Spell %d", i+1)
	const nameH = 17
	head := layout.Rect{X: r.X - 1, Y: r.Y + 2, W: r.W - 2*sealRadius - 2, H: nameH}
	w.Line(sheet.Line{Title: title + ", name", Rect: head}, layout.SerifBold(14, s.Name))
	total := layout.SansBold(10.5, sum(pool)+" = "+pool.Dice().String()+" against")
	if total.Width(w.Shaper) > head.W-12 {
		total.Text = pool.Dice().String() + " against"
	}
	w.Dotted(across(w.Put(r.X+1, r.Y+32, total)+4, head.Right()+3, r.Y+29))
	if target := layout.SansBold(13, strconv.Itoa(s.Target)); s.Target > 0 {
		target.Size = min(target.Size, math.Floor(target.Size*21/target.Width(w.Shaper)))
		w.PutCentre(r.Right()-sealRadius, r.Y+sealRadius+1+.35*target.Size, target)
	}
	words := layout.Rect{X: r.X, Y: r.Y + spellHead - 1, W: r.W, H: r.H - spellHead - spellFoot + 1}
	w.WriteRows(sheet.TextBox{Title: title, Rect: words}, spellWords(s, pool))
	if s.Target > 0 {
		w.gauges(pool, r.X, r.Bottom()-12, r.W)
	}
}

// gauges show the odds as three bars, on the baseline y.
func (w writer) gauges(pool trials.PoolOdds, x, y, width float64) {
	const labelW, figureW, barH = 15, 28, 5.5
	third := (width + 4) / trials.OddsTrials
	barW := third - labelW - figureW
	w.ArtAt(x, y, "gauges", func(d *layout.Drawing) {
		for i, name := range ordinals {
			d.Put(1+float64(i)*third, 0, layout.Sans(7.5, name))
			d.Ink(.45, oblong(float64(i)*third+labelW, -barH, barW, barH))
		}
	})
	var bars []path
	for i, o := range pool.Odds {
		left := x + float64(i)*third + labelW
		if o.Chance >= .005 {
			bars = append(bars, across(left, left+barW*float64(o.Chance), y-barH/2))
		}
		w.Put(left+barW+2.5, y+.3, layout.SansBold(9, pool.Figure(o)))
	}
	w.Ink(barH, bars...)
}

// A blankLine is a labelled part of a spell's line, between two fractions of
// its width.
type blankLine struct {
	label, key  string
	line        float64
	left, right float64
}

// spareSpell is room to write the ith spell.
func (w writer) spareSpell(i int, r layout.Rect) {
	const effectLine = 5
	lines := math.Floor((r.H - 6) / sheet.Pitch)
	pitch, beside := (r.H-9)/lines, 1-(2*sealRadius+4)/r.W
	parts := []blankLine{
		{"SPELL", "name", 1, 0, beside}, {"KNOWLEDGE", "knowledge", 2, 0, .46}, {"ABILITY", "ability", 2, .48, beside},
		{"SKILLS", "skills", 3, 0, .85}, {"CASTING TIME", "casting_time", 4, 0, .48}, {"UPKEEP", "upkeep", 4, .5, 1},
		{"EFFECT", "effect", effectLine, 0, 1},
		{"POOL", "", lines, 0, .36}, {"CHANCE WITH FRESH DICE", "", lines, .4, 1},
	}
	room := func(p blankLine) layout.Rect {
		x := p.left*r.W + sheet.Label(p.label).Width(w.Shaper) + 3
		return layout.Rect{X: x, Y: (p.line - 1) * pitch, W: p.right*r.W - x, H: pitch}
	}
	firstRule := effectLine + 1
	if w.Fillable {
		firstRule = int(lines) - 1 // a viewer spaces a field's lines as it likes
	}
	w.ArtAt(r.X, r.Y, "spare spell", func(d *layout.Drawing) {
		for _, p := range parts {
			at := room(p)
			d.Put(p.left*r.W, at.Bottom()-1.5, sheet.Label(p.label))
			if p.line != effectLine || !w.Fillable {
				d.Dotted(across(at.X, at.Right(), at.Bottom()))
			}
			switch {
			case p.label == "POOL":
				d.PutRight(at.Right(), at.Bottom()-2.5, sheet.Hint("d6"))
			case p.key == "":
				d.PutRight(at.Right(), at.Bottom()-2.5, sheet.Hint("%"))
			}
		}
		d.Dotted(each(firstRule, int(lines), func(line float64) path { return across(0, r.W, line*pitch) }))
		d.PutCentre(r.W-sealRadius, 2*sealRadius+8.5, sheet.Label("TARGET"))
	}, int(r.H))
	for _, p := range parts {
		input := layout.Input{Path: rules.Path("spells", i, p.key), Rect: room(p), Size: 9}
		input.X, input.Y = input.X+r.X, input.Y+r.Y
		if p.key == "skills" {
			input.Size = sheet.LeastSize // three names must fit
		}
		if p.key == "effect" {
			input.H, input.Multiline = (lines-p.line)*pitch, true
		}
		if p.key != "" {
			w.AddInput(input)
		}
		if p.key == "name" {
			const targetW, targetH = 22, 14
			target := layout.Rect{W: targetW, H: targetH}
			target.X, target.Y = r.Right()-sealRadius-targetW/2, r.Y+sealRadius+1-targetH/2
			w.AddInput(layout.Input{Path: rules.Path("spells", i, "target"), Rect: target, Size: 11, Align: layout.Centre})
		}
	}
}
