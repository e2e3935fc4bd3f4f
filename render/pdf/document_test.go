package pdf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"eidolon/layout"
	"eidolon/render/internal/testpage"
)

func written(t testing.TB, doc *Document) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := doc.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// photoPage has a picture that is black in its top left quarter, and differs with seed.
func photoPage(seed int) *layout.Page {
	img := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range img.Pix {
		if x, y := i%64, i/64; (x >= 32 || y >= 32) && (y < 56 || seed>>(x/7)&1 == 0) {
			img.SetGray(x, y, color.Gray{Y: 255})
		}
	}
	return &layout.Page{Pictures: []layout.Picture{{JPEG: jpegOf(img), Rect: layout.Rect{X: 10, Y: 40, W: 80, H: 100}}}}
}

func jpegOf(img image.Image) []byte {
	var out bytes.Buffer
	_ = jpeg.Encode(&out, img, nil) // a buffer cannot fail
	return out.Bytes()
}

func TestPicturesAndTextTurnWithTheirInset(t *testing.T) {
	inner, art := photoPage(0), new(layout.Drawing)
	art.Solid(layout.Oblong(0, 0, 20, 20))
	inner.Stamp(art, 100, 0)
	inner.Put(0, 170, layout.Serif(20, "Maud Ashby"))
	// Where the picture's black quarter, its white quarter beside that, and the stamp land.
	for turn, want := range map[layout.Turn][3]layout.Point{
		layout.Upright:       {{X: 330, Y: 365}, {X: 370, Y: 365}, {X: 410, Y: 310}},
		layout.Clockwise:     {{X: 235, Y: 330}, {X: 235, Y: 370}, {X: 290, Y: 410}},
		layout.UpsideDown:    {{X: 270, Y: 235}, {X: 230, Y: 235}, {X: 190, Y: 290}},
		layout.Anticlockwise: {{X: 365, Y: 270}, {X: 365, Y: 230}, {X: 310, Y: 190}},
	} {
		page := &layout.Page{Insets: []layout.Inset{{Page: inner, X: 300, Y: 300, Turn: turn}}}
		page.Put(10, 700, layout.Sans(10, "Table 4"))
		file, start := saved(t, page), page.AllTexts()[0]
		for _, r := range readers {
			drawn := r.look(t, file)
			around := func(x, y float64) float64 { return drawn.ink(layout.Rect{X: x - 8, Y: y - 8, W: 16, H: 16}) }
			black, white, stamp := around(want[0].X, want[0].Y), around(want[1].X, want[1].Y), around(want[2].X, want[2].Y)
			if black < .95 || white > .05 || stamp < .95 || around(start.X, start.Y) == 0 || around(20, 697) == 0 {
				t.Errorf("%s, turn %d: ink %.2f, %.2f and %.2f, or text is out of place", r.name, turn, black, white, stamp)
			}
			if text := r.text(t, file); !strings.Contains(text, "Maud Ashby") || !strings.Contains(text, "Table 4") {
				t.Errorf("%s, turn %d: finds only %q", r.name, turn, text)
			}
		}
	}
}

func TestEachPictureIsHeldOnceAndBytesRepeat(t *testing.T) {
	var pages []*layout.Page
	for n := range 1000 {
		pages = append(pages, photoPage(n%500))
	}
	data := pdfOf(t, pages...)
	if n := bytes.Count(data, []byte("/DCTDecode")); n != 500 {
		t.Errorf("holds %d pictures, want 500", n)
	}
	if !bytes.Equal(data, pdfOf(t, pages...)) {
		t.Error("the bytes differ")
	}
	f, _ := parseFile(data)
	for n, r := range refsIn(f.child(f.dict(f.root), "/Pages").get("/Kids")) {
		page := f.dict(r)
		before, _, _ := bytes.Cut(f.objects[page.ref("/Contents")][0], []byte(" Do"))
		drawn := f.child(f.child(page, "/Resources"), "/XObject").ref(string(before[bytes.LastIndexByte(before, '/'):]))
		if !bytes.Contains(f.objects[drawn][0], pages[n].Pictures[0].JPEG) {
			t.Fatalf("page %d has another's picture", n+1)
		}
	}
}

func TestOnlyGreyJPEGsAreTaken(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("GIF89a"), jpegOf(image.NewRGBA(image.Rect(0, 0, 8, 8)))} {
		doc := New(layout.A4, "")
		doc.Add(Encode(layout.A4, &layout.Page{Pictures: []layout.Picture{{JPEG: data, Rect: layout.Rect{W: 9, H: 9}}}}))
		var out bytes.Buffer
		if err := doc.Write(&out); !errors.Is(err, errNotGrey) || out.Len() > 0 {
			t.Errorf("got %v and %d bytes", err, out.Len())
		}
	}
}

