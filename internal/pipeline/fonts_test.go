package pipeline

import (
	"bytes"
	"errors"
	"os"
	"sync"
	"sync/atomic"
	"testing"

	"eidolon/fonts"
	"eidolon/fonts/fontfiles"
	"eidolon/internal/format/all"
	"eidolon/layout"
	"eidolon/layout/sheet"
	"eidolon/layout/sheet/games"
	"eidolon/samples"
)

var library = fonts.NewLibrary(fontfiles.Read)

var errNotReady = errors.New("the character has errors")

// printWith checks a YAML file and prints it with a cover.
func printWith(t testing.TB, library *fonts.Library, yaml string, largePrint bool) ([]byte, error) {
	o := CheckOptions{Fonts: library, Formats: all.Formats, HouseRules: true}
	result, err := Check(t.Context(), []Input{Bytes("test.yaml", []byte(yaml))}, o)
	if err != nil {
		return nil, err
	}
	if result.Problems.Failed() {
		return nil, errNotReady
	}
	var out bytes.Buffer
	p := PrintOptions{Fonts: library, Paper: layout.A4, Covers: true, LargePrint: largePrint}
	_, err = p.Pack(t.Context(), &out, p.Parts(Tables(result.Ready())))
	return out.Bytes(), err
}

// sampleNamed is a game's sample with another name.
func sampleNamed(game *sheet.Game, name string) string {
	before, after, _ := bytes.Cut(append([]byte("\n"), samples.Read(game.Sample)...), []byte("\nname:"))
	_, after, _ = bytes.Cut(after, []byte("\n"))
	return string(before) + "\nname: " + name + "\n" + string(after)
}

func libraryWith(t *testing.T, path string) *fonts.Library {
	t.Helper()
	data, err := os.ReadFile("../../fonts/" + path)
	if err != nil {
		t.Fatal(err)
	}
	library := fonts.NewLibrary(fontfiles.Read)
	if err := library.Add(data); err != nil {
		t.Fatal(err)
	}
	return library
}

func TestRunsWithDifferentFontsDoNotAffectEachOther(t *testing.T) {
	const (
		runic   = "testdata/NotoSansRunic-Regular.ttf"
		damaged = "testdata/NotoSansRunic-NoThorn.ttf"
		dejaVu  = "fontfiles/fallback/DejaVuSans.ttf" // has other Hebrew letters
	)
	hebrew, runes := sampleNamed(games.All[0], "שרה כהן"), sampleNamed(games.All[0], "ᚠᚢᚦ")
	builtIn, _ := printWith(t, library, hebrew, false)
	added, _ := printWith(t, libraryWith(t, dejaVu), hebrew, false)
	if len(builtIn) == 0 || len(added) == 0 || bytes.Equal(builtIn, added) {
		t.Fatal("an added font does not change the sheet")
	}
	var group sync.WaitGroup
	for range 2 {
		for _, c := range []struct {
			library *fonts.Library
			hebrew  []byte
			runesOK func(error) bool
		}{
			{libraryWith(t, runic), builtIn, func(err error) bool { return err == nil }},
			{libraryWith(t, damaged), builtIn, func(err error) bool { return errors.As(err, new(*fonts.DamageError)) }},
			{libraryWith(t, dejaVu), added, func(err error) bool { return errors.Is(err, errNotReady) }},
		} {
			group.Go(func() {
				if _, err := printWith(t, c.library, runes, false); !c.runesOK(err) {
					t.Errorf("runes give the wrong result: %v", err)
				}
				if got, err := printWith(t, c.library, hebrew, false); err != nil || !bytes.Equal(got, c.hebrew) {
					t.Errorf("the Hebrew sheet differs: %v", err)
				}
			})
		}
	}
	group.Wait()
}

func TestEuropeanSheetsLoadNoFontFile(t *testing.T) {
	none := fonts.NewLibrary(func(path string) ([]byte, error) {
		t.Errorf("%s is loaded", path)
		return nil, os.ErrNotExist
	})
	for _, game := range games.All {
		for _, large := range []bool{false, true} {
			const name = "Zoë “Łucja” Nguyễn Ελένη Фёдор"
			if _, err := printWith(t, none, sampleNamed(game, name), large); err != nil {
				t.Error(game.Name, err)
			}
			o := sheet.Options{Fonts: none, Paper: layout.Letter, LargePrint: large, Fillable: !large}
			if _, err := Blanks(new(bytes.Buffer), game, o, 1); err != nil {
				t.Error(game.Name, err)
			}
		}
	}
}

// Each load fails once, whether checking or layout asks for the file.
func TestAFontThatCannotBeLoadedFailsOneRunOnly(t *testing.T) {
	yaml, offline := sampleNamed(games.All[0], "ليلى 山田 ✓ Ọ̀ṣun"), errors.New("offline")
	want, _ := printWith(t, library, yaml, false)
	var asked sync.Map
	var failures atomic.Int64
	flaky := fonts.NewLibrary(func(path string) ([]byte, error) {
		if _, again := asked.LoadOrStore(path, true); again {
			return fontfiles.Read(path)
		}
		failures.Add(1)
		return nil, offline
	})
	for range 20 {
		before := failures.Load()
		got, err := printWith(t, flaky, yaml, false)
		if failures.Load() == before {
			if err != nil || before < 5 || !bytes.Equal(got, want) {
				t.Errorf("after %d failures the sheet differs: %v", before, err)
			}
			return
		}
		if !errors.Is(err, offline) || len(got) > 0 {
			t.Fatalf("a failed load gives %d bytes and %v", len(got), err)
		}
	}
	t.Error("the sheet is never printed")
}
