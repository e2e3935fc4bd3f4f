package svg

import (
	"fmt"
	"slices"
	"testing"

	"eidolon/layout"
)

func TestAnInsetTurnsItsPictureAndText(t *testing.T) {
	picture := layout.Picture{JPEG: []byte("\xFF\xD8\xFF"), Rect: layout.Rect{X: 1, Y: 2, W: 30, H: 40}}
	inner := &layout.Page{Pictures: []layout.Picture{picture}}
	inner.Put(0, 60, layout.Serif(10, "Maud"))
	page := &layout.Page{Insets: []layout.Inset{{Page: inner, X: 300, Y: 200, Turn: layout.Anticlockwise}}}
	var got []string
	for _, e := range elementsOf(t, page)[2:] { // after the svg and its background
		a := e.attributes
		got = append(got, fmt.Sprint(e.name, []string{a["transform"] + a["href"] + e.text, a["x"], a["y"], a["height"]}))
	}
	want := []string{
		"g[translate(300 200)rotate(270)   ]", "image[data:image/jpeg;base64,/9j/ 1 2 40]", "text[Maud 0 60 ]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
