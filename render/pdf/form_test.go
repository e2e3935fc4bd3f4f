package pdf

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"eidolon/layout"
)

func TestOnlyATickedBoxShowsATick(t *testing.T) {
	box := layout.Rect{X: 100, Y: 100, W: 18, H: 18}
	doc := New(layout.Letter, "Form")
	doc.Add(Encode(layout.Letter, new(layout.Page)))
	doc.AddFields([]Field{{Input: layout.Input{Rect: box, Size: 9}, Name: "glut", Tick: true}})
	var out bytes.Buffer
	if err := doc.Write(&out); err != nil {
		t.Fatal(err)
	}
	// Edits of the same length keep the offsets true. The reader must use our drawing, not its own.
	form := bytes.Replace(out.Bytes(), []byte("/NeedAppearances true"), []byte("/NeedAppearances null"), 1)
	for state, want := range map[string]bool{"/AS/Yes": true, "/AS/Off": false} {
		file := filepath.Join(t.TempDir(), "form.pdf")
		if err := os.WriteFile(file, bytes.Replace(form, []byte("/AS/Off"), []byte(state), 1), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, r := range readers {
			if ink := r.look(t, file).ink(box); (ink > 0.04) != want {
				t.Errorf("%s: the box with %s has %.2f of ink", r.name, state, ink)
			}
		}
	}
}
