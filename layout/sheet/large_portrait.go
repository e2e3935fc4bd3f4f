package sheet

import (
	"slices"

	"eidolon/layout"
)

// largePortrait puts the portrait in the first gap along the right margin of finished large
// print, so that it moves no text. On each page it tries the full size, and then the least.
func (s *Sheet) largePortrait() {
	const top, step, pad = LargeSize + 8, 4, 5
	for _, page := range s.pages {
		for _, height := range [...]float64{FrameH, LeastFrameH} {
			r := FrameAt(0, top, height)
			for r.X = s.W - r.W; r.Bottom() <= s.Foot; r.Y += step {
				if room := (layout.Rect{X: r.X - pad, Y: r.Y - 1, W: r.W + pad, H: r.H + 2}); s.isFree(page, room) {
					shortenRules(page, room)
					s.game.Frame.Put(page, s.common.Portrait, r)
					return
				}
			}
		}
	}
}

// isFree reports whether no text and no line to write on reaches into room at the right margin.
func (s *Sheet) isFree(page *layout.Page, room layout.Rect) bool {
	hasText := slices.ContainsFunc(page.Texts, func(t layout.Text) bool {
		return t.Y+t.Size/4 > room.Y && t.Y-t.Size < room.Bottom() && t.X+t.Width(s.Shaper) > room.X
	})
	return !hasText && !slices.ContainsFunc(page.Shapes, func(rule layout.Shape) bool {
		y, underHeading := rule.Path[0].Point(0).Y, rule.Weight > 1
		return !underHeading && y > room.Y && y-largeStyle.pitch < room.Bottom()
	})
}

// shortenRules ends the headings' rules before room. Large print has no other shapes there.
func shortenRules(page *layout.Page, room layout.Rect) {
	for _, rule := range page.Shapes {
		if y := rule.Path[0].Point(0).Y; y > room.Y-3 && y < room.Bottom()+3 {
			rule.Path.Map(func(x, y float64) (float64, float64) { return min(x, room.X), y })
		}
	}
}
