package fonts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"eidolon/fonts/fontfiles"
)

func builtIn(t *testing.T, name string) []byte {
	t.Helper()
	data, err := fontfiles.Read("fallback/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

const hebrewFont = "NotoSansHebrew-Regular.ttf"

// runic is a font with letters that no embedded one has. In its variant
// NoThorn, the outline of ᚦ is overwritten with zeros.
func runic(t *testing.T, variant string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/NotoSansRunic-" + variant + ".ttf")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// table finds a table's entry in a font's directory, and its content.
func table(font []byte, tag string) (entry, content []byte) {
	before, _, _ := bytes.Cut(font, []byte(tag))
	entry = font[len(before):][:16]
	return entry, font[binary.BigEndian.Uint32(entry[8:]):][:binary.BigEndian.Uint32(entry[12:])]
}

func TestAnAddedFontSuppliesLetters(t *testing.T) {
	latin := shaper.Width(Serif, "Edda ọ̀")
	if _, missing := shaper.Missing("ᚠᚢ"); !missing {
		t.Fatal("runes print without the font")
	}
	shaper := newShaper()
	if err := shaper.library.Add(runic(t, "Regular")); err != nil {
		t.Fatal(err)
	}
	if r, missing := shaper.Missing("Edda ᚠᚢ 山"); missing || shaper.Err() != nil {
		t.Errorf("%U is missing: %v", r, shaper.Err())
	}
	regular, bold := area(glyphsOf(shaper, Serif, "ᚠ", false)), area(glyphsOf(shaper, SerifBold, "ᚠ", false))
	if regular == 0 || bold <= regular {
		t.Errorf("ink is %v, and %v in bold", regular, bold)
	}
	if shaper.Width(Serif, "Edda ọ̀") != latin {
		t.Error("the added font replaced the sheet's own")
	}
}

func TestAddedFontsComeFirstAndMatchTheWeight(t *testing.T) {
	shaper := newShaper()
	for _, name := range []string{"NotoSansHebrew-Bold.ttf", hebrewFont, "wqy-microhei.ttc"} {
		if err := shaper.library.Add(builtIn(t, name)); err != nil {
			t.Fatal(name, err)
		}
	}
	sources := shaper.library.added
	if len(sources) != 3 {
		t.Fatalf("%d fonts, but the collection's second adds nothing", len(sources))
	}
	if sourceOf(t, shaper, SerifBold, "ש") != sources[0] || sourceOf(t, shaper, Serif, "ש") != sources[1] ||
		sourceOf(t, shaper, SerifBold, "山") != sources[2] {
		t.Error("a letter comes from the wrong font")
	}
}

func TestBrokenFontsAreRefused(t *testing.T) {
	sound := builtIn(t, hebrewFont)
	spoil := func(change func(font []byte)) []byte {
		font := slices.Clone(sound)
		change(font)
		return font
	}
	fill := func(tag string) []byte {
		return spoil(func(font []byte) {
			_, content := table(font, tag)
			copy(content, bytes.Repeat([]byte{0xFE}, len(content)))
		})
	}
	shaper := newShaper()
	for name, c := range map[string]struct {
		data []byte
		says string
	}{
		"empty":       {nil, "not a TTF, OTF or TTC"},
		"text":        {[]byte("name: Maud Ferrier\n"), "not a TTF, OTF or TTC"},
		"cut off":     {sound[:len(sound)/2], "cut off"},
		"no outlines": {spoil(func(font []byte) { entry, _ := table(font, "glyf"); copy(entry, "CBDT") }), "pictures"},
		"huge table":  {spoil(func(font []byte) { entry, _ := table(font, "name"); entry[12] = 0xF0 }), "cut off"},
		"cmap":        {fill("cmap"), "damaged"},
		"glyf":        {fill("glyf"), "damaged"},
		"loca":        {fill("loca"), "damaged"},
		"GSUB":        {fill("GSUB"), "rules for joining"},
		"GPOS":        {fill("GPOS"), "rules for joining"},
	} {
		if err := shaper.library.Add(c.data); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", name, err, c.says)
		}
	}
	if len(shaper.library.added) != 0 {
		t.Error("a refused font was kept")
	}
}

func TestDamageFoundWhileDrawingIsReported(t *testing.T) {
	shaper := newShaper()
	if err := shaper.library.Add(runic(t, "NoThorn")); err != nil {
		t.Fatal(err)
	}
	if _, missing := shaper.Missing("ᚠ"); missing || shaper.Err() != nil {
		t.Fatalf("a sound letter fails: %v", shaper.Err())
	}
	const want = `the font "Noto Sans Runic" is damaged: it cannot draw ᚦ (U+16A6)`
	for range 2 {
		shaper.Width(Serif, "ᚠᚦ")
		if err := shaper.Err(); err == nil || err.Error() != strings.Replace(want, "ᚦ (U+16A6)", "ᚠᚦ (U+16A0)", 1) {
			t.Errorf("measuring gives %v", err)
		}
		shaper = shaper.library.NewShaper()
		if _, missing := shaper.Missing("ᚦ"); missing || shaper.Err() == nil || shaper.Err().Error() != want {
			t.Errorf("missing is %v, and the error %v", missing, shaper.Err())
		}
		shaper = shaper.library.NewShaper()
	}
	if shaper.Width(Serif, "ᚠ") == 0 || shaper.Err() != nil {
		t.Errorf("the next job fails: %v", shaper.Err())
	}
}

func TestRandomDamageNeverPanicsOrLosesTextInSilence(t *testing.T) {
	const text = "שָׁלוֹם"
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		shaper := newShaper()
		font := builtIn(t, hebrewFont)
		tags := []string{"GSUB", "GPOS", "GDEF", "cmap", "glyf", "loca", "head", "hhea", "hmtx", "maxp"}
		_, content := table(font, tags[i%len(tags)])
		for range 1 + random.IntN(4) {
			content[random.IntN(len(content))] = byte(random.Uint32())
		}
		if shaper.library.Add(font) == nil &&
			len(glyphsOf(shaper, SerifBold, text, true)) != len([]rune(text)) && shaper.Err() == nil {
			t.Fatalf("font %d loses letters with no fault", i)
		}
	}
}

func TestABadDownloadIsAnErrorAndIsTriedAgain(t *testing.T) {
	sound := builtIn(t, hebrewFont)
	answers := [][]byte{nil, []byte("<html>Log in</html>"), sound[:len(sound)/2], sound}
	library := NewLibrary(func(string) ([]byte, error) {
		data := answers[0]
		answers = answers[1:]
		return data, nil
	})
	text := strings.Repeat("שרה כהן ", 10)
	for len(answers) > 1 {
		failing := library.NewShaper()
		failing.Width(Serif, text)
		if _, missing := failing.Missing(text); missing || !errors.As(failing.Err(), new(*LoadError)) {
			t.Fatalf("missing is %v, and the error %v", missing, failing.Err())
		}
	}
	if got, want := library.NewShaper().Width(Serif, text), shaper.Width(Serif, text); got != want {
		t.Errorf("the width is %v, want %v", got, want)
	}
}

func TestWithNoLibraryOnlyPlainTextIsSet(t *testing.T) {
	shaper := (*Library)(nil).NewShaper()
	if shaper.Width(Serif, "Zoë\nŁucja") == 0 || shaper.Err() != nil {
		t.Errorf("plain text fails: %v", shaper.Err())
	}
	if _, missing := shaper.Missing("山"); missing || shaper.Err() == nil {
		t.Errorf("missing is %v, and the error %v", missing, shaper.Err())
	}
}