func TestAnAttachmentLeavesFormsAndBookmarksRight(t *testing.T) {
	const name, content = "Zoë (山田) 👻.yaml", "name: Zoë\nnotes: endstream endobj\n"
	doc := New(layout.Letter, "a) >> \\ /Root")
	doc.Attach(Attachment{Name: name, MediaType: "application/yaml", Content: Compress([]byte(content))})
	for n, level := range []int{0, 1, 1, 0} {
		doc.Add(Encode(layout.Letter, photoPage(n)))
		doc.Bookmark(fmt.Sprintf("(%d >>\\ 0 obj", n+1), level)
		doc.AddFields([]Field{{Input: layout.Input{Rect: layout.Rect{W: 50, H: 9}, Size: 9}, Name: fmt.Sprint("on", n+1)}})
	}
	file := savedBytes(t, written(t, doc))
	type outline struct {
		Title            string
		DestPagePosFrom1 int
		Open             bool
		Kids             []outline
	}
	var got struct {
		Outlines []outline
		AcroForm struct {
			Fields []struct {
				FullName     string
				PagePosFrom1 int
			}
		}
		Attachments map[string]struct {
			Streams map[string]struct{ MimeType string }
		}
	}
	if err := json.Unmarshal([]byte(run(t, "qpdf", "--json", file)), &got); err != nil {
		t.Fatal(err)
	}
	const want = `{[{(1 >>\ 0 obj 1 false [{(2 >>\ 0 obj 2 true []} {(3 >>\ 0 obj 3 true []}]} ` +
		`{(4 >>\ 0 obj 4 true []}] {[{on1 1} {on2 2} {on3 3} {on4 4}]} map[` + name + `:{map[/F:{application/yaml}]}]}`
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
	if back := run(t, "qpdf", "--show-attachment="+name, file); back != content {
		t.Errorf("the attachment reads %q", back)
	}
}

func TestThePrintDialogIsPreset(t *testing.T) {
	for oneSided, sides := range map[bool]string{false: "/DuplexFlipLongEdge", true: "/Simplex"} {
		doc := New(layout.A4, "")
		doc.OneSided = oneSided
		doc.Add(Encode(layout.A4, new(layout.Page)))
		got := run(t, "mutool", "show", "-g", savedBytes(t, written(t, doc)), "Root/ViewerPreferences")
		if want := "<</Duplex" + sides + "/PrintScaling/None>>\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyOurOwnBytesAreUnchanged(t *testing.T) {
	data := pdfOf(t, testpage.European())
	if !Unchanged(data) {
		t.Fatal("our own output is not known")
	}
	changed := map[string][]byte{
		"empty":       nil,
		"edited":      bytes.Replace(data, []byte("(Zo"), []byte("(Jo"), 1),
		"cut off":     data[:len(data)-9],
		"only an end": data[len(data)-200:],
		"added to":    slices.Concat(data, []byte("99 0 obj\n<<>>\nendobj\n")),
		"doubled":     slices.Concat(data, data),
		"saved again": []byte(run(t, "qpdf", savedBytes(t, data), "-")),
	}
	for how, data := range changed {
		if Unchanged(data) {
			t.Errorf("%s, it still counts as unchanged", how)
		}
	}
	if info := run(t, "pdfinfo", savedBytes(t, changed["saved again"])); !strings.Contains(info, Creator) {
		t.Errorf("no creator in\n%s", info)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	failing := writerFunc(func([]byte) (int, error) { return 0, io.ErrClosedPipe })
	if err := New(layout.A4, "").Write(failing); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

// savedBytes writes a PDF that qpdf finds sound.
func savedBytes(t *testing.T, data []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "sheet.pdf")
	if err := os.WriteFile(file, data, 0o600); err != nil {
		t.Fatal(err)
	}
	run(t, "qpdf", "--check", file)
	return file
}

func BenchmarkDocument(b *testing.B) {
	page := Encode(layout.Letter, testpage.European())
	for name, content := range map[string][]byte{"plain": nil, "attachment": bytes.Repeat([]byte("name: Maud\n"), 100)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				doc := New(layout.Letter, "")
				doc.Add(page)
				if content != nil {
					doc.Attach(Attachment{Name: "a.yaml", MediaType: "application/yaml", Content: Compress(content)})
				}
				_ = doc.Write(io.Discard)
			}
		})
	}
	b.Run("500 pictures of 30 KB", func(b *testing.B) {
		var pages []*layout.Page
		for n := range 500 {
			pages = append(pages, photoPage(n))
			picture := &pages[n].Pictures[0]
			picture.JPEG = append(picture.JPEG, make([]byte, 30<<10)...)
		}
		for b.Loop() {
			doc := New(layout.Letter, "")
			for _, page := range pages {
				doc.Add(Encode(layout.Letter, page))
			}
			_ = doc.Write(io.Discard)
		}
	})
}
