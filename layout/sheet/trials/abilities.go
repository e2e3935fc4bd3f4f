package trials

import (
	"strings"

	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/rules/trials"
)

const (
	bandTop    = sheet.Top
	bandBottom = bandTop + 35
	bannerTop  = bandBottom + 5
	boxesTop   = bannerTop + 9
	tailHeight = 52  // of a banner, under its traits
	leastTail  = .45 // the share of that which has room for a charge
)

var abilityUses = [4][2]string{
	{"solving problems,", "learning"}, {"dealing with", "people"}, {"feats of strength", "and speed"},
	{"noticing, reading", "the senses"},
}

func (w writer) quarter() float64 { return w.W / 4 }

func (w writer) diceBox(ability int) layout.Rect {
	const boxY, boxW, boxH, karmaW = bandTop + 4.5, 38, 26, 28
	return layout.Rect{X: float64(ability+1)*w.quarter() - karmaW - boxW, Y: boxY, W: boxW, H: boxH}
}

func abilityPath(ability int, key string) string {
	return "abilities." + strings.ToLower(trials.AbilityNames[ability]) + "." + key
}

// abilityLine is the band that both sides share.
func (w writer) abilityLine() {
	w.ArtAt(0, w.drop, "abilities", func(d *layout.Drawing) {
		w.Band(d, bandTop, bandBottom)
		d.Ink(.45, each(1, 4, func(i float64) path { return down(i*w.quarter(), bandTop, bandBottom) }))
		for i, name := range trials.AbilityNames {
			x, box := float64(i)*w.quarter()+7, w.diceBox(i)
			d.Put(x, bandTop+13.5, sheet.Title(name))
			d.Put(x, bandTop+22, sheet.Hint(abilityUses[i][0]))
			d.Put(x, bandTop+29.5, sheet.Hint(abilityUses[i][1]))
			sheet.NumberBox(d, box)
			d.Put(box.Right()-13.5, bandTop+22.5, layout.Sans(9, "d6"))
			karmaStar(d, box.Right()+13, bandTop+13.5, 7.5)
			d.PutCentre(box.Right()+13, bandTop+29.5, sheet.Hint("Karma"))
		}
	})
	for i, a := range w.adventurer.Abilities.All() {
		box := w.diceBox(i)
		box.W -= 14.5
		if w.Blank() {
			w.AddInput(layout.Input{Path: abilityPath(i, "dice"), Rect: box, Size: 14, Align: layout.Right})
		} else {
			w.PutRight(box.Right(), w.drop+bandTop+22.5, layout.SansBold(16, number(a.Dice)))
		}
	}
}

// banners hang from the band with the Abilities' boxes and traits. It returns
// the y under them.
func (w writer) banners() float64 {
	abilities, most := w.adventurer.Abilities.All(), trials.Dice(0)
	for _, a := range abilities {
		most = max(most, a.Dice)
	}
	pitch := boxPitch
	if most <= 7 && !w.Blank() {
		pitch = 15
	}
	const bannerGap, traitsPad, traitsLabelW = 10, 7, 24
	width := w.quarter() - bannerGap
	centre := func(i int) float64 { return (float64(i) + .5) * w.quarter() }
	traitsTop := boxesTop + float64(pitch*boxRows(most))
	traits := sheet.TextBox{Pitch: sheet.Pitch}
	traits.Rect = sheet.Ruled(centre(0)-width/2+traitsPad, traitsTop, width-2*traitsPad, 2)
	traits.Columns = []sheet.Column{{Align: layout.Centre}}
	for _, a := range abilities {
		if w.Needs(&traits, sheet.Rows(sheet.Text(a.Traits)), sheet.Densest(), sheet.Pitch, 2) > 2 {
			traits.H = 3 * sheet.Pitch
		}
	}
	for _, a := range abilities {
		traits.Density = w.Roomiest(&traits, sheet.Rows(sheet.Text(a.Traits)))
	}
	tail := 1 - w.drop/tailHeight
	w.ArtAt(0, w.drop+traits.Bottom(), "charges", func(d *layout.Drawing) {
		for i, charge := range charges {
			var whole layout.Drawing
			charge(&whole, 0, 22)
			if tail >= leastTail {
				sheet.Place(d, &whole, centre(i), 0, tail)
			}
		}
	}, int(w.drop))
	for i, a := range abilities {
		w.ArtAt(float64(i)*w.quarter(), w.drop, "banner", func(d *layout.Drawing) {
			traits.Rule(d)
			banner(d, centre(0), width/2, traits.Bottom(), tail)
		}, int(traits.Y), int(traits.H), int(w.drop))
		t := traits
		t.Y += w.drop
		t.X, t.Title, t.Path = t.X+float64(i)*w.quarter(), trials.AbilityNames[i], abilityPath(i, "traits")
		if w.Blank() {
			w.ArtAt(t.X, 0, "blank banner", func(d *layout.Drawing) {
				spareBoxes(d, (t.W-boxesWidth(rowBoxes, pitch))/2, boxesTop)
				d.Put(1, t.Y+sheet.Pitch-3, sheet.Label("TRAITS"))
			})
			t.X, t.W = t.X+traitsLabelW, t.W-traitsLabelW
		} else if a.Dice > 0 {
			w.ArtAt(t.X, w.drop, "ability", func(d *layout.Drawing) {
				boxes(d, (t.W-boxesWidth(a.Dice, pitch))/2, boxesTop, a.Dice, pitch, pitch)
			}, int(a.Dice), pitch)
		}
		w.Write(t, sheet.Text(a.Traits))
	}
	return traits.Bottom() + tailHeight
}

// banner hangs around x, and starts to narrow a little under y. Its tail is that share of tailHeight.
func banner(d *layout.Drawing, x, half, y, tail float64) {
	at := func(depth float64) float64 { return y + depth*tail }
	edge := func(in float64) path {
		w, tip := half-in, at(tailHeight-2)-1.35*in
		return both(from(0, bannerTop+in).Line(w, bannerTop+in, w, at(20)-in).
			Curve(w*.8, at(20)-in, w*.72, at(26)-in, w*.62, at(32)-in, w*.45, at(43)-in, w*.16, at(41)-in, 0, tip)).
			At(x, 0)
	}
	d.Ink(1, edge(0))
	d.Ink(.35, edge(2.6))
	d.Solid(each(-2, 3, func(i float64) path { return oblong(x+i*(half-7)/2-3, bandBottom, 6, bannerTop-bandBottom) }))
	if stem, leaves := sprig(25, 3); tail >= leastTail {
		d.Ink(.5, both(stem.At(17, 20)).Scale(tail, tail).At(x, y))
		d.Paint(.4, layout.White, both(leaves.At(17, 20)).Scale(tail, tail).At(x, y))
	}
	for _, side := range []float64{-1, 1} {
		d.Ink(.5, down(x+side*(half-1.5), at(20), at(24)))
		tassel(d, x+side*(half-1.5), at(24))
	}
	d.Solid(lozenge(x, at(tailHeight), 1.8, 3))
}
