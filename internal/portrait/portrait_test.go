package portrait_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"eidolon/internal/portrait"
	"eidolon/internal/portrait/portraittest"
)

var newFace, asJPEG, asPNG = portraittest.Face, portraittest.JPEG, portraittest.PNG

func prepared(t *testing.T, data []byte) *image.Gray {
	t.Helper()
	picture, mistake := portrait.Prepare("x", data)
	if mistake != nil {
		t.Fatal(mistake.Message)
	}
	m, err := jpeg.Decode(bytes.NewReader(picture.JPEG()))
	grey, ok := m.(*image.Gray)
	if err != nil || !ok || grey.Rect != image.Rect(0, 0, portrait.Width, portrait.Height) {
		t.Fatalf("got a %T: %v", m, err)
	}
	return grey
}

// difference is the mean over all pixels, of 255.
func difference(a, b *image.Gray) float64 {
	sum := 0
	for y := range portrait.Height {
		for x := range portrait.Width {
			d := int(a.GrayAt(x, y).Y) - int(b.GrayAt(x, y).Y)
			sum += max(d, -d)
		}
	}
	return float64(sum) / (portrait.Width * portrait.Height)
}

func redrawn[T draw.Image](into T, m image.Image) T {
	draw.Draw(into, into.Bounds(), m, image.Point{}, draw.Src)
	return into
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryKindOfFileGivesTheFace(t *testing.T) {
	face := newFace(180, 240, 3)
	want := redrawn(image.NewGray(image.Rect(0, 0, 270, 360)), newFace(270, 360, 3))
	files := map[string][]byte{
		"JPEG": asJPEG(face), "PNG": asPNG(face), "grey": asJPEG(redrawn(image.NewGray(face.Rect), face)),
		"16 bits":   asPNG(redrawn(image.NewNRGBA64(face.Rect), face)),
		"grey 16":   asPNG(redrawn(image.NewGray16(face.Rect), face)),
		"a palette": asPNG(redrawn(image.NewPaletted(face.Rect, palette.Plan9), face)),
		"wide":      asJPEG(newFace(1001, 400, 3)), "tall": asJPEG(newFace(300, 420, 3)),
	}
	const saved = "cmyk.jpg progressive.jpg lossy.webp lossless.webp turned.webp turned.jpg turned.png"
	for name := range strings.FieldsSeq(saved) {
		files[name] = fixture(t, name)
	}
	for name, data := range files {
		if d := difference(prepared(t, data), want); d > 7 {
			t.Errorf("%s differs by %.1f", name, d)
		}
	}
}

func TestATallPhotoKeepsItsTop(t *testing.T) {
	// The rows are as light as they are far down: 0 to 240 in 1200.
	m := image.NewGray(image.Rect(0, 0, 300, 1200))
	for i := range m.Pix {
		m.Pix[i] = uint8(i / 300 / 5)
	}
	got := prepared(t, asPNG(m))
	if top, bottom := got.GrayAt(9, 0).Y, got.GrayAt(9, 359).Y; top < 19 || top > 21 || bottom < 98 || bottom > 101 {
		t.Errorf("the crop is rows %d to %d, want 100 to 500", 5*int(top), 5*int(bottom))
	}
}

func exif(order binary.AppendByteOrder, orientation int) []byte {
	b := order.AppendUint32(order.AppendUint16([]byte("MM"), 42), 8)
	if order == binary.LittleEndian {
		copy(b, "II")
	}
	b = order.AppendUint32(order.AppendUint16(order.AppendUint16(order.AppendUint16(b, 1), 0x112), 3), 1)
	return append(order.AppendUint16(b, uint16(orientation)), "\x00\x00\x00\x00\x00\x00SECRET"...)
}

func withSegment(jpeg []byte, marker byte, content []byte) []byte {
	head := binary.BigEndian.AppendUint16([]byte{0xFF, marker}, uint16(len(content)+2))
	return slices.Concat(jpeg[:2], head, content, jpeg[2:])
}

func pngChunk(kind string, content []byte) []byte {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(content))), kind...), content...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}

// stored is an upright picture as a camera with that orientation stores it.
func stored(m *image.NRGBA, orientation int) *image.NRGBA {
	w, h := m.Rect.Dx(), m.Rect.Dy()
	out := image.NewNRGBA(m.Rect)
	if orientation > 4 {
		out = image.NewNRGBA(image.Rect(0, 0, h, w))
	}
	for y := range h {
		for x := range w {
			left, right, top, bottom := x, w-1-x, y, h-1-y // the distance from each side
			// EXIF names the sides that the first column and the first row lie along.
			at := [...][2]int{
				1: {left, top}, {right, top}, {right, bottom}, {left, bottom},
				{top, left}, {top, right}, {bottom, right}, {bottom, left},
			}[orientation]
			out.SetNRGBA(at[0], at[1], m.NRGBAAt(x, y))
		}
	}
	return out
}

func TestAllEightOrientations(t *testing.T) {
	const headerEnd = 33 // of a PNG
	for _, face := range []*image.NRGBA{newFace(101, 233, 0), newFace(233, 101, 0)} {
		want := prepared(t, asPNG(face))
		for n := 1; n <= 8; n++ {
			png := asPNG(stored(face, n))
			png = slices.Concat(png[:headerEnd], pngChunk("eXIf", exif(binary.LittleEndian, n)), png[headerEnd:])
			if d := difference(prepared(t, png), want); d != 0 {
				t.Errorf("a PNG of orientation %d differs by %.1f", n, d)
			}
			photo := withSegment(asJPEG(stored(face, n)), 0xE1, append([]byte("Exif\x00\x00"), exif(binary.BigEndian, n)...))
			if d := difference(prepared(t, photo), want); d > 2 {
				t.Errorf("a JPEG of orientation %d differs by %.1f", n, d)
			}
		}
	}
}

