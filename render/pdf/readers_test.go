package pdf

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"

	"eidolon/layout"
)

// pdfOf is a Letter document of the pages.
func pdfOf(t testing.TB, pages ...*layout.Page) []byte {
	t.Helper()
	doc := New(layout.Letter, "Zoë’s (first) sheet")
	for _, page := range pages {
		doc.Add(Encode(layout.Letter, page))
		doc.Bookmark("Łucja \\ 山田", 0)
	}
	return written(t, doc)
}

// saved writes the pages to a PDF that qpdf finds sound.
func saved(t *testing.T, pages ...*layout.Page) string {
	t.Helper()
	return savedBytes(t, pdfOf(t, pages...))
}

// run gives the output of a program that must succeed and complain of nothing.
func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
		t.Skipf("needs %s", program)
	}
	var complaints strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	said := strings.ReplaceAll(complaints.String(), "warning: ICC support is not available\n", "")
	if err != nil || said != "" {
		t.Fatalf("%s: %v\n%s", program, err, said)
	}
	return string(out)
}

// A reader is another program's view of a PDF.
type reader struct {
	name    string
	text    func(t *testing.T, file string) string
	picture func(t *testing.T, file string) string // of page 1, as PNG at 144 dpi
}

var readers = []reader{
	{
		"poppler",
		func(t *testing.T, file string) string { return run(t, "pdftotext", file, "-") },
		func(t *testing.T, file string) string {
			return run(t, "pdftoppm", "-png", "-r", "144", "-l", "1", file)
		},
	},
	{
		"MuPDF",
		func(t *testing.T, file string) string {
			return run(t, "mutool", "draw", "-q", "-F", "txt", "-o", "-", file)
		},
		func(t *testing.T, file string) string {
			return run(t, "mutool", "draw", "-q", "-F", "png", "-r", "144", "-o", "-", file, "1")
		},
	},
}

// A picture is a page as a reader draws it.
type picture struct{ image.Image }

func (r reader) look(t *testing.T, file string) picture {
	t.Helper()
	img, err := png.Decode(strings.NewReader(r.picture(t, file)))
	if err != nil {
		t.Fatal(err)
	}
	return picture{img}
}

// ink is how much of a rectangle of the layout is black, from 0 to 1.
func (p picture) ink(r layout.Rect) float64 {
	pixel := func(v float64) int { return int((v + layout.Margin) * 2) }
	sum, n := 0.0, 0.0
	for y := pixel(r.Y); y < pixel(r.Bottom()); y++ {
		for x := pixel(r.X); x < pixel(r.Right()); x++ {
			sum, n = sum+1-float64(color.GrayModel.Convert(p.At(x, y)).(color.Gray).Y)/255, n+1
		}
	}
	return sum / n
}
