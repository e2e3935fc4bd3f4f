package sheet_test

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"eidolon/fonts"
	"eidolon/layout"
	"eidolon/layout/sheet"
)

// A lister writes pages as display lists; testdata/pages/README.md gives the
// format. It keeps each piece of shared art once.
type lister struct {
	art map[string][]string // by name, the listing of each version
}

func (l *lister) page(p *layout.Page) string {
	var b strings.Builder
	for _, stamp := range p.Stamps {
		fmt.Fprintf(&b, "art %s %s\n", point(stamp.X, stamp.Y), l.keep(stamp.Art))
	}
	for _, p := range p.Pictures {
		fmt.Fprintf(&b, "picture %s %sx%s\n", point(p.X, p.Y), tenths(p.W), tenths(p.H))
	}
	for _, inset := range p.Insets {
		fmt.Fprintf(&b, "inset %s turn %d {\n%s}\n", point(inset.X, inset.Y), inset.Turn, l.page(inset.Page))
	}
	b.WriteString(listDrawing(&p.Drawing))
	for _, p := range p.Inputs {
		fmt.Fprintf(&b, "input %s %sx%s %s %s %s", point(p.X, p.Y), tenths(p.W), tenths(p.H), tenths(p.Size),
			[]string{"left", "centre", "right"}[p.Align], p.Path)
		if p.Multiline {
			b.WriteString(" multiline")
		}
		if p.Implied != "" {
			b.WriteString(" implies " + p.Implied)
		}
		b.WriteString("\n")
	}
	return b.String()
}

// keep stores a drawing and returns its label.
func (l *lister) keep(art *layout.Drawing) string {
	name, listing := cmp.Or(sheet.ArtName(art), "event"), listDrawing(art)
	if name == "guide The Game" {
		// Its shapes are mostly the sheet's own, which are listed at full size.
		shapes := sha256.Sum256([]byte(listDrawing(&layout.Drawing{Shapes: art.Shapes})))
		listing = fmt.Sprintf("shapes %.6x\n", shapes) + listDrawing(&layout.Drawing{Texts: art.Texts})
	}
	if !slices.Contains(l.art[name], listing) {
		l.art[name] = append(l.art[name], listing)
	}
	return artLabel(name, slices.Index(l.art[name], listing))
}

func artLabel(name string, version int) string {
	if version == 0 {
		return name
	}
	return fmt.Sprintf("%s #%d", name, version+1)
}

var faceNames = map[fonts.Face]string{
	fonts.Sans: "sans", fonts.SansBold: "sans-bold", fonts.Serif: "serif", fonts.SerifBold: "serif-bold",
	fonts.Gothic: "gothic",
}

func listDrawing(d *layout.Drawing) string {
	var b strings.Builder
	for _, s := range d.Shapes {
		fmt.Fprintf(&b, "shape %s %.3g", []string{"hollow", "black", "white"}[s.Fill], s.Weight+1e-6*s.Weight)
		if s.Dots != 0 {
			b.WriteString(" dots " + tenths(s.Dots))
		}
		b.WriteString(listPath(s.Path) + "\n")
	}
	for _, t := range d.Texts {
		face := faceNames[t.Face]
		if t.White {
			face += "-white"
		}
		fmt.Fprintf(&b, "text %s %s %s %q\n", point(t.X, t.Y), face, tenths(t.Size), t.Text)
	}
	return b.String()
}

// listPath gives a line to each form of outline in a path, with every point at which that form starts.
func listPath(path layout.Path) string {
	var forms []string
	starts := map[string]string{}
	for len(path) > 0 {
		n := 1
		for n < len(path) && path[n].Op != layout.Move {
			n++
		}
		form, start := listOutline(path[:n]), path[0].Point(0)
		if starts[form] == "" {
			forms = append(forms, form)
		}
		starts[form] += " " + point(start.X, start.Y)
		path = path[n:]
	}
	for i, form := range forms {
		forms[i] = form + " at" + starts[form]
	}
	if len(forms) == 1 {
		return forms[0]
	}
	return "\n" + strings.Join(forms, "\n")
}

// listOutline gives the steps after an outline's first, measured from its start.
func listOutline(outline layout.Path) string {
	var b strings.Builder
	start := outline[0].Point(0)
	for _, step := range outline[1:] {
		b.WriteString(" " + map[layout.Op]string{layout.Line: "L", layout.Curve: "C", layout.Close: "Z"}[step.Op])
		for i := range step.Points() {
			if i > 0 {
				b.WriteString(" ")
			}
			b.WriteString(point(step.Point(i).X-start.X, step.Point(i).Y-start.Y))
		}
	}
	return b.String()
}

func point(x, y float64) string { return tenths(x) + "," + tenths(y) }

// tenths rounds to 0.1. Many lengths end in exactly .05, where the last bit of a float, which differs between
// processors, would decide. So the turning point is a little off the half.
func tenths(v float64) string {
	return strconv.FormatFloat(math.Floor(v*10+.5137)/10, 'f', -1, 64)
}
