package fonts

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func forgetAdded() {
	added.sources = nil
	forget()
}

// runic is a font with letters that no embedded one has. In its variant
// NoThorn, the outline of ᚦ is overwritten with zeros.
func runic(t *testing.T, variant string) []byte {
	t.Helper()
	t.Cleanup(forgetAdded)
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
	latin := Serif.Width("Edda ọ̀")
	if _, missing := Missing("ᚠᚢ"); !missing {
		t.Fatal("runes print without the font")
	}
	if err := Add(runic(t, "Regular")); err != nil {
		t.Fatal(err)
	}
	if r, missing := Missing("Edda ᚠᚢ 山"); missing || Fault() != nil {
		t.Errorf("%U is missing: %v", r, Fault())
	}
	if regular, bold := area(lettersOf(Serif, "ᚠ", false)), area(lettersOf(SerifBold, "ᚠ", false)); regular == 0 || bold <= regular {
		t.Errorf("ink is %v, and %v in bold", regular, bold)
	}
	if Serif.Width("Edda ọ̀") != latin {
		t.Error("the added font replaced the sheet's own")
	}
}

func TestAddedFontsComeFirstAndMatchTheWeight(t *testing.T) {
	t.Cleanup(forgetAdded)
	for _, s := range []*source{&hebrew[1], &hebrew[0], &cjk} {
		if err := Add(embedded(s.path)); err != nil {
			t.Fatal(s.path, err)
		}
	}
	sources := addedSources()
	if len(sources) != 3 {
		t.Fatalf("%d fonts, but the collection's second adds nothing", len(sources))
	}
	if SerifBold.sourceFor("ש") != sources[0] || Serif.sourceFor("ש") != sources[1] || SerifBold.sourceFor("山") != sources[2] {
		t.Error("a letter comes from the wrong font")
	}
}

func TestBrokenFontsAreRefused(t *testing.T) {
	sound := embedded(hebrew[0].path)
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
	t.Cleanup(forgetAdded)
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
		if err := Add(c.data); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", name, err, c.says)
		}
	}
	if len(addedSources()) != 0 {
		t.Error("a refused font was kept")
	}
}

func TestDamageFoundWhileDrawingIsReported(t *testing.T) {
	if err := Add(runic(t, "NoThorn")); err != nil {
		t.Fatal(err)
	}
	if _, missing := Missing("ᚠ"); missing || Fault() != nil {
		t.Fatalf("a sound letter fails: %v", Fault())
	}
	const want = `the font "Noto Sans Runic" is damaged: it cannot draw ᚦ (U+16A6)`
	if _, missing := Missing("ᚦ"); !missing || Fault() == nil || Fault().Error() != want {
		t.Errorf("missing is %v, and the fault %v", missing, Fault())
	}
}

func TestRandomDamageNeverPanicsOrLosesTextInSilence(t *testing.T) {
	const text = "שָׁלוֹם"
	t.Cleanup(forgetAdded)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		forgetAdded()
		font := embedded(hebrew[0].path)
		_, content := table(font, []string{"GSUB", "GPOS", "GDEF", "cmap", "glyf", "loca", "head", "hhea", "hmtx", "maxp"}[i%10])
		for range 1 + random.IntN(4) {
			content[random.IntN(len(content))] = byte(random.Uint32())
		}
		if Add(font) == nil && len(lettersOf(SerifBold, text, true)) != len([]rune(text)) && Fault() == nil {
			t.Fatalf("font %d loses letters with no fault", i)
		}
	}
}
