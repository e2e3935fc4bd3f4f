package sheet

import (
	"eidolon/layout"
	"eidolon/rules"
)

// A frame's measurements at full size, at which its picture has 300 dpi.
const (
	FrameW      = 72.0
	FrameH      = 96.0
	FrameBorder = .05 // of the width or height, on each side of the picture
	// LeastFrameH is the height at which the picture is 25 mm tall.
	LeastFrameH = 79.0
)

// A Frame is a game's surround for a portrait, drawn within FrameW by FrameH.
type Frame struct {
	// Opening is the outline that the picture shows through. It runs clockwise.
	Opening func() layout.Path
	// Draw adds the shapes that lie over and around the picture. It has no text.
	Draw func(d *layout.Drawing)
}

// FrameAt is the room that a frame of some height takes.
func FrameAt(x, y, height float64) layout.Rect {
	return layout.Rect{X: x, Y: y, W: height * FrameW / FrameH, H: height}
}

// Put draws a picture in the frame, at a place from FrameAt. It draws nothing unless
// the picture is ready. A frame is not shared art, since that is painted under pictures.
func (f Frame) Put(page *layout.Page, picture rules.Picture, r layout.Rect) {
	if !picture.Ready() {
		return
	}
	const inner = 1 - 2*FrameBorder
	page.Pictures = append(page.Pictures, layout.Picture{
		JPEG: picture.JPEG(),
		Rect: layout.Rect{X: r.X + FrameBorder*r.W, Y: r.Y + FrameBorder*r.H, W: inner * r.W, H: inner * r.H},
	})
	var d layout.Drawing
	d.Erase(Outside(f.Opening()))
	f.Draw(&d)
	Place(&page.Drawing, &d, r.X, r.Y, r.H/FrameH)
}

// Outside is all of a frame's room but what a clockwise outline encloses.
func Outside(outline layout.Path) layout.Path {
	const in = 2 // clear of the neighbours, and still over the picture's edges
	return layout.Join(layout.From(in, in).Line(in, FrameH-in, FrameW-in, FrameH-in, FrameW-in, in).Close(), outline)
}

// HasPortrait reports whether the character has a picture to print.
func (s *Sheet) HasPortrait() bool { return !s.Blank() && s.common.Portrait.Ready() }

// PutPortrait draws the character's picture in the game's frame.
func (s *Sheet) PutPortrait(r layout.Rect) { s.game.Frame.Put(s.Page, s.common.Portrait, r) }

// FrameGap is the white that a frame needs beside it.
const FrameGap = 4

// SideWithPortrait is Side with the portrait in the emblem's place, and returns where that is.
// The portrait reaches down beside a band, to bottom. If bottom is 0, the masthead grows to
// the portrait's height instead. The lines keep their widths, so all text fits as it does in Side.
func (s *Sheet) SideWithPortrait(subtitle string, last MastheadLine, bottom float64) layout.Rect {
	head, lines := s.sideLines(last)
	top, drop := 0.0, 0.0
	if head == longHead {
		top = 14
	}
	if bottom == 0 {
		bottom = top + LeastFrameH
		drop = bottom + FrameGap - Top
	}
	r := FrameAt(0, top, bottom-top)
	s.newPage()
	s.writeHead(head)
	s.titleBeside(r, subtitle, rule3+drop)
	s.spreadLines(head, drop, lines[:])
	s.PutPortrait(r)
	return r
}

// titleBeside stacks the title, the subtitle and a rule or stamp in the room right of a portrait.
func (s *Sheet) titleBeside(portrait layout.Rect, subtitle string, bottom float64) {
	const stampW, stampH, subtitleLift, titleLift = 52, 11.5, 13.5, 28
	left := portrait.Right() + FrameGap + 2
	x, name := (left+titleRight)/2, "title beside portrait "+subtitle
	if s.HouseRules {
		name += ", house rules"
	}
	s.Art(name, func(d *layout.Drawing) {
		// A capital is about three quarters of its size high.
		size := min(34, (titleRight-left)/layout.Gothic(1, s.game.Title).Width(nil), (bottom-titleLift-portrait.Y)/.78)
		y := bottom - max(0, bottom-titleLift-portrait.Y-.78*size)/2
		d.PutCentre(x, y-titleLift, layout.Gothic(size, s.game.Title))
		d.PutCentre(x, y-subtitleLift, layout.Gothic(13, subtitle))
		d.Put(0, s.Paper.H()+.5, Hint(s.game.Credit))
		if s.HouseRules {
			d.Solid(layout.Plate(x-stampW/2, y+2-stampH, stampW, stampH, 2))
			d.PutWhite(x, y-1.5, Label("HOUSE RULES"))
			return
		}
		y -= 4.2
		d.Ink(.5, layout.Across(left, titleRight, y))
		d.Solid(layout.Lozenge(x, y, 3.6, 2.2), layout.Ring(x-6.5, y, 1), layout.Ring(x+6.5, y, 1))
	}, int(portrait.Y), int(portrait.H), int(bottom))
}