func TestWhatIsTransparentIsWhite(t *testing.T) {
	m := image.NewNRGBA(image.Rect(0, 0, 30, 40))
	draw.Draw(m, image.Rect(0, 20, 30, 40), image.Black, image.Point{}, draw.Src)
	for i, data := range [][]byte{
		asPNG(m), asPNG(redrawn(image.NewNRGBA64(m.Rect), m)), fixture(t, "transparent.webp"),
		asPNG(redrawn(image.NewPaletted(m.Rect, color.Palette{color.Transparent, color.Black}), m)),
	} {
		if got := prepared(t, data); got.GrayAt(99, 9).Y != 255 || got.GrayAt(99, 350).Y > 2 {
			t.Errorf("picture %d runs from %v to %v", i, got.GrayAt(99, 9), got.GrayAt(99, 350))
		}
	}
}

func TestTinyAndThinPictures(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 3}, {5000, 1}, {1, 5000}} {
		m := redrawn(image.NewGray(image.Rectangle{Max: size}), image.NewUniform(color.Gray{Y: 128}))
		if got := prepared(t, asPNG(m)); got.GrayAt(0, 0).Y != 128 || got.GrayAt(269, 359).Y != 128 {
			t.Errorf("a picture of %v has changed its grey", size)
		}
	}
}

func TestAPreparedPictureStaysAsItIsAndFitsACell(t *testing.T) {
	noise, random := image.NewGray(image.Rect(0, 0, 270, 360)), rand.New(rand.NewPCG(1, 2))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(255 * random.IntN(2))
	}
	for _, m := range []image.Image{newFace(500, 500, 0), noise} {
		first, _ := portrait.Prepare("", asPNG(m))
		again, _ := (*portrait.Folder)(nil).Prepare(string(first))
		if !first.Ready() || again != first || len(first) > 32_767 {
			t.Errorf("%d characters came back as %d", len(first), len(again))
		}
	}
}

func TestMetadataIsLeftBehind(t *testing.T) {
	ready, secret := portraittest.Prepared(0).JPEG(), []byte("SECRET")
	end := len(ready) - 2
	for i, data := range [][]byte{
		fixture(t, "turned.jpg"), withSegment(ready, 0xE1, secret), withSegment(ready, 0xFE, secret),
		slices.Concat(ready, secret), slices.Concat(ready, secret, ready[end:]),
		slices.Concat(ready[:end], []byte("\xFF\xFE\x00\x08"), secret, ready[end:]),
	} {
		if picture, _ := portrait.Prepare("", data); !picture.Ready() || bytes.Contains(picture.JPEG(), secret) {
			t.Errorf("picture %d is not prepared afresh", i)
		}
	}
}

// The digest is the same on every processor and in WebAssembly. It may change with Go's JPEG package.
func TestBytesRepeat(t *testing.T) {
	digest := sha256.New()
	for _, name := range []string{"cmyk.jpg", "progressive.jpg", "lossy.webp", "turned.png"} {
		picture, _ := portrait.Prepare(name, fixture(t, name))
		digest.Write(picture.JPEG())
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "bf14683a8ff91ba4" {
		t.Errorf("the digest is %s", got)
	}
}

func TestRefusals(t *testing.T) {
	header := func(width, height uint32) []byte {
		size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
		return append([]byte("\x89PNG\r\n\x1A\n"), pngChunk("IHDR", append(size, 8, 0, 0, 0, 0))...)
	}
	photo := asJPEG(newFace(90, 120, 0))
	for want, data := range map[string][]byte{
		"is 10000 by 5001 pixels, but the most is 50 megapixels": header(10_000, 5_001),
		"is a PNG that is damaged":                               header(10_000, 5_000),
		"is a JPEG that is damaged":                              photo[:len(photo)/2],
		"is a WebP that is damaged":                              fixture(t, "lossy.webp")[:99],
		"is a HEIC photo":                                        []byte("\x00\x00\x00\x18ftypheic"),
		"is not a JPEG, PNG or WebP":                             nil,
	} {
		picture, mistake := portrait.Prepare("a.jpg", data)
		if picture != "" || mistake == nil || !strings.Contains(mistake.Message, `"a.jpg" `+want) || mistake.Hint == "" {
			t.Errorf("got %v, want %s", mistake, want)
		}
	}
}

func FuzzPrepare(f *testing.F) {
	for _, name := range []string{"turned.jpg", "turned.png", "turned.webp", "transparent.webp"} {
		f.Add(fixture(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, mistake := portrait.Prepare("", data)
		if again, _ := portrait.Prepare("", first.JPEG()); first.Ready() == (mistake != nil) || again != first {
			t.Errorf("the picture does not come back: %v", mistake)
		}
	})
}

func BenchmarkTwelveMegapixels(b *testing.B) {
	photo := asJPEG(newFace(3000, 4000, 0))
	for b.Loop() {
		if _, mistake := portrait.Prepare("", photo); mistake != nil {
			b.Fatal(mistake)
		}
	}
}
