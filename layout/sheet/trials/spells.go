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

// A binding is the heights of the spells on each page of the book.
type binding struct {
	heights [2][]float64
	whole   int // how many have room for every word
}

func spellWords(s trials.Spell, pool trials.Reckoning) []sheet.Row {
	return sheet.Rows(rolls(pool), casting(s), sheet.Text(s.Effect))
}

// bind gives each spell a whole slot if it can, and else what its words need.
// The spells that the book cannot hold are left whole for a later page.
func (l leaf) bind(b book) (bound binding) {
	page := b.pages[0]
	words := sheet.Table{Rect: page}
	needs := make([]float64, min(len(l.spells), 2*int(page.H/leastSpell)))
	for try, setting := range []sheet.Setting{sheet.Settings[2], sheet.Closest()} {
		for i := range needs {
			rows := spellWords(l.who.Spells[i], l.spells[i])
			if needs[i] = b.slot; try > 0 || len(needs) > 2*pageSlots || !short(rows, page.W, b.slot-spellHead-spellFoot) {
				needs[i] = float64(max(leastSpell, spellHead+words.Needs(rows, setting, 1, int(page.H))+spellFoot))
			}
		}
		for _, least := range []float64{b.slot, 0} {
			if bound = pack(needs, least, page.H); bound.whole == len(l.spells) {
				return bound
			}
		}
	}
	return bound
}

// short reports, with no wrapping, whether rows surely fit in some setting.
func short(rows []sheet.Row, width, height float64) bool {
	for _, row := range rows {
		p := row.Cells[0]
		height -= (math.Ceil(p.Width()/width) + float64(strings.Count(p.String(), "\n"))) * sheet.Settings[2].Leading
	}
	return height > sheet.Settings[2].Leading
}

func pack(needs []float64, least, room float64) (bound binding) {
	side, used := 0, 0.0
	for _, need := range needs {
		height := min(max(need, least), room)
		if used+height > room+.01 {
			if side, used = side+1, 0; side > 1 {
				break
			}
		}
		if bound.heights[side], used = append(bound.heights[side], height), used+height; need <= room {
			bound.whole++
		}
	}
	return bound
}

// spellbook writes the spells, and rules the room that is left for new ones.
func (l leaf) spellbook(b book) {
	bound, next, drawn := l.bind(b), 0, 0
	for side, page := range b.pages {
		heights, left := bound.heights[side], page.H
		for _, h := range heights {
			left -= h
		}
		spare := int(left/b.slot + .01)
		stretch := (left - float64(spare)*b.slot) / float64(len(heights)+spare)
		r := page
		for i := range len(heights) + spare {
			if i > 0 {
				l.ArtAt(r.X, r.Y-3, "flourish", func(d *layout.Drawing) { flourish(d, r.W) })
			}
			l.ArtAt(r.Right()-sealRadius, r.Y+sealRadius+1, "seal", func(d *layout.Drawing) { seal(d, drawn%sealKinds) }, drawn%sealKinds)
			if i < len(heights) {
				r.H = heights[i] + stretch
				l.spell(next, r)
				next++
			} else {
				r.H = b.slot
				l.spareSpell(drawn, r)
				r.Y += stretch
			}
			r.Y, drawn = r.Bottom(), drawn+1
		}
	}
	var more []layout.Para
	for i := next; i < len(l.spells); i++ {
		more = append(more, spellPara(l.who.Spells[i], l.spells[i]))
	}
	l.Continue("Spells", b.pages[1].Right(), b.pages[1].Bottom()+1, more...)
}

func (l leaf) spell(i int, r layout.Rect) {
	s, pool, title := l.who.Spells[i], l.spells[i], fmt.Sprintf("Spell %d", i+1)
	head := layout.Rect{X: r.X - 1, Y: r.Y + 2, W: r.W - 2*sealRadius - 2, H: 17}
	l.Line(sheet.Line{Title: title + ", name", Rect: head}, layout.SerifBold(14, s.Name))
	total := layout.SansBold(10.5, sum(pool)+" = "+pool.Dice().String()+" against")
	if total.Width() > head.W-12 {
		total.Text = pool.Dice().String() + " against"
	}
	l.Dotted(across(l.Put(r.X+1, r.Y+32, total)+4, head.Right()+3, r.Y+29))
	if target := layout.SansBold(13, strconv.Itoa(s.Target)); s.Target > 0 {
		target.Size = min(target.Size, math.Floor(target.Size*21/target.Width()))
		l.PutCentre(r.Right()-sealRadius, r.Y+sealRadius+1+.35*target.Size, target)
	}
	words := layout.Rect{X: r.X, Y: r.Y + spellHead - 1, W: r.W, H: r.H - spellHead - spellFoot + 1}
	l.Table(sheet.Table{Title: title, Rect: words}, spellWords(s, pool))
	if s.Target > 0 {
		l.gauges(pool, r.X, r.Bottom()-12, r.W)
	}
}

// gauges show the odds as three bars, on the baseline y.
func (l leaf) gauges(pool trials.Reckoning, x, y, width float64) {
	const labelW, figureW, barH = 15, 28, 5.5
	third := (width + 4) / trials.OddsTrials
	barW := third - labelW - figureW
	l.ArtAt(x, y, "gauges", func(d *layout.Drawing) {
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
		l.Put(left+barW+2.5, y+.3, layout.SansBold(9, pool.Figure(o)))
	}
	l.Ink(barH, bars...)
}

// A blankLine is a labelled part of a spell's line, between two fractions of
// its width.
type blankLine struct {
	label, key  string
	line        float64
	left, right float64
}

// spareSpell is room to write the ith spell.
func (l leaf) spareSpell(i int, r layout.Rect) {
	const effectLine = 5
	lines := math.Floor((r.H - 6) / sheet.Pitch)
	pitch, beside := (r.H-9)/lines, 1-(2*sealRadius+4)/r.W
	parts := []blankLine{
		{"SPELL", "name", 1, 0, beside}, {"KNOWLEDGE", "knowledge", 2, 0, .46}, {"ABILITY", "ability", 2, .48, beside},
		{"SKILLS", "skills", 3, 0, .85}, {"CASTING TIME", "casting_time", 4, 0, .48}, {"UPKEEP", "upkeep", 4, .5, 1},
		{"EFFECT", "effect", effectLine, 0, 1},
		{"POOL", "", lines, 0, .28}, {ordinals[0], "", lines, .32, .52}, {ordinals[1], "", lines, .56, .76}, {ordinals[2], "", lines, .8, 1},
	}
	room := func(p blankLine) layout.Rect {
		x := p.left*r.W + sheet.Label(p.label).Width() + 3
		return layout.Rect{X: x, Y: (p.line - 1) * pitch, W: p.right*r.W - x, H: pitch}
	}
	firstRule := effectLine + 1
	if l.Fillable {
		firstRule = int(lines) - 1 // a viewer spaces a field's lines as it likes
	}
	l.ArtAt(r.X, r.Y, "spare spell", func(d *layout.Drawing) {
		for _, p := range parts {
			at := room(p)
			d.Put(p.left*r.W, at.Bottom()-1.5, sheet.Label(p.label))
			if p.line != effectLine || !l.Fillable {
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
		place := layout.Place{Path: rules.Path("spells", i, p.key), Rect: room(p), Size: 9}
		place.X, place.Y = place.X+r.X, place.Y+r.Y
		if p.key == "skills" {
			place.Size = sheet.LeastSize // three names must fit
		}
		if p.key == "effect" {
			place.H, place.Multiline = (lines-p.line)*pitch, true
		}
		if p.key != "" {
			l.Place(place)
		}
		if p.key == "name" {
			target := layout.Rect{X: r.Right() - sealRadius - 11, Y: r.Y + sealRadius - 6, W: 22, H: 14}
			l.Place(layout.Place{Path: rules.Path("spells", i, "target"), Rect: target, Size: 11, Align: layout.Centre})
		}
	}
}
